//! `togyz perft`: counts the move sequences from a position, to compare with another program.

use std::io::{self, Write};

use anyhow::Result;

use super::rule_options::RuleOptions;
use crate::computer::perft;

#[derive(clap::Args)]
pub struct Args {
    /// How many moves, 0 to 30; each one more takes about eight times as long
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(0..=30))]
    depth: u32,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let position = self.rules.resolve()?;
        let count = perft(&position, self.depth);
        writeln!(io::stdout(), "{count}")?;
        Ok(())
    }
}
