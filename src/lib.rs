//! Togyzkumalak and other mancala games, played on home-made Arduino button boxes.
//!
//! The stable interface is the `togyz` program: its commands, events and files.

// Each folder imports only from those before it in docs/architecture.md.
mod boxes;
mod cli;
mod computer;
mod game;
mod host;
mod record;
mod rules;
mod terminal;
mod waiting;
mod window;
mod words;

/// Runs the program on this process's arguments.
pub fn main() -> std::process::ExitCode {
    cli::main()
}

/// A message on standard error. Unlike `eprintln!`, it does not panic when that is closed.
fn warn(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "togyz: {message}");
}

/// For this project's own tests, benchmarks and tools. It may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        boxes::*, computer::*, game::*, host::*, record::*, rules::*, window::*, words::*,
    };
}
