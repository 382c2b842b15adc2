//! `togyz replay`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};

use super::check::{complaint, no_game, open, shown, unreadable};
use super::launch::{Launch, Opening};
use crate::game::{Front, Ledger, Setup};
use crate::record::{Reader, check};
use crate::rules::Rules;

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
    pub fn run(self, epoch: Instant, data_folder: crate::record::DataFolder) -> Result<()> {
        let opening = Opening::Replay(Box::new(self.read()?));
        let setup = |last: Option<&Setup>| Setup {
            seed: super::launch::random_seed(),
            ..last.cloned().unwrap_or(Setup::usual(Rules::default()))
        };
        self.launch
            .run(epoch, data_folder, Front::Window, opening, setup)
    }

    fn read(&self) -> Result<Ledger> {
        let unreadable = |error| anyhow!(unreadable(&self.file, &error));
        let mut games = 0;
        for written in open(&self.file).and_then(Reader::new).map_err(unreadable)? {
            let written = written.map_err(unreadable)?;
            games += 1;
            if games == self.game.get() {
                let game = check(&written);
                return complaint(&self.file, games, &game).map_or(Ok(game.ledger), |complaint| {
                    Err(anyhow!("{complaint}; mend the record"))
                });
            }
        }
        match games {
            0 => bail!(no_game(&self.file)),
            _ => bail!(
                "{} has no game {}: give --game a number up to {games}",
                shown(&self.file),
                self.game
            ),
        }
    }
}
