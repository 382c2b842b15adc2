//! A show is an animation with its time on the stopwatch, and with the board that it starts from.

use serde_json::{Value, json};

use super::Chronicle;
use super::board::{index_of, pebbles};
use crate::rules::{Place, Position, Step};
use crate::screens::{Animation, Beat, PageView, Subject};
use crate::words::Words;

pub fn json(view: &PageView, chronicle: &Chronicle) -> Value {
    let in_window = view
        .board
        .animation()
        .map(|running| (running, &view.board.position));
    let shows = in_window.into_iter().chain(chronicle.reel().iter());
    shows
        .map(|(animation, board)| show(animation, board, view))
        .collect()
}

/// `board` is where the pebbles lie under a die or the cards.
fn show(animation: &Animation, board: &Position, view: &PageView) -> Value {
    let words = view.words;
    let name = animation
        .player
        .map_or("", |player| &view.players[player].name);
    let (before, subject) = match &*animation.subject {
        Subject::Pebbles { before, beats } => {
            let beats: Value = beats.iter().map(|one| beat(one, before, words)).collect();
            let caption = &view.board.announcement;
            let subject = json!({ "kind": "pebbles", "beats": beats, "caption": caption });
            (before, subject)
        }
        Subject::Die { value } => {
            let caption = words.rolled(name, Some(*value));
            (
                board,
                json!({ "kind": "die", "value": value, "caption": caption }),
            )
        }
        // The other two stay face down.
        Subject::Cards { cards, picked } => {
            let card = cards[*picked];
            let subject = json!({
                "kind": "cards",
                "picked": picked,
                "card": card,
                "name": words.card(card),
                "effect": words.card_effect(card),
                "caption": words.drew(name, card),
            });
            (board, subject)
        }
    };
    let schedule = animation.schedule();
    json!({
        "player": animation.player,
        "start": schedule.start.as_secs_f64(),
        "end": schedule.end.as_secs_f64(),
        "firstSecond": rounded(schedule.first_second),
        "length": rounded(animation.length()),
        "before": pebbles(before),
        "subject": subject,
    })
}

fn beat(beat: &Beat, position: &Position, words: Words) -> Value {
    let place = |place| index_of(place, position);
    let hole = |hole| place(Place::Hole(hole));
    let mut json = match beat.step {
        Step::Lift { from, count } => json!({ "kind": "lift", "from": hole(from), "count": count }),
        Step::Drop { to } => json!({ "kind": "drop", "to": place(to) }),
        Step::Hop { from, to } => {
            json!({ "kind": "carry", "from": hole(from), "to": place(to), "count": 1 })
        }
        Step::Carry { from, to, count } => {
            json!({ "kind": "carry", "from": place(from), "to": place(to), "count": count })
        }
        Step::Claim(claimed) => {
            json!({ "kind": "claim", "place": hole(claimed), "owner": claimed.row.opponent() })
        }
        Step::Remark(remark) => json!({ "kind": "remark", "text": words.remark(remark) }),
    };
    json["start"] = rounded(beat.start).into();
    json["end"] = rounded(beat.end).into();
    json
}

/// To a millisecond, which keeps the JSON short.
fn rounded(seconds: f32) -> f64 {
    (f64::from(seconds) * 1000.0).round() / 1000.0
}
