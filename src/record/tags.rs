//! Writes the tags of a game or a study. [`read_setup`] takes them back.
//!
//! The tags are PlayOK's, and then this program's own. Where one of its own is absent, the game is
//! as in a tournament. docs/records.md lists them.

use std::time::Duration;

use jiff::civil::DateTime;

use super::results::GameResult;
use super::setup::{FORMAT_VERSION, UNKNOWN, name_tag, names_its_rules, read_setup, tags_of};
use super::tag_syntax::{self, Tag};
use super::written::WrittenGame;
use crate::game::{Clock, Goal, Ledger, OnTimeout, Reason, RecordedCause, Setup, Who};
use crate::rules::{Player, Position, Rules, TuzdykBan};
use crate::study::Study;

pub const UNKNOWN_DATE: &str = "????.??.??";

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
    let mut kept = Vec::from_iter(lines.filter_map(|line| Some(tag_syntax::parse(line, 0)?.0)));
    let is_from_record = !kept.is_empty();
    let mut take_kept = |name| match kept.iter().position(|tag| tag.is(name)) {
        Some(index) => kept.remove(index).value,
        None => String::new(),
    };
    let mut tags = TagWriter::default();
    tags.add_or("Event", &study.title, UNKNOWN);
    tags.add_or("Site", &take_kept("Site"), UNKNOWN);
    tags.add_or("Date", &study.date, UNKNOWN_DATE);
    tags.add_or("Round", &take_kept("Round"), UNKNOWN);
    tags.add_names_and_result(game);
    if !is_from_record {
        if let Clock::Game { .. } = study.setup.clock {
            tags.add("TimeControl", time_control(study.setup.clock));
        }
        tags.add_own(game);
        return tags.text;
    }
    // Its record's reason does not hold for a result that has been changed since.
    if take_kept("Result") != GameResult::of(game.outcome()).text() {
        kept.retain(|tag| !tag.is("Termination"));
    }
    for tag in &kept {
        tags.add(&tag.name, &tag.value);
    }
    if !kept.iter().any(|tag| tag.is("Termination")) {
        tags.add_termination(game);
    }
    tags.text
}

/// Gives a study the tags of its record, but for the names, which it has in its setup.
pub fn copy_tags(game: &WrittenGame, result: GameResult, study: &mut Study) {
    let known = |name, unknown| game.tag_value(name).filter(|&value| value != unknown);
    study.title = known("Event", UNKNOWN).unwrap_or_default().into();
    study.date = known("Date", UNKNOWN_DATE).unwrap_or_default().into();
    let [south, north] = Player::BOTH.map(|player| name_tag(game, player));
    let kept_elsewhere = [game.tag("Event"), game.tag("Date"), south, north];
    let is_kept_elsewhere = |tag: &Tag| {
        let is_same = |other: &&Tag| other.is(&tag.name) && other.value == tag.value;
        tag.is("Result") || kept_elsewhere.iter().flatten().any(is_same)
    };

    let mut tags = TagWriter::default();
    tags.add("Result", result.text());
    // A study that kept a bad tag could not be read again.
    if read_setup(game).is_ok() {
        // A second title would begin another game.
        let is_wanted = |tag: &&Tag| !is_kept_elsewhere(tag) && !tag.is("Event");
        for tag in game.tags.iter().filter(is_wanted) {
            tags.add(&tag.name, &tag.value);
        }
    }
    // Aualé's letters told the game, and they are not written again.
    let variation = study.setup.rules().variation();
    if !names_its_rules(game) && variation != Rules::default().variation() {
        tags.add("Rules", variation.name);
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
            self.add_or(
                tags_of(player).names[0],
                &ledger.setup().names[player],
                UNKNOWN,
            );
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

    /// An ending on the board shows in the moves, and one that was not played shows in the result.
    fn add_termination(&mut self, ledger: &Ledger) {
        if let Some(outcome) = ledger.outcome()
            && !outcome.reason.is_played_out()
            && !matches!(
                outcome.reason,
                Reason::Recorded(RecordedCause::Unknown | RecordedCause::NotPlayed)
            )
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
