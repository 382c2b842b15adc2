//! The commands, through the real binary.

mod commands;
mod engine;
mod monitor;
