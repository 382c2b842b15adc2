//! The tuzdyk: a pit in the opponent's row that a player has won, with all that falls into it.
//! This module tells where one may be made.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Hole, Pit, Position, Remark};

/// Which pit the opponent's tuzdyk bars.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum TuzdykBan {
    #[default]
    SameNumber,
    Facing,
}

impl Position {
    /// Whether a hole may become the tuzdyk of the other row's player. The error says why not.
    pub(super) fn check_tuzdyk(&self, hole: Hole) -> Result<(), Remark> {
        let claimant = hole.row.opponent();
        if self.tuzdyk(claimant).is_some() {
            return Err(Remark::HasTuzdyk);
        }
        if self.is_last_of_row(hole) {
            return Err(Remark::LastPitBarred);
        }
        if let Some(rival) = self.tuzdyk(hole.row)
            && self.pit_barred_by(rival) == hole.pit
        {
            return Err(Remark::TuzdykBanned);
        }
        Ok(())
    }

    fn pit_barred_by(&self, tuzdyk: Hole) -> Pit {
        match self.rules().tuzdyk_ban() {
            TuzdykBan::SameNumber => tuzdyk.pit,
            TuzdykBan::Facing => self.across(tuzdyk).pit,
        }
    }
}
