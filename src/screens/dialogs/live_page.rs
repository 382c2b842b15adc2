//! The live page's switch, its QR codes, and the way to withdraw a seat.

use super::prelude::*;
use crate::basics::settings::FrontEndKind;
use crate::controls::{Codes, PagePresence, Reach, Service};
use crate::rules::Player;
use crate::screens::{CodeCard, CodeFace};

#[derive(Clone, Debug, PartialEq)]
pub enum LivePage {
    /// On the way to a game. A page that has taken a seat may close it, and go on.
    Inviting,
    /// No page may close it, since it may be about to lose its seat.
    Managing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Done,
    Withdraw(Player),
    SwitchOn,
    SwitchOff,
}

impl Screen for LivePage {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let words = context.words;
        let pages = &context.seats.pages;
        let heading = Heading::new(codes_layout(context), say!(words, "live-page"));
        match pages.service() {
            Service::Off | Service::Wanted => heading
                .paragraph(say!(words, "live-page-about"))
                .paragraph(say!(words, "live-page-unencrypted")),
            Service::Failed(cause) => heading
                .paragraph(say!(words, "live-page-failed"))
                .paragraph(cause.clone()),
            Service::On(site) => advice_for(site.reach)
                .iter()
                .fold(heading, |heading, id| heading.paragraph(say!(words, id))),
        }
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        if !context.seats.pages.is_served() {
            return buttons([Action::SwitchOn, Action::Done]);
        }
        let mut actions = vec![Action::Done];
        let seats = Player::BOTH.into_iter();
        let withdrawable = seats.filter(|&seat| has_use_for_page(seat, context));
        actions.extend(withdrawable.map(Action::Withdraw));
        // A visitor could not switch it on again, nor could a terminal's player.
        let presentation = context.presentation;
        if !presentation.kiosk && presentation.front_end == FrontEndKind::Window {
            actions.push(Action::SwitchOff);
        }
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Done if context.seats.pages.is_served() => "action-done",
            Action::Done => "action-back",
            Action::Withdraw(_) => "action-withdraw",
            Action::SwitchOn => "action-switch-on",
            Action::SwitchOff => "action-switch-off",
        };
        say!(context.words, id)
    }

    fn note(&self, action: Action, context: &Context) -> Option<String> {
        match action {
            Action::Withdraw(seat) => Some(say!(context.words, seat.name())),
            Action::Done | Action::SwitchOn | Action::SwitchOff => None,
        }
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::Done => Effect::Close,
            Action::Withdraw(seat) => Effect::WithdrawPage(seat),
            Action::SwitchOn => Effect::ServePage,
            Action::SwitchOff => Effect::StopServingPage,
        }
    }

    fn is_for_page(&self, item: Item<Action>, _: Player, _: &Context) -> bool {
        *self == Self::Inviting && item == Item::Button(Action::Done)
    }

    fn heading_for_page(&self, _: Player, context: &Context) -> Heading {
        Heading::new(DialogLayout::Question, say!(context.words, "page-seated"))
            .paragraph(say!(context.words, "page-codes-shown"))
    }

    fn covers_table(&self) -> bool {
        true
    }
}

fn has_use_for_page(seat: Player, context: &Context) -> bool {
    let has_had_page = context.seats.pages.presence(seat) != PagePresence::Absent;
    has_had_page || context.ledger().setup().is_human(seat)
}

fn advice_for(reach: Reach) -> &'static [&'static str] {
    match reach {
        Reach::Network if cfg!(windows) => &["live-page-scan", "live-page-windows"],
        Reach::Network => &["live-page-scan", "live-page-mobile-data"],
        Reach::ThisMachine => &["live-page-this-machine"],
        Reach::NoNetwork => &["live-page-no-network"],
    }
}

/// With the codes, if the page is served.
pub(super) fn codes_layout(context: &Context) -> DialogLayout {
    match context.seats.pages.codes() {
        Some(codes) => DialogLayout::Codes(Box::new(cards(codes, context))),
        None => DialogLayout::WideQuestion,
    }
}

fn cards(codes: &Codes, context: &Context) -> [CodeCard; 3] {
    let for_watching = CodeCard {
        title: say!(context.words, "live-page-watch"),
        seat: None,
        face: CodeFace::Code(codes.url.clone()),
    };
    let for_seat = |seat| CodeCard {
        title: context.player(seat),
        seat: Some(seat),
        face: match &codes.seats[seat] {
            Some(code) if context.ledger().setup().is_human(seat) => CodeFace::Code(code.clone()),
            Some(_) | None => CodeFace::Taken(why_taken(seat, context)),
        },
    };
    [
        for_watching,
        for_seat(Player::South),
        for_seat(Player::North),
    ]
}

fn why_taken(seat: Player, context: &Context) -> String {
    let setup = context.ledger().setup();
    let id = match context.seats.pages.presence(seat) {
        PagePresence::Present => "live-page-has-page",
        PagePresence::Missing => "live-page-has-lost-page",
        _ if !setup.is_human(seat) => return context.words.who(setup.players[seat]),
        _ if context.seats.has_pad(seat) => "live-page-has-pad",
        PagePresence::Absent | PagePresence::Expected => "live-page-has-box",
    };
    say!(context.words, id)
}
