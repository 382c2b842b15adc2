//! The driver of game pads and USB arcade encoders. The rest of the program holds one [`Pads`].
//!
//! ```text
//! gilrs ─▶ system ─ PadSignal ─▶ decoder ─ PadNews ─▶ Pads
//! ```
//!
//! All but the last run on the thread of `reader`. Nothing that gilrs does ends the program.

mod decoder;
#[cfg(feature = "internals")]
mod injected;
mod library_panic;
mod reader;
mod signal;
mod system;

use std::future::pending;
use std::path::PathBuf;

use tokio::sync::mpsc::Receiver;

#[cfg(feature = "internals")]
pub use {
    decoder::PadDecoder,
    signal::{PadChange, PadDevice, PadSignal},
};

use crate::controls::{PadNews, Port};

/// Each leaves some memory behind, and a fault that comes at every start must not go on for ever.
const MOST_RESTARTS: u32 = 10;

#[derive(Debug)]
pub enum PadReport {
    News(Port, PadNews),
    Trouble(PadTrouble),
}

#[derive(Debug, thiserror::Error)]
pub enum PadTrouble {
    #[error("game pads cannot be used on this machine ({0}): play with boxes or the keyboard")]
    Unavailable(String),
    #[error("game pads keep failing: unplug them and start togyz again")]
    KeepFailing,
    #[error(
        "no permission for the pad {0:?}: log in at this machine's own screen, \
         or run `sudo usermod -aG input $USER` and log in again"
    )]
    Forbidden(PathBuf),
}

/// The default one touches no pad, and never reports.
#[derive(Default)]
pub struct Pads {
    reader: Option<Receiver<PadReport>>,
    restarts: u32,
    connected: Vec<Port>,
    /// They come before the reader's, the last one first.
    own_reports: Vec<PadReport>,
}

impl Pads {
    pub fn start() -> Self {
        library_panic::tolerate();
        Self {
            reader: Some(reader::spawn()),
            ..Self::default()
        }
    }

    /// The future may be dropped unfinished, and then loses nothing.
    pub async fn report(&mut self) -> PadReport {
        loop {
            if let Some(report) = self.own_reports.pop() {
                return report;
            }
            let Some(reader) = &mut self.reader else {
                return pending().await;
            };
            let received = tokio::select! {
                biased;
                received = reader.recv() => received,
                () = library_panic::happened() => None,
            };
            match received {
                Some(report) => {
                    self.note(&report);
                    return report;
                }
                None => self.restart(),
            }
        }
    }

    fn note(&mut self, report: &PadReport) {
        match report {
            PadReport::News(port, PadNews::Connected { .. }) => self.connected.push(port.clone()),
            PadReport::News(port, PadNews::Lost) => self.connected.retain(|other| other != port),
            PadReport::Trouble(PadTrouble::Unavailable(_)) => self.reader = None,
            PadReport::News(_, PadNews::Down(_) | PadNews::Up(_))
            | PadReport::Trouble(PadTrouble::KeepFailing | PadTrouble::Forbidden(_)) => {}
        }
    }

    /// To the game, it is as if every pad had been unplugged and plugged in again.
    fn restart(&mut self) {
        tracing::info!(self.restarts, "gilrs has stopped working");
        if self.restarts < MOST_RESTARTS {
            self.restarts += 1;
            self.reader = Some(reader::spawn());
        } else {
            self.reader = None;
            self.own_reports
                .push(PadReport::Trouble(PadTrouble::KeepFailing));
        }
        for port in self.connected.drain(..) {
            self.own_reports.push(PadReport::News(port, PadNews::Lost));
        }
    }
}
