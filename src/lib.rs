//! Togyzkumalak and other mancala games, played on home-made Arduino button boxes.
//!
//! The stable interface is the `togyz` program: its commands, events and files.

// Each module imports only from those before it in docs/architecture.md.
mod animation;
mod app;
mod art;
mod basics;
mod boxes;
mod cli;
mod computer;
mod controls;
mod desktop;
mod font;
mod game;
mod host;
mod job;
mod pads;
mod players;
mod print;
mod process;
mod record;
mod rules;
mod storage;
mod study;
mod table;
mod terminal;
mod viewer;
mod web;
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
        animation::*, app::*, art::*, basics::area::*, basics::complaint::*, basics::settings::*,
        basics::time::*, boxes::*, computer::*, controls::*, desktop::*, game::*, host::*, job::*,
        pads::*, players::*, process::log::LOG_FILE, process::threads::map_on_every_core,
        record::*, rules::*, storage::*, study::*, table::*, viewer::*, web::limits::*,
        web::page_types, window::*, words::*,
    };
}
