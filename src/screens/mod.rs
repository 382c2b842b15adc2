//! What the players see and what their gestures do, with no pixels and no files.
//!
//! [`Screens`] is a stack. At its bottom is the [`Table`], with a game, a lesson, a replay, a study
//! or a problem on it. Over that lie the open dialogs, each a [`Screen`](screen::Screen) in a module of
//! `dialogs/`. The top one gets the gestures, and answers with an [`Effect`](effect::Effect):
//! a command for the game, or another screen. The front ends draw a [`View`] of it all.
//!
//! `table` imports nothing from the stack, the dialogs or the view. `screen`, `open_screen` and
//! `effect` name each other, since a screen answers with screens.

mod dialog_stack;
mod dialogs;
mod effect;
mod field;
mod kiosk;
mod open_screen;
mod screen;
mod stack;
mod table;
mod target;
mod tool;
mod transfer;
mod view;

pub use field::{FieldValue, Options};
pub use kiosk::Kiosk;
pub use screen::TextEdit;
pub use stack::{Exit, Focus, PageRefusal, PageRequest, Saving, Screens};
#[cfg(feature = "internals")]
pub use table::{Activity, LESSONS, LiveGame, StudyBoard, Task, Timed, Work};
pub use table::{
    Animation, Answer, Beat, EditorCommand, Job, JobId, Listed, ListedKind, PhaseId,
    REMARK_SECONDS, StudyCommand, Subject, Table,
};
#[cfg(feature = "internals")]
pub use target::EntryId;
pub use target::{DialogId, EntryPart, ItemKey, Target};
pub use tool::Tool;
pub use transfer::{Arrival, Content, Folder, FolderEntry, Location, Ticket, Transfer};
pub use view::*;
