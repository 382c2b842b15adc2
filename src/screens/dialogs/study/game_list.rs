//! The games of a file, or the user's own studies, to search and to choose from.

use std::sync::Arc;

use super::pages::{Pages, turn_label};
use super::text_box::TextBox;
use crate::controls::Direction;
use crate::game::MAX_NAME;
use crate::screens::dialogs::prelude::*;
use crate::screens::transfer::Transfer;
use crate::screens::{Section, TextEdit};
use crate::study::{Collection, ListedGame, PlayedFrom};
use crate::words::{Words, shown_name};

#[derive(Clone, Debug)]
pub struct GameList {
    kind: Kind,
    collection: Arc<Collection>,
    query: TextBox,
    pages: Pages,
}

#[derive(Clone, Debug)]
enum Kind {
    Studies,
    File,
    /// Only the games that came to the position on the board.
    FromHere(Arc<PlayedFrom>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// By its index in the collection.
    Open(usize),
    Turn(Direction),
    FindProblems,
    Back,
}

impl GameList {
    pub fn of_studies(studies: Arc<Collection>) -> Self {
        Self::new(Kind::Studies, studies)
    }

    pub fn of_file(collection: Arc<Collection>, only: Option<Arc<PlayedFrom>>) -> Self {
        Self::new(only.map_or(Kind::File, Kind::FromHere), collection)
    }

    fn new(kind: Kind, collection: Arc<Collection>) -> Self {
        let mut list = Self {
            kind,
            collection,
            query: TextBox::new("", MAX_NAME),
            pages: Pages::default(),
        };
        list.search();
        list
    }

    fn search(&mut self) {
        let mut found = self.collection.search(&self.query.text());
        if let Kind::FromHere(played) = &self.kind {
            found.retain(|index| played.games.binary_search(index).is_ok());
        }
        self.pages = Pages::of(found);
    }
}

impl Screen for GameList {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let words = context.words;
        let title = match self.kind {
            Kind::Studies => say!(words, "my-studies"),
            Kind::File if self.collection.name.is_empty() => say!(words, "tool-games"),
            Kind::File => shown_name(&self.collection.name),
            Kind::FromHere(_) => say!(words, "games-from-here"),
        };
        let query = self.query.view(say!(words, "list-search-games"));
        Heading::new(DialogLayout::List(query), title).paragraph(self.pages.place(words))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        let mut actions: Vec<_> = self
            .pages
            .shown()
            .iter()
            .copied()
            .map(Action::Open)
            .collect();
        let has_games = !actions.is_empty();
        actions.extend(self.pages.turns().iter().copied().map(Action::Turn));
        if has_games {
            actions.push(Action::FindProblems);
        }
        actions.push(Action::Back);
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let words = context.words;
        match action {
            Action::Open(index) => {
                let study = &self.collection.games[index].study;
                match self.kind {
                    Kind::Studies => words.study_name(study),
                    Kind::File | Kind::FromHere(_) => {
                        format!("{}.  {}", index + 1, words.game_name(study))
                    }
                }
            }
            Action::Turn(direction) => turn_label(direction, words),
            Action::FindProblems => say!(words, "action-find-problems"),
            Action::Back => say!(words, "action-back"),
        }
    }

    fn note(&self, action: Action, context: &Context) -> Option<String> {
        match action {
            Action::Open(index) => Some(details(&self.collection.games[index], context.words)),
            Action::Turn(_) | Action::FindProblems | Action::Back => None,
        }
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::Open(index) => {
                let game = &self.collection.games[index];
                let to_here = match self.kind {
                    Kind::FromHere(_) => game.moves_until(context.ledger().position()),
                    Kind::Studies | Kind::File => None,
                };
                let length = to_here.unwrap_or(game.length_to_open_at());
                Effect::OpenStudy(Box::new(game.clone()), length)
            }
            Action::Turn(direction) => {
                self.scroll(direction);
                Effect::Nothing
            }
            Action::FindProblems => Effect::Transfer(Transfer::FindProblems(
                Arc::clone(&self.collection),
                Arc::clone(&self.pages.rows),
            )),
            Action::Back => Effect::Close,
        }
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        let effect = self.query.edit(&edit);
        self.search();
        effect
    }

    fn scroll(&mut self, direction: Direction) {
        self.pages.turn(direction);
    }

    fn section(&self, item: Item<Action>) -> Section {
        match item {
            Item::Button(Action::Open(_)) => Section::Main,
            Item::Button(_) | Item::Field(_) => Section::Actions,
        }
    }

    fn enter_hint(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Open(_) => say!(context.words, "tool-open"),
            Action::Turn(_) | Action::FindProblems | Action::Back => self.label(action, context),
        }
    }
}

fn details(game: &ListedGame, words: Words) -> String {
    let study = &game.study;
    let moves = study.main_line().len().div_ceil(2);
    let mut details = vec![
        shown_name(&study.date),
        say!(words, "best-moves", count = moves),
        match game.mistake {
            Some(_) => say!(words, "list-mistake"),
            None => game.result.text().into(),
        },
    ];
    details.retain(|detail| !detail.is_empty());
    details.join(" · ")
}
