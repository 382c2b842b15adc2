//! What strangers on the network may ask of the page. docs/live-page.md states the same figures.

use std::time::Duration;

/// In bytes.
pub const LARGEST_BODY: usize = 4096;
/// A request's line and headers. A browser sends along the cookies of every server on the machine.
pub const LARGEST_HEAD: usize = 16 * 1024;
/// For a request's head to arrive, for its body, and for a reader to take anything of an answer.
pub const TIME_ALLOWED: Duration = Duration::from_secs(5);

pub const MOST_CONNECTIONS: usize = 512;
/// Well below that, so that there is always room for a seat.
pub const MOST_WATCHERS: usize = 300;
/// The machine itself has no such limit.
pub const MOST_WATCHERS_ON_A_DEVICE: usize = 16;
pub const MOST_PAGES_IN_A_SEAT: usize = 8;

/// A reader of `/events` who falls further behind is dropped.
pub const MOST_UNREAD_EVENTS: usize = 1024;
/// What the system keeps for one reader, in bytes.
pub const SEND_BUFFER: u32 = 32 * 1024;

/// A page is sent something so often, so that it can tell when the program stands still.
pub const HEARTBEAT_OF_A_WATCHER: Duration = Duration::from_secs(1);
/// A seat's page answers each time. Its player's time runs out only once it has.
pub const HEARTBEAT_OF_A_SEAT: Duration = Duration::from_millis(500);
/// A seat's page that is unheard for longer was cut off, and its player gets that time back.
pub const LONGEST_USUAL_GAP: Duration = Duration::from_millis(1500);
/// A phone that sleeps or leaves the network closes nothing. It only falls silent.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// Of requests.
#[derive(Clone, Copy)]
pub struct Rate {
    pub at_once: u32,
    pub a_second: u32,
}

pub const RATE_OF_A_DEVICE: Rate = Rate {
    at_once: 100,
    a_second: 20,
};
/// For the owner's own scripts.
pub const RATE_OF_THIS_MACHINE: Rate = Rate {
    at_once: 2000,
    a_second: 500,
};
/// Requests with a seat's secret count only here, so no watcher can use them up.
pub const RATE_OF_A_SEAT: Rate = Rate {
    at_once: 500,
    a_second: 100,
};
