//! Input from a terminal's keyboard.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::Result;
use crossterm::event;
use tokio::sync::mpsc;

use super::console::{Console, TerminalDisplay};
use super::keys;
use crate::app::{Event, Input};
use crate::host::{Discovery, FrontEnd};
use crate::process::threads;
use crate::process::waiting::until;
use crate::viewer::View;

const MOST_WAITING_KEYS: usize = 16;
/// crossterm does not tell that the terminal has closed, and a signal need not come either.
const CLOSING_CHECK_EVERY: Duration = Duration::from_millis(500);

/// The game has the terminal for as long as this lives.
pub struct Keyboard {
    keys: mpsc::Receiver<Input>,
    console: Console,
}

impl Keyboard {
    pub fn start(display: TerminalDisplay) -> Result<Self> {
        let (sender, keys) = mpsc::channel(MOST_WAITING_KEYS);
        let console = Console::take(display)?;
        let keyboard = Self { keys, console };
        threads::spawn("input", move || match read_keys(&sender) {
            Ok(()) => tracing::info!("no more keys are read"),
            Err(error) => tracing::info!("the terminal cannot be read: {error}"),
        })?;
        Ok(keyboard)
    }
}

/// Until the terminal closes or the game ends.
fn read_keys(sender: &mpsc::Sender<Input>) -> io::Result<()> {
    while io::stdin().is_terminal() && !sender.is_closed() {
        if event::poll(CLOSING_CHECK_EVERY)?
            && let Some(input) = event::read()?.as_key_event().and_then(keys::meaning)
        {
            let _ = sender.blocking_send(input);
        }
    }
    Ok(())
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        self.console.give_back();
    }
}

impl FrontEnd for Keyboard {
    fn close(&mut self) {
        self.console.give_back();
    }

    fn show(&mut self, view: &View, events: &[Event]) {
        self.console.show(view, events);
    }

    async fn input(&mut self, view: &View, _: Discovery) -> Input {
        loop {
            let next_tick = self.console.next_tick(view);
            tokio::select! {
                key = self.keys.recv() => return key.unwrap_or(Input::Quit),
                () = until(next_tick) => self.show(view, &[]),
            }
        }
    }
}
