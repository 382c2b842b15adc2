//! An event as it goes out, to `--events` and to the live page's `/events`.

use serde::Serialize;

use crate::app::Event;
use crate::basics::time::Moment;
use crate::game::GameEvent;

#[derive(Serialize)]
pub struct TimedEvent<'a> {
    #[serde(flatten)]
    event: &'a Event,
    ms: u128,
    /// Only a game's start has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<String>,
}

impl<'a> TimedEvent<'a> {
    pub fn new(event: &'a Event, now: Moment) -> Self {
        let is_start = matches!(event, Event::Game(GameEvent::Start { .. }));
        Self {
            event,
            ms: now.as_millis(),
            time: is_start.then(time_of_day),
        }
    }
}

/// As in RFC 3339, with the local offset.
fn time_of_day() -> String {
    let now = jiff::ZonedDateTime::now();
    now.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
}
