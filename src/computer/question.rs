//! What a search is asked, and how far it may go.

use std::time::Duration;

use crate::rules::{Both, History, Pits};

pub const MAX_DEPTH: u8 = 250;
pub const MAX_THREADS: usize = 64;

/// An unfinished game to find a move in.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub history: History,
    /// South's dice less North's, if the game has dice.
    pub dice: Option<i32>,
    /// In a quick game, the store with which each player reaches the goal, given their dice.
    pub goal: Option<Both<i32>>,
}

impl Question {
    /// Of a game with no dice and no goal.
    pub fn plain(history: History) -> Self {
        Self {
            history,
            dice: None,
            goal: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    /// The greatest lead at the last pebble.
    Lead,
}

/// The search ends at the first limit that it reaches, or with a proof. The default has no limit.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub depth: u8,
    /// For each thread.
    pub nodes: u64,
    pub time: Option<Duration>,
    /// On a clock, what a move should take on average. A clear move takes less, and a doubtful one more.
    pub usual_time: Option<Duration>,
    pub aim: Aim,
    /// So many of the best moves get a score and a line.
    pub lines: usize,
    /// Each first move gets a random bonus up to this, which varies the play.
    pub noise: i32,
    /// Of the noise.
    pub seed: u64,
    /// First moves that are left out, unless no other is legal.
    pub without: Pits,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            time: None,
            usual_time: None,
            aim: Aim::Win,
            lines: 1,
            noise: 0,
            seed: 0,
            without: Pits::NONE,
        }
    }
}

impl Limits {
    /// With a new searcher, so many nodes give the same answer on every machine.
    pub fn of_nodes(nodes: u64) -> Self {
        Self {
            nodes,
            ..Self::default()
        }
    }

    pub fn of_depth(depth: u8) -> Self {
        Self {
            depth,
            ..Self::default()
        }
    }

    pub fn of_time(time: Duration) -> Self {
        Self {
            time: Some(time),
            ..Self::default()
        }
    }
}
