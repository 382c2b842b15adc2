//! What the line at the foot says in a game.

use crate::controls::{Instrument, PauseMethod};
use crate::game::{Act, Aid, Choice, Due};
use crate::rules::{BoardKind, Move};
use crate::table::LiveGame;
use crate::viewer::context::Context;
use crate::viewer::{ButtonLegend, View};
use crate::words::say;

pub fn describe_game(view: &mut View, live: &LiveGame, context: &Context) {
    let words = context.words;
    let legend = &mut view.legend;
    if live.game().is_over() {
        let id = if context.table.is_variation() {
            "action-back-to-study"
        } else {
            "new-game"
        };
        legend.enter = Some(say!(words, id));
        return;
    }
    describe_pause(legend, context);
    if live.animation().is_some() {
        legend.enter = Some(say!(words, "hint-hurry"));
    } else if let Some(choice) = live.human_choice() {
        legend.sides = legend.unless_mouse(sides_in_choice(choice, context));
        // It names the highlighted pit, which may be another screen's hint.
        let is_hidden = choice.due == Due::Move && view.board.highlight.is_none();
        legend.enter = enter_in_choice(choice, context).filter(|_| !is_hidden);
        if let Some(button) = view.aids.iter().find(|button| button.is_highlighted) {
            view.board.ring = None;
            legend.enter = Some(match button.aid {
                Aid::Hint => say!(words, "hint-get-hint"),
                Aid::Undo => say!(words, "hint-undo"),
            });
        }
    }
}

fn describe_pause(legend: &mut ButtonLegend, context: &Context) {
    let rocks = matches!(legend.instrument, Instrument::Controller(it) if it.pause_method() == PauseMethod::Rocking);
    let id = if rocks {
        "hint-pause-by-rocking"
    } else {
        "hint-pause"
    };
    legend.pause = legend.unless_mouse(say!(context.words, id));
}

fn board_kind(context: &Context) -> BoardKind {
    context.ledger().setup().rules().variation().board
}

fn sides_in_choice(choice: &Choice, context: &Context) -> String {
    let id = match (choice.due, board_kind(context)) {
        (Due::Move, BoardKind::Kazakh) => "hint-choose-pit",
        (Due::Move, BoardKind::Cups) => "hint-choose-cup",
        (Due::Die | Due::Cards, _) => "hint-choose",
    };
    say!(context.words, id)
}

fn enter_in_choice(choice: &Choice, context: &Context) -> Option<String> {
    let words = context.words;
    match choice.highlight {
        Act::Move(pit) => Some(sowing(
            &context.ledger().position().play(pit).ok()?,
            context,
        )),
        Act::Roll => Some(say!(words, "roll")),
        Act::Skip => Some(say!(words, "skip")),
        Act::Card(_) => Some(say!(words, "hint-take-card")),
        Act::Resign(_) | Act::Forfeit(_) | Act::Draw | Act::Recorded { .. } => None,
    }
}

/// The pit, and what it earns if the players want to be told.
fn sowing(played: &Move, context: &Context) -> String {
    let words = context.words;
    let id = match board_kind(context) {
        BoardKind::Kazakh => "hint-sow-pit",
        BoardKind::Cups => "hint-sow-cup",
    };
    let sow = say!(words, id, pit = played.from.pit.number());
    if !context.previews_moves() {
        sow
    } else if played.makes_tuzdyk() {
        say!(words, "hint-and-tuzdyk", sow = sow, count = played.gain())
    } else if played.keeps_turn() && !played.after.legal().is_empty() {
        say!(words, "hint-and-again", sow = sow, count = played.gain())
    } else if played.gain() > 0 {
        let won = words.pebbles(board_kind(context), played.gain());
        say!(
            words,
            "hint-and-win",
            sow = sow,
            count = played.gain(),
            pebbles = won
        )
    } else {
        sow
    }
}
