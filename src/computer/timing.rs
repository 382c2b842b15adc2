//! Time keeping on a clock: what a move may take, and when it has had enough.
//!
//! It is for matches over UCI. At the table, master has a fixed time, so that nobody is kept waiting.

use std::time::{Duration, Instant};

use super::question::Limits;
use crate::rules::{Pit, Pits};

/// With no word of how many moves the time must last, it is spread over so many.
const MOVES_AHEAD: u32 = 30;
/// A doubtful move may take so many times the usual.
const MOST_TIMES_USUAL: u32 = 4;
/// Kept back for the answer to reach whoever keeps the clock.
const SAFETY: Duration = Duration::from_millis(10);

/// No new depth is begun after this share of the usual time, by how many depths in a row have had the same best move.
const SHARES_BY_STEADINESS: [f32; 7] = [1.8, 1.4, 1.1, 0.9, 0.8, 0.7, 0.6];

/// A player's clock for the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameClock {
    pub left: Duration,
    pub increment: Duration,
    /// Until more time is added.
    pub moves_to_go: Option<u32>,
}

impl GameClock {
    /// Adds the clock to some other limits.
    pub fn limit(self, limits: Limits) -> Limits {
        let left = self.left.saturating_sub(SAFETY);
        let moves = self
            .moves_to_go
            .unwrap_or(MOVES_AHEAD)
            .clamp(1, MOVES_AHEAD);
        let usual = left / moves + self.increment * 3 / 4;
        let most = (usual * MOST_TIMES_USUAL).min(left / 2);
        Limits {
            time: Some(limits.time.map_or(most, |time| time.min(most))),
            usual_time: Some(usual),
            ..limits
        }
    }
}

/// Follows a search from depth to depth.
pub struct Timekeeper {
    usual_time: Option<Duration>,
    start: Instant,
    best: Option<Pit>,
    steady_depths: usize,
}

impl Timekeeper {
    pub fn new(usual_time: Option<Duration>, start: Instant) -> Self {
        Self {
            usual_time,
            start,
            best: None,
            steady_depths: 0,
        }
    }

    /// Called after each depth, with the best of the moves.
    pub fn is_enough(&mut self, best: Pit, moves: Pits) -> bool {
        let Some(usual_time) = self.usual_time else {
            return false;
        };
        if self.best.replace(best) == Some(best) {
            self.steady_depths += 1;
        } else {
            self.steady_depths = 0;
        }
        let share = SHARES_BY_STEADINESS[self.steady_depths.min(SHARES_BY_STEADINESS.len() - 1)];
        moves.len() == 1 || self.start.elapsed() >= usual_time.mul_f32(share)
    }
}
