//! The board redrawn in place, on the terminal's alternate screen.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::Command;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

use super::printer::Printer;
use super::text;
use crate::app::Event;
use crate::controls::{Instrument, PauseMethod};
use crate::viewer::View;
use crate::words::say;

const NEWS_LINES: usize = 4;
const LEAVING_TIME: Duration = Duration::from_secs(1);

/// It draws only between [`enter`](Self::enter) and [`leave`](Self::leave).
pub struct FullScreen {
    printer: Printer,
    epoch: Instant,
    news: VecDeque<String>,
    lines: Vec<String>,
    is_entered: bool,
}

impl FullScreen {
    pub fn new(printer: Printer, epoch: Instant) -> Self {
        Self {
            printer,
            epoch,
            news: VecDeque::new(),
            lines: Vec::new(),
            is_entered: false,
        }
    }

    pub fn enter(&mut self) {
        // Windows's console heeds escape codes only once this has been asked.
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        self.is_entered = true;
        let codes = [
            code(EnterAlternateScreen),
            code(Hide),
            code(Clear(ClearType::All)),
        ];
        self.printer.print(codes.concat());
        self.draw();
    }

    /// The last board stays in view.
    pub fn leave(&mut self) {
        self.is_entered = false;
        let codes = [code(Show), code(LeaveAlternateScreen)];
        let board = self.lines.join("\r\n");
        self.printer.print(format!("{}{board}\r\n", codes.concat()));
        self.printer.catch_up_within(LEAVING_TIME);
    }

    /// When the clock will show another second.
    pub fn next_tick(&self, view: &View) -> Option<Instant> {
        if view.board.is_paused() {
            return None;
        }
        let left = view.board.time_left(self.epoch.elapsed())?;
        Some(Instant::now() + Duration::from_millis(u64::from(left.subsec_millis()) + 1))
    }

    pub fn show(&mut self, view: &View, events: &[Event]) {
        self.news.extend(text::news(view, events));
        while self.news.len() > NEWS_LINES {
            self.news.pop_front();
        }
        let mut lines = text::screen(view, view.board.time_left(self.epoch.elapsed()));
        if !view.is_finished {
            lines.extend([String::new(), key_hints(view)]);
            lines.extend(pause_hint(view));
            lines.extend(text::links(view));
            lines.push(String::new());
            lines.extend(self.news.iter().cloned());
        }
        if lines != self.lines {
            self.lines = lines;
            self.draw();
        }
    }

    /// In one write, so that it does not flicker.
    fn draw(&self) {
        if !self.is_entered {
            return;
        }
        let mut frame = code(MoveTo(0, 0));
        for line in &self.lines {
            frame += line;
            frame += &code(Clear(ClearType::UntilNewLine));
            frame += "\r\n";
        }
        frame += &code(Clear(ClearType::FromCursorDown));
        self.printer.print(frame);
    }
}

fn code(command: impl Command) -> String {
    let mut code = String::new();
    let _ = command.write_ansi(&mut code);
    code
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
