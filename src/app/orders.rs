//! Carries out what viewers ask for, and has every table and viewer follow what has changed.

use super::{App, Keep, Request, ViewerId};
use crate::basics::settings::Settings;
use crate::controls::Service;
use crate::game::{Refusal, VisitNews};
use crate::players::Achievement;
use crate::rules::Player;
use crate::table::{TableCommand, TableId};
use crate::viewer::{Exit, HurriedBy, Order, Role, SeatChange, ViewerInput};
use crate::words::Notice;

/// No chain of consequences is nearly as long.
const MOST_ROUNDS: usize = 16;

impl App {
    pub(super) fn tell_local(&mut self, input: ViewerInput) {
        self.tell(ViewerId::Local, input);
    }

    pub(super) fn tell(&mut self, id: ViewerId, input: ViewerInput) {
        for order in self.with_viewer(id, |viewer, around| viewer.handle(input, around)) {
            self.obey(id, order);
        }
    }

    /// Until none of them has anything more to change.
    pub(super) fn settle(&mut self) {
        let is_settled = (0..MOST_ROUNDS).any(|_| !self.follow_once());
        debug_assert!(is_settled, "the viewers never come to rest");
        self.follow_focus();
    }

    /// Gives whether anything has been changed that the others have yet to follow.
    fn follow_once(&mut self) -> bool {
        self.follow_seats();
        self.collect_events();
        if self.world.exit.is_some() {
            return false;
        }
        for id in Vec::from_iter(self.active_viewers()) {
            let cause = self
                .cause
                .clone()
                .filter(|(doer, _)| *doer == id)
                .map(|(_, source)| source);
            let orders =
                self.with_viewer(id, |viewer, around| viewer.follow(cause.as_ref(), around));
            if !orders.is_empty() {
                orders.into_iter().for_each(|order| self.obey(id, order));
                return true;
            }
        }
        self.follow_kiosk()
    }

    fn follow_seats(&mut self) {
        let now = self.world.now;
        let open = self.open_secrets();
        for (&id, table) in &mut self.world.tables {
            let only_human = if id == self.local.table() {
                self.local.showing(table).only_human
            } else {
                table.ledger().setup().only_human()
            };
            table.seats.set_only_human(only_human);
            table.seats.pages.follow_presence(&open, now);
            table
                .seats
                .renew_links(self.world.service.site(), &mut self.secrets);
            table.follow_seats(now);
            for first_seat in Player::BOTH {
                let seat = table.seats.pages.across_swaps(first_seat);
                if let Some(page) = self.pages.get_mut(&ViewerId::Seat(id, first_seat)) {
                    page.set_role(Role::Seat(seat));
                    // A page that has gone must hold nobody up.
                    if !table.seats.pages.is_present(seat) {
                        page.close_dialogs();
                    }
                }
            }
        }
    }

    fn follow_focus(&mut self) {
        let table = self.local_table();
        let showing = self.local.showing(table);
        let is_hurriable = showing.animation.is_some() && showing.hurried_by != HurriedBy::Nothing;
        let focus = self.local.focus(table);
        if is_hurriable {
            self.world.controls.require_rest();
        }
        if std::mem::replace(&mut self.focus, focus) != focus {
            self.world.controls.screen_changed(self.world.now);
        }
    }

    fn obey(&mut self, id: ViewerId, order: Order) {
        let table = self.viewer(id).table();
        match order {
            Order::Table(command) => self.command_table(id, command),
            Order::Seats(change) => self.change_seats(table, change),
            Order::SetOptions(options) => {
                self.world.table_mut(table).set_next_game(options.setup);
                self.change_settings(options.settings);
            }
            Order::RememberNextGame => {
                self.settings_file.setup = Some(self.world.tables[&table].next_game().clone());
                self.keep_settings();
            }
            Order::Pads(request) => {
                let now = self.world.now;
                let (controls, seats) = self.controls_and_seats();
                controls.pad_request(request, seats, now);
            }
            Order::ServePage(is_wanted) => {
                self.world.service = Service::Off;
                self.open_pages.clear();
                self.request(Request::ServePage(is_wanted));
            }
            Order::Transfer(ticket, transfer) => self.request(Request::Transfer(ticket, transfer)),
            Order::KeepStudy(changed) => self.keep(Keep::Study(changed)),
            Order::KeepSolved(problem) => {
                self.credit_learner(table, Achievement::of_problem(&problem))
            }
            Order::KeepLesson(id) => self.credit_learner(table, Achievement::Lesson(id)),
            Order::ChangePlayer(change) => self.change_player(change),
            Order::ReadHistory => self.request(Request::ReadHistory),
            Order::Sign(game) => {
                if let Some(contest) = &mut self.world.contest {
                    contest.sign(game.clone(), &self.world.tables[&table]);
                }
                self.note_visit(VisitNews::Signed(game));
            }
            Order::EndVisit => {
                if self.get_others_to_give_way(id) {
                    self.end_visit();
                }
            }
            Order::Quit(exit) => self.quit(exit),
        }
    }

    /// For a viewer that shows a refusal only by what has not happened.
    pub(super) fn command_table(&mut self, id: ViewerId, command: TableCommand) {
        let now = self.world.now;
        let viewer = self.viewer(id);
        let table_id = viewer.table();
        let table = &self.world.tables[&table_id];
        if !viewer.role().has_say_at(table) {
            return;
        }
        let goes_on = match command {
            TableCommand::Replace(_) => true,
            TableCommand::Resume => table.pause_reason().is_some(),
            TableCommand::Play(..) | TableCommand::Hurry | TableCommand::Pause(_) => false,
        };
        let seen = *viewer.showing(table).pebbles;
        let is_new_game = matches!(command, TableCommand::Replace(_));
        if goes_on && !self.get_others_to_give_way(id) {
            return;
        }
        match self.world.table_mut(table_id).obey(command, &seen, now) {
            Err(Refusal::Declined) => self.tell(id, ViewerInput::Declined),
            Ok(()) if is_new_game => self.give_persons_side_to(id),
            Ok(()) | Err(_) => {}
        }
    }

    /// A page has to wait for anybody at its table who is in the middle of something, and is told so.
    /// The window need not.
    fn get_others_to_give_way(&mut self, id: ViewerId) -> bool {
        let table = self.viewer(id).table();
        let holds_up = |&other: &ViewerId| {
            let viewer = self.viewer(other);
            let has_say = viewer.role().has_say_at(&self.world.tables[&table]);
            other != id && viewer.table() == table && has_say && viewer.is_busy()
        };
        let busy = Vec::from_iter(self.active_viewers().filter(holds_up));
        if !busy.is_empty() && !self.viewer(id).rights().may_manage_seats {
            let now = self.world.now;
            self.with_viewer(id, |viewer, _| {
                viewer.show_short_notice(Notice::plain("notice-others-busy"), now)
            });
            return false;
        }
        for other in busy {
            self.with_viewer(other, |viewer, _| viewer.close_dialogs());
        }
        true
    }

    fn change_seats(&mut self, table: TableId, change: SeatChange) {
        let seats = &mut self.world.table_mut(table).seats;
        match change {
            SeatChange::Swap => {
                seats.swap();
                // Their dialogs were for the other side.
                let at_table = self.pages.values_mut().filter(|page| page.table() == table);
                at_table.for_each(|page| page.close_dialogs());
            }
            SeatChange::TryPort(number) => seats.untried.agree_to(number),
            SeatChange::UseKeyboard(seat) => seats.use_keyboard(seat),
            SeatChange::ShareOtherBox(seat) => seats.share_other_box(seat),
            SeatChange::WithdrawPage(seat) => seats.pages.withdraw(seat),
        }
    }

    fn change_settings(&mut self, settings: Settings) {
        if settings == self.world.settings {
            return;
        }
        // The first one may be from the command line or the system, and is nobody's choice.
        let is_chosen = settings.language != self.world.settings.language;
        let language = if is_chosen {
            settings.language
        } else {
            self.settings_file.settings.language
        };
        self.settings_file.settings = Settings {
            language,
            ..settings.clone()
        };
        self.world.set_settings(settings);
        self.keep_settings();
    }

    fn keep_settings(&mut self) {
        self.keep(Keep::Settings(Box::new(self.settings_file.clone())));
    }

    pub(super) fn quit(&mut self, wish: Exit) {
        let now = self.world.now;
        self.world
            .tables
            .values_mut()
            .for_each(|table| table.finish_ended_game(now));
        // Elsewhere no other place can be offered, so what is not saved is printed.
        let can_ask = self.local.rights().may_open_files;
        self.world.exit = Some(if wish == Exit::IfSaved && !can_ask {
            Exit::Now
        } else {
            wish
        });
    }
}
