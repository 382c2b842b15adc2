//! Asks before a file is written over.

use std::path::PathBuf;

use crate::screens::dialogs::prelude::*;
use crate::screens::dialogs::yes_or_no::YesOrNo;
use crate::screens::transfer::{Content, Existing, Transfer};
use crate::words::shown_name;

#[derive(Clone, Debug)]
pub struct Overwrite {
    pub content: Content,
    pub path: PathBuf,
}

impl Screen for Overwrite {
    type Action = YesOrNo;

    fn heading(&self, context: &Context) -> Heading {
        let name = shown_name(&self.path.file_name().unwrap_or_default().to_string_lossy());
        Heading::new(DialogLayout::Question, say!(context.words, "overwrite")).paragraph(say!(
            context.words,
            "overwrite-note",
            name = name
        ))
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
                existing: Existing::Replace,
            })),
        }
    }
}
