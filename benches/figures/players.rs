//! The players.

pub fn players() {}
