//! An open dialog: a [`Screen`] with a highlight that three buttons or a pointer can move.

use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use dyn_clone::DynClone;

use super::effect::Effect;
use super::field::{Field, index_among};
use super::screen::{Context, Item, Screen, TextEdit};
use super::target::ItemKey;
use super::{ButtonLegend, Dialog, DialogId, DialogLayout, Entry, EntryKind, EntryPart, Folder};
use crate::controls::{Direction, Edge, Instrument, Seats, Source};
use crate::rules::Player;
use crate::words::say;

/// An [`OpenScreen`] of any screen, so that different ones can lie on one stack.
pub trait AnyScreen: Debug + DynClone + Send {
    /// Left or right: along the items, or along the values of the field that is being edited.
    fn step(&mut self, direction: Direction, source: &Source, context: &Context) -> Effect;
    /// Along the items in any case.
    fn walk(&mut self, direction: Direction, context: &Context);
    fn enter(&mut self, source: &Source, context: &Context) -> Effect;
    fn escape(&mut self, context: &Context) -> Effect;
    fn chord(&mut self, context: &Context) -> Effect;
    fn touch(&mut self, source: &Source, context: &Context) -> bool;
    fn countdown(&self) -> Option<Duration>;
    fn edit_text(&mut self, edit: TextEdit, context: &Context) -> Effect;
    fn scroll(&mut self, direction: Direction);
    fn chooses_files(&self) -> bool;
    fn show_folder(&mut self, folder: Arc<Folder>);
    fn point(&mut self, item: ItemKey, context: &Context);
    fn click(&mut self, item: ItemKey, part: EntryPart, context: &Context) -> Effect;
    /// Puts the highlight on the preselected item, unless it is on one that still exists.
    fn keep_highlight_valid(&mut self, context: &Context);
    /// Whether these buttons work here.
    fn obeys(&self, source: &Source, seats: &Seats) -> bool;
    fn is_editing(&self) -> bool;
    fn covers_table(&self) -> bool;
    fn asks_opponent(&self) -> bool;
    /// Whom it is turned to, given where it was opened from.
    fn faces(&self, opened_from: Option<Edge>, context: &Context) -> Edge;
    fn view(&self, id: DialogId, faces: Edge, context: &Context) -> Dialog;
    fn legend(&self, context: &Context) -> ButtonLegend;
    /// With only the entries that this seat's page may choose. These three give nothing where the
    /// dialog or the item is not for pages.
    fn view_for_page(&self, id: DialogId, seat: Player, context: &Context) -> Option<Dialog>;
    fn pick_by_page(
        &mut self,
        item: ItemKey,
        value: usize,
        seat: Player,
        context: &Context,
    ) -> Option<Effect>;
    fn back_by_page(&self, seat: Player, context: &Context) -> Option<Effect>;
}

dyn_clone::clone_trait_object!(AnyScreen);

#[derive(Clone, Debug)]
pub struct OpenScreen<S: Screen> {
    screen: S,
    highlight: Highlight<S::Action>,
}

#[derive(Clone, Copy, Debug)]
enum Highlight<Action> {
    /// The dialog has only just been made.
    Unplaced,
    On(Item<Action>),
    /// Left and right change the field instead of leaving it.
    Editing(&'static Field),
}

impl<S: Screen> OpenScreen<S> {
    pub fn new(screen: S) -> Self {
        Self {
            screen,
            highlight: Highlight::Unplaced,
        }
    }

    fn highlighted(&self) -> Option<Item<S::Action>> {
        match self.highlight {
            Highlight::Unplaced => None,
            Highlight::On(item) => Some(item),
            Highlight::Editing(field) => Some(Item::Field(field)),
        }
    }

    fn index_in(&self, items: &[Item<S::Action>]) -> usize {
        let highlighted = self.highlighted();
        items
            .iter()
            .position(|&item| Some(item) == highlighted)
            .unwrap_or(0)
    }

    /// Moves the highlight, and gives the item if there is one at that index.
    fn move_to(&mut self, index: usize, context: &Context) -> Option<Item<S::Action>> {
        let item = *self.screen.items(context).get(index)?;
        if self.highlighted() != Some(item) {
            self.highlight = Highlight::On(item);
        }
        Some(item)
    }

    fn move_to_key(&mut self, key: ItemKey, context: &Context) -> Option<Item<S::Action>> {
        let items = self.screen.items(context);
        let index = items.iter().position(|&item| key_of(item) == key)?;
        self.move_to(index, context)
    }

    fn choose(&mut self, action: S::Action, source: &Source, context: &Context) -> Effect {
        tracing::debug!("{source:?} chose {action:?}");
        let effect = self.screen.choose(action, source, context);
        if let Some(next) = self.screen.highlight_after(action) {
            self.highlight = Highlight::On(Item::Button(next));
        }
        effect
    }

    fn items_for_page(&self, seat: Player, context: &Context) -> Vec<Item<S::Action>> {
        let mut items = self.screen.items(context);
        items.retain(|&item| self.screen.is_for_page(item, seat, context));
        items
    }

    fn is_shown_to(&self, seat: Player, context: &Context) -> bool {
        let is_concerned =
            self.obeys(&Source::Page(seat), context.seats) || self.screen.asker() == Some(seat);
        is_concerned && !self.items_for_page(seat, context).is_empty()
    }

    fn entry(&self, item: Item<S::Action>, context: &Context) -> Entry {
        let section = self.screen.section(item);
        let key = key_of(item);
        match item {
            Item::Button(action) => Entry {
                label: self.screen.label(action, context),
                kind: EntryKind::Button {
                    note: self.screen.note(action, context),
                    is_ticked: self.screen.is_ticked(action, context),
                },
                section,
                key,
            },
            Item::Field(field) => Entry {
                label: field.label(context.options, context.words),
                kind: describe_values(field, context),
                section,
                key,
            },
        }
    }
}

impl<S: Screen> AnyScreen for OpenScreen<S> {
    fn step(&mut self, direction: Direction, source: &Source, context: &Context) -> Effect {
        if !self.obeys(source, context.seats) {
            return Effect::Nothing;
        }
        if let Highlight::Editing(field) = self.highlight {
            return set_next_value(field, direction, context);
        }
        self.walk(direction, context);
        Effect::Nothing
    }

    fn walk(&mut self, direction: Direction, context: &Context) {
        let items = self.screen.items(context);
        let next = direction.beside(self.index_in(&items), items.len());
        self.move_to(next, context);
    }

    fn enter(&mut self, source: &Source, context: &Context) -> Effect {
        if !self.obeys(source, context.seats) {
            return Effect::Nothing;
        }
        match self.highlight {
            Highlight::Unplaced => {}
            Highlight::On(Item::Button(action)) => return self.choose(action, source, context),
            Highlight::On(Item::Field(field)) => {
                let is_switch = (field.alternatives)(context.options).len() == 2;
                if is_switch {
                    return set_next_value(field, Direction::Right, context);
                }
                self.highlight = Highlight::Editing(field);
            }
            Highlight::Editing(field) => self.highlight = Highlight::On(Item::Field(field)),
        }
        Effect::Nothing
    }

    fn escape(&mut self, context: &Context) -> Effect {
        if let Highlight::Editing(field) = self.highlight {
            self.highlight = Highlight::On(Item::Field(field));
            return Effect::Nothing;
        }
        self.screen.escape(context)
    }

    fn chord(&mut self, context: &Context) -> Effect {
        if self.is_editing() {
            self.escape(context)
        } else {
            self.screen.chord(context)
        }
    }

    fn touch(&mut self, source: &Source, context: &Context) -> bool {
        self.screen.touch(source, context)
    }

    fn countdown(&self) -> Option<Duration> {
        self.screen.countdown()
    }

    fn edit_text(&mut self, edit: TextEdit, context: &Context) -> Effect {
        let items_before = self.screen.items(context);
        let effect = self.screen.edit_text(edit, context);
        // After a search, Enter is for the first that was found.
        if self.screen.items(context) != items_before {
            self.move_to(0, context);
        }
        effect
    }

    fn scroll(&mut self, direction: Direction) {
        self.screen.scroll(direction);
    }

    fn chooses_files(&self) -> bool {
        self.screen.chooses_files()
    }

    fn show_folder(&mut self, folder: Arc<Folder>) {
        self.screen.show_folder(folder);
        self.highlight = Highlight::Unplaced;
    }

    fn point(&mut self, item: ItemKey, context: &Context) {
        self.move_to_key(item, context);
    }

    fn click(&mut self, item: ItemKey, part: EntryPart, context: &Context) -> Effect {
        match self.move_to_key(item, context) {
            None => Effect::Nothing,
            Some(Item::Button(action)) => self.choose(action, &Source::Shared, context),
            Some(Item::Field(field)) => match part {
                EntryPart::Whole => set_next_value(field, Direction::Right, context),
                EntryPart::Arrow(direction) => set_next_value(field, direction, context),
                EntryPart::Value(value) => set_value(field, value, context),
            },
        }
    }

    fn keep_highlight_valid(&mut self, context: &Context) {
        if let Highlight::Unplaced = self.highlight
            && let Some(action) = self.screen.preselected(context)
        {
            self.highlight = Highlight::On(Item::Button(action));
        }
        let index = self.index_in(&self.screen.items(context));
        self.move_to(index, context);
    }

    fn obeys(&self, source: &Source, seats: &Seats) -> bool {
        self.screen
            .only_for()
            .is_none_or(|player| seats.serves(source, player))
    }

    fn is_editing(&self) -> bool {
        matches!(self.highlight, Highlight::Editing(_))
    }

    fn covers_table(&self) -> bool {
        self.screen.covers_table()
    }

    fn asks_opponent(&self) -> bool {
        self.screen.asker().is_some()
    }

    fn faces(&self, opened_from: Option<Edge>, context: &Context) -> Edge {
        if !context.presentation.facing {
            return Edge::Near;
        }
        let edge_of = |player: Option<_>| Some(context.edge_of(player?));
        edge_of(self.screen.reader(context))
            .or(opened_from)
            .or(edge_of(context.table.activity.only_human()))
            .or(edge_of(self.screen.heading(context).about))
            .unwrap_or(Edge::Near)
    }

    fn view(&self, id: DialogId, faces: Edge, context: &Context) -> Dialog {
        let items = self.screen.items(context);
        let heading = self.screen.heading(context);
        Dialog {
            id,
            layout: heading.layout,
            title: heading.title,
            paragraphs: heading.paragraphs,
            about: heading.about,
            faces,
            selected: self.index_in(&items),
            is_editing: self.is_editing(),
            entries: items
                .iter()
                .map(|&item| self.entry(item, context))
                .collect(),
        }
    }

    fn legend(&self, context: &Context) -> ButtonLegend {
        let empty = ButtonLegend {
            instrument: context.instrument(self.screen.only_for()),
            ..ButtonLegend::empty(context)
        };
        if !self.screen.has_legend() {
            return empty;
        }
        let words = context.words;
        // A click goes to what is under the pointer, which need not be the highlight.
        if empty.instrument == Instrument::Mouse {
            return ButtonLegend {
                enter: Some(say!(words, "hint-choose")),
                ..empty
            };
        }
        let enter = match self.highlight {
            Highlight::Unplaced => None,
            Highlight::On(Item::Button(action)) => Some(self.screen.enter_hint(action, context)),
            Highlight::On(Item::Field(_)) => Some(say!(words, "hint-change")),
            Highlight::Editing(_) => Some(say!(words, "hint-done")),
        };
        let sides = if self.is_editing() {
            Some(say!(words, "hint-change"))
        } else if self.screen.items(context).len() > 1 {
            Some(say!(words, "hint-choose"))
        } else {
            None
        };
        ButtonLegend {
            sides,
            enter,
            ..empty
        }
    }

    fn view_for_page(&self, id: DialogId, seat: Player, context: &Context) -> Option<Dialog> {
        if !self.is_shown_to(seat, context) {
            return None;
        }
        let mut items = self.items_for_page(seat, context);
        if !self.obeys(&Source::Page(seat), context.seats) {
            items.clear();
        }
        let heading = self.screen.heading_for_page(seat, context);
        let preselected = self.screen.preselected(context).map(Item::Button);
        Some(Dialog {
            id,
            layout: DialogLayout::Menu,
            title: heading.title,
            paragraphs: heading.paragraphs,
            about: heading.about,
            faces: Edge::Near,
            selected: items
                .iter()
                .position(|&item| Some(item) == preselected)
                .unwrap_or(0),
            is_editing: false,
            entries: items
                .iter()
                .map(|&item| self.entry(item, context))
                .collect(),
        })
    }

    fn pick_by_page(
        &mut self,
        key: ItemKey,
        value: usize,
        seat: Player,
        context: &Context,
    ) -> Option<Effect> {
        let source = Source::Page(seat);
        if !self.obeys(&source, context.seats) {
            return None;
        }
        let mut items = self.items_for_page(seat, context).into_iter();
        Some(match items.find(|&item| key_of(item) == key)? {
            Item::Button(action) => self.choose(action, &source, context),
            Item::Field(field) => set_value(field, value, context),
        })
    }

    fn back_by_page(&self, seat: Player, context: &Context) -> Option<Effect> {
        self.is_shown_to(seat, context)
            .then(|| self.screen.escape(context))
    }
}

/// From its debug text, so that an action need not be `Hash`.
fn key_of(item: Item<impl Debug>) -> ItemKey {
    let mut hasher = DefaultHasher::new();
    format!("{item:?}").hash(&mut hasher);
    ItemKey(hasher.finish())
}

fn describe_values(field: &Field, context: &Context) -> EntryKind {
    let alternatives = (field.alternatives)(context.options);
    let values = alternatives
        .iter()
        .map(|options| (field.describe)(options, context.words));
    EntryKind::Field {
        values: values.collect(),
        current: index_among(&alternatives, context.options),
    }
}

fn set_next_value(field: &Field, direction: Direction, context: &Context) -> Effect {
    let alternatives = (field.alternatives)(context.options);
    let current = index_among(&alternatives, context.options);
    set_value(
        field,
        direction.beside(current, alternatives.len()),
        context,
    )
}

fn set_value(field: &Field, index: usize, context: &Context) -> Effect {
    match (field.alternatives)(context.options).into_iter().nth(index) {
        Some(options) => Effect::SetOptions(Box::new(options)),
        None => Effect::Nothing,
    }
}
