//! What a view shows of a replay.

use super::Replay;
use crate::rules::{Hole, Place};
use crate::viewer::activities::prelude::*;
use crate::viewer::{Chart, ReplayView, Ring, Sidebar};
use crate::words::Words;

pub fn describe(replay: &Replay, view: &mut View, words: Words) {
    let stop = replay.stop();
    let last_stop = replay.last_stop();
    let chart = Chart::new(&replay.review, &replay.whole, words);
    view.sidebar = Some(Sidebar::Replay(ReplayView {
        title: say!(words, if chart.is_some() { "review" } else { "replay" }),
        place: say!(words, "replay-place", done = stop, moves = last_stop),
        stop,
        last_stop,
        chart,
        commentary: if replay.is_resting() {
            commentary(replay, words)
        } else {
            Vec::new()
        },
    }));
    view.board.highlight = replay.next_hole();
    view.board.ring = better_move(replay);
    view.legend.sides = Some(say!(words, "hint-step"));
    view.legend.enter = view.legend.unless_mouse(say!(words, "action-menu"));
}

fn better_move(replay: &Replay) -> Option<Ring> {
    let player = replay.next_hole()?.row;
    let pit = replay.slip()?.advice.best;
    let place = Place::Hole(Hole { row: player, pit });
    Some(Ring {
        player,
        place,
        label: Some(format!("{pit}!")),
        label_place: place,
    })
}

/// What happens at a replay's stop, and what the review makes of it.
fn commentary(replay: &Replay, words: Words) -> Vec<String> {
    let setup = replay.whole.setup();
    let mut lines = Vec::new();
    if let Some(hole) = replay.next_hole() {
        let player = words.player(setup, hole.row);
        lines.push(say!(
            words,
            "replay-next",
            player = player,
            pit = hole.pit.number()
        ));
    } else if let Some(outcome) = replay.whole.outcome() {
        lines.push(words.winner(setup, outcome));
        lines.push(words.reason(setup, outcome));
    } else {
        lines.push(say!(words, "unfinished"));
    }
    if let Some(slip) = replay.slip() {
        lines.extend(words.slip(slip));
    }
    lines
}
