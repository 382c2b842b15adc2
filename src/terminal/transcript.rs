//! The game as a running text, for a pipe or a file.

use super::printer::Printer;
use super::text;
use crate::app::Event;
use crate::viewer::View;

pub struct Transcript {
    printer: Printer,
    last_screen: Vec<String>,
    last_links: Vec<String>,
}

impl Transcript {
    pub fn new(printer: Printer) -> Self {
        Self {
            printer,
            last_screen: Vec::new(),
            last_links: Vec::new(),
        }
    }

    /// Writes the news, and the screen if that has changed.
    pub fn show(&mut self, view: &View, events: &[Event]) {
        let mut addition = String::new();
        let mut lines: Vec<String> = text::news(view, events).collect();
        let links = text::links(view);
        if links.iter().any(|link| !self.last_links.contains(link)) {
            lines.extend(links.clone());
        }
        self.last_links = links;
        for line in lines {
            addition += &format!("{line}\n");
        }
        let screen = text::screen(view, None);
        if screen != self.last_screen {
            addition += &format!("\n{}\n\n", screen.join("\n"));
            self.last_screen = screen;
        }
        if !addition.is_empty() {
            self.printer.print(addition);
        }
    }
}
