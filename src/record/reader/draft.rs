//! The game that is being read, and the limits on its size.
//!
//! The parser adds tags, numbers, moves and a result as they come, and calls [`Draft::finish`] where
//! the game ends. After a fault no more moves are kept, but the draft is still fed up to that end.

use super::titles::Context;
use crate::record::fault::Fault;
use crate::record::notation::{GameResult, WrittenMove};
use crate::record::written::{Entry, MoveGroup, Tag, WrittenAct, WrittenGame, WrittenResult};

/// More than the rules allow: 200 quiet moves for each of 216 pebbles.
const MAX_MOVES: usize = 50_000;
/// Each move may come with a number or a chance game.
const MAX_ITEMS: usize = 2 * MAX_MOVES;
const MAX_TAGS: usize = 200;
/// Of the name and the value together.
const MAX_TAG_BYTES: usize = 4096;

/// The different move numbers that a game has so far.
#[derive(Clone, Copy, Default)]
enum NumbersSeen {
    #[default]
    None,
    Only(u32),
    Several,
}

impl NumbersSeen {
    fn with(self, number: u32) -> Self {
        match self {
            Self::None => Self::Only(number),
            Self::Only(only) if only == number => self,
            Self::Only(_) | Self::Several => Self::Several,
        }
    }
}

#[derive(Default)]
pub struct Draft {
    game: WrittenGame,
    /// Moves, numbers and chance games so far, whether or not they were kept.
    items: usize,
    numbers_seen: NumbersSeen,
    moves_in_last_group: usize,
    /// Move numbers have no dot here, so `12` may be a number or a move.
    has_bare_numbers: bool,
    /// A result or a title came. The game goes on only if its numbering does.
    interrupted: bool,
}

/// What the parser asks, to tell what a token is and whether it begins another game.
impl Draft {
    pub fn context(&self) -> Context {
        if self.has_begun() && !self.interrupted {
            Context::AmongMoves
        } else {
            Context::BetweenGames
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted
    }

    pub fn has_bare_numbers(&self) -> bool {
        self.has_bare_numbers
    }

    /// Whether the last number has a move of each player under it.
    pub fn is_last_group_full(&self) -> bool {
        self.moves_in_last_group >= 2
    }

    /// A game's tags come before all else, each once.
    pub fn is_ended_by_tag(&self, name: &str) -> bool {
        self.has_begun() || self.game.result.is_some() || self.game.tag(name).is_some()
    }

    /// Move 1 begins another game, unless it is this game's own, repeated for North.
    pub fn is_ended_by_number(&self, number: u32) -> bool {
        number == 1 && self.has_begun() && (self.interrupted || !self.is_repeated_for_north(number))
    }

    /// Whether the game began on this line, and has not yet come to a second move number.
    pub fn has_just_begun_on(&self, line: u64) -> bool {
        let first_group = self.game.groups.first();
        first_group.is_some_and(|group| group.line == line)
            && matches!(self.numbers_seen, NumbersSeen::Only(_))
    }

    fn has_begun(&self) -> bool {
        self.items > 0
    }

    /// North's move may repeat the number, as in `5. 25 {…} 5... 68`.
    fn is_repeated_for_north(&self, number: u32) -> bool {
        let last_group = self.game.groups.last();
        last_group.is_some_and(|group| group.number == Some(number)) && !self.is_last_group_full()
    }
}

/// What the parser adds.
impl Draft {
    pub fn add_tag(&mut self, tag: Tag) {
        let is_too_long = tag.name.len() + tag.value.len() > MAX_TAG_BYTES;
        if is_too_long || self.game.tags.len() == MAX_TAGS {
            self.add_fault(Fault {
                line: tag.line,
                what: format!(
                    "a game may have {MAX_TAGS} tags of {MAX_TAG_BYTES} bytes: shorten them"
                ),
            });
            return;
        }
        self.game.tags.push(tag);
    }

    pub fn add_number(&mut self, number: u32, line: u64) {
        self.interrupted = false;
        if self.is_repeated_for_north(number) {
            return;
        }
        self.count_item(line);
        if self.game.fault.is_none() {
            self.numbers_seen = self.numbers_seen.with(number);
            self.open_group(Some(number), line);
        }
    }

    pub fn note_bare_number(&mut self) {
        self.has_bare_numbers = true;
    }

    pub fn add_entry(&mut self, entry: Entry) {
        self.count_item(entry.line);
        if self.game.fault.is_some() {
            return;
        }
        if self.game.groups.is_empty() {
            self.open_group(None, entry.line);
        }
        if matches!(entry.act, WrittenAct::Move(_)) {
            self.moves_in_last_group += 1;
        }
        if let Some(group) = self.game.groups.last_mut() {
            group.entries.push(entry);
        }
    }

    /// The move that a mark or a score would belong to, if the last thing added was a move.
    pub fn last_move(&mut self) -> Option<&mut WrittenMove> {
        let entry = self.game.groups.last_mut()?.entries.last_mut()?;
        match &mut entry.act {
            WrittenAct::Move(written) => Some(written),
            WrittenAct::Chance(_) => None,
        }
    }

    pub fn add_result(&mut self, result: GameResult, line: u64) {
        // A result with no game before it belongs to a title.
        if !self.has_begun() && self.game.tags.is_empty() {
            return;
        }
        self.interrupted = true;
        if let Some(earlier) = self.game.result
            && earlier.result != result
        {
            let what = format!(
                "two results are given, {} and {}: keep one",
                earlier.result.text(),
                result.text()
            );
            self.add_fault(Fault { line, what });
            return;
        }
        self.game.result = Some(WrittenResult { result, line });
    }

    /// A title between the tags and the first move interrupts nothing.
    pub fn note_title(&mut self) {
        self.interrupted = self.has_begun();
    }

    /// Only the first fault is kept, since the others may follow from it.
    pub fn add_fault(&mut self, fault: Fault) {
        self.game.fault.get_or_insert(fault);
    }

    /// A fault that stands where moves would, so that the game has begun even if it has no other.
    pub fn add_unreadable_item(&mut self, fault: Fault) {
        self.add_fault(fault);
        self.items += 1;
    }

    /// The game, unless nothing of one was read.
    pub fn finish(mut self) -> Option<WrittenGame> {
        if !self.has_begun() && self.game.tags.is_empty() && self.game.fault.is_none() {
            return None;
        }
        // A score sheet's columns are read across, and its numbers put them in order.
        self.game.groups.sort_by_key(|group| group.number);
        Some(self.game)
    }

    fn open_group(&mut self, number: Option<u32>, line: u64) {
        self.game.groups.push(MoveGroup {
            number,
            line,
            entries: Vec::new(),
        });
        self.moves_in_last_group = 0;
    }

    fn count_item(&mut self, line: u64) {
        self.items += 1;
        if self.items == MAX_ITEMS {
            let what = format!(
                "the game is longer than {MAX_MOVES} moves, which no rules allow: \
                 put a result or a title between games"
            );
            self.add_fault(Fault { line, what });
        }
    }
}
