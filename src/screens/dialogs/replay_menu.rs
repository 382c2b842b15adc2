//! The menu of a replay or a review.

use super::prelude::*;
use crate::game::Who;
use crate::rules::Both;
use crate::screens::table::Replay;

#[derive(Clone, Debug)]
pub struct ReplayMenu;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    NextTurningPoint,
    Back,
    PlayOn,
    Review,
    Study,
    ToStart,
    ToEnd,
    Leave,
}

impl Screen for ReplayMenu {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "replay"))
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let mut actions = Vec::new();
        let replay = context.table.activity.replay();
        if replay.and_then(Replay::next_turning_point).is_some() {
            actions.push(Action::NextTurningPoint);
        }
        actions.push(Action::Back);
        if context.ledger().outcome().is_none() && !context.presentation.kiosk {
            actions.push(Action::PlayOn);
        }
        if replay.is_some_and(|replay| !replay.review().is_asked()) {
            actions.push(Action::Review);
        }
        actions.extend([Action::ToStart, Action::ToEnd]);
        if !context.presentation.kiosk {
            actions.push(Action::Study);
        }
        actions.push(Action::Leave);
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::NextTurningPoint => "action-turning-point",
            Action::Back => "action-back",
            Action::PlayOn => "action-play-on",
            Action::Review => "review",
            Action::Study => "study",
            Action::ToStart => "action-to-start",
            Action::ToEnd => "action-to-end",
            Action::Leave => "action-leave",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        let replay = context.table.activity.replay();
        match action {
            Action::NextTurningPoint => {
                let stop = replay.and_then(Replay::next_turning_point);
                stop.map_or(Effect::Nothing, Effect::Seek)
            }
            Action::Back => Effect::Close,
            Action::PlayOn => Effect::PlayOn(players_to_go_on(context)),
            Action::Study => Effect::StudyWhatIsShown,
            Action::Review => Effect::Review,
            Action::ToStart => Effect::Seek(0),
            Action::ToEnd => Effect::Seek(replay.map_or(0, Replay::last_stop)),
            Action::Leave => Effect::Leave,
        }
    }
}

/// As in the game. If no person played, one takes over.
fn players_to_go_on(context: &Context) -> Both<Who> {
    let setup = context.ledger().setup();
    let mut players = setup.players;
    if setup.humans().next().is_none() {
        players[context.ledger().position().mover()] = Who::Human;
    }
    players
}
