//! Before a kiosk's game for two: each player presses a button, and sees which side is theirs.

use std::time::Duration;

use super::prelude::*;
use crate::game::{Setup, Who};
use crate::rules::{Both, Player};
use crate::screens::Side;

/// For the second player to see their side light up.
const TIME_TO_LOOK: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, Default)]
pub struct TakeSides {
    is_taken: Both<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Take,
    Back,
    Play,
}

impl Screen for TakeSides {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let sides = Both::from_fn(|player| Side {
            name: context.words.player(&context.options.setup, player),
            is_taken: self.is_taken[player],
            text: say!(context.words, self.message_for(player, context)),
        });
        Heading::new(
            DialogLayout::Sides(Box::new(sides)),
            say!(context.words, "sides"),
        )
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        if self.are_both_taken() {
            buttons([Action::Play])
        } else {
            buttons([Action::Take, Action::Back])
        }
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Take => "action-take-side",
            Action::Back => "action-back",
            Action::Play => "action-start",
        };
        say!(context.words, id)
    }

    /// The first press of a box takes the side of its own seat.
    fn touch(&mut self, source: &Source, context: &Context) -> bool {
        let seat = context.seats.seat_at(source);
        let Some(seat) = seat.filter(|&seat| !self.is_taken[seat]) else {
            return false;
        };
        self.is_taken[seat] = true;
        true
    }

    fn choose(&mut self, action: Action, source: &Source, context: &Context) -> Effect {
        match action {
            Action::Take => {
                match source {
                    Source::Page(seat) => self.is_taken[*seat] = true,
                    _ => self.take_side_without_box(source, context),
                }
                Effect::Nothing
            }
            Action::Back => Effect::Close,
            Action::Play => Effect::StartGameWith(Box::new(Setup {
                players: Both([Who::Human; 2]),
                ..context.options.setup.clone()
            })),
        }
    }

    fn is_for_page(&self, _: Item<Action>, _: Player, _: &Context) -> bool {
        true
    }

    fn countdown(&self) -> Option<Duration> {
        self.are_both_taken().then_some(TIME_TO_LOOK)
    }
}

impl TakeSides {
    fn are_both_taken(&self) -> bool {
        self.is_taken == Both([true; 2])
    }

    /// A box that is alone takes both sides, one after the other. So do the arrow keys and the mouse.
    fn take_side_without_box(&mut self, source: &Source, context: &Context) {
        let is_shared = context.seats.seat_at(source).is_none();
        let has_own = |side| context.seats.has_box(side) || context.seats.pages.is_present(side);
        let may_take = |side| is_shared || !has_own(side);
        let mut free = Player::BOTH
            .into_iter()
            .filter(|&side| !self.is_taken[side]);
        if let Some(side) = free.find(|&side| may_take(side)) {
            self.is_taken[side] = true;
        }
    }

    fn message_for(&self, player: Player, context: &Context) -> &'static str {
        let other = player.opponent();
        if !self.is_taken[player] && context.seats.pages.is_present(player) {
            return "side-page";
        }
        if !self.is_taken[player] {
            let must_share = self.is_taken[other]
                && !context.seats.has_box(player)
                && context.seats.invitation().is_none();
            return if must_share {
                "side-share"
            } else {
                "side-press"
            };
        }
        match (context.presentation.facing, player) {
            (true, _) => "side-nearest",
            (false, Player::South) => "side-bottom",
            (false, Player::North) => "side-top",
        }
    }
}
