//! What a kiosk's result says and offers of the day's best games.

use super::players::Initials;
use crate::viewer::screen::Item;
use crate::viewer::screen::prelude::*;
use crate::words::Notice;

/// Only the winner's buttons work in the dialog, so only they can open it.
pub fn offer(context: &Context) -> Option<Item> {
    let winner = context.ledger().outcome()?.winner?;
    let initials = Initials {
        game: context.contest?.game_to_sign(context.table)?,
        winner,
        alphabet: context.words.0,
    };
    let effect = if context.seats.serves(context.source, winner) {
        Effect::open(initials)
    } else {
        Effect::Notice(Notice {
            id: "notice-winner-signs",
            detail: context.player(winner),
        })
    };
    Some(button("action-sign", effect).when(context.is_screen_of(winner)))
}

/// How the game stands among the day's best.
pub fn honour(context: &Context) -> Option<String> {
    let contest = context.contest?;
    if let Some(place) = contest.signed_place(context.table) {
        return Some(say!(context.words, "best-signed", place = place + 1));
    }
    let game = contest.game_to_sign(context.table)?;
    Some(say!(context.words, "best-earned", count = game.moves))
}
