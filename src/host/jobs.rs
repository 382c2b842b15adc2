//! Runs the computer's thinking on other threads, for just as long as it is wanted.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use tokio::sync::mpsc::UnboundedSender;

use crate::app::{Input, Thinker};
use crate::computer::{MEGABYTE, Searcher};
use crate::desktop;
use crate::job::Job;
use crate::process::{crash, threads};

/// For a game or a study. It suits a small machine, and holds several seconds of work.
const SEARCHER_BYTES: usize = 48 * MEGABYTE;
/// More would gain little, and keep a laptop's fan busy.
const MOST_THREADS: usize = 8;

pub struct JobRunner {
    searches: BTreeMap<Thinker, OwnSearch>,
    answers: UnboundedSender<Input>,
}

/// What one thinker has for one subject. Dropping it stops the search.
struct OwnSearch {
    subject: u64,
    searcher: Arc<Searcher>,
    stop: Arc<AtomicBool>,
}

impl JobRunner {
    pub fn new(answers: UnboundedSender<Input>) -> Self {
        Self {
            searches: BTreeMap::new(),
            answers,
        }
    }

    /// In place of the thinker's last job.
    pub fn think(&mut self, thinker: Thinker, subject: u64, job: Option<Box<Job>>) -> Result<()> {
        let earlier = self
            .searches
            .remove(&thinker)
            .filter(|search| search.subject == subject);
        let searcher = match earlier {
            Some(search) => Arc::clone(&search.searcher),
            None if job.is_none() => return Ok(()),
            None => Arc::new(
                Searcher::new(SEARCHER_BYTES).with_threads(threads::cores().min(MOST_THREADS)),
            ),
        };
        let stop = Arc::new(AtomicBool::new(false));
        self.searches.insert(
            thinker,
            OwnSearch {
                subject,
                searcher: Arc::clone(&searcher),
                stop: Arc::clone(&stop),
            },
        );
        let Some(job) = job else {
            return Ok(());
        };
        let answers = self.answers.clone();
        threads::spawn("search", move || {
            // Where the processor draws, a late frame shows and a shorter search does not.
            desktop::lower_thread_priority();
            crash::test_point("search");
            job.run(&searcher, &stop, |answer| {
                // A search that was cut short must not answer for the next, which may have the same id.
                if !stop.load(Ordering::Relaxed) {
                    let _ = answers.send(Input::Answer(thinker, job.id, answer));
                }
            });
        })?;
        Ok(())
    }
}

impl Drop for OwnSearch {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
