//! Input from a terminal's keyboard, with the board redrawn in place.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, event, queue};
use tokio::sync::mpsc;

use super::transcript::Transcript;
use super::{Output, keys, text};
use crate::app::{Event, Input};
use crate::controls::{Instrument, PauseMethod};
use crate::host::{Discovery, FrontEnd};
use crate::screens::View;
use crate::threads;
use crate::waiting::until;
use crate::words::say;

const NEWS_LINES: usize = 4;
const MOST_WAITING_KEYS: usize = 16;

/// The terminal is in raw mode for as long as this lives.
pub struct Keyboard {
    keys: mpsc::Receiver<Input>,
    display: Display,
}

enum Display {
    InPlace(FullScreen),
    /// The output is no terminal.
    Transcript(Transcript),
}

impl Keyboard {
    pub fn start(output: Output, epoch: Instant) -> Result<Self> {
        terminal::enable_raw_mode()
            .context("this terminal cannot pass on single keys: pipe the moves in, one a line")?;
        let (sender, keys) = mpsc::channel(MOST_WAITING_KEYS);
        let display = if output.is_terminal {
            Display::InPlace(FullScreen::enter(output.writer, epoch))
        } else {
            Display::Transcript(Transcript::new(output.writer))
        };
        let keyboard = Self { keys, display };
        threads::spawn("input", move || read_keys(&sender))?;
        Ok(keyboard)
    }
}

fn read_keys(sender: &mpsc::Sender<Input>) {
    while let Ok(event) = event::read() {
        let Some(input) = event.as_key_event().and_then(keys::meaning) else {
            continue;
        };
        if sender.blocking_send(input).is_err() {
            return;
        }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

impl FrontEnd for Keyboard {
    fn show(&mut self, view: &View, events: &[Event]) {
        match &mut self.display {
            Display::InPlace(screen) => screen.show(view, events),
            Display::Transcript(transcript) => transcript.show(view, events),
        }
    }

    async fn input(&mut self, view: &View, _: Discovery) -> Input {
        loop {
            let next_tick = match &self.display {
                Display::InPlace(screen) => screen.next_tick(view),
                Display::Transcript(_) => None,
            };
            tokio::select! {
                key = self.keys.recv() => return key.unwrap_or(Input::Quit),
                () = until(next_tick) => self.show(view, &[]),
            }
        }
    }
}

/// The terminal's alternate screen. When it is left, the last board stays in view.
struct FullScreen {
    writer: Box<dyn Write>,
    epoch: Instant,
    news: VecDeque<String>,
    drawn: Vec<String>,
}

impl FullScreen {
    fn enter(mut writer: Box<dyn Write>, epoch: Instant) -> Self {
        let _ = queue!(
            writer,
            terminal::EnterAlternateScreen,
            cursor::Hide,
            Clear(ClearType::All)
        );
        Self {
            writer,
            epoch,
            news: VecDeque::new(),
            drawn: Vec::new(),
        }
    }

    /// When the clock will show another second.
    fn next_tick(&self, view: &View) -> Option<Instant> {
        if view.board.is_paused() {
            return None;
        }
        let left = view.board.time_left(self.epoch.elapsed())?;
        Some(Instant::now() + Duration::from_millis(u64::from(left.subsec_millis()) + 1))
    }

    fn show(&mut self, view: &View, events: &[Event]) {
        self.news.extend(text::news(view, events));
        while self.news.len() > NEWS_LINES {
            self.news.pop_front();
        }
        let mut lines = text::screen(view, view.board.time_left(self.epoch.elapsed()));
        if !view.is_finished {
            lines.extend([String::new(), key_hints(view)]);
            lines.extend(pause_hint(view));
            lines.push(String::new());
            lines.extend(self.news.iter().cloned());
        }
        if lines != self.drawn {
            self.drawn = lines;
            let _ = self.draw();
        }
    }

    /// In one write, so that it does not flicker.
    fn draw(&mut self) -> io::Result<()> {
        let mut frame = Vec::new();
        queue!(frame, cursor::MoveTo(0, 0))?;
        for line in &self.drawn {
            write!(frame, "{line}{}\r\n", Clear(ClearType::UntilNewLine))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        self.writer.write_all(&frame)?;
        self.writer.flush()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _ = queue!(self.writer, cursor::Show, terminal::LeaveAlternateScreen);
        let _ = writeln!(self.writer, "{}", self.drawn.join("\n"));
    }
}

fn key_hints(view: &View) -> String {
    let mut parts = Vec::new();
    if let Some(hint) = &view.legend.sides {
        parts.push(format!("←→: {hint}"));
    }
    if let Some(hint) = &view.legend.enter {
        parts.push(format!("Enter: {hint}"));
    }
    parts.push(say!(view.words, "terminal-keys"));
    parts.join("   ")
}

/// For a controller that does not pause as a box does.
fn pause_hint(view: &View) -> Option<String> {
    view.legend.pause.as_ref()?;
    let Instrument::Controller(controller) = view.legend.instrument else {
        return None;
    };
    match controller.pause_method() {
        PauseMethod::Together => None,
        PauseMethod::Start => Some(say!(view.words, "terminal-start")),
        PauseMethod::Rocking => Some(say!(view.words, "terminal-rocking")),
    }
}
