//! A dialog, for a front end to lay out.

use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::{PlayerPage, SeatView};
use crate::art::Drawing;
use crate::controls::{Button, Edge, WebLink};
use crate::rules::{Both, Player};
use crate::viewer::FieldValue;
use crate::viewer::target::{DialogId, EntryId, ItemKey};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Dialog {
    pub id: DialogId,
    /// A page lays all dialogs out alike, but for those that leave the board in view.
    #[serde(rename = "isBesideBoard", serialize_with = "is_beside_board")]
    #[ts(rename = "isBesideBoard", type = "boolean")]
    pub layout: DialogLayout,
    pub title: String,
    /// Between the title and the paragraphs.
    pub picture: Option<Drawing>,
    pub paragraphs: Vec<String>,
    /// The player whose colour it has.
    pub about: Option<Player>,
    /// On a screen that lies flat, whom it is turned to.
    #[serde(skip)]
    pub faces: Edge,
    /// In the order that left and right walk them.
    pub entries: Vec<DialogEntry>,
    pub selected: usize,
    /// Left and right change the selected field instead of leaving it.
    #[serde(skip)]
    pub is_editing: bool,
}

fn is_beside_board<S: Serializer>(layout: &DialogLayout, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(matches!(
        layout,
        DialogLayout::Result(_) | DialogLayout::BesideBoard
    ))
}

impl Dialog {
    pub fn entry_id(&self, index: usize) -> EntryId {
        EntryId {
            dialog: self.id,
            index,
            item: self.entries[index].key,
        }
    }
}

/// The kinds of dialog that the window can draw. The terminal lists any of them line by line.
#[derive(Clone, Debug, PartialEq)]
pub enum DialogLayout {
    /// A few words, over a row of buttons.
    Question,
    WideQuestion,
    /// Running text, over a row of buttons.
    Prose,
    /// A column of buttons.
    Menu,
    /// A few words and buttons beside the board, which stays in view.
    BesideBoard,
    /// A column of fields and buttons.
    Form,
    /// A column of wide buttons, each with a note.
    Rows,
    /// The title is the text so far. [`Section::Main`] holds the letters.
    Keyboard,
    /// Many buttons with their notes, in rows of a few.
    Grid,
    /// Cards with pictures, five in a row, over a row of [`Section::Actions`].
    Gallery,
    Player(Box<PlayerPage>),
    /// A text of some lines, over a row of buttons.
    Writing(TypedText),
    /// A text of one line with [`Section::Extras`] beside it, then up to [`ROWS_A_PAGE`] rows, and
    /// then the [`Section::Actions`].
    List(TypedText),
    /// The scores, over a row of buttons.
    Result(Box<Both<FinalScore>>),
    /// The three buttons with this one lit, over a few words and a row of buttons.
    Teaching(Button),
    /// The two sides of the board, over a row of buttons.
    Sides(Box<Both<SideCard>>),
    /// The live page's codes, for watching and for each seat, over a row of buttons.
    Codes(Box<[CodeCard; 3]>),
    /// A column of fields, each with its value's note, over the [`Section::Actions`].
    Explained,
    /// [`Section::Pictures`] over rows of [`Section::Extras`].
    Welcome,
    /// The same under a [`Section::Heading`], with the seats, and over the [`Section::Actions`].
    NewGame(Box<NextGame>),
}

pub const ROWS_A_PAGE: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct TypedText {
    pub before_caret: String,
    pub after_caret: String,
    /// For while it is empty.
    pub placeholder: String,
}

/// What the New Game dialog shows of the game that it would start.
#[derive(Clone, Debug, PartialEq)]
pub struct NextGame {
    pub names: Both<String>,
    pub seats: Both<SeatView>,
}

/// A side that a player may take.
#[derive(Clone, Debug, PartialEq)]
pub struct SideCard {
    pub name: String,
    pub is_taken: bool,
    /// How to take it, or where it is.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CodeCard {
    pub title: String,
    /// None on the card for watching.
    pub seat: Option<Player>,
    pub face: CodeFace,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CodeFace {
    Code(WebLink),
    /// With what has the seat.
    Taken(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FinalScore {
    pub name: String,
    pub score: i32,
    /// Pebbles and dice, in a game with dice.
    pub parts: Option<String>,
}

/// Where an entry stands, in the layouts that have several places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Main,
    /// One wide card beside the title.
    Heading,
    /// A row of large cards.
    Pictures,
    /// A keyboard's row of this number, from 0.
    Keys(usize),
    /// The row above the last.
    Extras,
    /// The last row.
    Actions,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DialogEntry {
    pub label: String,
    pub picture: Option<Drawing>,
    #[serde(flatten)]
    pub kind: EntryKind,
    #[serde(skip)]
    pub section: Section,
    #[ts(type = "string")]
    pub key: ItemKey,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum EntryKind {
    Button {
        note: Option<String>,
        is_ticked: bool,
    },
    Field {
        values: Vec<FieldValue>,
        current: usize,
    },
}

impl DialogEntry {
    /// A button's smaller line, or the line about a field's value.
    pub fn note(&self) -> Option<&str> {
        match &self.kind {
            EntryKind::Button { note, .. } => note.as_deref(),
            EntryKind::Field { values, current } => values.get(*current)?.note.as_deref(),
        }
    }

    /// What a field is set to.
    pub fn value(&self) -> Option<&str> {
        match &self.kind {
            EntryKind::Button { .. } => None,
            EntryKind::Field { values, current } => Some(&values.get(*current)?.text),
        }
    }
}
