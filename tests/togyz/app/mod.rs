//! The whole program without its I/O.

mod events;
mod kiosk;
mod release;
