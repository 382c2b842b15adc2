//! Keeps the screen on during a game, since no desktop counts a box's presses as activity.
//!
//! The host calls [`StayAwake::follow`] with every view.

use std::any::Any;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::Result;

use super::system;
use crate::process::{crash, threads};

/// Time for a pause, a new cable or a word about the game, before the desktop's own timer counts.
const LINGER: Duration = Duration::from_secs(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wish {
    StayOn,
    MaySleep,
}

/// The desktop may be slow to answer, and on Windows a request lasts only as long as its thread.
/// So the requests have a thread of their own, which ends when this is dropped.
pub struct StayAwake {
    wishes: Sender<Wish>,
    last: Wish,
}

impl StayAwake {
    /// `on_refusal` is called, once, if the desktop grants nothing.
    pub fn start(on_refusal: impl FnOnce() + Send + 'static) -> Result<Self> {
        let mut on_refusal = Some(on_refusal);
        Self::start_with(LINGER, move || {
            let grants = ask_the_desktop();
            if grants.is_empty()
                && let Some(on_refusal) = on_refusal.take()
            {
                on_refusal();
            }
            grants
        })
    }

    /// The screen stays on for as long as what `request` gives is kept.
    pub fn start_with<T>(
        linger: Duration,
        mut request: impl FnMut() -> T + Send + 'static,
    ) -> Result<Self> {
        let (wishes, receiver) = mpsc::channel();
        threads::spawn("stay-awake", move || {
            while receiver.iter().any(|wish| wish == Wish::StayOn) {
                let _granted = request();
                wait_until_unwanted(&receiver, linger);
            }
        })?;
        Ok(Self {
            wishes,
            last: Wish::MaySleep,
        })
    }

    pub fn follow(&mut self, is_screen_needed: bool) {
        let wish = if is_screen_needed {
            Wish::StayOn
        } else {
            Wish::MaySleep
        };
        if wish != self.last {
            self.last = wish;
            let _ = self.wishes.send(wish);
        }
    }
}

fn wait_until_unwanted(wishes: &Receiver<Wish>, linger: Duration) {
    while wishes.iter().any(|wish| wish == Wish::MaySleep) {
        if wishes.recv_timeout(linger).is_err() {
            return;
        }
    }
}

/// A request that the desktop has granted. Dropping it withdraws the request.
pub struct Grant(Option<Box<dyn Any>>);

impl Grant {
    pub fn new(guard: impl Any) -> Self {
        Self(Some(Box::new(guard)))
    }

    pub fn by_keepawake(request: &mut keepawake::Builder) -> Result<Self> {
        let guard = request
            .app_name("togyz")
            .app_reverse_domain("togyz")
            .reason("A game is being played")
            .create()?;
        Ok(Self::new(guard))
    }
}

impl Drop for Grant {
    /// keepawake panics if the desktop has gone since it asked.
    fn drop(&mut self) {
        crash::tolerate(|| drop(self.0.take()));
    }
}

fn ask_the_desktop() -> Vec<Grant> {
    let mut grants = Vec::new();
    for answer in system::keep_screen_on() {
        match answer {
            Ok(grant) => grants.push(grant),
            Err(error) => tracing::info!("a request to stay awake has failed: {error}"),
        }
    }
    grants
}
