//! Games as text: the records that people read and type.
//!
//! A record comes in by two steps. [`Reader`] finds the games in a text, and [`check()`] plays one
//! of them on the board. [`writer`] goes the other way.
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
mod studies;
mod tag_syntax;
mod tags;
mod trial;
mod writer;
mod written;

pub use check::{CheckedGame, check};
#[cfg(feature = "internals")]
pub use fault::Fault;
pub use notation::moves_in_word;
pub use reader::Reader;
pub use studies::{MAX_COLLECTION_BYTES, read_collection, read_study};
pub use writer::{write_record, write_study};
