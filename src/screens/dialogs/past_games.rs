//! The newest records, a page at a time.

use super::prelude::*;
use crate::game::PastGame;
use crate::rules::Player;
use crate::words::{Words, printable};

const GAMES_A_PAGE: usize = 6;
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
            Action::Watch(index) => result(&context.table.past_games()[index], context.words),
            Action::Older => say!(context.words, "action-older"),
            Action::Back => say!(context.words, "action-back"),
        }
    }

    fn note(&self, action: Action, context: &Context) -> Option<String> {
        match action {
            Action::Watch(index) => {
                Some(details(&context.table.past_games()[index], context.words))
            }
            Action::Older | Action::Back => None,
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

/// Who won, with the winner's score first.
fn result(game: &PastGame, words: Words) -> String {
    let Some(outcome) = game.ledger.outcome() else {
        return say!(words, "unfinished");
    };
    let first = outcome.winner.unwrap_or(Player::South);
    let scores = format!(
        "{} : {}",
        outcome.scores[first],
        outcome.scores[first.opponent()]
    );
    match outcome.winner {
        Some(winner) => {
            let player = name(game, winner, words);
            say!(words, "past-won", player = player, scores = scores)
        }
        None => say!(words, "past-drawn", scores = scores),
    }
}

fn details(game: &PastGame, words: Words) -> String {
    let date: String = printable(&game.date).chars().take(DATE_LENGTH).collect();
    let rules = say!(words, game.ledger.setup().rules().variation().name);
    let [south, north] = Player::BOTH.map(|player| name(game, player, words));
    format!("{date} · {rules} · {south} – {north}")
}

fn name(game: &PastGame, player: Player, words: Words) -> String {
    let setup = game.ledger.setup();
    if setup.is_human(player) || !setup.names[player].is_empty() {
        words.player(setup, player)
    } else {
        words.who(setup.players[player])
    }
}
