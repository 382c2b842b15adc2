//! Sorts the tokens of one line into moves, results and words.
//!
//! A line is moves until a word comes, and then words until a move number comes.
//! Tokens are looked at by their distance from the one in hand: 1 is the next, and -1 the one before.

use super::part::{PartKind, StrayNumber, TypedPart};
use super::tokens::{Lexeme, TypedToken, is_blank};
use super::vocabulary::{WordMeaning, meanings_in};
use crate::record::notation::{MovePath, MoveScore, Notation, WrittenMove};
use crate::record::results::{DASHES, Stated};
use crate::rules::Player;

/// What earlier lines tell of the next.
#[derive(Default)]
pub struct LineMemory {
    pub last_number: Option<u32>,
    /// Of the next move, where three dots have named it.
    pub mover: Option<Player>,
    pub has_letters: bool,
    /// The last row was written as `1.32.98`.
    pub has_triples: bool,
    /// The last line ended in a string of pits that an editor may have broken.
    pub has_long_string: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinePlace {
    /// Also after a result.
    Start,
    Moves,
    Words,
    /// After a sign that makes the rest of the line a comment.
    Comment,
}

pub struct LineParser<'a, 'b> {
    pub tokens: &'b [TypedToken<'a>],
    /// Of the token in hand.
    pub index: usize,
    pub place: LinePlace,
    /// A game as a string of pits is on this line.
    pub is_list_row: bool,
    pub memory: &'b mut LineMemory,
    pub parts: Vec<TypedPart<'a>>,
    /// The first token that is in no part yet.
    pub words_from: usize,
    /// As in `White 32`.
    pub side: Option<Player>,
    /// The last number with a dot that was taken for a word.
    pub number_in_words: Option<u32>,
    pub has_number: bool,
}

pub fn parts_of<'a>(tokens: &[TypedToken<'a>], memory: &mut LineMemory) -> Vec<TypedPart<'a>> {
    let mut parser = LineParser {
        tokens,
        index: 0,
        place: LinePlace::Start,
        is_list_row: false,
        memory,
        parts: Vec::new(),
        words_from: 0,
        side: None,
        number_in_words: None,
        has_number: false,
    };
    parser.is_list_row = parser.holds_string();
    parser.memory.has_long_string &= parser.is_list_row;
    while parser.index < tokens.len() {
        parser.take_token();
        parser.index += 1;
    }
    parser.parts
}

/// Looking round.
impl<'a> LineParser<'a, '_> {
    /// The line's end stands for all that is beyond it on either side.
    pub fn token(&self, distance: isize) -> TypedToken<'a> {
        let last = self.tokens.len() - 1;
        let index = self.index.checked_add_signed(distance).unwrap_or(last);
        self.tokens[index.min(last)]
    }

    pub fn is_in_words(&self) -> bool {
        matches!(self.place, LinePlace::Words | LinePlace::Comment)
    }

    /// The distance of what follows a move and its score, if one begins here. It may have its side before it.
    pub fn end_of_move(&self, distance: isize) -> Option<isize> {
        let has_side = matches!(
            self.token(distance).lexeme,
            Lexeme::Word(WordMeaning::Side(_))
        );
        let distance = distance + isize::from(has_side);
        let (token, next) = (self.token(distance), self.token(distance + 1));
        let is_move = match token.lexeme {
            Lexeme::Digits => token.width <= 2,
            Lexeme::Dotted => has_side && next.lexeme == Lexeme::End,
            Lexeme::Alphanumeric => token.text().starts_with(char::is_numeric),
            // Or else it is an initial, or the `a` of a remark.
            Lexeme::Letter => !next.is_word() || self.memory.has_letters,
            lexeme => matches!(lexeme, Lexeme::Squares | Lexeme::NullMove),
        };
        is_move.then_some(distance + 1 + isize::from(next.lexeme == Lexeme::Score))
    }

    pub fn is_move(&self, distance: isize) -> bool {
        self.end_of_move(distance).is_some()
    }

    pub fn are_two_moves(&self, distance: isize) -> bool {
        self.end_of_move(distance)
            .is_some_and(|end| self.is_move(end))
    }

    /// A word that is no part of the notation.
    pub fn is_prose(&self, distance: isize) -> bool {
        let token = self.token(distance);
        (token.is_word() || token.lexeme == Lexeme::Letter)
            && !token.means(WordMeaning::Pass)
            && !self.is_move(distance)
    }

    /// As in `Round 11`, `3 тур` or `Classes 10 11`.
    pub fn has_label(&self) -> bool {
        let longest_list = if self.parts.first().is_some_and(TypedPart::is_surely_played) {
            1
        } else {
            4
        };
        let mut earlier = (1..=longest_list).map(|distance| self.token(-distance));
        let word = earlier.find(|token| token.lexeme != Lexeme::Digits);
        word.is_some_and(|word| word.is_label()) || self.token(1).is_label()
    }
}

/// Taking the token in hand.
impl<'a> LineParser<'a, '_> {
    fn take_token(&mut self) {
        let token = self.token(0);
        if self.is_list_row && matches!(token.lexeme, Lexeme::Digits | Lexeme::Letters) {
            return self.take_in_list_row();
        }
        if self.take_number() || self.take_pair() {
            return;
        }
        let is_in_moves = self.place == LinePlace::Moves;
        let may_be_in_moves = is_in_moves || (self.place == LinePlace::Start && !self.is_prose(1));
        let is_commented = self.place == LinePlace::Comment;
        match token.lexeme {
            Lexeme::Digits | Lexeme::Squares => self.take_move(&token.plain_text()),
            Lexeme::Dotted if self.is_in_words() && !self.is_move(1) => {
                self.take_move(&token.plain_text())
            }
            Lexeme::Letter if self.is_letter_move() => self.take_move(token.text()),
            Lexeme::Alphanumeric if !self.is_in_words() && is_typo(token.text()) => {
                self.take_move("")
            }
            Lexeme::Word(WordMeaning::Side(side)) if self.names_mover() => self.name_mover(side),
            Lexeme::NullMove | Lexeme::Word(WordMeaning::Pass) if is_in_moves => {
                self.add(PartKind::Mistake("mistake-null-move"));
            }
            Lexeme::CloseBracket if is_in_moves => self.add(PartKind::Mistake("mistake-no-move")),
            Lexeme::TuzdykMark if is_in_moves => self.add(PartKind::TuzdykMark),
            Lexeme::Score if may_be_in_moves => self.add(PartKind::Score(score_of(&token))),
            Lexeme::Mark if may_be_in_moves => self.add(PartKind::Remark),
            Lexeme::Assessment if !is_commented => self.add(PartKind::Assessment),
            Lexeme::Comment => self.add(PartKind::Remark),
            Lexeme::Result => self.take_result(token.text()),
            Lexeme::Variation => self.take_brackets(),
            Lexeme::LineComment => self.place = LinePlace::Comment,
            Lexeme::Tag => self.add_text(PartKind::Tag, token.onwards()),
            Lexeme::Json => self.add_text(PartKind::Json, token.onwards()),
            Lexeme::Broken(id) => self.add(PartKind::Mistake(id)),
            Lexeme::End => self.end_words(),
            _ => self.take_word(),
        }
    }

    /// Also what has the place of a move, but is none.
    pub fn take_move(&mut self, text: &str) {
        let written = WrittenMove::read(text);
        let begins_words = self.place == LinePlace::Start && self.is_prose(1);
        let is_among_words = self.is_in_words() && !self.follows_title();
        if begins_words || is_among_words || self.token(1).means(WordMeaning::Unit) {
            return self.take_stray(written);
        }
        let written = written.map(|written| written.by(self.memory.mover.take().or(self.side)));
        self.memory.has_letters |= written.is_some_and(|each| each.notation() == Notation::Letter);
        match (written, text.parse()) {
            (_, Ok(number)) if text.len() <= 3 => self.add(PartKind::Bare(number, written)),
            (Some(written), _) => self.add(PartKind::Move(written)),
            (None, _) if self.place == LinePlace::Start => self.take_stray(None),
            (None, _) => self.add(PartKind::Mistake("mistake-no-move")),
        }
    }

    /// As in `Aida - Bolat: 32 98`, but not in `Classes: 10 11` or `Time: 20+5`.
    fn follows_title(&self) -> bool {
        let word = self.token(-1);
        let is_title =
            !word.is_word() || word.means(WordMeaning::Other) || word.means(WordMeaning::Move);
        let has_second_move =
            self.are_two_moves(0) && !self.token(1).spacing().contains(['+', '/']);
        self.place == LinePlace::Words
            && self.token(0).follows_colon()
            && is_title
            && has_second_move
    }

    fn is_letter_move(&self) -> bool {
        let is_article = "aAАВСЕасе".contains(self.token(0).text()) && self.token(1).is_word();
        let has_company = matches!(self.token(1).lexeme, Lexeme::Letter | Lexeme::Score);
        let begins_game = match self.parts.last().map(|last| last.kind) {
            Some(PartKind::Number(_)) => true,
            None | Some(PartKind::Bare(1, _)) => has_company,
            Some(_) => false,
        };
        !is_article && !self.is_in_words() && (self.memory.has_letters || begins_game)
    }

    /// `White 1-0` on a line of its own names no mover.
    fn names_mover(&self) -> bool {
        let has_result = self.place == LinePlace::Start && self.is_result_pair(1);
        !self.is_in_words() && !self.is_list_row && !has_result && self.is_move(0)
    }

    fn name_mover(&mut self, side: Player) {
        self.end_words();
        self.side = Some(side);
    }

    fn take_brackets(&mut self) {
        let text = self.token(0).text();
        let inside = text[1..text.len() - 1].trim();
        let has_number = inside.trim_start_matches(char::is_numeric).starts_with('.');
        if inside != "*" && Stated::read(inside).is_some() {
            self.take_result(inside);
        } else if self.place != LinePlace::Words || has_number {
            self.add(PartKind::Remark);
        }
    }

    fn take_stray(&mut self, written: Option<WrittenMove>) {
        // A lone 0 is no move, but may be half of a result.
        let is_zero = written.is_some_and(|written| written.path == MovePath::Pit(0));
        let stray = StrayNumber {
            written: written.filter(|_| !is_zero),
            is_explained: self.place == LinePlace::Comment || self.has_label(),
            number: self.number_in_words,
        };
        let mut near = [-1, -2, -3, 1]
            .map(|distance| self.token(distance))
            .into_iter();
        let word = near.find(TypedToken::is_word).unwrap_or(self.token(-1));
        match stray.written {
            Some(_) if self.place == LinePlace::Start && !stray.is_explained => {
                self.add(PartKind::LeadingDigits(stray));
            }
            Some(_) => self.push(PartKind::Stray(stray), word.text()),
            None if self.is_in_words() && !is_zero => {}
            None => self.push(PartKind::Stray(stray), self.token(0).text()),
        }
        self.take_word();
    }

    pub fn take_word(&mut self) {
        if self.place != LinePlace::Comment {
            self.place = LinePlace::Words;
        }
    }
}

/// Adding parts.
impl<'a> LineParser<'a, '_> {
    pub fn add(&mut self, kind: PartKind) {
        self.add_text(kind, self.token(0).text());
    }

    pub fn add_text(&mut self, kind: PartKind, text: &'a str) {
        self.end_words();
        self.push(kind, text);
        if self.parts.last().is_some_and(TypedPart::is_surely_played) {
            self.place = LinePlace::Moves;
        }
    }

    /// Any words that are being gathered go on after it.
    pub fn push(&mut self, kind: PartKind, text: &'a str) {
        let line = self.token(0).line;
        self.parts.push(TypedPart { kind, text, line });
    }

    /// Makes one part of the words and signs before the token in hand, and leaves that token out.
    pub fn end_words(&mut self) {
        let first = self.tokens[self.words_from.min(self.index)];
        self.words_from = self.index + 1;
        let text = trim_layout(first.text_before(&self.token(0)));
        if text.is_empty() {
            return;
        }
        let numbers_game = meanings_in(text)
            .take(4)
            .any(|word| word == WordMeaning::Game)
            && text.contains(char::is_numeric);
        let kind = match self.place {
            _ if numbers_game && !self.has_number => PartKind::GameTitle,
            LinePlace::Words => PartKind::Words,
            LinePlace::Start | LinePlace::Moves | LinePlace::Comment => PartKind::SideNote,
        };
        let line = first.line;
        self.parts.push(TypedPart { kind, text, line });
    }
}

/// Whether it only parts or frames things.
pub fn is_layout(character: char) -> bool {
    let is_frame = DASHES.contains(&character) || ('─'..='▟').contains(&character);
    is_blank(character) || is_frame || ",;|\"*>:：/\\_=~#%`→•".contains(character)
}

/// A sentence keeps its full stop, a quotation its quotes, and a smiley its eyes.
fn trim_layout(text: &str) -> &str {
    if text.contains(":)") || text.contains(":(") {
        return text.trim();
    }
    if text
        .chars()
        .all(|each| is_layout(each) || ".'[]()".contains(each))
    {
        return "";
    }
    let text = text.trim_start_matches(|each| is_layout(each) || ".]".contains(each));
    let (has_angle, has_quotation) = (text.contains('<'), text.matches('"').count() == 2);
    let closes = |each| (each == '>' && has_angle) || (each == '"' && has_quotation);
    text.trim_end_matches(|each| (is_layout(each) && !closes(each)) || each == '[')
}

/// As `5B` or `e4` is. A name such as `Aida7` is none.
fn is_typo(jumble: &str) -> bool {
    jumble.starts_with(char::is_numeric) || jumble.chars().count() <= 4
}

fn score_of(token: &TypedToken) -> MoveScore {
    match token.text().chars().next() {
        Some('+') => MoveScore::Added(token.value()),
        Some('(') if !token.spacing().is_empty() => MoveScore::Apart(token.value()),
        _ => MoveScore::Bracketed(token.value()),
    }
}
