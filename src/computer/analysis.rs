//! What a search has found.

use crate::rules::Pit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// As many as were asked for and are legal, the best first. Never empty.
    pub lines: Vec<ScoredLine>,
    /// The first line is proved to be the best, and its score is proved too.
    pub exact: bool,
    /// The greatest depth that was searched to its end.
    pub depth: u8,
    pub nodes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredLine {
    /// The moves that the search expects. Never empty.
    pub moves: Vec<Pit>,
    /// The mover's expected lead at the end, in hundredths of a pebble.
    pub score: i32,
    /// The score is proved. Where a target ends the game, that holds only for its sign.
    pub exact: bool,
}

impl Analysis {
    pub fn best(&self) -> &ScoredLine {
        &self.lines[0]
    }

    pub fn into_best(mut self) -> ScoredLine {
        self.lines.swap_remove(0)
    }
}

impl ScoredLine {
    pub fn pit(&self) -> Pit {
        self.moves[0]
    }
}
