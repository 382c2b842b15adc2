//! Which of a box's buttons are down.

use strum::IntoEnumIterator;

use crate::controls::Button;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeldButtons {
    pub left: bool,
    pub right: bool,
    pub enter: bool,
}

impl HeldButtons {
    pub const NONE: Self = Self {
        left: false,
        right: false,
        enter: false,
    };

    pub fn contains(self, button: Button) -> bool {
        match button {
            Button::Left => self.left,
            Button::Right => self.right,
            Button::Enter => self.enter,
        }
    }

    pub fn insert(&mut self, button: Button) {
        *self.flag(button) = true;
    }

    pub fn remove(&mut self, button: Button) {
        *self.flag(button) = false;
    }

    /// The buttons that are held here and not in `other`.
    pub fn difference(self, other: Self) -> impl Iterator<Item = Button> {
        Button::iter().filter(move |&button| self.contains(button) && !other.contains(button))
    }

    fn flag(&mut self, button: Button) -> &mut bool {
        match button {
            Button::Left => &mut self.left,
            Button::Right => &mut self.right,
            Button::Enter => &mut self.enter,
        }
    }
}
