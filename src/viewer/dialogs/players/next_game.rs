//! Putting names into the next game.

use super::listing::{ListPurpose, PlayerList};
use crate::game::Setup;
use crate::players::{NAMELESS, NameKey};
use crate::rules::{Both, Player};
use crate::viewer::screen::prelude::*;

/// A side that is being asked for its name.
#[derive(Clone, Debug)]
pub struct OpenSeat {
    pub side: Player,
    /// The name that the other side has just chosen.
    taken: String,
}

impl OpenSeat {
    pub fn first(next_game: &Setup) -> Option<Self> {
        let side = next_game.humans().next()?;
        let taken = NAMELESS.into();
        Some(Self { side, taken })
    }

    pub fn taken_name(&self) -> NameKey {
        NameKey::of(&self.taken)
    }

    /// Goes on to the next side that a person plays. The list of this one must be closed first.
    pub fn give_to(&self, name: &str, context: &Context) -> Effect {
        let mut names = context.options.setup.names.clone();
        let other = self.side.opponent();
        if is_same_player(&names[other], name, context) {
            names[other].clear();
        }
        names[self.side] = name.into();
        let chosen = set_names(names, context);
        if self.side == Player::North || !context.options.setup.is_human(other) {
            return chosen;
        }
        let next = Self {
            side: other,
            taken: name.into(),
        };
        chosen.then(Effect::open(PlayerList::new(ListPurpose::Seat(next))))
    }
}

/// For a player who is about to be renamed, merged or deleted.
pub fn replace_name(old: &str, new: &str, context: &Context) -> Effect {
    let setup = &context.options.setup;
    let side_of = |name| {
        let mut humans = setup.humans();
        humans.find(|&side| is_same_player(&setup.names[side], name, context))
    };
    let Some(side) = side_of(old) else {
        return Effect::Nothing;
    };
    let plays_already = side_of(new) == Some(side.opponent());
    let mut names = setup.names.clone();
    names[side] = if plays_already { NAMELESS } else { new }.into();
    set_names(names, context)
}

fn is_same_player(one: &str, other: &str, context: &Context) -> bool {
    let key = |name| match context.library.people.find(name) {
        Some(person) => person.key.clone(),
        None => NameKey::of(name),
    };
    key(one) == key(other)
}

/// They are remembered at once, for somebody who only takes lessons today.
fn set_names(names: Both<String>, context: &Context) -> Effect {
    let mut options = context.options.clone();
    options.setup.names = names;
    Effect::set_options(options).then(Order::RememberNextGame.into())
}
