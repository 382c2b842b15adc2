//! A phone's way to a new game: which one, against whom, and how long.

use super::{continuation, fields, play};
use crate::rules::Player;
use crate::viewer::screen::field;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct ShortForm;

impl Screen for ShortForm {
    fn describe(&self, context: &Context) -> Form {
        let setup = &context.options.setup;
        let seat = context.role.seat().unwrap_or_default();
        // Whoever starts a game against the computer gets the person's side.
        let other = setup.only_human().unwrap_or(seat).opponent();
        let opponent = match other {
            Player::South => &fields::SOUTH_AS_OPPONENT,
            Player::North => &fields::NORTH_AS_OPPONENT,
        };
        let is_awaited = setup.is_human(other) && !context.seats.is_seated(other);
        let has_game_behind = context.table.live().is_some();
        Form::new(DialogLayout::Form, say!(context.words, "new-game"))
            .paragraph(say!(
                context.words,
                "page-side",
                side = other.opponent().name()
            ))
            .paragraphs(
                is_awaited.then(|| say!(context.words, "page-seat-free", side = other.name())),
            )
            .giving_way()
            .on_escape(if has_game_behind {
                Effect::Close
            } else {
                Effect::Nothing
            })
            .items([
                field(&fields::GAME),
                field(opponent),
                field(&fields::GOAL),
                continuation(context).preselected(!has_game_behind),
                play(context).preselected(true),
                back().when(has_game_behind),
            ])
    }
}
