//! An open dialog: a [`Screen`] with a highlight that three buttons or a pointer can move.

use super::form::{Action, Manner};
use super::{Form, Item, Screen, TextEdit};
use crate::basics::time::Moment;
use crate::controls::{Direction, Edge, Instrument, Seats, Source};
use crate::viewer::context::Context;
use crate::viewer::effect::Effect;
use crate::viewer::{
    ButtonLegend, Dialog, DialogEntry, DialogId, EntryKind, EntryPart, ItemKey, Target,
};
use crate::words::say;

#[derive(Clone, Debug)]
pub struct OpenDialog {
    pub id: DialogId,
    pub screen: Box<dyn Screen>,
    /// As it was last described.
    pub manner: Manner,
    /// When the highlighted button is chosen by itself.
    pub chooses_at: Option<Moment>,
    highlight: Highlight,
    /// None if it came up by itself, or by buttons that are nobody's own.
    opened_from: Option<Edge>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Highlight {
    Unplaced,
    On(ItemKey),
    /// Left and right change the field instead of leaving it.
    Editing(ItemKey),
}

/// Input.
impl OpenDialog {
    pub fn new(id: DialogId, screen: Box<dyn Screen>, opened_from: Option<Edge>) -> Self {
        Self {
            id,
            screen,
            manner: Manner::default(),
            chooses_at: None,
            highlight: Highlight::Unplaced,
            opened_from,
        }
    }

    /// Keeps the highlight on an item that exists, and a countdown running for as long as it is wanted.
    pub fn refresh(&mut self, context: &Context) {
        let form = self.screen.describe(context);
        self.move_to(form.items[self.selected_in(&form)].key);
        self.manner = form.manner;
        self.chooses_at = form
            .manner
            .countdown
            .map(|time| self.chooses_at.unwrap_or(context.now + time));
    }

    /// For when it shows something else altogether.
    pub fn forget_highlight(&mut self) {
        self.highlight = Highlight::Unplaced;
    }

    /// Whether these buttons work here.
    pub fn obeys(&self, source: &Source, seats: &Seats) -> bool {
        self.manner
            .only_for
            .is_none_or(|player| seats.serves(source, player))
    }

    pub fn is_editing(&self) -> bool {
        matches!(self.highlight, Highlight::Editing(_))
    }

    /// Left or right: along the items, or along the values of the field that is being edited.
    pub fn step(&mut self, direction: Direction, context: &Context) -> Effect {
        if !self.obeys(context.source, context.seats) {
            Effect::Nothing
        } else if self.is_editing() {
            self.choose(self.selected(context), EntryPart::Arrow(direction), context)
        } else {
            self.walk(direction, context)
        }
    }

    /// Along the items in any case.
    pub fn walk(&mut self, direction: Direction, context: &Context) -> Effect {
        let form = self.screen.describe(context);
        self.move_to(form.items[direction.beside(self.selected_in(&form), form.items.len())].key);
        Effect::Nothing
    }

    pub fn enter(&mut self, context: &Context) -> Effect {
        if !self.obeys(context.source, context.seats) {
            return Effect::Nothing;
        }
        let item = self.selected(context);
        match item.action {
            Action::Edit(_) if self.is_editing() => self.highlight = Highlight::On(item.key),
            Action::Edit(field) if !field.is_switch(&context.options) => {
                self.highlight = Highlight::Editing(item.key);
            }
            Action::Edit(_) | Action::Perform(_) => {
                return self.choose(item, EntryPart::Whole, context);
            }
        }
        Effect::Nothing
    }

    pub fn escape(&mut self, context: &Context) -> Effect {
        if let Highlight::Editing(key) = self.highlight {
            self.highlight = Highlight::On(key);
            return Effect::Nothing;
        }
        self.screen.describe(context).on_escape
    }

    pub fn chord(&mut self, context: &Context) -> Effect {
        if self.manner.ignores_chord {
            Effect::Nothing
        } else {
            self.escape(context)
        }
    }

    pub fn edit_text(&mut self, edit: TextEdit, context: &Context) -> Effect {
        let keys = |screen: &dyn Screen| {
            Vec::from_iter(screen.describe(context).items.iter().map(|item| item.key))
        };
        let keys_before = keys(&*self.screen);
        let effect = self.screen.edit_text(edit, context);
        // After a search, Enter is for the first that was found.
        if keys(&*self.screen) != keys_before {
            self.forget_highlight();
        }
        effect
    }

    pub fn point(&mut self, target: Target, context: &Context) -> Effect {
        if let Some((item, _)) = self.item_at(target, context) {
            self.move_to(item.key);
        }
        Effect::Nothing
    }

    pub fn click(&mut self, target: Target, context: &Context) -> Effect {
        match self.item_at(target, context) {
            Some((item, part)) => self.choose(item, part, context),
            None => Effect::Nothing,
        }
    }

    /// By a page, which knows a key as text.
    pub fn pick(&mut self, key: &str, value: usize, context: &Context) -> Effect {
        match self.find(|own| own.to_string() == key, context) {
            Some(item) => self.choose(item, EntryPart::Value(value), context),
            None => Effect::Nothing,
        }
    }

    fn choose(&mut self, item: Item, part: EntryPart, context: &Context) -> Effect {
        tracing::debug!("{:?} chose {}", context.source, item.key);
        self.move_to(item.leads_to.unwrap_or(item.key));
        match item.action {
            Action::Perform(effect) => effect,
            Action::Edit(field) => field
                .changed(part, &context.options)
                .map_or(Effect::Nothing, Effect::set_options),
        }
    }

    fn item_at(&self, target: Target, context: &Context) -> Option<(Item, EntryPart)> {
        let Target::Entry(entry, part) = target else {
            return None;
        };
        let item = self.find(|key| entry.dialog == self.id && key == entry.item, context)?;
        Some((item, part))
    }

    fn find(&self, is_wanted: impl Fn(ItemKey) -> bool, context: &Context) -> Option<Item> {
        self.screen
            .describe(context)
            .items
            .into_iter()
            .find(|item| is_wanted(item.key))
    }

    fn move_to(&mut self, key: ItemKey) {
        if self.highlight != Highlight::Editing(key) {
            self.highlight = Highlight::On(key);
        }
    }

    fn selected(&self, context: &Context) -> Item {
        let mut form = self.screen.describe(context);
        form.items.swap_remove(self.selected_in(&form))
    }

    fn selected_in(&self, form: &Form) -> usize {
        let is_selected = |item: &Item| match self.highlight {
            Highlight::Unplaced => item.is_preselected,
            Highlight::On(key) | Highlight::Editing(key) => item.key == key,
        };
        form.items.iter().position(is_selected).unwrap_or(0)
    }
}

/// Looking at it.
impl OpenDialog {
    /// Whom it is turned to on a flat screen.
    pub fn faces(&self, context: &Context) -> Edge {
        if !context.presentation.facing {
            return Edge::Near;
        }
        let edge_of = |player: Option<_>| Some(context.edge_of(player?));
        edge_of(self.manner.reader)
            .or(self.opened_from)
            .or(edge_of(context.showing().only_human))
            .or_else(|| edge_of(self.screen.describe(context).about))
            .unwrap_or(Edge::Near)
    }

    pub fn view(&self, context: &Context) -> (Dialog, ButtonLegend) {
        let form = self.screen.describe(context);
        let selected = self.selected_in(&form);
        let legend = self.legend(&form.items[selected], form.items.len(), context);
        let dialog = Dialog {
            id: self.id,
            layout: form.layout,
            title: form.title,
            picture: form.picture,
            paragraphs: form.paragraphs,
            about: form.about,
            faces: self.faces(context),
            selected,
            is_editing: self.is_editing(),
            entries: form
                .items
                .into_iter()
                .map(|item| entry(item, context))
                .collect(),
        };
        (dialog, legend)
    }

    fn legend(&self, selected: &Item, item_count: usize, context: &Context) -> ButtonLegend {
        let words = context.words;
        let mut legend = ButtonLegend::empty(context.instrument(self.manner.only_for));
        if self.manner.hides_legend {
            return legend;
        }
        // A click goes to what is under the pointer, which need not be the highlight.
        if legend.instrument == Instrument::Mouse {
            legend.enter = Some(say!(words, "hint-choose"));
            return legend;
        }
        legend.enter = Some(match (&selected.action, selected.hint) {
            (Action::Edit(_), _) if self.is_editing() => say!(words, "hint-done"),
            (Action::Edit(_), _) => say!(words, "hint-change"),
            (Action::Perform(_), Some(hint)) => say!(words, hint),
            (Action::Perform(_), None) => label(selected, context),
        });
        if self.is_editing() {
            legend.sides = Some(say!(words, "hint-change"));
        } else if item_count > 1 {
            legend.sides = Some(say!(words, "hint-choose"));
        }
        legend
    }
}

fn label(item: &Item, context: &Context) -> String {
    match (&item.label, &item.action) {
        (Some(label), _) => label.clone(),
        (None, Action::Perform(_)) => say!(context.words, item.key.name),
        (None, Action::Edit(field)) => field.label(&context.options, context.words),
    }
}

fn entry(item: Item, context: &Context) -> DialogEntry {
    DialogEntry {
        label: label(&item, context),
        kind: match item.action {
            Action::Perform(_) => EntryKind::Button {
                note: item.note,
                is_ticked: item.is_ticked,
            },
            Action::Edit(field) => field.values(&context.options, context.words),
        },
        picture: item.picture,
        section: item.section,
        key: item.key,
    }
}
