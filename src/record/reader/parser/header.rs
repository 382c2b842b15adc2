//! A score sheet's header, which says which column is whose.

use crate::record::reader::token::{TableCell, Token, TokenKind};
use crate::record::reader::vocabulary::WordMeaning;
use crate::rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Numbers,
    Moves(Player),
    /// Times, scores, remarks.
    Other,
}

pub struct Header {
    /// By cell. Empty if the header is only spaced out, or lined up with empty cells.
    columns: Vec<Column>,
    separator: Option<char>,
    pub first: Player,
}

impl Header {
    /// The header that a line is, if it has only words, and names both sides as a title would not.
    pub fn read<'a>(
        line: impl Iterator<Item = &'a Token>,
        first_row: impl Iterator<Item = &'a Token>,
    ) -> Option<Self> {
        let mut words = Vec::new();
        for token in line {
            if !matches!(token.kind, TokenKind::Word(..)) {
                return None;
            }
            words.push(token);
        }
        let mut sides = words.iter().filter_map(|word| Some((side_of(word)?, word)));
        let (first, first_word) = sides.next()?;
        let (_, second_word) = sides.find(|&(side, _)| side != first)?;

        let is_heading = |word: &&Token| {
            matches!(
                word.meaning(),
                Some(WordMeaning::Side(_) | WordMeaning::Move | WordMeaning::Label)
            )
        };
        let has_only_headings = words.iter().all(is_heading) && !second_word.site.joint.is_dash();
        let has_cells = cell_of(first_word) != cell_of(second_word);
        let is_table = has_cells && cell_of(first_word) > 0;
        if !(has_only_headings || is_table) {
            return None;
        }
        let separator = first_word.site.cell.map(|cell| cell.separator);
        let header = Self {
            columns: if has_cells {
                columns_of(&words)
            } else {
                Vec::new()
            },
            separator: separator.filter(|_| has_cells),
            first,
        };
        match header.first_in_a_sides_cell(first_row) {
            // The columns have the players' names.
            Some(TokenKind::Word(..)) => None,
            Some(_) => Some(header),
            // A sentence has commas too.
            None => (has_only_headings || header.columns.is_empty()).then_some(header),
        }
    }

    fn first_in_a_sides_cell<'a>(
        &self,
        mut row: impl Iterator<Item = &'a Token>,
    ) -> Option<&'a TokenKind> {
        let is_in_sides_cell = |token: &&Token| {
            let cell = token.site.cell;
            self.rules_over(cell) && matches!(self.column_of(cell), Some(Column::Moves(_)))
        };
        Some(&row.find(is_in_sides_cell)?.kind)
    }

    /// Whether a token is in a row of this sheet.
    pub fn rules_over(&self, cell: Option<TableCell>) -> bool {
        self.separator.is_none() || self.separator == cell.map(|cell| cell.separator)
    }

    /// With no separator to know its rows by, it holds for one game.
    pub fn is_only_spaced(&self) -> bool {
        self.separator.is_none()
    }

    pub fn column_of(&self, cell: Option<TableCell>) -> Option<Column> {
        self.columns.get(cell?.index).copied()
    }
}

fn side_of(word: &Token) -> Option<Player> {
    if let WordMeaning::Side(side) = word.meaning()? {
        Some(side)
    } else {
        None
    }
}

fn cell_of(word: &Token) -> usize {
    word.site.cell.map_or(0, |cell| cell.index)
}

fn columns_of(words: &[&Token]) -> Vec<Column> {
    /// Before the first word: the margin of a table in bars, or the empty corner of a sheet.
    const MOST_EMPTY_CELLS: usize = 4;

    let mut columns = vec![Column::Other; cell_of(words[0]).min(MOST_EMPTY_CELLS)];
    for cell in words.chunk_by(|one, next| cell_of(one) == cell_of(next)) {
        if cell_of(cell[0]) != columns.len() {
            return Vec::new();
        }
        columns.push(column_of(cell, &columns));
    }
    // Numbers after the last moves come too late to be of use.
    let last_moves = columns
        .iter()
        .rposition(|column| matches!(column, Column::Moves(_)));
    columns[last_moves.map_or(0, |index| index + 1)..].fill(Column::Other);
    // Whatever it is called, the column before the moves then has their numbers.
    let first_moves = columns
        .iter()
        .position(|column| matches!(column, Column::Moves(_)));
    if !columns.contains(&Column::Numbers)
        && let Some(before) = first_moves.and_then(|index| index.checked_sub(1))
    {
        columns[before] = Column::Numbers;
    }
    columns
}

/// A side has one column of moves after each column of numbers. Another that names it is not of moves.
fn column_of(cell: &[&Token], earlier: &[Column]) -> Column {
    let mut block = earlier
        .iter()
        .rev()
        .take_while(|&&column| column != Column::Numbers);
    let is_of_numbers = |word: &&Token| match &word.kind {
        TokenKind::Word(text, meaning) => *meaning == WordMeaning::Move || text == "№",
        _ => false,
    };
    match cell.iter().find_map(|word| side_of(word)) {
        Some(side) if block.any(|&column| column == Column::Moves(side)) => Column::Other,
        Some(side) => Column::Moves(side),
        None if cell.iter().any(is_of_numbers) => Column::Numbers,
        None => Column::Other,
    }
}
