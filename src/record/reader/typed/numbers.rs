//! Move numbers on a line: `4.`, `4...`, `Move 4:`, `4-жүріс`, and the first of `4.58.44`.

use super::line::{LineMemory, LineParser, LinePlace};
use super::pairs::are_minutes;
use super::part::PartKind;
use super::tokens::Lexeme;
use super::vocabulary::WordMeaning;
use crate::record::notation::{WrittenMove, counts_on};
use crate::record::results::DASHES;
use crate::rules::Player;

const YEARS: std::ops::Range<u32> = 1900..2100;

impl LineParser<'_, '_> {
    /// Tells whether the token in hand has been taken.
    pub fn take_number(&mut self) -> bool {
        let token = self.token(0);
        if let Some(written) = self.move_with_full_stop() {
            self.add(PartKind::Dotted(token.value(), written.by(self.side)));
            return true;
        }
        let is_number = match token.lexeme {
            _ if self.place == LinePlace::Comment || self.is_list_row => false,
            Lexeme::Digits | Lexeme::Ordinal => self.is_named_number(),
            Lexeme::Dotted | Lexeme::NorthsNumber => self.is_number_by_its_place(),
            Lexeme::Triple => self.is_row_of_three(),
            _ => false,
        };
        if is_number {
            self.add_number();
        } else if token.has_dot() {
            self.number_in_words = self.is_expected().then(|| token.value());
        }
        is_number
    }

    fn is_expected(&self) -> bool {
        let number = self.token(0).value();
        number == 1 || counts_on(self.memory.last_number, number)
    }

    fn follows_move_word(&self) -> bool {
        self.token(-1).means(WordMeaning::Move) && !self.token(0).follows_colon()
    }

    fn is_named_number(&self) -> bool {
        let next = self.token(1);
        let is_before_moves = next.follows_colon() && self.is_move(1) && self.pair_at(0).is_none();
        if self.follows_move_word() {
            let is_alone = self.index == 1 && next.lexeme == Lexeme::End;
            let is_half_of_pair = self.is_result_pair(0) || next.spacing() == "-";
            let may_be_number = is_alone || (self.is_move(1) && !is_half_of_pair);
            return is_before_moves || (may_be_number && self.is_expected());
        }
        if next.means(WordMeaning::Move) && self.is_move(2) {
            let is_one_word =
                self.token(0).lexeme == Lexeme::Ordinal || !next.spacing().contains(' ');
            return is_one_word || self.place != LinePlace::Moves;
        }
        // The word for a move may be of any language.
        self.place == LinePlace::Words && is_before_moves && self.is_expected() && !self.has_label()
    }

    /// The board tells later whether it is the number of the next row instead.
    fn move_with_full_stop(&self) -> Option<WrittenMove> {
        let token = self.token(0);
        if !token.has_dot() || self.place != LinePlace::Moves || self.is_move(1) {
            return None;
        }
        let is_repeated =
            token.lexeme == Lexeme::NorthsNumber && self.memory.last_number == Some(token.value());
        WrittenMove::read(&token.plain_text()).filter(|_| !is_repeated)
    }

    fn is_number_by_its_place(&self) -> bool {
        let token = self.token(0);
        let is_led_in = self.token(-1).means(WordMeaning::Move) || token.follows_colon();
        // As in `White could play 2. 47 here`, or in `25.12 Almaty`.
        let row_end = self
            .end_of_move(1)
            .map(|end| self.end_of_move(end).unwrap_or(end));
        let is_in_sentence =
            !self.has_number && !is_led_in && row_end.is_some_and(|end| self.is_prose(end));
        match self.place {
            LinePlace::Start if token.lexeme == Lexeme::NorthsNumber && self.is_expected() => true,
            LinePlace::Start if self.is_move(1) => self.is_expected() || !is_in_sentence,
            LinePlace::Start if YEARS.contains(&token.value()) => self.is_expected(),
            LinePlace::Start => !self.is_prose(1),
            LinePlace::Moves => true,
            _ if is_in_sentence => false,
            _ if self.are_two_moves(1) => true,
            _ if self.has_label() && !is_led_in => false,
            _ if self.is_move(1) => self.is_expected(),
            _ => {
                let is_next = self.memory.last_number == token.value().checked_sub(1);
                self.token(1).lexeme == Lexeme::End && (is_next || self.follows_move_word())
            }
        }
    }

    /// `2.11.54` may be a date too, and `2:11:54` a time.
    fn is_row_of_three(&self) -> bool {
        let token = self.token(0);
        let has_dots = token.text().contains('.');
        let middle = token.text().split(['.', ':']).nth(1).unwrap_or_default();
        let is_month = middle.len() == 2 && middle <= "12";
        let is_minutes = are_minutes(middle) && !has_dots && token.value() != 1;
        let is_among_rows = self.memory.has_triples || (has_dots && self.place == LinePlace::Moves);
        !self.is_in_words() && self.is_expected() && (is_among_rows || !(is_month || is_minutes))
    }

    /// The word `Move` beside it is no remark.
    fn add_number(&mut self) {
        let token = self.token(0);
        let follows_move_word = self.follows_move_word();
        if follows_move_word {
            self.index -= 1;
            self.end_words();
            self.index += 1;
        }
        self.add(PartKind::Number(token.value()));
        (self.side, self.number_in_words, self.has_number) = (None, None, true);
        *self.memory = LineMemory {
            last_number: Some(token.value()),
            mover: (token.lexeme == Lexeme::NorthsNumber).then_some(Player::North),
            has_letters: self.memory.has_letters && token.value() > 1,
            has_triples: token.lexeme == Lexeme::Triple,
            has_long_string: false,
        };
        // In `2. - 1`, North's move would pass for South's.
        let sign = self.token(1).spacing().trim();
        if token.has_dot() && sign.starts_with(DASHES) && self.is_move(1) && !self.are_two_moves(1)
        {
            self.push(PartKind::Mistake("mistake-null-move"), sign);
        } else if token.lexeme == Lexeme::Triple {
            for written in token
                .text()
                .split(['.', ':'])
                .skip(1)
                .filter_map(WrittenMove::read)
            {
                self.push(PartKind::Move(written), token.text());
            }
        } else if self.token(1).means(WordMeaning::Move) && !follows_move_word {
            self.index += 1;
            self.end_words();
        }
    }
}
