//! A terminal shows no animation, so those of its game are timed here.

use std::time::Duration;

use crate::basics::settings::Speed;
use crate::game::{Happening, Ledger};
use crate::rules::Position;
use crate::screens::Animation;

/// With more waiting, as between two computers, the page skips to the newest.
const MOST_WAITING: usize = 4;

/// Animations in the order that they run, each with the board that lies under it.
#[derive(Default)]
pub struct Reel(Vec<(Animation, Position)>);

impl Reel {
    /// For the ledger's last act. They are fast, since the clock runs on, and a person's act cuts
    /// short those before it.
    pub fn add(&mut self, happening: &Happening, ledger: &Ledger, time: Duration) {
        let animations = Animation::of_act(happening, ledger.turn(), ledger);
        let actor = animations.first().and_then(|first| first.player);
        let is_by_person = actor.is_some_and(|actor| ledger.setup().is_human(actor));
        self.0.retain(|(earlier, _)| earlier.end() > time);
        if is_by_person || self.0.len() >= MOST_WAITING {
            self.0.clear();
        }
        for mut animation in animations {
            let start = self.0.last().map_or(time, |(last, _)| last.end());
            animation.begin(start, Speed::Fast.factor());
            self.0.push((animation, *ledger.position()));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Animation, &Position)> {
        self.0.iter().map(|(animation, board)| (animation, board))
    }
}
