//! The games of a file, or the user's own studies, to search and to choose from.

use std::sync::Arc;

use crate::controls::Direction;
use crate::game::MAX_NAME;
use crate::study::{Collection, ListedGame, PlayedFrom};
use crate::viewer::activities::study::{StudyBoard, open};
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::{Item, Paging, TextBox};
use crate::viewer::{Section, TextEdit, Transfer};
use crate::words::{Words, shown_name};

#[derive(Clone, Debug)]
pub struct GameList {
    kind: Kind,
    collection: Arc<Collection>,
    query: TextBox,
    pages: Paging,
}

#[derive(Clone, Debug)]
enum Kind {
    Studies,
    File,
    /// Only the games that came to the position on the board.
    FromHere(Arc<PlayedFrom>),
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
            pages: Paging::default(),
        };
        list.search();
        list
    }

    fn search(&mut self) {
        let mut found = self.collection.search(&self.query.text());
        if let Kind::FromHere(played) = &self.kind {
            found.retain(|index| played.games.binary_search(index).is_ok());
        }
        self.pages = Paging::of(found);
    }

    /// Of the game with this index in the collection.
    fn row(&self, index: usize, words: Words) -> Item {
        let game = &self.collection.games[index];
        let label = match self.kind {
            Kind::Studies => words.study_name(&game.study),
            Kind::File | Kind::FromHere(_) => {
                format!("{}.  {}", index + 1, words.game_name(&game.study))
            }
        };
        let collection = Arc::clone(&self.collection);
        let is_from_here = matches!(self.kind, Kind::FromHere(_));
        let effect = Effect::in_activity(move |board: &mut StudyBoard, _| {
            let game = &collection.games[index];
            let to_here = is_from_here
                .then(|| game.moves_until(board.ledger().position()))
                .flatten();
            open(game.clone(), to_here.unwrap_or(game.length_to_open_at()))
        });
        button("game", effect)
            .numbered(index)
            .label(label)
            .note(details(game, words))
            .hint("tool-open")
    }
}

impl Screen for GameList {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let title = match self.kind {
            Kind::Studies => say!(words, "my-studies"),
            Kind::File if self.collection.name.is_empty() => say!(words, "tool-games"),
            Kind::File => shown_name(&self.collection.name),
            Kind::FromHere(_) => say!(words, "games-from-here"),
        };
        let query = self.query.view(say!(words, "list-search-games"));
        let find_problems =
            Transfer::FindProblems(Arc::clone(&self.collection), Arc::clone(&self.pages.rows));
        Form::new(DialogLayout::List(query), title)
            .paragraph(self.pages.place(words))
            .items(
                self.pages
                    .shown()
                    .iter()
                    .map(|&index| self.row(index, words)),
            )
            .items_in(Section::Actions, self.pages.buttons())
            .items_in(
                Section::Actions,
                [
                    button("action-find-problems", Effect::Transfer(find_problems))
                        .when(!self.pages.rows.is_empty()),
                    back(),
                ],
            )
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        let effect = self.query.edit(&edit);
        self.search();
        effect
    }

    fn scroll(&mut self, direction: Direction) {
        self.pages.turn(direction);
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
