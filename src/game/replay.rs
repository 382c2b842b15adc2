//! A game to step through, and the coach's review of it.

use std::sync::Arc;

use super::{Act, Ledger};
use crate::computer::{Advice, PEBBLE, Question};
use crate::rules::{Pit, Player};

/// A move is a turning point if it loses this much of the way from an even game to a won one.
const TURNING: f32 = 0.2;
const MOST_TURNING_POINTS: usize = 6;

/// A record in the data folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub date: String,
    pub ledger: Ledger,
}

/// A place where a replay rests: before a move, or at the end.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    /// How many acts lie before it.
    pub acts: usize,
    pub mover: Player,
    pub played: Option<Pit>,
    /// The game has ended on the board here.
    finished: bool,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub whole: Arc<Ledger>,
    pub stops: Arc<[Stop]>,
    /// Once a review is asked for: the advice for each stop so far.
    pub review: Option<Vec<Advice>>,
}

impl Replay {
    pub(super) fn new(whole: Ledger) -> Self {
        let (mut game, mut stops) = (whole.rewound(0), Vec::new());
        for act in whole.acts().iter().copied().map(Some).chain([None]) {
            let finished = game
                .outcome()
                .is_some_and(|outcome| matches!(outcome.reason, super::Reason::Board(_)));
            let played = if let Some(Act::Move(pit)) = act {
                Some(pit)
            } else {
                None
            };
            if !matches!(act, Some(Act::Roll | Act::Skip | Act::Card(_))) {
                stops.push(Stop {
                    acts: game.acts().len(),
                    mover: game.position().mover(),
                    played,
                    finished,
                });
            }
            act.and_then(|act| game.apply(act).ok());
        }
        Self {
            whole: Arc::new(whole),
            stops: stops.into(),
            review: None,
        }
    }

    /// The stop that a game has come to, or is on its way to.
    pub fn stop_of(&self, shown: &Ledger) -> usize {
        self.stops
            .partition_point(|stop| stop.acts < shown.acts().len())
    }

    /// The next stop to be reviewed.
    pub(super) fn unreviewed(&self) -> Option<usize> {
        let next = self.review.as_ref()?.len();
        self.stops
            .get(next)
            .filter(|stop| !stop.finished)
            .map(|_| next)
    }

    pub(super) fn question(&self, stop: usize) -> Question {
        self.whole.rewound(self.stops[stop].acts).question()
    }

    pub fn is_reviewed(&self) -> bool {
        self.review.is_some() && self.unreviewed().is_none()
    }

    /// South's expected lead at each stop so far, in pebbles.
    pub fn leads(&self) -> Vec<f32> {
        let advised = self.review.iter().flatten().zip(self.stops.iter());
        let mut leads: Vec<_> = advised
            .map(|(advice, stop)| side(stop.mover) * advice.lead as f32 / PEBBLE as f32)
            .collect();
        let last = (self.whole.score(Player::South) - self.whole.score(Player::North)) as f32;
        leads.extend((self.is_reviewed() && leads.len() < self.stops.len()).then_some(last));
        leads
    }

    /// A lead as a share of the way to a sure win, from -1 to 1.
    pub fn standing(&self, lead: f32) -> f32 {
        (8.0 * lead / f32::from(self.whole.setup().rules().pebbles())).tanh()
    }

    /// The better move at a stop, and how many pebbles the move played gave away.
    pub fn better(&self, stop: usize, leads: &[f32]) -> Option<(Advice, f32)> {
        let (advice, Stop { mover, played, .. }) =
            (*self.review.as_ref()?.get(stop)?, self.stops[stop]);
        let loss = side(mover) * (leads[stop] - leads.get(stop + 1)?);
        (played? != advice.best && loss >= 1.0).then_some((advice, loss))
    }

    /// The stops before the worst moves, in order.
    pub fn turning_points(&self) -> Vec<usize> {
        let leads = self.leads();
        let swing =
            |stop: usize| (self.standing(leads[stop]) - self.standing(leads[stop + 1])).abs();
        let mut worst: Vec<_> = (0..leads.len())
            .filter(|&stop| self.better(stop, &leads).is_some() && swing(stop) >= TURNING)
            .collect();
        worst.sort_by(|&a, &b| swing(b).total_cmp(&swing(a)));
        worst.truncate(MOST_TURNING_POINTS);
        worst.sort();
        worst
    }
}

fn side(player: Player) -> f32 {
    if player == Player::South { 1.0 } else { -1.0 }
}
