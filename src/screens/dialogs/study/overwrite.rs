//! Asks before a file is changed, and says what would become of it.

use std::path::PathBuf;

use crate::screens::dialogs::prelude::*;
use crate::screens::dialogs::yes_or_no::YesOrNo;
use crate::screens::transfer::{Content, Transfer};
use crate::study::Placement;
use crate::words::shown_name;

#[derive(Clone, Debug)]
pub struct Overwrite {
    pub content: Content,
    pub path: PathBuf,
    pub placement: Placement,
}

impl Screen for Overwrite {
    type Action = YesOrNo;

    fn heading(&self, context: &Context) -> Heading {
        let name = shown_name(&self.path.file_name().unwrap_or_default().to_string_lossy());
        let words = context.words;
        let (title, note) = match self.placement {
            Placement::WholeFile => (say!(words, "overwrite"), "overwrite-note"),
            Placement::Game(index) => (
                say!(words, "overwrite-game", number = index + 1),
                "overwrite-game-note",
            ),
            Placement::AtEnd => (say!(words, "add-game"), "add-game-note"),
        };
        Heading::new(DialogLayout::Question, title).paragraph(say!(words, note, name = name))
    }

    fn items(&self, _: &Context) -> Vec<Item<YesOrNo>> {
        YesOrNo::items()
    }

    fn label(&self, answer: YesOrNo, context: &Context) -> String {
        answer.label(context)
    }

    fn choose(&mut self, answer: YesOrNo, _: &Source, _: &Context) -> Effect {
        match answer {
            YesOrNo::No => Effect::Close,
            YesOrNo::Yes => Effect::Close.then(Effect::Transfer(Transfer::Write {
                content: self.content.clone(),
                path: self.path.clone(),
                agreed: Some(self.placement),
            })),
        }
    }
}
