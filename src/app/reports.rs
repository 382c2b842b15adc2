//! The one queue of requests. After each input, whatever has changed is turned into those.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::{App, Bulletin, ChangedGame, Event, Keep, Request, Thinker, WorkInHand};
use crate::boxes::DesiredState;
use crate::controls::{Light, Port, Source, TaughtPads};
use crate::game::{GameEvent, LAST_SECONDS, Saved};
use crate::job::{Job, JobId};
use crate::rules::{Both, Player};
use crate::study::Study;
use crate::table::{Hint, Table, TableId};
use crate::viewer::Exit;

/// A crash gives a player back at most so many seconds.
const CLOCK_SAVED_EVERY: u64 = 5;

/// The queue, and how things stood when it was last added to.
#[derive(Clone, Debug, Default)]
pub struct Reported {
    queue: VecDeque<Request>,
    /// These go before all others, since scripts wait for them.
    events: Vec<(TableId, Event)>,
    next_stage: ReportStage,
    /// These go after all others, so that whoever gets one finds its effect.
    pub replies: VecDeque<Request>,
    save_points: BTreeMap<TableId, SavePoint>,
    taught_pads: TaughtPads,
    changed_study: Option<Arc<Study>>,
    thinking: BTreeMap<Thinker, (u64, Option<JobId>)>,
    boxes: Option<DesiredState>,
    exit: Option<Exit>,
}

/// What follows an input's own events, the most pressing first. Each waits until the queue is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum ReportStage {
    /// Whatever has fallen due, and all that has to be saved, searched or lit.
    Changes,
    #[default]
    Window,
    Pages,
    Replies,
}

/// A table's game is saved whenever this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct SavePoint {
    turnovers: u64,
    phase: u64,
    /// A resignation during an animation begins no phase.
    acts: usize,
    is_paused: bool,
    clock_period: Option<u64>,
    page_seats: Both<bool>,
    /// The last save has the clock as it stands.
    is_last: bool,
}

impl App {
    pub fn poll(&mut self) -> Option<Request> {
        if self.reported.queue.is_empty() {
            self.report_changes();
        }
        if let Some(request) = self.reported.queue.pop_front() {
            return Some(request);
        }
        match self.reported.next_stage {
            ReportStage::Changes | ReportStage::Window => {
                self.reported.next_stage = ReportStage::Pages;
                Some(Request::Show)
            }
            ReportStage::Pages if self.world.service.site().is_some() => {
                self.reported.next_stage = ReportStage::Replies;
                let views = self
                    .open_pages
                    .iter()
                    .map(|page| (page.clone(), self.page_view(page)));
                Some(Request::ShowPages(views.collect()))
            }
            ReportStage::Pages | ReportStage::Replies => self.reported.replies.pop_front(),
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        self.reported.queue.push_back(request);
    }

    pub(super) fn keep(&mut self, what: Keep) {
        if let Keep::Study(changed) = &what {
            self.reported.changed_study = Some(Arc::clone(&changed.study));
        }
        self.request(Request::Keep(what));
    }

    /// A table's seats' first, since its game's follow from them.
    pub(super) fn collect_events(&mut self) {
        let mut ended = Vec::new();
        for (&id, table) in &mut self.world.tables {
            let links = table.seats.pages.take_new_links().map(Event::Links);
            let of_boxes = table.seats.take_events().into_iter().map(Event::Box);
            let of_game = table.take_events();
            let is_end = |event| matches!(event, &GameEvent::End { .. });
            ended.extend(of_game.iter().any(is_end).then_some(id));
            let of_game = of_game.into_iter().map(Event::Game);
            let events = links.into_iter().chain(of_boxes).chain(of_game);
            self.reported.events.extend(events.map(|event| (id, event)));
        }
        ended.into_iter().for_each(|id| self.credit_winner(id));
    }

    /// Once for each input.
    pub(super) fn report_changes(&mut self) {
        if self.reported.next_stage != ReportStage::Changes {
            return;
        }
        self.advance();
        self.report_events();
        for id in Vec::from_iter(self.world.tables.keys().copied()) {
            self.report_game(id);
            self.report_thinking(Thinker::Table(id));
        }
        for id in Vec::from_iter(self.active_viewers()) {
            self.report_thinking(Thinker::Viewer(id));
        }
        self.report_pads();
        self.report_boxes();
        self.report_exit();
        self.reported.next_stage = ReportStage::Window;
    }

    /// Scripts wait for an input's events, so those are queued before all else is worked out.
    pub(super) fn begin_report(&mut self) {
        self.report_events();
        self.reported.next_stage = ReportStage::Changes;
    }

    fn report_events(&mut self) {
        let events = std::mem::take(&mut self.reported.events);
        if self.world.service.site().is_some() {
            // A hint moves the highlight, and strangers must not read it there.
            let first = self.world.tables[&TableId::FIRST].live();
            let has_hint = first.is_some_and(|live| *live.hint() != Hint::None);
            let is_private =
                |event: &Event| has_hint && matches!(event, Event::Game(GameEvent::Cursor { .. }));
            let of_first = events
                .iter()
                .filter(|(table, event)| *table == TableId::FIRST && !is_private(event));
            self.request(Request::Post(Bulletin {
                tables: self
                    .world
                    .tables
                    .keys()
                    .map(|&id| self.table_status(id))
                    .collect(),
                events: of_first.map(|(_, event)| event.clone()).collect(),
                language: self.world.words().0,
            }));
        }
        self.reported.queue.extend(
            events
                .into_iter()
                .map(|(table, event)| Request::Tell(table, event)),
        );
    }

    fn report_game(&mut self, id: TableId) {
        let now = self.world.now;
        let table = &self.world.tables[&id];
        let (Some(game), Some(live)) = (table.game_to_save(), table.live()) else {
            return;
        };
        let point = SavePoint {
            turnovers: table.turnovers(),
            phase: live.phase_number(),
            acts: game.ledger().acts().len(),
            is_paused: game.is_paused(),
            clock_period: game
                .time_left(now)
                .map(|left| left.as_secs() / CLOCK_SAVED_EVERY),
            page_seats: table.page_seats(),
            is_last: self.world.exit.is_some(),
        };
        if self.reported.save_points.insert(id, point) != Some(point) {
            self.keep(Keep::Game(Box::new(ChangedGame {
                table: id,
                number: table.game_number(),
                saved: Saved {
                    page_seats: point.page_seats,
                    ..game.saved(now)
                },
            })));
        }
    }

    fn report_thinking(&mut self, thinker: Thinker) {
        let (subject, id) = match thinker {
            Thinker::Table(id) => (
                self.world.tables[&id].turnovers(),
                self.world.tables[&id].job_id(),
            ),
            Thinker::Viewer(id) => (
                self.viewer(id).activity_number(),
                self.viewer(id).job().map(|job| job.id),
            ),
        };
        let wanted = (subject, id.filter(|_| self.world.exit.is_none()));
        if self.reported.thinking.insert(thinker, wanted) != Some(wanted) {
            let job = wanted.1.and_then(|_| self.job_of(thinker)).map(Box::new);
            self.request(Request::Think {
                thinker,
                subject,
                job,
            });
        }
    }

    fn job_of(&self, thinker: Thinker) -> Option<Job> {
        match thinker {
            Thinker::Table(id) => self.world.tables[&id].job(self.world.now),
            Thinker::Viewer(id) => self.viewer(id).job(),
        }
    }

    fn report_pads(&mut self) {
        let taught = self.world.controls.taught_pads();
        if self.reported.taught_pads != *taught {
            self.reported.taught_pads = taught.clone();
            self.keep(Keep::Pads(taught.clone()));
        }
    }

    fn report_boxes(&mut self) {
        let seats = &self.local_table().seats;
        let ports = Player::BOTH
            .into_iter()
            .filter_map(|seat| seats.port_of(seat));
        let desired = DesiredState {
            wants_more_boxes: seats.next_free().is_some(),
            agreed_ports: seats.untried.agreed().into(),
            lights: ports.map(|port| (port.clone(), self.light(port))).collect(),
            sound: self.world.settings.volume > 0 && !self.world.presentation.mute,
        };
        if self.reported.boxes.as_ref() != Some(&desired) {
            self.reported.boxes = Some(desired.clone());
            self.request(Request::SetBoxes(desired));
        }
    }

    /// A box's light is on while it may choose.
    fn light(&self, port: &Port) -> Light {
        let table = self.local_table();
        let source = Source::Box(port.clone());
        let live = self.local.showing(table).live;
        let Some(live) = live.filter(|live| live.choice_for(&source, &table.seats).is_some())
        else {
            return Light::Off;
        };
        match live.game().time_left(self.world.now) {
            _ if live.game().is_paused() => Light::Off,
            Some(left) if left <= LAST_SECONDS => Light::Hurry,
            Some(_) | None => Light::Turn,
        }
    }

    fn report_exit(&mut self) {
        let before = std::mem::replace(&mut self.reported.exit, self.world.exit);
        if let Some(exit) = self.world.exit.filter(|&exit| before != Some(exit)) {
            let games = self.world.tables.values().filter_map(Table::game_to_save);
            let in_hand = WorkInHand {
                games: games.map(|game| game.ledger().clone()).collect(),
                changed_study: self.reported.changed_study.clone(),
            };
            self.request(Request::Exit(exit, in_hand));
        }
    }
}
