//! A game in PGN: its tags, its movetext, and its result.
//!
//! [`read`] gives nothing for a game that has anything else, such as a column or a sentence, since
//! somebody has typed that. But a stray symbol in a game that is otherwise PGN is a mistake.

use super::pgn_tokens::PgnToken;
use super::typed::is_notation_word;
use super::{TextCursor, playstrategy};
use crate::basics::complaint::Complaint;
use crate::record::notation::{Notation, WrittenMove, counts_on};
use crate::record::results::Stated;
use crate::record::written::{RecordItem, WrittenGame};
use crate::rules::Player;

/// The standard asks a program for these, with the names and the result. People do not type them all.
const TAGS_OF_A_PROGRAM: [&str; 4] = ["Event", "Site", "Date", "Round"];

/// The game that a text begins with, and the text after it.
pub fn read(text: TextCursor) -> Option<(WrittenGame, TextCursor)> {
    let mut parser = PgnParser {
        text,
        game: WrittenGame::default(),
        last_number: None,
        notation: None,
        mover: None,
        unknown_symbol: None,
    };
    parser.read_tags()?;
    parser.read_movetext()?;
    let is_all_pgn = parser.read_last_comments().is_some();
    (is_all_pgn || parser.unknown_symbol.is_some()).then_some((parser.game, parser.text))
}

/// Each of its steps gives `None` where the text is no PGN.
struct PgnParser<'a> {
    text: TextCursor<'a>,
    game: WrittenGame,
    last_number: Option<u32>,
    notation: Option<Notation>,
    /// Of the next move, where three dots have named it.
    mover: Option<Player>,
    /// How many entries stand before the last symbol that PGN lacks, if there is one.
    unknown_symbol: Option<usize>,
}

/// A token that has been looked at, but not yet taken.
struct Peeked<'a> {
    token: PgnToken<'a>,
    text: &'a str,
    line: u32,
    after: TextCursor<'a>,
}

impl<'a> PgnParser<'a> {
    /// Nothing where the file ends, or JSON begins.
    fn peek(&mut self) -> Option<Peeked<'a>> {
        self.text.skip_space();
        let mut after = self.text;
        let (token, text) = after
            .next_token()
            .filter(|_| !playstrategy::is_json(self.text.rest))?;
        let line = self.text.line;
        Some(Peeked {
            token,
            text,
            line,
            after,
        })
    }

    fn go_to(&mut self, after: TextCursor<'a>) {
        self.text = after;
        self.game.last_line = after.line;
    }

    /// Tells whether the token was a comment.
    fn take_comment(&mut self, next: &Peeked<'a>) -> bool {
        match next.token {
            PgnToken::Comment(_) => self.game.add_remark(next.text, next.line),
            PgnToken::LineComment(words) => self.game.add_comment(words, next.line),
            _ => return false,
        }
        self.go_to(next.after);
        true
    }

    fn read_tags(&mut self) -> Option<()> {
        while let Some(next) = self.peek() {
            if self.take_comment(&next) {
                continue;
            }
            match next.token {
                PgnToken::Tag(tag) if !self.game.is_ended_by(&tag) => self.game.add_tag(*tag),
                _ => break,
            }
            self.go_to(next.after);
        }
        (!self.game.tags.is_empty()).then_some(())
    }

    /// Up to the result. Aualé writes none after an unfinished game.
    fn read_movetext(&mut self) -> Option<()> {
        while let Some(next) = self.peek() {
            let Peeked { text, line, .. } = next;
            let is_result = || Stated::read(text).is_some();
            match next.token {
                PgnToken::Tag(_) => break,
                PgnToken::Number(number, mover) => self.add_number(number, mover, line)?,
                PgnToken::Move(written) if written.notation() != Notation::Dashed => {
                    self.add_move(written, line)?;
                }
                // The standard has this sign only at the start of a line.
                PgnToken::LineComment(_)
                    if text.starts_with('%') && line == self.game.last_line =>
                {
                    return None;
                }
                PgnToken::LineComment(words) => self.game.add_comment(words, line),
                PgnToken::Variation(_) | PgnToken::Mark if self.last_number.is_none() => {
                    return None;
                }
                PgnToken::Variation(inside) if Stated::read(inside).is_some() => return None,
                PgnToken::Comment(_) | PgnToken::Variation(_) | PgnToken::Mark => {
                    self.game.add_remark(text, line)
                }
                PgnToken::Assessment if self.last_number.is_none() && !is_result() => return None,
                PgnToken::Assessment => self.game.add_assessment(text, line),
                PgnToken::Move(_) | PgnToken::Symbol => match self.as_result(text) {
                    Some(stated) => {
                        self.game.add_result(stated, line);
                        self.go_to(next.after);
                        return Some(());
                    }
                    None => self.add_unknown_symbol(text, line)?,
                },
            }
            self.go_to(next.after);
        }
        self.unknown_symbol.is_none().then_some(())
    }

    /// Those after an empty line belong to the next game, if there is one.
    fn read_last_comments(&mut self) -> Option<()> {
        let mut ahead = self.text;
        let is_comment =
            |token: &PgnToken| matches!(token, PgnToken::Comment(_) | PgnToken::LineComment(_));
        let has_next_game = match std::iter::from_fn(|| ahead.next_token())
            .find(|(token, text)| !is_comment(token) || playstrategy::is_json(text))
        {
            Some((PgnToken::Tag(_) | PgnToken::Comment(_), _)) => true,
            Some(_) => return None,
            None => false,
        };
        while let Some(next) = self.peek() {
            let is_set_apart = next.line > self.game.last_line + 1;
            if (has_next_game && is_set_apart) || !self.take_comment(&next) {
                break;
            }
        }
        Some(())
    }

    fn add_number(&mut self, number: u32, mover: Option<Player>, line: u32) -> Option<()> {
        // Typed text has dates, blocks side by side, and games with no result between them.
        let last = self.last_number.replace(number);
        if last.is_some() && !counts_on(last, number) {
            return None;
        }
        self.mover = mover;
        self.game.add(RecordItem::Number(number), line);
        Some(())
    }

    /// A number with no dot looks like a move, and only the board can tell the two apart.
    fn add_move(&mut self, written: WrittenMove, line: u32) -> Option<()> {
        self.last_number?;
        if *self.notation.get_or_insert(written.notation()) != written.notation() {
            return None;
        }
        self.game
            .add(RecordItem::Move(written.by(self.mover.take())), line);
        Some(())
    }

    /// People also type two moves as `32-98`, a move as `1-1`, and a time as `14:30`.
    fn as_result(&self, symbol: &str) -> Option<Stated> {
        let follows_number = self
            .game
            .entries
            .last()
            .is_some_and(|last| last.as_number().is_some());
        Stated::read(symbol).filter(|stated| match stated {
            Stated::Result(_) => symbol != "1-1",
            Stated::Stores(_) => !follows_number && !symbol.contains(':'),
        })
    }

    /// Digits, punctuation, and words that mean something are for the typed reader. So is a phrase,
    /// unless a program has written the game.
    fn add_unknown_symbol(&mut self, symbol: &str, line: u32) -> Option<()> {
        self.last_number?;
        let is_foreign = |each: char| each.is_ascii_alphabetic() || "@&<>^~+_$§¶†}]".contains(each);
        let is_by_program = TAGS_OF_A_PROGRAM
            .iter()
            .all(|name| self.game.tag(name).is_some());
        let is_phrase = self.unknown_symbol == Some(self.game.entries.len());
        if !symbol.chars().all(is_foreign)
            || is_notation_word(symbol)
            || (is_phrase && !is_by_program)
        {
            return None;
        }
        self.game
            .add_mistake(Complaint::new("mistake-symbol").quoting(symbol), line);
        self.unknown_symbol = Some(self.game.entries.len());
        Some(())
    }
}
