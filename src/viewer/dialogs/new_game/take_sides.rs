//! Before a kiosk's game for two: each player presses a button, and sees which side is theirs.

use std::time::Duration;

use crate::controls::Seats;
use crate::game::Setup;
use crate::rules::{Both, Player};
use crate::viewer::SideCard;
use crate::viewer::screen::prelude::*;

/// For the second player to see their side light up.
const TIME_TO_LOOK: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug)]
pub struct TakeSides {
    setup: Setup,
    is_taken: Both<bool>,
}

impl Screen for TakeSides {
    fn describe(&self, context: &Context) -> Form {
        let sides = Both::from_fn(|player| SideCard {
            name: context.words.player(&self.setup, player),
            is_taken: self.is_taken[player],
            text: say!(context.words, self.message_for(player, context)),
        });
        let mut form = Form::new(
            DialogLayout::Sides(Box::new(sides)),
            say!(context.words, "sides"),
        )
        .giving_way();
        if self.is_taken == Both([true; 2]) {
            form.manner.countdown = Some(TIME_TO_LOOK);
            return form.items([button(
                "action-start",
                Effect::start_game(self.setup.clone()),
            )]);
        }
        let side = self.side_without_box(context);
        let take = Effect::in_dialog(move |own: &mut Self| {
            if let Some(side) = side {
                own.is_taken[side] = true;
            }
        });
        form.items([button("action-take-side", take), back()])
    }

    /// The first press of a box takes the side of its own seat.
    fn touch(&mut self, context: &Context) -> bool {
        let seat = context.seats.seat_at(context.source);
        let Some(seat) = seat.filter(|&seat| !self.is_taken[seat]) else {
            return false;
        };
        self.is_taken[seat] = true;
        true
    }
}

impl TakeSides {
    /// Whoever has a page has been told their side there.
    pub fn new(setup: Setup, seats: &Seats) -> Self {
        Self {
            setup,
            is_taken: Both::from_fn(|side| seats.pages.is_present(side)),
        }
    }

    /// A box that is alone takes both sides, one after the other. So do the arrow keys and the mouse.
    fn side_without_box(&self, context: &Context) -> Option<Player> {
        let is_shared = context.seats.seat_at(context.source).is_none();
        let may_take =
            |&side: &Player| !self.is_taken[side] && (is_shared || !context.seats.has_box(side));
        Player::BOTH.into_iter().find(may_take)
    }

    fn message_for(&self, player: Player, context: &Context) -> &'static str {
        let other = player.opponent();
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
