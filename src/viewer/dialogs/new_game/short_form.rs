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
        let has_game_behind = context.table.live().is_some();
        Form::new(DialogLayout::Form, say!(context.words, "new-game"))
            .paragraph(own_part(seat, other, context))
            .paragraphs(remark(other, context))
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

/// Against the computer, a page that has the person's side keeps it.
fn own_part(seat: Player, other: Player, context: &Context) -> String {
    let side = other.opponent();
    if side != seat && context.seats.pages.is_present(side) {
        say!(context.words, "page-computers-side")
    } else {
        say!(context.words, "page-side", side = side.name())
    }
}

fn remark(other: Player, context: &Context) -> Option<String> {
    if context.table.has_game_set_aside() {
        return Some(say!(context.words, "page-game-stopped"));
    }
    let is_awaited = context.options.setup.is_human(other) && !context.seats.is_seated(other);
    is_awaited.then(|| say!(context.words, "page-seat-free", side = other.name()))
}
