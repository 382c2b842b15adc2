//! Keeps a kiosk's book of visits. It runs on the disk's thread, and is what knows the date.
//!
//! Another kiosk may keep the same book, so news is entered in the book as the disk has it then.

use std::io;

use jiff::civil::Date;

use crate::game::{BestGames, VisitNews};
use crate::process::log::warn;
use crate::storage::{DataFolder, VisitBook};

pub struct VisitKeeper {
    /// With all the news so far.
    book: VisitBook,
    /// None where the file must be left as it is. The book then lasts only for this run.
    folder: Option<DataFolder>,
    unwritten: Vec<(VisitNews, Date)>,
    /// A write that failed at its very end may have gone through. It had this book, and so much of the news.
    last_try: Option<(VisitBook, usize)>,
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
            unwritten: Vec::new(),
            last_try: None,
        }
    }

    pub fn enter(&mut self, news: &VisitNews) {
        self.book.enter(news, today());
        let Some(folder) = &self.folder else {
            return;
        };
        if *news != VisitNews::DemonstrationBegan {
            self.unwritten.push((news.clone(), today()));
        } else if self.unwritten.is_empty()
            && let Ok(stored) = folder.read_visits()
        {
            self.book = stored;
        }
    }

    /// After a failure, call it again.
    pub fn write(&mut self) -> io::Result<()> {
        let Some(folder) = self.folder.as_ref().filter(|_| self.is_unwritten()) else {
            return Ok(());
        };
        folder.change_visits(|stored| {
            if let Some((tried, count)) = self.last_try.take()
                && tried.write() == stored.write()
            {
                self.unwritten.drain(..count);
            }
            for (news, date) in &self.unwritten {
                stored.enter(news, *date);
            }
            self.book = stored.clone();
            self.last_try = Some((stored.clone(), self.unwritten.len()));
        })?;
        self.unwritten.clear();
        self.last_try = None;
        Ok(())
    }

    pub fn is_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    pub fn todays_best(&self) -> BestGames {
        self.book.best_of(today())
    }
}

fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
