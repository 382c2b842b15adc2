//! Togyzkumalak and other mancala games, played on home-made Arduino button boxes.
//!
//! The stable interface is the `togyz` program: its commands, events and files.

// Each module imports only from those before it in docs/architecture.md.
mod app;
mod area;
mod boxes;
mod cli;
mod computer;
mod controls;
mod crash;
mod desktop;
mod exit;
mod font;
mod game;
mod host;
mod input_line;
mod log;
mod outlet;
mod pads;
mod print;
mod record;
mod rules;
mod screens;
mod settings;
mod signals;
mod study;
mod terminal;
mod threads;
mod time;
mod time_limit;
mod timed_event;
mod waiting;
mod web;
mod web_link;
mod window;
mod words;

/// Runs the program on this process's arguments.
pub fn main() -> std::process::ExitCode {
    cli::main()
}

/// For this project's own tests, benchmarks and tools. It may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        app::*, area::*, boxes::*, computer::*, controls::*, desktop::*, game::*, host::*,
        log::LOG_FILE, pads::*, record::*, rules::*, screens::*, settings::*, study::*,
        threads::map_on_every_core, time::*, web::limits::*, web_link::*, window::*, words::*,
    };
}
