//! What `/state` and `/events` tell. These names and fields are kept from release to release.

use serde::Serialize;
use serde_json::Value;

use crate::app::Event;
use crate::basics::time::{Moment, Stopwatch};
use crate::game::{Choice, Due};
use crate::rules::{Both, Pit, Player, Position};
use crate::screens::Screens;
use crate::web::TimedEvent;

/// The seed settles all coming luck, and a port is a path on this machine.
const PRIVATE_FIELDS: [&str; 2] = ["seed", "port"];

/// It stays true while only time passes.
pub struct State {
    rules: &'static str,
    position: Position,
    names: Both<String>,
    scores: Both<i32>,
    choice: Option<Choice>,
    /// While there is a game.
    stopwatch: Option<Stopwatch>,
    step: u64,
}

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

impl State {
    pub fn of(screens: &Screens, step: u64) -> Self {
        let activity = &screens.table().activity;
        let ledger = activity.ledger();
        let game = activity.live().map(|live| live.game());
        Self {
            rules: ledger.setup().rules().variation().name,
            position: *ledger.position(),
            names: ledger.setup().names.clone(),
            scores: ledger.scores(),
            choice: game.and_then(|game| game.choice().cloned()),
            stopwatch: game.map(|game| game.stopwatch()),
            step,
        }
    }

    pub fn json_at(&self, now: Moment) -> String {
        let choice = self.choice.as_ref();
        let options = choice.iter().flat_map(|choice| &choice.options);
        let json = StateJson {
            rules: self.rules,
            position: self.position,
            names: &self.names,
            scores: self.scores,
            player: choice.map(|choice| choice.player),
            legal: options.filter_map(|act| act.pit()).collect(),
            offer: choice
                .map(|choice| choice.due)
                .filter(|&due| due != Due::Move),
            seconds: self.seconds_left(now),
            paused: self.stopwatch.is_some_and(Stopwatch::is_stopped),
            step: self.step,
        };
        serde_json::to_string(&json).expect("the state is plain data")
    }

    fn seconds_left(&self, now: Moment) -> Option<f64> {
        let left = self.choice.as_ref()?.time_left(self.stopwatch?.read(now))?;
        Some(left.as_millis() as f64 / 1000.0)
    }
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
