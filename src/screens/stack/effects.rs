//! What screens ask for.

use super::Screens;
use crate::basics::time::Moment;
use crate::controls::{Edge, Seats, Source};
use crate::game::{Ledger, PauseReason, Setup, luck};
use crate::screens::Options;
use crate::screens::dialogs::{
    LessonMenu, NewGame, PauseMenu, ProblemMenu, ReplayMenu, StudyMenu, Welcome,
};
use crate::screens::effect::Effect;
use crate::screens::kiosk::KioskRequest;
use crate::screens::open_screen::OpenScreen;
use crate::screens::screen::Screen;
use crate::screens::table::{Activity, Table};

impl Screens {
    pub(super) fn perform(&mut self, effect: Effect, seats: &mut Seats, now: Moment) {
        let edge = seats.last_used_edge();
        let activity_before = self.table.activity_number;
        match effect {
            Effect::Nothing => {}
            Effect::Open(screen) => {
                self.pause_for_dialog(now);
                self.dialogs.push(screen, edge);
            }
            Effect::Close => {
                self.dialogs.pop();
                self.resume_unless_covered(now);
            }
            Effect::CloseAll => self.close_all(now),
            Effect::Both(effects) => {
                for effect in *effects {
                    self.perform(effect, seats, now);
                }
            }
            Effect::Notice(notice) => self.notice = Some(notice),
            Effect::OpenMenu => {
                if let Some(board) = self.table.activity.study_mut() {
                    board.cancel();
                }
                self.pause_for_dialog(now);
                self.open_table_menu(PauseReason::Asked, seats.last_used_source(), edge);
            }
            Effect::Command {
                player,
                command,
                if_done,
                if_refused,
            } => match self.command(player, command, now) {
                Ok(()) => self.perform(*if_done, seats, now),
                Err(_) => self.perform(*if_refused, seats, now),
            },
            Effect::SetOptions(options) => self.set_options(*options),
            Effect::StartGame => {
                self.confirmed = Some(self.options.setup.clone());
                self.start_game(now);
            }
            Effect::StartGameWith(setup) => self.start_game_with(*setup, now),
            Effect::StartFirstGame => self.start_game_with(self.table.first_game(), now),
            Effect::ContinueGame => self.continue_game(now),
            Effect::Rematch => self.start_rematch(seats, now),
            Effect::PlayOn(players) => self.cleared_table().play_on(players, now),
            Effect::StartLesson(index) => {
                let seed = self.next_setup().seed;
                self.cleared_table().start_lesson(index, seed, now);
            }
            Effect::StartReplay(ledger) => self.start_replay(*ledger, now),
            Effect::Review => {
                self.close_all(now);
                self.table.review(now);
            }
            Effect::Seek(stop) => {
                self.close_all(now);
                if let Activity::Replay(replay) = &mut self.table.activity {
                    replay.seek(stop, now);
                }
            }
            Effect::Leave => self.leave(seats, now),
            Effect::ReturnToStudy => self.return_to_study(now),
            Effect::StudyWhatIsShown => self.cleared_table().study_what_is_shown(now),
            Effect::OpenStudy(game, length) => self.cleared_table().open_study(*game, length, now),
            Effect::KeepStudy => {
                if let Some(board) = self.table.activity.study_mut() {
                    board.document.keep();
                }
            }
            Effect::OpenCollection(collection) => self.open_collection(collection, now),
            Effect::Tool(tool) => {
                let effect = self.effect_of_tool(tool, now);
                self.perform(effect, seats, now);
            }
            Effect::SetStudyText(which, text) => {
                if let Some(board) = self.table.activity.study_mut() {
                    board.set_text(which, text);
                }
            }
            Effect::Transfer(transfer) => self.ask_for(transfer),
            Effect::SaveAs(content) => self.save_as(content),
            Effect::StartProblem(problems, index) => {
                self.cleared_table().start_problem(problems, index, now)
            }
            Effect::NextProblem => self.perform(self.next_problem(), seats, now),
            Effect::GiveAnswer => {
                if let Activity::Problem(attempt) = &mut self.table.activity {
                    attempt.give_answer();
                }
            }
            Effect::SwapSeats => seats.swap(),
            Effect::TryPort(number) => seats.untried.agree_to(number),
            Effect::UseKeyboard(seat) => seats.use_keyboard(seat),
            Effect::ShareOtherBox(seat) => seats.share_other_box(seat),
            Effect::Pads(request) => self.pad_request = Some(request),
            Effect::ServePage => seats.pages.switch_on(),
            Effect::StopServingPage => seats.pages.switch_off(),
            Effect::WithdrawPage(seat) => seats.pages.withdraw(seat),
            Effect::Sign(game) => {
                self.table.sign(game.clone());
                self.kiosk_request = Some(KioskRequest::Sign(game));
                self.dialogs.pop();
            }
            Effect::EndVisit => self.kiosk_request = Some(KioskRequest::EndVisit),
            Effect::Quit(exit) => self.quit(exit, now),
        }
        if self.table.activity_number != activity_before {
            self.table.started_from = edge;
        }
    }

    pub(super) fn start_game_with(&mut self, setup: Setup, now: Moment) {
        let seed = self.next_setup().seed;
        let ledger = Ledger::new(Setup { seed, ..setup });
        self.cleared_table().start_game(ledger, now);
    }

    /// The boxes stay swapped, so the New Game dialog's players have to change sides too.
    fn start_rematch(&mut self, seats: &mut Seats, now: Moment) {
        seats.change_sides();
        let played = self.table.ledger().setup();
        let next = &mut self.options.setup;
        let has_same_players = next.players == played.players && next.names == played.names;
        if has_same_players {
            next.players.swap();
            next.names.swap();
        }
        let seed = self.next_setup().seed;
        self.cleared_table().start_rematch(seed, now);
    }

    pub(super) fn open(&mut self, screen: impl Screen, from: Option<Edge>) {
        self.dialogs.push(Box::new(OpenScreen::new(screen)), from);
    }

    pub(super) fn open_first_dialog(&mut self, from: Option<Edge>) {
        if self.presentation.kiosk {
            self.open(Welcome, from);
        } else {
            self.open(NewGame, from);
        }
    }

    pub(super) fn open_table_menu(
        &mut self,
        reason: PauseReason,
        opened_by: Source,
        from: Option<Edge>,
    ) {
        match &self.table.activity {
            Activity::Preview(_) => self.open_first_dialog(from),
            Activity::Game(_) | Activity::Demonstration(_) => {
                self.open(PauseMenu { reason, opened_by }, from)
            }
            Activity::Lesson(lesson) => {
                let lesson = lesson.index();
                self.open(LessonMenu { lesson }, from);
            }
            Activity::Replay(_) => self.open(ReplayMenu, from),
            Activity::Study(_) => self.open(StudyMenu, from),
            Activity::Problem(_) => self.open(ProblemMenu, from),
        }
    }

    /// No clock may run behind a dialog.
    pub(super) fn pause_for_dialog(&mut self, now: Moment) {
        if !self.dialogs.has_opened() {
            self.with_timed(|timed| timed.pause(PauseReason::Asked, now));
        }
    }

    pub(super) fn resume_unless_covered(&mut self, now: Moment) {
        if !self.dialogs.has_opened() {
            self.with_timed(|timed| timed.resume(now));
        }
    }

    fn close_all(&mut self, now: Moment) {
        self.dialogs.clear();
        self.with_timed(|timed| timed.resume(now));
    }

    /// The table with no dialog over it, to put something new on.
    pub(super) fn cleared_table(&mut self) -> &mut Table {
        self.dialogs.clear();
        &mut self.table
    }

    pub(super) fn set_options(&mut self, options: Options) {
        self.table.follow_options(&options);
        self.options = options;
    }

    /// The options' game. The one after it gets another seed.
    pub(super) fn next_setup(&mut self) -> Setup {
        let setup = self.options.setup.clone();
        self.options.setup.seed = luck::next_seed(setup.seed);
        setup
    }
}
