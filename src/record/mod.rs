//! Games as text: the records that people read and type.
//!
//! A record comes in by three steps. [`read_text`] decodes a file, [`games_in`] finds its games, and
//! [`check()`] plays one of them on the board. [`writer`] goes the other way.
//!
//! Each module here imports only from those before it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `limits`, `refusal` | How much a record may hold; why a whole file is not read |
//! | `notation`, `results`, `comment`, `tag_syntax` | A move, a result, a comment and a tag as text |
//! | `written`, `names`, `setup`, `tags` | A game as it is written; the games' names; reading the tags; writing them |
//! | `conclusion`, `check` | A written game's result; all of it to a ledger |
//! | `reader`, `writer` | Text to written games; a ledger or a study to text |
//! | `annotations`, `studies`, `files`, `filing` | Comments and variations; written games to studies; the files that users name; saving one game among others |

mod annotations;
mod check;
mod comment;
mod conclusion;
pub mod files;
pub mod filing;
mod limits;
mod names;
mod notation;
mod reader;
mod refusal;
mod results;
mod setup;
mod studies;
mod tag_syntax;
mod tags;
mod writer;
mod written;

pub use check::{CheckedGame, check};
pub use limits::{MAX_COLLECTION_BYTES, MAX_FILE_BYTES};
pub use names::oware;
pub use notation::{cup_of_letter, moves_in_word};
pub use reader::{games_in, read_text};
pub use refusal::{Unread, in_english};
pub use setup::bad_position;
pub use studies::{read_collection, read_study};
pub use tags::UNKNOWN_DATE;
pub use writer::{write_record, write_study};
