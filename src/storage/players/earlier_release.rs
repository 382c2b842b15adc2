//! `problems.json`, in which the first release kept the solved problems. It is read, and never written.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::players::{Achievement, Deed, NAMELESS, People, PlayerChange, learners_name};
use crate::storage::versioned::{self, Unreadable};
use crate::storage::{DataFolder, SettingsFile, Warning};

const FILE: &str = "problems.json";
const VERSION: u64 = 1;

/// Its fields are the file format.
#[derive(Default, Deserialize)]
struct SolvedProblems {
    solved: BTreeSet<String>,
}

fn parse(bytes: &[u8]) -> Result<SolvedProblems, Unreadable> {
    versioned::decode(versioned::parse(bytes, VERSION)?)
}

/// Those that nobody has yet. They had no owner, so they go to the nameless person, and to whoever
/// the window will open with, who would otherwise find them gone.
pub fn solved_problems(
    folder: &DataFolder,
    people: &People,
    warnings: &mut Vec<Warning>,
) -> Vec<PlayerChange> {
    let file = folder.load_file(&folder.path.join(FILE), parse, warnings);
    let solved = file.if_writable().unwrap_or_default().solved;
    let next_game = folder.peek::<SettingsFile>().unwrap_or_default().setup;
    let owners = BTreeSet::from([NAMELESS, next_game.as_ref().map_or(NAMELESS, learners_name)]);
    let mut changes = Vec::new();
    for problem in solved.into_iter().map(Achievement::Problem) {
        if !people.has_anybody(&problem) {
            let to_owner = |owner: &&str| Deed::Achieve(problem.clone()).by(owner);
            changes.extend(owners.iter().map(to_owner));
        }
    }
    changes
}
