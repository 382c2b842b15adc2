//! What the boxes tell the rest of the program, through [`Boxes::reports`](super::Boxes::reports).

use super::error::PortError;
use super::held_buttons::HeldButtons;
use super::protocol::Pins;
use crate::controls::{BoxNews, Heartbeat, UntriedPort};

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    News(BoxNews),
    /// The box is still there.
    Heard(Heartbeat),
    /// Sent whenever it changes.
    Health(Health),
    /// Sent whenever they change, while a box is waited for.
    Untried(Vec<UntriedPort>),
    Error(PortError),
    /// No port is in use or being tried. Sent after every look for boxes.
    NothingFound,
}

/// How well a box and its cable work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    /// A plain sketch has no version.
    pub firmware: Option<u32>,
    /// They come just after the box has connected. A plain sketch tells none, and nor does the
    /// first release's firmware, whose buttons are on D2, D3 and D4.
    pub pins: Option<Pins>,
    /// As the last heartbeat had them, so a button stuck from the start is here too.
    pub held: HeldButtons,
    pub bad_lines: u64,
    /// Changes that the box gave up on.
    pub missing_lines: u64,
    pub restarts: u64,
}
