//! Puts a record's comments, marks and variations into a study.
//!
//! Nothing is dropped. Where a variation stops being legal moves, the rest of it becomes a comment.

use super::check::chance_act;
use super::comment;
use super::notation::WrittenMove;
use crate::rules::{Pit, Player, Position};
use crate::study::{Keep, MAX_NESTING, MoveMark, Study, append_text};

/// Adds what stands after the last move of a route.
pub fn annotate(study: &mut Study, route: &[Pit], remarks: &str) {
    for piece in pieces(remarks) {
        add_remark(study, route, piece.kind, 0);
    }
}

struct Piece<'a> {
    kind: Kind<'a>,
    /// The text from here on.
    rest: &'a str,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    /// Each without its brackets.
    Comment(&'a str),
    Variation(&'a str),
    Mark(&'a str),
    /// With three dots, it is before a move of North's.
    Number {
        number: u32,
        is_norths: bool,
    },
    Move(WrittenMove),
    Word(&'a str),
}

fn add_remark(study: &mut Study, route: &[Pit], kind: Kind, nesting: usize) {
    match kind {
        Kind::Comment(text) => match chance_note(text).and_then(|text| chance_act(text).ok()) {
            Some(act) if nesting > 0 => study.choose(route, act),
            Some(_) | None => add_comment(study, route, text),
        },
        Kind::Variation(text) => add_variation(study, route, text, nesting + 1),
        Kind::Mark(text) => match MoveMark::read(text) {
            Some(mark) if !route.is_empty() && study.note(route).mark.is_none() => {
                study.note_mut(route).mark = Some(mark);
            }
            Some(_) | None => add_comment(study, route, text),
        },
        Kind::Word(text) => add_comment(study, route, text),
        Kind::Number { .. } | Kind::Move(_) => {}
    }
}

fn add_comment(study: &mut Study, route: &[Pit], written: &str) {
    let text = comment::parse(written);
    if !text.is_empty() && !study.is_too_large() {
        append_text(&mut study.note_mut(route).comment, &text);
    }
}

/// The `die +2` of `[%die +2]`.
fn chance_note(comment: &str) -> Option<&str> {
    comment.trim().strip_prefix("[%")?.strip_suffix(']')
}

/// `beside` ends in the move that the variation stands after.
fn add_variation(study: &mut Study, beside: &[Pit], text: &str, nesting: usize) {
    let pieces = pieces(text);
    let start = start_of_variation(study, beside, &pieces).filter(|_| nesting <= MAX_NESTING);
    let Some(mut route) = start.map(<[Pit]>::to_vec) else {
        return add_comment(study, beside, &format!("({text})"));
    };
    let mut position = *study.ledger_at(&route).position();
    let mut lead_in = Some(String::new());
    for piece in pieces {
        match (piece.kind, &mut lead_in) {
            (Kind::Number { .. }, _) => {}
            (Kind::Comment(text), Some(lead_in)) => append_text(lead_in, &comment::parse(text)),
            (Kind::Move(written), _) => {
                let played = written.play(&position).ok();
                let Some(played) = played
                    .filter(|played| study.play(&route, played.from.pit, Keep::Apart).is_ok())
                else {
                    return add_comment(study, &route, piece.rest);
                };
                route.push(played.from.pit);
                position = played.after;
                if let Some(text) = lead_in.take().filter(|text| !text.is_empty()) {
                    append_text(&mut study.note_mut(&route).lead_in, &text);
                }
            }
            (Kind::Word(_), _) => return add_comment(study, &route, piece.rest),
            (kind, _) => add_remark(study, &route, kind, nesting),
        }
    }
}

/// A variation replaces the move before it, but people also write how the game could have gone on.
/// None if it is no variation at all.
fn start_of_variation<'a>(study: &Study, beside: &'a [Pit], pieces: &[Piece]) -> Option<&'a [Pit]> {
    // Any digit is likely to be a legal pit, as in `(3 minutes)`.
    if let [
        Piece {
            kind: Kind::Move(_),
            rest,
        },
        Piece {
            kind: Kind::Word(_),
            ..
        },
        ..,
    ] = pieces
        && rest
            .split_whitespace()
            .next()
            .is_some_and(|word| word.len() == 1)
    {
        return None;
    }
    let before = &beside[..beside.len().saturating_sub(1)];
    let fitting = |route: &[Pit]| fitting_moves(*study.ledger_at(route).position(), pieces);
    match (fitting(before), fitting(beside)) {
        (0, 0) => None,
        (instead, afterwards) if instead >= afterwards => Some(before),
        _ => Some(beside),
    }
}

/// How many of a variation's own moves can be played from a position, with their numbers right.
fn fitting_moves(mut position: Position, pieces: &[Piece]) -> usize {
    let mut fitting = 0;
    for piece in pieces {
        match piece.kind {
            Kind::Number { number, is_norths } => {
                let has_wrong_mover = is_norths && position.mover() != Player::North;
                if number != position.move_number() || has_wrong_mover {
                    break;
                }
            }
            Kind::Move(written) => {
                let Ok(played) = written.play(&position) else {
                    break;
                };
                position = played.after;
                fitting += 1;
            }
            Kind::Word(_) => break,
            Kind::Comment(_) | Kind::Variation(_) | Kind::Mark(_) => {}
        }
    }
    fitting
}

fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|each: char| each.is_whitespace() || each == ',');
        if rest.is_empty() {
            return pieces;
        }
        let (kind, after) = split_piece(rest);
        pieces.push(Piece { kind, rest });
        rest = after;
    }
}

/// The first piece of a text that is not empty, and the text after it.
fn split_piece(text: &str) -> (Kind<'_>, &str) {
    if let Some(inside) = text.strip_prefix('{') {
        let (comment, after) = inside.split_once('}').unwrap_or((inside, ""));
        return (Kind::Comment(comment), after);
    }
    if let Some(inside) = text.strip_prefix('(') {
        let (variation, after) = split_at_closing_bracket(inside);
        return (Kind::Variation(variation), after);
    }
    if text.starts_with(['!', '?']) {
        let (mark, after) = split_while(text, |each| matches!(each, '!' | '?'));
        return (Kind::Mark(mark), after);
    }
    let (digits, after_digits) = split_while(text, |each| each.is_ascii_digit());
    let (dots, after_dots) = split_while(after_digits, |each| matches!(each, '.' | '…'));
    if !dots.is_empty()
        && let Ok(number) = digits.parse()
    {
        let is_norths = dots != ".";
        return (Kind::Number { number, is_norths }, after_dots);
    }
    let (word, after) = split_word(text);
    let kind = match WrittenMove::read(&word.replace(' ', "")) {
        Some(written) => Kind::Move(written),
        None if word.starts_with('$') => Kind::Mark(word),
        None => Kind::Word(word),
    };
    (kind, after)
}

/// With the score in brackets after it, if it has one.
fn split_word(text: &str) -> (&str, &str) {
    let is_in_word = |each: char| !each.is_whitespace() && !"{(!?,".contains(each);
    let (_, after) = split_while(text, is_in_word);
    let after_score = after.trim_start().strip_prefix('(').and_then(|inside| {
        let (score, rest) = split_while(inside, |each| each.is_ascii_digit());
        rest.strip_prefix(')').filter(|_| !score.is_empty())
    });
    text.split_at(text.len() - after_score.unwrap_or(after).len())
}

fn split_while(text: &str, is_wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|each| !is_wanted(each)).unwrap_or(text.len()))
}

/// What is in a bracket that has been opened, and what comes after it.
fn split_at_closing_bracket(text: &str) -> (&str, &str) {
    let mut open = 1;
    let mut is_in_comment = false;
    for (index, character) in text.char_indices() {
        match character {
            '{' => is_in_comment = true,
            '}' => is_in_comment = false,
            '(' if !is_in_comment => open += 1,
            ')' if !is_in_comment => open -= 1,
            _ => {}
        }
        if open == 0 {
            return (&text[..index], &text[index + 1..]);
        }
    }
    (text, "")
}
