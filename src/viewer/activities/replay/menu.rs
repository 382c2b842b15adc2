//! The menu of a replay or a review.

use super::{Replay, review};
use crate::game::Who;
use crate::rules::Both;
use crate::viewer::activities::study;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct ReplayMenu;

impl Screen for ReplayMenu {
    fn describe(&self, context: &Context) -> Form {
        let replay = context.activity.downcast::<Replay>();
        let turning_point = replay.and_then(Replay::next_turning_point);
        let may_study = context.rights.may_open_files;
        let play_on = to_study_board().then(study::play_on(players_to_go_on(context)));
        Form::new(DialogLayout::Menu, say!(context.words, "replay"))
            .items(turning_point.map(|stop| button("action-turning-point", seek(stop))))
            .items([
                button("action-resume", Effect::Close),
                button("action-play-on", play_on)
                    .when(may_study && context.ledger().outcome().is_none()),
                button("review", Effect::Close.then(review()))
                    .when(replay.is_some_and(|it| !it.review.is_asked())),
                button("action-to-start", seek(0)),
                button("action-to-end", seek(usize::MAX)),
                button("study", to_study_board()).when(may_study),
                button("action-leave", Effect::Leave),
            ])
    }
}

fn seek(stop: usize) -> Effect {
    Effect::Close.then(Effect::in_activity(move |replay: &mut Replay, around| {
        replay.seek(stop, around.now);
        Effect::Nothing
    }))
}

fn to_study_board() -> Effect {
    Effect::in_activity(|replay: &mut Replay, _| {
        study::open(replay.study.clone().into(), replay.shown.moves())
    })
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
