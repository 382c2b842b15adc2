//! Finds the games in a file as people really keep them, one at a time and in bounded memory.

use std::collections::{HashSet, VecDeque};
use std::io::{self, Read};

use super::lines::Lines;
use super::sheet::{Entry, GameResult, Group, MAX_MOVES, Sheet, Written};
use super::tokens::{Kind, Lexer, Token};
use super::{Fault, tags};
use crate::rules::Player;

const MAX_TAGS: usize = 200;
const MAX_TAG_LENGTH: usize = 4096;
const RESULT_WORDS: [&str; 7] = [
    "result",
    "результат",
    "итог",
    "счёт",
    "счет",
    "нәтиже",
    "есеп",
];

pub struct Reader<'a> {
    lines: Option<Lines<'a>>,
    line: u64,
    lexer: Lexer,
    game: Draft,
    done: VecDeque<Sheet>,
}

#[derive(Default)]
struct Draft {
    sheet: Sheet,
    numbers: HashSet<u32>,
    /// Moves, numbers and chance games so far, whether or not they were kept.
    length: usize,
    /// Move numbers have no dot here, so `12` may be a number or a move.
    bare_numbers: bool,
    /// A result or a title came. The game goes on only if its numbering does.
    interrupted: bool,
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        Ok(Self {
            lines: Some(Lines::new(source)?),
            line: 0,
            lexer: Lexer::default(),
            game: Draft::default(),
            done: VecDeque::new(),
        })
    }

    fn end_game(&mut self) {
        let Draft {
            mut sheet, length, ..
        } = std::mem::take(&mut self.game);
        // A score sheet's columns are read across, and its numbers put them in order.
        sheet.groups.sort_by_key(|group| group.number);
        if length > 0 || !sheet.tags.is_empty() || sheet.fault.is_some() {
            self.done.push_back(sheet);
        }
    }

    fn fail(&mut self, what: String) {
        self.game.sheet.fault.get_or_insert(Fault {
            line: self.line,
            what,
        });
    }

    fn close_comments(&mut self) {
        if let Err(fault) = self.lexer.close() {
            self.game.sheet.fault.get_or_insert(fault);
            self.game.length += 1;
        }
    }

    fn read_line(&mut self, text: &str) {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.starts_with("[Event ") {
            self.close_comments();
        }
        if let Some((name, value)) = tags::loose(text).filter(|_| !self.lexer.is_open()) {
            return self.add_tag(name, value);
        }
        let tokens = match self.lexer.tokens(text, self.line) {
            Ok(tokens) => tokens,
            Err(fault) => return self.fail(fault.what),
        };
        if self.is_title(&tokens) {
            let tells_result = tokens
                .first()
                .is_some_and(|word| RESULT_WORDS.contains(&word.text.to_lowercase().as_str()));
            tokens
                .iter()
                .filter_map(|token| result(token.kind))
                .filter(|_| tells_result)
                .for_each(|result| self.set_result(result));
            self.game.interrupted = self.game.length > 0;
            return;
        }
        let mut remark = None;
        for (index, token) in tokens.iter().enumerate() {
            let leads_line = index == 0 && tokens.get(1).is_some_and(is_move);
            match token.kind {
                Kind::Word => remark = Some(token.text),
                Kind::Date => {}
                Kind::Number => remark = None,
                _ if is_move(token) && remark.is_some() => self.fail(format!(
                    "it is unclear whether {} after {:?} is a move or part of a remark: put remarks in {{braces}}",
                    token.text,
                    clip(remark.unwrap_or_default())
                )),
                _ => {}
            }
            self.read_token(token, leads_line);
        }
    }

    /// Titles have words, and do not begin as moves do. In doubt a line is taken for moves, which are checked.
    fn is_title(&self, tokens: &[Token]) -> bool {
        let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
        let playing = self.game.length > 0 && !self.game.interrupted;
        let words = count(|token| token.kind == Kind::Word && token.text.chars().nth(1).is_some());
        let is_date = |token: &Token| {
            token.kind == Kind::Date
                || (token.text.len() == 4
                    && ["19", "20"]
                        .iter()
                        .any(|century| token.text.starts_with(century)))
        };
        match tokens {
            [] => false,
            _ if count(|token| matches!(token.kind, Kind::Tag | Kind::Chance)) > 0 => false,
            [number, first, ..]
                if number.kind == Kind::Number && (is_move(first) || first.kind == Kind::Junk) =>
            {
                false
            }
            [first, second, ..]
                if matches!(first.kind, Kind::Digits | Kind::MarkedMove) && is_move(second) =>
            {
                false
            }
            [first, ..] if playing && (is_move(first) || first.kind == Kind::Junk) => false,
            _ if tokens.iter().all(is_date) => !playing || tokens[0].kind == Kind::Date,
            _ if count(is_move) == 0 && !playing => {
                count(|token| matches!(token.kind, Kind::Word | Kind::Junk)) > 0
            }
            _ => words > 0 && (words >= count(is_move) || (!playing && count(is_move) < 4)),
        }
    }

    fn read_token(&mut self, token: &Token, leads_line: bool) {
        let number = || {
            token
                .text
                .trim_matches(|c: char| !c.is_ascii_digit())
                .parse::<u32>()
                .unwrap_or(u32::MAX)
        };
        match token.kind {
            Kind::Tag => tags::strict(token.text)
                .into_iter()
                .for_each(|(name, value)| self.add_tag(name, value)),
            Kind::Number => self.add_number(number()),
            Kind::Digits if token.text.len() == 1 || self.game.expects_number(leads_line) => {
                self.add_number(number());
                self.game.bare_numbers = true;
            }
            _ if is_move(token) => {
                let [pit, landing] = [number() / 10, number() % 10].map(|digit| digit as u8);
                self.add_entry(Entry::Move(Written {
                    pit,
                    landing,
                    tuzdyk: token.kind == Kind::MarkedMove,
                    score: None,
                }));
            }
            Kind::Mark | Kind::Score => {
                match self
                    .game
                    .sheet
                    .groups
                    .last_mut()
                    .and_then(|group| group.entries.last_mut())
                {
                    Some((_, Entry::Move(written))) if token.kind == Kind::Mark => {
                        written.tuzdyk = true
                    }
                    Some((_, Entry::Move(written))) if written.score.is_none() => {
                        written.score = Some(number())
                    }
                    _ => self.fail(format!("{} follows no move: take it out", clip(token.text))),
                }
            }
            Kind::Chance => self.add_entry(Entry::Chance(clip(
                token.text.trim_matches(['{', '[', '%', ' ', ']', '}']),
            ))),
            Kind::Word | Kind::Date => {}
            kind => match result(kind) {
                Some(result) => self.set_result(result),
                None => {
                    self.fail(format!(
                        "{:?} is not a move: write the pit played and the pit reached, as in 76(10) or 68X",
                        clip(token.text)
                    ));
                    self.game.length += 1;
                }
            },
        }
    }

    fn add_tag(&mut self, name: &str, value: String) {
        let repeated = self.game.sheet.tag(name).is_some();
        if self.game.length > 0 || self.game.sheet.result.is_some() || repeated {
            self.end_game();
        }
        if self.game.sheet.tags.len() == MAX_TAGS || name.len() + value.len() > MAX_TAG_LENGTH {
            return self.fail(format!(
                "a game may have {MAX_TAGS} tags of {MAX_TAG_LENGTH} bytes: shorten them"
            ));
        }
        self.game.sheet.tags.push((name.into(), value, self.line));
    }

    fn add_number(&mut self, number: u32) {
        let last = self.game.sheet.groups.last().and_then(|group| group.number);
        let has_two_moves = self.game.moves_in_last_group() >= 2;
        let starts_again = number == 1
            && self.game.length > 0
            && (last != Some(1) || has_two_moves || self.game.interrupted);
        if starts_again
            && self
                .game
                .sheet
                .groups
                .first()
                .is_some_and(|first| first.line == self.line && self.game.numbers.len() == 1)
        {
            self.fail("two games seem to stand side by side: put one below the other".into());
        } else if starts_again {
            self.end_game();
        }
        self.game.interrupted = false;
        // North's move may repeat the number, as in `5. 25 {…} 5... 68`.
        if self.game.numbers.contains(&number) && last == Some(number) && !has_two_moves {
            return;
        }
        if self.grows() {
            self.game.numbers.insert(number);
            self.game.sheet.groups.push(Group {
                number: Some(number),
                line: self.line,
                entries: Vec::new(),
            });
        }
    }

    fn add_entry(&mut self, entry: Entry) {
        if self.game.interrupted {
            self.end_game();
        }
        if self.grows() {
            let groups = &mut self.game.sheet.groups;
            groups.extend(groups.is_empty().then(|| Group {
                number: None,
                line: self.line,
                entries: Vec::new(),
            }));
            groups
                .last_mut()
                .into_iter()
                .for_each(|group| group.entries.push((self.line, entry.clone())));
        }
    }

    /// Counts one more thing in the game, and tells whether to keep it.
    fn grows(&mut self) -> bool {
        self.game.length += 1;
        if self.game.length == 2 * MAX_MOVES {
            self.fail(format!(
                "the game is longer than {MAX_MOVES} moves, which no rules allow: put a result or a title between games"
            ));
        }
        self.game.sheet.fault.is_none()
    }

    fn set_result(&mut self, result: GameResult) {
        match self.game.sheet.result {
            // A result with no game before it belongs to a title.
            _ if self.game.length == 0 && self.game.sheet.tags.is_empty() => return,
            Some((earlier, _)) if earlier != result => self.fail(format!(
                "two results are given, {} and {}: keep one",
                earlier.text(),
                result.text()
            )),
            _ => self.game.sheet.result = Some((result, self.line)),
        }
        self.game.interrupted = true;
    }
}

impl Draft {
    fn moves_in_last_group(&self) -> usize {
        let entries = self
            .sheet
            .groups
            .last()
            .map_or(&[][..], |group| &group.entries);
        entries
            .iter()
            .filter(|(_, entry)| matches!(entry, Entry::Move(_)))
            .take(2)
            .count()
    }

    fn expects_number(&self, leads_line: bool) -> bool {
        self.bare_numbers && (leads_line || self.moves_in_last_group() >= 2)
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Sheet>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.done.is_empty() {
            self.line += 1;
            match self.lines.as_mut()?.next() {
                Ok(Some(text)) => self.read_line(&text),
                Ok(None) => {
                    self.lines = None;
                    self.close_comments();
                    self.end_game();
                }
                Err(error) => {
                    self.lines = None;
                    return Some(Err(io::Error::new(
                        error.kind(),
                        format!("line {}: {error}", self.line),
                    )));
                }
            }
        }
        self.done.pop_front().map(Ok)
    }
}

fn is_move(token: &Token) -> bool {
    token.kind == Kind::MarkedMove || (token.kind == Kind::Digits && token.text.len() == 2)
}

pub(super) fn result(kind: Kind) -> Option<GameResult> {
    match kind {
        Kind::SouthWon => Some(GameResult::Won(Player::South)),
        Kind::NorthWon => Some(GameResult::Won(Player::North)),
        Kind::Drawn => Some(GameResult::Drawn),
        Kind::Unfinished => Some(GameResult::Unfinished),
        _ => None,
    }
}

pub(super) fn clip(text: &str) -> String {
    text.chars().take(30).collect()
}
