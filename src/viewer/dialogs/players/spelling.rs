//! Spelling a name with three buttons, or typing it.

use super::keyboard::{keyboard, other_letters, repeatable};
use super::listing::PlayerList;
use super::next_game::{OpenSeat, replace_name};
use super::page::PersonalPage;
use super::questions::{Inheritance, Namesake};
use crate::basics::settings::Language;
use crate::game::is_unprintable;
use crate::players::{Deed, NameKey, tidy_name};
use crate::viewer::TextEdit;
use crate::viewer::screen::prelude::*;
use crate::words::{LONGEST_SHOWN_NAME, Words};

#[derive(Clone, Debug)]
pub enum SpellingPurpose {
    /// Somebody new. The seat's list lies under this dialog.
    Seat(OpenSeat),
    /// The player of this name, whose page lies under it.
    Renaming(String),
    /// In the list under it.
    Search,
}

#[derive(Clone, Copy, Debug)]
enum NameFault {
    Empty,
    TooLong,
    /// Of the other side in the next game.
    Seated,
    /// Of another player.
    Taken,
}

#[derive(Clone, Debug)]
pub struct Spelling {
    purpose: SpellingPurpose,
    text: String,
    /// Whose letters are offered.
    alphabet: Language,
    /// Until the text is changed.
    fault: Option<NameFault>,
}

impl Screen for Spelling {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let editing = |edit| Effect::in_dialog(|own: &mut Self| own.edit(edit));
        let letter_key = |capital| {
            let letter = in_fitting_case(capital, &self.text);
            button("letter", editing(TextEdit::Append(letter)))
        };
        let actions = [
            other_letters(|own: &mut Self| &mut own.alphabet),
            button("action-space", editing(TextEdit::Append(' '))),
            button("action-done", self.finish(context)).preselected(!self.text.is_empty()),
            repeatable("action-erase", editing(TextEdit::Erase)),
            button("action-cancel", Effect::Close),
        ];
        let prompt = match self.purpose {
            SpellingPurpose::Seat(_) => say!(words, "spell-name"),
            SpellingPurpose::Renaming(_) => say!(words, "spell-new-name"),
            SpellingPurpose::Search => say!(words, "spell-beginning"),
        };
        let mut form = keyboard(
            format!("{}_", self.text),
            self.alphabet,
            letter_key,
            actions,
        )
        .paragraph(prompt)
        .paragraphs(self.fault.map(|fault| fault.explained(words)));
        // A fumble must not cost a whole name.
        form.manner.ignores_chord = !self.text.is_empty();
        match &self.purpose {
            SpellingPurpose::Seat(seat) => form.about(seat.side),
            SpellingPurpose::Renaming(_) | SpellingPurpose::Search => form,
        }
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        self.edit(edit);
        Effect::Nothing
    }
}

impl Spelling {
    pub fn new(purpose: SpellingPurpose, context: &Context) -> Self {
        let so_far = match &purpose {
            SpellingPurpose::Renaming(name) => name,
            SpellingPurpose::Seat(_) | SpellingPurpose::Search => "",
        };
        let shown = so_far.chars().filter(|&each| !is_unprintable(each));
        Self {
            text: shown.take(LONGEST_SHOWN_NAME).collect(),
            purpose,
            alphabet: context.options.language(),
            fault: None,
        }
    }

    fn edit(&mut self, edit: TextEdit) {
        self.fault = None;
        let is_full = self.text.chars().count() >= LONGEST_SHOWN_NAME;
        match edit {
            TextEdit::Append(_) if is_full => self.fault = Some(NameFault::TooLong),
            TextEdit::Append(character) if !is_unprintable(character) => self.text.push(character),
            TextEdit::Erase => {
                self.text.pop();
            }
            _ => {}
        }
    }

    fn finish(&self, context: &Context) -> Effect {
        let name = tidy_name(&self.text);
        let finished = match &self.purpose {
            SpellingPurpose::Search => {
                let search = Effect::in_dialog(move |list: &mut PlayerList| list.search_for(&name));
                Ok(Effect::Close.then(search))
            }
            _ if NameKey::of(&name).is_nameless() => Err(NameFault::Empty),
            SpellingPurpose::Seat(seat) => join(&name, seat, context),
            SpellingPurpose::Renaming(old) => rename(old, name, context),
        };
        finished.unwrap_or_else(|fault| {
            Effect::in_dialog(move |own: &mut Self| own.fault = Some(fault))
        })
    }
}

fn join(name: &str, seat: &OpenSeat, context: &Context) -> Result<Effect, NameFault> {
    if NameKey::of(name) == seat.taken_name() {
        return Err(NameFault::Seated);
    }
    if let Some(namesake) = context.library.people.called(name) {
        return Ok(Effect::open(Namesake {
            name: namesake.name.clone(),
            seat: seat.clone(),
        }));
    }
    let both_closed = Effect::Close.then(Effect::Close);
    Ok(both_closed
        .then(Deed::Join.by(name).into())
        .then(seat.give_to(name, context))
        .then(Inheritance::offer_to(name, context)))
}

fn rename(old: &str, new: String, context: &Context) -> Result<Effect, NameFault> {
    let people = &context.library.people;
    let own = people.find(old).map(|person| &person.key);
    if people
        .called(&new)
        .is_some_and(|other| Some(&other.key) != own)
    {
        return Err(NameFault::Taken);
    }
    Ok(Effect::Close
        .then(replace_name(old, &new, context))
        .then(Deed::Rename(new.clone()).by(old).into())
        .then(PersonalPage::turn_to(new)))
}

impl NameFault {
    fn explained(self, words: Words) -> String {
        match self {
            Self::Empty => say!(words, "name-empty"),
            Self::TooLong => say!(words, "name-too-long", most = LONGEST_SHOWN_NAME),
            Self::Seated => say!(words, "name-seated"),
            Self::Taken => say!(words, "name-taken"),
        }
    }
}

/// Only the first letter of each word stays a capital.
fn in_fitting_case(capital: char, name_so_far: &str) -> char {
    let is_within_word = name_so_far.ends_with(char::is_alphabetic);
    if is_within_word {
        capital.to_lowercase().next().unwrap_or(capital)
    } else {
        capital
    }
}
