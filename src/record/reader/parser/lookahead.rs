//! The tokens that come next, as far as any decision needs them.
//! An index counts from 0 for the token after the one that is being read.

use std::collections::VecDeque;
use std::io;

use crate::record::reader::scanner::{Remarks, Scanner};
use crate::record::reader::token::{Joint, Numeral, NumeralSuffix, Token, TokenKind, TokenSite};
use crate::record::reader::vocabulary::WordMeaning;

/// Room for the widest header of a score sheet.
const TOKENS_AHEAD: usize = 32;

pub struct Lookahead<'a> {
    /// None once the file has ended or failed.
    scanner: Option<Scanner<'a>>,
    pub error: Option<io::Error>,
    tokens: VecDeque<Token>,
    /// Each with the number of tokens that the file has before it.
    remarks: VecDeque<(u64, Box<Remarks>)>,
    tokens_read: u64,
    /// Of the token that is being read.
    site: TokenSite,
}

impl<'a> Lookahead<'a> {
    pub fn new(scanner: Scanner<'a>) -> Self {
        Self {
            scanner: Some(scanner),
            error: None,
            tokens: VecDeque::new(),
            remarks: VecDeque::new(),
            tokens_read: 0,
            site: TokenSite::default(),
        }
    }

    pub fn advance(&mut self) -> Option<Token> {
        if self.tokens.is_empty() {
            self.fill();
        }
        let token = self.tokens.pop_front()?;
        self.site = token.site;
        self.tokens_read += 1;
        self.fill();
        Some(token)
    }

    /// The first of those that stand before the next token.
    pub fn take_remarks(&mut self) -> Option<Box<Remarks>> {
        if self.tokens.is_empty() {
            self.fill();
        }
        let (tokens_before, _) = self.remarks.front()?;
        if *tokens_before > self.tokens_read {
            return None;
        }
        self.remarks.pop_front().map(|(_, remarks)| remarks)
    }

    fn fill(&mut self) {
        while self.tokens.len() < TOKENS_AHEAD
            && !self.tokens.back().is_some_and(Token::is_bulky)
            && let Some(scanner) = &mut self.scanner
        {
            let next = scanner.next_token();
            if let Some(remarks) = scanner.take_remarks() {
                let tokens_before = self.tokens_read + self.tokens.len() as u64;
                self.remarks.push_back((tokens_before, remarks));
            }
            match next {
                Ok(Some(token)) => self.tokens.push_back(token),
                ended => {
                    self.error = ended.err();
                    self.scanner = None;
                }
            }
        }
    }

    pub fn get(&self, index: usize) -> Option<&Token> {
        self.tokens.get(index)
    }

    pub fn rest_of_line(&self) -> impl Iterator<Item = &Token> {
        let tokens = self.tokens.iter();
        tokens.take_while(|token| self.is_on_line(token))
    }

    /// The next that has any tokens.
    pub fn next_line(&self) -> impl Iterator<Item = &Token> {
        let mut later = self
            .tokens
            .iter()
            .skip_while(|token| self.is_on_line(token))
            .peekable();
        let line = later.peek().map(|first| first.site.spot.line);
        later.take_while(move |token| Some(token.site.spot.line) == line)
    }

    pub fn on_line(&self, index: usize) -> Option<&Token> {
        self.get(index).filter(|token| self.is_on_line(token))
    }

    pub fn kind_on_line(&self, index: usize) -> Option<&TokenKind> {
        Some(&self.on_line(index)?.kind)
    }

    pub fn numeral_on_line(&self, index: usize) -> Option<Numeral> {
        self.on_line(index)?.numeral()
    }

    pub fn meaning_on_line(&self, index: usize) -> Option<WordMeaning> {
        self.on_line(index)?.meaning()
    }

    pub fn joint(&self, index: usize) -> Joint {
        self.get(index)
            .map_or(Joint::NewLine, |token| token.site.joint)
    }

    pub fn dotted_number(&self, index: usize) -> Option<u32> {
        let numeral = self.get(index)?.numeral()?;
        numeral.is_dotted().then_some(numeral.value)
    }

    /// Whether a word comes next on the line, other than the name of a move's side.
    pub fn is_before_prose(&self) -> bool {
        self.meaning_on_line(0).is_some() && !self.is_move_on_line(0)
    }

    /// Whether moves come next on the line, and then a word.
    pub fn has_word_after_moves(&self) -> bool {
        let is_part_of_move = |token: &&Token| {
            matches!(
                token.kind,
                TokenKind::Numeral(_) | TokenKind::Squares(_) | TokenKind::Score(_)
            )
        };
        let mut rest = self.rest_of_line().enumerate();
        let end = rest.find(|(index, token)| {
            !is_part_of_move(token) || token.numeral().is_some() && !self.is_move(*index)
        });
        end.is_some_and(|(index, token)| {
            index > 0 && token.meaning() == Some(WordMeaning::Other) && !token.site.in_line_comment
        })
    }

    /// The move numbers among them, as far as those have dots.
    pub fn dotted_numbers(&self) -> impl Iterator<Item = u32> {
        let numerals = self.tokens.iter().filter_map(Token::numeral);
        numerals
            .filter(|numeral| numeral.is_dotted())
            .map(|numeral| numeral.value)
    }

    /// Whether a move seems to stand there, on any line, and perhaps after the name of its side.
    pub fn is_move(&self, index: usize) -> bool {
        let index = self.past_side(index);
        // Only from within a comment is the rest of it seen.
        let is_seen = |token: &&Token| {
            !token.site.in_line_comment || (self.site.in_line_comment && self.is_on_line(token))
        };
        let Some(token) = self.get(index).filter(is_seen) else {
            return false;
        };
        let Some(numeral) = token.numeral() else {
            return matches!(token.kind, TokenKind::Squares(_));
        };
        let has_shape = match numeral.ending {
            NumeralSuffix::Bare | NumeralSuffix::Tuzdyk => numeral.digits <= 2,
            NumeralSuffix::Dot | NumeralSuffix::Dots => numeral.digits == 2,
            NumeralSuffix::Ordinal => false,
        };
        let next = self.get(index + 1).filter(|next| !next.site.starts_line());
        let has_unit = next.and_then(Token::meaning) == Some(WordMeaning::Unit);
        let joins_zero = self.joint(index + 1) > Joint::Apart
            && next
                .and_then(Token::numeral)
                .is_some_and(|next| next.value == 0);
        has_shape && numeral.value != 0 && !has_unit && !joins_zero
    }

    pub fn is_move_on_line(&self, index: usize) -> bool {
        self.on_line(index).is_some() && self.is_move(index)
    }

    /// The same, unless it is a pit alone.
    pub fn is_long_move(&self, index: usize) -> bool {
        let index = self.past_side(index);
        let is_digit = |index| {
            let numeral = self.get(index).and_then(Token::numeral);
            numeral.is_some_and(|numeral| numeral.digits == 1)
        };
        let joints = [index, index + 1, index + 2].map(|index| self.joint(index) == Joint::Dash);
        let is_dashed = joints == [false, true, false] && is_digit(index + 1);
        self.is_move(index) && (!is_digit(index) || is_dashed)
    }

    /// How many moves follow each other from there on this line, their marks and scores aside.
    pub fn run_of_moves(&self, from: usize) -> usize {
        let mut moves = 0;
        for (index, token) in self.rest_of_line().enumerate().skip(from) {
            match token.kind {
                TokenKind::Score(_) | TokenKind::TuzdykMark => {}
                TokenKind::Numeral(_) | TokenKind::Squares(_) if self.is_move(index) => moves += 1,
                _ => break,
            }
        }
        moves
    }

    /// Whether more moves follow from there than a title would have numbers.
    pub fn is_run_of_moves(&self, from: usize) -> bool {
        let is_long = |index| self.on_line(index).is_some() && self.is_long_move(index);
        // A score may stand between them.
        let has_two_long = is_long(from) && (is_long(from + 1) || is_long(from + 2));
        let enough = if has_two_long { 2 } else { 4 };
        self.run_of_moves(from) >= enough
    }

    fn is_on_line(&self, token: &Token) -> bool {
        token.site.spot.line == self.site.spot.line
    }

    fn past_side(&self, index: usize) -> usize {
        match self.get(index).and_then(Token::meaning) {
            Some(WordMeaning::Side(_)) => index + 1,
            Some(_) | None => index,
        }
    }
}
