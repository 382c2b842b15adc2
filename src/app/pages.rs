//! The live page's way into the app, and what its server is told.

use super::{ActAtStep, App, PageRequest, Request, ViewerId, mirrored};
use crate::basics::settings::Language;
use crate::basics::time::Stopwatch;
use crate::controls::{Heartbeat, SeatSecrets, Secret, Service, Site, Source};
use crate::game::{Choice, Command, Refusal};
use crate::rules::{Both, Player, Position};
use crate::table::{TableCommand, TableId};
use crate::viewer::{Shortcut, Surroundings, View, ViewerInput};
use crate::words::Words;

/// More calls than the pages can have waiting for a reply.
const REMEMBERED_CALLS: usize = 64;

/// What the page's server tells.
#[derive(Clone, Debug, PartialEq)]
pub enum PageNews {
    Served(Site),
    /// With the cause.
    Failed(String),
    /// All that are open now, the oldest first.
    Open(Vec<OpenPage>),
    /// A seat's page is still there.
    Heard(Secret, Heartbeat),
    Call(PageCall),
}

/// Pages that are alike in this show the same.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenPage {
    /// None for a watcher.
    pub secret: Option<Secret>,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageCall {
    /// The [reply](Request::Reply) has it too.
    pub number: u64,
    pub secret: Secret,
    pub request: PageRequest,
    /// A page's own. It calls again with the same if the reply is lost, and that counts once.
    pub id: Option<u64>,
}

/// Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageRefusal {
    #[error("that is no seat's secret")]
    NoSeat,
    #[error("the game is at another step: read /state again")]
    OldStep,
    #[error("this seat has nothing to choose now")]
    NotNow,
    #[error("that dialog has gone")]
    NoSuchDialog,
    #[error(transparent)]
    Game(#[from] Refusal),
}

/// What the server has to know of a table. It stays true while only time passes.
#[derive(Clone, Debug)]
pub struct TableStatus {
    pub id: TableId,
    pub secrets: Both<SeatSecrets>,
    pub position: Position,
    pub names: Both<String>,
    pub scores: Both<i32>,
    pub choice: Option<Choice>,
    /// While there is a game.
    pub stopwatch: Option<Stopwatch>,
    pub step: u64,
}

impl App {
    pub(super) fn page_news(&mut self, news: PageNews) {
        match news {
            PageNews::Served(site) => self.world.service = Service::On(site),
            PageNews::Failed(cause) => self.world.service = Service::Failed(cause),
            PageNews::Open(pages) => {
                self.open_pages = pages;
                let (open, now) = (self.open_secrets(), self.world.now);
                let has_come = self
                    .controls_and_seats()
                    .1
                    .pages
                    .follow_presence(&open, now);
                if has_come && self.local_table().is_demonstration() {
                    self.greet();
                }
            }
            PageNews::Heard(..) => {}
            PageNews::Call(call) => {
                let result = self.answer_call(&call);
                self.reported
                    .replies
                    .push_back(Request::Reply(call.number, result));
            }
        }
    }

    fn answer_call(&mut self, call: &PageCall) -> Result<(), PageRefusal> {
        let (table, seat) = self
            .seat_opened_by(&call.secret)
            .ok_or(PageRefusal::NoSeat)?;
        if call.id.is_some_and(|id| self.done_calls.contains(&id)) {
            return Ok(());
        }
        let now = self.world.now;
        self.world.table_mut(table).seats.pages.note_use(seat, now);
        self.cause = Some((self.page_in(table, seat), Source::Page(seat)));
        self.carry_out(call.request.clone(), table, seat)?;
        self.world
            .table_mut(table)
            .seats
            .note_press(&Source::Page(seat));
        self.note_press(table);
        self.done_calls.extend(call.id);
        if self.done_calls.len() > REMEMBERED_CALLS {
            self.done_calls.pop_front();
        }
        Ok(())
    }

    fn carry_out(
        &mut self,
        request: PageRequest,
        table: TableId,
        seat: Player,
    ) -> Result<(), PageRefusal> {
        let page = self.page_in(table, seat);
        let top = self.viewer(page).top_dialog();
        match request {
            PageRequest::Choose(ActAtStep { step, act }) => {
                self.play(table, step, seat, Command::Choose(act))?
            }
            PageRequest::Highlight(ActAtStep { step, act }) => {
                self.play(table, step, seat, Command::Highlight(act))?
            }
            PageRequest::Hurry => self.command_table(page, TableCommand::Hurry),
            PageRequest::OpenMenu | PageRequest::Ask { .. } if top.is_some() => {
                return Err(PageRefusal::NotNow);
            }
            PageRequest::Ask { step, aid } => self.play(table, step, seat, aid.ask())?,
            PageRequest::OpenMenu => self.tell(page, ViewerInput::OpenMenu),
            PageRequest::Pick { dialog, .. } | PageRequest::Back(dialog) if top != Some(dialog) => {
                return Err(PageRefusal::NoSuchDialog);
            }
            PageRequest::Pick { item, value, .. } => {
                self.tell(page, ViewerInput::Pick { item, value })
            }
            PageRequest::Back(_) => self.tell(page, ViewerInput::Shortcut(Shortcut::Escape)),
            PageRequest::Leave => {
                let now = self.world.now;
                self.world.table_mut(table).vacate(seat, now);
                // Its menu has gone with it. The empty seat now keeps the game waiting.
                self.command_table(page, TableCommand::Resume);
            }
        }
        Ok(())
    }

    /// A script plays this way with no page open, so no viewer has a part in it.
    fn play(
        &mut self,
        table: TableId,
        step: u64,
        seat: Player,
        command: Command,
    ) -> Result<(), PageRefusal> {
        let now = self.world.now;
        let table = self.world.table_mut(table);
        if step != table.step() {
            return Err(PageRefusal::OldStep);
        }
        let game = table
            .own_game()
            .filter(|game| game.choice().is_some() && game.ledger().setup().is_human(seat));
        let seen = *game.ok_or(PageRefusal::NotNow)?.ledger().board();
        Ok(table.obey(TableCommand::Play(seat, command), &seen, now)?)
    }

    /// Whoever has started a game against the computer means to play it, unless another page has that side.
    pub(super) fn give_persons_side_to(&mut self, id: ViewerId) {
        let ViewerId::Seat(table, first_seat) = id else {
            return;
        };
        let table = self.world.table_mut(table);
        let side = table
            .own_game()
            .and_then(|game| game.ledger().setup().only_human());
        let pages = &mut table.seats.pages;
        if side
            .is_some_and(|side| side != pages.across_swaps(first_seat) && !pages.is_present(side))
        {
            pages.swap();
        }
    }

    pub(super) fn seat_opened_by(&self, secret: &Secret) -> Option<(TableId, Player)> {
        let mut tables = self.world.tables.iter();
        tables.find_map(|(&id, table)| Some((id, table.seats.pages.seat_opened_by(secret)?)))
    }

    pub(super) fn open_secrets(&self) -> Vec<Secret> {
        self.open_pages
            .iter()
            .filter_map(|page| page.secret.clone())
            .collect()
    }

    fn page_in(&self, table: TableId, seat: Player) -> ViewerId {
        ViewerId::Seat(
            table,
            self.world.tables[&table].seats.pages.across_swaps(seat),
        )
    }

    /// None if its secret opens no seat.
    pub fn page_view(&self, page: &OpenPage) -> Option<View> {
        let viewer = self.viewer(match &page.secret {
            Some(secret) => self
                .seat_opened_by(secret)
                .map(|(table, seat)| self.page_in(table, seat))?,
            None => ViewerId::Watchers(self.local.table()),
        });
        let around = self
            .world
            .around(viewer.table(), mirrored(&self.local, viewer));
        Some(viewer.view(&Surroundings {
            words: Words(page.language),
            ..around
        }))
    }

    pub(super) fn table_status(&self, id: TableId) -> TableStatus {
        let table = &self.world.tables[&id];
        let viewer = if id == self.local.table() {
            &self.local
        } else {
            self.viewer(ViewerId::Watchers(id))
        };
        let showing = viewer.showing(table);
        TableStatus {
            id,
            secrets: Both::from_fn(|seat| table.seats.pages.secrets(seat).clone()),
            position: *showing.ledger.position(),
            names: showing.ledger.setup().names.clone(),
            scores: showing.ledger.scores(),
            choice: showing.choice().cloned(),
            stopwatch: showing.live.map(|_| showing.stopwatch),
            step: table.step(),
        }
    }
}
