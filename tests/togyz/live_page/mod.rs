//! The live page: on simulated time, over HTTP, and in Chromium.

mod browsers;
mod codes;
mod limits;
mod routes;
mod strangers;
pub mod table;
mod window;
