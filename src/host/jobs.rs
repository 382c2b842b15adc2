//! Runs the computer's thinking on another thread, for just as long as the table wants it.

use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::task::JoinHandle;

use crate::app::{App, Input};
use crate::crash;
use crate::screens::{Answer, Job, JobId};

#[derive(Default)]
pub struct JobRunner {
    running: Option<RunningJob>,
}

/// Dropping it stops the search.
struct RunningJob {
    id: JobId,
    stop: Arc<AtomicBool>,
    answer: JoinHandle<Answer>,
}

impl JobRunner {
    pub fn follow(&mut self, app: &App) {
        let table = app.screens().table();
        let running = self.running.as_ref().map(|job| job.id);
        if app.is_finished() {
            self.running = None;
        } else if running != table.job_id() {
            self.running = table.job(app.now()).map(RunningJob::start);
        }
    }

    pub async fn answer(&mut self) -> Input {
        let Some(job) = &mut self.running else {
            return pending().await;
        };
        let id = job.id;
        let answer = (&mut job.answer).await;
        self.running = None;
        Input::Answer(id, answer.expect("the search has panicked"))
    }
}

impl RunningJob {
    fn start(job: Job) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let seen_by_search = Arc::clone(&stop);
        Self {
            id: job.id,
            stop,
            answer: tokio::task::spawn_blocking(move || {
                crash::test_point("search");
                job.run(&seen_by_search)
            }),
        }
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
