//! Cuts a cable's bytes into lines and says what each is, in bounded memory.
//! Hand [`Decoder::feed`] the bytes as they come, in pieces of any size.

use tokio_util::bytes::BytesMut;
use tokio_util::codec::{AnyDelimiterCodec, Decoder as _};

use super::protocol::FromBox;
use crate::controls::Button;

/// Room for two lines whose line break was lost.
const MAX_LINE: usize = 128;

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

pub struct Decoder {
    codec: AnyDelimiterCodec,
    buffer: BytesMut,
}

impl Default for Decoder {
    fn default() -> Self {
        let line_ends = b"\r\n".to_vec();
        Self {
            codec: AnyDelimiterCodec::new_with_max_length(line_ends, Vec::new(), MAX_LINE),
            buffer: BytesMut::new(),
        }
    }
}

impl Decoder {
    /// What the lines that these bytes complete have to say.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Decoded> {
        self.buffer.extend_from_slice(bytes);
        let mut decoded = Vec::new();
        loop {
            match self.codec.decode(&mut self.buffer) {
                Ok(Some(line)) => decode_line(line.trim_ascii(), &mut decoded),
                Ok(None) => return decoded,
                Err(_too_long) => decoded.push(Decoded::Noise),
            }
        }
    }

    /// The length of the unfinished line.
    #[cfg(feature = "internals")]
    pub fn buffered_len(&self) -> usize {
        self.buffer.len()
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
    } else if let Some(press) = plain_press(line) {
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
