//! `togyz replay`

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};

use super::games::for_each_game;
use super::launch::Launch;
use crate::storage::DataFolder;
use crate::viewer::Opening;

#[derive(clap::Args)]
pub struct Args {
    /// A record; - is standard input
    file: PathBuf,
    /// Which of the file's games, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    game: NonZeroUsize,
    #[command(flatten)]
    launch: Launch,
}

impl Args {
    pub fn run(self, epoch: Instant, data_folder: DataFolder) -> Result<()> {
        self.launch.refuse_events_in(&self.file)?;
        let mut found = None;
        for_each_game(&[self.file], Some(self.game), |_, study| {
            found = Some(Box::new(study));
            Ok(ControlFlow::Break(()))
        })?;
        let study = found.context("there is no such game: give --game another number")?;
        self.launch
            .open_window(epoch, data_folder, Opening::Record(study))
    }
}
