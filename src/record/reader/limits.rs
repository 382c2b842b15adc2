//! How much a record may hold. docs/files.md lists the same.

use crate::record::fault::Fault;
use crate::record::written::{RecordEntry, WrittenGame, WrittenResult};
pub use crate::study::MAX_NESTING;

/// Room for the longest game on one line.
pub const MAX_LINE_BYTES: usize = 1024 * 1024;
/// More than the rules allow: 200 quiet moves for each of 216 pebbles.
const MAX_MOVES: usize = 50_000;
/// Each move may come with a number or a chance game.
pub const MAX_ENTRIES: usize = 2 * MAX_MOVES;
/// Of the comments and variations between two moves, where they are kept.
pub const MAX_REMARK_BYTES: usize = 1024 * 1024;
pub const MAX_TAGS: usize = 200;
/// Of the name and the value together.
pub const MAX_TAG_BYTES: usize = 4096;
/// Numbers and results in the text between two moves, and results in one game.
pub const MAX_PENDING: usize = 10_000;

/// Past the limit, one fault stands for all the rest.
pub fn add_entry(game: &mut WrittenGame, entry: RecordEntry) {
    if game.entries.len() + 1 < MAX_ENTRIES {
        game.entries.push(entry);
    } else if game.entries.len() < MAX_ENTRIES {
        let what = too_many_moves();
        game.entries.push(
            Fault {
                line: entry.line,
                what,
            }
            .into(),
        );
    }
}

pub fn add_result(game: &mut WrittenGame, result: WrittenResult) {
    if game.results.len() < MAX_PENDING {
        game.results.push(result);
    } else if game.results.len() == MAX_PENDING {
        let what = too_much_text();
        add_entry(
            game,
            Fault {
                line: result.line,
                what,
            }
            .into(),
        );
        game.results.push(result);
    }
}

pub fn too_many_moves() -> String {
    format!(
        "the game is longer than {MAX_MOVES} moves, which no rules allow: \
         put a result or a title between games"
    )
}

pub fn too_deep() -> String {
    format!("variations are nested more than {MAX_NESTING} deep: take some out")
}

pub fn remarks_too_long() -> String {
    "the comments and variations of one move are longer than 1 MiB: shorten them".into()
}

pub fn too_many_tags() -> String {
    format!("a game may have {MAX_TAGS} tags of {MAX_TAG_BYTES} bytes: shorten them")
}

pub fn too_much_text() -> String {
    format!(
        "the text here has more than {MAX_PENDING} numbers and results that are no moves: \
         put it in {{braces}}"
    )
}
