//! Sound. With no device, or one that fails, the game goes on in silence.

mod cues;
mod speaker;
mod synth;

pub use cues::CueTracker;
pub use speaker::Speaker;
#[cfg(feature = "internals")]
pub use synth::{Sound, synthesise};
