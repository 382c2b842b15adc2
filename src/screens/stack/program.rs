//! What the program does: time passes, answers arrive, and things are put on the table.

use std::sync::Arc;
use std::time::Duration;

use super::{Countdown, Screens};
use crate::basics::time::Moment;
use crate::controls::{Heartbeat, Seats, Source};
use crate::game::{BestGames, Ledger, PastGame, PauseReason, Saved};
use crate::screens::{Answer, JobId, Options};
use crate::study::{Collection, ListedGame, Problem, SolvedProblems, Study};

impl Screens {
    /// Lets time pass.
    pub fn advance(&mut self, seats: &mut Seats, now: Moment) {
        if self.is_finished() {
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
        if !self.is_finished() && self.table.job_id() == Some(job) {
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

    pub(super) fn start_replay(&mut self, ledger: Ledger, now: Moment) {
        let study = Study::of(&ledger);
        self.cleared_table().start_replay(ledger, study, now);
    }

    /// Its comments and variations go with it to the study board.
    pub fn replay_record(&mut self, study: Study, now: Moment) {
        self.cleared_table().start_replay(study.game(), study, now);
    }

    /// Before anything is opened: what earlier runs left of the coach's work.
    pub fn set_desk(&mut self, last_study: Option<ListedGame>, solved: SolvedProblems) {
        self.table.desk.solved = solved;
        if let Some(study) = last_study {
            self.table.park_study(study, Moment::ZERO);
        }
    }

    /// To the study that was on the board last, or else to an empty one of the chosen rules.
    pub fn return_to_study(&mut self, now: Moment) {
        let empty = Study::from_position(self.options.setup.rules().start());
        self.cleared_table().return_to_study(empty, now);
    }

    /// One of a file's games, with the others at hand.
    pub fn open_game_of(&mut self, collection: Arc<Collection>, index: usize, now: Moment) {
        let game = collection.games[index].clone();
        let length = game.length_to_open_at();
        self.cleared_table().open_study(game, length, now);
        if collection.games.len() > 1 {
            self.table.set_collection(collection);
        }
    }

    /// From the first that is not solved. There is at least one.
    pub fn start_problems(&mut self, problems: Arc<[Problem]>, now: Moment) {
        let first = self.table.next_unsolved(&problems, 0).unwrap_or(0);
        self.cleared_table().start_problem(problems, first, now);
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

    pub fn hear(&mut self, source: &Source, heartbeat: Heartbeat, now: Moment) {
        if let Some(live) = self.table.activity.live_mut() {
            live.hear(source, heartbeat, now);
        }
    }
}
