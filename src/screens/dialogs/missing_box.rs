//! A seat's box or pad is unplugged, or its page has dropped out, or has yet to come back to a resumed game.
//! The dialog stays until it is back, or the players do without it.

use super::live_page::{LivePage, codes_layout};
use super::prelude::*;
use crate::controls::PagePresence;
use crate::rules::Player;
use crate::words::stand_in_keys;

#[derive(Clone, Debug)]
pub struct MissingBox {
    pub seat: Player,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    ShareOtherBox,
    UseKeyboard,
    LivePage,
    Menu,
}

impl MissingBox {
    fn is_expected(&self, context: &Context) -> bool {
        context.seats.pages.presence(self.seat) == PagePresence::Expected
    }
}

impl Screen for MissingBox {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let words = context.words;
        if self.is_expected(context) {
            let advice = if context.seats.pages.is_served() {
                "expected-page-scan"
            } else {
                "expected-page-switch-on"
            };
            let title = say!(words, "expected-page", player = context.player(self.seat));
            return Heading::new(codes_layout(context), title)
                .paragraph(say!(words, advice))
                .about(self.seat);
        }
        let (id, advice) = if context.seats.pages.is_missing(self.seat) {
            ("missing-page", "missing-page-advice")
        } else if context.seats.controller(self.seat).is_pad() {
            ("missing-pad", "missing-advice")
        } else {
            ("missing", "missing-advice")
        };
        let title = say!(words, id, player = context.player(self.seat));
        let mut heading = Heading::new(DialogLayout::WideQuestion, title)
            .paragraph(say!(words, advice))
            .about(self.seat);
        if context.seats.pages.is_missing(self.seat) {
            heading = heading.paragraph(say!(words, "missing-page-closed"));
        }
        if context.presentation.kiosk {
            heading
        } else {
            heading.paragraph(say!(words, "missing-keys", keys = stand_in_keys(self.seat)))
        }
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let mut actions = Vec::new();
        // A hasty Enter must not start the clock against somebody who is still scanning.
        if self.is_expected(context) {
            actions.push(Action::LivePage);
        }
        if context.seats.is_any_taken() {
            actions.push(Action::ShareOtherBox);
        }
        if !context.presentation.kiosk {
            actions.push(Action::UseKeyboard);
        }
        if context.seats.pages.is_served() && !self.is_expected(context) {
            actions.push(Action::LivePage);
        }
        actions.push(Action::Menu);
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::ShareOtherBox if context.seats.has_pad(self.seat.opponent()) => {
                "action-other-pad"
            }
            Action::ShareOtherBox => "action-other-box",
            Action::UseKeyboard => "action-keyboard",
            Action::LivePage => "live-page",
            Action::Menu => "action-menu",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::ShareOtherBox => Effect::ShareOtherBox(self.seat),
            Action::UseKeyboard => Effect::UseKeyboard(self.seat),
            Action::LivePage => Effect::open(LivePage::Managing),
            Action::Menu => Effect::OpenMenu,
        }
    }

    fn is_for_page(&self, item: Item<Action>, _: Player, _: &Context) -> bool {
        item == Item::Button(Action::Menu)
    }

    /// The rest is advice for those at the window.
    fn heading_for_page(&self, _: Player, context: &Context) -> Heading {
        let mut heading = self.heading(context);
        heading.paragraphs.truncate(1);
        heading
    }

    /// The other player has the buttons that still work.
    fn reader(&self, context: &Context) -> Option<Player> {
        let other = self.seat.opponent();
        let can_answer = context.seats.is_any_taken() && context.seats.only_human().is_none();
        can_answer.then_some(other)
    }

    fn escape(&self, _: &Context) -> Effect {
        Effect::OpenMenu
    }
}
