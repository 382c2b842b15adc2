//! What a dialog has to say about itself. Walking its items, and drawing it, are done for it.

mod field;
mod form;
mod key_rows;
mod open_dialog;
mod paging;
mod stack;
mod text_box;

use std::any::Any;
use std::fmt::Debug;

use dyn_clone::DynClone;

pub use field::*;
pub use form::{Form, Item, back, button, field, yes_or_no};
pub use open_dialog::OpenDialog;
pub use paging::Paging;
pub use stack::{DialogLayer, DialogStack};
pub use text_box::TextBox;

use super::context::Context;
use super::effect::Effect;
use crate::controls::Direction;

/// What every dialog needs.
pub mod prelude {
    pub use super::{Form, Screen, back, button};
    pub use crate::viewer::context::Context;
    pub use crate::viewer::effect::Effect;
    pub use crate::viewer::{DialogLayout, Order};
    pub(crate) use crate::words::say;
}

/// A dialog. The type holds its state, and [`Effect::open`] shows it.
pub trait Screen: Any + Debug + DynClone + Send {
    /// It is asked anew at every input and for every view, so it may depend on anything in the context.
    fn describe(&self, context: &Context) -> Form;

    /// A key was typed.
    fn edit_text(&mut self, _edit: TextEdit, _context: &Context) -> Effect {
        Effect::Nothing
    }

    /// The mouse's wheel, or Page Up and Page Down. Right is down.
    fn scroll(&mut self, _direction: Direction) {}

    /// Any button went down. Tells whether that has used the press up.
    fn touch(&mut self, _context: &Context) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Screen);

impl dyn Screen {
    pub fn downcast<S: Screen>(&self) -> Option<&S> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn downcast_mut<S: Screen>(&mut self) -> Option<&mut S> {
        (self as &mut dyn Any).downcast_mut()
    }
}

/// A screen with no caret takes only the first two, at the end of its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    Append(char),
    /// The character before the caret.
    Erase,
    /// The one after it.
    Delete,
    /// All of the text.
    Clear,
    Caret(Direction),
    CaretToEnd(Direction),
    /// Asks for the clipboard's text, which then comes as `Insert`.
    Paste,
    Insert(String),
}
