//! The messages of firmware-protocol.md. [`FromBox::parse`] reads one, and [`ToBox::line`] writes one.

use std::fmt::{self, Debug, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::Split;
use std::time::Duration;

use crc::{CRC_16_IBM_3740, Crc};

use super::held_buttons::HeldButtons;
use crate::controls::{Button, Identity, Light};

pub const BAUD: u32 = 115_200;

/// What a box calls itself until the host has given it an identity.
pub const NO_IDENTITY: Identity = 0;

/// Also known as CRC-16/CCITT-FALSE.
const CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FromBox {
    Heartbeat(HeartbeatMessage),
    Change(ButtonChange),
    Pins(Pins),
    /// A message of later firmware, with a correct check.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeartbeatMessage {
    pub firmware: u32,
    pub identity: Identity,
    pub sequence: Sequence,
    pub held: HeldButtons,
}

/// A press or a release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonChange {
    pub button: Button,
    pub edge: ButtonEdge,
    pub sequence: Sequence,
    /// How long before this message it happened.
    pub age: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonEdge {
    Press,
    Release,
}

/// Where a message stands among the box's changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequence {
    /// Differs each time the box starts.
    pub run: u8,
    /// This change's number; in a heartbeat, the next one's.
    pub number: u8,
    /// How many changes before that number the box will still send again.
    pub waiting: u8,
}

/// Where a box's wires go, which differs from board to board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pins {
    pub left: PinName,
    pub right: PinName,
    pub enter: PinName,
    pub lamp: PinName,
    pub buzzer: PinName,
}

/// Such as `D2` or `GP15`. It has only letters and digits, so it is safe to print.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PinName {
    /// Filled up with spaces.
    characters: [u8; Self::MAX_LENGTH],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToBox {
    /// Every change up to and including this one has been dealt with.
    Ack {
        run: u8,
        number: u8,
    },
    Identity(Identity),
    Show(Indicators),
    AskForPins,
}

/// What a box's light and buzzer should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Indicators {
    pub light: Light,
    /// Whether the buzzer may sound.
    pub sound: bool,
}

/// A payload with its check and brackets.
pub fn frame(payload: &str) -> String {
    let check = CRC.checksum(payload.as_bytes());
    format!("<{payload} {check:04X}>\n")
}

impl ToBox {
    pub fn line(self) -> String {
        let payload = match self {
            Self::Ack { run, number } => format!("ACK {run:02X} {number:02X}"),
            Self::Identity(identity) => format!("ID {identity:08X}"),
            Self::Show(Indicators { light, sound }) => {
                let light = match light {
                    Light::Off => '0',
                    Light::Turn => '1',
                    Light::Hurry => '2',
                };
                let sound = if sound { '1' } else { '0' };
                format!("SHOW {light} {sound}")
            }
            Self::AskForPins => "PINS?".into(),
        };
        frame(&payload)
    }
}

impl FromBox {
    /// Reads what stands between `<` and `>`. A damaged message gives `None`.
    pub fn parse(inside: &[u8]) -> Option<Self> {
        let payload = checked_payload(inside)?;
        let mut fields = PayloadFields(payload.split(' '));
        let (button, edge) = match fields.text()? {
            "TOGYZ" => return fields.heartbeat().map(Self::Heartbeat),
            "PINS" => return fields.pins().map(Self::Pins),
            "L+" => (Button::Left, ButtonEdge::Press),
            "L-" => (Button::Left, ButtonEdge::Release),
            "R+" => (Button::Right, ButtonEdge::Press),
            "R-" => (Button::Right, ButtonEdge::Release),
            "E+" => (Button::Enter, ButtonEdge::Press),
            "E-" => (Button::Enter, ButtonEdge::Release),
            _ => return Some(Self::Unknown),
        };
        fields.change(button, edge).map(Self::Change)
    }
}

impl Sequence {
    /// The number of the oldest change that the box still has.
    pub fn oldest(self) -> u8 {
        self.number.wrapping_sub(self.waiting)
    }
}

impl PinName {
    const MAX_LENGTH: usize = 4;

    fn parse(text: &str) -> Option<Self> {
        let fits = (1..=Self::MAX_LENGTH).contains(&text.len());
        if !fits || !text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return None;
        }
        let mut characters = [b' '; Self::MAX_LENGTH];
        characters[..text.len()].copy_from_slice(text.as_bytes());
        Some(Self { characters })
    }
}

impl Display for PinName {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.pad(&String::from_utf8_lossy(self.characters.trim_ascii_end()))
    }
}

impl Debug for PinName {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

/// The text before the check, if the check is right.
fn checked_payload(inside: &[u8]) -> Option<&str> {
    let text = str::from_utf8(inside).ok()?;
    let (payload, check) = text.rsplit_once(' ')?;
    let expected = u32::from(CRC.checksum(payload.as_bytes()));
    (parse_hex(check, 4..=4)? == expected).then_some(payload)
}

/// A payload's fields, read in order. Those left over belong to later firmware.
struct PayloadFields<'a>(Split<'a, char>);

impl<'a> PayloadFields<'a> {
    fn heartbeat(&mut self) -> Option<HeartbeatMessage> {
        let _protocol_version = self.number(1..=2)?;
        Some(HeartbeatMessage {
            firmware: self.number(1..=4)?,
            identity: self.number(8..=8)?,
            sequence: self.sequence()?,
            held: self.held()?,
        })
    }

    fn change(&mut self, button: Button, edge: ButtonEdge) -> Option<ButtonChange> {
        let sequence = self.sequence()?;
        let milliseconds = self.number(1..=4)?;
        Some(ButtonChange {
            button,
            edge,
            sequence,
            age: Duration::from_millis(milliseconds.into()),
        })
    }

    fn pins(&mut self) -> Option<Pins> {
        Some(Pins {
            left: self.pin_name()?,
            right: self.pin_name()?,
            enter: self.pin_name()?,
            lamp: self.pin_name()?,
            buzzer: self.pin_name()?,
        })
    }

    fn pin_name(&mut self) -> Option<PinName> {
        PinName::parse(self.text()?)
    }

    fn sequence(&mut self) -> Option<Sequence> {
        Some(Sequence {
            run: self.byte(2..=2)?,
            number: self.byte(2..=2)?,
            waiting: self.byte(1..=1)?,
        })
    }

    fn held(&mut self) -> Option<HeldButtons> {
        let &[left, right, enter] = self.text()?.as_bytes() else {
            return None;
        };
        Some(HeldButtons {
            left: left == b'L',
            right: right == b'R',
            enter: enter == b'E',
        })
    }

    fn byte(&mut self, digits: RangeInclusive<usize>) -> Option<u8> {
        self.number(digits)?.try_into().ok()
    }

    fn number(&mut self, digits: RangeInclusive<usize>) -> Option<u32> {
        parse_hex(self.text()?, digits)
    }

    fn text(&mut self) -> Option<&'a str> {
        self.0.next()
    }
}

/// Stricter than `from_str_radix`, which also takes a sign and small letters.
fn parse_hex(text: &str, digits: RangeInclusive<usize>) -> Option<u32> {
    let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F');
    if !digits.contains(&text.len()) || !text.bytes().all(is_digit) {
        return None;
    }
    u32::from_str_radix(text, 16).ok()
}
