//! All that a screen may read.

use std::ops::Deref;

use super::{Activity, Contest, Library, Options, Rights, Role, Showing};
use crate::animation::Playback;
use crate::basics::settings::{FrontEndKind, Presentation};
use crate::basics::time::Moment;
use crate::controls::{Codes, Controller, Edge, Instrument, PadStatus, Seats, Service, Source};
use crate::game::{Ledger, Setup};
use crate::rules::Player;
use crate::table::Table;
use crate::words::Words;

/// The world outside a viewer, which the app lends to each call.
pub struct Surroundings<'a> {
    pub now: Moment,
    pub words: Words,
    /// The one that the viewer faces.
    pub table: &'a Table,
    pub seats: &'a Seats,
    /// With that table's next game.
    pub options: Options,
    pub presentation: Presentation,
    pub playback: Playback,
    pub pads: PadStatus,
    pub service: &'a Service,
    pub library: &'a Library,
    /// Only a kiosk has one.
    pub contest: Option<&'a Contest>,
    /// What the window has on its board instead of this table's game. Pages show that too.
    pub mirrored: Option<&'a dyn Activity>,
    /// The program is about to end.
    pub is_ending: bool,
}

impl Surroundings<'_> {
    /// Whether people come and go, as at a kiosk.
    pub fn has_visitors(&self) -> bool {
        self.contest.is_some()
    }
}

/// The part of a viewer that its dialogs may read.
#[derive(Clone, Debug)]
pub struct Standpoint {
    pub role: Role,
    pub rights: Rights,
    pub activity: Box<dyn Activity>,
    pub activity_number: u64,
    /// Where the person is who began it, if their buttons tell.
    pub started_from: Option<Edge>,
}

impl Standpoint {
    pub fn context<'a>(&'a self, around: &'a Surroundings, source: &'a Source) -> Context<'a> {
        Context {
            around,
            source,
            role: self.role,
            rights: self.rights,
            activity: around.mirrored.unwrap_or(&*self.activity),
            started_from: self.started_from,
        }
    }
}

/// The [`Surroundings`], as one viewer has them.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    around: &'a Surroundings<'a>,
    /// The buttons that are being pressed, if any are.
    pub source: &'a Source,
    pub role: Role,
    pub rights: Rights,
    pub activity: &'a dyn Activity,
    started_from: Option<Edge>,
}

impl<'a> Deref for Context<'a> {
    type Target = Surroundings<'a>;

    fn deref(&self) -> &Surroundings<'a> {
        self.around
    }
}

impl<'a> Context<'a> {
    pub fn showing(&self) -> Showing<'a> {
        self.activity.showing(self.around.table)
    }

    /// Of whatever is on the board.
    pub fn ledger(&self) -> &'a Ledger {
        self.showing().ledger
    }

    /// A player's name in that game.
    pub fn player(&self, player: Player) -> String {
        self.words.player(self.ledger().setup(), player)
    }

    /// Whether this viewer takes part in what is on the board, or only looks on.
    pub fn plays(&self) -> bool {
        self.rights.may_play && self.role.has_say_at(self.table) && self.mirrored.is_none()
    }

    /// The player who is called "you" in a game. Only a seat's own screen has one.
    pub fn addressee(&self, setup: &Setup) -> Option<Player> {
        match self.role {
            Role::Local => setup.only_human(),
            Role::Seat(seat) => setup.is_human(seat).then_some(seat),
            Role::Watcher => None,
        }
    }

    /// Whether this is a screen that the player uses, and so may show them a hint.
    pub fn is_screen_of(&self, player: Player) -> bool {
        match self.role {
            Role::Local => self.seats.has_box(player) || !self.seats.pages.is_present(player),
            Role::Seat(seat) => seat == player,
            Role::Watcher => false,
        }
    }

    /// While the page is served, for a viewer that may hand out its seats.
    pub fn codes(&self) -> Option<&'a Codes> {
        self.around
            .seats
            .pages
            .codes()
            .filter(|_| self.rights.may_manage_seats)
    }

    /// Who has the next move or chance game, or had the last.
    pub fn player_to_act(&self) -> Player {
        match self.ledger().due() {
            Some((_, player)) => player,
            None => self.ledger().position().mover(),
        }
    }

    /// The person behind a set of buttons. Where it serves both, that is the `likely` one.
    pub fn person_at(&self, source: &Source, likely: Player) -> Player {
        let setup = self.ledger().setup();
        let other = likely.opponent();
        if !setup.is_human(likely) {
            return other;
        }
        let is_only_others = self.seats.serves(source, other) && !self.seats.serves(source, likely);
        if setup.is_human(other) && is_only_others {
            other
        } else {
            likely
        }
    }

    /// Whether the players are told where the highlighted move ends, and what it wins.
    pub fn previews_moves(&self) -> bool {
        self.options.settings.preview && self.ledger().setup().hints
    }

    /// What to give hints for. `chooser` is whoever the game waits for.
    pub fn instrument(&self, chooser: Option<Player>) -> Instrument {
        let likely = if self.seats.has_boxes() || !self.rights.may_use_keyboard {
            Instrument::Controller(Controller::Box)
        } else {
            Instrument::Arrows
        };
        let used = self
            .seats
            .instrument(chooser)
            .filter(|_| self.role == Role::Local);
        used.unwrap_or(likely)
    }

    /// Whose row is at the bottom of the screen. Each person has their own row before them.
    pub fn near_player(&self) -> Player {
        let showing = self.showing();
        if let Some(turned_to) = showing.near {
            return turned_to;
        }
        match self.role {
            Role::Seat(seat) if self.mirrored.is_none() => seat,
            Role::Local if self.presentation.front_end == FrontEndKind::Terminal => Player::South,
            Role::Local if self.presentation.facing => self.near_on_flat_screen(showing.only_human),
            Role::Local | Role::Seat(_) | Role::Watcher => {
                showing.only_human.unwrap_or(Player::South)
            }
        }
    }

    fn near_on_flat_screen(&self, only_human: Option<Player>) -> Player {
        let (player, edge) = match (only_human, self.started_from) {
            (Some(human), Some(edge)) => (human, edge),
            (None, _) | (_, None) => (Player::South, self.seats.edge_of(Player::South)),
        };
        match edge {
            Edge::Near => player,
            Edge::Far => player.opponent(),
        }
    }

    /// Where a player sits at a screen that lies flat.
    pub fn edge_of(&self, player: Player) -> Edge {
        Edge::of(player, self.near_player())
    }

    /// What somebody with no name is called in a run of rematches, where their side's name changes hands.
    pub fn name_in_match(&self, player: Player) -> Option<String> {
        let name = self
            .table
            .tally()
            .letter_name(player, self.table.ledger().setup(), self.words);
        name.filter(|_| self.table.is_rematch())
    }
}
