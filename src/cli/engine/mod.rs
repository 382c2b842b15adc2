//! `togyz engine`: speaks UCI on standard input and output.
//!
//! This thread reads the commands, and never waits for a search. So it can always take `stop`,
//! `isready` and `quit`. Searches go to the `background` thread, which takes them in turn.

mod background;
mod go;
mod options;
mod output;

use std::io;

use anyhow::{Result, bail, ensure};

use super::moves::{play_moves, question_after};
use crate::input_line::InputLine;
use crate::rules::History;
use background::{Background, SearchOrder};
use go::Go;
use options::{Change, Options};
use output::{quoted, say, say_error};

/// In bytes. It holds a game of 30,000 moves.
const LONGEST_LINE: u64 = 64 << 10;

#[derive(PartialEq)]
enum Next {
    ReadOn,
    Quit,
}

struct Engine {
    options: Options,
    game: History,
    background: Background,
}

pub fn run() -> Result<()> {
    let options = Options::default();
    let mut engine = Engine {
        game: History::new(options.rules().start()),
        background: Background::start()?,
        options,
    };
    let mut input = io::stdin().lock();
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
    /// After an error, nothing has changed.
    fn obey(&mut self, line: &InputLine) -> Result<Next> {
        ensure!(
            !line.is_cut,
            "the line is longer than {LONGEST_LINE} bytes: send a shorter one"
        );
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let Some((command, rest)) = words.split_first() else {
            return Ok(Next::ReadOn);
        };
        match (command.to_lowercase().as_str(), rest) {
            ("uci", []) => introduce(),
            ("isready", []) => self.background.tell_when_ready(),
            ("setoption", _) => self.set_option(rest)?,
            ("ucinewgame", []) => {
                self.game = History::new(self.options.rules().start());
                self.background.forget();
            }
            ("position", _) => self.game = self.read_game(rest)?,
            ("go", _) => self.go(rest)?,
            ("stop", []) => self.background.stop(),
            ("quit", _) => {
                self.background.stop();
                return Ok(Next::Quit);
            }
            ("d", []) => self.describe(),
            ("debug", [_]) => {}
            ("uci" | "isready" | "ucinewgame" | "stop" | "d", _) => {
                bail!("{command} takes nothing after it")
            }
            _ => bail!(
                "{} is not a command: send uci, isready, setoption, ucinewgame, position, go, stop, d or quit",
                quoted(command)
            ),
        }
        Ok(Next::ReadOn)
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        let rules_before = self.options.rules();
        match self.options.set(words)? {
            Change::Megabytes(megabytes) => self.background.resize(megabytes),
            Change::Forget => self.background.forget(),
            Change::Other => {}
        }
        if self.options.rules() != rules_before {
            self.game = History::new(self.options.rules().start());
        }
        Ok(())
    }

    fn read_game(&self, words: &[&str]) -> Result<History> {
        let (start, moves) = split_at_word(words, "moves");
        let rules = self.options.rules();
        let start = match start {
            [word] if word.eq_ignore_ascii_case("startpos") => rules.start(),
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
    fn describe(&self) {
        let position = self.game.position();
        say(format_args!("info string position {position}"));
        match question_after(self.game.clone()) {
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
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        let go = Go::read(words, self.game.position())?;
        self.background.search(SearchOrder {
            question: question_after(self.game.clone()),
            go,
            lines: self.options.lines,
            threads: self.options.threads,
        })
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
