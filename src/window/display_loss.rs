//! What happens when the display goes away: the game is saved, and the program ends with one
//! message and status 1.
//!
//! The libraries then panic, exit or wait for ever, and cannot be trusted to be dropped.
//! So whichever thread first learns of the loss ends the program from where it stands.

use std::sync::{Mutex, OnceLock};

use anyhow::Result;

use super::display::Display;
use super::host_link::HostThread;
use crate::desktop::{self, DisplayWatch};
use crate::process::log::warn;
use crate::process::{crash, exit, threads};

const MESSAGE: &str =
    "the display went away: start again to go on, or play in the terminal with --no-window";

static WATCH: OnceLock<Box<dyn DisplayWatch>> = OnceLock::new();
/// The thread that ends the program keeps it locked, so any other waits here.
static PHASE: Mutex<WindowStage> = Mutex::new(WindowStage::Opening);

enum WindowStage {
    Opening,
    Open(HostThread),
    /// The program is destroying its windows itself.
    Closing,
}

/// Call it on the window's thread, before the window is opened.
pub fn start_watching() -> Result<()> {
    let Some(watch) = desktop::watch_display(end_program) else {
        return Ok(());
    };
    let watch = WATCH.get_or_init(|| watch);
    crash::check_first(end_program_if_lost);
    threads::spawn("display", || {
        watch.await_loss();
        end_program_unless_closing();
    })?;
    Ok(())
}

pub fn note_opening(display: &Display, host: HostThread) {
    *threads::lock(&PHASE) = WindowStage::Open(host);
    if let Some(watch) = WATCH.get() {
        for window in display.windows() {
            watch.follow(window);
        }
    }
}

/// Call it before the windows are dropped. It does not return if they have been lost.
pub fn note_closing() {
    end_program_if_lost();
    *threads::lock(&PHASE) = WindowStage::Closing;
}

pub fn end_program() -> ! {
    end_in(&threads::lock(&PHASE))
}

fn end_program_if_lost() {
    if WATCH.get().is_some_and(|watch| watch.is_lost()) {
        end_program_unless_closing();
    }
}

fn end_program_unless_closing() {
    let phase = threads::lock(&PHASE);
    if !matches!(*phase, WindowStage::Closing) {
        end_in(&phase);
    }
}

fn end_in(phase: &WindowStage) -> ! {
    if let WindowStage::Open(host) = phase {
        host.stop();
    }
    warn(MESSAGE);
    exit::tidy_up();
    exit::at_once(1)
}
