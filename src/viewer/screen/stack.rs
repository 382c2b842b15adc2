//! The dialogs that are open in one viewer.

use super::{OpenDialog, Screen};
use crate::controls::Edge;
use crate::viewer::DialogId;
use crate::viewer::context::Context;

/// The place of a dialog that comes and goes with something outside the viewer.
#[derive(Clone, Copy)]
pub enum DialogLayer {
    /// Under those that were opened, so that it disturbs none.
    Alert,
    /// Over them, unless somebody is in the middle of something.
    Proposal,
    /// Over all.
    Teaching,
}

#[derive(Clone, Debug, Default)]
pub struct DialogStack {
    /// The top one is last.
    opened: Vec<OpenDialog>,
    layers: [Option<OpenDialog>; 3],
    last_id: DialogId,
}

impl DialogStack {
    pub fn top(&self) -> Option<&OpenDialog> {
        match self.top_layer() {
            Some(layer) => self.layers[layer as usize].as_ref(),
            None => self.opened.last(),
        }
    }

    pub fn top_mut(&mut self) -> Option<&mut OpenDialog> {
        match self.top_layer() {
            Some(layer) => self.layers[layer as usize].as_mut(),
            None => self.opened.last_mut(),
        }
    }

    pub fn top_as<S: Screen>(&self) -> Option<&S> {
        self.top()?.screen.downcast()
    }

    /// Among those that were opened.
    pub fn find<S: Screen>(&self) -> Option<&S> {
        self.opened
            .iter()
            .find_map(|dialog| dialog.screen.downcast())
    }

    pub fn has(&self, layer: DialogLayer) -> bool {
        self.layers[layer as usize].is_some()
    }

    /// Whether any is open that somebody has asked for.
    pub fn has_opened(&self) -> bool {
        !self.opened.is_empty() || self.has(DialogLayer::Teaching)
    }

    /// Whether any is open that does not give way.
    pub fn is_busy(&self) -> bool {
        self.has(DialogLayer::Teaching) || self.opened.iter().any(|dialog| !dialog.manner.gives_way)
    }

    pub fn covers_board(&self) -> bool {
        self.opened.iter().any(|dialog| dialog.manner.covers_board)
    }

    pub fn push(&mut self, screen: Box<dyn Screen>, opened_from: Option<Edge>, context: &Context) {
        let mut dialog = OpenDialog::new(self.last_id.advance(), screen, opened_from);
        dialog.refresh(context);
        self.opened.push(dialog);
    }

    pub fn pop(&mut self) {
        self.opened.pop();
    }

    pub fn close_opened(&mut self) {
        self.opened.clear();
    }

    /// One that is there already stays as it is.
    pub fn show<S: Screen + PartialEq>(&mut self, layer: DialogLayer, wanted: Option<S>) {
        let slot = &mut self.layers[layer as usize];
        if slot.as_ref().and_then(|shown| shown.screen.downcast()) != wanted.as_ref() {
            *slot = wanted
                .map(|screen| OpenDialog::new(self.last_id.advance(), Box::new(screen), None));
        }
    }

    pub fn refresh(&mut self, context: &Context) {
        if let Some(top) = self.top_mut() {
            top.refresh(context);
        }
    }

    /// None if the top one is among those that were opened.
    fn top_layer(&self) -> Option<DialogLayer> {
        if self.has(DialogLayer::Teaching) {
            Some(DialogLayer::Teaching)
        } else if self.has(DialogLayer::Proposal) && !self.is_busy() {
            Some(DialogLayer::Proposal)
        } else {
            self.opened.is_empty().then_some(DialogLayer::Alert)
        }
    }
}
