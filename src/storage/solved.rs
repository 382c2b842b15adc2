//! The file of the problems that have been solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored_file::{FileChange, StoredFile};
use super::versioned::{self, Unreadable};
use crate::study::SolvedProblems;

/// Its fields are the file format.
#[derive(Serialize, Deserialize)]
struct StoredProgress {
    solved: BTreeSet<String>,
}

impl StoredFile for SolvedProblems {
    const NAME: &str = "problems";
    const VERSION: u64 = 1;
    const DESCRIPTION: &str = "the solved problems";
    const ADVICE: &str = "free some space before the next start";

    type Change = FileChange<Self>;

    fn decode(fields: Value) -> Result<Self, Unreadable> {
        let stored: StoredProgress = versioned::decode(fields)?;
        Ok(Self(stored.solved))
    }

    fn encode(&self) -> impl Serialize {
        let solved = self.0.clone();
        StoredProgress { solved }
    }

    fn merge(&mut self, change: &FileChange<Self>) {
        self.0.extend(change.to.0.iter().cloned());
    }
}
