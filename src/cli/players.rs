//! `togyz players`

use std::io::{self, Write};

use anyhow::{Result, bail};
use serde::Serialize;

use crate::players::{People, Person};
use crate::process::log::warn;
use crate::rules::VARIATIONS;
use crate::storage::{DataFolder, PlayerBook, Warning};
use crate::words::printable;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each player
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PlayerLine<'a> {
    name: &'a str,
    games: usize,
    wins: usize,
    draws: usize,
    rating: u16,
    /// The highest that has been beaten in any game, or 0.
    level: u8,
    solved: usize,
}

impl Args {
    pub fn run(self, data_folder: &DataFolder) -> Result<()> {
        let people = read_people(data_folder)?;
        let mut persons = people.named();
        persons.sort_by_key(|person| &person.key);
        if persons.is_empty() {
            warn(format_args!(
                "nobody has given a name in {:?}: choose \"Who plays?\" in the window, \
                 or play with --south-name",
                data_folder.path
            ));
        }

        let mut out = io::stdout().lock();
        if !self.json && !persons.is_empty() {
            writeln!(out, " Games   Wins  Draws Rating  Level Solved  Name")?;
        }
        for line in persons.into_iter().map(PlayerLine::of) {
            if self.json {
                writeln!(out, "{}", serde_json::to_string(&line)?)?;
            } else {
                line.write_row(&mut out)?;
            }
        }
        Ok(())
    }
}

/// It fails where the records alone would give players who have been renamed, merged or deleted.
fn read_people(folder: &DataFolder) -> Result<People> {
    let mut book = PlayerBook::new(folder.clone());
    while book.has_work() {
        let mut warnings = Vec::new();
        book.work(&mut warnings);
        for warning in warnings {
            if let Warning::Newer { file, .. } | Warning::OutOfReach { file, .. } = &warning
                && *file == book.file()
            {
                bail!(warning);
            }
            warn(warning);
        }
    }
    Ok(book.people())
}

impl<'a> PlayerLine<'a> {
    fn of(person: &'a Person) -> Self {
        let beaten = VARIATIONS
            .iter()
            .flat_map(|game| person.progress.levels_beaten(game));
        Self {
            name: &person.name,
            games: person.standing.games(),
            wins: person.standing.wins,
            draws: person.standing.draws,
            rating: person.standing.rating(),
            level: beaten.map(|level| level.number()).max().unwrap_or(0),
            solved: person.progress.problems_solved(),
        }
    }

    /// The name comes last, since it may have any width.
    fn write_row(&self, out: &mut impl Write) -> io::Result<()> {
        let Self {
            name,
            games,
            wins,
            draws,
            rating,
            level,
            solved,
        } = self;
        let name = printable(name);
        writeln!(
            out,
            "{games:>6}{wins:>7}{draws:>7}{rating:>7}{level:>7}{solved:>7}  {name}"
        )
    }
}
