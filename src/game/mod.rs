//! The one game engine. It does no I/O and never reads the time: it is handed an [`Input`] or the
//! present [`Moment`], gives back [`Event`]s, and tells when its next deadline is.

mod choice;
mod engine;
mod event;
mod field;
mod input;
mod ledger;
mod lesson;
mod luck;
mod menu;
mod names;
mod pads;
mod play;
mod replay;
mod seats;
mod setup;
mod show;

use crate::settings::{Language, Settings, Speed, Venue};
pub use choice::{Choice, LAST_SECONDS};
pub use engine::{Engine, Front, JobId, Mode};
pub use event::{Contact, Event};
pub use field::{Field, Options};
pub use input::{Input, Target};
pub use ledger::{Act, Due, Happening, Ledger, Outcome, Reason, Refusal};
pub use lesson::LESSONS;
pub use luck::{Card, DIE_FACES};
pub use menu::{Action, Cause, Item, Menu, Page, Request};
pub use names::{MAX_NAME, SHORT_NAME, is_unprintable};
pub use play::{Game, Phase, Saved};
pub use replay::{PastGame, Replay};
pub use seats::Presence;
pub use setup::{Clock, OnTimeout, Setup, Who};
pub use show::{Beat, Scene, Show};

use crate::controls::{BoxNews, Button, Identity, Light, Port, Source, Stroke};
use crate::time::Moment;
use crate::words::Notice;
