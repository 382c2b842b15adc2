//! What a player's panel says.

use std::time::Duration;

use super::SeatView;
use crate::computer::Level;
use crate::game::{CardInForce, Due, Who};
use crate::rules::Player;
use crate::viewer::context::Context;
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub name: String,
    /// It stays with somebody who has no name of their own, when the sides change.
    pub name_in_match: Option<String>,
    pub is_human: bool,
    /// The computer's.
    pub level: Option<Level>,
    pub has_pad: bool,
    pub seat: SeatView,
    pub score: i32,
    /// Pebbles and dice, where dice have changed it.
    pub score_parts: Option<String>,
    pub dice: i32,
    pub card: Option<CardInForce>,
    /// The time for their next move.
    pub move_time: Option<Duration>,
    /// While the move is theirs.
    pub prompt: Option<String>,
}

impl PlayerView {
    pub(super) fn new(player: Player, context: &Context) -> Self {
        let ledger = context.ledger();
        let name_in_match = context.name_in_match(player);
        let mut seat = SeatView::new(player, ledger.setup(), context);
        if let Some(name) = &name_in_match {
            seat.text = format!("{name}: {}", seat.text)
                .trim_end_matches(": ")
                .into();
        }
        Self {
            name_in_match,
            name: context.player(player),
            is_human: ledger.setup().is_human(player),
            level: match ledger.setup().players[player] {
                Who::Computer(level) => Some(level),
                Who::Human => None,
            },
            has_pad: context.seats.has_pad(player),
            seat,
            score: ledger.score(player),
            score_parts: context.words.score_parts(ledger, player),
            dice: ledger.dice(player),
            card: ledger.card(player),
            move_time: match context.showing().live {
                Some(live) => live.game().move_time(player),
                None => ledger
                    .turn_time(player)
                    .or(ledger.setup().clock.game_time()),
            },
            prompt: prompt(player, context),
        }
    }
}

fn prompt(player: Player, context: &Context) -> Option<String> {
    let choice = context.showing().live?.game().choice()?;
    let ledger = context.ledger();
    if choice.player != player || choice.due != Due::Move {
        return None;
    }
    if !ledger.setup().is_human(player) {
        return Some(say!(context.words, "thinking"));
    }
    let id = if ledger.last_mover() == Some(player) {
        "move-again"
    } else if context.addressee(ledger.setup()) == Some(player) {
        "your-move"
    } else {
        "their-move"
    };
    Some(say!(context.words, id))
}
