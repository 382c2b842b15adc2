//! What a player's name may be.

/// In characters.
pub const MAX_NAME: usize = 200;

/// Characters that act on a line or a terminal instead of showing in it.
pub fn is_unprintable(character: char) -> bool {
    let sets_direction_or_breaks_line = matches!(
        character,
        '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let is_byte_order_mark = character == '\u{feff}';
    character.is_control() || sets_direction_or_breaks_line || is_byte_order_mark
}
