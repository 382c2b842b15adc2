//! Score sheets: a header that says which column is whose, and blocks of rows side by side.

use super::line::{LineMemory, parts_of};
use super::part::{PartKind, TypedPart};
use super::tokens::read_line;
use super::vocabulary::{WordMeaning, meanings_in};
use crate::record::reader::TextCursor;
use crate::record::results::Stated;
use crate::rules::Player;

const LONGEST_HEADER: usize = 400;
/// A move's number and the two moves.
const CELLS_IN_BLOCK: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SheetColumn {
    Number,
    Moves(Player),
    Notes,
}

pub struct SheetHeader {
    /// None for spaces.
    delimiter: Option<char>,
    columns: Vec<SheetColumn>,
}

impl SheetHeader {
    /// A title such as `Black - White` or `Black: Bolat, White: Aida` is none.
    pub fn read(line: &str) -> Option<Self> {
        if line.len() > LONGEST_HEADER || line.contains(':') {
            return None;
        }
        let delimiter = ['\t', ';', '|', ',']
            .into_iter()
            .find(|&each| line.contains(each));
        let cells = cells_of(line, delimiter);
        let words = Vec::from_iter(cells.iter().map(|cell| Vec::from_iter(meanings_in(cell))));
        let mut columns = vec![SheetColumn::Notes; cells.len()];
        for side in Player::BOTH {
            // `Black` has the moves, and `Black's time` has not.
            let naming =
                (0..cells.len()).filter(|&index| words[index].contains(&WordMeaning::Side(side)));
            let shortest = naming.clone().min_by_key(|&index| words[index].len())?;
            let is_alone = naming
                .filter(|&index| cells[index] == cells[shortest])
                .count()
                == 1;
            (is_alone && columns[shortest] == SheetColumn::Notes).then_some(())?;
            columns[shortest] = SheetColumn::Moves(side);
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
            || cells.iter().any(|cell| cell.starts_with(char::is_numeric))
            || words
                .concat()
                .iter()
                .any(|word| matches!(word, WordMeaning::Won | WordMeaning::Lost));
        (!is_title).then_some(Self { delimiter, columns })
    }

    /// In the order of play. None if the line is no row of this sheet.
    pub fn read_row<'a>(
        &self,
        text: &'a str,
        line: u32,
        memory: &mut LineMemory,
    ) -> Option<Vec<TypedPart<'a>>> {
        let cells = cells_of(text, self.delimiter);
        let mut columns = self.columns.clone();
        if cells.len() == columns.len() + 1 && !self.has_numbers() {
            columns.insert(0, SheetColumn::Number);
        }
        if self.delimiter.is_none() && cells.len() != columns.len() {
            return None;
        }
        columns.resize(columns.len().max(cells.len()), SheetColumn::Notes);
        let in_column = |wanted| {
            cells
                .iter()
                .zip(&columns)
                .filter(move |&(cell, &column)| column == wanted && !cell.is_empty())
        };
        let mut parts = Vec::new();
        for (&text, _) in in_column(SheetColumn::Number) {
            let number = text
                .trim_end_matches(".0")
                .trim_end_matches(['.', ')'])
                .parse()
                .ok()?;
            parts.push(TypedPart {
                kind: PartKind::Number(number),
                text,
                line,
            });
        }
        for mover in Player::BOTH {
            for (&rest, _) in in_column(SheetColumn::Moves(mover)) {
                let cell = parts_of(&read_line(&mut TextCursor { rest, line }), memory);
                // A list has the players' names under the same header.
                let is_foreign = |part: &TypedPart| {
                    part.is_words() || part.ends_moves() || part.as_number().is_some()
                };
                if cell.first().is_some_and(is_foreign) || cell.iter().any(TypedPart::ends_moves) {
                    return None;
                }
                for part in cell {
                    let written = match part.kind {
                        PartKind::Leading(stray) => stray.written,
                        _ => part.as_move(),
                    };
                    let by_mover = written.map(|written| PartKind::Move(written.by(Some(mover))));
                    let kind = by_mover.unwrap_or(part.kind);
                    parts.push(TypedPart { kind, ..part });
                }
            }
        }
        if !parts.iter().any(|part| part.is_surely_played()) {
            return None;
        }
        for (&rest, _) in in_column(SheetColumn::Notes) {
            if let Some(Stated::Result(_)) = Stated::read(rest) {
                parts.extend(parts_of(&read_line(&mut TextCursor { rest, line }), memory));
            } else {
                parts.push(TypedPart {
                    kind: PartKind::Comment,
                    text: rest,
                    line,
                });
            }
        }
        Some(parts)
    }

    pub fn has_numbers(&self) -> bool {
        self.columns.contains(&SheetColumn::Number)
    }

    /// Whether it has more to say than the names of the columns, such as the players' names.
    pub fn has_news(&self, line: &str) -> bool {
        let cells = cells_of(line, self.delimiter)
            .into_iter()
            .zip(&self.columns);
        cells
            .into_iter()
            .any(|(cell, &column)| column == SheetColumn::Notes || meanings_in(cell).count() > 1)
    }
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

/// Whether a sheet's first line may hold the first row of two blocks or more.
pub fn may_have_blocks(first_line: &[TypedPart]) -> bool {
    let mut figures = first_line
        .iter()
        .filter(|part| part.as_number().is_some() || part.as_move().is_some());
    first_line
        .first()
        .is_some_and(|first| first.as_number() == Some(1))
        && matches!(
            figures.nth(CELLS_IN_BLOCK).map(|part| part.kind),
            Some(PartKind::Number(3..) | PartKind::Bare(3.., _))
        )
}

/// The rows of such a sheet from the first to the last, if it has them all.
pub fn in_order<'a>(lines: &[TypedPart<'a>]) -> Option<Vec<TypedPart<'a>>> {
    let mut parts = lines.to_vec();
    for line in parts.chunk_by_mut(|one, next| one.line == next.line) {
        let figures = line
            .iter_mut()
            .filter(|part| part.as_number().is_some() || part.as_move().is_some());
        for part in figures.step_by(CELLS_IN_BLOCK) {
            if let PartKind::Bare(number, _) = part.kind {
                part.kind = PartKind::Number(number);
            }
        }
    }
    let mut rows = Vec::from_iter(parts.chunk_by(|_, next| next.as_number().is_none()));
    rows.sort_by_key(|row| row[0].as_number());
    let has_every_row = rows
        .iter()
        .zip(1..)
        .all(|(row, number)| row[0].as_number() == Some(number));
    has_every_row.then(|| rows.concat())
}
