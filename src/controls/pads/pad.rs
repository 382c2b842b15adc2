//! One pad that is plugged in: what is down on it, and whether it seems to need teaching.

use std::time::Duration;

use super::{Element, PadId, PadPress, PadRole, TaughtPads};
use crate::basics::time::Moment;
use crate::controls::{Controller, Port};

const HOLD_TO_TEACH: Duration = Duration::from_secs(3);
/// A thumb that rests on a pad that works must not bring up a dialog.
const HOLD_TO_TEACH_AGAIN: Duration = Duration::from_secs(10);

/// Whether its left and right have been seen to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Untried,
    Only(PadRole),
    BothWork,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    element: Element,
    /// As it was at the press, so that every press gets its release.
    role: Option<PadRole>,
    /// When holding it begins the teaching.
    teaches_at: Option<Moment>,
}

#[derive(Clone, Debug)]
pub struct Pad {
    pub port: Port,
    pub id: PadId,
    pub sides: Sides,
    has_start: bool,
    held: Vec<Held>,
}

impl Pad {
    pub fn new(port: Port, id: PadId, has_start: bool) -> Self {
        Self {
            port,
            id,
            sides: Sides::Untried,
            has_start,
            held: Vec::new(),
        }
    }

    pub fn controller(&self, taught: &TaughtPads) -> Controller {
        match taught.buttons_of(&self.id) {
            Some(buttons) => Controller::TaughtPad {
                can_chord: buttons.can_chord,
            },
            None => Controller::Pad {
                has_start: self.has_start,
            },
        }
    }

    /// Gives the role that has gone down: none if another element, such as the stick beside the
    /// d-pad, holds it already.
    pub fn press(
        &mut self,
        press: PadPress,
        role: Option<PadRole>,
        now: Moment,
    ) -> Option<PadRole> {
        let is_new = !self.holds(role);
        let mut teaches_at = None;
        if let Some(side) = role
            && side.is_side()
        {
            self.note_side(side);
        } else if press.is_switch {
            teaches_at = Some(now + self.hold_to_teach());
        }
        self.held.push(Held {
            element: press.element,
            role,
            teaches_at,
        });
        if is_new { role } else { None }
    }

    /// While it is being taught.
    pub fn press_without_effect(&mut self, element: Element) {
        self.held.push(Held {
            element,
            role: None,
            teaches_at: None,
        });
    }

    /// Gives the role that has come up.
    pub fn release(&mut self, element: Element) -> Option<PadRole> {
        let index = self.held.iter().position(|held| held.element == element)?;
        let role = self.held.remove(index).role;
        if self.holds(role) { None } else { role }
    }

    pub fn elements_down(&self) -> Vec<Element> {
        self.held.iter().map(|held| held.element).collect()
    }

    pub fn teaches_at(&self) -> Option<Moment> {
        self.held.iter().filter_map(|held| held.teaches_at).min()
    }

    /// So a button that is jammed asks for teaching only once.
    pub fn use_up_holds(&mut self) {
        for held in &mut self.held {
            held.teaches_at = None;
        }
    }

    fn holds(&self, role: Option<PadRole>) -> bool {
        self.held.iter().any(|held| held.role == role)
    }

    fn note_side(&mut self, side: PadRole) {
        self.sides = match self.sides {
            Sides::Untried => Sides::Only(side),
            Sides::Only(first) if first == side => Sides::Only(side),
            Sides::Only(_) | Sides::BothWork => Sides::BothWork,
        };
    }

    fn hold_to_teach(&self) -> Duration {
        match self.sides {
            Sides::Untried | Sides::Only(_) => HOLD_TO_TEACH,
            Sides::BothWork => HOLD_TO_TEACH_AGAIN,
        }
    }
}
