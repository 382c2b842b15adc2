//! The things that a dialog can set, and the values that each can take.

use strum::IntoEnumIterator;

use super::{Clock, Language, OnTimeout, Settings, Setup, Speed, Who};
use crate::rules::{BoardKind, Player, Rules, Stones, TuzdykBan, Variation};

const TURN_SECONDS: [u64; 5] = [15, 30, 60, 120, 300];
const GAME_CLOCKS: [Clock; 3] = [
    Clock::minutes(5, 2),
    Clock::minutes(7, 0),
    Clock::minutes(20, 0),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The next game.
    pub setup: Setup,
    pub settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Board,
    Rules,
    Player(Player),
    Stones,
    Clock,
    OnTimeout,
    Chance,
    TuzdykBan,
    ExtraTurn,
    Preview,
    Language,
    Volume,
    Speed,
    ReducedMotion,
}

impl Options {
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or_default()
    }

    /// The options as they would be with each value of a field. One of them is the present ones.
    pub fn alternatives(&self, field: Field) -> Vec<Self> {
        let setup = &self.setup;
        match field {
            Field::Board => self.each(BoardKind::iter(), |options, board| {
                if let Some(usual) = board
                    .variations()
                    .next()
                    .filter(|_| board != setup.rules().variation().board)
                {
                    options.set_variation(usual);
                }
            }),
            Field::Rules => self.each(
                setup.rules().variation().board.variations(),
                Self::set_variation,
            ),
            Field::Player(player) => self.each(Who::all(), |options, who| {
                options.setup.players[player] = who
            }),
            Field::Stones => self.each(Stones::all(), |options, stones| {
                options.set_rules(setup.rules().with_stones(stones))
            }),
            Field::Clock => {
                let clocks = TURN_SECONDS
                    .map(Clock::seconds)
                    .into_iter()
                    .chain(GAME_CLOCKS)
                    .chain([Clock::Off, setup.clock]);
                let clocks: std::collections::BTreeSet<_> = clocks.collect();
                self.each(clocks, |options, clock| options.setup.clock = clock)
            }
            Field::OnTimeout => self.each([OnTimeout::Play, OnTimeout::Lose], |options, rule| {
                options.setup.on_timeout = rule
            }),
            Field::Chance => self.each([false, true], |options, on| options.setup.chance = on),
            Field::TuzdykBan => self.each(
                [TuzdykBan::SameNumber, TuzdykBan::Facing],
                |options, tuzdyk_ban| {
                    options.set_rules(setup.rules().with_tuzdyk_ban(tuzdyk_ban));
                },
            ),
            Field::ExtraTurn => self.each([false, true], |options, extra_turn| {
                options.setup.start = setup.start.with_extra_turn(extra_turn)
            }),
            Field::Language => self.each(Language::ALL, |options, language| {
                if language != self.language() {
                    options.settings.language = Some(language);
                }
            }),
            Field::Volume => self.each(0..=Settings::LOUDEST, |options, volume| {
                options.settings.volume = volume
            }),
            Field::Speed => self.each(Speed::ALL, |options, speed| options.settings.speed = speed),
            Field::ReducedMotion => self.each([false, true], |options, on| {
                options.settings.reduced_motion = on
            }),
            Field::Preview => self.each([false, true], |options, on| options.settings.preview = on),
        }
    }

    /// Which of a field's alternatives is the present one.
    pub fn index(&self, field: Field) -> usize {
        self.alternatives(field)
            .iter()
            .position(|other| other == self)
            .unwrap_or(0)
    }

    /// The fields of the New Game dialog. House rules appear only where they apply.
    pub(super) fn game_fields(&self) -> Vec<Field> {
        let variation = self.setup.rules().variation();
        let mut fields = vec![
            Field::Board,
            Field::Rules,
            Field::Player(Player::South),
            Field::Player(Player::North),
            Field::Stones,
            Field::Clock,
        ];
        fields.extend(matches!(self.setup.clock, Clock::Turn(_)).then_some(Field::OnTimeout));
        fields.push(Field::Chance);
        fields.extend(variation.has_tuzdyk.then_some(Field::TuzdykBan));
        fields.extend(
            variation
                .has_extra_turn_option()
                .then_some(Field::ExtraTurn),
        );
        fields
    }

    fn each<T>(
        &self,
        values: impl IntoIterator<Item = T>,
        set: impl Fn(&mut Self, T),
    ) -> Vec<Self> {
        let with = |value| {
            let mut options = self.clone();
            set(&mut options, value);
            options
        };
        values.into_iter().map(with).collect()
    }

    /// What was left at the old game's usual value follows to the new game's.
    fn set_variation(&mut self, variation: &'static Variation) {
        let setup = &mut self.setup;
        if variation == setup.rules().variation() {
            return;
        }
        let (old, new) = (
            Setup::usual(Rules::new(setup.rules().variation())),
            Setup::usual(Rules::new(variation)),
        );
        if setup.clock == old.clock {
            setup.clock = new.clock;
        }
        if setup.chance == old.chance {
            setup.chance = new.chance;
        }
        let stones = if old.rules().stones() == new.rules().stones() {
            setup.rules().stones()
        } else {
            new.rules().stones()
        };
        let extra_turn = setup.rules().extra_turn();
        self.set_rules(new.rules().with_stones(stones).with_extra_turn(extra_turn));
    }

    /// A given position may not fit other rules, so it goes with the old ones.
    fn set_rules(&mut self, rules: Rules) {
        if rules != self.setup.rules() {
            self.setup.start = rules.start();
        }
    }
}
