//! What a viewer does by itself: it brings up the dialogs that the state of its table calls for, and
//! closes those that are out of date.

use super::activities::ActivityInput;
use super::activities::play::{Agreement, GameOver, MissingSeat, PauseMenu};
use super::dialogs::{TeachPad, first_dialog};
use super::screen::DialogLayer;
use super::{Exit, Order, Role, Surroundings, Viewer};
use crate::controls::Source;
use crate::game::Game;
use crate::table::LiveGame;

/// How the table stood when the viewer last looked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seen {
    turnovers: u64,
    was_mirroring: bool,
    pub has_shown_result: bool,
}

impl Viewer {
    /// `cause` is the source of this viewer's last input, if that is what has changed things.
    pub fn follow(&mut self, cause: Option<&Source>, around: &Surroundings) -> Vec<Order> {
        self.follow_turnover(around);
        self.follow_activities(around);
        if self.role() == Role::Local {
            self.follow_teaching(around);
        }
        // What has been ordered will change the table, so its present state calls for nothing.
        if self.orders.is_empty() && self.own_activity().is_none() {
            self.follow_table(around);
        }
        self.show_layers(around);
        self.dialogs
            .refresh(&self.standpoint.context(around, &Source::Shared));
        self.follow_surprise(cause, around);
        std::mem::take(&mut self.orders)
    }

    fn follow_turnover(&mut self, around: &Surroundings) {
        let table = around.table;
        let is_mirroring = around.mirrored.is_some();
        if self.seen.turnovers == table.turnovers() && self.seen.was_mirroring == is_mirroring {
            return;
        }
        self.seen = Seen {
            turnovers: table.turnovers(),
            was_mirroring: is_mirroring,
            has_shown_result: false,
        };
        // An activity of its own has cleared the table, and stays.
        if table.live().is_some() || self.own_activity().is_none() {
            self.face_table();
        }
    }

    fn follow_activities(&mut self, around: &Surroundings) {
        if let Some(parked) = &mut self.parked {
            let effect = parked.handle(ActivityInput::Changed, around);
            self.perform(effect, around);
        }
        self.tell_activity(ActivityInput::Changed, around);
    }

    /// The teaching of a pad has its dialog for as long as it lasts.
    fn follow_teaching(&mut self, around: &Surroundings) {
        let is_teaching = around.pads.teaching.is_some();
        if is_teaching == self.dialogs.has(DialogLayer::Teaching) {
            return;
        }
        self.cover(around);
        self.dialogs
            .show(DialogLayer::Teaching, is_teaching.then_some(TeachPad));
        self.uncover(around);
    }

    fn follow_table(&mut self, around: &Surroundings) {
        let table = around.table;
        let context = self.standpoint.context(around, &Source::Shared);
        if !context.plays() {
            return;
        }
        let is_done_with = table.has_ended() || (table.live().is_none() && table.turnovers() > 0);
        if !self.rights().may_start_games && is_done_with {
            if self.role() == Role::Local {
                self.orders.push(Order::Quit(Exit::Now));
            }
        } else if table.has_ended() {
            self.show_result(around);
        } else if table.live().is_some_and(LiveGame::is_running) {
            self.follow_pause(around);
        } else if table.live().is_none() && !self.dialogs.has_opened() {
            let first = first_dialog(&context);
            self.dialogs.push(first, self.last_edge, &context);
        }
    }

    /// Once, and not over something that somebody is in the middle of.
    fn show_result(&mut self, around: &Surroundings) {
        if !self.seen.has_shown_result && !self.dialogs.is_busy() {
            self.seen.has_shown_result = true;
            self.dialogs.close_opened();
            let context = self.standpoint.context(around, &Source::Shared);
            self.dialogs.push(Box::new(GameOver), None, &context);
        }
    }

    fn follow_pause(&mut self, around: &Surroundings) {
        let is_paused = around.table.pause_reason().is_some();
        if !is_paused && self.dialogs.is_busy() {
            self.tell_activity(ActivityInput::Covered(self.role().seat()), around);
        } else if !is_paused {
            self.dialogs.close_opened();
        } else if !self.dialogs.has_opened() && self.role() == Role::Local {
            // A page is only told of a pause. Here the menu is the way to go on.
            let context = self.standpoint.context(around, &Source::Shared);
            let menu = PauseMenu {
                opened_by: Source::Shared,
            };
            self.dialogs.push(Box::new(menu), None, &context);
        }
    }

    /// These are the table's own state, which each viewer words for itself.
    fn show_layers(&mut self, around: &Surroundings) {
        let table = around.table;
        let missing = table.missing_seat().filter(|_| self.role() == Role::Local);
        self.dialogs
            .show(DialogLayer::Alert, missing.map(MissingSeat));
        let proposal = table.own_game().and_then(Game::open_proposal);
        let for_players = proposal.filter(|_| self.rights().may_play);
        self.dialogs
            .show(DialogLayer::Proposal, for_players.map(Agreement));
    }
}
