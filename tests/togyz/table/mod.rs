//! A game with its two seats.

mod consent;
mod lost_time;
mod two_tables;
