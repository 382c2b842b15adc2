//! Reads a position as people type it, and refuses one that cannot belong to the rules.

use super::PitText;
use crate::rules::{Both, Hole, Place, Player, Position, Rules, Stones};

const MAX_MOVE_NUMBER: u32 = 100_000;

/// Each message names the next step.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error(
        "a position is North's row, /, South's row, both stores, S or N, and the move number, as in \"{0}\""
    )]
    Shape(Position),
    #[error(
        "{0:?} is not a pit: write 13S for thirteen pebbles, 2 for two empty pits, or t for a tuzdyk"
    )]
    Pit(String),
    #[error("{0:?} is not a store: write the number of its pebbles")]
    Store(String),
    #[error("{0:?} is not a player to move: write S or N")]
    Mover(String),
    #[error("{0:?} is not a move number: write one from 1 to {MAX_MOVE_NUMBER}")]
    MoveNumber(String),
    #[error(
        "{row:?}'s row has {found} pits, but {rules} has {wanted}: mend the row or choose other --rules"
    )]
    Width {
        row: Player,
        found: usize,
        rules: &'static str,
        wanted: usize,
    },
    #[error("it holds {found} pebbles, but these rules have {wanted}: mend the counts{hint}")]
    Total {
        found: u32,
        wanted: u32,
        hint: String,
    },
    #[error("{0} has no tuzdyk: take out the t or choose other --rules")]
    NoTuzdyk(&'static str),
    #[error("{0:?}'s row has two tuzdyks, and a player may have only one: take out a t")]
    TwoTuzdyks(Player),
    #[error("the rules bar a tuzdyk in {:?}'s pit {}: move the t or check --tuzdyk-ban", .0.row, .0.pit)]
    BarredTuzdyk(Hole),
}

/// What a number with no `S` stands for.
#[derive(Clone, Copy, PartialEq)]
enum BareNumber {
    EmptyPits,
    Pebbles,
}

impl Rules {
    /// Reads a position that can belong to these rules. The move number may be left out.
    ///
    /// Where the usual form gives none and each row lists all its pits, a bare number is a count.
    pub fn read_position(self, text: &str) -> Result<Position, PositionError> {
        let text = in_usual_form(text).unwrap_or_else(|| tidy_spaces(text));
        let usual = self.read_with(&text, BareNumber::EmptyPits);
        if usual.is_ok() {
            return usual;
        }
        let by_counts = self.read_with(&text, BareNumber::Pebbles);
        match by_counts {
            Err(_) if !self.seems_to_have_bare_counts(&text) => usual,
            Ok(_) | Err(_) => by_counts,
        }
    }

    /// To know which of two errors to tell.
    fn seems_to_have_bare_counts(self, text: &str) -> bool {
        let is_usual_count = |pair: &[u8]| matches!(pair, [b'0'..=b'9', b'S' | b's']);
        let lists_most_pits = text.matches(',').count() >= self.start().width();
        lists_most_pits && !text.as_bytes().windows(2).any(is_usual_count)
    }

    fn read_with(self, text: &str, bare: BareNumber) -> Result<Position, PositionError> {
        let mut position = self.start();
        let (text, move_number) = split_move_number(text);
        if let Some(word) = move_number {
            position.move_number = read_move_number(word)?;
        }
        let fields = PositionFields::split(text).ok_or(PositionError::Shape(self.start()))?;
        position.mover = read_mover(fields.mover)?;
        for player in Player::BOTH {
            *position.count_mut(Place::Store(player)) = read_store(fields.stores[player])?;
        }
        // In the order of the text, so that the first mistake is the one that is told.
        for row in [Player::North, Player::South] {
            let cells = read_cells(fields.rows[row], bare)?;
            fill_row(&mut position, row, cells)?;
        }
        check_total(&position)?;
        Ok(position)
    }
}

/// Whether a text has the shape of `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
pub fn is_auales_position(text: &str) -> bool {
    in_usual_form(text).is_some()
}

/// None for a text that is not in Aualé's form.
fn in_usual_form(text: &str) -> Option<String> {
    let fields = Vec::from_iter(text.split('-').map(str::trim));
    let [
        cups @ ..,
        south_store,
        north_store,
        mover @ ("S" | "N" | "s" | "n"),
    ] = &fields[..]
    else {
        return None;
    };
    let mut cups = Vec::from_iter(cups.iter().map(|count| format!("{count}S")));
    let middle = cups.len() / 2;
    let (south, north) = cups.split_at_mut(middle);
    north.reverse();
    let rows = format!("{}/{}", north.join(","), south.join(","));
    (middle > 0).then(|| format!("{rows} {south_store} {north_store} {mover}"))
}

/// Leaves one space between words, and none round the slash.
fn tidy_spaces(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").replace(" /", "/").replace("/ ", "/")
}

/// The last word is meant as the move number, unless it looks like the mover, or no rows come before it.
fn split_move_number(text: &str) -> (&str, Option<&str>) {
    let (rest, last) = text.rsplit_once(' ').unwrap_or(("", text));
    if last.is_empty() || last.starts_with(char::is_alphabetic) || !rest.contains('/') {
        (text, None)
    } else {
        (rest, Some(last))
    }
}

/// The parts of a position's text before the move number, not yet read.
struct PositionFields<'a> {
    rows: Both<&'a str>,
    stores: Both<&'a str>,
    mover: &'a str,
}

impl<'a> PositionFields<'a> {
    /// It works from the end, because spaces may follow the commas of a row.
    fn split(text: &'a str) -> Option<Self> {
        let (text, mover) = text.rsplit_once(' ')?;
        let (text, north_store) = text.rsplit_once(' ')?;
        let (text, south_store) = text.rsplit_once(' ')?;
        let (north_row, south_row) = text.split_once('/')?;
        Some(Self {
            rows: Both([south_row, north_row]),
            stores: Both([south_store, north_store]),
            mover,
        })
    }
}

fn read_move_number(word: &str) -> Result<u32, PositionError> {
    match word.parse() {
        Ok(number @ 1..=MAX_MOVE_NUMBER) => Ok(number),
        _ => Err(PositionError::MoveNumber(excerpt(word))),
    }
}

fn read_mover(word: &str) -> Result<Player, PositionError> {
    match word {
        "S" | "s" => Ok(Player::South),
        "N" | "n" => Ok(Player::North),
        _ => Err(PositionError::Mover(excerpt(word))),
    }
}

fn read_store(word: &str) -> Result<u8, PositionError> {
    word.parse()
        .map_err(|_| PositionError::Store(excerpt(word)))
}

/// A cell for each pit, in the order of the text.
fn read_cells(row: &str, bare: BareNumber) -> Result<Vec<PitText>, PositionError> {
    // PlayStrategy sometimes ends a row with a comma.
    let row = row.strip_suffix(',').unwrap_or(row);
    let mut cells = Vec::new();
    for word in row.split(',').map(str::trim) {
        let not_a_pit = |_| PositionError::Pit(excerpt(word));
        if let Some(digits) = word.strip_suffix(['S', 's']) {
            cells.push(PitText::Pebbles(digits.parse().map_err(not_a_pit)?));
        } else if word.eq_ignore_ascii_case("t") {
            cells.push(PitText::Tuzdyk);
        } else if bare == BareNumber::Pebbles {
            cells.push(PitText::Pebbles(word.parse().map_err(not_a_pit)?));
        } else {
            let empty_pits: u8 = word.parse().map_err(not_a_pit)?;
            cells.extend(std::iter::repeat_n(PitText::EMPTY, empty_pits.into()));
        }
    }
    Ok(cells)
}

fn fill_row(
    position: &mut Position,
    row: Player,
    mut cells: Vec<PitText>,
) -> Result<(), PositionError> {
    if cells.len() != position.width() {
        return Err(PositionError::Width {
            row,
            found: cells.len(),
            rules: position.rules().variation().name,
            wanted: position.width(),
        });
    }
    if row == Player::North {
        cells.reverse();
    }
    for (hole, cell) in position.holes(row).zip(cells) {
        match cell {
            PitText::Pebbles(count) => *position.count_mut(Place::Hole(hole)) = count,
            PitText::Tuzdyk => place_tuzdyk(position, hole)?,
        }
    }
    Ok(())
}

fn place_tuzdyk(position: &mut Position, hole: Hole) -> Result<(), PositionError> {
    let variation = position.rules().variation();
    if !variation.has_tuzdyk {
        return Err(PositionError::NoTuzdyk(variation.name));
    }
    if position.tuzdyk(hole.row.opponent()).is_some() {
        return Err(PositionError::TwoTuzdyks(hole.row));
    }
    if position.check_tuzdyk(hole).is_err() {
        return Err(PositionError::BarredTuzdyk(hole));
    }
    position.set_tuzdyk(hole);
    *position.count_mut(Place::Hole(hole)) = 0;
    Ok(())
}

fn check_total(position: &Position) -> Result<(), PositionError> {
    let rules = position.rules();
    let found: u32 = position
        .places()
        .map(|place| u32::from(position.count(place)))
        .sum();
    let wanted = u32::from(rules.pebbles());
    if found == wanted {
        return Ok(());
    }
    let fits = |&stones: &Stones| u32::from(rules.with_stones(stones).pebbles()) == found;
    let hint = match Stones::all().find(fits) {
        Some(stones) => format!(" or give --stones {stones}"),
        None => String::new(),
    };
    Err(PositionError::Total {
        found,
        wanted,
        hint,
    })
}

/// Enough of a bad word to find it by.
fn excerpt(word: &str) -> String {
    const CHARACTERS: usize = 20;
    word.chars().take(CHARACTERS).collect()
}
