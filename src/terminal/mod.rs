//! The text front end: keys on a terminal, or piped lines.

mod console;
mod full_screen;
mod keyboard;
mod keys;
mod piped;
mod printer;
mod text;
mod transcript;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::Result;

use crate::host::Host;
use crate::viewer::Opening;
use console::TerminalDisplay;
use full_screen::FullScreen;
use keyboard::Keyboard;
use piped::Piped;
use printer::Printer;
use transcript::Transcript;

/// How long a reader has for the last boards.
const EXIT_WAIT: Duration = Duration::from_secs(10);

/// Where the board is drawn.
pub struct Output {
    writer: Box<dyn Write + Send>,
    is_terminal: bool,
}

impl Output {
    pub fn stdout() -> Self {
        Self {
            writer: Box::new(io::stdout()),
            is_terminal: io::stdout().is_terminal(),
        }
    }

    /// For when standard output has the events. The board is then drawn only if a person looks on.
    pub fn stderr_if_watched() -> Self {
        let is_terminal = io::stderr().is_terminal();
        Self {
            writer: if is_terminal {
                Box::new(io::stderr())
            } else {
                Box::new(io::sink())
            },
            is_terminal,
        }
    }
}

/// Plays one game.
pub fn run(mut host: Host, opening: Opening, output: Output) -> Result<()> {
    let is_watched = output.is_terminal;
    if is_watched {
        host.keep_screen_awake()?;
    }
    let printer = Printer::start(output)?;
    let transcript = Transcript::new(printer.clone());
    host.open(opening);
    let saved = if io::stdin().is_terminal() {
        let display = if is_watched {
            TerminalDisplay::InPlace(FullScreen::new(printer.clone(), host.epoch()))
        } else {
            TerminalDisplay::Transcript(transcript)
        };
        host.run(&mut Keyboard::start(display)?)
    } else {
        host.run(&mut Piped::start(transcript)?)
    };
    printer.finish_within(EXIT_WAIT);
    saved
}
