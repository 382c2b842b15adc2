//! What is asked before one player is taken for another, or anything of theirs is lost.

use super::name_on_screen;
use super::next_game::{OpenSeat, replace_name};
use super::page::{PersonalPage, tally};
use crate::players::{Deed, NAMELESS};
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::yes_or_no;
use crate::words::shown_name;

/// A new name turns out to be a known one. The keyboard and the seat's list lie under it.
#[derive(Clone, Debug)]
pub struct Namesake {
    pub name: String,
    pub seat: OpenSeat,
}

impl Screen for Namesake {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let all_closed = Effect::Close.then(Effect::Close).then(Effect::Close);
        let seated = all_closed.then(self.seat.give_to(&self.name, context));
        Form::new(DialogLayout::Question, say!(words, "namesake-title"))
            .about(self.seat.side)
            .paragraph(introduction(&self.name, context))
            .paragraph(say!(words, "namesake-advice"))
            .items([
                button("action-change-name", Effect::Close),
                button("action-that-is-me", seated),
            ])
    }
}

/// A child who has begun with no name expects to keep what they did. But a parent may be the first to
/// give one, so each new player is asked until one says Yes.
#[derive(Clone, Debug)]
pub struct Inheritance {
    heir: String,
    is_first_player: bool,
}

impl Inheritance {
    pub fn offer_to(heir: &str, context: &Context) -> Effect {
        let people = &context.library.people;
        let nameless = people.find(NAMELESS);
        if nameless.is_none_or(|person| person.progress.is_empty() && person.standing.games() == 0)
        {
            return Effect::Nothing;
        }
        Effect::open(Self {
            heir: heir.into(),
            is_first_player: people.named().is_empty(),
        })
    }
}

impl Screen for Inheritance {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let inherit = Deed::MergeInto(self.heir.clone()).by(NAMELESS);
        let [no, yes] = yes_or_no(Effect::Close.then(inherit.into()), Effect::Close);
        Form::new(DialogLayout::Question, say!(words, "inherit-title"))
            .paragraph(say!(words, "inherit-text", name = shown_name(&self.heir)))
            .items([no, yes.preselected(self.is_first_player)])
    }
}

/// The list of the others and the page of `from` lie under it.
#[derive(Clone, Debug)]
pub struct ConfirmMerge {
    pub from: String,
    pub into: String,
}

impl Screen for ConfirmMerge {
    fn describe(&self, context: &Context) -> Form {
        let (Self { from, into }, words) = (self, context.words);
        let merge = Effect::Close
            .then(Effect::Close)
            .then(replace_name(from, into, context))
            .then(Deed::MergeInto(into.clone()).by(from).into())
            .then(PersonalPage::turn_to(into.clone()));
        Form::new(DialogLayout::Question, say!(words, "merge-title"))
            .paragraphs([from, into].map(|name| introduction(name, context)))
            .paragraph(say!(words, "merge-text", name = shown_name(into)))
            .items(yes_or_no(merge, Effect::Close))
    }
}

/// The player's page lies under it.
#[derive(Clone, Debug)]
pub struct ConfirmDeletion {
    pub name: String,
}

impl Screen for ConfirmDeletion {
    fn describe(&self, context: &Context) -> Form {
        let delete = Effect::Close
            .then(Effect::Close)
            .then(replace_name(&self.name, NAMELESS, context))
            .then(Deed::Delete.by(&self.name).into());
        Form::new(DialogLayout::Question, say!(context.words, "delete-title"))
            .paragraph(introduction(&self.name, context))
            .paragraph(say!(context.words, "delete-text"))
            .items(yes_or_no(delete, Effect::Close))
    }
}

/// Enough to tell one player from another.
fn introduction(name: &str, context: &Context) -> String {
    let shown = name_on_screen(name, context.words);
    match context.library.people.find(name) {
        Some(person) => format!("{shown}: {}", tally(person, context.words)),
        None => shown,
    }
}
