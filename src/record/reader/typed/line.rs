//! Sorts the tokens of one line into moves, results and words.
//!
//! A line is moves until a word comes, and then words until a move number comes.

use super::part::{PartKind, StrayNumber, TypedPart};
use super::tokens::{Lexeme, SHORTEST_STRING, TypedToken};
use super::vocabulary::{WordMeaning, meanings_in};
use crate::record::notation::{MovePath, MoveScore, Notation, WrittenMove};
use crate::record::results::{DASHES, GameResult, Stated};
use crate::rules::Player;

/// A line of pits that is so long may have been broken by an editor.
pub const WRAPPED_STRING: usize = 30;
/// After a word, fewer digits are more likely an id than a game.
const LONGEST_ID: usize = 11;
/// Tokens with more between them have nothing to do with each other.
const MOST_SIGNS: usize = 16;
const YEARS: std::ops::Range<u32> = 1900..2100;

/// What earlier lines tell of the next.
#[derive(Default)]
pub struct LineMemory {
    pub last_number: Option<u32>,
    /// Of the next move, where three dots have named it.
    mover: Option<Player>,
    has_letters: bool,
    /// The last row was written as `1.32.98`.
    has_triples: bool,
    may_go_on_with_string: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LinePlace {
    /// Also after a result.
    Start,
    Moves,
    Words,
    /// After a sign that makes the rest of the line a comment.
    Comment,
}

pub(super) struct LineParser<'a, 'b> {
    pub tokens: &'b [TypedToken<'a>],
    /// Of the token in hand.
    pub index: usize,
    pub place: LinePlace,
    /// A game as a string of pits is on this line.
    pub is_list_row: bool,
    memory: &'b mut LineMemory,
    parts: Vec<TypedPart<'a>>,
    /// The first token of the words and signs that are not yet a part.
    words_from: Option<usize>,
    /// As in `White 32`.
    side: Option<Player>,
    has_number: bool,
    /// The last that has not been taken for a move number.
    number_in_words: Option<u32>,
}

pub fn parts_of<'a>(tokens: &[TypedToken<'a>], memory: &mut LineMemory) -> Vec<TypedPart<'a>> {
    let mut parser = LineParser {
        tokens,
        index: 0,
        place: LinePlace::Start,
        is_list_row: false,
        memory,
        parts: Vec::new(),
        words_from: None,
        side: None,
        has_number: false,
        number_in_words: None,
    };
    parser.is_list_row = parser.holds_string();
    while parser.index < tokens.len() {
        parser.take_token();
        parser.index += 1;
    }
    parser.end_words();
    let is_long_string = |last: &TypedPart| {
        matches!(last.kind, PartKind::String) && last.text.len() >= WRAPPED_STRING
    };
    parser.memory.may_go_on_with_string = parser.parts.last().is_some_and(is_long_string);
    parser.parts
}

/// Looking round.
impl<'a> LineParser<'a, '_> {
    pub fn token(&self) -> TypedToken<'a> {
        self.tokens[self.index]
    }

    /// The index of the next token that is no mere sign.
    pub fn after(&self, index: usize) -> Option<usize> {
        (index + 1..self.tokens.len())
            .take(MOST_SIGNS)
            .find(|&next| !self.tokens[next].is_sign())
    }

    fn before(&self, index: usize) -> Option<usize> {
        (0..index)
            .rev()
            .take(MOST_SIGNS)
            .find(|&earlier| !self.tokens[earlier].is_sign())
    }

    pub fn lexeme_at(&self, index: Option<usize>) -> Option<Lexeme> {
        Some(self.tokens.get(index?)?.lexeme)
    }

    fn meaning_at(&self, index: Option<usize>) -> Option<WordMeaning> {
        self.tokens.get(index?)?.meaning()
    }

    pub fn is_in_words(&self) -> bool {
        matches!(self.place, LinePlace::Words | LinePlace::Comment)
    }

    fn follows_colon(&self) -> bool {
        let signs = self.before(self.index).unwrap_or(self.index)..self.index;
        self.tokens[signs]
            .iter()
            .any(|sign| sign.lexeme == Lexeme::Colon)
    }

    /// The index of the move after a token, which may have its side's name before it.
    pub fn move_after(&self, index: usize) -> Option<usize> {
        let mut next = self.after(index)?;
        if let Some(WordMeaning::Side(_)) = self.tokens[next].meaning() {
            next = self.after(next)?;
        }
        let is_move = match self.tokens[next].lexeme {
            Lexeme::Digits => self.tokens[next].width() <= 2,
            Lexeme::Jumble => self.tokens[next].text().starts_with(char::is_numeric),
            // Or else it is an initial, or the `a` of a remark.
            Lexeme::Letter => !self.is_word_after(next) || self.memory.has_letters,
            lexeme => matches!(lexeme, Lexeme::Squares | Lexeme::NullMove),
        };
        is_move.then_some(next)
    }

    /// One that is no part of the notation.
    pub fn is_word_after(&self, index: usize) -> bool {
        match self.meaning_at(self.after(index)) {
            Some(WordMeaning::Side(_)) => self.move_after(index).is_none(),
            meaning => meaning.is_some_and(|meaning| meaning != WordMeaning::Pass),
        }
    }

    fn has_two_moves_after(&self, index: usize) -> bool {
        let after_score = |first: usize| {
            first + usize::from(self.lexeme_at(Some(first + 1)) == Some(Lexeme::Score))
        };
        self.move_after(index)
            .is_some_and(|first| self.move_after(after_score(first)).is_some())
    }

    fn is_expected(&self, number: u32) -> bool {
        number == 1
            || self
                .memory
                .last_number
                .is_some_and(|last| number.wrapping_sub(last) <= 1)
    }

    /// As in `Round 11`, `3 тур` or `Classes 10 11`.
    pub fn has_label(&self, index: usize) -> bool {
        const LONGEST_LIST: usize = 4;

        let earlier = std::iter::successors(self.before(index), |&earlier| self.before(earlier));
        let word = earlier
            .take(LONGEST_LIST)
            .find(|&earlier| self.tokens[earlier].lexeme != Lexeme::Digits);
        [word, self.after(index)]
            .into_iter()
            .any(|near| self.meaning_at(near).is_some_and(WordMeaning::is_label))
    }

    fn is_string(&self, index: usize) -> bool {
        let token = self.tokens[index];
        if token.lexeme != Lexeme::Digits {
            return token.lexeme == Lexeme::Letters;
        }
        if index == 0 && self.memory.may_go_on_with_string {
            return self.tokens[1..]
                .iter()
                .all(|later| later.width() < SHORTEST_STRING)
                && self.pair_at(0).is_none();
        }
        let word_before = self.meaning_at(index.checked_sub(1));
        let spacing = || self.tokens[index - 1].text_up_to(&token);
        let may_be_id = token.width() <= LONGEST_ID
            && word_before.is_some_and(|word| word.is_label() || !spacing().contains('\t'))
            && self.lexeme_at(self.after(index)) != Some(Lexeme::Digits);
        token.width() >= SHORTEST_STRING && !may_be_id
    }

    /// Among numbered moves, a long number is a slip.
    fn holds_string(&self) -> bool {
        let is_move_number = |index: usize| {
            let token = self.tokens[index];
            let goes_on = token
                .value()
                .is_some_and(|number| number > 1 && self.is_expected(number));
            token.lexeme == Lexeme::Dotted && (goes_on || self.move_after(index).is_some())
        };
        let uncommented = self
            .tokens
            .iter()
            .take_while(|token| token.lexeme != Lexeme::LineComment);
        let first =
            (0..uncommented.count()).find(|&index| is_move_number(index) || self.is_string(index));
        first.is_some_and(|index| self.is_string(index))
    }
}

/// Taking the token in hand.
impl<'a> LineParser<'a, '_> {
    fn take_token(&mut self) {
        let token = self.token();
        let is_in_moves = self.place == LinePlace::Moves;
        let may_be_in_moves =
            is_in_moves || (self.place == LinePlace::Start && !self.is_word_after(self.index));
        match token.lexeme {
            Lexeme::Digits | Lexeme::Letters if self.is_list_row => self.take_in_list_row(),
            Lexeme::Digits | Lexeme::Ordinal if self.is_named_number() => self.add_number(None),
            Lexeme::Digits if self.take_pair() => {}
            Lexeme::Digits | Lexeme::Squares => self.take_move(WrittenMove::read(&token.digits())),
            Lexeme::Letter if self.is_letter_move() => {
                self.take_move(WrittenMove::read(token.text()))
            }
            Lexeme::Dotted | Lexeme::NorthsNumber if !self.is_list_row => self.take_dotted(),
            Lexeme::Triple => self.take_triple(),
            Lexeme::TuzdykMark if is_in_moves => self.add(PartKind::TuzdykMark),
            Lexeme::Score if may_be_in_moves => self.add(PartKind::Score(score_of(&token))),
            Lexeme::Result => self.take_result(token.text()),
            Lexeme::Star if self.index + 1 == self.tokens.len() && !self.is_in_words() => {
                self.take_result("*")
            }
            Lexeme::NullMove | Lexeme::Word(WordMeaning::Pass) if is_in_moves => {
                self.add_mistake("mistake-null-move")
            }
            Lexeme::Dash if self.stands_for_move() => self.add_mistake("mistake-null-move"),
            Lexeme::CloseBracket if is_in_moves && !self.follows_colon() => {
                self.add_mistake("mistake-no-move")
            }
            Lexeme::Jumble if !self.is_in_words() && is_slip(token.text()) => self.take_move(None),
            Lexeme::Word(WordMeaning::Side(side)) if self.names_mover() => self.side = Some(side),
            Lexeme::Mark if may_be_in_moves => self.add(PartKind::Remark),
            Lexeme::Assessment if self.place != LinePlace::Comment => {
                self.add(PartKind::Assessment)
            }
            Lexeme::Comment => self.add(PartKind::Remark),
            Lexeme::Variation => self.take_brackets(),
            Lexeme::LineComment if self.place != LinePlace::Comment => self.begin_comment(),
            Lexeme::Tag => self.add_text(PartKind::Tag, token.place.rest),
            Lexeme::Json => self.add_text(PartKind::Json, token.place.rest),
            Lexeme::Broken(id) => self.add_mistake(id),
            Lexeme::Sign
            | Lexeme::Dash
            | Lexeme::Colon
            | Lexeme::Star
            | Lexeme::CloseBracket
            | Lexeme::NullMove => {
                self.words_from.get_or_insert(self.index);
            }
            _ => self.add_to_words(),
        }
    }

    /// As in `Move 4: 58 44` or `4-жүріс 58 44`. The word is then taken with it.
    fn is_named_number(&mut self) -> bool {
        let is_move_word = |index| self.meaning_at(index) == Some(WordMeaning::Move);
        let is_expected = self
            .token()
            .value()
            .is_some_and(|number| self.is_expected(number));
        let (before, after) = (self.before(self.index), self.after(self.index));
        let is_result = self
            .pair_at(self.index)
            .is_some_and(|pair| matches!(pair.stated(), Some(Stated::Result(_))));
        if self.place == LinePlace::Comment || is_result {
            return false;
        }
        let has_colon = self.lexeme_at(Some(self.index + 1)) == Some(Lexeme::Colon)
            && self.pair_at(self.index).is_none();
        let has_moves = self.move_after(self.index).is_some();
        if is_move_word(before) && !self.follows_colon() {
            return (is_expected && (has_moves || (after.is_none() && before == Some(0))))
                || (has_colon && has_moves);
        }
        // The word for a move may be of any language.
        if self.place == LinePlace::Words && has_colon && has_moves && is_expected {
            return !self.has_label(self.index);
        }
        let is_joined = self.token().lexeme == Lexeme::Ordinal
            || self
                .tokens
                .get(self.index + 1)
                .is_some_and(|next| next.is_joined);
        is_move_word(after)
            && (is_joined || self.place != LinePlace::Moves)
            && after.is_some_and(|word| self.move_after(word).is_some())
    }

    fn take_dotted(&mut self) {
        let token = self.token();
        let number = token.value().unwrap_or_default();
        let has_moves = self.move_after(self.index).is_some();
        let is_number = match self.place {
            // A day and a month may begin a title.
            LinePlace::Start if has_moves => self.is_expected(number) || !self.is_in_mid_sentence(),
            LinePlace::Start => {
                !self.is_word_after(self.index)
                    && (self.is_expected(number) || !YEARS.contains(&number))
            }
            LinePlace::Moves => match WrittenMove::read(&token.digits()) {
                Some(written) if !has_moves && token.lexeme == Lexeme::Dotted => {
                    return self.add(PartKind::Dotted(number, written.by(self.side)));
                }
                Some(_) | None => true,
            },
            LinePlace::Words if self.is_in_mid_sentence() => false,
            LinePlace::Words => {
                let is_last = self.after(self.index).is_none();
                let is_named = self.meaning_at(self.before(self.index)) == Some(WordMeaning::Move);
                let is_free = is_named || self.follows_colon() || !self.has_label(self.index);
                let is_next = self
                    .memory
                    .last_number
                    .is_some_and(|last| number == last + 1);
                self.has_two_moves_after(self.index)
                    || (is_free
                        && ((has_moves && self.is_expected(number))
                            || (is_last && (is_next || is_named))))
            }
            LinePlace::Comment => false,
        };
        if is_number {
            self.add_number((token.lexeme == Lexeme::NorthsNumber).then_some(Player::North));
        } else {
            self.number_in_words = Some(number).filter(|&number| self.is_expected(number));
            self.add_to_words();
        }
    }

    /// As in `White could play 2. 47 here`.
    fn is_in_mid_sentence(&self) -> bool {
        let first = self.move_after(self.index);
        let last = first.and_then(|first| self.move_after(first)).or(first);
        let is_named = self.meaning_at(self.before(self.index)) == Some(WordMeaning::Move);
        !self.has_number
            && !is_named
            && !self.follows_colon()
            && last.is_some_and(|last| self.is_word_after(last))
    }

    fn take_triple(&mut self) {
        let token = self.token();
        let pieces = Vec::from_iter(token.text().split(['.', ':']));
        let is_date = pieces[1].len() == 2
            && pieces[1]
                <= if token.text().contains(':') {
                    "59"
                } else {
                    "12"
                };
        let number = token.value().unwrap_or_default();
        let opens_game = number == 1 && pieces[1] > "12";
        if self.is_in_words()
            || !self.is_expected(number)
            || (is_date
                && !opens_game
                && !self.memory.has_triples
                && !(self.place == LinePlace::Moves && token.text().contains('.')))
        {
            return self.add_to_words();
        }
        self.add_number(None);
        self.memory.has_triples = true;
        for written in pieces[1..]
            .iter()
            .filter_map(|piece| WrittenMove::read(piece))
        {
            self.add(PartKind::Move(written));
        }
    }

    /// None for what has the place of a move, but is none.
    pub fn take_move(&mut self, written: Option<WrittenMove>) {
        let token = self.token();
        let follows_title = self.place == LinePlace::Words
            && self.follows_colon()
            && self.move_after(self.index).is_some()
            && !self
                .meaning_at(self.before(self.index))
                .is_some_and(|word| word != WordMeaning::Move && word != WordMeaning::Other);
        let has_unit = self.meaning_at(self.after(self.index)) == Some(WordMeaning::Unit);
        let begins_words = self.place == LinePlace::Start && self.is_word_after(self.index);
        let is_plain = token.lexeme == Lexeme::Digits
            && token.digits().len() == token.width()
            && token.width() <= 3;
        match (written, token.value()) {
            (Some(written), _) if begins_words && !self.has_label(self.index) => {
                self.add(PartKind::Leading(written));
                self.place = LinePlace::Words;
            }
            _ if (self.is_in_words() && !follows_title) || begins_words || has_unit => {
                self.add_stray(written)
            }
            (Some(written), _) if !is_plain || written.notation() == Notation::Dashed => {
                let written = self.with_mover(written);
                self.add(PartKind::Move(written));
            }
            (_, Some(value)) if is_plain => {
                let written = written.map(|written| self.with_mover(written));
                self.add(PartKind::Bare(value, written));
            }
            _ if self.place == LinePlace::Start => self.add_stray(None),
            _ => self.add_mistake("mistake-no-move"),
        }
    }

    fn with_mover(&mut self, written: WrittenMove) -> WrittenMove {
        self.memory.has_letters |= written.notation() == Notation::Letter;
        written.by(self.memory.mover.take().or(self.side))
    }

    fn is_letter_move(&self) -> bool {
        let follows_number = self
            .parts
            .last()
            .is_some_and(|last| last.as_number().is_some());
        let has_company = matches!(
            self.lexeme_at(self.after(self.index)),
            Some(Lexeme::Letter | Lexeme::Score)
        );
        let is_article =
            self.token().text().eq_ignore_ascii_case("a") && self.is_word_after(self.index);
        let may_begin = has_company
            && self
                .parts
                .iter()
                .all(|part| matches!(part.kind, PartKind::Bare(1, _)));
        !is_article
            && !self.is_in_words()
            && (self.memory.has_letters || follows_number || may_begin)
    }

    fn names_mover(&self) -> bool {
        let next = self.after(self.index);
        let is_pair =
            next.is_some_and(|next| self.pair_at(next).is_some_and(|pair| pair.is_result()));
        !self.is_in_words()
            && !self.is_list_row
            && (!is_pair || self.place == LinePlace::Moves)
            && next.is_some()
            && self.move_after(self.index) == next
    }

    /// As in `2. - 1`, where North's move would pass for South's.
    fn stands_for_move(&self) -> bool {
        let follows_number = self.lexeme_at(self.index.checked_sub(1)) == Some(Lexeme::Dotted)
            && self.place == LinePlace::Moves;
        follows_number
            && self.move_after(self.index).is_some()
            && !self.has_two_moves_after(self.index)
    }

    fn take_brackets(&mut self) {
        let text = self.token().text();
        let inside = text[1..text.len() - 1].trim();
        let begins_with_number = inside
            .trim_start_matches(|each: char| each.is_ascii_digit())
            .starts_with('.');
        if Stated::read(inside)
            .is_some_and(|stated| stated != Stated::Result(GameResult::Unfinished))
        {
            self.take_result(inside);
        } else if self.place == LinePlace::Words && !begins_with_number {
            self.add_to_words();
        } else {
            self.add(PartKind::Remark);
        }
    }

    fn take_in_list_row(&mut self) {
        let is_short = |index: Option<usize>| {
            self.lexeme_at(index) == Some(Lexeme::Digits)
                && index.is_some_and(|index| self.tokens[index].width() <= 3)
        };
        let second = self.after(self.index).filter(|&second| {
            is_short(Some(second))
                && self.pair_at(second).is_none()
                && !is_short(self.after(second))
        });
        let is_short = is_short(Some(self.index));
        let follows_string = self
            .parts
            .last()
            .is_some_and(|last| matches!(last.kind, PartKind::String));
        if self.is_string(self.index) {
            self.add(PartKind::String);
            self.place = LinePlace::Start;
        } else if self.take_pair() {
            // It is the row's result.
        } else if let Some(second) = second.filter(|_| is_short) {
            self.take_stores(second);
        } else if follows_string && self.place == LinePlace::Start && is_short {
            self.add_mistake("mistake-apart-from-string");
        } else {
            self.add_to_words();
        }
    }

    fn begin_comment(&mut self) {
        if self.place != LinePlace::Words {
            self.end_words();
        }
        self.place = LinePlace::Comment;
        self.words_from.get_or_insert(self.index);
    }
}

/// Adding parts.
impl<'a> LineParser<'a, '_> {
    pub fn add(&mut self, kind: PartKind) {
        self.add_text(kind, self.token().text());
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
        let line = self.token().place.line;
        self.parts.push(TypedPart { kind, text, line });
    }

    fn add_mistake(&mut self, id: &'static str) {
        self.add(PartKind::Mistake(id));
    }

    /// The word `Move` beside it is no remark.
    fn add_number(&mut self, mover: Option<Player>) {
        let number = self.token().value().unwrap_or_default();
        let is_move_word = |&index: &usize| self.tokens[index].meaning() == Some(WordMeaning::Move);
        let (before, after) = (
            self.before(self.index).filter(is_move_word),
            self.after(self.index).filter(is_move_word),
        );
        self.end_words_before(before.unwrap_or(self.index));
        self.add(PartKind::Number(number));
        self.index = after.filter(|_| before.is_none()).unwrap_or(self.index);
        self.side = None;
        self.has_number = true;
        self.number_in_words = None;
        *self.memory = LineMemory {
            last_number: Some(number),
            mover,
            has_letters: self.memory.has_letters && number > 1,
            ..LineMemory::default()
        };
    }

    fn add_stray(&mut self, written: Option<WrittenMove>) {
        let token = self.token();
        let after = self.after(self.index);
        // A lone 0 is no move, but may be half of a result.
        let is_zero = written.is_some_and(|written| written.path == MovePath::Pit(0));
        let stray = StrayNumber {
            written: written.filter(|_| !is_zero),
            is_explained: self.place == LinePlace::Comment || self.has_label(self.index),
            number: self.number_in_words,
        };
        let earlier = self.tokens[self.words_from.unwrap_or(self.index)..self.index]
            .iter()
            .rev()
            .take(MOST_SIGNS);
        let word = earlier
            .chain(after.map(|next| &self.tokens[next]))
            .find(|near| near.meaning().is_some());
        match (
            stray.written,
            word.or(self.words_from.map(|first| &self.tokens[first])),
        ) {
            (Some(_), word) => {
                self.push(PartKind::Stray(stray), word.map_or("", |word| word.text()))
            }
            (None, _) if is_zero || !self.is_in_words() => {
                self.push(PartKind::Stray(stray), token.text())
            }
            (None, _) => {}
        }
        self.add_to_words();
    }

    pub fn add_to_words(&mut self) {
        self.words_from.get_or_insert(self.index);
        if self.place != LinePlace::Comment {
            self.place = LinePlace::Words;
        }
    }

    fn end_words(&mut self) {
        self.end_words_before(self.index);
    }

    fn end_words_before(&mut self, end: usize) {
        let Some(first) = self.words_from.take().filter(|&first| first < end) else {
            return;
        };
        let text = trim_layout(self.tokens[first].text_up_to(&self.tokens[end - 1]));
        let words = Vec::from_iter(meanings_in(text).take(4));
        let has_digits = text.contains(|each: char| each.is_ascii_digit());
        let kind = match self.place {
            // The result itself says as much.
            _ if text.is_empty() || (words == [WordMeaning::Result] && end < self.tokens.len()) => {
                return;
            }
            LinePlace::Words | LinePlace::Comment
                if words.contains(&WordMeaning::Game) && has_digits && !self.has_number =>
            {
                PartKind::GameTitle
            }
            LinePlace::Words => PartKind::Words,
            LinePlace::Start | LinePlace::Moves | LinePlace::Comment => PartKind::Comment,
        };
        let line = self.tokens[first].place.line;
        self.parts.push(TypedPart { kind, text, line });
    }
}

/// Without the signs that only part or frame things. A sentence keeps its full stop.
fn trim_layout(text: &str) -> &str {
    let is_layout = |each: char| {
        each.is_whitespace()
            || DASHES.contains(&each)
            || ",;|\"*>:：/\\_=~#%`→•".contains(each)
            || ('─'..='▟').contains(&each)
    };
    let text = text
        .trim_start_matches(|each| is_layout(each) || ".]".contains(each))
        .trim_end_matches(|each| is_layout(each) || each == '[');
    if text
        .chars()
        .all(|each| is_layout(each) || ".'[]()".contains(each))
    {
        ""
    } else {
        text
    }
}

/// As `5B` or `e4` is. A name such as `Aida7` is none.
fn is_slip(jumble: &str) -> bool {
    jumble.starts_with(char::is_numeric) || jumble.chars().count() <= 4
}

fn score_of(token: &TypedToken) -> MoveScore {
    let count = token.value().unwrap_or_default();
    match token.text().chars().next() {
        Some('+') => MoveScore::Added(count),
        Some('(') if !token.is_joined => MoveScore::Apart(count),
        _ => MoveScore::Bracketed(count),
    }
}
