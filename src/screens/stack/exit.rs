//! The way out of the program, which must not lose work in silence.

use std::sync::Arc;

use super::Screens;
use crate::controls::Seats;
use crate::screens::dialogs::NotSaved;
use crate::screens::effect::Effect;
use crate::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Somebody has asked to quit. The host may yet answer that work is not saved.
    IfSaved,
    Now,
    /// What the data folder has not taken is in a file elsewhere.
    Rescued,
}

/// Whether the data folder takes what is written to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Works,
    Fails,
}

impl Screens {
    pub fn exit(&self) -> Option<Exit> {
        self.exit
    }

    /// The program is to end.
    pub fn is_finished(&self) -> bool {
        self.exit.is_some()
    }

    pub fn follow_saving(&mut self, saving: Saving) {
        self.saving = saving;
    }

    pub fn quit(&mut self, exit: Exit, now: Moment) {
        self.table.finish_ended_game(now);
        self.exit = Some(exit);
    }

    /// In place of the exit that was asked for.
    pub fn offer_rescue(&mut self, records: Arc<str>, seats: &mut Seats, now: Moment) {
        self.exit = None;
        self.saving = Saving::Fails;
        // A result that is due must not come up over the question.
        self.settle(seats, now);
        if !self.rescue.is_some_and(|id| self.dialogs.is_open(id)) {
            self.perform(Effect::open(NotSaved { records }), seats, now);
            self.rescue = self.dialogs.top().map(|top| top.id);
        }
    }
}
