//! The one value that describes a dialog: its words, its items with what each does, and its manner.

use std::time::Duration;

use super::Field;
use crate::art::Drawing;
use crate::rules::Player;
use crate::viewer::effect::Effect;
use crate::viewer::{DialogLayout, ItemKey, Section};

pub struct Form {
    pub layout: DialogLayout,
    pub title: String,
    /// Between the title and the paragraphs.
    pub picture: Option<Drawing>,
    pub paragraphs: Vec<String>,
    /// The player whom it speaks to or of. It has their colour.
    pub about: Option<Player>,
    /// In the order that left and right walk them. There is at least one.
    pub items: Vec<Item>,
    pub on_escape: Effect,
    pub manner: Manner,
}

/// How a dialog behaves, apart from its items.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    /// The one player whose buttons work here, if not everybody's do.
    pub only_for: Option<Player>,
    /// Whom it is turned to on a flat screen, if not to whoever opened it.
    pub reader: Option<Player>,
    /// After so long, the highlighted button is chosen by itself.
    pub countdown: Option<Duration>,
    /// It hides the whole board, also behind the dialogs that it opens.
    pub covers_board: bool,
    /// Nobody is in the middle of anything in it, so it closes when another viewer goes on.
    pub gives_way: bool,
    pub asks_opponent: bool,
    /// Otherwise left and right together do what Esc does.
    pub ignores_chord: bool,
    /// The line at the foot would not be true of the buttons in the reader's hands.
    pub hides_legend: bool,
}

impl Form {
    pub fn new(layout: DialogLayout, title: String) -> Self {
        Self {
            layout,
            title,
            picture: None,
            paragraphs: Vec::new(),
            about: None,
            items: Vec::new(),
            on_escape: Effect::Close,
            manner: Manner::default(),
        }
    }

    pub fn picture(mut self, picture: Drawing) -> Self {
        self.picture = Some(picture);
        self
    }

    pub fn paragraph(self, text: String) -> Self {
        self.paragraphs([text])
    }

    pub fn paragraphs(mut self, texts: impl IntoIterator<Item = String>) -> Self {
        self.paragraphs.extend(texts);
        self
    }

    pub fn about(mut self, player: Player) -> Self {
        self.about = Some(player);
        self
    }

    pub fn items(mut self, items: impl IntoIterator<Item = Item>) -> Self {
        self.items
            .extend(items.into_iter().filter(|item| item.is_offered));
        self
    }

    /// The same, for a layout that has several places.
    pub fn items_in(self, section: Section, items: impl IntoIterator<Item = Item>) -> Self {
        self.items(items.into_iter().map(|item| Item { section, ..item }))
    }

    pub fn on_escape(mut self, effect: Effect) -> Self {
        self.on_escape = effect;
        self
    }

    pub fn only_for(mut self, player: Player) -> Self {
        self.manner.only_for = Some(player);
        self.manner.reader = Some(player);
        self
    }

    pub fn covering_board(mut self) -> Self {
        self.manner.covers_board = true;
        self
    }

    pub fn giving_way(mut self) -> Self {
        self.manner.gives_way = true;
        self
    }
}

/// Make one with [`button`] or [`field`].
pub struct Item {
    pub key: ItemKey,
    pub action: Action,
    /// With none, it is the message that its key names.
    pub label: Option<String>,
    /// A smaller line under the label.
    pub note: Option<String>,
    /// A layout with cards shows it.
    pub picture: Option<Drawing>,
    /// The message for what Enter does, if that is not the label.
    pub hint: Option<&'static str>,
    /// What it stands for is in force already.
    pub is_ticked: bool,
    /// The highlight begins here, and not on the first item.
    pub is_preselected: bool,
    /// Where the highlight goes once it has been chosen, if it is not to stay.
    pub leads_to: Option<ItemKey>,
    pub section: Section,
    is_offered: bool,
}

pub enum Action {
    Perform(Effect),
    Edit(&'static Field),
}

/// `name` is the message of its label, and tells it from the dialog's other items.
pub fn button(name: &'static str, effect: impl Into<Effect>) -> Item {
    Item::new(name, Action::Perform(effect.into()))
}

pub fn field(field: &'static Field) -> Item {
    Item::new(field.name, Action::Edit(field))
}

pub fn back() -> Item {
    button("action-back", Effect::Close)
}

/// No comes first, so that a hasty Enter does no harm.
pub fn yes_or_no(if_yes: Effect, if_no: Effect) -> [Item; 2] {
    [button("action-no", if_no), button("action-yes", if_yes)]
}

impl Item {
    fn new(name: &'static str, action: Action) -> Self {
        Self {
            key: ItemKey { name, number: 0 },
            action,
            label: None,
            note: None,
            picture: None,
            hint: None,
            is_ticked: false,
            is_preselected: false,
            leads_to: None,
            section: Section::Main,
            is_offered: true,
        }
    }

    /// Otherwise it is left out.
    pub fn when(self, is_offered: bool) -> Self {
        Self {
            is_offered: self.is_offered && is_offered,
            ..self
        }
    }

    /// For one of several with the same name.
    pub fn numbered(mut self, number: usize) -> Self {
        self.key.number = number;
        self
    }

    pub fn label(self, label: String) -> Self {
        Self {
            label: Some(label),
            ..self
        }
    }

    pub fn note(self, note: impl Into<Option<String>>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    pub fn picture(self, picture: Drawing) -> Self {
        Self {
            picture: Some(picture),
            ..self
        }
    }

    pub fn hint(self, message: &'static str) -> Self {
        Self {
            hint: Some(message),
            ..self
        }
    }

    pub fn ticked(self, is_ticked: bool) -> Self {
        Self { is_ticked, ..self }
    }

    pub fn preselected(self, is_preselected: bool) -> Self {
        Self {
            is_preselected,
            ..self
        }
    }

    pub fn leading_to(self, name: &'static str) -> Self {
        Self {
            leads_to: Some(ItemKey { name, number: 0 }),
            ..self
        }
    }
}
