//! Putting names into the next game.

use super::listing::{ListPurpose, PlayerList};
use crate::computer::Level;
use crate::game::Setup;
use crate::players::{NAMELESS, NameKey};
use crate::rules::Player;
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
        let mut setup = context.options.setup.clone();
        let other = self.side.opponent();
        if is_same_player(&setup.names[other], name, context) {
            setup.names[other].clear();
        }
        let before = std::mem::replace(&mut setup.names[self.side], name.into());
        // A child must not be left with the opponent that a parent had.
        let has_climbed = context.level_to_beat(&setup) != Level::FIRST;
        if !is_same_player(&before, name, context) && (has_climbed || before != NAMELESS) {
            setup = context.with_level_to_beat(setup);
        }
        let chosen = remember(setup, context);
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
    let mut setup = setup.clone();
    setup.names[side] = if plays_already { NAMELESS } else { new }.into();
    remember(setup, context)
}

fn is_same_player(one: &str, other: &str, context: &Context) -> bool {
    let key = |name| match context.library.people.find(name) {
        Some(person) => person.key.clone(),
        None => NameKey::of(name),
    };
    key(one) == key(other)
}

/// Names are remembered at once, for somebody who only takes lessons today.
fn remember(setup: Setup, context: &Context) -> Effect {
    context
        .set_next_game(setup)
        .then(Order::RememberNextGame.into())
}
