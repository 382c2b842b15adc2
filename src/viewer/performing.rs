//! What becomes of an [`Effect`].

use super::activities::play::AtTable;
use super::activities::{ActivityInput, Entrance};
use super::effect::Effect;
use super::{Activity, Order, Surroundings, Ticket, Transfer, Viewer};
use crate::controls::Source;
use crate::game::luck;
use crate::table::NextOnTable;

impl Viewer {
    pub(super) fn perform(&mut self, effect: Effect, around: &Surroundings) {
        match effect {
            Effect::Nothing => {}
            Effect::Both(effects) => {
                for effect in *effects {
                    self.perform(effect, around);
                }
            }
            Effect::Open(screen) => {
                self.cover(around);
                let context = self.standpoint.context(around, &Source::Shared);
                self.dialogs.push(screen, self.last_edge, &context);
            }
            Effect::Close => {
                self.dialogs.pop();
                self.uncover(around);
            }
            Effect::CloseAll => {
                self.dialogs.close_opened();
                self.uncover(around);
            }
            Effect::OpenMenu => {
                let source = self.last_source(around);
                let menu = self
                    .standpoint
                    .activity
                    .menu(&self.standpoint.context(around, &source));
                self.perform(menu, around);
            }
            Effect::InDialog(change) => {
                if let Some(top) = self.dialogs.top_mut() {
                    change(&mut *top.screen);
                }
            }
            Effect::Begin(make) => {
                let seen = *self.showing(around.table).pebbles;
                self.perform(Effect::Leave, around);
                self.standpoint.activity = make(&mut Entrance {
                    seen,
                    playback: around.playback,
                    now: around.now,
                    words: around.words,
                    seed: luck::next_seed(around.options.setup.seed ^ self.activity_number()),
                    parked: &mut self.parked,
                });
            }
            Effect::InActivity(change) => {
                let effect = change(&mut *self.standpoint.activity, around);
                self.perform(effect, around);
            }
            Effect::Leave => {
                self.face_table();
                self.perform(NextOnTable::Nothing.into(), around);
            }
            Effect::Notice(notice) => self.show_short_notice(notice, around.now),
            Effect::Transfer(transfer) => self.ask_for(transfer),
            Effect::Order(order) => self.orders.push(order),
        }
    }

    pub(super) fn tell_activity(&mut self, input: ActivityInput, around: &Surroundings) {
        let effect = self.standpoint.activity.handle(input, around);
        self.perform(effect, around);
    }

    /// With no dialog over it.
    pub(super) fn face_table(&mut self) {
        let before: Box<dyn Activity> =
            std::mem::replace(&mut self.standpoint.activity, Box::new(AtTable));
        if before.is_kept() {
            self.parked = Some(before);
        }
        self.standpoint.activity_number += 1;
        self.standpoint.started_from = self.last_edge;
        self.dialogs.close_opened();
    }

    /// No clock may run behind a dialog.
    pub(super) fn cover(&mut self, around: &Surroundings) {
        if !self.dialogs.has_opened() {
            self.tell_activity(ActivityInput::Covered(self.role().seat()), around);
        }
    }

    pub(super) fn uncover(&mut self, around: &Surroundings) {
        if !self.dialogs.has_opened() {
            self.tell_activity(ActivityInput::Uncovered, around);
        }
    }

    fn last_source(&self, around: &Surroundings) -> Source {
        match self.role().seat() {
            Some(seat) => Source::Page(seat),
            None => around.seats.last_used_source(),
        }
    }

    fn ask_for(&mut self, transfer: Transfer) {
        // It takes every core, and an impatient press would only slow it down.
        if matches!(transfer, Transfer::FindProblems(..)) && self.slow_transfers > 0 {
            return;
        }
        let ticket = Ticket {
            activity: self.activity_number(),
            is_slow: transfer.is_slow(),
        };
        self.slow_transfers += usize::from(ticket.is_slow);
        self.orders.push(Order::Transfer(ticket, transfer));
    }
}
