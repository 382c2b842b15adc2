//! Running unattended: the timer that shows demonstrations while nobody is there, counts the visitors,
//! and forgets what they chose when they have left.

use std::time::Duration;

use super::{App, Keep, ViewerId};
use crate::basics::time::Moment;
use crate::controls::Button;
use crate::game::{Setup, VisitNews};
use crate::rules::Player;
use crate::table::{NextOnTable, Table, TableCommand, TableId};
use crate::viewer::Options;

/// A Bonus card can leave a game quiet for two minutes.
const PATIENCE_IN_A_GAME: Duration = Duration::from_secs(150);
const PATIENCE_ELSEWHERE: Duration = Duration::from_secs(60);
/// A page that has done nothing for so long is taken for an earlier visitor's.
const PATIENCE_WITH_A_PAGE: Duration = Duration::from_secs(30);
/// The number of the first thing on the board. Its links are new, so none is withdrawn for it.
const FIRST_ACTIVITY: u64 = 1;
const BETWEEN_DEMONSTRATIONS: Duration = Duration::from_secs(8);

#[derive(Clone, Debug)]
pub struct Kiosk {
    /// What every new visitor is offered.
    options: Options,
    /// The last press, or the end of a game.
    patient_since: Moment,
    was_demonstrating: bool,
    demonstration_ended: Option<Moment>,
    /// The numbers of the last games that were counted.
    last_begun: u64,
    last_ended: u64,
    /// The number of what was last seen on the board.
    last_activity: u64,
}

impl Kiosk {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            patient_since: Moment::ZERO,
            was_demonstrating: false,
            demonstration_ended: None,
            last_begun: 0,
            last_ended: 0,
            last_activity: FIRST_ACTIVITY,
        }
    }

    /// Gives what is new for the book of visits.
    fn count(&mut self, table: &Table, now: Moment) -> Vec<VisitNews> {
        let mut news = Vec::new();
        if table.is_demonstration() && !self.was_demonstrating {
            news.push(VisitNews::DemonstrationBegan);
        }
        self.was_demonstrating = table.is_demonstration();
        let is_resting =
            table.is_demonstration() && !table.live().is_some_and(|live| live.is_running());
        self.demonstration_ended = is_resting.then(|| self.demonstration_ended.unwrap_or(now));
        let Some(game) = table.own_game() else {
            return news;
        };
        let number = table.game_number();
        if self.last_begun != number {
            self.last_begun = number;
            news.push(VisitNews::GameBegan);
        }
        if self.last_ended != number && game.ledger().outcome().is_some() {
            self.last_ended = number;
            news.push(VisitNews::GameEnded);
            // The clock may have ended it, long after the last press.
            self.patient_since = now;
        }
        news
    }
}

impl App {
    /// Somebody is at this table.
    pub(super) fn note_press(&mut self, table: TableId) {
        self.world.table_mut(table).note_press();
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.patient_since = self.world.now;
        }
    }

    /// Somebody is at the window. Gives whether that has ended a demonstration, which uses a press up.
    pub(super) fn greet(&mut self) -> bool {
        self.note_press(self.local.table());
        let was_demonstrating = self.local_table().is_demonstration();
        if was_demonstrating {
            self.note_visit(VisitNews::VisitorCame);
            // A box may have gone during the demonstration.
            self.controls_and_seats().1.reset();
            self.command_table(ViewerId::Local, TableCommand::Replace(NextOnTable::Nothing));
            self.settle();
        }
        was_demonstrating
    }

    /// The same for one of the three buttons. Each invites in a language of its own, and gives that.
    pub(super) fn greet_from(&mut self, button: Button) -> bool {
        if self.local_table().is_demonstration() {
            let [left, own, right] = self.world.words().0.between_the_others();
            self.world.settings.language = Some(match button {
                Button::Left => left,
                Button::Enter => own,
                Button::Right => right,
            });
        }
        self.greet()
    }

    pub(super) fn note_visit(&mut self, news: VisitNews) {
        if self.kiosk.is_some() {
            self.keep(Keep::Visit(news));
        }
    }

    /// Gives whether it may have changed the seats.
    pub(super) fn follow_kiosk(&mut self) -> bool {
        let Some(kiosk) = &mut self.kiosk else {
            return false;
        };
        let now = self.world.now;
        let table = self.world.table_mut(self.local.table());
        let news = kiosk.count(table, now);
        let is_new =
            self.local.activity_number() > kiosk.last_activity && !table.is_demonstration();
        if is_new {
            kiosk.last_activity = self.local.activity_number();
            forget_earlier_visitors(table, now);
        }
        // The welcome has come up again.
        if is_new && self.local_table().live().is_none() && self.local.own_activity().is_none() {
            self.world.library.forget_people();
        }
        news.into_iter().for_each(|news| self.note_visit(news));
        is_new
    }

    /// When the next demonstration begins, unless somebody presses a button.
    pub(super) fn kiosk_deadline(&self) -> Option<Moment> {
        let kiosk = self.kiosk.as_ref()?;
        let table = self.local_table();
        if table.is_demonstration() {
            Some(kiosk.demonstration_ended? + BETWEEN_DEMONSTRATIONS)
        } else if self.local.showing(table).is_running() {
            Some(kiosk.patient_since + PATIENCE_IN_A_GAME)
        } else {
            Some(kiosk.patient_since + PATIENCE_ELSEWHERE)
        }
    }

    pub(super) fn advance_kiosk(&mut self) {
        if self
            .kiosk_deadline()
            .is_none_or(|deadline| self.world.now < deadline)
        {
            return;
        }
        if self.local_table().is_demonstration() {
            self.demonstrate();
        } else {
            self.end_visit();
        }
        self.settle();
    }

    pub(super) fn end_visit(&mut self) {
        for seat in Player::BOTH {
            self.controls_and_seats().1.pages.withdraw(seat);
        }
        self.demonstrate();
    }

    /// Whatever has been chosen or left unfinished is forgotten. Only the run of seeds goes on.
    fn demonstrate(&mut self) {
        let Some(kiosk) = &mut self.kiosk else {
            return;
        };
        kiosk.was_demonstrating = false;
        let Options { setup, settings } = kiosk.options.clone();
        self.world.set_settings(settings);
        self.world.library.forget_people();
        let table = self.world.table_mut(self.local.table());
        table.set_next_game(Setup {
            seed: table.next_game().seed,
            ..setup
        });
        table.seats.reset();
        self.command_table(
            ViewerId::Local,
            TableCommand::Replace(NextOnTable::Demonstration),
        );
    }
}

/// In a queue no demonstration comes between visitors, so each new thing on the board may be a new
/// visitor's. Only a rematch is surely for the same players.
fn forget_earlier_visitors(table: &mut Table, now: Moment) {
    table.forget_last_game();
    let is_rematch = table.is_rematch();
    let pages = &mut table.seats.pages;
    for seat in Player::BOTH {
        let is_in_use = pages
            .last_used(seat)
            .is_some_and(|used| now < used + PATIENCE_WITH_A_PAGE);
        let plays_again = is_rematch && pages.is_present(seat);
        if !(is_in_use || plays_again) || pages.is_missing(seat) {
            pages.withdraw(seat);
        }
    }
}
