//! Time as the core knows it: a [`Moment`] that it is handed, and never reads for itself.

use std::time::Duration;

/// The time since the program began.
pub type Moment = Duration;

/// Measures time that stands still in a pause. Any copy gives the same readings until the original
/// is stopped or started, so a front end can run clocks and animations without asking again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopwatch {
    /// It read `reading` at the moment `since`.
    Running {
        reading: Duration,
        since: Moment,
    },
    Stopped {
        reading: Duration,
    },
}

impl Stopwatch {
    pub fn started(now: Moment) -> Self {
        Self::Running {
            reading: Duration::ZERO,
            since: now,
        }
    }

    pub fn is_stopped(self) -> bool {
        matches!(self, Self::Stopped { .. })
    }

    pub fn read(self, now: Moment) -> Duration {
        match self {
            Self::Running { reading, since } => reading + now.saturating_sub(since),
            Self::Stopped { reading } => reading,
        }
    }

    /// When it will read `wanted`. Never, while it is stopped.
    pub fn moment_of(self, wanted: Duration) -> Option<Moment> {
        match self {
            Self::Running { reading, since } => Some(since + wanted.saturating_sub(reading)),
            Self::Stopped { .. } => None,
        }
    }

    pub fn stop(&mut self, now: Moment) {
        *self = Self::Stopped {
            reading: self.read(now),
        };
    }

    pub fn start(&mut self, now: Moment) {
        if let Self::Stopped { reading } = *self {
            *self = Self::Running {
                reading,
                since: now,
            };
        }
    }

    /// Takes back time that has just passed, but must not count.
    pub fn leave_out(&mut self, gap: Duration) {
        if let Self::Running { since, .. } = self {
            *since += gap;
        }
    }
}

/// The first of some deadlines that may not exist.
pub fn earliest(deadlines: impl IntoIterator<Item = Option<Moment>>) -> Option<Moment> {
    deadlines.into_iter().flatten().min()
}
