//! A list of players to choose one from. A family's is a few buttons, and a club's can be searched.

use super::name_on_screen;
use super::next_game::OpenSeat;
use super::page::{PersonalPage, tally};
use super::questions::ConfirmMerge;
use super::spelling::{Spelling, SpellingPurpose};
use crate::controls::Direction;
use crate::players::{NAMELESS, NameKey, Person};
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::{Item, Paging, TextBox};
use crate::viewer::{Section, TextEdit};
use crate::words::LONGEST_SHOWN_NAME;

/// With more, the list has pages.
const MOST_AS_BUTTONS: usize = 5;

#[derive(Clone, Debug)]
pub enum ListPurpose {
    Seat(OpenSeat),
    Pages,
    /// The player of this name is to become one of the others.
    Merging(String),
}

#[derive(Clone, Debug)]
pub struct PlayerList {
    purpose: ListPurpose,
    query: TextBox,
    /// Forwards, less backwards. The list may grow while it is open.
    pages_turned: isize,
}

impl Screen for PlayerList {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let all = self.offered(context);
        let form = if all.len() <= MOST_AS_BUTTONS {
            let has_nothing = all.is_empty() && !matches!(self.purpose, ListPurpose::Seat(_));
            Form::new(DialogLayout::Rows, self.title(context))
                .paragraphs(has_nothing.then(|| say!(words, "no-players")))
                .items(self.rows(all, context))
                .items(self.other_choices(context))
                .items([back()])
        } else {
            self.describe_long(all, context)
        };
        match &self.purpose {
            ListPurpose::Seat(seat) => form.about(seat.side),
            ListPurpose::Pages | ListPurpose::Merging(_) => form,
        }
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        self.pages_turned = 0;
        self.query.edit(&edit)
    }

    fn scroll(&mut self, direction: Direction) {
        self.pages_turned += match direction {
            Direction::Left => -1,
            Direction::Right => 1,
        };
    }
}

impl PlayerList {
    pub fn new(purpose: ListPurpose) -> Self {
        Self {
            purpose,
            query: TextBox::new("", LONGEST_SHOWN_NAME),
            pages_turned: 0,
        }
    }

    pub fn search_for(&mut self, beginning: &str) {
        self.query = TextBox::new(beginning, LONGEST_SHOWN_NAME);
        self.pages_turned = 0;
    }

    fn describe_long(&self, mut found: Vec<&Person>, context: &Context) -> Form {
        let words = context.words;
        let beginning = NameKey::of(&self.query.text());
        found.retain(|person| person.key.has_beginning(&beginning));
        let pages = Paging::of(0..found.len()).turned(self.pages_turned);
        let shown = pages.shown().iter().map(|&index| found[index]);
        let query = self.query.view(say!(words, "list-search-players"));
        let search = Spelling::new(SpellingPurpose::Search, context);
        Form::new(DialogLayout::List(query), self.title(context))
            .paragraph(pages.place(words))
            .items(self.rows(shown.collect(), context))
            .items_in(Section::Actions, self.other_choices(context))
            .items_in(Section::Actions, pages.buttons())
            .items_in(Section::Actions, [back()])
            // The walk wraps, so it is one press from the top.
            .items_in(
                Section::Extras,
                [button("action-find-name", Effect::open(search)).leading_to("player")],
            )
    }

    fn title(&self, context: &Context) -> String {
        let words = context.words;
        match &self.purpose {
            ListPurpose::Seat(_) if context.options.setup.only_human().is_some() => {
                say!(words, "who-are-you")
            }
            ListPurpose::Seat(seat) => {
                say!(words, "who-sits", side = say!(words, seat.side.name()))
            }
            ListPurpose::Pages => say!(words, "all-players"),
            ListPurpose::Merging(_) => say!(words, "merge-with-whom"),
        }
    }

    /// The most recent first, and before them whoever has the seat now.
    fn offered<'a>(&self, context: &Context<'a>) -> Vec<&'a Person> {
        let people = &context.library.people;
        let mut offered = people.named();
        match &self.purpose {
            ListPurpose::Seat(seat) => {
                let taken = seat.taken_name();
                offered.retain(|person| person.key != taken);
                let seated = people.find(&context.options.setup.names[seat.side]);
                offered.sort_by_key(|person| seated.is_none_or(|seated| seated.key != person.key));
            }
            ListPurpose::Pages => offered.extend(people.find(NAMELESS)),
            ListPurpose::Merging(name) => {
                let own = people.find(name).map(|person| &person.key);
                offered.retain(|person| Some(&person.key) != own);
            }
        }
        offered
    }

    fn rows(&self, persons: Vec<&Person>, context: &Context) -> Vec<Item> {
        let row = |(place, person): (usize, &Person)| {
            button("player", self.choice_of(&person.name, context))
                .numbered(place)
                .label(name_on_screen(&person.name, context.words))
                .note(tally(person, context.words))
        };
        persons.into_iter().enumerate().map(row).collect()
    }

    fn choice_of(&self, name: &str, context: &Context) -> Effect {
        match &self.purpose {
            ListPurpose::Seat(seat) => Effect::Close.then(seat.give_to(name, context)),
            ListPurpose::Pages => Effect::open(PersonalPage { name: name.into() }),
            ListPurpose::Merging(from) => Effect::open(ConfirmMerge {
                from: from.clone(),
                into: name.into(),
            }),
        }
    }

    fn other_choices(&self, context: &Context) -> Vec<Item> {
        let ListPurpose::Seat(seat) = &self.purpose else {
            return Vec::new();
        };
        let spelling = Spelling::new(SpellingPurpose::Seat(seat.clone()), context);
        vec![
            button("action-new-name", Effect::open(spelling)),
            button("no-name", self.choice_of(NAMELESS, context)),
        ]
    }
}
