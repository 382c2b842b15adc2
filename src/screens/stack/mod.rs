//! The stack of screens: who gets a gesture, and what becomes of the answer.

mod effects;
mod exit;
mod input;
mod pages;
mod program;
mod tools;

use super::dialog_stack::DialogStack;
use super::dialogs::GameOver;
use super::kiosk::KioskRequest;
use super::open_screen::AnyScreen;
use super::screen::Context;
use super::table::{Table, Timed};
use super::{DialogId, Options, PhaseId, View};
use crate::basics::settings::{FrontEndKind, Presentation};
use crate::basics::time::{Moment, earliest};
use crate::controls::{PadRequest, PadStatus, Seats, Source};
use crate::game::{GameEvent, PauseReason, Setup};
use crate::rules::Player;
use crate::words::{Notice, say};
pub use exit::{Exit, Saving};
pub use pages::{PageRefusal, PageRequest};
use tools::Transfers;

/// What the buttons act on. When it changes, a press from before is no longer meant for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    phase: PhaseId,
    pub dialog: Option<DialogId>,
    pub asks_opponent: bool,
    is_editing: bool,
}

/// When the top dialog's highlighted button is chosen by itself.
#[derive(Clone, Copy, Debug)]
struct Countdown {
    dialog: DialogId,
    ends: Moment,
}

/// Owns the table, the dialogs over it, and the options that they set.
///
/// What goes in: gestures, keys, clicks and commands; [`answer`](Self::answer) for the table's job; and
/// [`advance`](Self::advance) at the [`deadline`](Self::deadline). The seats are lent to each call that may
/// read or change them.
///
/// What must follow each call, and any change of the seats or the pads:
/// [`take_pad_request`](Self::take_pad_request), [`follow_pads`](Self::follow_pads),
/// [`settle`](Self::settle), and then [`take_events`](Self::take_events),
/// [`take_notice`](Self::take_notice) and [`take_transfers`](Self::take_transfers).
#[derive(Clone, Debug)]
pub struct Screens {
    presentation: Presentation,
    options: Options,
    /// What the New Game dialog last started.
    confirmed: Option<Setup>,
    table: Table,
    dialogs: DialogStack,
    /// As last told.
    pads: PadStatus,
    pad_request: Option<PadRequest>,
    kiosk_request: Option<KioskRequest>,
    transfers: Transfers,
    /// For the app to take and show.
    notice: Option<Notice>,
    countdown: Option<Countdown>,
    saving: Saving,
    /// The dialog that offers another place for what is not saved.
    rescue: Option<exit::Rescue>,
    exit: Option<Exit>,
}

impl Screens {
    /// Opens on the New Game dialog, or a kiosk's welcome.
    pub fn new(presentation: Presentation, options: Options) -> Self {
        let mut screens = Self {
            presentation,
            table: Table::new(&options, presentation),
            options,
            confirmed: None,
            dialogs: DialogStack::default(),
            pads: PadStatus::default(),
            pad_request: None,
            kiosk_request: None,
            transfers: Transfers::default(),
            notice: None,
            countdown: None,
            saving: Saving::Works,
            rescue: None,
            exit: None,
        };
        screens.open_first_dialog(None);
        screens
    }

    pub fn presentation(&self) -> Presentation {
        self.presentation
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn confirmed(&self) -> Option<&Setup> {
        self.confirmed.as_ref()
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn focus(&self) -> Focus {
        let top = self.dialogs.top();
        Focus {
            phase: self.table.coarse_phase_id(),
            dialog: top.map(|dialog| dialog.id),
            asks_opponent: top.is_some_and(|dialog| dialog.screen.asks_opponent()),
            is_editing: top.is_some_and(|dialog| dialog.screen.is_editing()),
        }
    }

    pub fn view(&self, seats: &Seats, notice: Option<String>) -> View {
        let context = self.context(seats);
        let notice = if self.transfers.is_busy() {
            Some(say!(context.words, "working"))
        } else {
            notice
        };
        View::new(
            &context,
            &self.dialogs,
            notice,
            self.saving,
            self.is_finished(),
        )
    }

    pub fn deadline(&self, now: Moment) -> Option<Moment> {
        let countdown = self.countdown.map(|countdown| countdown.ends);
        earliest([self.table.deadline(now), countdown])
    }

    pub(super) fn take_kiosk_request(&mut self) -> Option<KioskRequest> {
        self.kiosk_request.take()
    }

    pub fn take_events(&mut self) -> Vec<GameEvent> {
        self.table.take_events()
    }

    pub fn take_pad_request(&mut self) -> Option<PadRequest> {
        self.pad_request.take()
    }

    /// The teaching has its dialog for as long as it lasts.
    pub fn follow_pads(&mut self, pads: PadStatus, now: Moment) {
        match (&self.pads.teaching, &pads.teaching) {
            (None, Some(_)) => {
                self.pause_for_dialog(now);
                self.dialogs.open_teaching();
            }
            (Some(_), None) => {
                self.dialogs.close_teaching();
                self.resume_unless_covered(now);
            }
            (None, None) | (Some(_), Some(_)) => {}
        }
        self.pads = pads;
    }

    /// Pauses the game where it has to wait, and brings up the dialogs that its state calls for.
    pub fn settle(&mut self, seats: &mut Seats, now: Moment) {
        seats.set_only_human(self.table.activity.only_human());
        self.table.follow_activity();
        self.expect_pages(seats);
        seats.follow_codes();
        let has_just_ended = self.table.take_ending();
        if has_just_ended && !self.is_in_window() {
            self.exit = Some(Exit::Now);
        }
        if self.is_finished() {
            return;
        }
        if has_just_ended {
            self.open(GameOver, None);
        }
        self.follow_pause(seats, now);
        self.with_top(seats, |top, context| top.keep_highlight_valid(context));
        self.countdown = self.top_countdown(now);
    }

    /// One that is running goes on, and any other begins now.
    fn top_countdown(&self, now: Moment) -> Option<Countdown> {
        let top = self.dialogs.top()?;
        let fresh = Countdown {
            dialog: top.id,
            ends: now + top.screen.countdown()?,
        };
        let running = self.countdown.filter(|running| running.dialog == top.id);
        Some(running.unwrap_or(fresh))
    }

    /// A terminal cannot switch the page on, so without it nobody is waited for there.
    fn expect_pages(&mut self, seats: &mut Seats) {
        let held = std::mem::take(&mut self.table.resumed_page_seats);
        if self.is_in_window() || seats.pages.is_served() {
            for seat in Player::BOTH.into_iter().filter(|&seat| held[seat]) {
                seats.pages.expect(seat);
            }
        }
    }

    fn follow_pause(&mut self, seats: &Seats, now: Moment) {
        let missing = self.table.missing_seat(seats);
        self.dialogs.show_missing_box(missing);
        let is_in_window = self.is_in_window();
        let Some(live) = self.table.activity.live_mut() else {
            return;
        };
        live.follow_seats(seats, !is_in_window && seats.pages.is_served(), now);
        live.wait_for_box(missing, now);
        // A terminal may be run by a script, with nobody there to resume.
        if is_in_window && live.is_abandoned() {
            live.pause(PauseReason::Away, now);
        }
        if let Some(reason) = live.game().pause_reason()
            && !self.dialogs.has_opened()
        {
            self.open_table_menu(reason, Source::Shared, None);
        }
    }

    fn is_in_window(&self) -> bool {
        self.presentation.front_end == FrontEndKind::Window
    }

    fn context<'a>(&'a self, seats: &'a Seats) -> Context<'a> {
        Context::new(
            &self.options,
            self.presentation,
            &self.table,
            seats,
            &self.pads,
        )
    }

    /// Calls what is on the table, unless that is only a preview.
    fn with_timed(&mut self, call: impl FnOnce(&mut dyn Timed)) {
        if let Some(timed) = self.table.activity.timed_mut() {
            call(timed);
        }
    }

    /// Calls the top dialog, if one is open.
    fn with_top<T>(
        &mut self,
        seats: &Seats,
        call: impl FnOnce(&mut dyn AnyScreen, &Context) -> T,
    ) -> Option<T> {
        let top = self.dialogs.top_mut()?;
        let context = Context::new(
            &self.options,
            self.presentation,
            &self.table,
            seats,
            &self.pads,
        );
        Some(call(&mut *top.screen, &context))
    }
}
