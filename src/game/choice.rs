//! A player's open choice: the options, the highlight and the clock.
//! Its times are readings of the game's stopwatch.

use std::time::Duration;

use super::luck::CARDS_DEALT;
use super::{Act, Aid, Due, LAST_SECONDS, Ledger};
use crate::rules::{Pit, Player};

/// For a die or a card, in a game with a clock.
const CHANCE_TIME: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub due: Due,
    pub player: Player,
    /// Pits from the lowest number, Roll before Skip, and cards from the left. Never empty.
    pub options: Vec<Act>,
    pub highlight: Act,
    /// What Enter asks for, in place of choosing the highlight.
    pub aid: Option<Aid>,
    /// The time on the clock at the start.
    pub allowance: Option<Duration>,
    clock: ChoiceClock,
    /// Only time after this can be given back.
    charged_from: Duration,
    /// When a move's clock comes to its last seconds, until that has been told.
    hurries: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ChoiceClock {
    Off,
    Running { expires: Duration },
    Stopped { left: Duration },
}

impl Choice {
    /// `move_time` is what the player would have for a move.
    pub(super) fn new(
        ledger: &Ledger,
        due: Due,
        player: Player,
        move_time: Option<Duration>,
        time: Duration,
    ) -> Self {
        let options = match due {
            Due::Move => ledger.position().legal().map(Act::Move).collect(),
            Due::Die => vec![Act::Roll, Act::Skip],
            Due::Cards => (0..CARDS_DEALT).map(Act::Card).collect(),
        };
        let highlight = match due {
            Due::Move => Act::Move(first_highlighted_pit(ledger, player)),
            Due::Die => Act::Roll,
            Due::Cards => Act::Card(CARDS_DEALT / 2),
        };
        let allowance = match due {
            Due::Move => move_time,
            Due::Die | Due::Cards => move_time.map(|_| CHANCE_TIME),
        };
        Self {
            due,
            player,
            options,
            highlight,
            aid: None,
            allowance,
            clock: match allowance {
                Some(allowance) => ChoiceClock::Running {
                    expires: time + allowance,
                },
                None => ChoiceClock::Off,
            },
            charged_from: time,
            hurries: None,
        }
    }

    /// Puts the clock and the highlight where a save had them.
    pub(super) fn restore(&mut self, interrupted: InterruptedChoice, time: Duration) {
        if let Some(left) = interrupted.time_left
            && let Some(allowance) = self.allowance
        {
            // Coming back to a game is worth the rest of a second.
            let rounded_up = Duration::from_secs(left.as_secs() + 1);
            let expires = time + rounded_up.min(allowance);
            self.clock = ChoiceClock::Running { expires };
        }
        if let Some(highlight) = interrupted.highlight
            && self.options.contains(&highlight)
        {
            self.highlight = highlight;
        }
    }

    /// Once the clock is set. One that begins within its last seconds never comes to them.
    pub(super) fn expect_hurry(&mut self, time: Duration) {
        let has_more = self.time_left(time).is_some_and(|left| left > LAST_SECONDS);
        if self.due == Due::Move && has_more {
            self.hurries = self.expires().map(|expires| expires - LAST_SECONDS);
        }
    }

    /// True once, when the last seconds have begun.
    pub(super) fn take_hurry(&mut self, time: Duration) -> bool {
        self.hurries.take_if(|hurries| *hurries <= time).is_some()
    }

    /// The highlighted pit, unless this is a chance game.
    pub fn pit(&self) -> Option<Pit> {
        self.highlight.pit()
    }

    /// Where the highlight is among the options.
    pub fn cursor(&self) -> usize {
        self.options
            .iter()
            .position(|&option| option == self.highlight)
            .unwrap_or(0)
    }

    pub fn time_left(&self, time: Duration) -> Option<Duration> {
        match self.clock {
            ChoiceClock::Off => None,
            ChoiceClock::Running { expires } => Some(expires.saturating_sub(time)),
            ChoiceClock::Stopped { left } => Some(left),
        }
    }

    /// When the clock runs out, if it is running.
    pub fn expires(&self) -> Option<Duration> {
        match self.clock {
            ChoiceClock::Running { expires } => Some(expires),
            ChoiceClock::Off | ChoiceClock::Stopped { .. } => None,
        }
    }

    pub fn is_clock_stopped(&self) -> bool {
        matches!(self.clock, ChoiceClock::Stopped { .. })
    }

    /// The clock goes back to what it showed at `since`.
    pub(super) fn give_back_time(&mut self, since: Duration, time: Duration) {
        if let ChoiceClock::Running { expires } = &mut self.clock {
            let lost = time.saturating_sub(since.max(self.charged_from));
            *expires += lost;
            self.hurries = self.hurries.map(|hurries| hurries + lost);
            self.charged_from = time;
        }
    }

    pub(super) fn start_clock(&mut self, time: Duration) {
        if let ChoiceClock::Stopped { left } = self.clock {
            self.clock = ChoiceClock::Running {
                expires: time + left,
            };
            self.charged_from = time;
            self.expect_hurry(time);
        }
    }

    pub(super) fn stop_clock(&mut self, time: Duration) {
        if let Some(left) = self.time_left(time) {
            self.clock = ChoiceClock::Stopped { left };
            self.hurries = None;
        }
    }
}

/// The choice that was open when a game was saved.
#[derive(Clone, Copy, Debug)]
pub(super) struct InterruptedChoice {
    pub time_left: Option<Duration>,
    pub highlight: Option<Act>,
}

/// The pit that the player last played, at first the middle one; or else the next legal one.
fn first_highlighted_pit(ledger: &Ledger, player: Player) -> Pit {
    let position = ledger.position();
    let middle = Pit::at((position.width() - 1) / 2);
    let usual = ledger.last_pit(player).unwrap_or(middle);
    let from_there_on = position.legal().find(|&pit| pit >= usual);
    from_there_on.or(position.legal().next()).unwrap_or(usual)
}
