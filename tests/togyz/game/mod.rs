//! The game engine, with its clocks and its chance games.

mod chance;
mod clock;
mod engine;
mod ledger;
mod quick_game;
mod setup;
