//! Writes `--events` on a thread of its own, so that a slow reader cannot stall the game.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use super::disk::Receipt;
use crate::app::Event;
use crate::game::GameEvent;
use crate::log::warn;
use crate::time::Moment;
use crate::{crash, threads};

/// Far more lines than a game has. Past it, the reader is taken to be gone.
const MOST_WAITING: usize = 50_000;
const EXIT_WAIT: Duration = Duration::from_secs(1);
const EXIT_WAIT_FOR_RESULT: Duration = Duration::from_secs(10);

#[derive(Serialize)]
struct TimedEvent<'a> {
    #[serde(flatten)]
    event: &'a Event,
    ms: u128,
    /// Only a game's start has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<String>,
}

/// What becomes of the lines that the file has already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OldEvents {
    Dropped,
    Kept,
}

struct Line {
    text: String,
    /// It is held back until these saves are done.
    after: Option<Receipt>,
}

pub struct EventWriter {
    /// None once the reader is gone.
    lines: Option<Sender<Line>>,
    waiting: Arc<AtomicUsize>,
    /// Nothing is sent on it. It closes when the thread ends.
    thread_alive: Receiver<()>,
}

impl EventWriter {
    /// `-` is standard output.
    pub fn create(path: &Path, old_events: OldEvents) -> Result<Self> {
        if path == Path::new("-") {
            return Self::start(io::stdout());
        }
        let file = match old_events {
            OldEvents::Dropped => File::create(path),
            OldEvents::Kept => open_to_append(path),
        };
        let file = file.with_context(|| {
            format!(
                "cannot write events to {path:?}; \
                 give --events a file in a folder that you may write to"
            )
        })?;
        Self::start(file)
    }

    pub fn start(sink: impl Write + Send + 'static) -> Result<Self> {
        let (lines, queue) = mpsc::channel();
        let (alive, thread_alive) = mpsc::channel();
        let waiting = Arc::new(AtomicUsize::new(0));
        let seen_by_thread = Arc::clone(&waiting);
        threads::spawn("events", move || {
            if let Err(error) = write_lines(queue, &seen_by_thread, sink) {
                warn(format_args!(
                    "no more events are written ({error}); the game goes on"
                ));
            }
            drop(alive);
        })?;
        Ok(Self {
            lines: Some(lines),
            waiting,
            thread_alive,
        })
    }

    /// A move is told only once all before it is on disk, so a crash loses no told move but the last.
    pub(super) fn write(&mut self, events: &[Event], now: Moment, earlier_saves: Option<Receipt>) {
        for event in events {
            let ms = now.as_millis();
            let is_start = matches!(event, Event::Game(GameEvent::Start { .. }));
            let time = is_start.then(time_of_day);
            let json = serde_json::to_string(&TimedEvent { event, ms, time });
            let is_move = matches!(event, Event::Game(GameEvent::Move { .. }));
            self.send(Line {
                text: json.expect("an event is plain data") + "\n",
                after: if is_move { earlier_saves.clone() } else { None },
            });
        }
    }

    fn send(&mut self, line: Line) {
        let Some(lines) = &self.lines else {
            return;
        };
        let waiting = self.waiting.fetch_add(1, Ordering::Relaxed);
        if waiting >= MOST_WAITING {
            warn("nothing reads the events, so no more are written; the game goes on");
            self.lines = None;
            return;
        }
        if lines.send(line).is_err() {
            self.lines = None;
        }
    }

    /// Gives the reader a while to take the last lines.
    pub(super) fn finish(self) {
        self.finish_within(EXIT_WAIT);
    }

    /// Gives it longer, since they hold a result.
    pub(super) fn finish_with_result(self) {
        self.finish_within(EXIT_WAIT_FOR_RESULT);
    }

    fn finish_within(self, patience: Duration) {
        drop(self.lines);
        let _ = self.thread_alive.recv_timeout(patience);
    }
}

/// As in RFC 3339, with the local offset.
fn time_of_day() -> String {
    let now = jiff::ZonedDateTime::now();
    now.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
}

/// A power cut may have left half a line, which must not spoil the next.
fn open_to_append(path: &Path) -> io::Result<File> {
    let mut file = File::options().create(true).append(true).open(path)?;
    if file.metadata()?.is_file() && last_byte(path).is_ok_and(|byte| byte != b'\n') {
        file.write_all(b"\n")?;
    }
    Ok(file)
}

fn last_byte(path: &Path) -> io::Result<u8> {
    let mut file = File::open(path)?;
    let mut byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut byte)?;
    Ok(byte[0])
}

fn write_lines(
    queue: Receiver<Line>,
    waiting: &AtomicUsize,
    mut sink: impl Write,
) -> io::Result<()> {
    for line in queue {
        crash::test_point("events");
        if let Some(receipt) = line.after {
            receipt.wait();
        }
        waiting.fetch_sub(1, Ordering::Relaxed);
        sink.write_all(line.text.as_bytes())?;
        sink.flush()?;
    }
    Ok(())
}
