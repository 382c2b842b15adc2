//! Score sheets: a header that says which column is whose, and blocks of rows side by side.

use super::line::{LineMemory, parts_of};
use super::part::{PartKind, TypedPart};
use super::tokens::read_line;
use super::vocabulary::{WordMeaning, meanings_in};
use crate::record::notation::counts_on;
use crate::record::reader::TextCursor;
use crate::record::results::Stated;
use crate::rules::Player;

const LONGEST_HEADER: usize = 400;
/// A move's number and the two moves.
const CELLS_IN_BLOCK: usize = 3;

/// In the order in which a row is read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SheetColumn {
    Number,
    Moves(Player),
    Notes,
}

pub struct SheetHeader {
    /// None for spaces.
    delimiter: Option<char>,
    /// Those of one block, if several stand side by side.
    columns: Vec<SheetColumn>,
    has_blocks: bool,
}

impl SheetHeader {
    /// A title such as `Black - White` or `Black: Bolat, White: Aida` is none.
    pub fn read(line: &str) -> Option<Self> {
        if line.len() > LONGEST_HEADER
            || line.contains([':', '{'])
            || line.starts_with(char::is_numeric)
        {
            return None;
        }
        let delimiter = ['\t', ';', '|', ',']
            .into_iter()
            .find(|&each| line.contains(each));
        let mut cells = cells_of(line, delimiter);
        let block = (CELLS_IN_BLOCK..cells.len()).find(|&width| {
            cells.get(width..width + CELLS_IN_BLOCK) == Some(&cells[..CELLS_IN_BLOCK])
        });
        cells.truncate(block.unwrap_or(cells.len()));
        let words = Vec::from_iter(cells.iter().map(|cell| Vec::from_iter(meanings_in(cell))));
        let mut columns = vec![SheetColumn::Notes; cells.len()];
        for side in Player::BOTH {
            // `Black` has the moves, and `Black's time` has not.
            let naming =
                (0..cells.len()).filter(|&index| words[index].contains(&WordMeaning::Side(side)));
            columns[naming.min_by_key(|&index| words[index].len())?] = SheetColumn::Moves(side);
        }
        let is_numbering = |&index: &usize| {
            let name = cells[index].trim_end_matches('.').to_lowercase();
            words[index] == [WordMeaning::Move]
                || ["", "#", "№", "n", "no", "nr"].contains(&name.as_str())
        };
        let numbering = (0..cells.len())
            .filter(is_numbering)
            .max_by_key(|&index| cells[index].len());
        if let Some(index) = numbering {
            columns[index] = SheetColumn::Number;
        }
        let has_notes = columns.contains(&SheetColumn::Notes);
        let is_title = (delimiter.is_none() && has_notes)
            || !columns.contains(&SheetColumn::Moves(Player::South))
            || words
                .concat()
                .iter()
                .any(|word| matches!(word, WordMeaning::Won | WordMeaning::Lost));
        (!is_title).then_some(Self {
            delimiter,
            columns,
            has_blocks: block.is_some(),
        })
    }

    /// In the order of play. None if the line is no row of this sheet.
    pub fn read_row<'a>(
        &self,
        row: TextCursor<'a>,
        memory: &mut LineMemory,
    ) -> Option<Vec<TypedPart<'a>>> {
        let cells = cells_of(row.rest, self.delimiter);
        let mut columns = self.columns.clone();
        // The column of numbers often has no name.
        let is_next = |number| number == 1 || counts_on(memory.last_number, number);
        if cells.len() == columns.len() + 1
            && !self.has_numbers()
            && number_in(cells[0]).is_some_and(is_next)
        {
            columns.insert(0, SheetColumn::Number);
        }
        if self.delimiter.is_none() && !cells.len().is_multiple_of(columns.len()) {
            return None;
        }
        if !self.has_blocks {
            columns.resize(columns.len().max(cells.len()), SheetColumn::Notes);
        }
        let mut parts = Vec::new();
        for block in cells.chunks(columns.len()) {
            let mut block = Vec::from_iter(
                columns
                    .iter()
                    .zip(block)
                    .filter(|(_, cell)| !cell.is_empty()),
            );
            block.sort_by_key(|&(column, _)| column);
            for (&column, &rest) in block {
                parts.extend(read_cell(column, TextCursor { rest, ..row }, memory)?);
            }
        }
        parts
            .iter()
            .any(TypedPart::is_surely_played)
            .then_some(parts)
    }

    pub fn has_numbers(&self) -> bool {
        self.columns.contains(&SheetColumn::Number)
    }

    /// Whether it has more to say than the names of the columns, such as the players' names.
    pub fn says_more(&self, line: &str) -> bool {
        let cells = cells_of(line, self.delimiter)
            .into_iter()
            .zip(&self.columns);
        cells
            .into_iter()
            .any(|(cell, &column)| column == SheetColumn::Notes || meanings_in(cell).count() > 1)
    }
}

fn number_in(cell: &str) -> Option<u32> {
    cell.trim_end_matches(".0")
        .trim_end_matches(['.', ')'])
        .parse()
        .ok()
}

/// None if it has no place in its column. A list has the players' names under the same header.
fn read_cell<'a>(
    column: SheetColumn,
    mut cell: TextCursor<'a>,
    memory: &mut LineMemory,
) -> Option<Vec<TypedPart<'a>>> {
    let TextCursor { rest: text, line } = cell;
    let mover = match column {
        SheetColumn::Number => {
            return Some(vec![TypedPart {
                kind: PartKind::Number(number_in(text)?),
                text,
                line,
            }]);
        }
        SheetColumn::Moves(mover) => Some(mover),
        SheetColumn::Notes if matches!(Stated::read(text), Some(Stated::Result(_))) => None,
        SheetColumn::Notes => {
            return Some(vec![TypedPart {
                kind: PartKind::SideNote,
                text,
                line,
            }]);
        }
    };
    let mut parts = parts_of(&read_line(&mut cell), memory);
    for part in &mut parts {
        let written = match part.kind {
            PartKind::LeadingDigits(stray) => stray.written,
            _ => part.as_move(),
        };
        part.kind = written.map_or(part.kind, |written| PartKind::Move(written.by(mover)));
    }
    let is_foreign = |first: &TypedPart| first.is_words() || first.as_number().is_some();
    let has_tag = !cell.rest.is_empty() || parts.iter().any(TypedPart::ends_moves);
    (!has_tag && !parts.first().is_some_and(is_foreign)).then_some(parts)
}

fn cells_of(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else {
        return line.split_whitespace().collect();
    };
    let line = match delimiter {
        '|' => line.trim().trim_matches('|'),
        _ => line,
    };
    let mut is_quoted = false;
    let cells = line.split(|each| {
        is_quoted ^= each == '"';
        each == delimiter && !is_quoted
    });
    cells
        .map(|cell| cell.trim().trim_matches('"').trim())
        .collect()
}

/// How many rows a block has, if a sheet's first line may begin two blocks or more.
pub fn rows_in_block(first_line: &[TypedPart]) -> Option<u32> {
    let mut figures = first_line
        .iter()
        .filter(|part| part.as_number().is_some() || part.as_move().is_some());
    figures
        .next()
        .filter(|first| first.as_number() == Some(1))?;
    let mut moves = figures.by_ref().take(CELLS_IN_BLOCK - 1);
    moves.all(|part| part.as_move().is_some()).then_some(())?;
    match figures.next()?.kind {
        PartKind::Number(second @ 3..) | PartKind::Bare(second @ 3.., _) => Some(second - 1),
        _ => None,
    }
}

/// The rows of such a sheet from the first to the last, unless its numbers were only moves.
pub fn in_order<'a>(lines: &[TypedPart<'a>], rows_in_block: u32) -> Option<Vec<TypedPart<'a>>> {
    let mut parts = lines.to_vec();
    for line in parts.chunk_by_mut(|one, next| one.line == next.line) {
        let mut rest = line;
        // An empty cell lets the next block's number come early.
        while let Some(number) = rest.first().and_then(TypedPart::as_number) {
            let next = number.checked_add(rows_in_block)?;
            let is_next = |part: &TypedPart| matches!(part.kind, PartKind::Bare(value, _) | PartKind::Number(value) if value == next);
            let figures = (1..rest.len())
                .filter(|&index| rest[index].as_move().is_some() || is_next(&rest[index]));
            let Some(index) = figures
                .take(CELLS_IN_BLOCK)
                .filter(|&index| is_next(&rest[index]))
                .last()
            else {
                break;
            };
            rest = &mut rest[index..];
            rest[0].kind = PartKind::Number(next);
        }
    }
    let mut rows = Vec::from_iter(parts.chunk_by(|_, next| next.as_number().is_none()));
    let line_of = |number| {
        rows.iter()
            .find(|row| row[0].as_number() == Some(number))
            .map(|row| row[0].line)
    };
    let has_blocks = line_of(2) == line_of(rows_in_block.saturating_add(2));
    rows.sort_by_key(|row| row[0].as_number());
    // The last rows of a printed form stay empty.
    let filled = rows.iter().rposition(|row| row.len() > 1)?;
    (has_blocks || rows.len() == rows_in_block as usize + 1).then(|| rows[..=filled].concat())
}
