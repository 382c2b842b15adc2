//! gilrs's own thread can panic, as on Windows when a pad goes while it is first read.
//! That must not end the program, as a panic on any other thread does.

use std::panic;
use std::sync::Once;

use tokio::sync::Notify;

use crate::process::crash;

pub const GILRS_THREAD: &str = "gilrs";

static PANICKED: Notify = Notify::const_new();

/// Call it after [`crash::install_hook`], and before gilrs starts.
pub fn tolerate() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if std::thread::current().name() == Some(GILRS_THREAD) {
                crash::tolerate(|| usual_hook(info));
                PANICKED.notify_one();
            } else {
                usual_hook(info);
            }
        }));
    });
}

pub async fn happened() {
    PANICKED.notified().await;
}
