//! Cuts a cable's bytes into lines and says what each is, in bounded memory.

use tokio_util::bytes::BytesMut;
use tokio_util::codec::{AnyDelimiterCodec, Decoder as _};

use super::protocol::FromBox;
use crate::controls::Button;

/// Room for two lines whose line break was lost.
const MAX_LINE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    Message(FromBox),
    /// A home-made sketch's `LEFT`, or its `L`.
    Plain {
        button: Button,
        one_letter: bool,
    },
    /// Any other readable line, or a damaged one.
    Text,
    Noise,
}

pub struct Decoder {
    codec: AnyDelimiterCodec,
    buffer: BytesMut,
}

impl Default for Decoder {
    fn default() -> Self {
        Self {
            codec: AnyDelimiterCodec::new_with_max_length(b"\r\n".into(), Vec::new(), MAX_LINE),
            buffer: BytesMut::new(),
        }
    }
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Heard> {
        self.buffer.extend_from_slice(bytes);
        let mut heard = Vec::new();
        loop {
            match self.codec.decode(&mut self.buffer) {
                Ok(Some(line)) => read_line(line.trim_ascii(), &mut heard),
                Ok(None) => return heard,
                Err(_) => heard.push(Heard::Noise),
            }
        }
    }

    /// The bytes of the unfinished line.
    #[cfg(feature = "internals")]
    pub fn held(&self) -> usize {
        self.buffer.len()
    }
}

pub fn is_text(byte: u8) -> bool {
    byte.is_ascii_graphic() || byte.is_ascii_whitespace()
}

fn read_line(line: &[u8], heard: &mut Vec<Heard>) {
    let known = heard.len();
    let frames = line.split(|&byte| byte == b'<').skip(1);
    let insides =
        frames.filter_map(|frame| Some(&frame[..frame.iter().position(|&byte| byte == b'>')?]));
    heard.extend(insides.filter_map(FromBox::parse).map(Heard::Message));
    if heard.len() > known || line.is_empty() {
        return;
    }
    let named = |&(_, name): &(Button, &str)| {
        [name, &name[..1]]
            .iter()
            .any(|form| line.eq_ignore_ascii_case(form.as_bytes()))
    };
    heard.push(
        match Button::ALL
            .into_iter()
            .zip(["left", "right", "enter"])
            .find(named)
        {
            Some((button, _)) => Heard::Plain {
                button,
                one_letter: line.len() == 1,
            },
            None if line.iter().copied().all(is_text) => Heard::Text,
            None => Heard::Noise,
        },
    );
}
