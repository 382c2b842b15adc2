//! All that is known of one player, for a front end to lay out.

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerPage {}
