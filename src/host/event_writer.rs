//! Writes the lines of `--events`.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::disk::Receipt;
use super::event_file::{EventFile, Sink};
use crate::app::Event;
use crate::basics::time::Moment;
use crate::game::GameEvent;
use crate::process::crash;
use crate::process::log::warn;
use crate::process::outlet::Outlet;
use crate::web::TimedEvent;

const EXIT_WAIT: Duration = Duration::from_secs(1);
const EXIT_WAIT_FOR_RESULT: Duration = Duration::from_secs(10);

enum EventWrite {
    Begin(Box<EventFile>),
    Write {
        line: String,
        /// It is held back until these saves are done.
        after: Option<Receipt>,
    },
    /// A line that no other user of the machine may read, and what stands in for it if they could.
    WriteSecret {
        line: String,
        public_line: String,
    },
}

pub struct EventWriter {
    outlet: Outlet<EventWrite>,
    /// Until the writing begins.
    untouched_file: Option<EventFile>,
}

impl EventWriter {
    /// The file stays as it is until [`begin`](Self::begin).
    pub fn new(file: EventFile) -> Result<Self> {
        let mut sink = None;
        let outlet = Outlet::start("events", move |task| {
            let Err(error) = carry_out(task, &mut sink) else {
                return ControlFlow::Continue(());
            };
            warn(format_args!(
                "no more events are written ({error}); the game goes on"
            ));
            ControlFlow::Break(())
        })?;
        Ok(Self {
            outlet,
            untouched_file: Some(file),
        })
    }

    pub fn begin(&mut self) {
        if let Some(file) = self.untouched_file.take() {
            self.outlet.send(EventWrite::Begin(Box::new(file)));
        }
    }

    /// A move is told only once all before it is on disk, so a crash loses no told move but the last.
    pub fn write(&mut self, event: &Event, now: Moment, earlier_saves: Option<Receipt>) {
        let line = line_of(&TimedEvent::new(event, now));
        self.outlet.send(match event {
            Event::Links(links) => {
                let public = json!({ "event": "web", "url": links.url, "ms": now.as_millis() });
                EventWrite::WriteSecret {
                    line,
                    public_line: line_of(&public),
                }
            }
            Event::Game(GameEvent::Move { .. }) => EventWrite::Write {
                line,
                after: earlier_saves,
            },
            Event::Game(_) | Event::Box(_) => EventWrite::Write { line, after: None },
        });
    }

    /// Gives the reader a while to take the last lines.
    pub fn finish(self) {
        self.outlet.finish_within(EXIT_WAIT);
    }

    /// Gives it longer, since they hold a result.
    pub fn finish_with_result(self) {
        self.outlet.finish_within(EXIT_WAIT_FOR_RESULT);
    }
}

fn line_of(event: &impl Serialize) -> String {
    serde_json::to_string(event).expect("an event is plain data") + "\n"
}

fn carry_out(task: EventWrite, sink: &mut Option<Box<dyn Sink>>) -> io::Result<()> {
    let line = match task {
        EventWrite::Begin(file) => {
            *sink = Some(file.begin()?);
            return Ok(());
        }
        EventWrite::Write { line, after } => {
            crash::test_point("events");
            if let Some(receipt) = after {
                receipt.wait();
            }
            line
        }
        EventWrite::WriteSecret { line, .. }
            if sink.as_ref().is_some_and(|it| it.make_private()) =>
        {
            line
        }
        EventWrite::WriteSecret { public_line, .. } => {
            warn(
                "other users can read the events, so the seats' links are left out: \
                 give --events a file of your own, on this machine's own disk",
            );
            public_line
        }
    };
    if let Some(sink) = sink {
        sink.write_all(line.as_bytes())?;
        sink.flush()?;
    }
    Ok(())
}
