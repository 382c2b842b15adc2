//! What the world tells the engine.

use std::sync::Arc;
use std::time::Duration;

use super::{Field, Item, JobId, PastGame};
use crate::computer::Advice;
use crate::rules::{Hole, Pit, Player};

/// A serial port's name.
pub type Port = Arc<str>;

/// The number that a box keeps in its EEPROM.
pub type Identity = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Left,
    Right,
    Enter,
}

impl Button {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Enter];

    pub fn opposite(self) -> Self {
        [Self::Right, Self::Left, Self::Enter][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Down,
    Up,
    /// A press whose release will not be told.
    Tap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Box(Port),
    /// The keys that stand in for a player's box.
    Keys(Player),
    /// Keys and mouse, for whoever is to move.
    Shared,
    /// Piped lines, for whoever is to move.
    Script,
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
    /// `age` is how long ago it happened.
    Button {
        button: Button,
        motion: Motion,
        age: Duration,
    },
}

/// A message for the players: its key in the language files, and the name of what it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub id: &'static str,
    pub detail: String,
}

/// Something on screen that the pointer can be over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Hole(Hole),
    /// Roll, Skip or a card, from the left.
    Offered(usize),
    Item(Item),
    /// The arrow beside a field's value.
    Turn(Field, Button),
    /// One of a field's values.
    Value(Field, usize),
    /// A picture of one of the three buttons.
    Button(Button),
    /// A place in a replay.
    Stop(usize),
    Menu,
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Button(Source, Button, Motion),
    Box(Port, BoxNews),
    /// A pit's number was typed.
    Pit(Source, Pit),
    /// Up and down in a dialog, as left and right.
    Row(Button),
    Escape,
    Point(Target),
    Click(Target),
    /// The window lost the keyboard, so no release will come.
    KeysLost,
    /// A letter of a name was typed, or the last was rubbed out.
    Typed(char),
    Erase,
    Reply(JobId, Pit),
    Advice(JobId, Advice),
    /// The newest first.
    PastGames(Arc<[PastGame]>),
    /// The machine stood still since the engine was last called.
    Slept,
    Notice(Notice),
    Quit,
}
