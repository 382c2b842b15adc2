//! A word, a number or a tag of a record, and where it stands.

use std::fmt;

use super::vocabulary::WordMeaning;
use crate::record::notation::{MovePath, WrittenMove};
use crate::record::results::{GameResult, Stated};
use crate::record::written::{Tag, WrittenGame};

#[derive(Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub site: TokenSite,
}

/// Where a token stands, and what surrounds it.
#[derive(Clone, Copy, Debug, Default)]
pub struct TokenSite {
    pub spot: Spot,
    /// What stands between it and the token before.
    pub joint: Joint,
    /// None on a line with no separator of columns.
    pub cell: Option<TableCell>,
    /// After a `#`, `%`, `//` or `;` that begins a comment. These get typed by chance too.
    pub in_line_comment: bool,
}

impl TokenSite {
    pub fn starts_line(self) -> bool {
        self.joint == Joint::NewLine
    }
}

#[derive(Debug)]
pub enum TokenKind {
    Numeral(Numeral),
    /// Five digits or more, as in a string of pits.
    Digits(String),
    Squares(WrittenMove),
    /// An `X` that stands apart from its move.
    TuzdykMark,
    /// `(10)` or `[10]`
    Score(u32),
    /// The `die +2` of `{[%die +2]}`.
    Note(String),
    /// One that is not two plain numbers, such as `½-½` or `*`.
    Result(GameResult),
    /// `1/2` alone.
    Half,
    /// `(1-0)` or `(Black resigned, 1-0)`.
    ResultInBrackets(Stated),
    /// A date, or a time with its seconds.
    Date(String),
    Word(String, WordMeaning),
    /// Letters and digits together, which may be a mistyped move; or a sign that is out of place.
    Jumble(String),
    Tag(Box<Tag>),
    /// `[White Aida]`, which may be a remark as well.
    UnquotedTag(Box<Tag>),
    /// A line that is a whole game.
    Game(Box<WrittenGame>),
    Fault(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// From 1.
    pub line: u64,
    /// It rises at every empty line.
    pub paragraph: u64,
    /// It rises at every token, since a line may hold many games.
    pub token: u64,
}

impl Spot {
    /// Whether it is at or after the other, if there is one.
    pub fn is_from(self, other: Option<Self>) -> bool {
        other.is_some_and(|other| other.token <= self.token)
    }
}

/// From the loosest to the tightest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    #[default]
    NewLine,
    Apart,
    SpacedColon,
    SpacedDash,
    Colon,
    Dash,
}

impl Joint {
    pub fn is_colon(self) -> bool {
        matches!(self, Self::Colon | Self::SpacedColon)
    }

    /// With no spaces.
    pub fn is_tight(self) -> bool {
        matches!(self, Self::Colon | Self::Dash)
    }

    pub fn binds_as_tightly_as(self, other: Self) -> bool {
        self > Self::Apart && self >= other
    }

    pub fn is_dash(self) -> bool {
        matches!(self, Self::Dash | Self::SpacedDash)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableCell {
    pub separator: char,
    /// From 0.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numeral {
    pub value: u32,
    pub digits: usize,
    pub ending: NumeralSuffix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumeralSuffix {
    Bare,
    /// `12.` or `12)`
    Dot,
    /// `12...`
    Dots,
    /// `12th` or `12-й`
    Ordinal,
    /// `68X`
    Tuzdyk,
}

impl Numeral {
    pub fn is_dotted(self) -> bool {
        matches!(self.ending, NumeralSuffix::Dot | NumeralSuffix::Dots)
    }

    /// The move that it would be, if it has one digit or two.
    pub fn as_move(self) -> Option<WrittenMove> {
        let path = match self.digits {
            1 => MovePath::Pit(self.value as u8),
            2 => MovePath::Digits((self.value / 10) as u8, (self.value % 10) as u8),
            _ => return None,
        };
        Some(WrittenMove {
            tuzdyk: self.ending == NumeralSuffix::Tuzdyk,
            ..WrittenMove::along(path)
        })
    }

    pub fn is_year(self) -> bool {
        self.digits == 4 && (1900..2100).contains(&self.value)
    }
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:01$}", self.value, self.digits)
    }
}

impl Token {
    pub fn numeral(&self) -> Option<Numeral> {
        if let TokenKind::Numeral(numeral) = self.kind {
            Some(numeral)
        } else {
            None
        }
    }

    pub fn meaning(&self) -> Option<WordMeaning> {
        if let TokenKind::Word(_, meaning) = self.kind {
            Some(meaning)
        } else {
            None
        }
    }

    pub fn is_tag(&self) -> bool {
        matches!(self.kind, TokenKind::Tag(_) | TokenKind::UnquotedTag(_))
    }

    /// Whether it may take much memory, so that no other should be read ahead of it.
    pub fn is_bulky(&self) -> bool {
        const FEW: usize = 100;
        matches!(&self.kind, TokenKind::Digits(digits) if digits.len() > FEW)
            || matches!(self.kind, TokenKind::Game(_))
    }
}
