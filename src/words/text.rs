//! Names, numbers and times as text, which is the same in every language.

use std::time::Duration;

use crate::game::is_unprintable;

/// The most characters that a dialog lets a player spell, and that a screen shows.
pub const LONGEST_SHOWN_NAME: usize = 48;

/// Text from outside, with whatever could act on a terminal spelt out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A name as it is shown: printable, and cut short if no real name is so long.
pub fn shown_name(name: &str) -> String {
    shortened(&printable(name), LONGEST_SHOWN_NAME)
}

/// A text of at most so many characters, with an ellipsis if it had more.
pub fn shortened(text: &str, longest: usize) -> String {
    if text.chars().nth(longest).is_none() {
        return text.into();
    }
    text.chars().take(longest - 1).chain(['…']).collect()
}

/// Minutes and seconds, rounded up, so that 0:00 means out of time.
pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A number with its sign, the minus a typographer's.
pub fn signed(number: i32) -> String {
    let sign = if number < 0 { '−' } else { '+' };
    format!("{sign}{}", number.abs())
}

/// The same for a number of hundredths, with one decimal.
pub fn signed_tenths(hundredths: i32) -> String {
    let tenths = (hundredths.abs() + 5) / 10;
    let sign = if hundredths < 0 && tenths > 0 {
        '−'
    } else {
        '+'
    };
    format!("{sign}{}.{}", tenths / 10, tenths % 10)
}
