//! The line at the top, where it tells of something that lasts.

use super::{Dialog, DialogLayout};
use crate::animation::Animation;
use crate::controls::{Controller, PadHint};
use crate::rules::Player;
use crate::viewer::Role;
use crate::viewer::activities::play::Agreement;
use crate::viewer::context::Context;
use crate::words::say;

/// The most pressing one, with this dialog on top.
pub(super) fn standing(context: &Context, dialog: Option<&Dialog>) -> Option<String> {
    let of_devices = || {
        pad_hint(context)
            .or_else(|| invitation(context))
            .or_else(|| untried_ports(context, dialog))
    };
    (context.role == Role::Local)
        .then(of_devices)
        .flatten()
        .or_else(|| of_game(context).filter(|_| dialog.is_none()))
}

fn of_game(context: &Context) -> Option<String> {
    proposal(context)
        .or_else(|| waiting_clock(context))
        .or_else(|| new_sides(context))
        .or_else(|| decision(context))
}

fn untried_ports(context: &Context, dialog: Option<&Dialog>) -> Option<String> {
    let ports = context.seats.ports_to_offer();
    // Its buttons name the devices.
    let is_new_game = dialog.is_some_and(|top| matches!(top.layout, DialogLayout::NewGame(_)));
    if ports.is_empty() {
        None
    } else if context.has_visitors() && !context.seats.has_boxes() {
        Some(say!(
            context.words,
            "notice-untried",
            detail = context.words.devices(ports)
        ))
    } else {
        (is_new_game && context.rights.may_set_up).then(|| say!(context.words, "hint-untried"))
    }
}

fn invitation(context: &Context) -> Option<String> {
    // A kiosk invites every press already, and any press seats a box there.
    if context.has_visitors() {
        return None;
    }
    let player = context.player(context.seats.invitation()?);
    Some(say!(context.words, "hint-seat", player = player))
}

/// One that is open, for those who only watch, or else one that was just refused.
fn proposal(context: &Context) -> Option<String> {
    let game = context.table.own_game().filter(|game| !game.is_paused())?;
    if let Some(open) = game.open_proposal() {
        return Some(Agreement(open).title(context));
    }
    let player = context.player(game.declined_by()?);
    Some(say!(context.words, "disagreed", player = player))
}

fn waiting_clock(context: &Context) -> Option<String> {
    let is_waiting = context.showing().human_choice()?.is_clock_stopped();
    is_waiting.then(|| say!(context.words, "clock-waits"))
}

/// In a rematch, until each person has made a move.
fn new_sides(context: &Context) -> Option<String> {
    let words = context.words;
    let ledger = context.ledger();
    let setup = ledger.setup();
    let has_begun = setup.humans().all(|player| ledger.has_moved(player));
    if !context.table.is_rematch() || has_begun || ledger.outcome().is_some() {
        return None;
    }
    if let Some(seat) = context.role.seat().filter(|&seat| setup.is_human(seat)) {
        return Some(say!(words, "sides-own", side = seat.name()));
    }
    let are_named = setup.names.0.iter().all(|name| !name.trim().is_empty());
    Some(match setup.only_human() {
        Some(human) => say!(words, "sides-computer", side = human.opponent().name()),
        None if are_named => say!(
            words,
            "sides-named",
            south = context.player(Player::South),
            north = context.player(Player::North)
        ),
        None => say!(words, "sides-changed"),
    })
}

fn decision(context: &Context) -> Option<String> {
    let ledger = context.table.own_game()?.ledger();
    let has_human = ledger.setup().humans().next().is_some();
    if !has_human || ledger.outcome().is_some() {
        return None;
    }
    let animation = context.showing().animation;
    // The capture that decides a game is shown first.
    let winner = if animation.is_some_and(Animation::moves_pebbles) {
        ledger
            .sure_winner()
            .and(ledger.sure_winner_before_last_move())
    } else {
        ledger.sure_winner()
    };
    let name = context.player(winner?);
    Some(say!(context.words, "decided", player = name))
}

fn pad_hint(context: &Context) -> Option<String> {
    let words = context.words;
    Some(match context.pads.hint? {
        PadHint::TakeSeat { seat, pad } => {
            let id = if matches!(pad, Controller::TaughtPad { .. }) {
                "hint-seat-taught-pad"
            } else {
                "hint-seat-pad"
            };
            say!(words, id, player = context.player(seat))
        }
        PadHint::HoldToTeach => say!(words, "hint-teach-pad"),
        PadHint::Learnt => say!(words, "hint-pad-learnt"),
    })
}
