//! Plays a written game on the board, and finds the first place where the two differ.
//!
//! [`check`] takes any game that a reader gives. It looks at the tags, then at the moves, and then
//! at the result, and stops at the first mistake.

use std::cmp::Reverse;

use strum::IntoEnumIterator;

use super::conclusion::{check_stores, conclude, stated_result};
use super::notation::{BracketStyle, Notation, WrittenMove, chance_text, counts_on, hint_text};
use super::results::GameResult;
use super::setup::{names_its_rules, read_setup};
use super::written::{RecordItem, WrittenGame};
use crate::basics::complaint::Complaint;
use crate::game::{Act, Due, Happening, Ledger, Reason, Setup};
use crate::rules::{Ending, Player, Rules, VARIATIONS};
use crate::study::Mistake;

/// So many moves that fit another game are no chance.
const MOVES_TO_KNOW_A_GAME: usize = 4;

pub struct CheckedGame {
    /// The game as far as it is right.
    pub ledger: Ledger,
    /// How many of the ledger's acts are moves.
    pub moves: usize,
    /// As written, or else as the board gives it.
    pub result: &'static str,
    /// The `Date` and `Time` tags.
    pub date: String,
    pub mistake: Option<Mistake>,
}

pub fn check(game: &WrittenGame) -> CheckedGame {
    let (ledger, mistake) = match read_setup(game) {
        Ok(setup) => play_in_best_style(game, setup),
        Err(bad_tag) => (Ledger::new(Setup::usual(Rules::default())), Some(bad_tag)),
    };
    let result = match stated_result(game) {
        Ok(Some(stated)) => stated.result,
        Ok(None) | Err(_) => GameResult::of(ledger.outcome()),
    };
    let [date, time] = ["Date", "Time"].map(|name| game.tag_value(name).unwrap_or_default());
    CheckedGame {
        moves: ledger.moves(),
        ledger,
        result: result.text(),
        date: format!("{date} {time}"),
        mistake,
    }
}

/// A wrong game is taken to be in the style that fits it for longest.
fn play_in_best_style(game: &WrittenGame, setup: Setup) -> (Ledger, Option<Mistake>) {
    let mut failures = Vec::new();
    for brackets in BracketStyle::iter() {
        let mut replay = RecordCheck {
            game,
            ledger: Ledger::new(setup.clone()),
            brackets,
            last_number: None,
        };
        match replay.play_to_the_end() {
            Ok(()) => return (replay.ledger, None),
            Err(mistake) => failures.push((replay.ledger, Some(mistake))),
        }
    }
    let longest = failures
        .into_iter()
        .min_by_key(|(ledger, _)| Reverse(ledger.acts().len()));
    longest.expect("there are styles")
}

struct RecordCheck<'a> {
    game: &'a WrittenGame,
    ledger: Ledger,
    brackets: BracketStyle,
    last_number: Option<u32>,
}

impl RecordCheck<'_> {
    fn play_to_the_end(&mut self) -> Result<(), Mistake> {
        let entries = &self.game.entries;
        // A printed sheet has numbers on the rows that were never filled.
        let last_filled = entries.iter().rposition(|entry| entry.as_move().is_some());
        for (index, entry) in entries.iter().enumerate() {
            let entered = match &entry.item {
                RecordItem::Number(number) => self.enter_number(*number, Some(index) > last_filled),
                RecordItem::Move(written) => self.enter_move(written),
                RecordItem::Stores(stores) => check_stores(*stores, &self.ledger),
                RecordItem::Incident(text) => self.enter_incident(text),
                RecordItem::Mistake(complaint) => Err(Complaint::clone(complaint)),
            };
            let line = entry.line;
            entered.map_err(|complaint| Mistake { line, complaint })?;
        }
        conclude(self.game, &mut self.ledger)
    }

    fn enter_number(&mut self, number: u32, is_row_empty: bool) -> Result<(), Complaint> {
        let due = self.ledger.position().move_number();
        let last = self.last_number.replace(number);
        if number == due || (is_row_empty && counts_on(last, number)) {
            return Ok(());
        }
        Err(Complaint::new("mistake-number")
            .with("number", number)
            .with("due", due))
    }

    fn enter_move(&mut self, written: &WrittenMove) -> Result<(), Complaint> {
        let before = *self.ledger.position();
        let Err(objection) = self.play(written) else {
            return Ok(());
        };
        let complaint = Complaint::new("mistake-move")
            .with("number", before.move_number())
            .with_message("side", Complaint::new(before.mover().name()))
            .with("move", written)
            .with_message("objection", objection);
        Err(match self.other_rules_that_fit() {
            Some(rules) => Complaint::new("mistake-other-rules")
                .with_message("cause", complaint)
                .with("rules", rules.variation().name),
            None if self.game.has_rules_from_heading && self.notation() != Notation::Letter => {
                Complaint::new("mistake-under-heading")
                    .with_message("cause", complaint)
                    .with("rules", before.rules().variation().name)
            }
            None => complaint,
        })
    }

    /// The error ends the sentence "… is written, but".
    fn play(&mut self, written: &WrittenMove) -> Result<(), Complaint> {
        match self.ledger.due() {
            None => return Err(self.already_over()),
            Some((Due::Die | Due::Cards, _)) => {
                return Err(Complaint::new("objection-chance-first"));
            }
            Some((Due::Move, _)) => self.check_notation(written)?,
        }
        let pit = written.pit_in(self.ledger.position())?;
        let Ok(Happening::Move(played)) = self.ledger.apply(Act::Move(pit)) else {
            unreachable!("a move is due, and that pit is legal");
        };
        // A sheet may leave out its marks, but then all of them.
        let lacks_mark = played.makes_tuzdyk()
            && !written.tuzdyk
            && written.notation() == Notation::Digits
            && self.game.moves().any(|other| other.tuzdyk);
        if written.describes(&played, self.brackets) && !lacks_mark {
            return Ok(());
        }
        // Taking a wrong move back costs less than trying every right one first.
        let earlier = self.ledger.rewound(self.ledger.acts().len() - 1);
        self.ledger = earlier.with_hints(self.ledger.hints());
        let is_last = self
            .game
            .moves()
            .next_back()
            .is_some_and(|last| std::ptr::eq(last, written));
        let is_only_dashed =
            written.notation() == Notation::Dashed && self.notation() != Notation::Dashed;
        if is_last && is_only_dashed {
            return Err(Complaint::new("objection-no-result"));
        }
        Err(written.correction(&played, self.brackets))
    }

    /// That of the first move.
    fn notation(&self) -> Notation {
        self.game
            .moves()
            .next()
            .map_or(Notation::Digits, WrittenMove::notation)
    }

    /// With no landing pit to go by, only these show a move too many.
    fn check_notation(&self, written: &WrittenMove) -> Result<(), Complaint> {
        let is_pit = written.notation() == Notation::Pit;
        let due = self.ledger.position().move_number();
        if is_pit != (self.notation() == Notation::Pit) {
            Err(Complaint::new("objection-mixed"))
        } else if is_pit && self.last_number.is_some_and(|last| last != due) {
            Err(Complaint::new("objection-no-number").with("number", due))
        } else {
            Ok(())
        }
    }

    fn already_over(&self) -> Complaint {
        let reason = self.ledger.outcome().map(|outcome| outcome.reason);
        let setup = self.ledger.setup();
        let target = match reason {
            Some(Reason::Board(Ending::Target)) => {
                setup.rules().target(setup.chance).map(i32::from)
            }
            Some(Reason::Goal) => setup.ending_score(),
            Some(_) | None => None,
        };
        match target {
            Some(target) => Complaint::new("objection-past-target").with("target", target),
            None => Complaint::new("objection-over"),
        }
    }

    /// Of a game that the record does not name, if all the moves are that game's.
    fn other_rules_that_fit(&self) -> Option<Rules> {
        let has_evidence =
            self.notation().has_landing() && self.game.moves().count() >= MOVES_TO_KNOW_A_GAME;
        if names_its_rules(self.game) || !has_evidence {
            return None;
        }
        let fits = |rules: &Rules| {
            let play = |position, written: &WrittenMove| {
                written.play(&position).map(|played| played.after)
            };
            *rules != self.ledger.setup().rules()
                && self.game.moves().try_fold(rules.start(), play).is_ok()
        };
        VARIATIONS
            .iter()
            .map(|&variation| Rules::new(variation))
            .find(fits)
    }

    fn enter_incident(&mut self, text: &str) -> Result<(), Complaint> {
        let mut players = Player::BOTH.into_iter();
        if let Some(player) = players.find(|&player| text == hint_text(player)) {
            self.ledger.note_hint(player);
            return Ok(());
        }
        let number = self.ledger.position().move_number();
        let happening = chance_act(text).and_then(|act| self.ledger.apply(act).ok());
        let complaint = match happening.as_ref().and_then(chance_text) {
            Some(given) if given == text => return Ok(()),
            Some(given) => Complaint::new("mistake-luck").with("given", given),
            None => Complaint::new("mistake-no-chance"),
        };
        Err(complaint.with("number", number).quoting(text))
    }
}

/// What the player chose. What came of it is the seed's to say.
pub fn chance_act(text: &str) -> Option<Act> {
    let words: Vec<&str> = text.split(' ').collect();
    match words[..] {
        ["die", "skipped"] => Some(Act::Skip),
        ["die", _value] => Some(Act::Roll),
        ["card", place, _card] => Some(Act::Card(place.parse::<u8>().ok()?.checked_sub(1)?)),
        _ => None,
    }
}
