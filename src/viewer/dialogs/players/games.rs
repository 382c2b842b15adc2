//! One player's games, each of which opens as a replay.

use super::name_on_screen;
use crate::game::Who;
use crate::players::{GameVerdict, OwnGame, Person};
use crate::viewer::Transfer;
use crate::viewer::screen::Item;
use crate::viewer::screen::prelude::*;
use crate::words::{Words, printable};

const GAMES_A_PAGE: usize = 6;
const DAY_LENGTH: usize = "2000.01.01".len();

#[derive(Clone, Debug)]
pub struct OwnGames {
    pub name: String,
    /// The first game on this page, the newest of all being 0.
    pub first: usize,
}

impl Screen for OwnGames {
    fn describe(&self, context: &Context) -> Form {
        let person = context.library.people.find(&self.name);
        let older = Self {
            first: self.first + GAMES_A_PAGE,
            ..self.clone()
        };
        let has_older = person.is_some_and(|person| older.first < person.standing.games());
        let rows = person.map(|person| rows(person, self.first..older.first, context));
        Form::new(
            DialogLayout::Rows,
            name_on_screen(&self.name, context.words),
        )
        .items(rows.unwrap_or_default())
        .items([
            button("action-older", Effect::open(older)).when(has_older),
            back(),
        ])
    }
}

/// The newest game is 0.
pub fn rows(person: &Person, range: std::ops::Range<usize>, context: &Context) -> Vec<Item> {
    let games = context.library.people.games_of(person).enumerate();
    let row = |(index, game): (usize, OwnGame)| {
        let open = Effect::Transfer(Transfer::OpenRecord(game.record.into()));
        button("replay", open)
            .numbered(index)
            .label(result(&game, context.words))
            .note(details(&game, context.words))
            .hint("replay")
    };
    games.take(range.end).skip(range.start).map(row).collect()
}

/// With the player's own score first.
fn result(game: &OwnGame, words: Words) -> String {
    let scores = words.final_scores(game.end.scores, game.end.winner, game.side);
    let verdict = match GameVerdict::of(game.end, game.side) {
        GameVerdict::Won => say!(words, "own-won", scores = scores),
        GameVerdict::Drawn => say!(words, "past-drawn", scores = scores),
        GameVerdict::Lost => say!(words, "own-lost", scores = scores),
    };
    format!("{verdict} · {}", say!(words, game.summary.rules.name))
}

fn details(game: &OwnGame, words: Words) -> String {
    let opponent = match game.summary.players[game.side.opponent()] {
        Who::Human => name_on_screen(game.opponent.map_or("", |person| &person.name), words),
        computer @ Who::Computer(_) => words.who(computer),
    };
    match String::from_iter(printable(game.date).chars().take(DAY_LENGTH)) {
        day if day.is_empty() => opponent,
        day => format!("{day} · {opponent}"),
    }
}
