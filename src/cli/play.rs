//! `togyz play`

use std::ffi::OsStr;
use std::time::Instant;

use anyhow::Result;
use clap::builder::{PossibleValue, TypedValueParser};

use super::launch::{Launch, random_seed};
use super::rule_options::RuleOptions;
use super::{UsageError, one_of, variant_of};
use crate::basics::settings::FrontEndKind;
use crate::computer::Level;
use crate::game::{Clock, Goal, MAX_NAME, OnTimeout, Setup, Who};
use crate::process::log::warn;
use crate::rules::{Player, Position};
use crate::storage::DataFolder;
use crate::viewer::Opening;

#[derive(clap::Args)]
pub struct Args {
    /// Skip the New Game dialog
    #[arg(long)]
    start: bool,
    /// Go on with the unfinished game, under its own rules and options
    #[arg(long, conflicts_with = "kiosk")]
    resume: bool,
    /// Play one game in the terminal
    #[arg(long, conflicts_with = "kiosk")]
    pub no_window: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    pub launch: Launch,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Game")]
struct GameOptions {
    #[arg(long, value_name = "WHO", value_parser = WhoParser, help = who_help())]
    #[arg(allow_negative_numbers = true, hide_possible_values = true)]
    south: Option<Who>,
    /// Who plays North, in the same way [default: human]
    #[arg(long, value_name = "WHO", value_parser = WhoParser)]
    #[arg(allow_negative_numbers = true, hide_possible_values = true)]
    north: Option<Who>,
    /// South's name, on screen and in the record
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = name)]
    south_name: Option<String>,
    /// North's name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = name)]
    north_name: Option<String>,
    /// A quick game, which ends when a score reaches N; or off [default: off, and 60 in a kiosk]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = goal)]
    goal: Option<GivenGoal>,
    /// The ring that shows where a move ends, and the coach's hints [default: on]
    #[arg(long, value_name = "SWITCH", ignore_case = true, value_parser = switch())]
    hints: Option<bool>,
    /// The die and the cards [default: on in Togyzkumalak]
    #[arg(long, value_name = "SWITCH", ignore_case = true, value_parser = switch())]
    chance: Option<bool>,
    /// Seconds for each move, or off [default: 60, and off in the six-pit games]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = Clock::per_turn)]
    turn_time: Option<Clock>,
    /// A clock for the whole game instead: minutes, or minutes+seconds a turn as in 5+2
    #[arg(long, value_name = "TIME", conflicts_with = "turn_time", value_parser = game_clock)]
    game_time: Option<Clock>,
    /// What happens when a turn's time runs out [default: play]
    #[arg(long, value_name = "WHAT", ignore_case = true, value_parser = variant_of::<OnTimeout>())]
    on_timeout: Option<OnTimeout>,
    /// The same seed and the same choices give the same game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleOptions,
}

/// It can be checked only once the rules are known.
#[derive(Clone, Copy, PartialEq)]
enum GivenGoal {
    Off,
    Score(i64),
}

fn goal(text: &str) -> Result<GivenGoal, &'static str> {
    if text.eq_ignore_ascii_case("off") {
        return Ok(GivenGoal::Off);
    }
    let score = text.parse().map(GivenGoal::Score);
    score.map_err(|_| "give a whole number from 1 to the number of pebbles, such as 60, or off")
}

/// It lists every value for a shell to complete, but tells a person of them in one sentence.
#[derive(Clone)]
struct WhoParser;

impl TypedValueParser for WhoParser {
    type Value = Who;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Who, clap::Error> {
        let who = |text: &str| Who::named(text).ok_or_else(|| format!("give {}", who_choices()));
        who.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(Who::all().map(|who| who.name().into())))
    }
}

fn who_help() -> String {
    format!("Who plays South: {} [default: human]", who_choices())
}

fn who_choices() -> String {
    let names = Level::NAMED.map(|level| format!("{} ({})", level.name(), level.number()));
    format!(
        "human, a level of the computer from 1 to {}, or one of {}",
        Level::COUNT,
        names.join(", ")
    )
}

fn switch() -> impl TypedValueParser<Value = bool> {
    one_of([("on", true), ("off", false)])
}

fn game_clock(minutes: &str) -> Result<Clock, &'static str> {
    const SECONDS_A_MINUTE: f64 = 60.0;
    Clock::whole_game(minutes, SECONDS_A_MINUTE)
}

fn name(text: &str) -> Result<String, String> {
    if text.chars().count() <= MAX_NAME {
        Ok(text.into())
    } else {
        Err(format!("give a name of at most {MAX_NAME} characters"))
    }
}

impl GameOptions {
    fn checked_goal(&self, start: &Position, is_kiosk: bool) -> Result<Option<Goal>, UsageError> {
        let rules = start.rules();
        match self.goal {
            None if is_kiosk && !self.rules.has_any_but_position() => Ok(quick_goal(start)),
            None | Some(GivenGoal::Off) => Ok(None),
            Some(GivenGoal::Score(score)) => Goal::new(score, rules)
                .map(Some)
                .map_err(|error| UsageError(format!("--goal cannot be {score}: {error}"))),
        }
    }

    /// What is not given stays as it is in `setup`, but for the seed.
    fn applied_to(self, mut setup: Setup) -> Setup {
        override_with(&mut setup.players[Player::South], self.south);
        override_with(&mut setup.players[Player::North], self.north);
        override_with(&mut setup.names[Player::South], self.south_name);
        override_with(&mut setup.names[Player::North], self.north_name);
        override_with(&mut setup.hints, self.hints);
        override_with(&mut setup.chance, self.chance);
        override_with(&mut setup.clock, self.turn_time.or(self.game_time));
        override_with(&mut setup.on_timeout, self.on_timeout);
        setup.seed = self.seed.unwrap_or_else(random_seed);
        setup
    }
}

/// None for a position that is past it already.
fn quick_goal(start: &Position) -> Option<Goal> {
    let goal = Goal::usual(start.rules());
    let falls_short = |player| i32::from(start.store(player)) < goal.score();
    Player::BOTH.into_iter().all(falls_short).then_some(goal)
}

fn override_with<T>(value: &mut T, given: Option<T>) {
    if let Some(given) = given {
        *value = given;
    }
}

impl Args {
    pub fn run(self, epoch: Instant, data_folder: DataFolder) -> Result<()> {
        let start = self.game.rules.resolve()?;
        let goal = self.game.checked_goal(&start, self.launch.kiosk)?;
        if self.resume && self.game != GameOptions::default() {
            warn(
                "a resumed game keeps its own rules and options; those given are for the next one",
            );
        }
        let opening = if self.resume {
            Opening::Resume
        } else if self.start || self.no_window {
            Opening::Game
        } else {
            Opening::Dialog
        };
        let front_end = if self.no_window {
            FrontEndKind::Terminal
        } else {
            FrontEndKind::Window
        };

        // A command that skips the dialog means the same on every machine, whatever was last
        // chosen there.
        let skips_dialog = matches!(opening, Opening::Game);
        let has_rule_options = self.game.rules != RuleOptions::default();
        let has_goal = self.game.goal.is_some();
        let starts_afresh = skips_dialog || has_rule_options || has_goal || self.launch.kiosk;
        let next_game = |last_chosen: Option<Setup>| {
            let base = match last_chosen {
                Some(setup) if !starts_afresh => setup,
                Some(_) | None => Setup {
                    start,
                    goal,
                    ..Setup::usual(start.rules())
                },
            };
            self.game.applied_to(base)
        };
        self.launch
            .run(epoch, data_folder, front_end, opening, next_game)
    }
}
