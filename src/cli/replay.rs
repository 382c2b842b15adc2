//! `togyz replay`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};

use super::check::{complaint, no_game, open, shown, unreadable};
use super::launch::{Launch, random_seed};
use crate::app::Opening;
use crate::game::{Ledger, Setup};
use crate::record::{DataFolder, Reader, check};
use crate::rules::Rules;
use crate::settings::FrontEndKind;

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
        let opening = Opening::Replay(Box::new(self.read()?));
        let next_game = |last_chosen: Option<Setup>| Setup {
            seed: random_seed(),
            ..last_chosen.unwrap_or(Setup::usual(Rules::default()))
        };
        self.launch
            .run(epoch, data_folder, FrontEndKind::Window, opening, next_game)
    }

    fn read(&self) -> Result<Ledger> {
        let cannot_read = |error| anyhow!(unreadable(&self.file, &error));
        let reader = open(&self.file)
            .and_then(Reader::new)
            .map_err(cannot_read)?;
        let mut games = 0;
        for written in reader {
            let written = written.map_err(cannot_read)?;
            games += 1;
            if games < self.game.get() {
                continue;
            }
            let game = check(&written);
            if let Some(complaint) = complaint(&self.file, games, &game) {
                bail!("{complaint}; mend the record");
            }
            return Ok(game.ledger);
        }
        if games == 0 {
            bail!(no_game(&self.file));
        }
        bail!(
            "{} has no game {}: give --game a number up to {games}",
            shown(&self.file),
            self.game
        )
    }
}
