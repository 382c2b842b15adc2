//! A run of moves that is being read: a game, or a part of one.

use super::limits::{self, MAX_ENTRIES, MAX_TAGS};
use super::pending_result::{PendingResult, Wording};
use super::progress::{GameProgress, MoveRow, MoveStyle, Numbering};
use super::token::Spot;
use crate::record::fault::Fault;
use crate::record::notation::{Notation, WrittenMove};
use crate::record::results::Stated;
use crate::record::written::{OtherReading, RecordEntry, RecordItem, Tag, WrittenGame};
use crate::rules::Player;

/// No cell of a score sheet has more extra moves.
const MOST_IN_A_CELL: usize = 32;

/// A finished draft.
pub struct GameFragment {
    pub game: WrittenGame,
    pub link: FragmentLink,
}

/// To the fragment before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FragmentLink {
    Separate,
    /// Only words part them, so it may be the rest of the same game.
    Loose,
}

/// Whose move comes first in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveOrder {
    AsPlayed,
    NorthFirst,
}

pub struct Draft {
    pub game: WrittenGame,
    pub progress: GameProgress,
    pub first: Spot,
    /// Of its last move or number.
    pub last: Spot,
    pub has_result_above: bool,
    has_sure_result: bool,
    /// Then what look like the stores after its last move are one more of those.
    has_running_scores: bool,
    /// The index of the move that a mark or a score would belong to.
    last_move: Option<usize>,
    link: FragmentLink,
}

impl Draft {
    pub fn new(link: FragmentLink, first: Spot) -> Self {
        Self {
            game: WrittenGame::default(),
            progress: GameProgress::default(),
            first,
            last: first,
            has_result_above: false,
            has_sure_result: false,
            has_running_scores: false,
            last_move: None,
            link,
        }
    }

    pub fn has_result(&self) -> bool {
        let in_tag = || self.game.tag_value("Result").and_then(Stated::in_tag);
        self.has_sure_result || in_tag().is_some()
    }

    pub fn add_number(&mut self, number: u32, numbering: Numbering, spot: Spot) {
        self.last = spot;
        self.last_move = None;
        let before = self.progress.row;
        if before.is_some_and(|row| row.number == number && !row.is_full()) {
            return;
        }
        self.progress.row = Some(MoveRow {
            number,
            highest: before.map_or(number, |row| row.highest.max(number)),
            moves: 0,
            numbering: if self.progress.has_bare_numbers() {
                Numbering::Bare
            } else {
                numbering
            },
        });
        self.add(RecordItem::Number(number), spot.line);
    }

    pub fn add_move(
        &mut self,
        written: WrittenMove,
        style: MoveStyle,
        order: MoveOrder,
        spot: Spot,
    ) {
        self.last = spot;
        let is_one_among_others = written.notation() == Notation::Dashed;
        if self.progress.style.is_none() || !is_one_among_others {
            self.progress.style = Some(style);
        }
        if let Some(row) = &mut self.progress.row {
            row.moves += 1;
        }
        let end = self.game.entries.len();
        let index = match (order, written.mover) {
            (MoveOrder::NorthFirst, Some(Player::South)) => end - self.norths_moves_on(spot.line),
            (MoveOrder::NorthFirst | MoveOrder::AsPlayed, _) => end,
        };
        self.add(RecordItem::Move(written), spot.line);
        if end < MAX_ENTRIES {
            self.game.entries[index..].rotate_right(1);
            self.last_move = Some(index);
        }
    }

    /// How many of the last entries are North's moves on this line.
    fn norths_moves_on(&self, line: u64) -> usize {
        let is_norths = |entry: &&RecordEntry| {
            let mover = entry.as_move().and_then(|written| written.mover);
            entry.line == line && mover == Some(Player::North)
        };
        let last = self.game.entries.iter().rev().take(MOST_IN_A_CELL);
        last.take_while(is_norths).count()
    }

    pub fn add_note(&mut self, text: &str, spot: Spot) {
        self.last = spot;
        self.last_move = None;
        self.add(RecordItem::Note(text.into()), spot.line);
    }

    pub fn add_fault(&mut self, fault: Fault) {
        self.add(RecordItem::Unreadable(fault.what.into()), fault.line);
    }

    pub fn add(&mut self, item: RecordItem, line: u64) {
        limits::add_entry(&mut self.game, RecordEntry::new(item, line));
    }

    pub fn last_move(&mut self) -> Option<&mut WrittenMove> {
        if let RecordItem::Move(written) = &mut self.game.entries[self.last_move?].item {
            Some(written)
        } else {
            None
        }
    }

    pub fn add_tag(&mut self, tag: Tag) {
        if self.game.tags.len() < MAX_TAGS {
            self.game.tags.push(tag);
        } else {
            let what = limits::too_many_tags();
            self.add_fault(Fault {
                line: tag.line,
                what,
            });
        }
    }

    /// One that stands before or after all the moves.
    pub fn add_result(&mut self, found: PendingResult) {
        let are_stores = matches!(found.result.stated, Stated::Stores(_));
        if found.is_tentative() && are_stores && self.has_running_scores {
            return;
        }
        self.has_sure_result |= found.result.other_reading == OtherReading::Nothing;
        limits::add_result(&mut self.game, found.result);
    }

    /// One that more moves follow.
    pub fn add_result_among_moves(&mut self, found: PendingResult) {
        match (found.result.stated, &found.result.other_reading) {
            (_, OtherReading::Moves(moves)) => {
                for &written in moves {
                    let style = MoveStyle::Moves(written.notation());
                    self.add_move(written, style, MoveOrder::AsPlayed, found.spot);
                }
            }
            (Stated::Stores(_), _) if found.is_tentative() => self.has_running_scores = true,
            (Stated::Stores(stores), _) if found.wording == Wording::Announced => {
                self.add(RecordItem::Scores(stores), found.spot.line);
            }
            (Stated::Result(_), _) if found.is_tentative() && self.has_running_scores => {}
            _ => self.add_result(found),
        }
    }

    pub fn finish(mut self) -> GameFragment {
        let is_empty_sheet = self.progress.row.is_some() && self.progress.style.is_none();
        if is_empty_sheet && self.game.tags.is_empty() {
            self.add_fault(Fault {
                line: self.first.line,
                what: "there are move numbers but no moves: write them as in 1. 76(10) 98".into(),
            });
        }
        if stands_in_blocks(&self.game.entries) {
            sort_rows(&mut self.game.entries);
        }
        GameFragment {
            game: self.game,
            link: self.link,
        }
    }
}

/// A score sheet's columns are read across, so that its second row comes after some higher number.
/// Any other number that is out of place is a mistake, and must be told where it stands.
fn stands_in_blocks(entries: &[RecordEntry]) -> bool {
    let numbers = || entries.iter().filter_map(RecordEntry::as_number);
    if numbers().is_sorted() {
        return false;
    }
    let mut sorted: Vec<u32> = numbers().collect();
    sorted.sort_unstable();
    let has_every_row = sorted.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    let second_row = numbers().position(|number| number == sorted[0] + 1);
    has_every_row || second_row.is_some_and(|index| index > 1)
}

fn sort_rows(entries: &mut Vec<RecordEntry>) {
    let mut rows: Vec<&[RecordEntry]> = entries
        .chunk_by(|_, next| next.as_number().is_none())
        .collect();
    rows.sort_by_key(|row| row[0].as_number());
    *entries = rows.concat();
}
