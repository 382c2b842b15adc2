//! Choosing a file to open, or a folder and a name to write to.

use std::path::{PathBuf, is_separator};
use std::sync::Arc;

use super::{Content, Folder, Location, Transfer};
use crate::controls::Direction;
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::{Item, Paging, TextBox};
use crate::viewer::{Section, TextEdit};
use crate::words::{printable, shown_name};

/// In characters.
const LONGEST_PATH: usize = 1_000;
/// What some system allows in no file's name.
const NOT_IN_NAMES: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

#[derive(Clone, Debug)]
pub struct FileChooser {
    /// None if a file is to be opened.
    content: Option<Content>,
    folder: Arc<Folder>,
    /// A part of a name to look for, or the name to write to. Either may be a whole path.
    typed: TextBox,
    /// The name to write to, until another is typed.
    suggestion: String,
    pages: Paging,
}

impl FileChooser {
    pub fn to_open(folder: Arc<Folder>) -> Self {
        let mut chooser = Self {
            content: None,
            folder,
            typed: TextBox::new("", LONGEST_PATH),
            suggestion: String::new(),
            pages: Paging::default(),
        };
        chooser.list_entries();
        chooser
    }

    /// Its folder comes later.
    pub fn to_write(content: Content, name: &str) -> Self {
        Self {
            content: Some(content),
            suggestion: name.replace(NOT_IN_NAMES, "-"),
            ..Self::to_open(Arc::default())
        }
    }

    pub fn show_folder(&mut self, folder: Arc<Folder>) {
        self.folder = folder;
        if self.content.is_none() {
            self.typed = TextBox::new("", LONGEST_PATH);
        }
        self.list_entries();
    }

    fn list_entries(&mut self) {
        let query = self.typed.text().to_lowercase();
        let is_listed = |&index: &usize| {
            let entry = &self.folder.entries[index];
            match &self.content {
                None => entry.name.to_lowercase().contains(query.trim()),
                Some(content) => entry.is_folder || entry.name.ends_with(content.extension()),
            }
        };
        self.pages = Paging::of((0..self.folder.entries.len()).filter(is_listed));
    }

    fn typed_path(&self) -> Option<PathBuf> {
        // Windows puts quotes round a path that is copied.
        let typed = PathBuf::from(match self.typed.text().trim().trim_matches('"') {
            "" => &self.suggestion,
            text => text,
        });
        match &self.folder.path {
            _ if typed.as_os_str().is_empty() => None,
            Some(folder) => Some(folder.join(typed)),
            None => typed.is_absolute().then_some(typed),
        }
    }

    fn write(&self) -> Option<Transfer> {
        let content = self.content.clone()?;
        let mut path = self.typed_path()?;
        let wanted = content.extension();
        if !path
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(wanted))
        {
            path.as_mut_os_string().push(format!(".{wanted}"));
        }
        Some(Transfer::Write {
            content,
            path,
            agreed: None,
        })
    }

    /// A file that is chosen to be written gives its name.
    fn entry(&self, index: usize, context: &Context) -> Item {
        let entry = &self.folder.entries[index];
        let typed = TextBox::new(&entry.name, LONGEST_PATH);
        let effect = if entry.is_folder || self.content.is_none() {
            Effect::Transfer(Transfer::Open(entry.path.clone()))
        } else {
            Effect::in_dialog(|chooser: &mut Self| chooser.typed = typed)
        };
        let item = button("entry", effect)
            .numbered(index)
            .label(shown_name(&entry.name))
            .note(entry.is_folder.then(|| say!(context.words, "place-folder")))
            .hint("hint-choose");
        if self.content.is_some() {
            item.leading_to("action-save")
        } else {
            item
        }
    }

    fn parent(&self) -> Option<PathBuf> {
        Some(self.folder.path.as_ref()?.parent()?.into())
    }
}

impl Screen for FileChooser {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let (title, placeholder) = match &self.content {
            None => ("tool-open-file", say!(words, "list-search-files")),
            Some(Content::Record(..) | Content::Unsaved(_)) => {
                ("tool-save-as", self.suggestion.clone())
            }
            Some(Content::Sheet(..) | Content::Worksheet(..)) => {
                ("tool-print", self.suggestion.clone())
            }
        };
        let folder = match &self.folder.path {
            Some(path) => printable(&path.to_string_lossy()),
            None => say!(words, "place-drives"),
        };
        let typed = self.typed.view(placeholder);
        let is_path_typed = self.content.is_none() && self.typed.text().contains(is_separator);
        let transfer =
            |transfer: Option<Transfer>| transfer.map_or(Effect::Nothing, Effect::Transfer);
        let list = |location| Effect::Transfer(Transfer::List(location));
        Form::new(DialogLayout::List(typed), say!(words, title))
            .paragraph(folder)
            .items_in(
                Section::Extras,
                [
                    button("action-save", transfer(self.write())).when(self.content.is_some()),
                    button("tool-open", transfer(self.typed_path().map(Transfer::Open)))
                        .when(is_path_typed),
                ],
            )
            .items(
                self.pages
                    .shown()
                    .iter()
                    .map(|&index| self.entry(index, context)),
            )
            .items_in(Section::Actions, self.pages.buttons())
            .items_in(
                Section::Actions,
                [
                    button("place-up", transfer(self.parent().map(Transfer::Open)))
                        .when(self.parent().is_some()),
                    button("place-home", list(Location::Home)),
                    button("place-drives", list(Location::Drives)),
                    back(),
                ],
            )
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        let effect = self.typed.edit(&edit);
        self.list_entries();
        effect
    }

    fn scroll(&mut self, direction: Direction) {
        self.pages.turn(direction);
    }
}
