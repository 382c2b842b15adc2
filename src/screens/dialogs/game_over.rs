//! The result, and what to do next.

use super::initials::Initials;
use super::new_game::NewGame;
use super::prelude::*;
use crate::game::{Outcome, Reason};
use crate::rules::{Both, Player};
use crate::screens::FinalScore;

#[derive(Clone, Debug)]
pub struct GameOver;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Sign,
    NewGame,
    Rematch,
    Replay,
    Review,
    SeeBoard,
    BackToStudy,
    EndVisit,
}

impl Screen for GameOver {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let words = context.words;
        let ledger = context.ledger();
        let scores = Both::from_fn(|player| FinalScore {
            name: match context.table.name_in_match(player, words) {
                Some(name) => format!("{name} ({})", context.player(player)),
                None => context.player(player),
            },
            score: ledger.score(player),
            parts: words.score_parts(ledger, player),
        });
        let layout = DialogLayout::Result(Box::new(scores));
        let mut heading = Heading::new(layout, say!(words, "game-over"));
        if let Some(outcome) = ledger.outcome() {
            heading.title = title(outcome, context);
            heading.about = outcome.winner;
            heading.paragraphs.push(reason(outcome, context));
        }
        heading.paragraphs.extend(tally(context));
        heading.paragraphs.extend(honour(context));
        heading
    }

    /// A kiosk has no way to a board on which nothing happens.
    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        if context.table.is_playing_on() {
            return buttons([Action::BackToStudy, Action::SeeBoard]);
        }
        if !context.presentation.kiosk {
            return buttons([
                Action::NewGame,
                Action::Rematch,
                Action::Replay,
                Action::Review,
                Action::SeeBoard,
            ]);
        }
        let sign = context.table.game_to_sign().map(|_| Action::Sign);
        buttons(
            sign.into_iter()
                .chain([Action::Rematch, Action::NewGame, Action::EndVisit]),
        )
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Sign => "action-sign",
            Action::NewGame => "new-game",
            Action::Rematch => "action-rematch",
            Action::Replay => "replay",
            Action::Review => "review",
            Action::SeeBoard => "action-see-board",
            Action::BackToStudy => "action-back-to-study",
            Action::EndVisit => "action-end-visit",
        };
        say!(context.words, id)
    }

    fn note(&self, action: Action, context: &Context) -> Option<String> {
        (action == Action::Rematch).then(|| say!(context.words, "rematch-note"))
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::Sign => initials(context).map_or(Effect::Nothing, Effect::open),
            Action::NewGame if context.presentation.kiosk => Effect::Leave,
            Action::NewGame => Effect::open(NewGame),
            Action::Rematch => Effect::Rematch,
            Action::Replay => Effect::StartReplay(Box::new(context.ledger().clone())),
            Action::Review => Effect::Review,
            Action::SeeBoard => Effect::Close,
            Action::BackToStudy => Effect::ReturnToStudy,
            Action::EndVisit => Effect::EndVisit,
        }
    }

    fn is_for_page(&self, item: Item<Action>, _: Player, _: &Context) -> bool {
        use Action::{EndVisit, NewGame, Rematch, SeeBoard};
        matches!(item, Item::Button(NewGame | Rematch | SeeBoard | EndVisit))
    }

    fn escape(&self, context: &Context) -> Effect {
        if context.presentation.kiosk {
            Effect::Nothing
        } else {
            Effect::Close
        }
    }
}

fn title(outcome: &Outcome, context: &Context) -> String {
    let setup = context.ledger().setup();
    match (outcome.winner, setup.only_human()) {
        (Some(winner), Some(human)) if winner == human => say!(context.words, "you-win"),
        (Some(_), Some(_)) => say!(context.words, "computer-wins"),
        (None, _) | (_, None) => context.words.winner(setup, outcome),
    }
}

/// To give up a game that is decided is only to finish it.
fn reason(outcome: &Outcome, context: &Context) -> String {
    let ledger = context.ledger();
    if outcome.reason == Reason::Resignation && ledger.sure_winner() == outcome.winner {
        say!(context.words, "reason-decided")
    } else {
        context.words.reason(ledger.setup(), outcome)
    }
}

fn initials(context: &Context) -> Option<Initials> {
    Some(Initials {
        game: context.table.game_to_sign()?,
        winner: context.ledger().outcome()?.winner?,
        alphabet: context.options.language(),
    })
}

/// How the game stands among the day's best.
fn honour(context: &Context) -> Option<String> {
    if let Some(place) = context.table.signed_place() {
        return Some(say!(context.words, "best-signed", place = place + 1));
    }
    let game = context.table.game_to_sign()?;
    Some(say!(context.words, "best-earned", count = game.moves))
}

/// The points over a run of rematches, once there has been one.
fn tally(context: &Context) -> Option<String> {
    let tally = context.table.tally();
    if tally.games() < 2 || context.table.is_playing_on() {
        return None;
    }
    Some(tally.in_words(context.ledger().setup(), context.words))
}
