//! `togyz study`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::UsageError;
use super::games::no_such_game;
use super::launch::Launch;
use super::rule_options::RuleOptions;
use crate::record::{files, read_collection};
use crate::storage::DataFolder;
use crate::study::{Collection, Study};
use crate::viewer::Opening;

#[derive(clap::Args)]
pub struct Args {
    /// A record, or a file of many; - is standard input [default: the study that you changed last]
    #[arg(conflicts_with = "position")]
    file: Option<PathBuf>,
    /// Which of the file's games, from 1 [default: a list of them]
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    launch: Launch,
}

impl Args {
    pub fn run(self, epoch: Instant, data_folder: DataFolder) -> Result<()> {
        ensure!(
            !self.launch.kiosk,
            UsageError("a kiosk has no study board, since its visitors must open no files: leave out --kiosk".into())
        );
        let opening = match &self.file {
            Some(file) => self.opening_of_file(file)?,
            None if self.rules == RuleOptions::default() => Opening::LastStudy,
            None => {
                let games = vec![Study::from_position(self.rules.resolve()?).into()];
                Opening::Games(Arc::new(Collection {
                    games,
                    ..Collection::default()
                }))
            }
        };
        self.launch.open_window(epoch, data_folder, opening)
    }

    fn opening_of_file(&self, file: &Path) -> Result<Opening> {
        ensure!(
            self.rules == RuleOptions::default(),
            UsageError(
                "a record has its own rules: leave out the rule options, or the file".into()
            )
        );
        self.launch.refuse_events_in(file)?;
        let collection = if file.as_os_str() == "-" {
            files::with_games(file, read_collection(String::new(), std::io::stdin()))?
        } else {
            files::open_collection(file)?
        };
        let games = collection.games.len();
        let Some(number) = self.game else {
            return Ok(Opening::Games(Arc::new(collection)));
        };
        ensure!(number.get() <= games, no_such_game(file, number, games));
        Ok(Opening::GameOf(Arc::new(collection), number.get() - 1))
    }
}
