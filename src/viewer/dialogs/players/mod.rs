//! The dialogs about the people who play: their names, and their pages.

mod games;
mod initials;
mod keyboard;
mod listing;
mod next_game;
mod page;
mod questions;
mod spelling;

pub use initials::Initials;

use crate::players::NameKey;
use crate::viewer::screen::prelude::*;
use crate::words::{Words, shown_name};
use listing::{ListPurpose, PlayerList};
use next_game::OpenSeat;

/// Asks who plays the next game, a seat at a time.
pub fn choose_names(context: &Context) -> Effect {
    match OpenSeat::first(&context.options.setup) {
        Some(seat) => open_list(ListPurpose::Seat(seat), context),
        None => list(context),
    }
}

/// The list of all players, which leads to each one's page.
pub fn list(context: &Context) -> Effect {
    open_list(ListPurpose::Pages, context)
}

/// Every dialog with a name in it is reached from here, and none by a phone or at a kiosk.
fn open_list(purpose: ListPurpose, context: &Context) -> Effect {
    if !context.rights.may_open_files {
        return Effect::Nothing;
    }
    Effect::from(Order::ReadHistory).then(Effect::open(PlayerList::new(purpose)))
}

fn name_on_screen(name: &str, words: Words) -> String {
    if NameKey::of(name).is_nameless() {
        say!(words, "no-name")
    } else {
        shown_name(name)
    }
}
