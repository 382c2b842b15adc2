//! The game as a running text, for a pipe or a file.

use std::io::Write;

use super::text;
use crate::app::Event;
use crate::screens::View;

pub struct Transcript {
    writer: Box<dyn Write>,
    last_screen: Vec<String>,
}

impl Transcript {
    pub fn new(writer: Box<dyn Write>) -> Self {
        Self {
            writer,
            last_screen: Vec::new(),
        }
    }

    /// Writes the news, and the screen if that has changed.
    pub fn show(&mut self, view: &View, events: &[Event]) {
        let mut addition = String::new();
        for line in text::news(view, events) {
            addition += &format!("{line}\n");
        }
        let screen = text::screen(view, None);
        if screen != self.last_screen {
            addition += &format!("\n{}\n\n", screen.join("\n"));
            self.last_screen = screen;
        }
        // A closed pipe is no reason to stop a game that boxes are playing.
        let _ = self.writer.write_all(addition.as_bytes());
        let _ = self.writer.flush();
    }
}
