//! What the program does: time passes, answers arrive, and things are put on the table.

use std::time::Duration;

use super::{Countdown, Screens};
use crate::controls::{Seats, Source};
use crate::game::{BestGames, Ledger, PastGame, PauseReason, Saved};
use crate::screens::{Answer, JobId, Options};
use crate::time::Moment;

impl Screens {
    /// Lets time pass.
    pub fn advance(&mut self, seats: &mut Seats, now: Moment) {
        if self.is_finished {
            return;
        }
        self.with_timed(|timed| timed.advance(now));
        let has_run_out = |countdown: &mut Countdown| countdown.ends <= now;
        if self.countdown.take_if(has_run_out).is_some() {
            let effect = self.enter(&Source::Shared, seats, now);
            self.perform(effect, seats, now);
        }
    }

    /// The machine has been asleep for so long.
    pub fn wake_from_sleep(&mut self, gap: Duration, now: Moment) {
        self.with_timed(|timed| timed.leave_out(gap));
        let is_playing = self.table.own_game().is_some() && self.dialogs.top().is_none();
        if is_playing && self.is_in_window() {
            self.with_timed(|timed| timed.pause(PauseReason::Slept, now));
        }
    }

    /// An answer to a job that is no longer wanted is dropped.
    pub fn answer(&mut self, job: JobId, answer: Answer, now: Moment) {
        if !self.is_finished && self.table.job_id() == Some(job) {
            self.with_timed(|timed| timed.answer(answer, now));
        }
    }

    /// Before anything is opened: keeps an unfinished game for Continue.
    pub fn set_aside(&mut self, saved: Saved) {
        self.table.set_aside(saved);
        // The dialog begins again, so that its highlight is on Continue.
        self.dialogs.clear();
        self.open_first_dialog(None);
    }

    pub fn list_past_games(&mut self, games: Vec<PastGame>) {
        self.table.list_past_games(games);
    }

    pub fn list_best_games(&mut self, games: BestGames) {
        self.table.list_best_games(games);
    }

    /// Starts the game that the options describe.
    pub fn start_game(&mut self, now: Moment) {
        self.start_game_with(self.options.setup.clone(), now);
    }

    pub fn continue_game(&mut self, now: Moment) {
        if self.table.has_game_set_aside() {
            self.cleared_table().continue_game(now);
        }
    }

    pub fn start_replay(&mut self, ledger: Ledger, now: Moment) {
        self.cleared_table().start_replay(ledger, now);
    }

    /// Whatever has been chosen or left unfinished is forgotten. Only the run of seeds goes on.
    pub(in crate::screens) fn start_demonstration(&mut self, mut options: Options, now: Moment) {
        options.setup.seed = self.options.setup.seed;
        self.set_options(options);
        let setup = self.next_setup();
        self.cleared_table().start_demonstration(setup, now);
    }

    /// Back to the first dialog, with nothing on the table.
    pub(in crate::screens) fn leave(&mut self, seats: &Seats, now: Moment) {
        let setup = self.options.setup.clone();
        self.cleared_table().show_preview(setup, now);
        self.open_first_dialog(seats.last_used_edge());
    }

    pub fn quit(&mut self, now: Moment) {
        self.table.finish_ended_game(now);
        self.is_finished = true;
    }
}
