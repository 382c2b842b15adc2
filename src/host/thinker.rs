//! Runs the computer's search on a thread of its own, for just as long as the engine wants it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::task::JoinHandle;

use crate::game::{Engine, Input, JobId};

#[derive(Default)]
pub struct Thinker(Option<Search>);

struct Search {
    id: JobId,
    stop: Arc<AtomicBool>,
    reply: JoinHandle<Input>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Thinker {
    pub fn follow(&mut self, engine: &Engine) {
        if self.0.as_ref().map(|search| search.id) == engine.job_id() {
            return;
        }
        self.0 = engine.job().map(|job| {
            let stop = Arc::new(AtomicBool::new(false));
            let (id, flag) = (job.id, stop.clone());

            Search {
                id,
                stop,
                reply: tokio::task::spawn_blocking(move || job.run(&flag)),
            }
        });
    }

    pub async fn reply(&mut self) -> Input {
        let Some(search) = &mut self.0 else {
            return std::future::pending().await;
        };
        let reply = (&mut search.reply).await;
        self.0 = None;
        reply.unwrap_or(Input::Quit)
    }
}
