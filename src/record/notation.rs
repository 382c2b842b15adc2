//! How a move, a chance game and a hint are written.
//!
//! The writer prints these forms, and the check compares what it has read with them.

use std::fmt;

use strum::IntoEnumIterator;

use crate::basics::complaint::Complaint;
use crate::game::Happening;
use crate::rules::{BoardKind, Hole, Move, Pit, Place, Player, Position, Step};

/// Stands for the landing pit when the last pebble fell in a home.
const HOME: u8 = 0;
/// Latin and Cyrillic letters, and the sign.
pub const TUZDYK_MARKS: [char; 5] = ['x', 'X', 'х', 'Х', '×'];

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
    /// `E` or `e`, as Aualé writes it.
    Letter,
}

impl Notation {
    /// Then a move that is out of place all but never passes for a right one.
    pub fn has_landing(self) -> bool {
        matches!(self, Self::Digits | Self::Dashed | Self::Squares)
    }
}

/// Where a move goes. One that was read may name pits that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovePath {
    Pit(u8),
    /// The pit played, and the pit where the last pebble fell or [`HOME`].
    Digits(u8, u8),
    Dashed(u8, u8),
    Squares(Square, Square),
    Letter(Player, u8),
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

/// The number that may follow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveScore {
    /// `76(10)`
    Bracketed(u32),
    /// `76 (10)`, which may also be a variation of one move.
    Apart(u32),
    /// `E+5`, which is the capture.
    Added(u32),
}

/// What the number in brackets counts. A game keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum BracketStyle {
    Store,
    Capture,
    /// The capture, and whatever else the move has dropped into the store.
    Gain,
}

impl BracketStyle {
    fn count(self, played: &Move) -> u32 {
        let store = Place::Store(played.from.row);
        let captured = |step: &Step| match *step {
            Step::Carry { to, count, .. } if to == store => count,
            _ => 0,
        };
        u32::from(match self {
            Self::Store => played.after.store(played.from.row),
            Self::Capture => played.steps.iter().map(captured).sum(),
            Self::Gain => played.gain(),
        })
    }
}

/// A move such as `76(10)`, `68X`, `7`, `g1d2` or `E+5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub path: MovePath,
    /// Whose it is, where the record says so.
    pub mover: Option<Player>,
    pub tuzdyk: bool,
    pub score: Option<MoveScore>,
}

impl WrittenMove {
    pub fn along(path: MovePath) -> Self {
        Self {
            path,
            mover: match path {
                MovePath::Squares(from, _) => Some(from.row),
                MovePath::Letter(row, _) => Some(row),
                MovePath::Pit(_) | MovePath::Digits(..) | MovePath::Dashed(..) => None,
            },
            tuzdyk: false,
            score: None,
        }
    }

    /// Reads a word that is one move and nothing else.
    pub fn read(word: &str) -> Option<Self> {
        let (word, score) = split_score(word)?;
        let unmarked = word.strip_suffix(TUZDYK_MARKS);
        let path = match *unmarked.unwrap_or(word).as_bytes() {
            [letter @ b'A'..=b'F'] => MovePath::Letter(Player::South, letter - b'A' + 1),
            [letter @ b'a'..=b'f'] => MovePath::Letter(Player::North, letter - b'a' + 1),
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

    /// Unless the move itself says whose it is.
    pub fn by(self, mover: Option<Player>) -> Self {
        let mover = self.mover.or(mover);
        Self { mover, ..self }
    }

    pub fn notation(&self) -> Notation {
        match self.path {
            MovePath::Pit(_) => Notation::Pit,
            MovePath::Digits(..) => Notation::Digits,
            MovePath::Dashed(..) => Notation::Dashed,
            MovePath::Squares(..) => Notation::Squares,
            MovePath::Letter(..) => Notation::Letter,
        }
    }

    /// The move, if all that is written of it is true in any style.
    /// The error ends the sentence "… is written, but".
    pub fn play(&self, position: &Position) -> Result<Move, Complaint> {
        let pit = self.pit_in(position)?;
        let played = position.play(pit).expect("that pit is legal");
        if BracketStyle::iter().any(|style| self.describes(&played, style)) {
            Ok(played)
        } else {
            Err(self.correction(&played, BracketStyle::Store))
        }
    }

    /// The pit that it plays, if that is legal.
    pub fn pit_in(&self, position: &Position) -> Result<Pit, Complaint> {
        let side = |player: Player| Complaint::new(player.name());
        let mover = position.mover();
        let number = match self.path {
            MovePath::Letter(..) if position.rules().variation().board != BoardKind::Cups => {
                return Err(Complaint::new("objection-letter"));
            }
            _ if self.mover.is_some_and(|named| named != mover) => {
                return Err(Complaint::new("objection-side")
                    .with_message("named", side(mover.opponent()))
                    .with_message("mover", side(mover)));
            }
            MovePath::Pit(pit)
            | MovePath::Digits(pit, _)
            | MovePath::Dashed(pit, _)
            | MovePath::Letter(_, pit) => pit,
            MovePath::Squares(from, _) => from.pit_number(position),
        };
        let legal = position.legal();
        let pit = Pit::numbered(number).filter(|&pit| legal.contains(pit));
        pit.ok_or_else(|| {
            Complaint::new("objection-pit")
                .with("pit", number)
                .with("legal", legal)
        })
    }

    /// A score may follow any move or none. Whether a tuzdyk needs its mark is for the whole game to say.
    pub fn describes(&self, played: &Move, style: BracketStyle) -> bool {
        let is_score_right = match self.score {
            None => true,
            Some(MoveScore::Bracketed(count)) => count == style.count(played),
            Some(MoveScore::Apart(count)) => {
                count == style.count(played) || self.alternative_to(played).is_some()
            }
            Some(MoveScore::Added(count)) => {
                // On a game's last move, Aualé counts the row that is swept too.
                let mover = played.from.row;
                let with_row = played.after.swept_store(mover) - played.before.store(mover);
                [played.gain(), with_row].map(u32::from).contains(&count)
            }
        };
        let is_mark_right = !self.tuzdyk || played.makes_tuzdyk();
        self.path == path_of(played, self.notation()) && is_mark_right && is_score_right
    }

    /// The other move that is meant by `76 (55)`, where the number is no score.
    pub fn alternative_to(&self, played: &Move) -> Option<Pit> {
        let Some(MoveScore::Apart(number)) = self.score else {
            return None;
        };
        let is_score = BracketStyle::iter().any(|style| style.count(played) == number);
        let other = Self::read(&number.to_string())?;
        let is_variation = !is_score && other.notation() == self.notation();
        let instead = other.play(&played.before).ok().filter(|_| is_variation)?;
        Some(instead.from.pit)
    }

    /// What should have been written.
    pub fn correction(&self, played: &Move, style: BracketStyle) -> Complaint {
        let tuzdyk = played.makes_tuzdyk();
        let score = match self.notation() {
            Notation::Letter => MoveScore::Added(played.gain().into()),
            _ => MoveScore::Bracketed(style.count(played)),
        };
        let given = Self {
            tuzdyk,
            score: (played.captures() && !tuzdyk).then_some(score),
            ..Self::along(path_of(played, self.notation()))
        };
        Complaint::new("objection-board").with("given", given)
    }
}

fn split_score(word: &str) -> Option<(&str, Option<MoveScore>)> {
    let Some(index) = word.bytes().position(|byte| matches!(byte, b'(' | b'+')) else {
        return Some((word, None));
    };
    let (before, rest) = (&word[..index], &word[index + 1..]);
    let score = match rest.strip_suffix(')') {
        Some(count) if before.ends_with(char::is_whitespace) => {
            MoveScore::Apart(count.parse().ok()?)
        }
        Some(count) => MoveScore::Bracketed(count.parse().ok()?),
        None if word[index..].starts_with('+') => MoveScore::Added(rest.parse().ok()?),
        None => return None,
    };
    Some((before.trim_end(), Some(score)))
}

fn digit(byte: u8) -> Option<u8> {
    byte.is_ascii_digit().then(|| byte - b'0')
}

fn path_of(played: &Move, notation: Notation) -> MovePath {
    let pit = played.from.pit.number();
    let square = |hole| Square::of(hole, &played.before);
    match (notation, played.last) {
        (Notation::Pit, _) => MovePath::Pit(pit),
        (Notation::Letter, _) => MovePath::Letter(played.from.row, pit),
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

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.path {
            MovePath::Pit(pit) => write!(f, "{pit}")?,
            MovePath::Digits(pit, landing) => write!(f, "{pit}{landing}")?,
            MovePath::Dashed(pit, landing) => write!(f, "{pit}-{landing}")?,
            MovePath::Squares(from, to) => write!(f, "{from}{to}")?,
            MovePath::Letter(Player::South, pit) => write!(f, "{}", char::from(b'A' + pit - 1))?,
            MovePath::Letter(Player::North, pit) => write!(f, "{}", char::from(b'a' + pit - 1))?,
        }
        if self.tuzdyk {
            f.write_str("X")?;
        }
        match self.score {
            Some(MoveScore::Bracketed(count) | MoveScore::Apart(count)) => write!(f, "({count})"),
            Some(MoveScore::Added(count)) => write!(f, "+{count}"),
            None => Ok(()),
        }
    }
}

/// The moves of a string such as `39153954` or `EeDd`, in which an `X` may follow a pit.
pub fn moves_in_string(string: &str) -> impl Iterator<Item = WrittenMove> {
    let mut characters = string.chars().map(narrow).peekable();
    std::iter::from_fn(move || {
        let written = WrittenMove::read(characters.next()?.encode_utf8(&mut [0; 4]))?;
        let tuzdyk = characters
            .next_if(|next| TUZDYK_MARKS.contains(next))
            .is_some();
        Some(WrittenMove { tuzdyk, ..written })
    })
}

/// Whether a move number is the last one again, or the one after it.
pub fn counts_on(last: Option<u32>, number: u32) -> bool {
    last.is_some_and(|last| number.wrapping_sub(last) <= 1)
}

/// The cup that one of Aualé's letters names, on a board that has cups.
pub fn cup_of_letter(word: &str, board: &Position) -> Option<Hole> {
    let MovePath::Letter(row, number) = WrittenMove::read(word)?.path else {
        return None;
    };
    let has_letters = board.rules().variation().board == BoardKind::Cups;
    Pit::numbered(number)
        .filter(|_| has_letters)
        .map(|pit| Hole { row, pit })
}

/// ASCII's own form of a character that an East Asian keyboard has made wide.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    }
}

/// The moves in one word of a plain list: a move or a string of them, with or without a move number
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
    let is_letters = word
        .bytes()
        .all(|byte| matches!(byte, b'A'..=b'F' | b'a'..=b'f'));
    match WrittenMove::read(word) {
        Some(written) => Some(vec![written]),
        None => (is_number(word) || is_letters).then(|| moves_in_string(word).collect()),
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
