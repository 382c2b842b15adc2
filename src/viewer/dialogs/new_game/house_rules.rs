//! The details of the next game, each with a line that explains it.

use super::fields::{CHANCE, CLOCK, EXTRA_TURN, GOAL, HINTS, NORTH, ON_TIMEOUT, SOUTH, TUZDYK_BAN};
use crate::game::Clock;
use crate::viewer::Section;
use crate::viewer::screen::field;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct HouseRules;

impl Screen for HouseRules {
    fn describe(&self, context: &Context) -> Form {
        let setup = &context.options.setup;
        let variation = setup.rules().variation();
        Form::new(DialogLayout::Explained, say!(context.words, "house-rules"))
            .covering_board()
            .giving_way()
            .items([
                field(&GOAL),
                field(&CLOCK),
                field(&ON_TIMEOUT).when(matches!(setup.clock, Clock::Turn(_))),
                field(&CHANCE),
                field(&HINTS),
                field(&TUZDYK_BAN).when(variation.has_tuzdyk),
                field(&EXTRA_TURN).when(variation.has_extra_turn_option()),
            ])
            .items([&SOUTH, &NORTH].map(|side| field(side).when(context.rights.may_manage_seats)))
            .items_in(Section::Actions, [button("action-done", Effect::Close)])
    }
}
