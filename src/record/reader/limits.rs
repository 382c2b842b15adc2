//! How much a record may hold. docs/files.md lists the same.

/// Room for the longest game on one line.
pub const MAX_LINE_BYTES: usize = 1024 * 1024;
/// More than the rules allow: 200 quiet moves for each of 216 pebbles.
const MAX_MOVES: usize = 50_000;
/// Each move may come with a number or a chance game.
pub const MAX_ENTRIES: usize = 2 * MAX_MOVES;
/// Of variations within variations.
pub const MAX_NESTING: usize = 64;
pub const MAX_TAGS: usize = 200;
/// Of the name and the value together.
pub const MAX_TAG_BYTES: usize = 4096;
/// Numbers and results in the text between two moves, and results in one game.
pub const MAX_IN_GAP: usize = 10_000;

pub fn too_many_moves() -> String {
    format!(
        "the game is longer than {MAX_MOVES} moves, which no rules allow: \
         put a result or a title between games"
    )
}

pub fn too_deep() -> String {
    format!("variations are nested more than {MAX_NESTING} deep: take some out")
}

pub fn too_many_tags() -> String {
    format!("a game may have {MAX_TAGS} tags of {MAX_TAG_BYTES} bytes: shorten them")
}

pub fn too_much_text() -> String {
    format!(
        "the text here has more than {MAX_IN_GAP} numbers and results that are no moves: \
         put it in {{braces}}"
    )
}
