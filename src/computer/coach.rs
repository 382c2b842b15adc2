//! The best move, with a reason that a player can see on the board.
//!
//! The search finds the move. The reason is the first that fits of a fixed list, in [`why`].

use std::sync::atomic::AtomicBool;

use super::analysis::analyse_for;
use super::stakes::{Aim, dice_lead_of};
use super::{Limits, Question};
use crate::rules::{Ending, Move, Pit, Place, Player, Position};

const HINT_NODES: u64 = 2_000_000;
/// Fewer, since a review searches every position of a game.
const REVIEW_NODES: u64 = 150_000;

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
    /// The opponent's greatest capture is smaller by so many.
    Saves(u8),
    Threatens(u8),
    /// No pebble goes over to the opponent.
    KeepsTempo,
    /// Nothing at once, but the search finds it best.
    LongRun,
}

/// The move that plays best to win.
pub fn hint(question: &Question, stop: &AtomicBool) -> Advice {
    advise(question, Aim::Win, HINT_NODES, stop)
}

/// Weighs a position by its lead alone, so that a review's line is smooth.
pub fn review(question: &Question, stop: &AtomicBool) -> Advice {
    advise(question, Aim::Lead, REVIEW_NODES, stop)
}

fn advise(question: &Question, aim: Aim, nodes: u64, stop: &AtomicBool) -> Advice {
    let limits = Limits {
        nodes,
        ..Limits::default()
    };
    let found = analyse_for(aim, question, &limits, stop);
    Advice {
        best: found.best,
        lead: found.score,
        why: why(question, found.best),
    }
}

/// The plainest thing that can be said for a move.
///
/// # Panics
/// If the move is not legal.
pub fn why(question: &Question, pit: Pit) -> Why {
    let position = question.history.position();
    let played = position.play(pit).expect("only a legal move is advised");
    if wins_at_once(&played, question) {
        return Why::Wins;
    }
    if position.legal().len() == 1 {
        return Why::OnlyMove;
    }
    if let Some(pit) = tuzdyk_made(&played) {
        return Why::MakesTuzdyk(pit);
    }
    if played.keeps_turn() {
        return Why::MovesAgain;
    }
    if played.captures() {
        return Why::Captures(played.gain());
    }
    why_quiet_move(&played)
}

/// For a move that captures nothing and ends the turn: what it changes for the moves to come.
fn why_quiet_move(played: &Move) -> Why {
    let Move { before, after, .. } = played;
    if let Some(pit) = possible_tuzdyk(&before.passed())
        && possible_tuzdyk(after).is_none()
    {
        return Why::StopsTuzdyk(pit);
    }
    let saved = greatest_capture(&before.passed()).saturating_sub(greatest_capture(after));
    if saved >= WORTH_SAYING {
        return Why::Saves(saved);
    }
    let threat = greatest_capture(&after.passed());
    if threat >= WORTH_SAYING && threat > greatest_capture(before) {
        return Why::Threatens(threat);
    }
    let opponent = before.mover().opponent();
    if after.row_total(opponent) == before.row_total(opponent) {
        return Why::KeepsTempo;
    }
    Why::LongRun
}

fn wins_at_once(played: &Move, question: &Question) -> bool {
    let dice = question.dice;
    let reaches_goal = question.goal.is_some_and(|stores| {
        let has_reached = |player| i32::from(played.after.store(player)) >= stores[player];
        Player::BOTH.into_iter().any(has_reached)
    });
    let ending = match played.after.ending(dice.is_some()) {
        _ if reaches_goal => Ending::Target,
        Some(ending) => ending,
        None => return false,
    };
    let (board, _) = played.after.sweep(ending);
    let mover = played.from.row;
    let lead = i32::from(board.store(mover)) - i32::from(board.store(mover.opponent()));
    lead + dice_lead_of(mover, dice.unwrap_or(0)) > 0
}

fn tuzdyk_made(played: &Move) -> Option<Pit> {
    match played.last {
        Place::Hole(hole) if played.makes_tuzdyk() => Some(hole.pit),
        Place::Hole(_) | Place::Store(_) => None,
    }
}

/// A pit where the mover can make a tuzdyk at once.
fn possible_tuzdyk(position: &Position) -> Option<Pit> {
    legal_moves(position).find_map(|played| tuzdyk_made(&played))
}

/// The most that the mover can win by a capture. Pebbles that merely fall into a home on the way are no capture.
fn greatest_capture(position: &Position) -> u8 {
    let captures = legal_moves(position).filter(Move::captures);
    captures.map(|played| played.gain()).max().unwrap_or(0)
}

fn legal_moves(position: &Position) -> impl Iterator<Item = Move> {
    let play = |pit| position.play(pit).expect("the pit is legal");
    position.legal().map(play)
}
