//! The live page: on simulated time, over HTTP, and in three browsers.

mod browsers;
mod codes;
mod limits;
mod mishaps;
mod routes;
mod strangers;
pub mod table;
mod window;
