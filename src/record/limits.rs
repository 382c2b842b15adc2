//! How much a record may hold. docs/files.md lists the same.

pub use crate::study::MAX_NESTING;

/// A file is held in memory, so that its encoding is told from all of it.
pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// On the study board. It is forty times PlayOK's 2,398 games.
pub const MAX_COLLECTION_BYTES: u64 = 64 << 20;
pub const MAX_COLLECTION_GAMES: usize = 200_000;
/// Room for the longest game on one line.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// The rules allow 200 quiet moves for each of 216 pebbles, and each may come with a number.
pub const MAX_ENTRIES: usize = 100_000;
/// Of the comments and variations between two moves.
pub const MAX_REMARK_BYTES: usize = 1 << 20;
pub const MAX_TAGS: usize = 200;
/// Of the name and the value together.
pub const MAX_TAG_BYTES: usize = 4096;
/// Numbers among the words between two moves, and results in one game.
pub const MAX_LOOSE_NUMBERS: usize = 10_000;
