//! `togyz visits`

use std::io::{self, Write};

use anyhow::{Result, anyhow};

use crate::process::log::warn;
use crate::storage::{DataFolder, Day, VisitBook};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each day
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, data_folder: &DataFolder) -> Result<()> {
        let folder = data_folder.of_kiosk();
        let file = folder.path_of::<VisitBook>();
        let book = folder.peek::<VisitBook>().map_err(|cause| {
            anyhow!("{file:?} cannot be used: {cause}; update togyz, or move the file away to count afresh")
        })?;
        let mut days = book.days().to_vec();
        days.sort_by(|one, other| one.date.cmp(&other.date));
        if days.is_empty() {
            warn(format_args!(
                "no kiosk has had a visitor in {:?}: start one with --kiosk, or give its --data-dir",
                data_folder.path
            ));
        }

        let mut out = io::stdout().lock();
        if self.json {
            for day in &days {
                writeln!(out, "{}", serde_json::to_string(day)?)?;
            }
        } else {
            write_table(&mut out, &days)?;
        }
        Ok(())
    }
}

fn write_table(out: &mut impl Write, days: &[Day]) -> io::Result<()> {
    writeln!(out, "Day         Visitors     Games  Finished")?;
    for day in days {
        write_row(out, &day.date, std::slice::from_ref(day))?;
    }
    write_row(out, "In all", days)
}

/// The sums over some days.
fn write_row(out: &mut impl Write, label: &str, days: &[Day]) -> io::Result<()> {
    let sum = |count: fn(&Day) -> u32| days.iter().map(count).map(u64::from).sum::<u64>();
    let visitors = sum(|day| day.visitors);
    let games = sum(|day| day.games);
    let finished = sum(|day| day.finished);
    writeln!(out, "{label:<10}{visitors:>10}{games:>10}{finished:>10}")
}
