//! The whole program without its I/O: the tables, the viewers and the controls.
//!
//! | Module | Job |
//! |---|---|
//! | `input`, `page_request`, `request` | What goes in, and what comes out |
//! | `presses`, `pages` | The way of a press, and of a page's call, to its viewer or its table |
//! | `orders` | Carrying out what a viewer asks for, and telling all what has changed |
//! | `kiosk` | The timer that forgets a visitor |
//! | `people` | What the players are remembered for |
//! | `reports` | Turning what has changed into requests |

mod input;
mod kiosk;
mod orders;
mod page_request;
mod pages;
mod people;
mod presses;
mod reports;
mod request;
mod world;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

pub use input::{Input, Loaded};
pub use page_request::{ActAtStep, ActJson, PageRequest};
pub use pages::{OpenPage, PageCall, PageNews, PageRefusal, TableStatus};
pub use request::{Bulletin, ChangedGame, Event, Keep, Request, Thinker, WorkInHand};

use crate::basics::settings::Presentation;
use crate::basics::time::{Moment, earliest};
use crate::controls::{Controls, Heartbeat, SecretMaker, Service, Source};
use crate::game::VisitNews;
use crate::rules::Player;
use crate::storage::SettingsFile;
use crate::table::{Table, TableCommand, TableId};
use crate::viewer::{
    Activity, Arrival, Contest, Exit, Focus, Library, Options, Rights, Role, Saving, Surroundings,
    View, Viewer, ViewerInput,
};
use kiosk::Kiosk;
use reports::Reported;
use world::World;

/// Heartbeats that change nothing are taken in silence for so long, and then one counts as a tick.
const LONGEST_QUIET: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ViewerId {
    /// The window or the terminal.
    Local,
    /// The page that began in this seat. It keeps its id when the players change sides.
    Seat(TableId, Player),
    Watchers(TableId),
}

/// What the app is made from.
pub struct Blueprint {
    pub presentation: Presentation,
    /// Each table begins with this as its next game.
    pub options: Options,
    /// At least one. The window faces the first.
    pub tables: u32,
    /// For the seats' secrets, so nobody must be able to guess it.
    pub secret_seed: [u8; 32],
}

/// It does no I/O and never reads the time, so a whole evening can be tested in a millisecond.
///
/// Give it every [`Input`] by [`handle`](Self::handle), and [`Input::Tick`] at its
/// [`deadline`](Self::deadline). After each, carry out what [`poll`](Self::poll) gives until that is nothing.
#[derive(Clone, Debug)]
pub struct App {
    world: World,
    local: Viewer,
    pages: BTreeMap<ViewerId, Viewer>,
    kiosk: Option<Kiosk>,
    secrets: SecretMaker,
    /// As the page's server last told.
    open_pages: Vec<OpenPage>,
    /// The ids of the pages' last calls that were carried out.
    done_calls: VecDeque<u64>,
    /// Whose doing the present input is.
    cause: Option<(ViewerId, Source)>,
    /// Of the last input that was the doing of anybody at this machine.
    last_source: Option<Source>,
    /// What the controls were last told of.
    focus: Focus,
    /// With only the language that the players have chosen themselves.
    settings_file: SettingsFile,
    /// How many the data folder has been asked to keep.
    player_changes: u64,
    reported: Reported,
}

impl App {
    pub fn new(
        Blueprint {
            presentation,
            options,
            tables,
            secret_seed,
        }: Blueprint,
    ) -> Self {
        let mut world = World {
            now: Moment::ZERO,
            tables: BTreeMap::new(),
            controls: Controls::default(),
            presentation,
            settings: options.settings.clone(),
            service: Service::Off,
            library: Library::default(),
            contest: None,
            exit: None,
        };
        let viewer = |table, role| Viewer::new(table, role, Rights::of(role, presentation));
        let mut pages = BTreeMap::new();
        for table in (1..=tables).map(TableId) {
            world
                .tables
                .insert(table, Table::new(options.setup.clone(), world.playback()));
            pages.insert(ViewerId::Watchers(table), viewer(table, Role::Watcher));
            pages.extend(
                Player::BOTH
                    .map(|seat| (ViewerId::Seat(table, seat), viewer(table, Role::Seat(seat)))),
            );
        }
        if presentation.kiosk {
            world.controls.serve_visitors();
            world.contest = Some(Contest::new(options.setup.clone()));
        }
        let mut app = Self {
            world,
            local: viewer(TableId::FIRST, Role::Local),
            pages,
            kiosk: presentation.kiosk.then(|| Kiosk::new(options)),
            secrets: SecretMaker::new(secret_seed),
            open_pages: Vec::new(),
            done_calls: VecDeque::new(),
            cause: None,
            last_source: None,
            focus: Focus::default(),
            settings_file: SettingsFile::default(),
            player_changes: 0,
            reported: Reported::default(),
        };
        app.settle();
        app.local.dismiss_surprise();
        app
    }

    /// An input comes before any deadline that is due with it.
    pub fn handle(&mut self, input: Input, now: Moment) {
        // In case the last input's requests have not all been taken.
        self.report_changes();
        // They come several times a second, and most change nothing.
        if let Some((table, source, heartbeat)) = self.heartbeat_in(&input) {
            let was_awaited = self.world.table_mut(table).hear(&source, heartbeat, now);
            if !was_awaited && now < self.world.now + LONGEST_QUIET {
                return;
            }
        }
        let elapsed = now.saturating_sub(self.world.now);
        self.world.now += elapsed;
        let is_first_screen = matches!(input, Input::Open(_) | Input::Loaded(_));
        // These answer whoever asked.
        let is_answer = matches!(input, Input::Arrival(..) | Input::NotSaved(_));
        let source = input.source();
        self.last_source = source.clone().or(self.last_source.take());
        let source = if is_answer {
            self.last_source.clone()
        } else {
            source
        };
        self.cause = source.map(|source| (ViewerId::Local, source));
        if input != Input::Tick {
            self.take(input, elapsed);
            self.settle();
        }
        if is_first_screen {
            self.local.dismiss_surprise();
        }
        self.begin_report();
    }

    pub fn deadline(&self) -> Option<Moment> {
        let tables = &self.world.tables;
        let of_tables = tables.values().map(|table| table.deadline(self.world.now));
        let of_viewers = self
            .active_viewers()
            .map(|id| self.viewer(id).deadline(&tables[&self.viewer(id).table()]));
        earliest(
            of_tables
                .chain(of_viewers)
                .chain([self.world.controls.deadline(), self.kiosk_deadline()]),
        )
    }

    /// Of the window or the terminal.
    pub fn view(&self) -> View {
        self.local
            .view(&self.world.around(self.local.table(), None))
    }

    fn take(&mut self, input: Input, elapsed: Duration) {
        let now = self.world.now;
        match input {
            Input::Loaded(loaded) => self.load(loaded),
            Input::Open(opening) => self.tell_local(ViewerInput::Open(opening)),
            Input::Tick | Input::Heard(..) => {}
            Input::Press(press) => self.press(&press),
            Input::Box(port, news) => self.box_news(port, news),
            Input::Pad(port, news) => self.pad_news(port, news),
            Input::Page(news) => self.page_news(news),
            Input::Untried(ports) => self.list_untried(ports),
            Input::Shortcut(shortcut) => self.shortcut(shortcut),
            Input::Command(player, command) => {
                self.note_press(self.local.table());
                self.command_table(ViewerId::Local, TableCommand::Play(player, command));
            }
            Input::Point(target) => self.point(target),
            Input::KeysLost => self.world.controls.release_keys(),
            Input::Stalled => self.world.controls.release_all(now),
            Input::Slept => {
                self.world
                    .tables
                    .values_mut()
                    .for_each(|table| table.wake_from_sleep(elapsed, now));
                self.tell_local(ViewerInput::Slept(elapsed));
            }
            Input::Answer(Thinker::Table(table), job, answer) => {
                self.world.table_mut(table).answer(job, answer, now)
            }
            Input::Answer(Thinker::Viewer(id), job, answer) => {
                self.tell(id, ViewerInput::Answer(job, answer))
            }
            Input::Arrival(ticket, arrival) => {
                if let Arrival::Saved(_, study, _) = &arrival {
                    self.keep(Keep::StudyCopied(study.clone()));
                }
                self.tell_local(ViewerInput::Arrival(ticket, arrival));
            }
            Input::Dropped(path) => self.tell_local(ViewerInput::Dropped(path)),
            // Any sooner, thousands of games would slow the window's opening.
            Input::FirstFrame => self.request(Request::ReadHistory),
            Input::PastGames(games) => self.world.library.past_games = games,
            Input::People {
                people,
                changes_taken,
            } => self.take_people(*people, changes_taken),
            Input::BestGames(games) => {
                if let Some(contest) = &mut self.world.contest {
                    contest.best = games;
                }
            }
            Input::WipeBestGames => self.note_visit(VisitNews::BestGamesWiped),
            Input::Notice(notice) => self.local.show_notice(notice, now),
            Input::TeachPad => self.teach_pad(),
            Input::ShowCodes => {
                self.greet();
                self.tell_local(ViewerInput::ShowCodes);
            }
            Input::Saving(saving) => self.world.library.saving = saving,
            Input::NotSaved(records) => {
                self.world.exit = None;
                self.world.library.saving = Saving::Fails;
                self.tell_local(ViewerInput::NotSaved(records));
            }
            Input::AskToQuit => self.quit(Exit::IfSaved),
            Input::Quit => self.quit(Exit::Now),
        }
    }

    fn load(&mut self, loaded: Loaded) {
        let world = &mut self.world;
        match loaded {
            Loaded::UnfinishedGame(saved) => {
                world.table_mut(TableId::FIRST).set_aside(*saved);
                // The first dialog begins again, so that its highlight is on Continue.
                self.local.close_dialogs();
            }
            Loaded::LastStudy(study) => world.library.last_study = Some(study),
            Loaded::Settings(file) => self.settings_file = *file,
            Loaded::Pads(taught) => {
                let (controls, seats) = self.controls_and_seats();
                controls.set_taught_pads(taught, seats);
            }
            Loaded::NamedPorts(ports) => self.controls_and_seats().1.reserve(&ports),
        }
    }

    fn heartbeat_in(&self, input: &Input) -> Option<(TableId, Source, Heartbeat)> {
        match input {
            Input::Heard(port, heartbeat) => {
                Some((self.local.table(), Source::Box(port.clone()), *heartbeat))
            }
            Input::Page(PageNews::Heard(secret, heartbeat)) => {
                let (table, seat) = self.seat_opened_by(secret)?;
                Some((table, Source::Page(seat), *heartbeat))
            }
            _ => None,
        }
    }

    /// Lets time pass.
    fn advance(&mut self) {
        self.cause = None;
        if self.world.exit.is_some() {
            return;
        }
        let now = self.world.now;
        self.world.controls.advance(now);
        self.world
            .tables
            .values_mut()
            .for_each(|table| table.advance(now));
        for id in Vec::from_iter(self.active_viewers()) {
            self.tell(id, ViewerInput::Tick);
        }
        self.settle();
        self.advance_kiosk();
        self.repeat_held_buttons();
    }

    /// Those that may have somebody at them who acts.
    fn active_viewers(&self) -> impl Iterator<Item = ViewerId> {
        let is_there = |page: &Viewer| {
            page.role().seat().is_some_and(|seat| {
                self.world.tables[&page.table()]
                    .seats
                    .pages
                    .is_present(seat)
            })
        };
        let seated = self.pages.iter().filter(move |(_, page)| is_there(page));
        [ViewerId::Local]
            .into_iter()
            .chain(seated.map(|(&id, _)| id))
    }

    fn with_viewer<T>(
        &mut self,
        id: ViewerId,
        call: impl FnOnce(&mut Viewer, &Surroundings) -> T,
    ) -> T {
        match id {
            ViewerId::Seat(..) | ViewerId::Watchers(_) => {
                let page = self.pages.get_mut(&id).expect("each table has its pages");
                let around = self.world.around(page.table(), mirrored(&self.local, page));
                call(page, &around)
            }
            ViewerId::Local => {
                let around = self.world.around(self.local.table(), None);
                call(&mut self.local, &around)
            }
        }
    }

    fn viewer(&self, id: ViewerId) -> &Viewer {
        match id {
            ViewerId::Local => &self.local,
            ViewerId::Seat(..) | ViewerId::Watchers(_) => &self.pages[&id],
        }
    }

    fn local_table(&self) -> &Table {
        &self.world.tables[&self.local.table()]
    }
}

/// What the window has on its board, if the page faces the same table.
fn mirrored<'a>(local: &'a Viewer, page: &Viewer) -> Option<&'a dyn Activity> {
    local
        .own_activity()
        .filter(|_| local.table() == page.table())
}

/// For tests to look inside.
#[cfg(feature = "internals")]
impl App {
    pub fn table(&self, id: TableId) -> &Table {
        &self.world.tables[&id]
    }

    pub fn local(&self) -> &Viewer {
        &self.local
    }

    pub fn surroundings(&self) -> Surroundings<'_> {
        self.world.around(self.local.table(), None)
    }
}
