//! Notices that the machine was asleep, so that nobody loses on time to a closed lid, or that the
//! program stood still for a moment.

use std::time::{Duration, Instant, SystemTime};

/// The most time that a sleep can take off a clock.
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// A busy machine is not as late as this.
const LATE: Duration = Duration::from_secs(2);
/// Long enough for a held button to have been let go.
const STANDSTILL: Duration = Duration::from_millis(500);

/// Watches one wait of the host.
pub struct SleepDetector {
    began: Instant,
    began_by_wall_clock: SystemTime,
    wake_at: Option<Instant>,
}

impl SleepDetector {
    /// With no deadline no clock is running, and there is nothing to watch.
    pub fn until(deadline: Option<Instant>) -> Self {
        let now = Instant::now();
        Self {
            began: now,
            began_by_wall_clock: SystemTime::now(),
            wake_at: deadline.map(|deadline| deadline.min(now + CHECK_EVERY)),
        }
    }

    /// The wait must end then at the latest.
    pub fn wake_at(&self) -> Option<Instant> {
        self.wake_at
    }

    pub fn has_stood_still(&self) -> bool {
        self.wake_at.is_some_and(|due| due.elapsed() > STANDSTILL)
    }

    pub fn has_slept(&self) -> bool {
        // On some systems only the wall clock runs during sleep.
        let by_wall_clock = self.began_by_wall_clock.elapsed().unwrap_or_default();
        let waited = self.began.elapsed().max(by_wall_clock);
        self.wake_at.is_some() && waited > CHECK_EVERY + LATE
    }
}
