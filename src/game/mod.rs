//! The one game engine, [`Game`], and all that it is made of.
//!
//! A [`Setup`] is what is settled before a game. A [`Ledger`] adds the [`Act`]s, and knows what is
//! due next. A [`Game`] adds time: clocks, pauses and requests. Nothing here does I/O, reads the
//! time, or knows of buttons, dialogs or animation.

mod act;
mod choice;
mod clock;
mod command;
pub mod computer_player;
mod engine;
mod event;
mod game_clocks;
mod goal;
mod ledger;
pub mod luck;
mod names;
mod outcome;
mod pause;
mod saved;
mod setup;
mod visits;

pub use act::{Act, Due, Happening, RecordedCause};
pub use choice::Choice;
pub use clock::{Clock, LAST_SECONDS, OnTimeout};
pub use command::{Aid, Command, Proposal, Refusal};
pub use engine::{Change, Game, OpenProposal, Phase, Purpose};
pub use event::GameEvent;
pub use goal::Goal;
pub use ledger::{HintTaken, Ledger};
pub use luck::{CARDS_DEALT, Card, CardInForce, DIE_FACES};
pub use names::{MAX_NAME, is_unprintable};
pub use outcome::{GameResult, Outcome, Reason};
pub use pause::PauseReason;
pub use saved::{PastGame, Saved};
pub use setup::{Setup, Who};
pub use visits::{BestGame, BestGames, INITIALS, VisitNews};
