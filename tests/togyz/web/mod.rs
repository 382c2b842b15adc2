//! The live page: on simulated time, over HTTP, and in three browsers.

mod browsers;
mod codes;
mod limits;
mod mishaps;
mod overflow;
mod own_screens;
mod routes;
mod strangers;
pub mod table;
mod types;
mod window;
