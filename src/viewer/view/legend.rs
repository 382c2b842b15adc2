//! The line that says what the three buttons do now.

use crate::controls::Instrument;

#[derive(Clone, Debug, PartialEq)]
pub struct ButtonLegend {
    pub sides: Option<String>,
    pub enter: Option<String>,
    pub pause: Option<String>,
    /// Whose buttons to picture, and so how to pause.
    pub instrument: Instrument,
}

impl ButtonLegend {
    pub(in crate::viewer) fn empty(instrument: Instrument) -> Self {
        Self {
            sides: None,
            enter: None,
            pause: None,
            instrument,
        }
    }

    /// A mouse has no need to walk, and has a button for the menu.
    pub(in crate::viewer) fn unless_mouse(&self, hint: String) -> Option<String> {
        (self.instrument != Instrument::Mouse).then_some(hint)
    }
}
