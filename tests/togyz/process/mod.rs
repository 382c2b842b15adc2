//! The ways out of the program.

pub mod crashes;
mod signals;
