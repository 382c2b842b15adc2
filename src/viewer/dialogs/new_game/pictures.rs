//! The three pictures of every first screen: Learn, One player and Two players.

use crate::art;
use crate::computer::Level;
use crate::game::{Setup, Who};
use crate::rules::Player;
use crate::viewer::activities::lesson;
use crate::viewer::screen::Item;
use crate::viewer::screen::prelude::*;

/// The two functions say what becomes of the next game, with one player and with two.
pub fn three(
    context: &Context,
    with_one: impl FnOnce(Setup) -> Effect,
    with_two: impl FnOnce(Setup) -> Effect,
) -> [Item; 3] {
    let (setup, level) = (&context.options.setup, opponent(context));
    let words = context.words;
    let own_side = setup
        .only_human()
        .or(context.role.seat())
        .unwrap_or(Player::South);
    let against = |opponent| {
        let mut setup = setup.clone();
        setup.seat(own_side, Who::Human);
        setup.seat(own_side.opponent(), opponent);
        setup
    };
    let mut for_two = against(Who::Human);
    if setup.only_human().is_some() && context.rights.may_open_files {
        for_two.names[own_side.opponent()] = last_partner(context).unwrap_or_default();
    }
    let how_it_is_taught = if lesson::has_lessons(setup.rules().variation()) {
        "welcome-learn-note"
    } else {
        "welcome-rules-note"
    };
    [
        button("welcome-learn", lesson::learn(context))
            .picture(art::learner())
            .note(say!(words, how_it_is_taught)),
        button("welcome-one", with_one(against(Who::Computer(level))))
            .picture(art::one_player(level))
            .note(say!(words, "welcome-one-note")),
        button("welcome-two", with_two(for_two))
            .picture(art::two_players())
            .note(say!(words, "welcome-two-note")),
    ]
}

/// Whom the one player met last, if they are still there.
fn last_partner(context: &Context) -> Option<String> {
    let (people, person) = (&context.library.people, context.learner()?);
    let partner = people.games_of(person).find_map(|game| game.opponent)?;
    let partner = people
        .called(&partner.name)
        .filter(|partner| partner.key != person.key)?;
    Some(partner.name.clone())
}

/// The level that has been chosen, or else the one above the highest that has been beaten.
fn opponent(context: &Context) -> Level {
    let setup = &context.options.setup;
    let chosen =
        [Player::North, Player::South]
            .into_iter()
            .find_map(|side| match setup.players[side] {
                Who::Computer(level) => Some(level),
                Who::Human => None,
            });
    chosen.unwrap_or_else(|| context.level_to_beat(setup))
}
