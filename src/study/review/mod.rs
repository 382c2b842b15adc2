//! The coach's review of a game: who was ahead when, and which moves gave something away.
//!
//! At each move it searches the best *other* move. The move that was played is worth what the next
//! position is, so the values are backed up from the end. The lead then changes only by a die, or
//! by a move that had a better one, and every change can be laid at somebody's door.

mod reviewer;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::computer::{Advice, Limits};
use crate::game::Ledger;
use crate::rules::{Pit, Position};
use reviewer::Reviewer;

const FIRST_LOOK_NODES: u64 = 70_000;
/// For the positions on which a turning point rests.
const SECOND_LOOK_NODES: u64 = 450_000;
const MOST_SECOND_LOOKS: usize = 32;
/// A lead of one part in so many of all pebbles is three quarters of the way to a sure win.
const PARTS_OF_A_CLEAR_LEAD: f32 = 8.0;

/// How long each position is searched.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// By a number of nodes, so that every machine gives the same review.
    Usual,
    Time(Duration),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// South's expected lead in pebbles before each move, and last at the end.
    pub leads: Vec<f32>,
    /// The record's number at each of those.
    pub move_numbers: Vec<u32>,
    /// In the order of play.
    pub slips: Vec<Slip>,
    /// All the game's.
    pebbles: f32,
}

/// A move that had a better one.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// How many moves come before it.
    pub index: usize,
    pub position: Position,
    pub played: Pit,
    pub advice: Advice,
    /// The mover's expected lead, in pebbles.
    pub lead_with_better: f32,
    pub lead_with_played: f32,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Weight {
    Slip,
    TurningPoint,
    ChangeOfLead,
}

impl Weight {
    /// As in `togyz review`, and after `review-` in the language files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Slip {
    /// In pebbles.
    pub fn loss(&self) -> f32 {
        self.lead_with_better - self.lead_with_played
    }
}

impl Review {
    /// It tells what share is done as it goes, and returns soon after `stop` is set.
    pub fn of(
        game: &Ledger,
        effort: Effort,
        stop: &AtomicBool,
        tell_progress: impl Fn(f32) + Sync,
    ) -> Self {
        let mut reviewer = Reviewer::new(game, stop);
        let all: Vec<usize> = (0..reviewer.positions()).collect();
        let (limits, second_looks) = match effort {
            Effort::Usual => (Limits::of_nodes(FIRST_LOOK_NODES), MOST_SECOND_LOOKS),
            Effort::Time(time) => (Limits::of_time(time), 0),
        };
        let most_work =
            all.len() as u64 * FIRST_LOOK_NODES + second_looks as u64 * SECOND_LOOK_NODES;
        let done = AtomicU64::new(0);
        let count = |work| tell_progress(done.fetch_add(work, Relaxed) as f32 / most_work as f32);
        reviewer.look_at(&all, &limits, || count(FIRST_LOOK_NODES));
        let deeper = Limits::of_nodes(SECOND_LOOK_NODES);
        reviewer.look_again_at_turning_points(second_looks, &deeper, || count(SECOND_LOOK_NODES));
        reviewer.conclude()
    }

    pub fn slip_at(&self, index: usize) -> Option<&Slip> {
        self.slips.iter().find(|slip| slip.index == index)
    }

    pub fn turning_points(&self) -> impl Iterator<Item = &Slip> {
        self.slips.iter().filter(|slip| slip.weight != Weight::Slip)
    }

    /// A lead in pebbles as a share of the way to a sure win, from -1 to 1.
    pub fn advantage(&self, lead: f32) -> f32 {
        advantage(lead, self.pebbles)
    }
}

fn advantage(lead: f32, pebbles: f32) -> f32 {
    (PARTS_OF_A_CLEAR_LEAD * lead / pebbles).tanh()
}
