//! The dialogs that lead to a game or set the program up, a module each. An activity's own are in its
//! folder. "Adding a screen" in docs/architecture.md shows how to write one.

pub mod ladder;
mod live_page;
mod new_game;
mod past_games;
pub mod players;
mod settings_page;
pub mod signing;
mod teach_pad;

pub use live_page::{LivePage, codes_layout};
pub use new_game::NewGame;
pub use settings_page::SettingsPage;
pub use teach_pad::TeachPad;

use super::screen::Item;
use super::screen::prelude::*;
use super::{Role, SeatChange};
use crate::rules::Player;
use new_game::Welcome;

/// Over a table with no game.
pub fn first_dialog(context: &Context) -> Box<dyn Screen> {
    match context.role {
        Role::Local if context.has_visitors() => Box::new(Welcome),
        Role::Local | Role::Seat(_) | Role::Watcher => Box::new(NewGame),
    }
}

/// The way there from a game.
pub fn new_game(context: &Context) -> Item {
    let effect = match context.role {
        // The welcome has no Back, so the game is left first.
        Role::Local if context.has_visitors() => Effect::Leave,
        Role::Local | Role::Seat(_) | Role::Watcher => Effect::Open(first_dialog(context)),
    };
    button("new-game", effect).when(context.rights.may_start_games)
}

pub fn swap_seats(context: &Context) -> Item {
    let has_pad = Player::BOTH
        .into_iter()
        .any(|seat| context.seats.has_pad(seat));
    button(
        if has_pad {
            "action-swap-seats"
        } else {
            "action-swap"
        },
        SeatChange::Swap,
    )
    .when(context.rights.may_manage_seats && context.seats.is_any_taken())
}
