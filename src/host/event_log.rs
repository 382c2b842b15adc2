//! Writes `--events` on its own thread, so that a slow reader cannot stall the game.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use super::archivist::Receipt;
use crate::game::Event;
use crate::log::warn;
use crate::time::Moment;

/// Far more than a game has. Past it, the reader is taken to be gone.
const MAX_WAITING: usize = 50_000;
const EXIT_WAIT: Duration = Duration::from_secs(1);
const EXIT_WAIT_AFTER_GAME: Duration = Duration::from_secs(10);

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    event: &'a Event,
    ms: u128,
}

pub struct EventLog {
    lines: Option<Sender<(String, Option<Receipt>)>>,
    waiting: Arc<AtomicUsize>,
    /// Closes when the thread ends.
    done: Receiver<()>,
}

impl EventLog {
    /// `-` is standard output.
    pub fn create(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new(io::stdout()));
        }
        let advice = || {
            format!(
                "cannot write events to {path:?}; give --events a file in a folder that you may write to"
            )
        };
        Ok(Self::new(File::create(path).with_context(advice)?))
    }

    pub fn new(mut sink: impl Write + Send + 'static) -> Self {
        let (lines, queue) = mpsc::channel::<(String, Option<Receipt>)>();
        let (alive, done) = mpsc::channel();
        let waiting = Arc::new(AtomicUsize::new(0));
        let count = waiting.clone();
        std::thread::spawn(move || {
            let written = queue.iter().try_for_each(|(line, receipt)| {
                receipt.iter().for_each(Receipt::wait);
                count.fetch_sub(1, Relaxed);
                sink.write_all(line.as_bytes()).and_then(|()| sink.flush())
            });
            if let Err(error) = written {
                warn(format_args!(
                    "no more events are written ({error}); the game goes on"
                ));
            }
            drop(alive);
        });
        Self {
            lines: Some(lines),
            waiting,
            done,
        }
    }

    /// A move is told only once all before it is on disk, so a crash can lose no told move but the last.
    pub(super) fn write(&mut self, events: &[Event], now: Moment, saved: Option<Receipt>) {
        for event in events {
            let (Some(lines), Ok(line)) = (
                &self.lines,
                serde_json::to_string(&Line {
                    event,
                    ms: now.as_millis(),
                }),
            ) else {
                return;
            };
            if self.waiting.fetch_add(1, Relaxed) >= MAX_WAITING {
                warn("nothing reads the events, so no more are written; the game goes on");
                self.lines = None;
            } else if lines
                .send((
                    line + "\n",
                    saved
                        .clone()
                        .filter(|_| matches!(event, Event::Move { .. })),
                ))
                .is_err()
            {
                self.lines = None;
            }
        }
    }

    /// Gives the reader a while to take the last lines, and longer if they hold a result.
    pub(super) fn finish(self, game_over: bool) {
        drop(self.lines);
        let _ = self.done.recv_timeout(if game_over {
            EXIT_WAIT_AFTER_GAME
        } else {
            EXIT_WAIT
        });
    }
}
