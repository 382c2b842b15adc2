//! The parts of the text that is still to be read. It reads each line only when that is looked at.

use std::collections::VecDeque;
use std::ops::Range;

use super::line::{LineMemory, is_layout, parts_of};
use super::part::{PartKind, TypedPart};
use super::sheet::{self, SheetHeader};
use super::{diagram, tokens};
use crate::record::limits::MAX_ENTRIES;
use crate::record::notation::counts_on;
use crate::record::reader::TextCursor;
use crate::record::reader::pgn_tokens::assessment_length;
use crate::record::results::Stated;
use crate::record::tag_syntax::begins_as_tag;

/// One game is never looked at further. It has passed some limit by then.
pub const MOST_PARTS: usize = 4 * MAX_ENTRIES;
const NEAR_PARTS: usize = 20;

pub struct PartSource<'a> {
    text: TextCursor<'a>,
    parts: VecDeque<TypedPart<'a>>,
    memory: LineMemory,
    header: Option<SheetHeader>,
    /// Each line begins with its move's number, though that has no dot.
    is_table: bool,
    /// The last line was cut off before a tag.
    is_in_mid_line: bool,
}

impl<'a> PartSource<'a> {
    pub fn new(text: TextCursor<'a>) -> Self {
        Self {
            text,
            parts: VecDeque::new(),
            memory: LineMemory::default(),
            header: None,
            is_table: false,
            is_in_mid_line: false,
        }
    }

    /// Counted from the first part that has not been [dropped](Self::drop_first).
    pub fn get(&mut self, index: usize) -> Option<TypedPart<'a>> {
        while index >= self.parts.len() && index < MOST_PARTS && !self.text.rest.is_empty() {
            let parts = self.read_lines();
            self.parts.extend(parts);
        }
        (index < self.parts.len().min(MOST_PARTS)).then(|| self.at(index))
    }

    /// The same, but not where a tag or JSON has ended the moves.
    pub fn get_in_game(&mut self, index: usize) -> Option<TypedPart<'a>> {
        self.get(index).filter(|part| !part.ends_moves())
    }

    /// One that has been looked at.
    pub fn at(&self, index: usize) -> TypedPart<'a> {
        self.parts[index]
    }

    /// Some that have been looked at.
    pub fn range(&self, range: Range<usize>) -> impl Iterator<Item = &TypedPart<'a>> {
        self.parts.range(range)
    }

    /// Among the next few from `first`, and before any tag.
    pub fn find_near(
        &mut self,
        first: usize,
        is_it: impl Fn(&TypedPart) -> bool,
    ) -> Option<TypedPart<'a>> {
        let mut near = (first..first + NEAR_PARTS).map_while(|index| self.get_in_game(index));
        near.find(|part| is_it(part))
    }

    /// The next move or number.
    pub fn next_played(&mut self, first: usize) -> Option<TypedPart<'a>> {
        self.find_near(first, |part| part.is_surely_played())
    }

    /// Whether digits are too few for a game, as a page's number is: no move or result follows them.
    pub fn stands_alone(&mut self, index: usize) -> bool {
        let line = self.at(index).line;
        let next = self.find_near(index + 1, |part| {
            part.as_result().is_some_and(|_| part.line == line) || part.is_surely_played()
        });
        next.is_none_or(|next| next.as_number() == Some(1))
    }

    pub fn drop_first(&mut self, count: usize) {
        self.parts.drain(..count);
        while self.parts.front().is_some_and(TypedPart::is_empty_line) {
            self.parts.pop_front();
        }
    }

    /// Where another reader could take over.
    pub fn start(&self) -> Option<TextCursor<'a>> {
        let Some(first) = self.parts.front() else {
            return Some(self.text);
        };
        let (rest, line) = (first.text, first.line);
        first.ends_moves().then_some(TextCursor { rest, line })
    }

    /// One line, or all of a sheet that has blocks side by side.
    fn read_lines(&mut self) -> Vec<TypedPart<'a>> {
        let mut parts = self.read_line();
        let Some(rows) =
            sheet::rows_in_block(&parts).filter(|_| self.leading_numbers().next() == Some(2))
        else {
            return parts;
        };
        while self.leading_numbers().next() > Some(1) && parts.len() < MOST_PARTS {
            parts.extend(self.read_line());
        }
        sheet::in_order(&parts, rows).unwrap_or(parts)
    }

    fn read_line(&mut self) -> Vec<TypedPart<'a>> {
        let start = self.text;
        let whole_line = !self.is_in_mid_line && !begins_as_tag(start.rest);
        if let Some(parts) = whole_line.then(|| self.read_laid_out_line()).flatten() {
            return parts;
        }
        let mut parts = parts_of(&tokens::read_line(&mut self.text), &mut self.memory);
        self.is_in_mid_line =
            !start.rest[..start.rest.len() - self.text.rest.len()].ends_with('\n');
        if parts.iter().any(TypedPart::ends_moves) {
            (self.header, self.is_table, self.memory) = (None, false, LineMemory::default());
        }
        let first = parts.iter().position(TypedPart::is_surely_played);
        self.mark_row_number(&mut parts[first.unwrap_or(0)..]);
        self.is_table &= !parts.first().is_some_and(|first| first.is_sure_result());
        parts
    }

    /// An empty line, a rule, a diagram, or a sheet's header or row.
    fn read_laid_out_line(&mut self) -> Option<Vec<TypedPart<'a>>> {
        let (mut text, line) = (self.text.rest_of_line(), self.text.line);
        let part = |kind, text| vec![TypedPart { kind, text, line }];
        let has_numbers = self.memory.last_number.is_some();
        let parts = if is_empty_or_rule(text) {
            part(PartKind::EmptyLine, "")
        } else if let Some(length) = diagram::length(self.text.rest, has_numbers) {
            text = self.text.rest[..length].trim_end_matches('\n');
            part(PartKind::Diagram, text)
        } else if let Some(header) = SheetHeader::read(text) {
            let news = if header.says_more(text) { text } else { "" };
            (self.is_table, self.header) = (header.has_numbers(), Some(header));
            part(PartKind::SideNote, news)
        } else {
            let header = self.header.as_ref()?;
            let row = header.read_row(TextCursor { rest: text, line }, &mut self.memory)?;
            self.memory.last_number = row[0].as_number();
            row
        };
        self.text.advance(self.text.rest.len().min(text.len() + 1));
        Some(parts)
    }

    fn mark_row_number(&mut self, parts: &mut [TypedPart]) {
        let Some(PartKind::Bare(number, _)) = parts.first().map(|first| first.kind) else {
            return;
        };
        let is_move = |part: &&TypedPart| part.as_move().is_some() || part.as_result().is_some();
        let moves = Vec::from_iter(parts[1..].iter().filter(is_move));
        let follows_move = self.parts.back().and_then(TypedPart::as_move).is_some();
        let may_begin = number == 1 && (self.is_table || !follows_move);
        if may_begin && !moves.is_empty() && self.memory.last_number != Some(1) {
            // North may have a line of its own, and long lines of pits may begin with 1 and 2 by chance.
            let has_columns = self.text.rest_of_line().contains(['\t', ';', '|']);
            let may_be_row = moves.len() == 2 || moves[0].text.len() > 1 || has_columns;
            self.is_table = self.leading_numbers().take(3).eq([1, 2, 2])
                || (self.leading_numbers().next() == Some(2) && moves.len() > 1 && may_be_row);
        }
        let begins_game = may_begin && (!moves.is_empty() || self.header.is_some());
        let is_next = counts_on(self.memory.last_number, number);
        if self.is_table && (moves.len() > 1 || begins_game || is_next) {
            parts[0].kind = PartKind::Number(number);
            self.memory.last_number = Some(number);
        }
    }

    /// Of the next few lines, while they begin with one and go on after it.
    fn leading_numbers(&self) -> impl Iterator<Item = u32> {
        let lines = self.text.rest.split('\n').take(6);
        let filled = lines.filter(|line| !is_empty_or_rule(line));
        filled.map_while(|line| {
            let line = line.trim_start_matches(is_layout);
            let (digits, rest) = line.split_at(line.find(|each: char| !each.is_ascii_digit())?);
            let goes_on = rest.contains(char::is_alphanumeric);
            digits.parse().ok().filter(|_| goes_on)
        })
    }
}

fn is_empty_or_rule(line: &str) -> bool {
    let line = line.trim();
    let is_sign = || Stated::read(line).is_some() || assessment_length(line) == Some(line.len());
    line.chars().all(|each| is_layout(each) || each == '+') && !is_sign()
}
