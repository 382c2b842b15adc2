//! Who is at a viewer, and what they may do there.

use crate::basics::settings::{FrontEndKind, Presentation};
use crate::rules::Player;
use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The machine's own window or terminal, with the boxes, the pads and the keys.
    Local,
    /// The page of this seat.
    Seat(Player),
    /// The pages that have no seat.
    Watcher,
}

impl Role {
    pub fn seat(self) -> Option<Player> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Local | Self::Watcher => None,
        }
    }

    /// A seat has no say while the computer plays its side against a person.
    pub fn has_say_at(self, table: &Table) -> bool {
        self.seat().is_none_or(|seat| table.has_say(seat))
    }
}

/// A dialog offers nothing that its viewer has no right to. That is the whole guard, since a page can
/// pick only what its dialog offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rights {
    pub may_play: bool,
    /// Without it there is one game, and the program ends with that.
    pub may_start_games: bool,
    /// For a lesson, a replay or a problem.
    pub may_leave_table: bool,
    /// The players, past games, studies, and all that is opened, saved or printed.
    pub may_open_files: bool,
    pub may_change_settings: bool,
    /// To see the seats' codes, to withdraw or swap seats, and to end a pause that a page holds.
    pub may_manage_seats: bool,
    /// To try ports, to teach pads and to switch the page off, all of which outlast a visitor.
    pub may_set_up: bool,
    pub may_use_keyboard: bool,
    /// Nothing takes a player who thinks for minutes to have left.
    pub may_take_long: bool,
    pub may_quit: bool,
}

impl Rights {
    pub fn of(role: Role, presentation: Presentation) -> Self {
        let has_window = presentation.front_end == FrontEndKind::Window;
        let is_owner = !presentation.kiosk;
        match role {
            Role::Local => Self {
                may_play: true,
                may_start_games: has_window,
                may_leave_table: has_window,
                may_open_files: has_window && is_owner,
                may_change_settings: has_window,
                may_manage_seats: true,
                may_set_up: has_window && is_owner,
                may_use_keyboard: is_owner,
                may_take_long: is_owner,
                may_quit: is_owner,
            },
            Role::Seat(_) => Self {
                may_play: true,
                may_start_games: has_window,
                ..Self::default()
            },
            Role::Watcher => Self::default(),
        }
    }
}
