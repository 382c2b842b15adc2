//! What plays for a seat: the computer, a box, a pad, a page or the keys.

use crate::controls::{Instrument, PagePresence, Presence};
use crate::game::Setup;
use crate::rules::Player;
use crate::viewer::context::Context;
use crate::words::{say, stand_in_keys};

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    /// Empty where there is nothing to say.
    pub text: String,
    /// The computer has none.
    pub presence: Option<Presence>,
    /// It changes at every press of the player's buttons.
    pub presses: u16,
}

impl SeatView {
    pub(in crate::viewer) fn new(player: Player, setup: &Setup, context: &Context) -> Self {
        let presses = context.seats.presses(player);
        if !setup.is_human(player) {
            return Self {
                text: context.words.who(setup.players[player]),
                presence: None,
                presses,
            };
        }
        let seat = seat_in_use(player, setup, context);
        let (buttons, presence) = match context.seats.pages.presence(player) {
            PagePresence::Present if !context.seats.has_box(player) => {
                (say!(context.words, "seat-page"), Presence::Present)
            }
            PagePresence::Left if !context.seats.has_box(player) => {
                (say!(context.words, "seat-page-left"), Presence::Missing)
            }
            PagePresence::Missing | PagePresence::Expected if !context.seats.has_box(player) => {
                (say!(context.words, "seat-page-missing"), Presence::Missing)
            }
            _ => (describe(seat, context), context.seats.presence(seat)),
        };
        Self {
            text: match setup
                .only_human()
                .filter(|&human| context.addressee(setup) == Some(human))
            {
                None => buttons,
                Some(_) if buttons.is_empty() => say!(context.words, "you"),
                Some(_) => say!(context.words, "seat-you", seat = buttons),
            },
            presence: Some(presence),
            presses,
        }
    }
}

/// Somebody who plays the computer may have the other seat's box.
fn seat_in_use(player: Player, setup: &Setup, context: &Context) -> Player {
    let seats = context.seats;
    let other = player.opponent();
    if !setup.is_human(other) && !seats.has_box(player) && seats.has_box(other) {
        other
    } else {
        player
    }
}

fn describe(seat: Player, context: &Context) -> String {
    let words = context.words;
    let other_box_is_there = context.seats.has_box(seat.opponent());
    let is_pad = context.seats.controller(seat).is_pad();
    match context.seats.presence(seat) {
        Presence::Present if is_pad => say!(words, "seat-pad"),
        Presence::Present => say!(words, "seat-box"),
        Presence::Missing if is_pad => say!(words, "seat-pad-missing"),
        Presence::Missing => say!(words, "seat-missing"),
        Presence::Empty | Presence::Sharing if context.seats.has_pad(seat.opponent()) => {
            say!(words, "seat-pad-shared")
        }
        Presence::Empty | Presence::Sharing if other_box_is_there => say!(words, "seat-shared"),
        Presence::Empty | Presence::Sharing | Presence::OnKeyboard => without_box(seat, context),
    }
}

/// A kiosk's keyboard is out of its visitors' reach.
fn without_box(seat: Player, context: &Context) -> String {
    if context.instrument(None) == Instrument::Mouse {
        say!(context.words, "seat-mouse")
    } else if !context.rights.may_use_keyboard {
        String::new()
    } else {
        say!(context.words, "seat-keys", keys = stand_in_keys(seat))
    }
}
