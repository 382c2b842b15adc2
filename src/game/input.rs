//! What the world tells the engine.

use std::sync::Arc;

use super::{BoxNews, Button, Field, Item, JobId, Notice, PastGame, Port, Source, Stroke};
use crate::computer::Advice;
use crate::rules::{Hole, Pit};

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
    Button(Source, Button, Stroke),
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
