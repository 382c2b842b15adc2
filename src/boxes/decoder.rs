//! Cuts a cable's bytes into lines and says what each is, in bounded memory.
//! Hand [`Decoder::feed`] the bytes as they come, in pieces of any size.
//!
//! An ESP board begins with noise that has no line end, and so runs into its first press.
//! That press is found if it follows an unreadable byte at once, or comes after a silence.

use std::time::Duration;

use super::protocol::FromBox;
use crate::controls::Button;

/// Room for two lines whose line break was lost.
const MAX_LINE: usize = 128;
/// Of a longer line, so much is kept: enough for a plain word and the noise before it.
const KEPT_TAIL: usize = 8;
/// No board pauses so long within a line, and no person presses so soon after its start.
const SILENCE_AFTER_NOISE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoded {
    Message(FromBox),
    /// A plain sketch's `LEFT`, `RIGHT` or `ENTER`.
    Word(Button),
    /// A plain sketch's `L`, `R` or `E`.
    Letter(Button),
    /// Any other readable line, or a damaged message.
    Text,
    /// A line that is unreadable or too long.
    Noise,
}

#[derive(Default)]
pub struct Decoder {
    /// The unfinished line, or its tail if it is too long.
    line: Vec<u8>,
    is_too_long: bool,
    /// An unreadable byte has come since the last silence.
    is_in_noise: bool,
}

impl Decoder {
    /// What the lines that these bytes complete have to say.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Decoded> {
        let mut decoded = Vec::new();
        for &byte in bytes {
            self.is_in_noise |= !is_text(byte);
            match byte {
                b'\r' | b'\n' => self.end_line(&mut decoded),
                _ => self.extend_line(byte, &mut decoded),
            }
        }
        decoded
    }

    /// Tell it how long the cable was silent before the next bytes. Noise ends there, but readable
    /// text does not, since it may be this program that was slow.
    pub fn note_silence(&mut self, silence: Duration) {
        if self.is_in_noise && silence >= SILENCE_AFTER_NOISE {
            *self = Self::default();
        }
    }

    /// The length of the unfinished line.
    #[cfg(feature = "internals")]
    pub fn buffered_len(&self) -> usize {
        self.line.len()
    }

    fn extend_line(&mut self, byte: u8, decoded: &mut Vec<Decoded>) {
        if self.line.len() == MAX_LINE {
            if !self.is_too_long {
                decoded.push(Decoded::Noise);
            }
            self.is_too_long = true;
            self.line.drain(..MAX_LINE - KEPT_TAIL);
        }
        self.line.push(byte);
    }

    fn end_line(&mut self, decoded: &mut Vec<Decoded>) {
        let line = self.line.trim_ascii();
        if self.is_too_long {
            decoded.extend(word_after_noise(line));
        } else {
            decode_line(line, decoded);
        }
        self.line.clear();
        self.is_too_long = false;
    }
}

pub fn is_text(byte: u8) -> bool {
    byte.is_ascii_graphic() || byte.is_ascii_whitespace()
}

fn decode_line(line: &[u8], decoded: &mut Vec<Decoded>) {
    if line.is_empty() {
        return;
    }
    let mut messages = messages_in(line).peekable();
    if messages.peek().is_some() {
        decoded.extend(messages.map(Decoded::Message));
    } else if let Some(press) = plain_press(line).or_else(|| word_after_noise(line)) {
        decoded.push(press);
    } else if line.iter().copied().all(is_text) {
        decoded.push(Decoded::Text);
    } else {
        decoded.push(Decoded::Noise);
    }
}

/// Every `<` begins a message afresh, and whatever stands outside the brackets is skipped.
fn messages_in(line: &[u8]) -> impl Iterator<Item = FromBox> {
    let after_each_bracket = line.split(|&byte| byte == b'<').skip(1);
    after_each_bracket.filter_map(|rest| {
        let end = rest.iter().position(|&byte| byte == b'>')?;
        FromBox::parse(&rest[..end])
    })
}

/// A single letter there is too likely to be noise itself.
fn word_after_noise(line: &[u8]) -> Option<Decoded> {
    let last_unreadable = line.iter().rposition(|&byte| !is_text(byte))?;
    plain_press(&line[last_unreadable + 1..]).filter(|press| matches!(press, Decoded::Word(_)))
}

fn plain_press(line: &[u8]) -> Option<Decoded> {
    const PRESSES: [(&[u8], Decoded); 6] = [
        (b"left", Decoded::Word(Button::Left)),
        (b"right", Decoded::Word(Button::Right)),
        (b"enter", Decoded::Word(Button::Enter)),
        (b"l", Decoded::Letter(Button::Left)),
        (b"r", Decoded::Letter(Button::Right)),
        (b"e", Decoded::Letter(Button::Enter)),
    ];
    for (spelling, press) in PRESSES {
        if line.eq_ignore_ascii_case(spelling) {
            return Some(press);
        }
    }
    None
}
