//! The live page's switch, its QR codes, and the way to withdraw a seat.

use crate::controls::{Codes, PagePresence, Reach, Service};
use crate::rules::Player;
use crate::viewer::screen::prelude::*;
use crate::viewer::{CodeCard, CodeFace, SeatChange};

#[derive(Clone, Debug, PartialEq)]
pub enum LivePage {
    /// On the way to a game. It closes when a page starts one.
    Inviting,
    /// Over a game, no page can close it, since it may be about to lose its seat.
    Managing,
}

impl Screen for LivePage {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let mut form = Form::new(codes_layout(context), say!(words, "live-page")).covering_board();
        form.manner.gives_way = *self == Self::Inviting || context.table.live().is_none();
        let paragraphs = match context.service {
            Service::Off => [
                say!(words, "live-page-about"),
                say!(words, "live-page-unencrypted"),
            ],
            Service::Failed(cause) => [say!(words, "live-page-failed"), cause.clone()],
            Service::On(site) => {
                let withdraw = |seat: Player| {
                    button("action-withdraw", SeatChange::WithdrawPage(seat))
                        .numbered(seat as usize)
                        .note(say!(words, seat.name()))
                        .when(has_use_for_page(seat, context))
                };
                return form
                    .paragraphs(advice_for(site.reach).iter().map(|id| say!(words, id)))
                    .items([button("action-done", Effect::Close)])
                    .items(Player::BOTH.map(withdraw))
                    .items([button("action-switch-off", Order::ServePage(false))
                        .when(context.rights.may_set_up)]);
            }
        };
        form.paragraphs(paragraphs)
            .items([button("action-switch-on", Order::ServePage(true)), back()])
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
pub fn codes_layout(context: &Context) -> DialogLayout {
    match context.codes() {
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
        PagePresence::Absent | PagePresence::Expected | PagePresence::Left => "live-page-has-box",
    };
    say!(context.words, id)
}
