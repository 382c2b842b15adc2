//! The button boxes: their protocol, finding them, a tokio task for each, and flashing.

mod decoder;
pub mod flash;
mod hub;
mod identities;
mod link;
mod ports;
mod protocol;
mod serial;
mod system;
mod trouble;

pub use hub::{Boxes, DesiredState, PortConfig, PortLister};
pub use link::{Health, Report};
pub use ports::{PortInfo, list_ports};
pub use serial::BAUD;
pub use trouble::PortError;
#[cfg(feature = "internals")]
pub use {
    decoder::{Decoder, Heard},
    identities::Identities,
    link::Link,
    ports::{Usb, tidy},
    protocol::{FromBox, Sequence, ToBox, frame},
    system::System,
};
