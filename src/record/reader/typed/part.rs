//! What the text alone says of each thing on a line. The board settles the rest.

use crate::record::notation::{MovePath, MoveScore, WrittenMove};
use crate::record::results::{GameResult, Stated};
use crate::rules::Both;

#[derive(Clone, Copy)]
pub struct TypedPart<'a> {
    pub kind: PartKind,
    pub text: &'a str,
    pub line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PartKind {
    // These make up the moves.
    Number(u32),
    Move(WrittenMove),
    /// Digits with no dot: a move, or the number of one.
    Bare(u32, Option<WrittenMove>),
    /// Digits with a dot and no move after them: a number, or a move with a full stop.
    Dotted(u32, WrittenMove),
    /// Its text is many moves, as in `39153954`.
    PitString,
    /// Of the move before it.
    TuzdykMark,
    Score(MoveScore),
    /// The id of its complaint, which may quote the text.
    Mistake(&'static str),

    // These may be moves too.
    Result(TypedResult),
    /// Digits that begin a line of words.
    LeadingDigits(StrayNumber),

    // These stand between moves.
    Words,
    /// Words such as `Game 2`.
    GameTitle,
    /// Words that are set aside by a sign, or stand in a sheet's column of notes.
    SideNote,
    /// A comment in braces, a variation or a mark.
    Remark,
    Assessment,
    /// A number among the words that follow it here. Its text is the word beside it.
    Stray(StrayNumber),
    Diagram,
    EmptyLine,

    // These end a game's moves. Their text goes on to the end of the file.
    Tag,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StrayNumber {
    /// None if it is no move, but may be a typo for one. The part's text is then its own.
    pub written: Option<WrittenMove>,
    /// A label such as `Round`, or the sign of a comment, accounts for it.
    pub is_explained: bool,
    /// The move number that stands before it, among the words too.
    pub number: Option<u32>,
}

impl StrayNumber {
    pub fn is_typo(self) -> bool {
        self.written.is_none() && !self.is_explained
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TypedResult {
    pub stated: Stated,
    pub wording: Wording,
    /// What the words beside it say of the winner.
    pub in_words: Option<GameResult>,
    /// The two numbers, if they could be `1-1` the move, or `32-98` the two moves.
    pub as_moves: Option<Both<u8>>,
    pub may_be_time: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// No word stands before it.
    Alone,
    /// As in `Result: 1-0` or `Aida won 1-0`.
    Announced,
    /// As in `Aida - Bolat 1-0`.
    AmongWords,
    Bracketed,
}

impl TypedResult {
    pub fn moves(&self) -> Vec<WrittenMove> {
        let paths = match self.as_moves {
            Some(Both([pit @ 0..=9, landing @ 0..=9])) => vec![MovePath::Dashed(pit, landing)],
            Some(both) => Vec::from(both.0.map(|each| MovePath::Digits(each / 10, each % 10))),
            None => Vec::new(),
        };
        paths.into_iter().map(WrittenMove::along).collect()
    }
}

impl TypedPart<'_> {
    /// Whether it is among the moves, whatever the board says.
    pub fn is_surely_played(&self) -> bool {
        use PartKind::{Bare, Dotted, Mistake, Move, Number, PitString, Score, TuzdykMark};
        matches!(self.kind, Number(_) | Move(_) | Bare(..) | Dotted(..))
            || matches!(self.kind, PitString | TuzdykMark | Score(_) | Mistake(_))
    }

    pub fn ends_moves(&self) -> bool {
        matches!(self.kind, PartKind::Tag | PartKind::Json)
    }

    pub fn is_words(&self) -> bool {
        matches!(self.kind, PartKind::Words | PartKind::GameTitle)
    }

    pub fn is_empty_line(&self) -> bool {
        matches!(self.kind, PartKind::EmptyLine)
    }

    pub fn as_move(&self) -> Option<WrittenMove> {
        match self.kind {
            PartKind::Move(written)
            | PartKind::Bare(_, Some(written))
            | PartKind::Dotted(_, written) => Some(written),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<u32> {
        match self.kind {
            PartKind::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_result(&self) -> Option<TypedResult> {
        match self.kind {
            PartKind::Result(result) => Some(result),
            _ => None,
        }
    }

    /// As `1-0` does, and stores do not.
    pub fn states_outcome(&self) -> bool {
        matches!(
            self.as_result().map(|result| result.stated),
            Some(Stated::Result(_))
        )
    }

    /// As `+/-` and `0-0` do.
    pub fn says_not_played(&self) -> bool {
        let may_be_result = matches!(self.kind, PartKind::Result(_) | PartKind::Assessment);
        may_be_result
            && matches!(
                Stated::read(self.text),
                Some(Stated::Result(GameResult::NotPlayed(_)))
            )
    }

    /// One that is no time.
    pub fn is_sure_result(&self) -> bool {
        self.as_result().is_some_and(|result| !result.may_be_time)
    }
}
