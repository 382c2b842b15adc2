//! The lines of firmware-protocol.md.

use std::time::Duration;

use crc::{CRC_16_IBM_3740, Crc};

use crate::controls::{Button, Identity, Light};

const CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
const LETTERS: &str = "LRE";

/// Where a line stands among the box's changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequence {
    /// Differs each time the box starts.
    pub run: u8,
    /// This change's number; in a heartbeat, the next one's.
    pub number: u8,
    /// How many changes before that number the box will still send again.
    pub waiting: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FromBox {
    Heartbeat {
        firmware: u32,
        identity: Identity,
        sequence: Sequence,
        held: [bool; 3],
    },
    Change {
        button: Button,
        down: bool,
        sequence: Sequence,
        age: Duration,
    },
    /// A sound line from later firmware.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToBox {
    Ack { run: u8, number: u8 },
    Identity(Identity),
    Show { light: Light, sound: bool },
}

/// A payload with its check and brackets.
pub fn frame(payload: &str) -> String {
    format!("<{payload} {:04X}>\n", CRC.checksum(payload.as_bytes()))
}

impl ToBox {
    pub fn line(self) -> String {
        frame(&match self {
            Self::Ack { run, number } => format!("ACK {run:02X} {number:02X}"),
            Self::Identity(identity) => format!("ID {identity:08X}"),
            Self::Show { light, sound } => format!("SHOW {} {}", light as u8, u8::from(sound)),
        })
    }
}

impl FromBox {
    /// Reads what stands between `<` and `>`.
    pub fn parse(inside: &[u8]) -> Option<Self> {
        let (payload, check) = str::from_utf8(inside).ok()?.rsplit_once(' ')?;
        if hex(check, 4..=4)? != u32::from(CRC.checksum(payload.as_bytes())) {
            return None;
        }
        let mut fields = payload.split(' ');
        match fields.next()?.as_bytes() {
            b"TOGYZ" => {
                let _protocol = hex(fields.next()?, 1..=2)?;
                let (firmware, identity) =
                    (hex(fields.next()?, 1..=4)?, hex(fields.next()?, 8..=8)?);
                let sequence = Sequence::parse(&mut fields)?;
                let held = fields.next().filter(|held| held.len() == 3)?.as_bytes();
                Some(Self::Heartbeat {
                    firmware,
                    identity,
                    sequence,
                    held: std::array::from_fn(|i| held[i] == LETTERS.as_bytes()[i]),
                })
            }
            &[letter @ (b'L' | b'R' | b'E'), sign @ (b'+' | b'-')] => Some(Self::Change {
                button: Button::ALL[LETTERS.find(char::from(letter))?],
                down: sign == b'+',
                sequence: Sequence::parse(&mut fields)?,
                age: Duration::from_millis(hex(fields.next()?, 1..=4)?.into()),
            }),
            _ => Some(Self::Unknown),
        }
    }
}

impl Sequence {
    fn parse<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut byte = |digits| hex(fields.next()?, digits..=digits).map(|value| value as u8);
        Some(Self {
            run: byte(2)?,
            number: byte(2)?,
            waiting: byte(1)?,
        })
    }

    pub fn oldest(self) -> u8 {
        self.number.wrapping_sub(self.waiting)
    }
}

fn hex(text: &str, digits: std::ops::RangeInclusive<usize>) -> Option<u32> {
    let sound = digits.contains(&text.len())
        && text
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F'));
    u32::from_str_radix(text, 16).ok().filter(|_| sound)
}
