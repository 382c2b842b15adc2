//! One game in time: choices with their clocks, and the shows between them.

mod flow;
mod saved;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

pub use saved::Saved;

use super::{Act, Choice, Clock, Due, Event, LAST_SECONDS, Ledger, Moment, Show, Who};
use crate::computer::Level;
use crate::rules::{Both, Player, Position};

#[derive(Clone, Debug)]
pub enum Phase {
    /// Set up, but not begun.
    Ready,
    Show(Show),
    Choice(Choice),
    /// A replay or a lesson rests.
    Still,
    Over,
}

/// What decides the next act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Players,
    /// The player makes one move, with its chance games.
    Lesson,
    Replay,
}

#[derive(Clone, Debug)]
pub struct Game {
    ledger: Ledger,
    /// Every chance game played so far, by its turn. They stand when the turn comes round again.
    standing: BTreeMap<(u32, Due), Act>,
    phase: Phase,
    pub(super) control: Control,
    /// What each player has left of a clock for the whole game.
    banks: Both<Duration>,
    /// The time and the highlight of a resumed game's first choice.
    resumed: (Option<Duration>, Option<Act>),
    /// Where the pebbles lie on screen before the game begins.
    pub(super) shown: Position,
    coming: VecDeque<Show>,
    shown_turn: Option<u32>,
    /// How fast shows run; with none they are left out.
    pub(super) speed: Option<f32>,
    /// Game time, which stands still in a pause, and the moment at which it was read.
    time: Duration,
    read_at: Moment,
    paused: bool,
    /// Changes whenever the phase does.
    epoch: u64,
    events: Vec<Event>,
}

impl Game {
    pub(super) fn new(ledger: Ledger, now: Moment) -> Self {
        let bank = if let Clock::Game { base, .. } = ledger.setup().clock {
            base
        } else {
            Duration::ZERO
        };
        Self {
            shown: *ledger.position(),
            ledger,
            control: Control::Players,
            banks: Both([bank; 2]),
            resumed: (None, None),
            standing: BTreeMap::new(),
            phase: Phase::Ready,
            coming: VecDeque::new(),
            shown_turn: None,
            speed: None,
            time: Duration::ZERO,
            read_at: now,
            paused: false,
            epoch: 0,
            events: Vec::new(),
        }
    }

    /// The time for a player's next move.
    pub fn allowance(&self, player: Player) -> Option<Duration> {
        if let Clock::Game { .. } = self.ledger.setup().clock {
            Some(self.banks[player])
        } else {
            self.ledger.allowance(player)
        }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Show(_) | Phase::Choice(_))
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn choice(&self) -> Option<&Choice> {
        if let Phase::Choice(choice) = &self.phase {
            Some(choice)
        } else {
            None
        }
    }

    pub fn show(&self) -> Option<&Show> {
        if let Phase::Show(show) = &self.phase {
            Some(show)
        } else {
            None
        }
    }

    pub fn is_human(&self, player: Player) -> bool {
        self.ledger.setup().players[player] == Who::Human
    }

    /// The choice that waits for a person.
    pub fn human_choice(&self) -> Option<&Choice> {
        self.choice().filter(|choice| self.is_human(choice.player))
    }

    /// The turn on screen, which a show still belongs to when the ledger has gone on.
    pub fn shown_turn(&self) -> u32 {
        self.show()
            .and(self.shown_turn)
            .unwrap_or(self.ledger.turn())
    }

    pub fn time_at(&self, now: Moment) -> Duration {
        if self.paused {
            self.time
        } else {
            self.time + now.saturating_sub(self.read_at)
        }
    }

    /// The time on the running clock.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        self.choice()?.time_left(self.time_at(now))
    }

    pub(super) fn epoch(&self) -> u64 {
        self.epoch
    }

    /// The level that is to find a move now.
    pub(super) fn thinker(&self) -> Option<Level> {
        let choice = self
            .choice()
            .filter(|choice| !self.paused && choice.decided.is_none())?;
        if let Who::Computer(level) = self.ledger.setup().players[choice.player] {
            Some(level)
        } else {
            None
        }
    }

    pub(super) fn deadline(&self) -> Option<Moment> {
        let time = match &self.phase {
            _ if self.paused => None,
            Phase::Show(show) => Some(show.end()),
            Phase::Choice(choice) => {
                let warning = choice
                    .expires
                    .and_then(|end| end.checked_sub(LAST_SECONDS))
                    .filter(|&time| time > self.time);
                [choice.decided, choice.expires, warning]
                    .into_iter()
                    .flatten()
                    .min()
            }
            Phase::Ready | Phase::Still | Phase::Over => None,
        };
        time.map(|time| self.read_at + time.saturating_sub(self.time))
    }

    pub(super) fn read_clock(&mut self, now: Moment) {
        (self.time, self.read_at) = (self.time_at(now), now);
    }

    /// Comes to `now` without the time between counting.
    pub(super) fn skip_to(&mut self, now: Moment) {
        self.read_at = now;
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) != paused {
            self.events.push(Event::Pause { paused });
        }
    }
}
