//! The thread that sleeps in gilrs until a pad does something.

use tokio::sync::mpsc::{self, Receiver, Sender};

use super::decoder::PadDecoder;
use super::signal::PadSignal;
use super::system::{SystemPads, forbidden_pads};
use super::{PadReport, PadTrouble};
use crate::process::{crash, threads};

/// With so many reports unread, the thread waits.
const MAX_UNREAD_REPORTS: usize = 64;

/// The channel closes if gilrs fails.
pub fn spawn() -> Receiver<PadReport> {
    let (sender, reports) = mpsc::channel(MAX_UNREAD_REPORTS);
    let spawned = threads::spawn("pads", move || {
        crash::tolerate(|| read(&sender));
    });
    if let Err(error) = spawned {
        tracing::info!("pads: {error:#}");
    }
    reports
}

fn read(reports: &Sender<PadReport>) {
    #[cfg(feature = "internals")]
    if let Some(pipe) = super::injected::pipe() {
        return pass_on(super::injected::open(&pipe), reports);
    }
    for trouble in forbidden_pads() {
        report_trouble(trouble, reports);
    }
    pass_on(SystemPads::open(), reports);
}

fn pass_on(
    signals: Result<impl Iterator<Item = PadSignal>, PadTrouble>,
    reports: &Sender<PadReport>,
) {
    let signals = match signals {
        Ok(signals) => signals,
        Err(trouble) => return report_trouble(trouble, reports),
    };
    let mut decoder = PadDecoder::default();
    for signal in signals {
        for (port, news) in decoder.decode(signal) {
            if reports.blocking_send(PadReport::News(port, news)).is_err() {
                return;
            }
        }
    }
}

fn report_trouble(trouble: PadTrouble, reports: &Sender<PadReport>) {
    // With nobody listening, the program is ending.
    let _ = reports.blocking_send(PadReport::Trouble(trouble));
}
