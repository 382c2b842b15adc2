//! Starting threads. Each has a name, which the log and the map in docs/architecture.md use.

use std::thread::{Builder, JoinHandle};

use anyhow::{Context, Result};

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    Builder::new()
        .name(name.into())
        .spawn(work)
        .context("cannot start: close some other programs and try again")
}
