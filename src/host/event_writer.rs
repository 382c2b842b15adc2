//! Writes the lines of `--events`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::disk::Receipt;
use super::event_file::EventFile;
use crate::app::Event;
use crate::crash;
use crate::game::GameEvent;
use crate::log::warn;
use crate::outlet::Outlet;
use crate::time::Moment;
use crate::timed_event::TimedEvent;

const EXIT_WAIT: Duration = Duration::from_secs(1);
const EXIT_WAIT_FOR_RESULT: Duration = Duration::from_secs(10);

enum Task {
    Begin(Box<EventFile>),
    Write {
        line: String,
        /// It is held back until these saves are done.
        after: Option<Receipt>,
    },
}

pub struct EventWriter {
    outlet: Outlet<Task>,
    /// Until the writing begins.
    untouched_file: Option<EventFile>,
}

impl EventWriter {
    /// The file stays as it is until [`begin`](Self::begin).
    pub fn new(file: EventFile) -> Result<Self> {
        let mut sink: Box<dyn Write + Send> = Box::new(io::sink());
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
            self.outlet.send(Task::Begin(Box::new(file)));
        }
    }

    /// A move is told only once all before it is on disk, so a crash loses no told move but the last.
    pub fn write(&mut self, events: &[Event], now: Moment, earlier_saves: Option<Receipt>) {
        for event in events {
            let json = serde_json::to_string(&TimedEvent::new(event, now));
            let is_move = matches!(event, Event::Game(GameEvent::Move { .. }));
            self.outlet.send(Task::Write {
                line: json.expect("an event is plain data") + "\n",
                after: if is_move { earlier_saves.clone() } else { None },
            });
        }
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

fn carry_out(task: Task, sink: &mut Box<dyn Write + Send>) -> io::Result<()> {
    match task {
        Task::Begin(file) => *sink = file.begin()?,
        Task::Write { line, after } => {
            crash::test_point("events");
            if let Some(receipt) = after {
                receipt.wait();
            }
            sink.write_all(line.as_bytes())?;
            sink.flush()?;
        }
    }
    Ok(())
}
