//! What one thread works with, whether it is searching or proving.

use super::busy_positions::BusyPositions;
use super::repetition::SearchPath;
use super::stakes::Stakes;
use super::stop::NodeCounter;
use super::table::TranspositionTable;

pub struct Worker<'a> {
    pub stakes: Stakes,
    pub table: &'a TranspositionTable,
    /// None for a thread that works alone.
    pub busy: Option<&'a BusyPositions>,
    pub counter: NodeCounter<'a>,
    /// Between searches, it ends with the position that was asked about.
    pub path: SearchPath,
}
