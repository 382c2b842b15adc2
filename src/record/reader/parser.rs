//! Decides what each line and token means, and where one game ends and the next begins.
//!
//! Give [`Parser::read_line`] every line in order, and then call [`Parser::end_file`]. Either may
//! finish games, which wait for [`Parser::take_game`].

use std::collections::VecDeque;

use super::draft::Draft;
use super::titles::{announces_result, is_title};
use super::tokens::{Token, TokenKind, Tokenizer, starts_with_strict_tag};
use crate::record::fault::{Fault, excerpt};
use crate::record::notation::WrittenMove;
use crate::record::tag_syntax;
use crate::record::written::{Entry, Tag, WrittenAct, WrittenGame};

/// Files that were joined into one keep their marks, at the start of a line.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Where a token stands in its line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    /// First, and before a move: where a score sheet has its numbers.
    Numbers,
    Other,
}

#[derive(Default)]
pub struct Parser {
    /// The number of the line that is being read, from 1.
    line: u64,
    tokenizer: Tokenizer,
    draft: Draft,
    finished: VecDeque<WrittenGame>,
}

impl Parser {
    pub fn read_line(&mut self, text: &str) {
        self.line += 1;
        let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
        // A bracket that one game left open must not swallow the games after it.
        if text.starts_with("[Event ") {
            self.close_brackets();
        }
        if let Some(tag) = self.loose_tag(text) {
            self.add_tag(tag);
            return;
        }
        match self.tokenizer.tokenize(text, self.line) {
            Ok(tokens) if is_title(&tokens, self.draft.context()) => self.read_title(&tokens),
            Ok(tokens) => self.read_tokens(&tokens),
            Err(fault) => self.draft.add_fault(fault),
        }
    }

    pub fn end_file(&mut self) {
        self.close_brackets();
        self.end_game();
    }

    pub fn take_game(&mut self) -> Option<WrittenGame> {
        self.finished.pop_front()
    }

    pub fn lines_read(&self) -> u64 {
        self.line
    }

    /// The whole line as one badly quoted tag. Well-formed tags are tokens, and may share a line.
    fn loose_tag(&self, text: &str) -> Option<Tag> {
        if self.tokenizer.is_in_comment_or_variation() {
            return None;
        }
        if starts_with_strict_tag(text) {
            return None;
        }
        tag_syntax::parse_loose(text, self.line)
    }

    fn read_title(&mut self, title: &[Token]) {
        if announces_result(title) {
            for token in title {
                if let TokenKind::Result(result) = token.kind {
                    self.draft.add_result(result, self.line);
                }
            }
        }
        self.draft.note_title();
    }

    fn read_tokens(&mut self, tokens: &[Token]) {
        // Words begin a remark, which lasts until the next move number.
        let mut last_word_of_remark = None;
        for (index, token) in tokens.iter().enumerate() {
            if token.kind == TokenKind::Word {
                last_word_of_remark = Some(token.text);
            } else if token.kind == TokenKind::MoveNumber {
                last_word_of_remark = None;
            } else if let Some(word) = last_word_of_remark
                && token.looks_like_move()
            {
                self.refuse_move_in_remark(token, word);
            }
            self.read_token(token, column_of(index, tokens));
        }
    }

    fn read_token(&mut self, token: &Token, column: Column) {
        match token.kind {
            TokenKind::Tag => {
                if let Some(tag) = tag_syntax::parse_strict(token.text, self.line) {
                    self.add_tag(tag);
                }
            }
            TokenKind::MoveNumber => self.add_number(token.number()),
            TokenKind::Digits => self.read_digits(token, column),
            TokenKind::TuzdykMove => self.add_move(token),
            TokenKind::TuzdykMark => self.add_tuzdyk_mark(token),
            TokenKind::Score => self.add_score(token),
            TokenKind::Chance => self.add_chance(token),
            TokenKind::Result(result) => self.draft.add_result(result, self.line),
            TokenKind::Word | TokenKind::Date => {}
            TokenKind::Unknown | TokenKind::CloseVariation => self.refuse_as_move(token),
            // The tokenizer keeps these to itself.
            TokenKind::OpenComment | TokenKind::OpenVariation | TokenKind::LineComment => {}
        }
    }

    /// One digit can only be a move number. It shows that longer ones will have no dot either.
    fn read_digits(&mut self, token: &Token, column: Column) {
        let is_number_due = self.draft.has_bare_numbers()
            && (column == Column::Numbers || self.draft.is_last_group_full());
        if token.text.len() == 1 || is_number_due {
            self.add_number(token.number());
            self.draft.note_bare_number();
        } else if token.looks_like_move() {
            self.add_move(token);
        } else {
            self.refuse_as_move(token);
        }
    }

    fn add_tag(&mut self, tag: Tag) {
        if self.draft.is_ended_by_tag(&tag.name) {
            self.end_game();
        }
        self.draft.add_tag(tag);
    }

    fn add_number(&mut self, number: u32) {
        if self.draft.is_ended_by_number(number) {
            if self.draft.has_just_begun_on(self.line) {
                self.refuse("two games seem to stand side by side: put one below the other".into());
            } else {
                self.end_game();
            }
        }
        self.draft.add_number(number, self.line);
    }

    fn add_move(&mut self, token: &Token) {
        let two_digits = token.number();
        self.add_act(WrittenAct::Move(WrittenMove {
            pit: (two_digits / 10) as u8,
            landing: (two_digits % 10) as u8,
            tuzdyk: token.kind == TokenKind::TuzdykMove,
            score: None,
        }));
    }

    fn add_chance(&mut self, token: &Token) {
        let text = token.text.trim_matches(['{', '[', '%', ' ', ']', '}']);
        self.add_act(WrittenAct::Chance(excerpt(text)));
    }

    fn add_act(&mut self, act: WrittenAct) {
        if self.draft.is_interrupted() {
            self.end_game();
        }
        self.draft.add_entry(Entry {
            act,
            line: self.line,
        });
    }

    fn add_tuzdyk_mark(&mut self, token: &Token) {
        match self.draft.last_move() {
            Some(written) => written.tuzdyk = true,
            None => self.refuse_without_move(token),
        }
    }

    fn add_score(&mut self, token: &Token) {
        match self.draft.last_move() {
            Some(written) if written.score.is_none() => written.score = Some(token.number()),
            Some(_) | None => self.refuse_without_move(token),
        }
    }

    fn close_brackets(&mut self) {
        if let Err(fault) = self.tokenizer.close_all() {
            self.draft.add_unreadable_item(fault);
        }
    }

    fn end_game(&mut self) {
        let draft = std::mem::take(&mut self.draft);
        if let Some(game) = draft.finish() {
            self.finished.push_back(game);
        }
    }

    fn refuse(&mut self, what: String) {
        self.draft.add_fault(Fault {
            line: self.line,
            what,
        });
    }

    fn refuse_without_move(&mut self, token: &Token) {
        self.refuse(format!(
            "{} follows no move: take it out",
            excerpt(token.text)
        ));
    }

    fn refuse_move_in_remark(&mut self, token: &Token, word: &str) {
        self.refuse(format!(
            "it is unclear whether {} after {:?} is a move or part of a remark: \
             put remarks in {{braces}}",
            token.text,
            excerpt(word)
        ));
    }

    fn refuse_as_move(&mut self, token: &Token) {
        let what = format!(
            "{:?} is not a move: write the pit played and the pit reached, as in 76(10) or 68X",
            excerpt(token.text)
        );
        self.draft.add_unreadable_item(Fault {
            line: self.line,
            what,
        });
    }
}

fn column_of(index: usize, tokens: &[Token]) -> Column {
    if index == 0 && tokens.get(1).is_some_and(Token::looks_like_move) {
        Column::Numbers
    } else {
        Column::Other
    }
}
