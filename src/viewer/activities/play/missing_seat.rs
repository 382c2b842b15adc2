//! A seat's box or pad is unplugged, or its page has dropped out, has left, or has yet to come back to a
//! resumed game. The dialog stays until somebody is there again, or the players do without.

use crate::controls::PagePresence;
use crate::rules::Player;
use crate::viewer::SeatChange;
use crate::viewer::dialogs::{LivePage, codes_layout};
use crate::viewer::screen::prelude::*;
use crate::words::stand_in_keys;

#[derive(Clone, Debug, PartialEq)]
pub struct MissingSeat(pub Player);

impl MissingSeat {
    pub fn title_and_advice(&self, context: &Context) -> [String; 2] {
        let seats = context.seats;
        let (title, advice) = match seats.pages.presence(self.0) {
            PagePresence::Left => ("left-page", "left-page-advice"),
            PagePresence::Expected if seats.pages.is_served() => {
                ("expected-page", "expected-page-scan")
            }
            PagePresence::Expected => ("expected-page", "expected-page-switch-on"),
            PagePresence::Missing => ("missing-page", "missing-page-advice"),
            PagePresence::Absent | PagePresence::Present => {
                let is_pad = seats.controller(self.0).is_pad();
                (
                    if is_pad { "missing-pad" } else { "missing" },
                    "missing-advice",
                )
            }
        };
        [
            say!(context.words, title, player = context.player(self.0)),
            say!(context.words, advice),
        ]
    }
}

impl Screen for MissingSeat {
    fn describe(&self, context: &Context) -> Form {
        let (seat, seats, words) = (self.0, context.seats, context.words);
        let presence = seats.pages.presence(seat);
        let needs_code = matches!(presence, PagePresence::Expected | PagePresence::Left);
        let [title, advice] = self.title_and_advice(context);
        let layout = if needs_code {
            codes_layout(context)
        } else {
            super::in_pause(DialogLayout::WideQuestion, context)
        };
        let offers_keys = context.rights.may_use_keyboard && !needs_code;
        let share = if seats.has_pad(seat.opponent()) {
            "action-other-pad"
        } else {
            "action-other-box"
        };
        let live_page = || button("live-page", Effect::open(LivePage::Managing));
        let mut form = Form::new(layout, title)
            .paragraph(advice)
            .paragraphs(
                (presence == PagePresence::Missing).then(|| say!(words, "missing-page-closed")),
            )
            .paragraphs(
                offers_keys.then(|| say!(words, "missing-keys", keys = stand_in_keys(seat))),
            )
            .about(seat)
            .on_escape(Effect::OpenMenu)
            .items([
                // A hasty Enter must not start the clock against somebody who is still scanning.
                live_page().when(needs_code),
                button(share, SeatChange::ShareOtherBox(seat)).when(seats.is_any_taken()),
                button("action-keyboard", SeatChange::UseKeyboard(seat))
                    .when(context.rights.may_use_keyboard),
                live_page().when(seats.pages.is_served() && !needs_code),
                button("action-menu", Effect::OpenMenu),
            ]);
        // The other player has the buttons that still work.
        form.manner.reader =
            (seats.is_any_taken() && seats.only_human().is_none()).then_some(seat.opponent());
        form
    }
}
