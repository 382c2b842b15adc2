//! What a controller reports, and what a box is told to show.

use std::sync::Arc;
use std::time::Duration;

use strum::EnumIter;

use crate::rules::Player;

/// A serial port's name, or a pad's number and name.
pub type Port = Arc<str>;

/// The number that a box keeps in its EEPROM.
pub type Identity = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Button {
    Left,
    Right,
    Enter,
}

/// What a button did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down,
    Up,
    /// A press whose release will not be reported.
    Tap,
}

/// A set of three buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Box(Port),
    Pad(Port),
    /// The keys that stand in for a player's box.
    Keys(Player),
    /// The live page, with this seat's secret.
    Page(Player),
    /// Keys and mouse, for whoever is to move.
    Shared,
    /// Piped lines, for whoever is to move.
    Script,
}

impl Source {
    /// It does nothing until this has a seat.
    pub(super) fn port(&self) -> Option<&Port> {
        match self {
            Self::Box(port) | Self::Pad(port) => Some(port),
            Self::Keys(_) | Self::Page(_) | Self::Shared | Self::Script => None,
        }
    }

    pub fn pad(&self) -> Option<&Port> {
        match self {
            Self::Pad(port) => Some(port),
            Self::Box(_) | Self::Keys(_) | Self::Page(_) | Self::Shared | Self::Script => None,
        }
    }

    pub(super) fn is_keyboard(&self) -> bool {
        match self {
            Self::Keys(_) | Self::Shared => true,
            Self::Box(_) | Self::Pad(_) | Self::Page(_) | Self::Script => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Press {
    pub source: Source,
    pub button: Button,
    pub stroke: Stroke,
    /// How long ago it happened.
    pub age: Duration,
}

impl Press {
    /// One that has happened this very moment.
    pub fn fresh(source: Source, button: Button, stroke: Stroke) -> Self {
        Self {
            source,
            button,
            stroke,
            age: Duration::ZERO,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoxNews {
    /// A named port opened or a box answered. A plain sketch has no identity.
    Connected {
        identity: Option<Identity>,
        named: bool,
    },
    Identified(Identity),
    Lost,
    Button {
        button: Button,
        stroke: Stroke,
        /// How long ago it happened.
        age: Duration,
    },
}

/// A sign that a box or a page is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heartbeat {
    Prompt,
    /// It was out of reach since the one before.
    AfterSilence,
}

impl Heartbeat {
    pub fn after(was_silent: bool) -> Self {
        if was_silent {
            Self::AfterSilence
        } else {
            Self::Prompt
        }
    }
}

/// What a box's light should show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    #[default]
    Off,
    Turn,
    Hurry,
}
