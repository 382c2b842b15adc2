//! The way out of the program, which must not lose work in silence.

use std::sync::Arc;

use super::Screens;
use crate::basics::time::Moment;
use crate::controls::Seats;
use crate::screens::DialogId;
use crate::screens::dialogs::NotSaved;
use crate::screens::effect::Effect;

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

/// The last offer of another place.
#[derive(Clone, Debug)]
pub(super) struct Rescue {
    dialog: DialogId,
    records: Arc<str>,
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
        if self.records_on_offer().is_none() {
            let question = NotSaved {
                records: Arc::clone(&records),
            };
            self.perform(Effect::open(question), seats, now);
            self.rescue = self.dialogs.top().map(|top| Rescue {
                dialog: top.id,
                records,
            });
        }
    }

    /// None once the user has gone back, and may have changed more.
    pub(super) fn records_on_offer(&self) -> Option<&str> {
        let rescue = self.rescue.as_ref()?;
        self.dialogs
            .is_open(rescue.dialog)
            .then_some(&*rescue.records)
    }
}
