//! Puts a record's comments, marks and variations into a study.
//!
//! Where a variation stops being legal moves under their right numbers, the rest of it becomes a comment.

use super::check::chance_act;
use super::comment;
use super::notation::WrittenMove;
use super::reader::TextCursor;
use super::reader::pgn_tokens::PgnToken;
use crate::rules::{Move, Pit, Position};
use crate::study::{AtEnd, MAX_LINES, MAX_NESTING, MoveMark, Study, append_text};

pub struct Annotator<'a> {
    study: &'a mut Study,
    variations: usize,
}

struct RemarkToken<'a> {
    token: PgnToken<'a>,
    text: &'a str,
    /// The text from it on.
    rest: &'a str,
}

/// People put commas between the moves of a variation.
fn tokens_of(text: &str) -> impl Iterator<Item = RemarkToken<'_>> {
    let mut cursor = TextCursor::new(text);
    std::iter::from_fn(move || {
        let rest = cursor
            .rest()
            .trim_start_matches(|each: char| each.is_whitespace() || each == ',');
        cursor = TextCursor::new(rest);
        let (token, text) = cursor.next_token()?;
        Some(RemarkToken { token, text, rest })
    })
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
        for remark in tokens_of(remarks) {
            self.add_remark(route, &remark, 0);
        }
    }

    /// The `(55)` of `76 (55)`, where that is no score. `before` is the route up to the move.
    pub fn add_alternative(&mut self, before: &[Pit], written: &WrittenMove, played: &Move) {
        if let Some(pit) = written.alternative_to(played) {
            self.study.add_line(before, &[pit]);
        }
    }

    /// Then it takes no more.
    pub fn is_past_limit(&self) -> bool {
        self.variations >= MAX_LINES || self.study.is_too_large()
    }

    fn add_remark(&mut self, route: &[Pit], remark: &RemarkToken, nesting: usize) {
        match remark.token {
            PgnToken::Comment(text) | PgnToken::LineComment(text) => {
                match comment::incident_in(remark.text).and_then(chance_act) {
                    Some(act) => self.study.choose(route, act),
                    None => self.add_comment(route, text),
                }
            }
            PgnToken::Variation(text) => self.add_variation(route, text, nesting + 1),
            PgnToken::Mark if !route.is_empty() => self.add_mark(route, remark.text),
            PgnToken::Number(..) => {}
            _ => self.add_comment(route, remark.text),
        }
    }

    fn add_mark(&mut self, route: &[Pit], text: &str) {
        let note = self.study.note_mut(route);
        let glyph = text
            .strip_prefix('$')
            .and_then(|number| number.parse().ok());
        match (MoveMark::read(text), glyph) {
            (Some(mark), _) if note.mark.is_none() => note.mark = Some(mark),
            (_, Some(glyph)) => note.glyphs.push(glyph),
            (_, None) => self.add_comment(route, text),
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
        let start = start_of_variation(self.study, beside, text);
        let Some(start) = start.filter(|_| nesting <= MAX_NESTING) else {
            return self.add_comment(beside, &format!("({text})"));
        };
        let mut route = start.to_vec();
        let mut position = self.study.position_at(start);
        let mut lead_in = String::new();
        // A wrong move is kept with its number.
        let mut numbered_rest = None;
        for remark in tokens_of(text) {
            let rest = numbered_rest.take().unwrap_or(remark.rest);
            if let PgnToken::Number(..) = remark.token {
                numbered_rest = Some(remark.rest);
            }
            let is_before_first_move = route.len() == start.len();
            match remark.token {
                PgnToken::Comment(text) | PgnToken::LineComment(text) if is_before_first_move => {
                    append_text(&mut lead_in, &comment::parse(text));
                }
                PgnToken::Move(written) => {
                    let Ok(played) = written.play(&position) else {
                        return self.add_comment(&route, rest);
                    };
                    let pit = played.from.pit;
                    if self.study.play(&route, pit, AtEnd::BeginVariation).is_err() {
                        return self.add_comment(&route, rest);
                    }
                    self.add_alternative(&route, &written, &played);
                    route.push(pit);
                    position = played.after;
                    if is_before_first_move && !lead_in.is_empty() {
                        append_text(&mut self.study.note_mut(&route).lead_in, &lead_in);
                    }
                }
                _ if breaks_off(&remark.token, &position) => {
                    return self.add_comment(&route, rest);
                }
                _ => self.add_remark(&route, &remark, nesting),
            }
        }
    }
}

/// A word does, and a number that is not the next move's, as in `3.5 hours`.
fn breaks_off(token: &PgnToken, position: &Position) -> bool {
    match *token {
        PgnToken::Symbol | PgnToken::Tag(_) => true,
        PgnToken::Number(number, mover) => {
            number != position.move_number() || mover.is_some_and(|mover| mover != position.mover())
        }
        _ => false,
    }
}

/// A variation replaces the move before it, but people also write how the game could have gone on.
/// None if it is no variation at all.
fn start_of_variation<'a>(study: &Study, beside: &'a [Pit], text: &str) -> Option<&'a [Pit]> {
    if study.main_line().is_empty() || begins_with_count(text) {
        return None;
    }
    let before = &beside[..beside.len().saturating_sub(1)];
    let fitting = |route: &[Pit]| fitting_moves(study.position_at(route), text);
    match (fitting(before), fitting(beside)) {
        (0, 0) => None,
        (instead, afterwards) if instead >= afterwards => Some(before),
        _ => Some(beside),
    }
}

/// As in `(3 minutes)` or `(a pity)`, where the first character is likely to be a legal move too.
fn begins_with_count(text: &str) -> bool {
    let mut tokens = tokens_of(text);
    let is_one_character = tokens.next().is_some_and(|first| first.text.len() == 1);
    is_one_character
        && tokens
            .next()
            .is_some_and(|second| matches!(second.token, PgnToken::Symbol))
}

/// How many of a variation's own moves can be played from a position.
fn fitting_moves(mut position: Position, text: &str) -> usize {
    let mut fitting = 0;
    for RemarkToken { token, .. } in tokens_of(text) {
        if breaks_off(&token, &position) {
            break;
        }
        if let PgnToken::Move(written) = token {
            let Ok(played) = written.play(&position) else {
                break;
            };
            position = played.after;
            fitting += 1;
        }
    }
    fitting
}
