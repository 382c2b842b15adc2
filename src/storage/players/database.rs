//! The SQLite file. Rows are only ever added, and its two tables share one run of numbers.

use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::journal::{Journal, JournalEntry};
use super::rows;
use crate::storage::disk;
use crate::storage::stored_file::PATIENCE;
use crate::storage::versioned::Unreadable;

/// As SQLite's `user_version`, which is 0 in a file that has nothing yet.
const VERSION: i64 = 1;

pub struct Database(Connection);

impl Database {
    /// The file is made if need be.
    pub fn open(file: &Path) -> Result<Self, Unreadable> {
        disk::refuse_special_file(file)?;
        // A folder's name is a name, even if it begins with `file:`.
        let file = std::path::absolute(file)?;
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(file, flags)?;
        connection.busy_timeout(PATIENCE)?;
        Ok(Self(connection))
    }

    /// Whether it is the one that the journal has been read from, if that is any.
    pub fn continues(&self, journal: &Journal) -> Result<bool, Unreadable> {
        Ok(journal.database.is_none() || journal.database == identity(&self.0)?)
    }

    /// Gives the journal the entries that it lacks.
    pub fn read(&mut self, journal: &mut Journal) -> Result<(), Unreadable> {
        catch_up(&*self.0.transaction()?, journal)
    }

    /// All or none, after those of other copies. The journal gets both.
    pub fn append(
        &mut self,
        journal: &mut Journal,
        entries: &[JournalEntry],
    ) -> Result<(), Unreadable> {
        if identity(&self.0)?.is_none() {
            self.make_tables()?;
        }
        let transaction = self.begin_writing()?;
        catch_up(&transaction, journal)?;
        let new = Vec::from_iter(entries.iter().filter(|entry| !journal.has_already(entry)));
        rows::write(&transaction, journal.length + 1, &new)?;
        transaction.commit()?;
        for entry in new {
            journal.enter(entry);
            journal.length += 1;
        }
        Ok(())
    }

    /// Unless another copy has been quicker.
    fn make_tables(&mut self) -> Result<(), Unreadable> {
        let transaction = self.begin_writing()?;
        if identity(&transaction)?.is_none() {
            transaction.execute_batch(rows::TABLES)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        Ok(transaction.commit()?)
    }

    fn begin_writing(&mut self) -> rusqlite::Result<Transaction<'_>> {
        self.0
            .transaction_with_behavior(TransactionBehavior::Immediate)
    }
}

/// A random number that it got when it was made. None while it has nothing in it.
fn identity(connection: &Connection) -> Result<Option<i64>, Unreadable> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    // The version is read first, since a newer file may differ in all the rest.
    let version = number("PRAGMA user_version")?;
    if version > VERSION {
        return Err(Unreadable::Newer(format!("format {version}")));
    }
    if number("SELECT count(*) FROM sqlite_schema")? == 0 {
        return Ok(None);
    }
    Ok(Some(number("SELECT identity FROM about")?))
}

fn catch_up(connection: &Connection, journal: &mut Journal) -> Result<(), Unreadable> {
    let Some(identity) = identity(connection)? else {
        return Ok(());
    };
    if journal.database.is_none() {
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Unreadable::damaged(verdict));
        }
        journal.database = Some(identity);
    }
    rows::read(connection, journal.length + 1, |number, entry| {
        journal.enter(&entry);
        journal.length = number;
    })
}

impl From<rusqlite::Error> for Unreadable {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // The last two are for a table that it lacks, and for a value of another type.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => Self::damaged(error),
            Some(_) => Self::OutOfReach(error.to_string()),
        }
    }
}
