//! An open dialog: a [`Screen`] with a highlight that three buttons or a pointer can move.

use super::form::{Action, Manner};
use super::key_rows::{is_key, middle_of, stop_beside, stop_with};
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
    /// On all of a keyboard's row, in which this is the middle key.
    OnRow(ItemKey),
    /// On a key of a row that Enter has chosen.
    InRow(ItemKey),
}

impl Highlight {
    fn key(self) -> Option<ItemKey> {
        match self {
            Self::Unplaced => None,
            Self::On(key) | Self::Editing(key) | Self::OnRow(key) | Self::InRow(key) => Some(key),
        }
    }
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
        let selected = self.selected_in(&form);
        if self.highlight.key() != Some(form.items[selected].key) {
            self.stop_at(selected, &form);
        }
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
            let form = self.screen.describe(context);
            self.step_among(&form, direction);
            Effect::Nothing
        }
    }

    /// A step past the end of a keyboard's row lets go of the row.
    fn step_among(&mut self, form: &Form, direction: Direction) {
        let selected = self.selected_in(form);
        let next = direction.beside(selected, form.items.len());
        if !self.is_on_one_key(form) {
            self.stop_at(stop_beside(selected, direction, &form.items), form);
        } else if stop_with(selected, &form.items).contains(&next) {
            self.highlight = Highlight::InRow(form.items[next].key);
        } else {
            self.stop_at(selected, form);
        }
    }

    /// Along the items, or a keyboard's rows, in any case.
    pub fn walk(&mut self, direction: Direction, context: &Context) -> Effect {
        let form = self.screen.describe(context);
        let next = stop_beside(self.selected_in(&form), direction, &form.items);
        self.stop_at(next, &form);
        Effect::Nothing
    }

    pub fn enter(&mut self, context: &Context) -> Effect {
        if !self.obeys(context.source, context.seats) {
            return Effect::Nothing;
        }
        let mut form = self.screen.describe(context);
        let selected = self.selected_in(&form);
        if is_key(&form.items[selected]) {
            return self.enter_on_keyboard(form, selected, context);
        }
        let item = form.items.swap_remove(selected);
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

    /// It chooses a row, or presses a key and lets go of the row.
    fn enter_on_keyboard(&mut self, mut form: Form, selected: usize, context: &Context) -> Effect {
        if !self.is_on_one_key(&form) {
            self.highlight = Highlight::InRow(form.items[selected].key);
            return Effect::Nothing;
        }
        self.stop_at(selected, &form);
        let on_row = self.highlight;
        let key = form.items.swap_remove(selected);
        let leads_elsewhere = key.leads_to.is_some();
        let effect = self.choose(key, EntryPart::Whole, context);
        if !leads_elsewhere {
            self.highlight = on_row;
        }
        effect
    }

    pub fn escape(&mut self, context: &Context) -> Effect {
        let form = self.screen.describe(context);
        match self.highlight {
            Highlight::Editing(key) => self.highlight = Highlight::On(key),
            Highlight::InRow(_) => self.stop_at(self.selected_in(&form), &form),
            Highlight::Unplaced | Highlight::On(_) | Highlight::OnRow(_) => return form.on_escape,
        }
        Effect::Nothing
    }

    /// A keyboard that ignores it still lets go of its row.
    pub fn chord(&mut self, context: &Context) -> Effect {
        let form = self.screen.describe(context);
        if self.is_on_one_key(&form) {
            self.stop_at(self.selected_in(&form), &form);
        }
        if self.manner.ignores_chord {
            Effect::Nothing
        } else {
            self.escape(context)
        }
    }

    pub fn edit_text(&mut self, edit: TextEdit, context: &Context) -> Effect {
        let listed = |form: &Form| {
            Vec::from_iter(form.items.iter().map(|item| (item.key, item.label.clone())))
        };
        let listed_before = listed(&self.screen.describe(context));
        let effect = self.screen.edit_text(edit, context);
        let form = self.screen.describe(context);
        let is_main_key = |item: &&Item| is_key(item) && item.is_preselected;
        if let Some(done) = form.items.iter().find(is_main_key) {
            // Somebody who types needs none of the other keys.
            self.highlight = Highlight::On(done.key);
        } else if listed(&form) != listed_before {
            // After a search, Enter is for the first that was found.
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

    /// On this item, or on all of its row of keys.
    fn stop_at(&mut self, index: usize, form: &Form) {
        let item = &form.items[middle_of(&stop_with(index, &form.items))];
        if is_key(item) {
            self.highlight = Highlight::OnRow(item.key);
        } else {
            self.move_to(item.key);
        }
    }

    fn is_on_one_key(&self, form: &Form) -> bool {
        matches!(self.highlight, Highlight::On(_) | Highlight::InRow(_))
            && is_key(&form.items[self.selected_in(form)])
    }

    fn selected(&self, context: &Context) -> Item {
        let mut form = self.screen.describe(context);
        form.items.swap_remove(self.selected_in(&form))
    }

    fn selected_in(&self, form: &Form) -> usize {
        let is_selected = |item: &Item| match self.highlight.key() {
            None => item.is_preselected,
            Some(key) => item.key == key,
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
        let is_editing = self.is_editing() || self.is_on_one_key(&form);
        let dialog = Dialog {
            id: self.id,
            layout: form.layout,
            title: form.title,
            picture: form.picture,
            paragraphs: form.paragraphs,
            about: form.about,
            faces: self.faces(context),
            selected,
            is_editing,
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
            _ if matches!(self.highlight, Highlight::OnRow(_)) => say!(words, "hint-this-row"),
            (Action::Edit(_), _) if self.is_editing() => say!(words, "hint-done"),
            (Action::Edit(_), _) => say!(words, "hint-change"),
            (Action::Perform(_), Some(hint)) => say!(words, hint),
            (Action::Perform(_), None) => label(selected, context),
        });
        if self.is_editing() {
            legend.sides = Some(say!(words, "hint-change"));
        } else if matches!(self.highlight, Highlight::OnRow(_)) {
            legend.sides = Some(say!(words, "hint-choose-row"));
        } else if item_count > 1 {
            legend.sides = Some(say!(words, "hint-choose"));
        }
        legend
    }
}

fn label(item: &Item, context: &Context) -> String {
    match &item.label {
        Some(label) => label.clone(),
        None => say!(context.words, item.key.name),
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
