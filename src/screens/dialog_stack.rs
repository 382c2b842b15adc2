//! The dialogs that are open.

use super::DialogId;
use super::dialogs::{MissingBox, TeachPad};
use super::open_screen::{AnyScreen, OpenScreen};
use super::screen::Context;
use crate::controls::Edge;
use crate::rules::Player;

#[derive(Clone, Debug)]
pub struct OpenDialog {
    pub id: DialogId,
    pub screen: Box<dyn AnyScreen>,
    /// None if it came up by itself, or by buttons that are nobody's own.
    opened_from: Option<Edge>,
}

impl OpenDialog {
    pub fn faces(&self, context: &Context) -> Edge {
        self.screen.faces(self.opened_from, context)
    }
}

#[derive(Clone, Debug)]
struct MissingBoxAlert {
    seat: Player,
    dialog: OpenDialog,
}

#[derive(Clone, Debug, Default)]
pub struct DialogStack {
    /// It comes and goes with the cable, and lies under the others, so that it disturbs none.
    alert: Option<MissingBoxAlert>,
    /// The top one is last.
    opened: Vec<OpenDialog>,
    /// It comes and goes with the teaching of a pad, and lies over all the others.
    teaching: Option<OpenDialog>,
    last_id: DialogId,
}

impl DialogStack {
    pub fn top(&self) -> Option<&OpenDialog> {
        let alert = self.alert.as_ref().map(|alert| &alert.dialog);
        self.teaching.as_ref().or(self.opened.last()).or(alert)
    }

    pub fn top_mut(&mut self) -> Option<&mut OpenDialog> {
        let alert = self.alert.as_mut().map(|alert| &mut alert.dialog);
        self.teaching.as_mut().or(self.opened.last_mut()).or(alert)
    }

    /// Whether any is open besides the alert.
    pub fn has_opened(&self) -> bool {
        !self.opened.is_empty() || self.teaching.is_some()
    }

    pub fn is_open(&self, id: DialogId) -> bool {
        self.opened.iter().any(|dialog| dialog.id == id)
    }

    pub fn covers_table(&self) -> bool {
        self.opened
            .iter()
            .any(|dialog| dialog.screen.covers_table())
    }

    pub fn push(&mut self, screen: Box<dyn AnyScreen>, opened_from: Option<Edge>) {
        let dialog = self.numbered(screen);
        self.opened.push(OpenDialog {
            opened_from,
            ..dialog
        });
    }

    pub fn pop(&mut self) {
        self.opened.pop();
    }

    /// If one is on top.
    pub fn close_file_chooser(&mut self) {
        self.opened.pop_if(|dialog| dialog.screen.chooses_files());
    }

    pub fn clear(&mut self) {
        self.opened.clear();
        self.alert = None;
    }

    pub fn show_missing_box(&mut self, seat: Option<Player>) {
        if seat == self.alert.as_ref().map(|alert| alert.seat) {
            return;
        }
        self.alert = seat.map(|seat| MissingBoxAlert {
            seat,
            dialog: self.numbered(Box::new(OpenScreen::new(MissingBox { seat }))),
        });
    }

    pub fn open_teaching(&mut self) {
        self.teaching = Some(self.numbered(Box::new(OpenScreen::new(TeachPad))));
    }

    pub fn close_teaching(&mut self) {
        self.teaching = None;
    }

    fn numbered(&mut self, screen: Box<dyn AnyScreen>) -> OpenDialog {
        self.last_id = self.last_id.next();
        OpenDialog {
            id: self.last_id,
            screen,
            opened_from: None,
        }
    }
}
