//! Time as the core knows it: a [`Moment`] that it is handed, and never reads for itself.

use std::time::Duration;

/// The time since the program began.
pub type Moment = Duration;
