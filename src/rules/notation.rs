//! Positions as text, in PlayStrategy's form: `9S,…,9S/9S,…,9S 0 0 S 1`.

use std::fmt;

use super::{Hole, Pit, Place, Player, Position, Rules, Stones};

const MAX_MOVE_NUMBER: u32 = 100_000;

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

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Pebbles(u8),
    Tuzdyk,
}

impl Rules {
    /// Reads a position that can belong to these rules. The move number may be left out.
    pub fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        let mut position = self.start();
        let shape = || PositionError::Shape(self.start());
        // Spaces may follow the commas and stand round the slash.
        let mut text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        for (loose, tight) in [(" /", "/"), ("/ ", "/")] {
            text = text.replace(loose, tight);
        }
        let mut fields = text.rsplit(' ').peekable();
        if let Some(number) = fields.next_if(|field| {
            field.starts_with(|c: char| !c.is_alphabetic()) && !field.contains('/')
        }) {
            let parsed = number
                .parse()
                .ok()
                .filter(|n| (1..=MAX_MOVE_NUMBER).contains(n));
            position.move_number = parsed.ok_or_else(|| PositionError::MoveNumber(clip(number)))?;
        }
        let (Some(mover), Some(north_store), Some(south_store)) =
            (fields.next(), fields.next(), fields.next())
        else {
            return Err(shape());
        };
        let mut pieces: Vec<_> = fields.collect();
        pieces.reverse();
        let rows = pieces.join(" ");
        let (north, south) = rows.split_once('/').ok_or_else(shape)?;
        position.mover = match mover {
            "S" | "s" => Player::South,
            "N" | "n" => Player::North,
            other => return Err(PositionError::Mover(clip(other))),
        };
        for (player, store) in [(Player::South, south_store), (Player::North, north_store)] {
            position.stores[player] = store
                .parse()
                .map_err(|_| PositionError::Store(clip(store)))?;
        }
        self.read_row(&mut position, Player::North, north)?;
        self.read_row(&mut position, Player::South, south)?;
        self.check_total(&position)?;
        Ok(position)
    }

    fn read_row(
        &self,
        position: &mut Position,
        row: Player,
        text: &str,
    ) -> Result<(), PositionError> {
        let mut cells = Vec::new();
        for word in text
            .strip_suffix(',')
            .unwrap_or(text)
            .split(',')
            .map(str::trim)
        {
            let number = |digits: &str| {
                digits
                    .parse::<u8>()
                    .map_err(|_| PositionError::Pit(clip(word)))
            };
            match word.strip_suffix(['S', 's']) {
                Some(count) => cells.push(Cell::Pebbles(number(count)?)),
                None if word.eq_ignore_ascii_case("t") => cells.push(Cell::Tuzdyk),
                None => cells.extend(std::iter::repeat_n(Cell::Pebbles(0), number(word)?.into())),
            }
        }
        let rules = self.variation().name;
        if cells.len() != position.width() {
            return Err(PositionError::Width {
                row,
                found: cells.len(),
                rules,
                wanted: position.width(),
            });
        }
        if row == Player::North {
            cells.reverse();
        }
        for (index, cell) in cells.into_iter().enumerate() {
            let hole = Hole {
                row,
                pit: Pit::at(index),
            };
            *position.count_mut(Place::Hole(hole)) = match cell {
                Cell::Pebbles(count) => count,
                Cell::Tuzdyk if !self.variation().has_tuzdyk => {
                    return Err(PositionError::NoTuzdyk(rules));
                }
                Cell::Tuzdyk if position.tuzdyk(row.opponent()).is_some() => {
                    return Err(PositionError::TwoTuzdyks(row));
                }
                Cell::Tuzdyk if position.tuzdyk_bar(hole).is_some() => {
                    return Err(PositionError::BarredTuzdyk(hole));
                }
                Cell::Tuzdyk => {
                    position.tuzdyks[row.opponent()] = Some(hole.pit);
                    0
                }
            };
        }
        Ok(())
    }

    fn check_total(&self, position: &Position) -> Result<(), PositionError> {
        let found: u32 = position
            .places()
            .map(|place| u32::from(position.count(place)))
            .sum();
        let wanted = self.pebbles().into();
        if found == wanted {
            return Ok(());
        }
        let fitting =
            Stones::all().find(|&stones| u32::from(self.with_stones(stones).pebbles()) == found);
        let hint = fitting
            .map(|stones| format!(" or give --stones {stones}"))
            .unwrap_or_default();
        Err(PositionError::Total {
            found,
            wanted,
            hint,
        })
    }
}

/// Enough of a bad word to find it by.
fn clip(word: &str) -> String {
    word.chars().take(20).collect()
}

impl Position {
    fn row_text(&self, holes: impl Iterator<Item = Hole>) -> String {
        let cell = |hole| {
            if self.is_tuzdyk(hole) {
                Cell::Tuzdyk
            } else {
                Cell::Pebbles(self.count(Place::Hole(hole)))
            }
        };
        let cells: Vec<_> = holes.map(cell).collect();
        let runs = cells.chunk_by(|a, b| *a == Cell::Pebbles(0) && a == b);
        let words = runs.map(|run| match run[0] {
            Cell::Tuzdyk => "t".to_owned(),
            Cell::Pebbles(0) => run.len().to_string(),
            Cell::Pebbles(count) => format!("{count}S"),
        });
        words.collect::<Vec<_>>().join(",")
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let north = self.row_text(self.holes(Player::North).rev());
        let south = self.row_text(self.holes(Player::South));
        let [south_store, north_store] = self.stores.0;
        let mover = if self.mover == Player::South {
            'S'
        } else {
            'N'
        };
        write!(
            f,
            "{north}/{south} {south_store} {north_store} {mover} {}",
            self.move_number
        )
    }
}

impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
