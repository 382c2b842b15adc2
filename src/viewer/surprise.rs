//! A dialog that comes or goes by somebody else's doing takes no answer for a moment, since a press
//! that is on its way then was meant for what was there before.

use std::time::Duration;

use super::{DialogId, Role, Surroundings, Viewer};
use crate::basics::time::Moment;
use crate::controls::Source;
use crate::game::Game;
use crate::table::Table;

/// Long enough to see the change, and to stop a finger.
const TIME_TO_NOTICE: Duration = Duration::from_millis(800);
/// With less on the clock, to hold a move back would do more harm than to let one slip.
const SHORT_OF_TIME: Duration = Duration::from_secs(2);

/// The last change of what covers the board.
#[derive(Clone, Debug, Default)]
pub struct Surprise {
    dialog: Option<DialogId>,
    /// A page has a cloth over its board in a pause, and no dialog.
    has_cloth: bool,
    /// None if the clock, the game or another viewer did it.
    cause: Option<Source>,
    until: Moment,
}

/// What a press would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Choose,
    /// Moving the highlight, pausing or hurrying. With no dialog open, none of these does harm.
    Other,
}

impl Viewer {
    pub(super) fn follow_surprise(&mut self, cause: Option<&Source>, around: &Surroundings) {
        let top = self.dialogs.top();
        let dialog = top.map(|top| top.id);
        let is_paused = around.table.own_game().is_some_and(Game::is_paused);
        let has_cloth = is_paused && dialog.is_none() && self.role() != Role::Local;
        if (dialog, has_cloth) != (self.surprise.dialog, self.surprise.has_cloth) {
            // The shared keys and the mouse may be in the opponent's hands as well as the asker's.
            let asks_opponent = top.is_some_and(|top| top.manner.asks_opponent);
            let cause = cause
                .filter(|&it| *it != Source::Shared || !asks_opponent)
                .cloned();
            self.surprise = Surprise {
                dialog,
                has_cloth,
                cause,
                until: around.now + TIME_TO_NOTICE,
            };
        }
    }

    /// Nothing came before the first screen.
    pub fn dismiss_surprise(&mut self) {
        self.surprise.until = Moment::ZERO;
    }

    /// A page holds its taps back itself, since only it knows when the change was seen.
    pub(super) fn was_changed_by_others(&self) -> bool {
        self.surprise.cause.is_none()
    }

    /// When these buttons count again, if they do not now. A script knows what it answers.
    pub fn surprised_until(&self, source: &Source, now: Moment) -> Option<Moment> {
        let surprise = &self.surprise;
        let is_surprised = *source != Source::Script && surprise.cause.as_ref() != Some(source);
        (is_surprised && now < surprise.until).then_some(surprise.until)
    }

    pub fn holds_back(&self, intent: Intent, source: &Source, table: &Table, now: Moment) -> bool {
        if self.surprised_until(source, now).is_none() {
            return false;
        }
        let time_left = table.own_game().and_then(|game| game.time_left(now));
        let has_time = time_left.is_none_or(|left| left > SHORT_OF_TIME);
        self.surprise.dialog.is_some() || (intent == Intent::Choose && has_time)
    }
}
