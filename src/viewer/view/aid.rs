//! Hint or Undo, as a button beside the board.

use serde::Serialize;
use ts_rs::TS;

use crate::game::Aid;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AidButton {
    pub aid: Aid,
    pub label: String,
    /// It keeps its place while it is not.
    pub is_offered: bool,
    #[serde(skip)]
    pub is_highlighted: bool,
}
