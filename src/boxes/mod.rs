//! The button boxes: their protocol, finding them, a tokio task for each, and flashing.
//!
//! The rest of the program holds one [`Boxes`]. It reads [`Report`]s from that, and tells it the
//! [`DesiredState`].
//!
//! ```text
//! hub ─▶ discovery ─▶ port_task ─▶ serial ─▶ link ─▶ decoder ─▶ protocol
//! ```
//!
//! Imports run from left to right. From `link` on, nothing does I/O or reads the time.

mod channels;
mod config;
mod decoder;
mod discovery;
mod error;
pub mod flash;
mod held_buttons;
mod hub;
mod identities;
mod join;
mod known_ports;
mod link;
mod port_log;
mod port_name;
mod port_task;
mod ports;
mod protocol;
mod report;
mod roster;
mod serial;
mod system;
mod usb;

pub use channels::DesiredState;
pub use config::PortConfig;
pub use error::PortError;
pub use hub::Boxes;
pub use known_ports::KnownPorts;
pub use port_name::{is_same_port, plain_name};
pub use ports::{PortInfo, list_ports};
pub use protocol::BAUD;
pub use report::{Health, Report};
#[cfg(feature = "internals")]
pub use {
    config::PortLister,
    decoder::{Decoded, Decoder},
    held_buttons::HeldButtons,
    identities::Identities,
    link::{Link, PortOrigin},
    ports::dedup_and_sort,
    protocol::{FromBox, Indicators, ToBox, frame},
    roster::{Candidate, Roster},
    system::System,
    usb::Usb,
};
