//! Asks before a file is changed, and says what would become of it.

use std::path::PathBuf;

use super::{Content, Transfer};
use crate::study::Placement;
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::yes_or_no;
use crate::words::shown_name;

#[derive(Clone, Debug)]
pub struct Overwrite {
    pub content: Content,
    pub path: PathBuf,
    pub placement: Placement,
}

impl Screen for Overwrite {
    fn describe(&self, context: &Context) -> Form {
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
        let write = Effect::Transfer(Transfer::Write {
            content: self.content.clone(),
            path: self.path.clone(),
            agreed: Some(self.placement),
        });
        Form::new(DialogLayout::Question, title)
            .paragraph(say!(words, note, name = name))
            .items(yes_or_no(Effect::Close.then(write), Effect::Close))
    }
}
