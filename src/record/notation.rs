//! How a move, a chance game and a hint are written.
//!
//! The writer prints these forms, and the check compares what it has read with them.

use std::fmt;

use crate::game::Happening;
use crate::rules::{Hole, Move, Pit, Place, Player, Position};

/// Stands for the landing pit when the last pebble fell in a home.
const HOME: u8 = 0;
/// Latin and Cyrillic letters, and the sign.
const TUZDYK_MARKS: [char; 5] = ['x', 'X', 'х', 'Х', '×'];

/// The ways to write a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `7`
    Pit,
    /// `76`
    Digits,
    /// `7-6`
    Dashed,
    /// `g1d2`, as PlayStrategy writes it.
    Squares,
}

/// Where a move goes. One that was read may name pits that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovePath {
    Pit(u8),
    /// The pit played, and the pit where the last pebble fell or [`HOME`].
    Digits(u8, u8),
    Dashed(u8, u8),
    Squares(Square, Square),
}

/// A pit by its place as South sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// From 0 on the left.
    column: u8,
    row: Player,
}

impl Square {
    fn read(letter: u8, digit: u8) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        let row = match digit {
            b'1' => Player::South,
            b'2' => Player::North,
            _ => return None,
        };
        let column = (b'a'..=b'i').contains(&letter).then(|| letter - b'a')?;
        Some(Self { column, row })
    }

    fn of(hole: Hole, board: &Position) -> Self {
        let column = match hole.row {
            Player::South => hole.pit.index(),
            Player::North => board.width() - 1 - hole.pit.index(),
        };
        Self {
            column: column as u8,
            row: hole.row,
        }
    }

    /// A square beside the board gets a number that no pit has.
    fn pit_number(self, board: &Position) -> u8 {
        match self.row {
            Player::South => self.column + 1,
            Player::North => (board.width() as u8).saturating_sub(self.column),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = char::from(b'a' + self.column);
        match self.row {
            Player::South => write!(f, "{letter}1"),
            Player::North => write!(f, "{letter}2"),
        }
    }
}

/// A move such as `76(10)`, `68X`, `7` or `g1d2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub path: MovePath,
    /// Whose it is, where the record says so.
    pub mover: Option<Player>,
    pub tuzdyk: bool,
    /// The mover's store after the move.
    pub score: Option<u32>,
}

impl WrittenMove {
    pub fn along(path: MovePath) -> Self {
        Self {
            path,
            mover: match path {
                MovePath::Squares(from, _) => Some(from.row),
                MovePath::Pit(_) | MovePath::Digits(..) | MovePath::Dashed(..) => None,
            },
            tuzdyk: false,
            score: None,
        }
    }

    /// As PlayOK writes it: with a score after a capture, unless that made a tuzdyk.
    pub fn of(played: &Move) -> Self {
        let tuzdyk = played.makes_tuzdyk();
        Self {
            tuzdyk,
            score: (played.captures() && !tuzdyk).then(|| movers_store(played)),
            ..Self::along(path_of(played, Notation::Digits))
        }
    }

    /// Reads a word that is one move and nothing else.
    pub fn read(word: &str) -> Option<Self> {
        let (word, score) = match word.strip_suffix(')').and_then(|word| word.split_once('(')) {
            Some((before, score)) => (before, Some(score.parse().ok()?)),
            None => (word, None),
        };
        let unmarked = word.strip_suffix(TUZDYK_MARKS);
        let path = match *unmarked.unwrap_or(word).as_bytes() {
            [pit] => MovePath::Pit(digit(pit)?),
            [pit, landing] => MovePath::Digits(digit(pit)?, digit(landing)?),
            [pit, b'-', landing] => MovePath::Dashed(digit(pit)?, digit(landing)?),
            [a, b, c, d] => MovePath::Squares(Square::read(a, b)?, Square::read(c, d)?),
            _ => return None,
        };
        Some(Self {
            tuzdyk: unmarked.is_some(),
            score,
            ..Self::along(path)
        })
    }

    pub fn notation(&self) -> Notation {
        match self.path {
            MovePath::Pit(_) => Notation::Pit,
            MovePath::Digits(..) => Notation::Digits,
            MovePath::Dashed(..) => Notation::Dashed,
            MovePath::Squares(..) => Notation::Squares,
        }
    }

    /// The move, if all that is written of it is true. The error ends the sentence "… is written, but".
    pub fn play(&self, position: &Position) -> Result<Move, String> {
        let played = position.play(self.pit_in(position)?);
        let played = played.map_err(|illegal| illegal.to_string())?;
        self.compare(&played).map(|()| played)
    }

    /// The first half of [`play`](Self::play).
    pub fn pit_in(&self, position: &Position) -> Result<Pit, String> {
        let mover = position.mover();
        if let Some(named) = self.mover
            && named != mover
        {
            return Err(format!(
                "that is a move of {named:?}'s, and it is {mover:?}'s turn"
            ));
        }
        let number = match self.path {
            MovePath::Pit(pit) | MovePath::Digits(pit, _) | MovePath::Dashed(pit, _) => pit,
            MovePath::Squares(from, _) => from.pit_number(position),
        };
        Pit::numbered(number).ok_or_else(|| {
            let legal = position.legal();
            format!("pit {number} cannot be played; the board allows {legal}")
        })
    }

    /// The second half.
    pub fn compare(&self, played: &Move) -> Result<(), String> {
        if self.describes(played) {
            return Ok(());
        }
        let given = Self {
            path: path_of(played, self.notation()),
            ..Self::of(played)
        };
        Err(format!("the board gives {given}"))
    }

    /// People give the score after any move, or none. Only two digits must mark a tuzdyk.
    fn describes(&self, played: &Move) -> bool {
        let needs_mark = self.notation() == Notation::Digits;
        let is_mark_right = self.tuzdyk == played.makes_tuzdyk() || !(self.tuzdyk || needs_mark);
        let is_score_right = self.score.is_none_or(|score| score == movers_store(played));
        self.path == path_of(played, self.notation()) && is_mark_right && is_score_right
    }
}

fn digit(byte: u8) -> Option<u8> {
    byte.is_ascii_digit().then(|| byte - b'0')
}

fn path_of(played: &Move, notation: Notation) -> MovePath {
    let pit = played.from.pit.number();
    let square = |hole| Square::of(hole, &played.before);
    match (notation, played.last) {
        (Notation::Pit, _) => MovePath::Pit(pit),
        (Notation::Digits, Place::Hole(last)) => MovePath::Digits(pit, last.pit.number()),
        (Notation::Dashed, Place::Hole(last)) => MovePath::Dashed(pit, last.pit.number()),
        (Notation::Squares, Place::Hole(last)) => {
            MovePath::Squares(square(played.from), square(last))
        }
        (Notation::Dashed, Place::Store(_)) => MovePath::Dashed(pit, HOME),
        // A home has no square.
        (Notation::Digits | Notation::Squares, Place::Store(_)) => MovePath::Digits(pit, HOME),
    }
}

fn movers_store(played: &Move) -> u32 {
    played.after.store(played.from.row).into()
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.path {
            MovePath::Pit(pit) => write!(f, "{pit}")?,
            MovePath::Digits(pit, landing) => write!(f, "{pit}{landing}")?,
            MovePath::Dashed(pit, landing) => write!(f, "{pit}-{landing}")?,
            MovePath::Squares(from, to) => write!(f, "{from}{to}")?,
        }
        if self.tuzdyk {
            f.write_str("X")?;
        }
        if let Some(score) = self.score {
            write!(f, "({score})")?;
        }
        Ok(())
    }
}

/// The moves of a string of pits such as `39153954`, in which an `X` may follow a pit.
pub fn pits_in(string: &str) -> impl Iterator<Item = WrittenMove> {
    let mut characters = string.chars().peekable();
    std::iter::from_fn(move || {
        let pit = characters.next()?.to_digit(10)?;
        let mark = characters.next_if(|next| TUZDYK_MARKS.contains(next));
        Some(WrittenMove {
            tuzdyk: mark.is_some(),
            ..WrittenMove::along(MovePath::Pit(pit as u8))
        })
    })
}

/// The moves in one word of a plain list: a move or a string of pits, with or without a move number
/// before it. A move number or a result alone has none. Nothing, for any other word.
pub fn moves_in_word(word: &str) -> Option<Vec<WrittenMove>> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let word = match word.split_once('.') {
        Some((number, rest)) if is_number(number) => rest.trim_start_matches('.'),
        Some(_) | None => word,
    };
    let word = word.trim_end_matches(['!', '?']);
    if matches!(word, "" | "*" | "1-0" | "0-1" | "1/2-1/2") {
        return Some(Vec::new());
    }
    match WrittenMove::read(word) {
        Some(written) => Some(vec![written]),
        None => is_number(word).then(|| pits_in(word).collect()),
    }
}

/// What a chance game's comment says: the `die +2` of `{[%die +2]}`.
pub fn chance_text(happening: &Happening) -> Option<String> {
    match happening {
        Happening::Die { value, .. } => match value {
            Some(value) => Some(format!("die {value:+}")),
            None => Some("die skipped".into()),
        },
        Happening::Cards { cards, picked, .. } => {
            let place = picked + 1;
            let card = cards[*picked].name();
            Some(format!("card {place} {card}"))
        }
        Happening::Move(_) | Happening::End => None,
    }
}

/// What a hint's comment says: the `hint south` of `{[%hint south]}`.
pub fn hint_text(player: Player) -> String {
    format!("hint {}", player.name())
}
