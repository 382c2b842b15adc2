//! How far the game that is being read has come, and how it is written.
//! The parser goes by this where a number could be one thing or another.

use super::token::Numeral;
use crate::record::notation::Notation;

#[derive(Clone, Copy, Debug, Default)]
pub struct GameProgress {
    pub stage: GameStage,
    /// None before the first move.
    pub style: Option<MoveStyle>,
    /// None while the moves have had no number.
    pub row: Option<MoveRow>,
    /// Two moves have been joined before, as in `32:98`.
    pub joins_moves: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameStage {
    /// No game has begun; or a result, a tag or a heading such as `Game 2` has come since its last move.
    #[default]
    Between,
    /// Other text has, on a later line.
    Interrupted,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveStyle {
    Moves(Notation),
    /// Pits with nothing between them.
    String,
}

impl MoveStyle {
    /// Whether a move in this notation belongs in such a game. A pit alone does not belong among
    /// longer moves, where it is more likely half of one.
    pub fn takes(self, notation: Notation) -> bool {
        match self {
            Self::Moves(own) => (own == Notation::Pit) == (notation == Notation::Pit),
            Self::String => false,
        }
    }
}

/// A move number, and the moves under it.
#[derive(Clone, Copy, Debug)]
pub struct MoveRow {
    pub number: u32,
    /// Of the game so far. It is above `number` where blocks of rows stand side by side.
    pub highest: u32,
    pub moves: usize,
    pub numbering: Numbering,
}

impl MoveRow {
    pub fn is_full(self) -> bool {
        self.moves >= 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Dotted,
    /// A number has had no dot, so that `12` may be one.
    Bare,
}

impl GameProgress {
    pub fn is_open(self) -> bool {
        self.stage == GameStage::Open
    }

    /// The style that the next move has to keep to.
    pub fn binding_style(self) -> Option<MoveStyle> {
        self.style.filter(|_| self.stage != GameStage::Between)
    }

    pub fn is_in(self, notation: Notation) -> bool {
        self.binding_style() == Some(MoveStyle::Moves(notation))
    }

    /// Whether a numeral has the shape of the game's moves.
    pub fn takes(self, numeral: Numeral) -> bool {
        let fits = |notation| {
            self.binding_style()
                .is_none_or(|style| style.takes(notation))
        };
        numeral
            .as_move()
            .is_some_and(|written| fits(written.notation()))
    }

    pub fn has_bare_numbers(self) -> bool {
        self.row.is_some_and(|row| row.numbering == Numbering::Bare)
    }

    /// Then any digit is a move.
    pub fn has_unnumbered_pits(self) -> bool {
        self.is_unnumbered() && self.is_in(Notation::Pit)
    }

    pub fn is_unnumbered(self) -> bool {
        self.stage != GameStage::Between && self.row.is_none()
    }

    /// How many moves the last number has under it, while its game goes on.
    pub fn moves_in_row(self) -> Option<usize> {
        let row = self.row.filter(|_| self.stage != GameStage::Between)?;
        Some(row.moves)
    }

    /// Whether the last number lacks a move of one of the players.
    pub fn is_row_short(self) -> bool {
        self.moves_in_row().is_some_and(|moves| moves < 2)
    }

    pub fn is_row_empty(self) -> bool {
        self.moves_in_row() == Some(0)
    }

    pub fn is_row_full(self) -> bool {
        self.moves_in_row().is_some() && !self.is_row_short()
    }

    /// Whether a move can come with no number before it.
    pub fn awaits_move(self) -> bool {
        self.is_unnumbered() || self.is_row_short()
    }

    pub fn is_next(self, number: u32) -> bool {
        self.row.is_some_and(|row| number == row.number + 1)
    }

    pub fn is_next_in_another_block(self, number: u32) -> bool {
        self.row
            .is_some_and(|row| row.highest > row.number && number == row.highest + 1)
    }

    /// North's move may repeat the number, as in `5. 25 {…} 5... 68`.
    pub fn is_repeated(self, number: u32) -> bool {
        self.is_row_short() && self.row.is_some_and(|row| number == row.number)
    }
}
