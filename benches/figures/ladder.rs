//! The ladder.

pub fn ladder() {}
