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
        }
    }

    pub fn enter(&mut self, news: &VisitNews) -> io::Result<()> {
        let before = self.book.clone();
        self.book.enter(news, today());
        match &self.folder {
            Some(folder) if self.book != before => folder.save_visits(&self.book),
            Some(_) | None => Ok(()),
        }
    }

    pub fn todays_best(&self) -> BestGames {
        self.book.best_of(today())
    }
}

fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
