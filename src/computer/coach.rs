//! The best move, with a reason that a player can see on the board.

use std::sync::atomic::AtomicBool;

use super::think::{Aim, analyse_for};
use super::{Limits, Question};
use crate::rules::{Move, Pit, Place, Position};

/// Fewer pebbles than this are not worth a word.
const WORTH_SAYING: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub best: Pit,
    /// The mover's expected lead at the end, in hundredths of a pebble.
    pub lead: i32,
    pub why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    OnlyMove,
    Wins,
    MakesTuzdyk(Pit),
    MovesAgain,
    Captures(u8),
    /// The opponent could have made one in this pit of the mover's.
    StopsTuzdyk(Pit),
    Saves(u8),
    Threatens(u8),
    /// No pebble goes over to the opponent.
    KeepsTempo,
    /// Nothing at once, but the search finds it best.
    LongRun,
}

/// The move that plays best to win.
pub fn hint(question: &Question, stop: &AtomicBool) -> Advice {
    advise(question, Aim::Win, 2_000_000, stop)
}

/// Weighs a position by its lead alone, so that a review's line is smooth.
pub fn review(question: &Question, stop: &AtomicBool) -> Advice {
    advise(question, Aim::Lead, 150_000, stop)
}

fn advise(question: &Question, aim: Aim, nodes: u64, stop: &AtomicBool) -> Advice {
    let found = analyse_for(
        aim,
        question,
        &Limits {
            nodes,
            ..Limits::default()
        },
        stop,
    );
    Advice {
        best: found.best,
        lead: found.score,
        why: why(question, found.best),
    }
}

pub fn why(question: &Question, pit: Pit) -> Why {
    let position = question.history.position();
    let (mover, played) = (
        position.mover(),
        position.play(pit).expect("the advised move is legal"),
    );
    // Pebbles that merely fall into a home on the way are no capture.
    let prize = |played: &Move| if played.captures() { played.gain() } else { 0 };
    let best_prize = |position: &Position| {
        moves(position)
            .map(|reply| prize(&reply))
            .max()
            .unwrap_or(0)
    };
    let tuzdyks = |position: &Position| {
        moves(position)
            .filter(Move::makes_tuzdyk)
            .map(|reply| reply.last)
            .collect::<Vec<_>>()
    };
    let (if_passed, after) = (position.passed(), played.after);
    let wins = after.ending(question.dice.is_some()).is_some_and(|ending| {
        let (board, dice) = (after.sweep(ending).0, question.dice.unwrap_or(0));
        let dice = if mover == crate::rules::Player::South {
            dice
        } else {
            -dice
        };
        i32::from(board.store(mover)) + dice > i32::from(board.store(mover.opponent()))
    });
    let saved = best_prize(&if_passed).saturating_sub(best_prize(&after));
    let threat = best_prize(&after.passed());
    let row = |position: &Position| position.row(mover.opponent()).iter().sum::<u8>();
    match (played.last, tuzdyks(&if_passed).first()) {
        _ if wins => Why::Wins,
        _ if position.legal().count() == 1 => Why::OnlyMove,
        (Place::Hole(hole), _) if played.makes_tuzdyk() => Why::MakesTuzdyk(hole.pit),
        _ if played.keeps_turn() => Why::MovesAgain,
        _ if prize(&played) > 0 => Why::Captures(played.gain()),
        (_, Some(Place::Hole(hole))) if tuzdyks(&after).is_empty() => Why::StopsTuzdyk(hole.pit),
        _ if saved >= WORTH_SAYING => Why::Saves(saved),
        _ if threat >= WORTH_SAYING && threat > best_prize(position) => Why::Threatens(threat),
        _ if row(&after) == row(position) => Why::KeepsTempo,
        _ => Why::LongRun,
    }
}

fn moves(position: &Position) -> impl Iterator<Item = Move> {
    position.legal().flat_map(|pit| position.play(pit))
}
