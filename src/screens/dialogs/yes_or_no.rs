//! The two buttons of a dialog that asks a question.

use super::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum YesOrNo {
    No,
    Yes,
}

impl YesOrNo {
    /// No comes first, so that a hasty Enter does no harm.
    pub fn items() -> Vec<Item<Self>> {
        buttons([Self::No, Self::Yes])
    }

    pub fn label(self, context: &Context) -> String {
        let id = match self {
            Self::No => "action-no",
            Self::Yes => "action-yes",
        };
        say!(context.words, id)
    }
}
