//! Keeps a kiosk's book of visits, and is what knows the date.

use super::stored_files::{OpenFile, StoredFiles};
use crate::game::{BestGames, VisitNews};
use crate::storage::{DataFolder, VisitBook};

/// Gives the day's best games, with those of any other kiosk that keeps the same book.
pub fn enter(news: VisitNews, files: &mut StoredFiles, folder: &DataFolder) -> BestGames {
    let today = jiff::ZonedDateTime::now().date();
    let book = files.get_or_open(|| OpenFile::<VisitBook>::load(folder));
    if news == VisitNews::DemonstrationBegan {
        book.read_again();
    } else {
        book.change((news, today));
    }
    book.content().best_of(today)
}
