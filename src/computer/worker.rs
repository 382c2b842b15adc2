//! What one thread works with, whether it is searching or proving.

use super::claims::Claims;
use super::repetition::Path;
use super::stakes::Stakes;
use super::stop::NodeCounter;
use super::table::Table;

pub struct Worker<'a> {
    pub stakes: Stakes,
    pub table: &'a Table,
    /// None for a thread that works alone.
    pub claims: Option<&'a Claims>,
    pub counter: NodeCounter<'a>,
    /// Between searches, it ends with the position that was asked about.
    pub path: Path,
}
