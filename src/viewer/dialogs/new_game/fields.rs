//! The stones and the house rules. Each value of a house rule has a line that says what it means.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use crate::computer::Level;
use crate::game::{Clock, Goal, OnTimeout, Setup, Who};
use crate::rules::{Player, Rules, Stones, TuzdykBan};
use crate::viewer::Options;
use crate::viewer::screen::{Field, FieldValue, OFF_AND_ON, on_or_off};
use crate::words::{Words, hole_name, say};

/// The last three are those of Kazakh competitions.
const USUAL_CLOCKS: [Clock; 10] = [
    Clock::Off,
    Clock::seconds(15),
    Clock::seconds(30),
    Clock::seconds(60),
    Clock::seconds(120),
    Clock::seconds(300),
    Clock::minutes(5, 2),
    Clock::minutes(7, 0),
    Clock::minutes(20, 0),
    Clock::minutes(90, 0),
];

pub const STONES: Field = Field {
    name: "field-stones",
    alternatives: |options| {
        options.with_each(Stones::all(), |options, stones| {
            let rules = options.setup.rules().with_stones(stones);
            set_rules(&mut options.setup, rules);
        })
    },
    describe: |Options { setup, .. }, words| {
        let count = setup.rules().stones().get();
        say!(
            words,
            "stones-in-each",
            count = count,
            hole = hole_name(setup)
        )
        .into()
    },
};

pub const GOAL: Field = Field {
    name: "field-goal",
    alternatives: |options| {
        options.with_each(goals(&options.setup), |options, goal| {
            options.setup.goal = goal
        })
    },
    describe: |options, words| match options.setup.goal {
        Some(goal) => explained(
            say!(words, "goal-first-to", score = goal.score()),
            "goal-first-to-line",
            words,
        ),
        None => explained(say!(words, "preset-full"), "goal-none-line", words),
    },
};

pub const CLOCK: Field = Field {
    name: "field-clock",
    alternatives: |options| {
        // The command line may have given an unusual one.
        let mut clocks = BTreeSet::from(USUAL_CLOCKS);
        clocks.insert(options.setup.clock);
        options.with_each(clocks, |options, clock| options.setup.clock = clock)
    },
    describe: |options, words| {
        let line = match options.setup.clock {
            Clock::Off => "clock-off-line",
            Clock::Turn(_) => "clock-turn-line",
            Clock::Game { .. } => "clock-game-line",
        };
        explained(describe_clock(options.setup.clock, words), line, words)
    },
};

pub const ON_TIMEOUT: Field = Field {
    name: "field-on-timeout",
    alternatives: |options| {
        options.with_each(OnTimeout::iter(), |options, rule| {
            options.setup.on_timeout = rule
        })
    },
    describe: |options, words| {
        with_its_line(&format!("on-timeout-{}", options.setup.on_timeout), words)
    },
};

pub const CHANCE: Field = Field {
    name: "field-chance",
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| options.setup.chance = is_on)
    },
    describe: |options, words| switch(options.setup.chance, "chance", words),
};

pub const HINTS: Field = Field {
    name: "field-hints",
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| options.setup.hints = is_on)
    },
    describe: |options, words| switch(options.setup.hints, "hints", words),
};

pub const TUZDYK_BAN: Field = Field {
    name: "field-tuzdyk-ban",
    alternatives: |options| {
        options.with_each(
            [TuzdykBan::SameNumber, TuzdykBan::Facing],
            |options, ban| {
                let rules = options.setup.rules().with_tuzdyk_ban(ban);
                set_rules(&mut options.setup, rules);
            },
        )
    },
    describe: |options, words| match options.setup.rules().tuzdyk_ban() {
        TuzdykBan::SameNumber => with_its_line("ban-same-number", words),
        TuzdykBan::Facing => with_its_line("ban-facing", words),
    },
};

pub const EXTRA_TURN: Field = Field {
    name: "field-extra-turn",
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| {
            options.setup.start = options.setup.start.with_extra_turn(is_on);
        })
    },
    describe: |options, words| switch(options.setup.rules().extra_turn(), "extra-turn", words),
};

pub const SOUTH: Field = Field {
    name: "south",
    alternatives: |options| with_each_player(options, Player::South),
    describe: |options, words| {
        explained(
            words.who(options.setup.players[Player::South]),
            "south-line",
            words,
        )
    },
};

pub const NORTH: Field = Field {
    name: "north",
    alternatives: |options| with_each_player(options, Player::North),
    describe: |options, words| {
        explained(
            words.who(options.setup.players[Player::North]),
            "north-line",
            words,
        )
    },
};

/// `line` is a message's id.
fn explained(text: String, line: &str, words: Words) -> FieldValue {
    FieldValue {
        text,
        note: Some(say!(words, line)),
    }
}

fn with_its_line(id: &str, words: Words) -> FieldValue {
    explained(say!(words, id), &format!("{id}-line"), words)
}

fn switch(is_on: bool, rule: &str, words: Words) -> FieldValue {
    let line = format!("{rule}-{}-line", if is_on { "on" } else { "off" });
    explained(on_or_off(is_on, words).text, &line, words)
}

/// A position from the command line may not fit other rules, so it goes with the old ones.
/// A quick game stays quick.
pub fn set_rules(setup: &mut Setup, rules: Rules) {
    if rules.pebbles() != setup.rules().pebbles() && setup.goal.is_some() {
        setup.goal = Some(Goal::usual(rules));
    }
    if rules != setup.rules() {
        setup.start = rules.start();
    }
}

/// A level that was asked for by its name stands in the place of its number.
fn with_each_player(options: &Options, side: Player) -> Vec<Options> {
    let levels = Level::ladder().map(|level| match options.setup.players[side] {
        Who::Computer(chosen) if chosen.number() == level.number() => Who::Computer(chosen),
        Who::Computer(_) | Who::Human => Who::Computer(level),
    });
    options.with_each([Who::Human].into_iter().chain(levels), |options, who| {
        options.setup.seat(side, who)
    })
}

/// None, a few shares of the pebbles, and whatever the command line gave.
fn goals(setup: &Setup) -> BTreeSet<Option<Goal>> {
    const SIXTHS_OF_THE_USUAL: [i64; 6] = [2, 3, 4, 5, 6, 7];
    let rules = setup.rules();
    let usual = i64::from(Goal::usual(rules).score());
    let offered = SIXTHS_OF_THE_USUAL.map(|sixths| Goal::new(usual * sixths / 6, rules).ok());
    offered.into_iter().chain([None, setup.goal]).collect()
}

pub fn describe_clock(clock: Clock, words: Words) -> String {
    match clock {
        Clock::Off => say!(words, "off"),
        Clock::Turn(time) => say!(words, "clock-turn", seconds = time.as_secs_f64()),
        Clock::Game { base, increment } => say!(
            words,
            "clock-game",
            minutes = base.as_secs_f64() / 60.0,
            increment = increment.as_secs_f64()
        ),
    }
}
