//! Running unattended: a policy over the stack of screens.

use std::time::Duration;

use super::table::Activity;
use super::{Options, Screens};
use crate::basics::time::Moment;
use crate::controls::Seats;
use crate::game::{BestGame, VisitNews};
use crate::rules::Player;

/// A Bonus card can leave a game quiet for two minutes.
const PATIENCE_IN_A_GAME: Duration = Duration::from_secs(150);
const PATIENCE_ELSEWHERE: Duration = Duration::from_secs(60);
/// A page that has done nothing for so long is taken for an earlier visitor's.
const PATIENCE_WITH_A_PAGE: Duration = Duration::from_secs(30);
/// The number of the first thing on the table. Its links are new, so none is withdrawn for it.
const FIRST_ACTIVITY: u64 = 1;
const BETWEEN_DEMONSTRATIONS: Duration = Duration::from_secs(8);

/// What a dialog asks of the kiosk.
#[derive(Clone, Debug)]
pub enum KioskRequest {
    Sign(BestGame),
    EndVisit,
}

/// Shows demonstrations while nobody is there, counts the visitors, and forgets what they chose when
/// they have left.
///
/// Before a press goes to the screens, call [`note_press`](Self::note_press) and
/// [`wake_from_demonstration`](Self::wake_from_demonstration). Call
/// [`follow`](Self::follow) after anything has changed them, and [`advance`](Self::advance) at the
/// [`deadline`](Self::deadline).
#[derive(Clone, Debug)]
pub struct Kiosk {
    /// What every new visitor is offered.
    options: Options,
    /// The last press, or the end of a game.
    patient_since: Moment,
    demonstration_ended: Option<Moment>,
    /// The numbers of the last games that were counted.
    last_begun: u64,
    last_ended: u64,
    /// The number of what was last seen on the table.
    last_activity: u64,
    news: Vec<VisitNews>,
}

impl Kiosk {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            patient_since: Moment::ZERO,
            demonstration_ended: None,
            last_begun: 0,
            last_ended: 0,
            last_activity: FIRST_ACTIVITY,
            news: Vec::new(),
        }
    }

    pub fn note_press(&mut self, now: Moment) {
        self.patient_since = now;
    }

    pub fn take_news(&mut self) -> Vec<VisitNews> {
        std::mem::take(&mut self.news)
    }

    pub fn wipe_best_games(&mut self) {
        self.news.push(VisitNews::BestGamesWiped);
    }

    /// Ends the demonstration, if one is on. Tells whether one was.
    pub fn wake_from_demonstration(
        &mut self,
        screens: &mut Screens,
        seats: &mut Seats,
        now: Moment,
    ) -> bool {
        let was_demonstrating = is_demonstrating(screens);
        if was_demonstrating {
            self.news.push(VisitNews::VisitorCame);
            // A box may have gone during the demonstration.
            seats.reset();
            screens.leave(seats, now);
        }
        was_demonstrating
    }

    pub fn follow(&mut self, screens: &mut Screens, seats: &mut Seats, now: Moment) {
        self.count_games(screens, now);
        self.withdraw_stale_links(screens, seats, now);
        match screens.take_kiosk_request() {
            Some(KioskRequest::Sign(game)) => self.news.push(VisitNews::Signed(game)),
            Some(KioskRequest::EndVisit) => self.end_visit(screens, seats, now),
            None => {}
        }
        if is_demonstrating(screens) && !screens.table().activity.is_running() {
            self.demonstration_ended.get_or_insert(now);
        } else {
            self.demonstration_ended = None;
        }
    }

    /// In a queue no demonstration comes between visitors, so each new thing on the table may be a
    /// new visitor's. Only a rematch is surely for the same players.
    fn withdraw_stale_links(&mut self, screens: &Screens, seats: &mut Seats, now: Moment) {
        let table = screens.table();
        if table.activity_number() <= self.last_activity || is_demonstrating(screens) {
            return;
        }
        self.last_activity = table.activity_number();
        for seat in Player::BOTH {
            let last_used = seats.pages.last_used(seat);
            let is_in_use = last_used.is_some_and(|used| now < used + PATIENCE_WITH_A_PAGE);
            let plays_again = table.is_rematch() && seats.pages.is_present(seat);
            let keeps_seat = (is_in_use || plays_again) && !seats.pages.is_missing(seat);
            if !keeps_seat {
                seats.pages.withdraw(seat);
            }
        }
    }

    fn count_games(&mut self, screens: &Screens, now: Moment) {
        let Some(game) = screens.table().own_game() else {
            return;
        };
        let number = screens.table().game_number();
        if self.last_begun != number {
            self.last_begun = number;
            self.news.push(VisitNews::GameBegan);
        }
        if self.last_ended != number && game.ledger().outcome().is_some() {
            self.last_ended = number;
            self.news.push(VisitNews::GameEnded);
            // The clock may have ended it, long after the last press.
            self.patient_since = now;
        }
    }

    /// When the next demonstration begins, unless somebody presses a button.
    pub fn deadline(&self, screens: &Screens) -> Option<Moment> {
        if is_demonstrating(screens) {
            Some(self.demonstration_ended? + BETWEEN_DEMONSTRATIONS)
        } else if screens.table().activity.is_running() {
            Some(self.patient_since + PATIENCE_IN_A_GAME)
        } else {
            Some(self.patient_since + PATIENCE_ELSEWHERE)
        }
    }

    pub fn advance(&mut self, screens: &mut Screens, seats: &mut Seats, now: Moment) {
        if self.deadline(screens).is_none_or(|deadline| now < deadline) {
            return;
        }
        if is_demonstrating(screens) {
            self.demonstrate(screens, seats, now);
        } else {
            self.end_visit(screens, seats, now);
        }
    }

    fn end_visit(&mut self, screens: &mut Screens, seats: &mut Seats, now: Moment) {
        for seat in Player::BOTH {
            seats.pages.withdraw(seat);
        }
        self.demonstrate(screens, seats, now);
    }

    pub fn demonstrate(&mut self, screens: &mut Screens, seats: &mut Seats, now: Moment) {
        self.demonstration_ended = None;
        screens.start_demonstration(self.options.clone(), now);
        seats.reset();
        self.news.push(VisitNews::DemonstrationBegan);
    }
}

fn is_demonstrating(screens: &Screens) -> bool {
    matches!(screens.table().activity, Activity::Demonstration(_))
}
