//! The newest records, a page at a time.

use super::prelude::*;
use crate::game::PastGame;
use crate::rules::Player;
use crate::words::{Words, printable};

const GAMES_A_PAGE: usize = 7;
const DATE_LENGTH: usize = "2000.01.01 12:00".len();

#[derive(Clone, Debug)]
pub struct PastGames {
    /// The first game on this page, the newest of all being 0.
    pub first: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Watch(usize),
    Older,
    Back,
}

impl Screen for PastGames {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let heading = Heading::new(DialogLayout::Rows, say!(context.words, "past-games"));
        if context.table.past_games().is_empty() {
            heading.paragraph(say!(context.words, "no-past-games"))
        } else {
            heading
        }
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let count = context.table.past_games().len();
        let end = count.min(self.first + GAMES_A_PAGE);
        let mut actions: Vec<_> = (self.first..end).map(Action::Watch).collect();
        if end < count {
            actions.push(Action::Older);
        }
        actions.push(Action::Back);
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Watch(index) => row(&context.table.past_games()[index], context.words),
            Action::Older => say!(context.words, "action-older"),
            Action::Back => say!(context.words, "action-back"),
        }
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::Watch(index) => {
                let game = &context.table.past_games()[index];
                Effect::StartReplay(Box::new(game.ledger.clone()))
            }
            Action::Older => Effect::open(Self {
                first: self.first + GAMES_A_PAGE,
            }),
            Action::Back => Effect::Close,
        }
    }

    fn enter_hint(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Watch(_) => say!(context.words, "replay"),
            Action::Older | Action::Back => self.label(action, context),
        }
    }
}

fn row(game: &PastGame, words: Words) -> String {
    let setup = game.ledger.setup();
    let date: String = printable(&game.date).chars().take(DATE_LENGTH).collect();
    let south = words.player(setup, Player::South);
    let north = words.player(setup, Player::North);
    let rules = say!(words, setup.rules().variation().name);
    let result = match game.ledger.outcome() {
        Some(outcome) => {
            let [south_score, north_score] = outcome.scores.0;
            format!("{south_score} : {north_score}")
        }
        None => say!(words, "unfinished"),
    };
    [date, format!("{south} – {north}"), rules, result].join("\t")
}
