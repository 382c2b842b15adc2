//! The one game engine. It does no I/O and never reads the time: it is handed an [`Input`] or the
//! present [`Moment`], gives back [`Event`]s, and tells when its next deadline is.

mod choice;
mod engine;
mod event;
mod field;
mod input;
mod ledger;
mod luck;
mod menu;
mod pads;
mod play;
mod seats;
mod setup;
mod show;

pub use choice::{Choice, LAST_SECONDS};
pub use engine::{Engine, Front, Job, Light};
pub use event::{Contact, Event};
pub use field::{Field, Options, Settings};
pub use input::{BoxNews, Button, Identity, Input, Motion, Notice, Port, Source, Target};
pub use ledger::{Act, Due, Happening, Ledger, Outcome, Reason};
pub use luck::{Card, DIE_FACES};
pub use menu::{Action, Cause, Item, Menu, Page, Request};
pub use play::{Game, Phase};
pub use seats::Presence;
pub use setup::{Clock, OnTimeout, Setup, Who};
pub use show::{Beat, Scene, Show};

/// The time since the program began.
pub type Moment = std::time::Duration;
