//! The file of the problems that have been solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::versioned::{self, Unreadable};
use crate::study::SolvedProblems;

const VERSION: u64 = 1;

/// Its fields are the file format.
#[derive(Serialize, Deserialize)]
struct StoredProgress {
    version: u64,
    solved: BTreeSet<String>,
}

pub fn read_solved(bytes: &[u8]) -> Result<SolvedProblems, Unreadable> {
    let stored: StoredProgress = versioned::decode(versioned::parse(bytes, VERSION)?)?;
    Ok(SolvedProblems(stored.solved))
}

pub fn write_solved(solved: &SolvedProblems) -> String {
    let stored = StoredProgress {
        version: VERSION,
        solved: solved.0.clone(),
    };
    serde_json::to_string_pretty(&stored).expect("the progress is plain data") + "\n"
}
