//! What `/state` and `/events` tell. These names and fields are kept from release to release.

use serde::Serialize;
use serde_json::Value;

use crate::app::{Event, TableStatus};
use crate::basics::time::{Moment, Stopwatch};
use crate::game::Due;
use crate::rules::{Both, Pit, Player, Position};
use crate::web::TimedEvent;

/// The seed settles all coming luck, and a port is a path on this machine.
const PRIVATE_FIELDS: [&str; 2] = ["seed", "port"];

#[derive(Serialize)]
struct StateJson<'a> {
    rules: &'a str,
    position: Position,
    names: &'a Both<String>,
    scores: Both<i32>,
    player: Option<Player>,
    legal: Vec<Pit>,
    offer: Option<Due>,
    seconds: Option<f64>,
    paused: bool,
    step: u64,
}

pub fn state_json(table: &TableStatus, now: Moment) -> String {
    let choice = table.choice.as_ref();
    let options = choice.iter().flat_map(|choice| &choice.options);
    let time_left = choice
        .zip(table.stopwatch)
        .and_then(|(choice, stopwatch)| choice.time_left(stopwatch.read(now)));
    let json = StateJson {
        rules: table.position.rules().variation().name,
        position: table.position,
        names: &table.names,
        scores: table.scores,
        player: choice.map(|choice| choice.player),
        legal: options.filter_map(|act| act.pit()).collect(),
        offer: choice
            .map(|choice| choice.due)
            .filter(|&due| due != Due::Move),
        seconds: time_left.map(|left| left.as_millis() as f64 / 1000.0),
        paused: table.stopwatch.is_some_and(Stopwatch::is_stopped),
        step: table.step,
    };
    serde_json::to_string(&json).expect("the state is plain data")
}

/// An event's line, less what strangers must not read.
pub fn for_strangers(event: &Event, now: Moment) -> Option<String> {
    match event {
        Event::Links(_) => return None,
        Event::Game(_) | Event::Box(_) => {}
    }
    let Ok(Value::Object(mut fields)) = serde_json::to_value(TimedEvent::new(event, now)) else {
        return None;
    };
    for name in PRIVATE_FIELDS {
        fields.remove(name);
    }
    Some(Value::Object(fields).to_string())
}
