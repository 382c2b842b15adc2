//! `togyz engine`: speaks UCI on standard input and output.
//!
//! This thread reads the commands, and never waits for a search. So it can always take `stop`,
//! `isready` and `quit`. Searches go to the `background` thread, which takes them in turn.
//! Every `go` gets one `bestmove`, whatever is wrong with it.

mod background;
mod go;
mod options;
mod output;

use std::io;

use anyhow::{Context, Result, anyhow, bail};
use strum::EnumString;

use super::moves::{play_moves, question_after};
use crate::process::decoding::DecodedPipe;
use crate::process::input_line::InputLine;
use crate::record::moves_in_word;
use crate::rules::{History, Position};
use background::{Background, SearchOrder};
use go::Go;
use options::EngineOptions;
use output::{quoted, say, say_error, say_skipped};

/// In bytes. It holds a game of 30,000 moves.
const LONGEST_LINE: u64 = 64 << 10;

#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(ascii_case_insensitive)]
enum UciCommand {
    Uci,
    Debug,
    IsReady,
    SetOption,
    UciNewGame,
    Position,
    Go,
    Stop,
    Quit,
    #[strum(serialize = "d")]
    Describe,
}

#[derive(PartialEq)]
enum Next {
    ReadOn,
    Quit,
}

struct Engine {
    options: EngineOptions,
    /// None after a refused `position`, lest a move be told for a position that was not meant.
    game: Option<History>,
    background: Background,
}

pub fn run() -> Result<()> {
    let options = EngineOptions::default();
    let mut engine = Engine {
        game: Some(History::new(options.rules().start())),
        background: Background::start()?,
        options,
    };
    let mut input = DecodedPipe::new(io::stdin().lock());
    while let Some(line) = InputLine::read(&mut input, LONGEST_LINE) {
        match engine.obey(&line) {
            Ok(Next::ReadOn) => {}
            Ok(Next::Quit) => break,
            Err(error) => say_error(&error),
        }
    }
    engine.background.finish();
    Ok(())
}

impl Engine {
    fn obey(&mut self, line: &InputLine) -> Result<Next> {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let mut numbered = words.iter().enumerate();
        let found = numbered.find_map(|(index, word)| Some((index, word.parse().ok()?)));
        if line.is_cut {
            self.refuse_long_line(found.map(|(_, command)| command));
            return Ok(Next::ReadOn);
        }
        match (found, words.first()) {
            (Some((index, command)), _) => {
                say_skipped(&words[..index]);
                self.carry_out(command, &words[index + 1..])
            }
            (None, Some(word)) => bail!(
                "{} is not a command: send uci, isready, setoption, ucinewgame, position, go, stop, d or quit",
                quoted(word)
            ),
            (None, None) => Ok(Next::ReadOn),
        }
    }

    /// A command that takes no words skips any that it is given.
    fn carry_out(&mut self, command: UciCommand, words: &[&str]) -> Result<Next> {
        match command {
            UciCommand::Uci => introduce(),
            UciCommand::Debug => {}
            UciCommand::IsReady => self.background.tell_when_ready(),
            UciCommand::SetOption => self.set_option(words)?,
            UciCommand::UciNewGame => {
                self.go_back_to_start();
                self.background.forget();
            }
            UciCommand::Position => self.set_position(words)?,
            UciCommand::Go => self.search(|position| Go::read(words, position)),
            UciCommand::Stop => self.background.stop(),
            UciCommand::Describe => self.describe()?,
            UciCommand::Quit => {
                self.background.stop();
                return Ok(Next::Quit);
            }
        }
        Ok(Next::ReadOn)
    }

    fn refuse_long_line(&mut self, command: Option<UciCommand>) {
        say_error(&anyhow!(
            "the line is longer than {LONGEST_LINE} bytes: send a shorter one"
        ));
        if command == Some(UciCommand::Position) {
            self.game = None;
        } else if command == Some(UciCommand::Go) {
            self.search(|_| Go::stand_in());
        }
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        let rules_before = self.options.rules();
        self.options.set(words, &self.background)?;
        if self.options.rules() != rules_before {
            self.go_back_to_start();
        }
        Ok(())
    }

    fn go_back_to_start(&mut self) {
        if let Some(game) = &mut self.game {
            *game = History::new(self.options.rules().start());
        }
    }

    fn set_position(&mut self, words: &[&str]) -> Result<()> {
        self.game = None;
        self.game = Some(self.read_game(words)?);
        Ok(())
    }

    fn game(&self) -> Result<&History> {
        let game = self.game.as_ref();
        game.context("the last position was refused: send a good one")
    }

    fn read_game(&self, words: &[&str]) -> Result<History> {
        let (start, moves) = split_at_word(words, "moves");
        let rules = self.options.rules();
        let start = match start {
            [word, rest @ ..] if word.eq_ignore_ascii_case("startpos") && !may_hold_move(rest) => {
                say_skipped(rest);
                rules.start()
            }
            [word, text @ ..] if word.eq_ignore_ascii_case("fen") => {
                match rules.read_position(&text.join(" ")) {
                    Ok(position) => position,
                    Err(error) => bail!("bad position: {error}"),
                }
            }
            _ => bail!(
                "write position startpos or position fen TEXT, and then moves and the pits if there are any"
            ),
        };
        Ok(play_moves(start, &moves.join(" "), "the list")?)
    }

    /// For a script that does not know the rules, and so cannot tell whose move it is.
    fn describe(&self) -> Result<()> {
        let game = self.game()?;
        let position = game.position();
        say(format_args!("info string position {position}"));
        match question_after(game.clone()) {
            Ok(_) => {
                let mover = position.mover();
                let pits: Vec<String> = position.legal().map(|pit| pit.to_string()).collect();
                say(format_args!(
                    "info string {mover:?} to move: {}",
                    pits.join(" ")
                ));
            }
            Err(over) => say(format_args!("info string {over}")),
        }
        Ok(())
    }

    fn search(&mut self, go_for: impl FnOnce(&Position) -> Go) {
        match self.game() {
            Ok(game) => {
                let order = SearchOrder {
                    go: go_for(game.position()),
                    question: question_after(game.clone()),
                    lines: self.options.lines,
                    threads: self.options.threads,
                };
                self.background.search(order);
            }
            Err(cause) => self.background.refuse(&cause),
        }
    }
}

fn introduce() {
    say(format_args!("id name togyz {}", env!("CARGO_PKG_VERSION")));
    say("id author the togyz project");
    for option in options::descriptions() {
        say(format_args!("option name {option}"));
    }
    say("uciok");
}

/// Such words are not skipped, or the wrong position would be searched.
fn may_hold_move(words: &[&str]) -> bool {
    words.iter().any(|word| {
        word.contains(|each: char| each.is_ascii_digit()) || moves_in_word(word).is_some()
    })
}

/// The words before a keyword, and those after it.
fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words
        .iter()
        .position(|word| word.eq_ignore_ascii_case(keyword))
    {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[]),
    }
}
