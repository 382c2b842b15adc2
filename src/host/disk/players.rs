//! The players on their way to the disk, and back to the app.

use std::io;

use tokio::sync::mpsc::UnboundedSender;

use crate::app::Input;
use crate::players::PlayerChange;
use crate::process::log::warn;
use crate::storage::{DataFolder, PlayerBook, Warning};

pub struct KeptPlayers {
    book: PlayerBook,
    changes_taken: u64,
    /// Whether the app may lack something. Nothing is read before it asks, or makes a change.
    has_news: bool,
    news: UnboundedSender<Input>,
}

impl KeptPlayers {
    pub fn new(folder: DataFolder, news: UnboundedSender<Input>) -> Self {
        Self {
            book: PlayerBook::new(folder),
            changes_taken: 0,
            has_news: false,
            news,
        }
    }

    pub fn change(&mut self, change: PlayerChange) {
        self.book.change(change);
        self.changes_taken += 1;
        self.has_news = true;
    }

    pub fn look_again(&mut self) {
        self.book.look_again();
        self.has_news = true;
    }

    /// After a failure, call it again.
    pub fn write(&mut self) -> io::Result<()> {
        if !self.book.has_unsaved_changes() {
            return Ok(());
        }
        let stored = self.warning_of_trouble(PlayerBook::store);
        // It may have found another database in the place of its own.
        self.has_news |= self.book.has_work();
        stored
    }

    pub fn has_work(&self) -> bool {
        self.has_news
    }

    /// A small part of what can wait. The app is told once all of that is done.
    pub fn work(&mut self) {
        if self.book.has_work() {
            self.warning_of_trouble(PlayerBook::work);
        }
        self.has_news = self.book.has_work();
        if !self.has_news {
            let _ = self.news.send(Input::People {
                people: Box::new(self.book.people()),
                changes_taken: self.changes_taken,
            });
        }
    }

    pub fn warn_if_unwritten(&self) {
        if self.book.has_unsaved_changes() {
            warn(
                "the players' new names, lessons and problems could not be saved: \
                 free some space before the next start",
            );
        }
    }

    fn warning_of_trouble<T>(
        &mut self,
        work: impl FnOnce(&mut PlayerBook, &mut Vec<Warning>) -> T,
    ) -> T {
        let mut warnings = Vec::new();
        let result = work(&mut self.book, &mut warnings);
        for warning in warnings {
            warn(&warning);
            let _ = self.news.send(Input::Notice(warning.notice()));
        }
        result
    }
}
