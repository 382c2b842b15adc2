//! Notices that the machine was asleep, so that nobody loses on time to a closed lid.

use std::time::{Duration, Instant, SystemTime};

/// The most time that a sleep can take off a clock.
const CHECK_EVERY: Duration = Duration::from_secs(1);
const LATE: Duration = Duration::from_secs(2);

pub struct Vigil {
    began: (Instant, SystemTime),
    wake: Option<Instant>,
}

impl Vigil {
    /// With no deadline no clock is running, and there is nothing to watch.
    pub fn until(deadline: Option<Instant>) -> Self {
        let now = Instant::now();
        Self {
            began: (now, SystemTime::now()),
            wake: deadline.map(|deadline| deadline.min(now + CHECK_EVERY)),
        }
    }

    pub fn wake(&self) -> Option<Instant> {
        self.wake
    }

    /// On some systems only the wall clock runs during sleep, so both are asked.
    pub fn overslept(&self) -> bool {
        let waited = self
            .began
            .0
            .elapsed()
            .max(self.began.1.elapsed().unwrap_or_default());
        self.wake.is_some() && waited > CHECK_EVERY + LATE
    }
}
