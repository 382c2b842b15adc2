//! Which devices have proved to be boxes, in this run or an earlier one. Discovery opens these unasked.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::ports::{PortInfo, listed_port};
use crate::controls::Port;
use crate::process::log::warn;
use crate::process::threads::lock;
use crate::storage::{DataFolder, Fingerprint, KnownBoxChange, KnownBoxes, StoredFile, Warning};

/// A slow disk must not keep a box from being heard.
const TIME_TO_REMEMBER: Duration = Duration::from_millis(300);

/// Clones share one list. The default one is empty, and lasts for one run.
#[derive(Clone, Default)]
pub struct KnownPorts {
    boxes: Arc<Mutex<KnownBoxes>>,
    /// None where the file must be left as it is.
    folder: Option<DataFolder>,
}

impl KnownPorts {
    pub fn load(folder: &DataFolder, warnings: &mut Vec<Warning>) -> Self {
        let stored = folder.load(warnings);
        Self {
            folder: stored.is_some().then(|| folder.clone()),
            boxes: Arc::new(Mutex::new(stored.unwrap_or_default())),
        }
    }

    pub(super) fn contains(&self, device: &Fingerprint) -> bool {
        lock(&self.boxes).contains(device)
    }

    /// It blocks on the disk.
    pub fn add(&self, port: &PortInfo) {
        if let Some(device) = port.fingerprint()
            && !self.contains(&device)
        {
            let change = KnownBoxChange::Remember(device);
            lock(&self.boxes).merge(&change);
            self.store(&change);
        }
    }

    /// A box has answered on this port.
    pub(super) async fn remember(&self, port: &Port) {
        let (known, port) = (self.clone(), port.clone());
        let adding = spawn_blocking(move || listed_port(&port).map(|port| known.add(&port)));
        let _ = timeout(TIME_TO_REMEMBER, adding).await;
    }

    /// Something else is in that socket now, or the board has another program.
    pub(super) fn forget(&self, device: Fingerprint) {
        if self.contains(&device) {
            let change = KnownBoxChange::Forget(device);
            lock(&self.boxes).merge(&change);
            let known = self.clone();
            spawn_blocking(move || known.store(&change));
        }
    }

    fn store(&self, change: &KnownBoxChange) {
        if let Some(folder) = &self.folder
            && let Err(error) = folder.change(|stored: &mut KnownBoxes| stored.merge(change))
        {
            warn(format_args!(
                "{} cannot be saved in {:?} ({error}): {}",
                KnownBoxes::DESCRIPTION,
                folder.path,
                KnownBoxes::ADVICE
            ));
        }
    }
}
