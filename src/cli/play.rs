//! `togyz play`

use std::time::Instant;

use anyhow::Result;

use super::launch::{Launch, Opening, random_seed};
use super::one_of;
use super::rule_options::RuleOptions;
use crate::game::{Clock, Front, MAX_NAME, OnTimeout, Setup, Who};
use crate::log::warn;
use crate::record::DataFolder;
use crate::rules::{Both, Player};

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
    no_window: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    launch: Launch,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Game")]
struct GameOptions {
    /// Who plays South [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of(Who::all().map(|who| (who.name(), who))))]
    south: Option<Who>,
    /// Who plays North [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of(Who::all().map(|who| (who.name(), who))))]
    north: Option<Who>,
    /// South's name, on screen and in the record
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = name)]
    south_name: Option<String>,
    /// North's name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = name)]
    north_name: Option<String>,
    /// The die and the cards [default: on in Togyzkumalak]
    #[arg(long, value_name = "SWITCH", ignore_case = true, value_parser = one_of([("on", true), ("off", false)]))]
    chance: Option<bool>,
    /// Seconds for each move, or off [default: 60, and off in the six-pit games]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = Clock::per_turn)]
    turn_time: Option<Clock>,
    /// A clock for the whole game instead: minutes, or minutes+seconds a turn as in 5+2
    #[arg(long, value_name = "TIME", conflicts_with = "turn_time", value_parser = |text: &str| Clock::whole_game(text, 60.0))]
    game_time: Option<Clock>,
    /// What happens when a turn's time runs out [default: play]
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    on_timeout: Option<OnTimeout>,
    /// The same seed and the same choices give the same game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleOptions,
}

fn name(text: &str) -> Result<String, String> {
    if text.chars().count() <= MAX_NAME {
        Ok(text.into())
    } else {
        Err(format!("give a name of at most {MAX_NAME} characters"))
    }
}

impl GameOptions {
    /// What is not given is as in `base`.
    fn over(self, base: Setup) -> Setup {
        let (players, names) = (
            Both([self.south, self.north]),
            Both([self.south_name, self.north_name]),
        );
        let name = |player: Player| {
            names[player]
                .as_ref()
                .unwrap_or(&base.names[player])
                .clone()
        };
        Setup {
            players: Both::from_fn(|player| players[player].unwrap_or(base.players[player])),
            names: Both::from_fn(name),
            chance: self.chance.unwrap_or(base.chance),
            clock: self.turn_time.or(self.game_time).unwrap_or(base.clock),
            on_timeout: self.on_timeout.unwrap_or(base.on_timeout),
            seed: self.seed.unwrap_or_else(random_seed),
            ..base
        }
    }
}

impl Args {
    pub fn run(self, epoch: Instant, data_folder: DataFolder) -> Result<()> {
        let start = self.game.rules.resolve()?;
        if self.resume && self.game != GameOptions::default() {
            warn(
                "a resumed game keeps its own rules and options; those given are for the next one",
            );
        }
        let opening = match (self.resume, self.start || self.no_window) {
            (true, _) => Opening::Resume,
            (false, true) => Opening::Game,
            (false, false) => Opening::Dialog,
        };
        // A command that skips the dialog means the same on every machine, whatever was last chosen there.
        let remembers = !matches!(opening, Opening::Game)
            && self.game.rules == RuleOptions::default()
            && !self.launch.kiosk;
        let setup = |last: Option<&Setup>| {
            self.game
                .over(last.filter(|_| remembers).cloned().unwrap_or(Setup {
                    start,
                    ..Setup::usual(start.rules())
                }))
        };
        self.launch.run(
            epoch,
            data_folder,
            if self.no_window {
                Front::Terminal
            } else {
                Front::Window
            },
            opening,
            setup,
        )
    }
}
