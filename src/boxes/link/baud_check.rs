//! Notices a named port that sends only unreadable bytes, as one at the wrong speed does.
//! The link hands it every byte, and gives the user a hint if its deadline passes.

use std::time::Duration;

use crate::basics::time::Moment;
use crate::boxes::decoder::is_text;

/// So many unreadable bytes raise the suspicion.
const SUSPICIOUS_BYTES: usize = 16;
/// A board may send garbage as it starts, so it has this long to say something readable.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum BaudCheck {
    Counting {
        unreadable_bytes: usize,
    },
    Suspicious {
        hint_at: Moment,
    },
    /// A press was understood, or the hint has been given.
    Finished,
}

impl BaudCheck {
    pub fn new() -> Self {
        Self::Counting {
            unreadable_bytes: 0,
        }
    }

    pub fn receive(&mut self, bytes: &[u8], now: Moment) {
        let Self::Counting { unreadable_bytes } = self else {
            return;
        };
        *unreadable_bytes += bytes.iter().filter(|&&byte| !is_text(byte)).count();
        if *unreadable_bytes >= SUSPICIOUS_BYTES {
            *self = Self::Suspicious {
                hint_at: now + GRACE,
            };
        }
    }

    pub fn deadline(self) -> Option<Moment> {
        match self {
            Self::Suspicious { hint_at } => Some(hint_at),
            Self::Counting { .. } | Self::Finished => None,
        }
    }
}
