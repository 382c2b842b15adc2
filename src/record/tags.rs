//! What a record's tags mean: [`describe`] gives a game's tags, and [`read_setup`] takes them back.
//!
//! The tags are PlayOK's, and then this program's own. Where one of its own is absent, the game is
//! as in a tournament. docs/records.md lists them.

use std::str::FromStr;
use std::time::Duration;

use jiff::civil::DateTime;

use super::fault::{Fault, excerpt};
use super::results::GameResult;
use super::tag_syntax;
use super::written::{Tag, WrittenGame};
use crate::game::{Clock, Goal, Ledger, OnTimeout, Reason, Setup, Who};
use crate::rules::{Both, Player, Position, Rules, Stones, TuzdykBan, Variation};
use crate::study::Study;

/// The version of the tags and comments that this program adds to PlayOK's form.
const FORMAT_VERSION: u32 = 2;
/// Stands for a name or an event that is not known.
const UNKNOWN: &str = "?";
const UNKNOWN_DATE: &str = "????.??.??";
/// `TimeControl` counts in seconds, where the command line counts in minutes.
const TIME_CONTROL_UNIT_SECONDS: f64 = 1.0;

/// The names of the tags about one player.
struct PlayerTags {
    name: &'static str,
    /// What PlayStrategy has for `name`.
    other_name: &'static str,
    /// The computer's level.
    level: &'static str,
    /// On for a player whose name really is a question mark.
    has_name: &'static str,
}

fn tags_of(player: Player) -> PlayerTags {
    match player {
        Player::South => PlayerTags {
            name: "White",
            other_name: "P1",
            level: "WhiteType",
            has_name: "WhiteNamed",
        },
        Player::North => PlayerTags {
            name: "Black",
            other_name: "P2",
            level: "BlackType",
            has_name: "BlackNamed",
        },
    }
}

/// All the tags of a game, one a line.
pub fn describe(ledger: &Ledger, began: DateTime) -> String {
    let mut tags = TagWriter::default();
    tags.add_playoks(ledger, began);
    tags.add_own(ledger);
    tags.text
}

/// The same for a study, whose main line is `game`. The tags that it was read with stay as they were.
pub fn describe_study(study: &Study, game: &Ledger) -> String {
    let lines = study.other_tags.lines();
    let mut kept: Vec<Tag> = lines
        .filter_map(|line| tag_syntax::parse_strict(line, 0))
        .collect();
    let is_from_record = !kept.is_empty();
    let mut take_kept = |name| match kept.iter().position(|tag| tag.is(name)) {
        Some(index) => kept.remove(index).value,
        None => String::new(),
    };
    let mut tags = TagWriter::default();
    tags.add_or("Event", &study.title, UNKNOWN);
    tags.add_or("Site", &take_kept("Site"), UNKNOWN);
    tags.add_or("Date", &study.date, UNKNOWN_DATE);
    tags.add_or("Round", &take_kept("Round"), "-");
    tags.add_names_and_result(game);
    if !is_from_record {
        if let Clock::Game { .. } = study.setup.clock {
            tags.add("TimeControl", time_control(study.setup.clock));
        }
        tags.add_own(game);
        return tags.text;
    }
    for tag in kept {
        if tag.is("Termination") && !fits_end(&tag.value, game) {
            tags.add_termination(game);
        } else {
            tags.add(&tag.name, tag.value);
        }
    }
    tags.text
}

/// Whether a `Termination` still holds, since a study's result can be changed.
fn fits_end(termination: &str, game: &Ledger) -> bool {
    let Some(outcome) = game.outcome() else {
        return false;
    };
    let named = [Reason::Resignation, Reason::Agreement];
    match named
        .into_iter()
        .find(|reason| reason.name() == termination)
    {
        Some(reason) => outcome.reason == reason,
        None => means_timeout(termination) == (outcome.reason == Reason::Timeout),
    }
}

/// Gives a study the tags of its record, but for the names and the result, which it has from the game.
pub fn copy_labels(game: &WrittenGame, study: &mut Study) {
    const KEPT_ELSEWHERE: [&str; 7] = ["Event", "Date", "White", "Black", "P1", "P2", "Result"];

    let known = |name, unknown| game.tag_value(name).filter(|&value| value != unknown);
    study.title = known("Event", UNKNOWN).unwrap_or_default().into();
    study.date = known("Date", UNKNOWN_DATE).unwrap_or_default().into();
    // A study that kept a bad tag, or one that is given twice, could not be read again.
    let are_all_sound = read_setup(game).is_ok();
    let mut tags = TagWriter::default();
    for (index, tag) in game.tags.iter().enumerate() {
        let has_come_before = game.tags[..index]
            .iter()
            .any(|earlier| earlier.is(&tag.name));
        if has_come_before && !is_mere_label(tag) {
            continue;
        }
        let is_kept_elsewhere = KEPT_ELSEWHERE.iter().any(|name| tag.is(name));
        if are_all_sound && !is_kept_elsewhere {
            tags.add(&tag.name, &tag.value);
        }
    }
    study.other_tags = tags.text;
    study.other_tags.shrink_to_fit();
}

#[derive(Default)]
struct TagWriter {
    text: String,
}

impl TagWriter {
    fn add(&mut self, name: &str, value: impl ToString) {
        self.text += &tag_syntax::format(name, &value.to_string());
        self.text.push('\n');
    }

    fn add_or(&mut self, name: &str, value: &str, if_empty: &str) {
        self.add(name, if value.is_empty() { if_empty } else { value });
    }

    fn add_names_and_result(&mut self, ledger: &Ledger) {
        for player in Player::BOTH {
            self.add_or(tags_of(player).name, &ledger.setup().names[player], UNKNOWN);
        }
        self.add("Result", GameResult::of(ledger.outcome()).text());
    }

    fn add_own(&mut self, ledger: &Ledger) {
        self.add_version_and_goal(ledger.setup().goal);
        self.add_board(&ledger.setup().start);
        self.add_chance_and_time(ledger.setup());
        self.add_players(ledger.setup());
        self.add_termination(ledger);
    }

    fn add_playoks(&mut self, ledger: &Ledger, began: DateTime) {
        let setup = ledger.setup();
        self.add("Event", UNKNOWN);
        self.add("Site", "togyz");
        self.add("Date", began.strftime("%Y.%m.%d"));
        self.add("Round", "-");
        self.add_names_and_result(ledger);
        self.add("Time", began.strftime("%H:%M:%S"));
        self.add("TimeControl", time_control(setup.clock));
    }

    fn add_version_and_goal(&mut self, goal: Option<Goal>) {
        self.add("Togyz", FORMAT_VERSION);
        if let Some(goal) = goal {
            self.add("Goal", goal);
        }
    }

    fn add_board(&mut self, start: &Position) {
        let rules = start.rules();
        let variation = rules.variation();
        if variation != Rules::default().variation() {
            self.add("Rules", variation.name);
        }
        if rules.stones() != Rules::new(variation).stones() {
            self.add("Stones", rules.stones());
        }
        if rules.extra_turn() {
            self.add("ExtraTurn", "on");
        }
        match rules.tuzdyk_ban() {
            TuzdykBan::SameNumber => {}
            TuzdykBan::Facing => self.add("TuzdykBan", "facing"),
        }
        if *start != rules.start() {
            self.add("FEN", start);
        }
    }

    fn add_chance_and_time(&mut self, setup: &Setup) {
        if setup.chance {
            self.add("Chance", "on");
        }
        if !setup.hints {
            self.add("NoHints", "on");
        }
        self.add("Seed", setup.seed);
        if let Clock::Turn(time) = setup.clock {
            self.add("TurnTime", seconds(time));
        }
        match setup.on_timeout {
            OnTimeout::Play => {}
            OnTimeout::Lose => self.add("OnTimeout", "lose"),
        }
    }

    fn add_players(&mut self, setup: &Setup) {
        for player in Player::BOTH {
            let who = setup.players[player];
            if who != Who::Human {
                self.add(tags_of(player).level, who.name());
            }
            if setup.names[player] == UNKNOWN {
                self.add(tags_of(player).has_name, "on");
            }
        }
    }

    /// An ending on the board shows in the moves, and needs no tag.
    fn add_termination(&mut self, ledger: &Ledger) {
        if let Some(outcome) = ledger.outcome()
            && !outcome.reason.is_played_out()
        {
            self.add("Termination", outcome.reason.name());
        }
    }
}

fn time_control(clock: Clock) -> String {
    match clock {
        Clock::Game { base, increment } if increment.is_zero() => seconds(base),
        Clock::Game { base, increment } => format!("{}+{}", seconds(base), seconds(increment)),
        Clock::Off | Clock::Turn(_) => "-".into(),
    }
}

fn seconds(time: Duration) -> String {
    time.as_secs_f64().to_string()
}

/// The setup that a game's tags describe, or the first tag that cannot be understood.
pub fn read_setup(game: &WrittenGame) -> Result<Setup, Fault> {
    // A newer version may mean something else by any other tag.
    check_version(game)?;
    let rules = read_rules(game)?;
    let start = read_start(game, rules)?;
    let chance = read_switch(game, "Chance")?;
    let seed = read_tag(game, "Seed", "write a whole number", parse)?;
    let clock = read_clock(game)?;
    let on_timeout = read_tag(game, "OnTimeout", "write play or lose", parse)?;
    let names = Both([
        read_name(game, Player::South)?,
        read_name(game, Player::North)?,
    ]);
    Ok(Setup {
        start,
        players: Both::from_fn(|player| read_who(game, player)),
        names,
        goal: read_goal(game, rules)?,
        hints: !read_switch(game, "NoHints")?,
        chance,
        clock,
        on_timeout: on_timeout.unwrap_or_default(),
        seed: seed.unwrap_or(0),
    })
}

/// Whether a game is played and scored the same, whatever this tag says.
pub fn is_mere_label(tag: &Tag) -> bool {
    const LABELS: [&str; 12] = [
        "Event",
        "Site",
        "Date",
        "Time",
        "Round",
        "White",
        "Black",
        "P1",
        "P2",
        "WhiteElo",
        "BlackElo",
        "Annotator",
    ];
    LABELS.iter().any(|name| tag.is(name))
}

/// Other programs write `time forfeit`.
fn means_timeout(termination: &str) -> bool {
    termination.to_lowercase().starts_with("time")
}

/// Whether the tags say that the loser ran out of time.
pub fn ended_on_time(game: &WrittenGame) -> bool {
    game.tag_value("Termination").is_some_and(means_timeout)
}

/// The `Date` and `Time` tags as they are written.
pub fn date_and_time(game: &WrittenGame) -> String {
    let date = game.tag_value("Date").unwrap_or_default();
    let time = game.tag_value("Time").unwrap_or_default();
    format!("{date} {time}")
}

fn check_version(game: &WrittenGame) -> Result<(), Fault> {
    let advice = "a newer togyz wrote it, so update this one";
    read_tag(game, "Togyz", advice, |text| {
        let version: u32 = text.parse().ok()?;
        (version <= FORMAT_VERSION).then_some(version)
    })?;
    Ok(())
}

fn read_rules(game: &WrittenGame) -> Result<Rules, Fault> {
    let mut rules = read_variation(game)?.map(Rules::new).unwrap_or_default();

    let advice = "write a number from 1 to 12";
    if let Some(stones) = read_tag(game, "Stones", advice, |text| text.parse::<Stones>().ok())? {
        rules = rules.with_stones(stones);
    }

    rules = rules.with_extra_turn(read_switch(game, "ExtraTurn")?);

    let advice = "write same-number or facing";
    if let Some(ban) = read_tag(game, "TuzdykBan", advice, parse)? {
        rules = rules.with_tuzdyk_ban(ban);
    }
    Ok(rules)
}

/// `Rules` is this program's tag, and `Variant` is PlayStrategy's.
fn read_variation(game: &WrittenGame) -> Result<Option<&'static Variation>, Fault> {
    let advice = "write a name that --rules takes, such as togyzkumalak or bestemshe";
    let by_rules = read_tag(game, "Rules", advice, variation_named)?.flatten();
    let by_variant = read_tag(game, "Variant", advice, variation_named)?.flatten();
    if let Some(by_rules) = by_rules
        && let Some(by_variant) = by_variant
        && by_rules != by_variant
        && let Some(tag) = game.tag("Variant")
    {
        return Err(Fault {
            line: tag.line,
            what: format!(
                "the tag Variant says {}, but Rules says {}: keep one",
                by_variant.name, by_rules.name
            ),
        });
    }
    Ok(by_rules.or(by_variant))
}

/// `Some(None)` for a word that names no game in particular.
fn variation_named(text: &str) -> Option<Option<&'static Variation>> {
    let letters = text.to_lowercase().replace([' ', '-'], "");
    let name = match letters.as_str() {
        "" | UNKNOWN | "standard" | "fromposition" => return Some(None),
        "togyzqumalaq"
        | "toguzkumalak"
        | "toguzkorgool"
        | "тоғызқұмалақ"
        | "тогызкумалак"
        | "тогузкумалак" => "togyzkumalak",
        "бестемше" => "bestemshe",
        _ => text,
    };
    Variation::named(name).map(Some)
}

fn read_start(game: &WrittenGame, rules: Rules) -> Result<Position, Fault> {
    let Some(tag) = game.tag("FEN") else {
        return Ok(rules.start());
    };
    rules.read_position(&tag.value).map_err(|error| Fault {
        line: tag.line,
        what: format!("the tag FEN is a bad position: {error}"),
    })
}

fn read_goal(game: &WrittenGame, rules: Rules) -> Result<Option<Goal>, Fault> {
    let advice = format!("write a number from 1 to {}, or off", rules.pebbles());
    let goal = read_tag(game, "Goal", &advice, |text| {
        if text.eq_ignore_ascii_case("off") {
            return Some(None);
        }
        Goal::new(text.parse().ok()?, rules).ok().map(Some)
    })?;
    Ok(goal.flatten())
}

fn read_clock(game: &WrittenGame) -> Result<Clock, Fault> {
    let turn_clock = read_tag(game, "TurnTime", "write seconds", |text| {
        Clock::per_turn(text).ok()
    })?;
    if let Some(clock) = turn_clock {
        return Ok(clock);
    }
    // Other programs' time controls are theirs to define.
    if game.tag("Togyz").is_some()
        && let Some(text) = game.tag_value("TimeControl")
        && let Ok(clock) = Clock::whole_game(text, TIME_CONTROL_UNIT_SECONDS)
    {
        return Ok(clock);
    }
    Ok(Clock::Off)
}

/// Empty for a player with no name.
fn read_name(game: &WrittenGame, player: Player) -> Result<String, Fault> {
    let tags = tags_of(player);
    let has_name = read_switch(game, tags.has_name)?;
    let name = game
        .tag_value(tags.name)
        .or(game.tag_value(tags.other_name));
    let name = name.unwrap_or_default();
    if name == UNKNOWN && !has_name {
        Ok(String::new())
    } else {
        Ok(name.into())
    }
}

/// Other programs have their own words in this tag, so an unknown one is no fault.
fn read_who(game: &WrittenGame, player: Player) -> Who {
    game.tag_value(tags_of(player).level)
        .and_then(Who::named)
        .unwrap_or(Who::Human)
}

/// A tag that is `on` or `off`, and off when it is absent.
fn read_switch(game: &WrittenGame, name: &str) -> Result<bool, Fault> {
    let parse = |text: &str| match text.to_ascii_lowercase().as_str() {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    };
    let switch = read_tag(game, name, "write on or off", parse)?;
    Ok(switch.unwrap_or(false))
}

/// A tag's value, or `None` if the tag is absent. What `parse` refuses is a fault, with the advice.
fn read_tag<T>(
    game: &WrittenGame,
    name: &str,
    advice: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Fault> {
    let Some(tag) = game.tag(name) else {
        return Ok(None);
    };
    match parse(tag.value.trim()) {
        Some(value) => Ok(Some(value)),
        None => Err(Fault {
            line: tag.line,
            what: format!(
                "the tag {name} cannot be {:?}: {advice}",
                excerpt(&tag.value)
            ),
        }),
    }
}

/// One of the words that the command line takes for the same choice.
fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
