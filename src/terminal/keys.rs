//! Input from a terminal's keyboard, with the board redrawn in place.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};
use tokio::sync::mpsc;

use super::text::{self, Transcript};
use crate::controls::{Button, Source, Stroke};
use crate::game::{Engine, Event, Input};
use crate::host::Frontend;
use crate::rules::{Pit, Player};
use crate::waiting::until;
use crate::words::{Words, say};

const NEWS_LINES: usize = 4;

pub struct Keyboard {
    keys: mpsc::Receiver<Input>,
    transcript: Transcript,
    /// The output is a terminal too.
    in_place: bool,
    news: VecDeque<String>,
    epoch: Instant,
}

impl Keyboard {
    pub fn new(mut out: Box<dyn Write>, in_place: bool, epoch: Instant) -> Result<Self> {
        terminal::enable_raw_mode()
            .context("this terminal cannot pass on single keys: pipe the moves in, one a line")?;
        if in_place {
            let _ = queue!(
                out,
                terminal::EnterAlternateScreen,
                cursor::Hide,
                Clear(ClearType::All)
            );
        }
        let (sender, keys) = mpsc::channel(16);
        std::thread::spawn(move || {
            while let Ok(event) = event::read() {
                let input = event
                    .as_key_event()
                    .filter(|key| key.kind != KeyEventKind::Release)
                    .and_then(meaning);
                if input.is_some_and(|input| sender.blocking_send(input).is_err()) {
                    return;
                }
            }
        });
        Ok(Self {
            keys,
            transcript: Transcript {
                out,
                last: Vec::new(),
            },
            in_place,
            news: VecDeque::new(),
            epoch,
        })
    }

    fn redraw(&mut self, engine: &Engine) -> io::Result<()> {
        let mut lines = text::screen(engine, Some(self.epoch.elapsed()));
        if !engine.is_finished() {
            let words = Words::of(engine);
            let hints = words.hints();
            let hints = [("←→", hints.sides), ("Enter", hints.enter)]
                .map(|(key, hint)| hint.map(|hint| format!("{key}: {hint}   ")));
            lines.extend([
                String::new(),
                hints.into_iter().flatten().collect::<String>() + &say!(words, "terminal-keys"),
                String::new(),
            ]);
            lines.extend(self.news.iter().cloned());
        }
        if lines == self.transcript.last {
            return Ok(());
        }
        let mut frame = Vec::new();
        queue!(frame, cursor::MoveTo(0, 0))?;
        for line in &lines {
            write!(frame, "{line}{}\r\n", Clear(ClearType::UntilNewLine))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        self.transcript.last = lines;
        self.transcript.out.write_all(&frame)?;
        self.transcript.out.flush()
    }
}

impl Drop for Keyboard {
    /// Gives the terminal back, with the last board left in view.
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
        if self.in_place {
            let Transcript { out, last } = &mut self.transcript;
            let _ = queue!(out, cursor::Show, terminal::LeaveAlternateScreen)
                .and_then(|()| writeln!(out, "{}", last.join("\n")));
        }
    }
}

/// A terminal tells letters, not places, so the Cyrillic letters of the same keys are listed too.
fn meaning(key: KeyEvent) -> Option<Input> {
    let tap = |source, button| Some(Input::Button(source, button, Stroke::Tap));
    match key.code {
        KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
            Some(Input::Quit)
        }
        KeyCode::Char('j') if key.modifiers.contains(KeyModifiers::CONTROL) => {
            tap(Source::Shared, Button::Enter)
        }
        KeyCode::Left => tap(Source::Shared, Button::Left),
        KeyCode::Right => tap(Source::Shared, Button::Right),
        KeyCode::Enter | KeyCode::Char(' ') => tap(Source::Shared, Button::Enter),
        KeyCode::Up => Some(Input::Row(Button::Left)),
        KeyCode::Down => Some(Input::Row(Button::Right)),
        KeyCode::Esc => Some(Input::Escape),
        KeyCode::Char(digit @ '1'..='9') => Some(Input::Pit(
            Source::Shared,
            Pit::numbered(digit as u8 - b'0')?,
        )),
        KeyCode::Char(letter) => {
            let place = ["aAфФ", "dDвВ", "sSыЫ", "jJоО", "lLдД", "kKлЛ"]
                .iter()
                .position(|key| key.contains(letter))?;
            tap(
                Source::Keys(Player::BOTH[place / 3]),
                Button::ALL[place % 3],
            )
        }
        _ => None,
    }
}

impl Frontend for Keyboard {
    async fn input(&mut self, engine: &Engine, _looking: bool) -> Input {
        loop {
            let left = engine
                .game()
                .time_left(self.epoch.elapsed())
                .filter(|_| self.in_place && !engine.game().is_paused());
            let next_second = left.map(|left| {
                Instant::now() + Duration::from_millis(u64::from(left.subsec_millis()) + 1)
            });
            tokio::select! {
                key = self.keys.recv() => return key.unwrap_or(Input::Quit),
                () = until(next_second) => drop(self.redraw(engine)),
            }
        }
    }

    fn show(&mut self, engine: &Engine, events: &[Event]) {
        if !self.in_place {
            return self.transcript.show(engine, events);
        }
        self.news
            .extend(events.iter().filter_map(|event| text::news(engine, event)));
        self.news
            .drain(..self.news.len().saturating_sub(NEWS_LINES));
        let _ = self.redraw(engine);
    }
}
