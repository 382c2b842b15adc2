//! Input from a pipe or a file: one word a line, each waiting until a person is to act.

use std::io::{self, BufRead, Read, Write};

use tokio::sync::mpsc;

use super::text::Transcript;
use crate::controls::{Button, Source, Stroke};
use crate::game::{Act, Due, Engine, Event, Input};
use crate::host::Frontend;
use crate::log::warn;
use crate::rules::Pit;

const MAX_LINE: u64 = 100;

pub struct Piped {
    lines: mpsc::Receiver<String>,
    /// Read, but not yet due.
    next: Option<String>,
    transcript: Transcript,
}

impl Piped {
    pub fn new(out: Box<dyn Write>) -> Self {
        let (sender, lines) = mpsc::channel(1);
        std::thread::spawn(move || {
            let mut input = io::stdin().lock();
            while let Some(line) = read_line(&mut input) {
                if !line.is_empty() && sender.blocking_send(line).is_err() {
                    return;
                }
            }
        });
        Self {
            lines,
            next: None,
            transcript: Transcript {
                out,
                last: Vec::new(),
            },
        }
    }
}

/// The start of the next line. Windows's pipes may add a byte order mark and the zeros of UTF-16.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    input
        .take(MAX_LINE)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&length| length > 0)?;
    if bytes.len() as u64 == MAX_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        bytes.extend("…".bytes());
    }
    bytes.retain(|&byte| byte != 0);
    let text = [&b"\xef\xbb\xbf"[..], b"\xff\xfe"]
        .iter()
        .find_map(|mark| bytes.strip_prefix(*mark))
        .unwrap_or(&bytes);
    Some(String::from_utf8_lossy(text).trim().to_lowercase())
}

/// What a line asks for, if it is due now; or why it is bad.
fn interpret(line: &str, engine: &Engine) -> Option<Result<Input, String>> {
    let choice = engine
        .game()
        .human_choice()
        .filter(|_| engine.menu().is_none());
    if let Some(index) = ["left", "right", "enter"]
        .iter()
        .position(|&word| word == line)
    {
        let press = Input::Button(Source::Script, Button::ALL[index], Stroke::Tap);
        return (choice.is_some() || engine.menu().is_some()).then_some(Ok(press));
    }
    let Some(pit) = line.parse().ok().and_then(Pit::numbered) else {
        return Some(Err(format!(
            "{line:?} is not understood: write a pit's number, left, right or enter"
        )));
    };
    let (choice, ledger) = (choice?, engine.game().ledger());
    Some(match choice.due {
        Due::Move if choice.options.contains(&Act::Move(pit)) => {
            Ok(Input::Pit(Source::Script, pit))
        }
        Due::Move => Err(format!(
            "pit {pit} cannot be played: choose one of {}",
            ledger.position().legal()
        )),
        Due::Die | Due::Cards => Err(format!(
            "pit {pit} cannot be played while a chance game waits: write left, right or enter"
        )),
    })
}

impl Frontend for Piped {
    async fn input(&mut self, engine: &Engine, looking: bool) -> Input {
        loop {
            if self.next.is_none() {
                self.next = self.lines.recv().await;
            }
            let Some(line) = &self.next else { break };
            let Some(meaning) = interpret(line, engine) else {
                return std::future::pending().await;
            };
            self.next = None;
            match meaning {
                Ok(input) => return input,
                Err(complaint) => warn(complaint),
            }
        }
        let needs_person = engine.game().human_choice().is_some() || engine.menu().is_some();
        if needs_person && !looking && !engine.seats().has_boxes() {
            Input::Quit
        } else {
            std::future::pending().await
        }
    }

    fn show(&mut self, engine: &Engine, events: &[Event]) {
        self.transcript.show(engine, events);
    }
}
