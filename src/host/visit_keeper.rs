//! Keeps a kiosk's book of visits. It runs on the disk's thread, and is what knows the date.

use std::io;

use jiff::civil::Date;

use crate::game::{BestGames, VisitNews};
use crate::log::warn;
use crate::record::{DataFolder, VisitBook};

pub struct VisitKeeper {
    book: VisitBook,
    /// None where the file must be left as it is. The book then lasts only for this run.
    folder: Option<DataFolder>,
    is_unwritten: bool,
}

impl VisitKeeper {
    pub fn open(folder: &DataFolder) -> Self {
        let mut warnings = Vec::new();
        let book = folder.load_visits(&mut warnings);
        for warning in &warnings {
            warn(warning);
        }
        Self {
            folder: book.is_some().then(|| folder.clone()),
            book: book.unwrap_or_default(),
            is_unwritten: false,
        }
    }

    pub fn enter(&mut self, news: &VisitNews) {
        let before = self.book.clone();
        self.book.enter(news, today());
        self.is_unwritten |= self.book != before;
    }

    /// Writes the book if it has changed. After a failure, call it again.
    pub fn write(&mut self) -> io::Result<()> {
        if let Some(folder) = &self.folder
            && self.is_unwritten
        {
            folder.save_visits(&self.book)?;
        }
        self.is_unwritten = false;
        Ok(())
    }

    pub fn is_unwritten(&self) -> bool {
        self.is_unwritten
    }

    pub fn todays_best(&self) -> BestGames {
        self.book.best_of(today())
    }
}

fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
