//! The test of a box's lamp and buzzer. It shows what a turn shows, so any firmware can take it.

use std::time::Duration;

use crate::basics::time::Moment;
use crate::controls::Light;

/// A box that has just answered needs a moment to tell its health and its pins.
const WAIT_AFTER_CONNECTING: Duration = Duration::from_millis(400);
const STEADY_TIME: Duration = Duration::from_millis(1500);
/// The buzzer ticks once a second.
const BLINKING_TIME: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LampTest {
    #[default]
    Idle,
    Due(Moment),
    SteadyUntil(Moment),
    BlinkingUntil(Moment),
}

impl LampTest {
    pub fn after_connecting(now: Moment) -> Self {
        Self::Due(now + WAIT_AFTER_CONNECTING)
    }

    pub fn light(self) -> Light {
        match self {
            Self::Idle | Self::Due(_) => Light::Off,
            Self::SteadyUntil(_) => Light::Turn,
            Self::BlinkingUntil(_) => Light::Hurry,
        }
    }

    pub fn deadline(self) -> Option<Moment> {
        match self {
            Self::Idle => None,
            Self::Due(at) | Self::SteadyUntil(at) | Self::BlinkingUntil(at) => Some(at),
        }
    }

    /// What follows at the deadline.
    pub fn next(self, now: Moment) -> Self {
        match self {
            Self::Due(_) => Self::SteadyUntil(now + STEADY_TIME),
            Self::SteadyUntil(_) => Self::BlinkingUntil(now + BLINKING_TIME),
            Self::BlinkingUntil(_) | Self::Idle => Self::Idle,
        }
    }
}
