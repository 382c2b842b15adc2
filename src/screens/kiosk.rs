//! Running unattended: a policy over the stack of screens.

use std::time::Duration;

use super::table::Activity;
use super::{Options, Screens};
use crate::controls::{Presence, Seats};
use crate::rules::Player;
use crate::time::Moment;

/// A Bonus card can leave a game quiet for two minutes.
const PATIENCE_IN_A_GAME: Duration = Duration::from_secs(150);
const PATIENCE_ELSEWHERE: Duration = Duration::from_secs(60);
const BETWEEN_DEMONSTRATIONS: Duration = Duration::from_secs(8);

/// Shows demonstrations while nobody is there, and forgets what visitors chose when they have left.
///
/// Before a press goes to the screens, call [`note_press`](Self::note_press) and
/// [`wake_from_demonstration`](Self::wake_from_demonstration). Call
/// [`follow`](Self::follow) after anything has changed them, and [`advance`](Self::advance) at the
/// [`deadline`](Self::deadline).
#[derive(Clone, Debug)]
pub struct Kiosk {
    /// What every new visitor is offered.
    options: Options,
    last_press: Moment,
    demonstration_ended: Option<Moment>,
}

impl Kiosk {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            last_press: Moment::ZERO,
            demonstration_ended: None,
        }
    }

    pub fn note_press(&mut self, now: Moment) {
        self.last_press = now;
    }

    /// Ends the demonstration, if one is on. Tells whether one was.
    pub fn wake_from_demonstration(&self, screens: &mut Screens, now: Moment) -> bool {
        let was_demonstrating = is_demonstrating(screens);
        if was_demonstrating {
            screens.leave(now);
        }
        was_demonstrating
    }

    pub fn follow(&mut self, screens: &Screens, now: Moment) {
        if is_demonstrating(screens) && !screens.table().activity.is_running() {
            self.demonstration_ended.get_or_insert(now);
        } else {
            self.demonstration_ended = None;
        }
    }

    /// When the next demonstration begins, unless somebody presses a button.
    pub fn deadline(&self, screens: &Screens) -> Option<Moment> {
        if is_demonstrating(screens) {
            Some(self.demonstration_ended? + BETWEEN_DEMONSTRATIONS)
        } else if screens.table().activity.is_running() {
            Some(self.last_press + PATIENCE_IN_A_GAME)
        } else {
            Some(self.last_press + PATIENCE_ELSEWHERE)
        }
    }

    pub fn advance(&mut self, screens: &mut Screens, seats: &mut Seats, now: Moment) {
        if self
            .deadline(screens)
            .is_some_and(|deadline| deadline <= now)
        {
            self.demonstrate(screens, seats, now);
        }
    }

    pub fn demonstrate(&mut self, screens: &mut Screens, seats: &mut Seats, now: Moment) {
        self.demonstration_ended = None;
        screens.start_demonstration(self.options.clone(), now);
        // New visitors are not asked about a box that went before they came.
        for seat in Player::BOTH {
            if matches!(
                seats.presence(seat),
                Presence::Missing | Presence::OnKeyboard
            ) {
                seats.share_other_box(seat);
            }
        }
    }
}

fn is_demonstrating(screens: &Screens) -> bool {
    matches!(screens.table().activity, Activity::Demonstration(_))
}
