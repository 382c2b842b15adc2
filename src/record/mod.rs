//! Games on disk: records that people read and type, and the saves and settings of the data folder.
//!
//! A record comes in by two steps. [`Reader`] finds the games in a text, and [`check()`] plays one
//! of them on the board. [`writer`] goes the other way.
//! [`DataFolder`] keeps the program's own records, saves and settings.
//!
//! Each module here imports only from those before it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `fault`, `notation`, `results`, `written` | A fault; a move and a result as text; a game as it is written |
//! | `trial` | Whether some moves could be played, where a text can be read in two ways |
//! | `tag_syntax`, `comment`, `tags` | How a tag and a comment are quoted; what the tags mean |
//! | `reader` | Text to written games |
//! | `conclusion`, `check`, `writer` | A written game's result; all of it to a ledger; a ledger or a study to text |
//! | `annotations`, `studies`, `files`, `filing` | Comments and variations; written games to studies; the files that users name; saving one game among others |
//! | `storage` | The data folder and its JSON files |

mod annotations;
mod check;
mod comment;
mod conclusion;
mod fault;
pub mod files;
pub mod filing;
mod notation;
mod reader;
mod results;
mod storage;
mod studies;
mod tag_syntax;
mod tags;
mod trial;
mod writer;
mod written;

pub use check::{CheckedGame, check};
pub use notation::moves_in_word;
pub use reader::Reader;
pub use storage::{
    DataFolder, Day, Distinction, FileChange, Fingerprint, GameFiles, SettingsFile, StudyFiles,
    UnfinishedGame, VisitBook, Warning,
};
pub use studies::{read_collection, read_study};
pub use writer::write_study;
#[cfg(feature = "internals")]
pub use {
    fault::Fault,
    storage::{Unreadable, read_save, write_save},
    writer::write_record,
};
