//! A player's page.

use super::games::{self, OwnGames};
use super::listing::{ListPurpose, PlayerList};
use super::name_on_screen;
use super::questions::ConfirmDeletion;
use super::spelling::{Spelling, SpellingPurpose};
use crate::players::Person;
use crate::viewer::screen::prelude::*;
use crate::viewer::{PlayerPage, Section};
use crate::words::Words;

/// The older ones are one step away.
const GAMES_ON_THE_PAGE: usize = 3;

#[derive(Clone, Debug)]
pub struct PersonalPage {
    pub name: String,
}

impl Screen for PersonalPage {
    fn describe(&self, context: &Context) -> Form {
        let (people, words) = (&context.library.people, context.words);
        let Some(person) = people.find(&self.name) else {
            return Form::new(DialogLayout::Question, name_on_screen(&self.name, words))
                .paragraph(say!(words, "player-gone"))
                .items([back()]);
        };
        let name = || person.name.clone();
        let older = OwnGames {
            name: name(),
            first: GAMES_ON_THE_PAGE,
        };
        let renaming = Spelling::new(SpellingPurpose::Renaming(name()), context);
        let merging = PlayerList::new(ListPurpose::Merging(name()));
        let has_others = people.named().iter().any(|other| other.key != person.key);
        let layout = DialogLayout::Player(Box::new(PlayerPage::new(person, words)));
        Form::new(layout, name_on_screen(&person.name, words))
            .paragraph(results(person, words))
            .items(games::rows(person, 0..GAMES_ON_THE_PAGE, context))
            .items_in(
                Section::Actions,
                [
                    button("action-older", Effect::open(older))
                        .when(person.standing.games() > GAMES_ON_THE_PAGE),
                    button("action-rename", Effect::open(renaming)),
                    button("action-merge", Effect::open(merging)).when(has_others),
                    button(
                        "action-delete",
                        Effect::open(ConfirmDeletion { name: name() }),
                    ),
                    back().preselected(true),
                ],
            )
    }
}

impl PersonalPage {
    /// Has the page on top show another player.
    pub fn turn_to(name: String) -> Effect {
        Effect::in_dialog(|page: &mut Self| page.name = name)
    }
}

/// For a list.
pub fn tally(person: &Person, words: Words) -> String {
    let (games, rating) = (person.standing.games(), person.standing.rating());
    match games {
        0 => say!(words, "player-no-games"),
        _ => say!(words, "player-tally", games = games, rating = rating),
    }
}

fn results(person: &Person, words: Words) -> String {
    let standing = &person.standing;
    let counts = [
        ("player-games", standing.games()),
        ("player-wins", standing.wins),
        ("player-draws", standing.draws),
    ];
    let told = counts.into_iter().filter(|&(_, count)| count > 0);
    match Vec::from_iter(told.map(|(id, count)| say!(words, id, count = count))) {
        parts if parts.is_empty() => say!(words, "player-no-games"),
        parts => parts.join(" · "),
    }
}
