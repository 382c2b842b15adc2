//! The coach's review of a game, which grows a stop at a time.

use super::replay::Stop;
use crate::computer::{Advice, PEBBLE};
use crate::game::Ledger;
use crate::rules::Player;

/// A move is a turning point if it loses this much of the way from an even game to a won one.
const TURNING_SWING: f32 = 0.2;
const MOST_TURNING_POINTS: usize = 6;
/// A lead of one part in so many of all pebbles is three quarters of the way to a sure win.
const PARTS_OF_A_CLEAR_LEAD: f32 = 8.0;

/// A move that gave away a pebble or more.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    pub better: Advice,
    /// In pebbles.
    pub loss: f32,
}

#[derive(Clone, Debug)]
pub struct Review {
    stops: Vec<Stop>,
    /// For each stop so far.
    advice: Vec<Advice>,
    /// South's.
    final_lead: f32,
    pebbles: f32,
}

impl Review {
    pub fn new(game: &Ledger, stops: Vec<Stop>) -> Self {
        Self {
            stops,
            advice: Vec::new(),
            final_lead: (game.score(Player::South) - game.score(Player::North)) as f32,
            pebbles: game.setup().rules().pebbles().into(),
        }
    }

    /// The one that is to be reviewed next.
    pub fn next_stop(&self) -> Option<usize> {
        let next = self.advice.len();
        let needs_advice = !self.stops.get(next)?.is_final;
        needs_advice.then_some(next)
    }

    pub fn add(&mut self, advice: Advice) {
        self.advice.push(advice);
    }

    /// South's expected lead at a stop, in pebbles, once the review has come that far.
    fn lead_at(&self, index: usize) -> Option<f32> {
        let stop = self.stops.get(index)?;
        if stop.is_final && index == self.advice.len() {
            return Some(self.final_lead);
        }
        let movers_lead = self.advice.get(index)?.lead as f32 / PEBBLE as f32;
        Some(from_side_of(stop.mover, movers_lead))
    }

    /// That lead as a share of the way to a sure win, from -1 to 1.
    fn advantage_at(&self, index: usize) -> Option<f32> {
        Some((PARTS_OF_A_CLEAR_LEAD * self.lead_at(index)? / self.pebbles).tanh())
    }

    pub fn slip_at(&self, index: usize) -> Option<Slip> {
        let stop = self.stops.get(index)?;
        let better = *self.advice.get(index)?;
        let souths_loss = self.lead_at(index)? - self.lead_at(index + 1)?;
        let loss = from_side_of(stop.mover, souths_loss);
        let ends_game = self.stops.get(index + 1)?.is_final;
        let wins_at_once = ends_game && from_side_of(stop.mover, self.final_lead) > 0.0;
        if stop.played? == better.best || wins_at_once || loss < 1.0 {
            return None;
        }
        Some(Slip { better, loss })
    }

    /// How much a slip has changed the advantage.
    fn swing_at(&self, index: usize) -> Option<f32> {
        self.slip_at(index)?;
        Some((self.advantage_at(index)? - self.advantage_at(index + 1)?).abs())
    }

    /// The stops before the worst moves, in order.
    pub fn turning_points(&self) -> Vec<usize> {
        let swing = |stop: usize| self.swing_at(stop).unwrap_or(0.0);
        let mut worst: Vec<usize> = (0..self.advice.len())
            .filter(|&stop| swing(stop) >= TURNING_SWING)
            .collect();
        worst.sort_by(|&one, &other| swing(other).total_cmp(&swing(one)));
        worst.truncate(MOST_TURNING_POINTS);
        worst.sort();
        worst
    }

    /// At each stop that is reviewed so far.
    pub fn advantages(&self) -> Vec<f32> {
        (0..).map_while(|stop| self.advantage_at(stop)).collect()
    }
}

/// Turns South's figure into a player's, or back.
fn from_side_of(player: Player, figure: f32) -> f32 {
    match player {
        Player::South => figure,
        Player::North => -figure,
    }
}
