//! Choosing a file to open, or a folder and a name to write to.

use std::path::{PathBuf, is_separator};
use std::sync::Arc;

use super::pages::{Pages, turn_label};
use super::text_box::TextBox;
use crate::controls::Direction;
use crate::screens::dialogs::prelude::*;
use crate::screens::transfer::{Content, Folder, Location, Transfer};
use crate::screens::{Section, TextEdit};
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
    pages: Pages,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Write,
    OpenTypedPath,
    /// By its index in the folder.
    Entry(usize),
    Up,
    Go(Location),
    Turn(Direction),
    Back,
}

impl FileChooser {
    pub fn to_open(folder: Arc<Folder>) -> Self {
        let mut chooser = Self {
            content: None,
            folder,
            typed: TextBox::new("", LONGEST_PATH),
            suggestion: String::new(),
            pages: Pages::default(),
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

    fn list_entries(&mut self) {
        let query = self.typed.text().to_lowercase();
        let is_listed = |&index: &usize| {
            let entry = &self.folder.entries[index];
            match &self.content {
                None => entry.name.to_lowercase().contains(query.trim()),
                Some(content) => entry.is_folder || entry.name.ends_with(content.extension()),
            }
        };
        self.pages = Pages::of((0..self.folder.entries.len()).filter(is_listed));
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
    fn choose_entry(&mut self, index: usize) -> Option<Transfer> {
        let entry = &self.folder.entries[index];
        if entry.is_folder || self.content.is_none() {
            return Some(Transfer::Open(entry.path.clone()));
        }
        self.typed = TextBox::new(&entry.name, LONGEST_PATH);
        None
    }

    fn parent(&self) -> Option<PathBuf> {
        Some(self.folder.path.as_ref()?.parent()?.into())
    }
}

impl Screen for FileChooser {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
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
        Heading::new(DialogLayout::List(typed), say!(words, title)).paragraph(folder)
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        let mut actions = Vec::new();
        if self.content.is_some() {
            actions.push(Action::Write);
        } else if self.typed.text().contains(is_separator) {
            actions.push(Action::OpenTypedPath);
        }
        actions.extend(self.pages.shown().iter().copied().map(Action::Entry));
        actions.extend(self.pages.turns().iter().copied().map(Action::Turn));
        actions.extend(self.parent().map(|_| Action::Up));
        actions.extend([
            Action::Go(Location::Home),
            Action::Go(Location::Drives),
            Action::Back,
        ]);
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Entry(index) => return shown_name(&self.folder.entries[index].name),
            Action::Turn(direction) => return turn_label(direction, context.words),
            Action::Write => "action-save",
            Action::OpenTypedPath => "tool-open",
            Action::Up => "place-up",
            Action::Go(Location::Home | Location::Last) => "place-home",
            Action::Go(Location::Drives) => "place-drives",
            Action::Back => "action-back",
        };
        say!(context.words, id)
    }

    fn note(&self, action: Action, context: &Context) -> Option<String> {
        let is_folder =
            matches!(action, Action::Entry(index) if self.folder.entries[index].is_folder);
        is_folder.then(|| say!(context.words, "place-folder"))
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        let transfer = match action {
            Action::Write => self.write(),
            Action::OpenTypedPath => self.typed_path().map(Transfer::Open),
            Action::Entry(index) => self.choose_entry(index),
            Action::Up => self.parent().map(Transfer::Open),
            Action::Go(location) => Some(Transfer::List(location)),
            Action::Turn(direction) => {
                self.scroll(direction);
                None
            }
            Action::Back => return Effect::Close,
        };
        transfer.map_or(Effect::Nothing, Effect::Transfer)
    }

    fn highlight_after(&self, chosen: Action) -> Option<Action> {
        let has_named_file = matches!(chosen, Action::Entry(_)) && self.content.is_some();
        has_named_file.then_some(Action::Write)
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        let effect = self.typed.edit(&edit);
        self.list_entries();
        effect
    }

    fn scroll(&mut self, direction: Direction) {
        self.pages.turn(direction);
    }

    fn chooses_files(&self) -> bool {
        true
    }

    fn show_folder(&mut self, folder: Arc<Folder>) {
        self.folder = folder;
        if self.content.is_none() {
            self.typed = TextBox::new("", LONGEST_PATH);
        }
        self.list_entries();
    }

    fn section(&self, item: Item<Action>) -> Section {
        match item {
            Item::Button(Action::Entry(_)) => Section::Main,
            Item::Button(Action::Write | Action::OpenTypedPath) => Section::Extras,
            Item::Button(_) | Item::Field(_) => Section::Actions,
        }
    }

    fn enter_hint(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Entry(_) => say!(context.words, "hint-choose"),
            _ => self.label(action, context),
        }
    }
}
