//! The board as a bulletin prints it: two rows of nine counts, and the two kazans.

use super::vocabulary::{WordMeaning, meanings_in};
use crate::record::notation::TUZDYK_MARKS;
use crate::rules::{MAX_PITS, Player, Position};

/// With its frame, the pits' numbers and the kazans.
const MOST_LINES: usize = 12;
const LONGEST_LINE: usize = 300;
const KAZANS: usize = 2;
/// With twelve stones in each pit.
const MOST_PEBBLES: u32 = 216;

#[derive(Default)]
struct PrintedBoard {
    /// Each may have the kazans at its ends.
    rows: Vec<Vec<u32>>,
    kazans: Vec<u32>,
    length: usize,
}

/// The length of the diagram that a text begins with, if it does.
///
/// Nine digits from 1 to 9 may as well be moves, unless the game's moves have numbers.
pub fn length(text: &str, has_numbers: bool) -> Option<usize> {
    let printed = read(text)?;
    let counts = || printed.rows.iter().flatten();
    let in_pits = |row: &Vec<u32>| {
        row.windows(MAX_PITS)
            .map(|pits| pits.iter().sum::<u32>())
            .min()
    };
    let may_be_moves = counts().all(|&count| count > 11)
        || printed.rows.iter().filter_map(in_pits).sum::<u32>() > MOST_PEBBLES;
    let may_be_pits =
        counts().all(|count| (1..=9).contains(count)) && counts().any(|&count| count != 9);
    // Three blocks of a sheet have nine numbers on a line too.
    let is_sheet = [0, 3, 6]
        .iter()
        .all(|&cell| printed.rows[0][cell] + 1 == printed.rows[1][cell]);
    (!may_be_moves && !is_sheet && (has_numbers || !may_be_pits)).then_some(printed.length)
}

/// Either row may be on top, and may be read from either end.
pub fn shows(text: &str, position: &Position) -> bool {
    let Some(PrintedBoard { rows, kazans, .. }) = read(text) else {
        return false;
    };
    let stores = Player::BOTH.map(|player| u32::from(position.store(player)));
    let has_row = |printed: &[u32], player| {
        let row = Vec::from_iter(position.row(player).iter().map(|&count| u32::from(count)));
        printed.windows(row.len()).enumerate().any(|(start, pits)| {
            let mut ends = printed[..start].iter().chain(&printed[start + row.len()..]);
            (pits == row || pits.iter().rev().eq(&row)) && ends.all(|end| stores.contains(end))
        })
    };
    let has_rows = |top: Player| has_row(&rows[0], top) && has_row(&rows[1], top.opponent());
    Player::BOTH.into_iter().any(has_rows) && kazans.iter().all(|kazan| stores.contains(kazan))
}

fn read(text: &str) -> Option<PrintedBoard> {
    let mut printed = PrintedBoard::default();
    let mut length = 0;
    for line in text.split_inclusive('\n').take(MOST_LINES) {
        let Some(counts) = counts_in(line) else {
            break;
        };
        let kazans_in_rows: usize = printed.rows.iter().map(|row| row.len() - MAX_PITS).sum();
        let kazans = printed.kazans.len() + kazans_in_rows + counts.len();
        let is_pits_numbers =
            counts.iter().copied().eq(1..=9) || counts.iter().copied().eq((1..=9).rev());
        let is_half_read = printed.rows.len() == 1 || printed.kazans.len() == 1;
        match counts.len() {
            0 if length == 0 || (line.trim().is_empty() && !is_half_read) => break,
            0 => {}
            _ if is_pits_numbers => {}
            ..=KAZANS if kazans <= KAZANS => printed.kazans.extend(&counts),
            width if (MAX_PITS..=MAX_PITS + KAZANS).contains(&width) && printed.rows.len() < 2 => {
                printed.rows.push(counts.clone())
            }
            _ => break,
        }
        length += line.len();
        if !counts.is_empty() {
            printed.length = length;
        }
    }
    (printed.rows.len() == 2).then_some(printed)
}

/// An empty pit or a tuzdyk counts 0. None for a line with a move's number, a result or a caption.
fn counts_in(line: &str) -> Option<Vec<u32>> {
    let is_caption =
        || meanings_in(line).any(|word| matches!(word, WordMeaning::Move | WordMeaning::Game));
    if line.len() > LONGEST_LINE || line.contains(['{', '/']) {
        return None;
    }
    let is_frame = |each: char| each.is_whitespace() || "|│║[](),;:\"+=".contains(each);
    let mut counts = Vec::new();
    let mut empty_pits = 0;
    for word in line.split(is_frame).filter(|word| !word.is_empty()) {
        if word.contains(|each: char| each.is_ascii_digit()) {
            counts.push(word.parse::<u8>().ok()?.into());
        } else if word.chars().count() == 1
            && word.contains(|each| TUZDYK_MARKS.contains(&each) || "tTтТ*-–—.·".contains(each))
        {
            counts.push(0);
            empty_pits += 1;
        }
    }
    // Outside a row, those signs are punctuation.
    if counts.len() < MAX_PITS && empty_pits > 0 {
        counts.retain(|&count| count > 0);
    }
    (!is_caption()).then_some(counts)
}
