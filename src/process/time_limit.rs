//! Work that may hang, as any write may, and that is not worth hanging for.

use std::sync::mpsc;
use std::time::Duration;

use crate::process::threads;

/// Returns when the work is done or the time is up. The work then goes on by itself.
pub fn run_within(limit: Duration, work: impl FnOnce() + Send + 'static) {
    let (done, is_done) = mpsc::channel();
    let _ = threads::spawn("errand", move || {
        work();
        let _ = done.send(());
    });
    let _ = is_done.recv_timeout(limit);
}
