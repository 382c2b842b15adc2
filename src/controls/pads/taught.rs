//! What pads have been taught: which of their elements are left, right and enter.

use super::{Element, PadId, PadPress, PadRole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaughtButtons {
    pub left: Element,
    pub right: Element,
    pub enter: Element,
    /// Whether left and right can be down together, as the ends of a stick cannot.
    pub can_chord: bool,
}

impl TaughtButtons {
    fn role_of(self, press: PadPress) -> Option<PadRole> {
        if press.element == self.left {
            Some(PadRole::Left)
        } else if press.element == self.right {
            Some(PadRole::Right)
        } else if press.element == self.enter {
            Some(PadRole::Enter)
        } else if press.usual_role == Some(PadRole::Pause) {
            Some(PadRole::Pause)
        } else {
            None
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaughtPad {
    pub id: PadId,
    pub buttons: TaughtButtons,
}

/// The one that was taught last is last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TaughtPads(pub Vec<TaughtPad>);

impl TaughtPads {
    /// A pad that was never taught itself is most likely wired like its twin.
    pub fn buttons_of(&self, id: &PadId) -> Option<TaughtButtons> {
        let own = self.0.iter().find(|taught| taught.id == *id);
        let twin = self.0.iter().rfind(|taught| taught.id.model == id.model);
        Some(own.or(twin)?.buttons)
    }

    pub fn role_of(&self, id: &PadId, press: PadPress) -> Option<PadRole> {
        match self.buttons_of(id) {
            Some(buttons) => buttons.role_of(press),
            None => press.usual_role,
        }
    }

    /// Forgets and learns what differs between `from` and `to`, and keeps all else.
    pub fn adopt(&mut self, from: &Self, to: &Self) {
        self.0
            .retain(|pad| to.0.contains(pad) || !from.0.contains(pad));
        for pad in to.0.iter().filter(|pad| !from.0.contains(pad)) {
            self.insert(pad.clone());
        }
    }

    pub(super) fn insert(&mut self, pad: TaughtPad) {
        self.0.retain(|taught| taught.id != pad.id);
        self.0.push(pad);
    }
}
