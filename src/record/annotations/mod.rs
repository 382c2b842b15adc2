//! Puts a record's comments, marks and variations into a study.
//!
//! Where a variation stops being legal moves under their right numbers, the rest of it becomes a comment.

mod pieces;

use super::check::chance_act;
use super::comment;
use crate::rules::{Pit, Player, Position};
use crate::study::{AtEnd, MAX_LINES, MAX_NESTING, MoveMark, Study, append_text};
use pieces::{Piece, PieceKind, pieces};

pub struct Annotator<'a> {
    study: &'a mut Study,
    variations: usize,
}

impl<'a> Annotator<'a> {
    pub fn of(study: &'a mut Study) -> Self {
        let variations = 0;
        Self { study, variations }
    }

    /// Adds what stands after the last move of a route.
    pub fn annotate(&mut self, route: &[Pit], remarks: &str) {
        if remarks.is_empty() || self.is_past_limit() {
            return;
        }
        for piece in pieces(remarks) {
            self.add_remark(route, piece.kind, 0);
        }
    }

    /// Then it takes no more.
    pub fn is_past_limit(&self) -> bool {
        self.variations >= MAX_LINES || self.study.is_too_large()
    }

    fn add_remark(&mut self, route: &[Pit], kind: PieceKind, nesting: usize) {
        match kind {
            PieceKind::Comment(text) => {
                match chance_note(text).and_then(|text| chance_act(text).ok()) {
                    Some(act) if nesting > 0 => self.study.choose(route, act),
                    Some(_) | None => self.add_comment(route, text),
                }
            }
            PieceKind::Variation(text) => self.add_variation(route, text, nesting + 1),
            PieceKind::Mark(text) => match MoveMark::read(text) {
                Some(mark) if !route.is_empty() && self.study.note(route).mark.is_none() => {
                    self.study.note_mut(route).mark = Some(mark);
                }
                Some(_) | None => self.add_comment(route, text),
            },
            PieceKind::Word(text) => self.add_comment(route, text),
            PieceKind::Number { .. } | PieceKind::Move(_) => {}
        }
    }

    fn add_comment(&mut self, route: &[Pit], written: &str) {
        let text = comment::parse(written);
        if !text.is_empty() {
            append_text(&mut self.study.note_mut(route).comment, &text);
        }
    }

    /// `beside` ends in the move that the variation stands after.
    fn add_variation(&mut self, beside: &[Pit], text: &str, nesting: usize) {
        if self.is_past_limit() {
            return;
        }
        self.variations += 1;
        let pieces = pieces(text);
        let start = start_of_variation(self.study, beside, &pieces);
        let Some(start) = start.filter(|_| nesting <= MAX_NESTING) else {
            return self.add_comment(beside, &format!("({text})"));
        };
        let mut route = start.to_vec();
        let mut position = self.study.position_at(start);
        let mut lead_in = String::new();
        for piece in pieces {
            let is_before_first_move = route.len() == start.len();
            match piece.kind {
                PieceKind::Comment(text) if is_before_first_move => {
                    append_text(&mut lead_in, &comment::parse(text));
                }
                PieceKind::Move(written) => {
                    let Ok(played) = written.play(&position) else {
                        return self.add_comment(&route, piece.rest);
                    };
                    let pit = played.from.pit;
                    if self.study.play(&route, pit, AtEnd::BeginVariation).is_err() {
                        return self.add_comment(&route, piece.rest);
                    }
                    route.push(pit);
                    position = played.after;
                    if is_before_first_move && !lead_in.is_empty() {
                        append_text(&mut self.study.note_mut(&route).lead_in, &lead_in);
                    }
                }
                kind if breaks_off(kind, &position) => return self.add_comment(&route, piece.rest),
                kind => self.add_remark(&route, kind, nesting),
            }
        }
    }
}

/// The `die +2` of `[%die +2]`.
fn chance_note(comment: &str) -> Option<&str> {
    comment.trim().strip_prefix("[%")?.strip_suffix(']')
}

/// A word does, and a number that is not the next move's, as in `3.5 hours`.
fn breaks_off(kind: PieceKind, position: &Position) -> bool {
    match kind {
        PieceKind::Word(_) => true,
        PieceKind::Number { number, is_norths } => {
            number != position.move_number() || (is_norths && position.mover() != Player::North)
        }
        PieceKind::Move(_)
        | PieceKind::Comment(_)
        | PieceKind::Variation(_)
        | PieceKind::Mark(_) => false,
    }
}

/// A variation replaces the move before it, but people also write how the game could have gone on.
/// None if it is no variation at all.
fn start_of_variation<'a>(study: &Study, beside: &'a [Pit], pieces: &[Piece]) -> Option<&'a [Pit]> {
    if study.main_line().is_empty() || begins_with_count(pieces) {
        return None;
    }
    let before = &beside[..beside.len().saturating_sub(1)];
    let fitting = |route: &[Pit]| fitting_moves(study.position_at(route), pieces);
    match (fitting(before), fitting(beside)) {
        (0, 0) => None,
        (instead, afterwards) if instead >= afterwards => Some(before),
        _ => Some(beside),
    }
}

/// As in `(3 minutes)`, where the digit is likely to be a legal pit too.
fn begins_with_count(pieces: &[Piece]) -> bool {
    let [first, second, ..] = pieces else {
        return false;
    };
    let is_one_digit = first.rest.find(char::is_whitespace) == Some(1);
    is_one_digit
        && matches!(
            (first.kind, second.kind),
            (PieceKind::Move(_), PieceKind::Word(_))
        )
}

/// How many of a variation's own moves can be played from a position.
fn fitting_moves(mut position: Position, pieces: &[Piece]) -> usize {
    let mut fitting = 0;
    for piece in pieces {
        if breaks_off(piece.kind, &position) {
            break;
        }
        if let PieceKind::Move(written) = piece.kind {
            let Ok(played) = written.play(&position) else {
                break;
            };
            position = played.after;
            fitting += 1;
        }
    }
    fitting
}
