//! The result, and what to do next.

use super::new_game::NewGame;
use super::prelude::*;
use crate::rules::{Both, Player};
use crate::screens::FinalScore;

#[derive(Clone, Debug)]
pub struct GameOver;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    NewGame,
    NoNewGame,
    Rematch,
    Replay,
    Review,
}

impl Screen for GameOver {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let words = context.words;
        let ledger = context.ledger();
        let scores = Both::from_fn(|player| FinalScore {
            name: context.player(player),
            score: ledger.score(player),
            parts: words.score_parts(ledger, player),
        });
        let layout = DialogLayout::Result(Box::new(scores));
        let mut heading = Heading::new(layout, say!(words, "game-over"));
        if let Some(outcome) = ledger.outcome() {
            heading.title = words.winner(ledger.setup(), outcome);
            heading.about = outcome.winner;
            heading
                .paragraphs
                .push(words.reason(ledger.setup(), outcome));
        }
        heading.paragraphs.extend(tally(context));
        heading.paragraph(say!(words, "ask-new-game"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([
            Action::NewGame,
            Action::NoNewGame,
            Action::Rematch,
            Action::Replay,
            Action::Review,
        ])
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::NewGame => "action-yes",
            Action::NoNewGame => "action-no",
            Action::Rematch => "action-rematch",
            Action::Replay => "replay",
            Action::Review => "review",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::NewGame => Effect::open(NewGame),
            Action::NoNewGame => Effect::Close,
            Action::Rematch => Effect::Rematch,
            Action::Replay => Effect::StartReplay(Box::new(context.ledger().clone())),
            Action::Review => Effect::Review,
        }
    }
}

/// The points over a run of rematches, once there has been one.
fn tally(context: &Context) -> Option<String> {
    let tally = context.table.tally();
    if tally.games() < 2 {
        return None;
    }
    let line = |player| format!("{} {}", context.player(player), tally.points(player));
    Some(say!(
        context.words,
        "tally",
        south = line(Player::South),
        north = line(Player::North)
    ))
}
