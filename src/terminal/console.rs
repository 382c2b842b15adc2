//! The terminal while the game has it: in raw mode, and mostly on its alternate screen.
//! It is given back as it was, whenever the program ends or is suspended.

use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::full_screen::FullScreen;
use super::transcript::Transcript;
use crate::app::Event;
use crate::process::{exit, signals};
use crate::viewer::View;

/// No signal tells a job that runs in the background that it has been brought forward.
const FOREGROUND_CHECK_EVERY: Duration = Duration::from_millis(200);

pub enum TerminalDisplay {
    InPlace(FullScreen),
    /// The output is no terminal.
    Transcript(Transcript),
}

/// Who has the terminal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Game,
    ShellForNow,
    ShellForGood,
}

/// Its clones share one terminal, since signals come on other threads.
#[derive(Clone)]
pub struct Console(Arc<Mutex<ConsoleState>>);

struct ConsoleState {
    holder: Holder,
    display: TerminalDisplay,
}

impl Console {
    pub fn take(display: TerminalDisplay) -> Result<Self> {
        let holder = Holder::ShellForNow;
        let console = Self(Arc::new(Mutex::new(ConsoleState { holder, display })));
        let [at_exit, at_suspension, at_return] = std::array::from_fn(|_| console.clone());
        exit::before(move || at_exit.give_back());
        signals::on_suspension(
            move || at_suspension.state().hand_over(Holder::ShellForNow),
            move || at_return.take_again(),
        )?;
        console.state().take()?;
        Ok(console)
    }

    pub fn give_back(&self) {
        self.state().hand_over(Holder::ShellForGood);
    }

    pub fn show(&self, view: &View, events: &[Event]) {
        match &mut self.state().display {
            TerminalDisplay::InPlace(screen) => screen.show(view, events),
            TerminalDisplay::Transcript(transcript) => transcript.show(view, events),
        }
    }

    /// When the same view will look different.
    pub fn next_tick(&self, view: &View) -> Option<Instant> {
        match &self.state().display {
            TerminalDisplay::InPlace(screen) => screen.next_tick(view),
            TerminalDisplay::Transcript(_) => None,
        }
    }

    fn take_again(&self) {
        while !signals::is_in_foreground() {
            thread::sleep(FOREGROUND_CHECK_EVERY);
        }
        let _ = self.state().take();
    }

    fn state(&self) -> MutexGuard<'_, ConsoleState> {
        crate::process::threads::lock(&self.0)
    }
}

impl ConsoleState {
    fn take(&mut self) -> Result<()> {
        if self.holder == Holder::ShellForGood {
            return Ok(());
        }
        // A shell may have changed the mode, and crossterm sets none that it thinks is set.
        let _ = disable_raw_mode();
        enable_raw_mode()
            .context("this terminal cannot pass on single keys: pipe the moves in, one a line")?;
        self.holder = Holder::Game;
        if let TerminalDisplay::InPlace(screen) = &mut self.display {
            screen.enter();
        }
        Ok(())
    }

    fn hand_over(&mut self, holder: Holder) {
        if self.holder == Holder::Game {
            if signals::is_in_foreground() {
                let _ = disable_raw_mode();
            }
            if let TerminalDisplay::InPlace(screen) = &mut self.display {
                screen.leave();
            }
        }
        if self.holder != Holder::ShellForGood {
            self.holder = holder;
        }
    }
}
