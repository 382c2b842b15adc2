//! What the New Game dialog sets.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use crate::game::{Clock, Goal, OnTimeout, Setup, Who};
use crate::rules::{BoardKind, Player, Rules, Stones, TuzdykBan, VARIATIONS, Variation};
use crate::viewer::Options;
use crate::viewer::screen::{Field, FieldValue, Item, Label, OFF_AND_ON, field, on_or_off};
use crate::words::{Words, say};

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

/// House rules appear only where they apply.
pub fn details(setup: &Setup) -> [Item; 8] {
    let variation = setup.rules().variation();
    [
        field(&GOAL),
        field(&STONES),
        field(&CLOCK),
        field(&ON_TIMEOUT).when(matches!(setup.clock, Clock::Turn(_))),
        field(&CHANCE),
        field(&HINTS),
        field(&TUZDYK_BAN).when(variation.has_tuzdyk),
        field(&EXTRA_TURN).when(variation.has_extra_turn_option()),
    ]
}

pub const BOARD: Field = Field {
    label: Label::Message("field-board"),
    alternatives: |options| options.with_each(BoardKind::iter(), set_board),
    describe: |options, words| match options.setup.rules().variation().board {
        BoardKind::Kazakh => say!(words, "board-kazakh").into(),
        BoardKind::Cups => say!(words, "board-cups").into(),
    },
};

pub const RULES: Field = Field {
    label: Label::Message("field-rules"),
    alternatives: |options| {
        let board = options.setup.rules().variation().board;
        options.with_each(board.variations(), set_variation)
    },
    describe: |options, words| {
        let name = options.setup.rules().variation().name;
        FieldValue {
            text: say!(words, name),
            note: Some(say!(words, format!("{name}-line"))),
        }
    },
};

/// Those of both boards in one list.
pub const GAME: Field = Field {
    label: Label::Message("field-game"),
    alternatives: |options| options.with_each(VARIATIONS.iter().copied(), set_variation),
    ..RULES
};

pub const SOUTH: Field = Field {
    label: Label::NameOf(Player::South),
    alternatives: |options| with_each_player(options, Player::South),
    describe: |options, words| words.who(options.setup.players[Player::South]).into(),
};

pub const NORTH: Field = Field {
    label: Label::NameOf(Player::North),
    alternatives: |options| with_each_player(options, Player::North),
    describe: |options, words| words.who(options.setup.players[Player::North]).into(),
};

pub const SOUTH_AS_OPPONENT: Field = Field {
    label: Label::Message("field-opponent"),
    ..SOUTH
};

pub const NORTH_AS_OPPONENT: Field = Field {
    label: Label::Message("field-opponent"),
    ..NORTH
};

pub const GOAL: Field = Field {
    label: Label::Message("field-goal"),
    alternatives: |options| {
        options.with_each(goals(&options.setup), |options, goal| {
            options.setup.goal = goal
        })
    },
    describe: |options, words| match options.setup.goal {
        Some(goal) => say!(words, "goal-first-to", score = goal.score()).into(),
        None => say!(words, "preset-full").into(),
    },
};

const HINTS: Field = Field {
    label: Label::Message("field-hints"),
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| options.setup.hints = is_on)
    },
    describe: |options, words| on_or_off(options.setup.hints, words),
};

const STONES: Field = Field {
    label: Label::Message("field-stones"),
    alternatives: |options| {
        options.with_each(Stones::all(), |options, stones| {
            set_rules(options, options.setup.rules().with_stones(stones));
        })
    },
    describe: |options, _| options.setup.rules().stones().to_string().into(),
};

const CLOCK: Field = Field {
    label: Label::Message("field-clock"),
    alternatives: |options| {
        // The command line may have given an unusual one.
        let mut clocks = BTreeSet::from(USUAL_CLOCKS);
        clocks.insert(options.setup.clock);
        options.with_each(clocks, |options, clock| options.setup.clock = clock)
    },
    describe: |options, words| describe_clock(options.setup.clock, words).into(),
};

const ON_TIMEOUT: Field = Field {
    label: Label::Message("field-on-timeout"),
    alternatives: |options| {
        options.with_each(OnTimeout::iter(), |options, rule| {
            options.setup.on_timeout = rule;
        })
    },
    describe: |options, words| {
        say!(words, format!("on-timeout-{}", options.setup.on_timeout)).into()
    },
};

const CHANCE: Field = Field {
    label: Label::Message("field-chance"),
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| options.setup.chance = is_on)
    },
    describe: |options, words| on_or_off(options.setup.chance, words),
};

const TUZDYK_BAN: Field = Field {
    label: Label::Message("field-tuzdyk-ban"),
    alternatives: |options| {
        let bans = [TuzdykBan::SameNumber, TuzdykBan::Facing];
        options.with_each(bans, |options, ban| {
            set_rules(options, options.setup.rules().with_tuzdyk_ban(ban));
        })
    },
    describe: |options, words| match options.setup.rules().tuzdyk_ban() {
        TuzdykBan::SameNumber => say!(words, "ban-same-number").into(),
        TuzdykBan::Facing => say!(words, "ban-facing").into(),
    },
};

const EXTRA_TURN: Field = Field {
    label: Label::Message("field-extra-turn"),
    alternatives: |options| {
        options.with_each(OFF_AND_ON, |options, is_on| {
            options.setup.start = options.setup.start.with_extra_turn(is_on);
        })
    },
    describe: |options, words| on_or_off(options.setup.rules().extra_turn(), words),
};

/// Another board comes with its usual game.
fn set_board(options: &mut Options, board: BoardKind) {
    if board != options.setup.rules().variation().board
        && let Some(usual) = board.variations().next()
    {
        set_variation(options, usual);
    }
}

/// What was left at the old game's usual value follows to the new game's.
fn set_variation(options: &mut Options, variation: &'static Variation) {
    let setup = &mut options.setup;
    let chosen = setup.rules();
    if variation == chosen.variation() {
        return;
    }
    let old_usual = Setup::usual(Rules::new(chosen.variation()));
    let new_usual = Setup::usual(Rules::new(variation));
    if setup.clock == old_usual.clock {
        setup.clock = new_usual.clock;
    }
    if setup.chance == old_usual.chance {
        setup.chance = new_usual.chance;
    }
    let mut rules = new_usual.rules().with_extra_turn(chosen.extra_turn());
    if old_usual.rules().stones() == new_usual.rules().stones() {
        rules = rules.with_stones(chosen.stones());
    }
    set_rules(options, rules);
}

/// A position from the command line may not fit other rules, so it goes with the old ones.
/// A quick game stays quick.
fn set_rules(options: &mut Options, rules: Rules) {
    let setup = &mut options.setup;
    if rules.pebbles() != setup.rules().pebbles() && setup.goal.is_some() {
        setup.goal = Some(Goal::usual(rules));
    }
    if rules != setup.rules() {
        setup.start = rules.start();
    }
}

fn with_each_player(options: &Options, seat: Player) -> Vec<Options> {
    options.with_each(Who::all().take(6), |options, who| {
        options.setup.players[seat] = who;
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

fn describe_clock(clock: Clock, words: Words) -> String {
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
