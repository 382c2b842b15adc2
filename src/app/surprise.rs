//! A dialog that comes or goes by somebody else's doing takes no answer for a moment, since a press
//! that is on its way then was meant for what was there before.

use std::time::Duration;

use super::{App, Input, Shortcut};
use crate::basics::time::Moment;
use crate::controls::{PageNews, Source};
use crate::screens::DialogId;

/// Long enough to see the change, and to stop a finger.
const TIME_TO_NOTICE: Duration = Duration::from_millis(800);
/// With less on the clock, to hold a move back would do more harm than to let one slip.
const SHORT_OF_TIME: Duration = Duration::from_secs(2);

/// The last change of the top dialog.
#[derive(Clone, Debug, Default)]
pub(super) struct Surprise {
    dialog: Option<DialogId>,
    /// None if the clock or the game did it.
    cause: Option<Source>,
    until: Moment,
}

impl Surprise {
    pub fn follow(&mut self, dialog: Option<DialogId>, cause: Option<&Source>, now: Moment) {
        if dialog != self.dialog {
            *self = Self {
                dialog,
                cause: cause.cloned(),
                until: now + TIME_TO_NOTICE,
            };
        }
    }

    /// Nothing came before the first screen.
    pub fn dismiss(&mut self) {
        self.until = Moment::ZERO;
    }

    pub fn is_for(&self, source: &Source) -> bool {
        self.cause.as_ref() != Some(source)
    }
}

/// What a press would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Choose,
    /// Moving the highlight, pausing or hurrying. With no dialog open, none of these does harm.
    Other,
}

impl App {
    /// When these buttons count again, if they do not now. A script knows what it answers.
    pub fn surprised_until(&self, source: &Source) -> Option<Moment> {
        let surprise = &self.surprise;
        let is_surprised = *source != Source::Script && surprise.is_for(source);
        (is_surprised && self.now < surprise.until).then_some(surprise.until)
    }

    pub(super) fn holds_back(&self, intent: Intent, source: &Source) -> bool {
        if self.surprised_until(source).is_none() {
            return false;
        }
        if self.surprise.dialog.is_some() {
            return true;
        }
        let game = self.screens.table().own_game();
        let time_left = game.and_then(|game| game.time_left(self.now));
        intent == Intent::Choose && time_left.is_none_or(|left| left > SHORT_OF_TIME)
    }

    /// Whose doing it is, if an input changes the screen.
    pub(super) fn cause_of(&self, input: &Input) -> Option<Source> {
        match input {
            Input::Press(press) => Some(press.source.clone()),
            Input::Box(port, _) => Some(Source::Box(port.clone())),
            Input::Pad(port, _) => Some(Source::Pad(port.clone())),
            Input::Page(PageNews::Arrived(seat) | PageNews::CodeUsed(seat, _)) => {
                Some(Source::Page(*seat))
            }
            Input::Command(..) => Some(Source::Script),
            Input::Shortcut(_)
            | Input::Point(_)
            | Input::Dropped(_)
            | Input::TeachPad
            | Input::ShowCodes
            | Input::AskToQuit => Some(Source::Shared),
            // These answer whoever asked.
            Input::Arrival(..) | Input::NotSaved(_) => self.last_cause.clone(),
            Input::Page(_)
            | Input::Heard(..)
            | Input::Untried(_)
            | Input::KeysLost
            | Input::Answer(..)
            | Input::PastGames(_)
            | Input::BestGames(_)
            | Input::WipeBestGames
            | Input::Slept
            | Input::Notice(_)
            | Input::Saving(_)
            | Input::Quit => None,
        }
    }
}

impl Shortcut {
    pub(super) fn intent(&self) -> Intent {
        match self {
            Self::Pit(_) | Self::Click(_) => Intent::Choose,
            Self::Walk(_) | Self::Scroll(_) | Self::Tool(_) | Self::Escape | Self::Text(_) => {
                Intent::Other
            }
        }
    }
}
