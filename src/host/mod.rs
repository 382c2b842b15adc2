//! Gives the [`App`] its inputs and the time, and passes on what comes out, for any front end.
//!
//! One tokio thread does this and serves every box and the live page, as each wake is microseconds of work.
//! The search, the disk, transfers, the events file, the terminal's text and the pads have threads of their own.
//! Only standard error is written from this one.

mod autosave;
mod disk;
mod event_file;
mod event_writer;
mod jobs;
mod sleep;
mod transfers;

use std::future::pending;
use std::net::SocketAddr;
use std::time::Instant;

use anyhow::{Context, Result};
use tokio::runtime::Runtime;

pub use autosave::Storage;
#[cfg(feature = "internals")]
pub use disk::{Disk, FolderUse, WorkInHand, Write as DiskWrite};
pub use event_file::{EventFile, OldEvents, Readers};
#[cfg(feature = "internals")]
pub use transfers::read_paste;

use crate::app::{App, Event, Input, Opening};
use crate::basics::settings::FrontEndKind;
use crate::boxes::{Boxes, DesiredState, PortConfig, Report};
use crate::controls::{BoxNews, Button, Port, Press, Source, Stroke};
use crate::desktop::StayAwake;
use crate::game::GameEvent;
use crate::pads::{PadReport, Pads};
use crate::process::log::warn;
use crate::process::waiting::until;
use crate::process::{crash, signals};
use crate::rules::Player;
use crate::screens::{Arrival, Exit, Transfer, View};
use crate::web::{Call, FromPage, Web};
use autosave::Autosave;
use event_writer::EventWriter;
use jobs::JobRunner;
use sleep::SleepDetector;
use transfers::TransferRunner;

/// The window or the terminal.
pub trait FrontEnd {
    /// Called after every wake of the host, and before the first `input`.
    fn show(&mut self, view: &View, events: &[Event]);

    /// The next key, click or line. The future may be dropped unfinished, and must then lose nothing.
    fn input(&mut self, view: &View, discovery: Discovery) -> impl Future<Output = Input>;

    /// Called before the last save, whose messages must be seen.
    fn close(&mut self) {}
}

/// Whether the first look for boxes has had its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discovery {
    Looking,
    Settled,
}

/// Where the game goes besides the screen.
#[derive(Default)]
pub struct Outputs {
    pub events: Option<EventFile>,
    pub storage: Option<Storage>,
    /// Where to serve the live page from the start.
    pub web: Option<SocketAddr>,
}

/// Make it with [`new`](Self::new), [`open`](Self::open) the first screen once the front end is
/// ready for it, and [`run`](Self::run) it.
pub struct Host {
    runtime: Runtime,
    parts: Parts,
}

/// Apart from the runtime, which runs them.
struct Parts {
    app: App,
    /// When the program began.
    epoch: Instant,
    boxes: Boxes,
    pads: Pads,
    discovery: Discovery,
    jobs: JobRunner,
    transfers: TransferRunner,
    autosave: Option<Autosave>,
    events: Option<EventWriter>,
    web: Web,
    stay_awake: Option<StayAwake>,
}

/// Why the host has woken.
enum Wake {
    Input(Input),
    Page(Call),
    /// Only time has passed, as far as the app is concerned.
    Nothing,
}

pub fn runtime() -> Result<Runtime> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .thread_name("worker")
        .build()
        .context("cannot start: close some other programs and try again")
}

impl Host {
    /// Opens the live page's port and the named serial ports. Nothing else happens until [`run`](Self::run).
    pub fn new(mut app: App, epoch: Instant, ports: PortConfig, outputs: Outputs) -> Result<Self> {
        let runtime = runtime()?;
        let discovery = if ports.uses_ports() {
            Discovery::Looking
        } else {
            Discovery::Settled
        };
        let web = runtime.block_on(async { Web::new(outputs.web, epoch, &mut app) })?;
        app.reserve_seats(&ports.named);
        let boxes = runtime.block_on(Boxes::start(ports, epoch))?;
        let autosave = outputs
            .storage
            .map(|storage| Autosave::start(storage, &app));
        let parts = Parts {
            app,
            epoch,
            boxes,
            pads: Pads::default(),
            discovery,
            jobs: JobRunner::default(),
            transfers: TransferRunner::new(),
            autosave: autosave.transpose()?,
            events: outputs.events.map(EventWriter::new).transpose()?,
            web,
            stay_awake: None,
        };
        Ok(Self { runtime, parts })
    }

    /// Without this call, no pad is touched.
    pub fn listen_to_pads(&mut self) {
        self.parts.pads = Pads::start();
    }

    /// For a front end that someone is looking at.
    pub fn keep_screen_awake(&mut self) -> Result<()> {
        let is_kiosk = self.view().presentation.kiosk;
        let on_refusal = move || {
            // Elsewhere someone is at hand to wake the screen.
            if is_kiosk {
                warn(
                    "the desktop would not keep the screen awake: turn off screen blanking in its settings",
                );
            }
        };
        self.parts.stay_awake = Some(StayAwake::start(on_refusal)?);
        Ok(())
    }

    pub fn epoch(&self) -> Instant {
        self.parts.epoch
    }

    pub fn view(&self) -> View {
        self.parts.app.view()
    }

    pub fn open(&mut self, opening: Opening) {
        self.parts.app.open(opening, self.parts.epoch.elapsed());
    }

    /// Runs until the app is finished, a signal comes or any thread has panicked. The game is then saved.
    /// It fails if a game or a study could not be.
    pub fn run(self, front_end: &mut impl FrontEnd) -> Result<()> {
        let Self { runtime, mut parts } = self;
        // The start can no longer fail, so the old events may go.
        if let Some(writer) = &mut parts.events {
            writer.begin();
        }
        crash::contain(|| runtime.block_on(parts.serve(front_end)));
        // A port that is slow to open or to list must not hold up the exit.
        runtime.shutdown_background();
        front_end.close();
        parts.finish()
    }
}

impl Parts {
    async fn serve(&mut self, front_end: &mut impl FrontEnd) {
        loop {
            self.hold_exit_for_unsaved_work().await;
            let view = self.publish(front_end);
            if self.app.is_finished() {
                return self.web.finish().await;
            }
            let deadline = self.app.deadline().map(|deadline| self.epoch + deadline);
            let sleep_detector = SleepDetector::until(deadline);
            let wake = self.next_wake(front_end, &view, &sleep_detector).await;
            crash::test_point("host");
            let now = self.epoch.elapsed();
            if sleep_detector.has_stood_still() {
                self.release_buttons();
            }
            if sleep_detector.has_slept() {
                tracing::info!("the machine has been asleep");
                self.app.handle(Input::Slept, now);
            }
            match wake {
                Wake::Input(input) => self.app.handle(input, now),
                Wake::Page(call) => self.web.answer(call, &mut self.app),
                Wake::Nothing => self.app.advance(now),
            }
        }
    }

    /// Heartbeats come several times a second, so those that change nothing wake nothing.
    async fn next_wake(
        &mut self,
        front_end: &mut impl FrontEnd,
        view: &View,
        sleep_detector: &SleepDetector,
    ) -> Wake {
        loop {
            let wake = tokio::select! {
                biased;
                () = crash::happened() => Wake::Input(Input::Quit),
                () = signals::arrival() => Wake::Input(Input::Quit),
                Some((port, report)) = self.boxes.reports.recv() => {
                    self.take_report(port, report).map_or(Wake::Nothing, Wake::Input)
                }
                input = input_from(&mut self.pads) => Wake::Input(input),
                input = front_end.input(view, self.discovery) => Wake::Input(input),
                answer = self.jobs.answer() => Wake::Input(answer),
                arrival = self.transfers.arrival() => {
                    if let Input::Arrival(_, Arrival::Saved(_, study, _)) = &arrival
                        && let Some(autosave) = &mut self.autosave
                    {
                        autosave.note_copy(study);
                    }
                    Wake::Input(arrival)
                }
                news = news_from(&mut self.autosave) => Wake::Input(news),
                message = self.web.message() => match message {
                    FromPage::Call(call) => Wake::Page(call),
                    FromPage::Heard(seat, beat) => Wake::Input(Input::Heard(Source::Page(seat), beat)),
                    FromPage::Change => Wake::Nothing,
                },
                () = until(sleep_detector.wake_at()) => Wake::Nothing,
            };
            let Wake::Input(Input::Heard(source, heartbeat)) = &wake else {
                return wake;
            };
            if sleep_detector.is_due()
                || !self
                    .app
                    .take_quiet_heartbeat(source, *heartbeat, self.epoch.elapsed())
            {
                return wake;
            }
        }
    }

    /// In a terminal the records are printed instead, where they can be copied.
    async fn hold_exit_for_unsaved_work(&mut self) {
        let screens = self.app.screens();
        let presentation = screens.presentation();
        let can_ask = presentation.front_end == FrontEndKind::Window && !presentation.kiosk;
        if can_ask
            && screens.exit() == Some(Exit::IfSaved)
            && let Some(autosave) = &mut self.autosave
            && let Some(records) = autosave.unsaved_records(&self.app).await
        {
            // At the moment of asking, so that the wait for the disk is on nobody's clock.
            self.app
                .handle(Input::NotSaved(records.into()), self.app.now());
        }
    }

    /// A release may be waiting unread, and its button must not run on first.
    fn release_buttons(&mut self) {
        // No repeat is due yet at that moment.
        let before = self.app.now();
        self.app.handle(Input::KeysLost, before);
        for seat in Player::BOTH {
            let seats = self.app.seats();
            let source = match seats.port_of(seat).cloned() {
                Some(port) if seats.has_pad(seat) => Source::Pad(port),
                Some(port) => Source::Box(port),
                None => continue,
            };
            for button in [Button::Left, Button::Right] {
                let release = Press::fresh(source.clone(), button, Stroke::Up);
                self.app.handle(Input::Press(release), before);
            }
        }
    }

    fn take_report(&mut self, port: Port, report: Report) -> Option<Input> {
        match report {
            Report::News(news) => {
                if let BoxNews::Connected { .. } = news {
                    self.discovery = Discovery::Settled;
                }
                Some(Input::Box(port, news))
            }
            Report::Error(error) => {
                self.discovery = Discovery::Settled;
                warn(&error);
                Some(Input::Notice(error.notice()))
            }
            Report::NothingFound => {
                self.discovery = Discovery::Settled;
                None
            }
            Report::Heard(heartbeat) => Some(Input::Heard(Source::Box(port), heartbeat)),
            Report::Untried(ports) => Some(Input::Untried(ports)),
            Report::Health(_) => None,
        }
    }

    /// Brings every listener up to date. The events go first, since scripts wait for them.
    fn publish(&mut self, front_end: &mut impl FrontEnd) -> View {
        self.web.follow(&mut self.app);
        let events = self.app.take_events();
        if let Some(writer) = &mut self.events {
            let earlier_saves = self.autosave.as_ref().map(Autosave::receipt);
            writer.write(&events, self.epoch.elapsed(), earlier_saves);
        }
        let visit_news = self.app.take_visit_news();
        if let Some(autosave) = &mut self.autosave {
            autosave.follow(&self.app);
            autosave.note_visits(visit_news);
        }
        self.start_transfers();
        self.jobs.follow(&self.app);
        let view = self.app.view();
        self.boxes.set_desired(self.desired_of_boxes(&view));
        front_end.show(&view, &events);
        self.web.publish(&self.app, &events);
        if let Some(stay_awake) = &mut self.stay_awake {
            stay_awake.follow(view.needs_the_screen());
        }
        for event in &events {
            self.log(event);
        }
        view
    }

    fn start_transfers(&mut self) {
        for (ticket, transfer) in self.app.take_transfers() {
            match (&transfer, &mut self.autosave) {
                // That list has to wait for the changes that are on their way to the disk.
                (Transfer::ListStudies, Some(autosave)) => autosave.list_studies(ticket),
                _ => self.transfers.start(ticket, transfer),
            }
        }
    }

    /// A kiosk's demonstrations would crowd a morning's faults out of the log by noon.
    fn log(&self, event: &Event) {
        let is_detail = match event {
            // They hold the seats' secrets.
            Event::Links(_) => return,
            Event::Box(_) => false,
            Event::Game(
                GameEvent::Cursor { .. }
                | GameEvent::Turn { .. }
                | GameEvent::Offer { .. }
                | GameEvent::Hurry { .. },
            ) => true,
            Event::Game(_) => self.app.screens().table().own_game().is_none(),
        };
        let line = || serde_json::to_string(event).unwrap_or_default();
        if is_detail {
            tracing::debug!("{}", line());
        } else {
            tracing::info!("{}", line());
        }
    }

    fn desired_of_boxes(&self, view: &View) -> DesiredState {
        let seats = self.app.seats();
        let mut lights = Vec::new();
        for seat in Player::BOTH {
            if let Some(port) = seats.port_of(seat) {
                lights.push((port.clone(), self.app.light(port)));
            }
        }
        DesiredState {
            wants_more_boxes: seats.next_free().is_some(),
            agreed_ports: seats.untried.agreed().into(),
            lights,
            sound: view.loudness > 0.0,
        }
    }

    fn finish(self) -> Result<()> {
        let saved = self.autosave.map(|autosave| autosave.finish(&self.app));
        self.transfers.finish();
        if let Some(writer) = self.events {
            if self.app.screens().table().ledger().outcome().is_some() {
                writer.finish_with_result();
            } else {
                writer.finish();
            }
        }
        saved.unwrap_or(Ok(()))
    }
}

/// Most people have no pad, so trouble with pads is only logged. `togyz monitor` tells of it.
async fn input_from(pads: &mut Pads) -> Input {
    loop {
        match pads.report().await {
            PadReport::News(port, news) => return Input::Pad(port, news),
            PadReport::Trouble(trouble) => tracing::info!("{trouble}"),
        }
    }
}

async fn news_from(autosave: &mut Option<Autosave>) -> Input {
    match autosave {
        Some(autosave) => autosave.news().await,
        None => pending().await,
    }
}
