//! What a game pad or an arcade encoder reports.

use std::fmt::{self, Display, Formatter};

use crate::controls::Button;

/// In characters.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadNews {
    Connected { id: PadId, has_start: bool },
    Down(PadPress),
    Up(Element),
    Lost,
}

/// The same for every pad of one make. Pads have no serial numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadModel {
    /// The device chooses it, so it can be any text.
    pub name: String,
    pub uuid: String,
}

impl PadModel {
    /// Cheap devices fill their names up with spaces.
    pub fn new(name: &str, uuid: &str) -> Self {
        let words: Vec<&str> = name.split_whitespace().collect();
        let short: String = words.join(" ").chars().take(LONGEST_NAME).collect();
        Self {
            name: short.trim_end().into(),
            uuid: uuid.trim().into(),
        }
    }
}

/// As near as a pad can be known again at the next start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadId {
    pub model: PadModel,
    /// Its number among the pads of that model, from 1, in the order in which they were found.
    pub twin: u32,
}

/// Something on a pad that is either down or up, with the system's code for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Button(u32),
    /// One end of a stick's or a d-pad's axis.
    AxisLow(u32),
    AxisHigh(u32),
}

impl Element {
    pub fn code(self) -> u32 {
        match self {
            Self::Button(code) | Self::AxisLow(code) | Self::AxisHigh(code) => code,
        }
    }
}

impl Display for Element {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        // On every system, the upper half of a code is only its kind.
        let number = self.code() & 0xFFFF;
        match self {
            Self::Button(_) => write!(formatter, "button {number}"),
            Self::AxisLow(_) => write!(formatter, "axis {number} low"),
            Self::AxisHigh(_) => write!(formatter, "axis {number} high"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadPress {
    pub element: Element,
    /// What it does on a pad that has not been taught.
    pub usual_role: Option<PadRole>,
    /// A switch closes only under a finger. A stick, a throttle or a tilt sensor moves by itself.
    pub is_switch: bool,
}

/// What an element does in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum PadRole {
    Left,
    Right,
    Enter,
    Pause,
}

impl PadRole {
    pub(super) fn button(self) -> Option<Button> {
        match self {
            Self::Left => Some(Button::Left),
            Self::Right => Some(Button::Right),
            Self::Enter => Some(Button::Enter),
            Self::Pause => None,
        }
    }

    pub(super) fn is_side(self) -> bool {
        match self {
            Self::Left | Self::Right => true,
            Self::Enter | Self::Pause => false,
        }
    }
}
