//! The board at rest, and the choice that is open. The page knows a place by its index.

use std::time::Duration;

use serde_json::{Value, json};

use super::words;
use crate::game::{Act, Choice};
use crate::rules::{BoardKind, Both, Hole, Place, Position};
use crate::screens::{Occasion, PageView};

/// Among South's pits, North's pits, South's store and North's store.
pub fn index_of(place: Place, position: &Position) -> Option<usize> {
    position.places().position(|other| other == place)
}

pub fn pebbles(position: &Position) -> Value {
    let counts: Vec<u8> = position
        .places()
        .map(|place| position.count(place))
        .collect();
    let tuzdyk_of = |owner| index_of(Place::Hole(position.tuzdyk(owner)?), position);
    json!({ "counts": counts, "tuzdyks": Both::from_fn(tuzdyk_of) })
}

pub fn json(view: &PageView) -> Value {
    let board = &view.board;
    let position = &board.position;
    let index = |place| index_of(place, position);
    let label = |place| words::place_aloud(view, place);
    json!({
        "kind": match position.rules().variation().board {
            BoardKind::Kazakh => "kazakh",
            BoardKind::Cups => "cups",
        },
        "width": position.width(),
        "near": board.only_human.unwrap_or_default(),
        "pebbles": pebbles(position),
        "labels": position.places().map(label).collect::<Vec<_>>(),
        "lastMove": board.last_move.and_then(|last| index(Place::Hole(last.from))),
    })
}

pub fn choice(view: &PageView, step: u64) -> Value {
    let board = &view.board;
    let Some(choice) = board.choice() else {
        return Value::Null;
    };
    let index = |place| index_of(place, &board.position);
    let option = |&act: &Act| {
        let row = choice.player;
        json!({
            "act": as_posted(act, step),
            "place": act.pit().and_then(|pit| index(Place::Hole(Hole { row, pit }))),
            "label": words::option(view.words, act),
        })
    };
    let is_for_a_person = view.occasion == Occasion::Game && view.players[choice.player].is_human;
    json!({
        "player": choice.player,
        "isForSeat": is_for_a_person,
        "kind": choice.due,
        "options": choice.options.iter().map(option).collect::<Vec<_>>(),
        "highlight": choice.cursor(),
        "hint": view.enter_hint,
        "ring": board.ring.as_ref().map(|ring| json!({
            "place": index(ring.place),
            "label": ring.label,
            "labelPlace": index(ring.label_place),
        })),
        "clock": clock(choice),
    })
}

/// The body that `POST /act` wants for it.
fn as_posted(act: Act, step: u64) -> Value {
    match act {
        Act::Move(pit) => json!({ "step": step, "pit": pit }),
        Act::Roll => json!({ "step": step, "roll": true }),
        Act::Skip => json!({ "step": step, "roll": false }),
        Act::Card(place) => json!({ "step": step, "card": place + 1 }),
        Act::Resign(_) | Act::Forfeit(_) | Act::Draw => Value::Null,
    }
}

fn clock(choice: &Choice) -> Option<Value> {
    let allowance = choice.allowance?.as_secs_f64();
    Some(match choice.expires() {
        Some(expires) => json!({ "allowance": allowance, "expires": expires.as_secs_f64() }),
        None => {
            let left = choice.time_left(Duration::ZERO)?;
            json!({ "allowance": allowance, "stoppedAt": left.as_secs_f64() })
        }
    })
}
