//! Runs the computer's thinking on another thread, for just as long as the table wants it.

use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::app::{App, Input};
use crate::computer::{MEGABYTE, Searcher};
use crate::desktop;
use crate::process::{crash, log, threads};
use crate::screens::{Answer, Job, JobId};

/// For a game or a study. It suits a small machine, and holds several seconds of work.
const SEARCHER_BYTES: usize = 48 * MEGABYTE;
/// More would gain little, and keep a laptop's fan busy.
const MOST_THREADS: usize = 8;

#[derive(Default)]
pub struct JobRunner {
    /// It stays here when it has ended, so that it is not begun again.
    running: Option<RunningJob>,
    /// Made for the first job of what is on the table, and kept as long as that is.
    searcher: Option<Arc<Searcher>>,
    activity_number: u64,
}

/// Dropping it stops the search.
struct RunningJob {
    id: JobId,
    stop: Arc<AtomicBool>,
    answers: UnboundedReceiver<Answer>,
    has_answered: bool,
}

impl JobRunner {
    pub fn follow(&mut self, app: &App) {
        let table = app.screens().table();
        let running = self.running.as_ref().map(|job| job.id);
        if self.activity_number != table.activity_number() {
            self.activity_number = table.activity_number();
            self.searcher = None;
        }
        if app.is_finished() {
            self.running = None;
        } else if running != table.job_id() {
            self.running = table
                .job(app.now())
                .map(|job| RunningJob::start(job, self.searcher()));
        }
    }

    fn searcher(&mut self) -> Arc<Searcher> {
        let make =
            || Searcher::new(SEARCHER_BYTES).with_threads(threads::cores().min(MOST_THREADS));
        Arc::clone(self.searcher.get_or_insert_with(|| Arc::new(make())))
    }

    pub async fn answer(&mut self) -> Input {
        let Some(job) = &mut self.running else {
            return pending().await;
        };
        let Some(answer) = job.answers.recv().await else {
            assert!(job.has_answered, "the search has failed");
            return pending().await;
        };
        job.has_answered = true;
        Input::Answer(job.id, answer)
    }
}

impl RunningJob {
    fn start(job: Job, searcher: Arc<Searcher>) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let seen_by_search = Arc::clone(&stop);
        let (sender, answers) = unbounded_channel();
        let id = job.id;
        let spawned = threads::spawn("search", move || {
            // Where the processor draws, a late frame shows and a shorter search does not.
            desktop::lower_thread_priority();
            crash::test_point("search");
            job.run(&searcher, &seen_by_search, |answer| {
                drop(sender.send(answer))
            });
        });
        if let Err(error) = spawned {
            log::warn(format_args!("{error:#}"));
        }
        Self {
            id,
            stop,
            answers,
            has_answered: false,
        }
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
