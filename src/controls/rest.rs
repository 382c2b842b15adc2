//! Whoever drums on a button must not choose what comes next. The button counts again once it has rested.

use std::time::Duration;

use crate::basics::time::Moment;

/// After an animation, so that a double press makes one choice.
pub const SHORT_REST: Duration = Duration::from_millis(300);
/// After one that was hurried, since the hurrying goes on when the animation has ended.
pub const LONG_REST: Duration = Duration::from_secs(1);

/// Of Enter, or of the mouse's button.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rest {
    /// When the button last went down or up.
    moved: Option<Moment>,
    needed: Duration,
}

impl Rest {
    pub fn require(&mut self, time: Duration) {
        self.needed = self.needed.max(time);
    }

    /// Whoever moves the highlight has seen what there is to choose.
    pub fn waive(&mut self) {
        self.needed = Duration::ZERO;
    }

    pub fn is_long(self) -> bool {
        self.needed >= LONG_REST
    }

    /// Tells whether the press counts.
    pub fn press(&mut self, now: Moment) -> bool {
        if self.moved.is_none_or(|moved| now >= moved + self.needed) {
            self.waive();
        }
        self.moved = Some(now);
        self.needed.is_zero()
    }

    pub fn release(&mut self, now: Moment) {
        self.moved = Some(now);
    }
}
