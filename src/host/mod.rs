//! Gives the [`App`] its inputs and the time, and carries out its requests, for any front end.
//!
//! One tokio thread does this and serves every box, as each wake is microseconds of work. The search, the
//! disk, transfers, the live page, the events file, the terminal's text and the pads have threads of their own.
//! Only standard error is written from this one.

mod disk;
mod event_file;
mod event_writer;
mod jobs;
mod keeper;
mod sleep;
mod transfers;

use std::future::pending;
use std::net::SocketAddr;
use std::time::Instant;

use anyhow::Result;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

pub use event_file::{EventFile, OldEvents, Readers};
pub use keeper::Storage;
#[cfg(feature = "internals")]
pub use {
    disk::{Disk, FolderUse, Write as DiskWrite},
    transfers::read_paste,
};

use crate::app::{App, Event, Input, Loaded, PageNews, Request, WorkInHand};
use crate::basics::time::Moment;
use crate::boxes::{Boxes, PortConfig, Report};
use crate::controls::{BoxNews, Port};
use crate::desktop::StayAwake;
use crate::game::GameEvent;
use crate::pads::{PadReport, Pads};
use crate::process::log::warn;
use crate::process::waiting::until;
use crate::process::{crash, signals, threads};
use crate::table::TableId;
use crate::viewer::{Exit, Opening, Transfer, View};
use crate::web::{Mail, Web};
use event_writer::EventWriter;
use jobs::JobRunner;
use sleep::SleepDetector;
use transfers::TransferRunner;

/// The window or the terminal.
pub trait FrontEnd {
    /// Called whenever the view may have changed, and before the first `input`.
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
    /// When the app was last given an input.
    last_input: Moment,
    /// As last shown.
    view: View,
    unshown_events: Vec<Event>,
    boxes: Boxes,
    pads: Pads,
    discovery: Discovery,
    jobs: JobRunner,
    transfers: TransferRunner,
    /// From the jobs and the transfers.
    answers: UnboundedReceiver<Input>,
    disk: Option<disk::Disk>,
    events: Option<EventWriter>,
    web: Web,
    stay_awake: Option<StayAwake>,
    is_demonstrating: bool,
    exit: Option<(Exit, WorkInHand)>,
}

impl Host {
    /// Opens the live page's port and the named serial ports. Nothing else happens until [`run`](Self::run).
    pub fn new(
        mut app: App,
        epoch: Instant,
        ports: PortConfig,
        mut outputs: Outputs,
    ) -> Result<Self> {
        let runtime = threads::runtime()?;
        let discovery = if ports.uses_ports() {
            Discovery::Looking
        } else {
            Discovery::Settled
        };
        let mut inputs = outputs
            .storage
            .as_mut()
            .map_or_else(Vec::new, |storage| std::mem::take(&mut storage.inputs));
        inputs.push(Loaded::NamedPorts(ports.named.clone()).into());
        let mut web = Web::new(outputs.web, epoch);
        if outputs.web.is_some() {
            inputs.push(Input::Page(PageNews::Served(web.start()?)));
        }
        let boxes = runtime.block_on(Boxes::start(ports, epoch))?;
        for input in inputs {
            app.handle(input, epoch.elapsed());
        }
        let (answer_sender, answers) = unbounded_channel();
        let parts = Parts {
            view: app.view(),
            app,
            epoch,
            last_input: Moment::ZERO,
            unshown_events: Vec::new(),
            boxes,
            pads: Pads::default(),
            discovery,
            jobs: JobRunner::new(answer_sender.clone()),
            transfers: TransferRunner::new(answer_sender),
            answers,
            disk: outputs.storage.map(Storage::start_disk).transpose()?,
            events: outputs.events.map(EventWriter::new).transpose()?,
            web,
            stay_awake: None,
            is_demonstrating: false,
            exit: None,
        };
        Ok(Self { runtime, parts })
    }

    /// Without this call, no pad is touched.
    pub fn listen_to_pads(&mut self) {
        self.parts.pads = Pads::start();
    }

    /// For a front end that someone is looking at.
    pub fn keep_screen_awake(&mut self) -> Result<()> {
        let is_unattended = self.view().presentation.kiosk;
        let on_refusal = move || {
            // Elsewhere someone is at hand to wake the screen.
            if is_unattended {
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

    pub fn view(&self) -> &View {
        &self.parts.view
    }

    pub fn open(&mut self, opening: Opening) {
        // They begin at the first that is not solved. No other screen waits for the players.
        if matches!(opening, Opening::Problems(_))
            && !self.view().presentation.kiosk
            && let Some(disk) = &mut self.parts.disk
        {
            for news in self.runtime.block_on(disk.news_until_players()) {
                self.parts.give(news);
            }
        }
        self.parts.give(Input::Open(opening));
    }

    /// Runs until the app asks to exit, a signal comes or any thread has panicked. The game is then saved.
    /// It fails if a game or a study could not be.
    pub fn run(self, front_end: &mut impl FrontEnd) -> Result<()> {
        let Self { runtime, mut parts } = self;
        // The start can no longer fail, so the old events may go.
        if let Some(writer) = &mut parts.events {
            writer.begin();
        }
        if crash::contain(|| runtime.block_on(parts.serve(front_end))).is_none() {
            crash::contain(|| parts.save_after_panic());
        }
        // A port that is slow to open or to list must not hold up the exit.
        runtime.shutdown_background();
        front_end.close();
        parts.finish()
    }
}

impl Parts {
    async fn serve(&mut self, front_end: &mut impl FrontEnd) {
        loop {
            while let Some(request) = self.app.poll() {
                self.carry_out(request, front_end).await;
            }
            if self.exit.is_some() {
                return;
            }
            let sleep_detector =
                SleepDetector::until(self.app.deadline().map(|deadline| self.epoch + deadline));
            let input = self.next_input(front_end, sleep_detector.wake_at()).await;
            crash::test_point("host");
            if sleep_detector.has_stood_still() {
                self.give_out_of_time(Input::Stalled);
            }
            if sleep_detector.has_slept() {
                tracing::info!("the machine has been asleep");
                self.give(Input::Slept);
            }
            let is_heartbeat = matches!(input, Input::Heard(..));
            self.give(input);
            // A press comes right behind one, and should not wait for a whole round.
            if is_heartbeat && let Ok((port, report)) = self.boxes.reports.try_recv() {
                let input = self.take_report(port, report);
                self.give(input);
            }
        }
    }

    async fn next_input(
        &mut self,
        front_end: &mut impl FrontEnd,
        deadline: Option<Instant>,
    ) -> Input {
        tokio::select! {
            biased;
            () = crash::happened() => Input::Quit,
            () = signals::arrival() => Input::Quit,
            Some((port, report)) = self.boxes.reports.recv() => self.take_report(port, report),
            input = input_from(&mut self.pads) => input,
            input = front_end.input(&self.view, self.discovery) => input,
            Some(answer) = self.answers.recv() => answer,
            news = news_from(&mut self.disk) => news,
            news = self.web.news() => Input::Page(news),
            () = until(deadline) => Input::Tick,
        }
    }

    fn give(&mut self, input: Input) {
        self.last_input = self.epoch.elapsed();
        self.app.handle(input, self.last_input);
    }

    /// At the moment of the last one, so that nothing falls due and no clock is charged.
    fn give_out_of_time(&mut self, input: Input) {
        self.app.handle(input, self.last_input);
    }

    async fn carry_out(&mut self, request: Request, front_end: &mut impl FrontEnd) {
        match request {
            Request::Post(bulletin) => self.web.post(bulletin),
            Request::Tell(TableId::FIRST, event) => self.tell(event),
            // The events file has no way to say which table an event is of.
            Request::Tell(..) => {}
            Request::Keep(what) => {
                if let Some(disk) = &mut self.disk {
                    keeper::keep(what, disk);
                }
            }
            Request::Transfer(ticket, transfer) => match (transfer, &mut self.disk) {
                // That list has to wait for the changes that are on their way to the disk.
                (Transfer::ListStudies, Some(disk)) => disk.write(disk::Write::ListStudies(ticket)),
                (Transfer::OpenRecord(name), Some(disk)) => {
                    disk.write(disk::Write::ReadRecord(ticket, name))
                }
                (transfer, _) => self.transfers.start(ticket, transfer),
            },
            Request::ReadHistory => {
                if let Some(disk) = &mut self.disk {
                    disk.write(disk::Write::ReadHistory);
                }
            }
            Request::Think {
                thinker,
                subject,
                job,
            } => {
                self.jobs
                    .think(thinker, subject, job)
                    .expect("the computer needs a thread to play");
            }
            Request::SetBoxes(desired) => self.boxes.set_desired(desired),
            Request::ServePage(true) => {
                let started = self.web.start().inspect_err(|error| warn(error));
                let news = started.map_or_else(
                    |error| PageNews::Failed(error.to_string()),
                    PageNews::Served,
                );
                self.give_out_of_time(Input::Page(news));
            }
            Request::ServePage(false) => self.web.stop(),
            Request::Exit(exit, in_hand) => self.exit_unless_unsaved(exit, in_hand).await,
            Request::Show => self.show(front_end),
            Request::ShowPages(views) => self.web.send(Mail::Views(views)),
            Request::Reply(number, result) => self.web.send(Mail::Reply(number, result)),
        }
    }

    fn tell(&mut self, event: Event) {
        if let Some(writer) = &mut self.events {
            writer.write(
                &event,
                self.epoch.elapsed(),
                self.disk.as_ref().map(disk::Disk::receipt),
            );
        }
        self.unshown_events.push(event);
    }

    fn show(&mut self, front_end: &mut impl FrontEnd) {
        self.view = self.app.view();
        let events = std::mem::take(&mut self.unshown_events);
        front_end.show(&self.view, &events);
        if let Some(stay_awake) = &mut self.stay_awake {
            stay_awake.follow(self.view.needs_the_screen());
        }
        for event in &events {
            self.log(event);
        }
    }

    async fn exit_unless_unsaved(&mut self, exit: Exit, in_hand: WorkInHand) {
        if exit == Exit::IfSaved
            && let Some(disk) = &mut self.disk
            && let Some(records) = disk.unsaved_records(&in_hand).await
        {
            return self.give_out_of_time(Input::NotSaved(records.into()));
        }
        self.exit = Some((exit, in_hand));
    }

    fn take_report(&mut self, port: Port, report: Report) -> Input {
        if let Report::News(BoxNews::Connected { .. }) | Report::Error(_) | Report::NothingFound =
            report
        {
            self.discovery = Discovery::Settled;
        }
        match report {
            Report::News(news) => Input::Box(port, news),
            Report::Error(error) => {
                warn(&error);
                Input::Notice(error.notice())
            }
            Report::Heard(heartbeat) => Input::Heard(port, heartbeat),
            Report::Untried(ports) => Input::Untried(ports),
            Report::NothingFound | Report::Health(_) => Input::Tick,
        }
    }

    /// A kiosk's demonstrations would crowd a morning's faults out of the log by noon.
    fn log(&mut self, event: &Event) {
        use GameEvent::{Cursor, Hurry, Offer, Start, Turn};
        if let Event::Game(Start { demo, .. }) = event {
            self.is_demonstrating = *demo;
        }
        let is_detail = match event {
            // They hold the seats' secrets.
            Event::Links(_) => return,
            Event::Box(_) => false,
            Event::Game(Cursor { .. } | Turn { .. } | Offer { .. } | Hurry { .. }) => true,
            Event::Game(_) => self.is_demonstrating,
        };
        let line = || serde_json::to_string(event).unwrap_or_default();
        if is_detail {
            tracing::debug!("{}", line());
        } else {
            tracing::info!("{}", line());
        }
    }

    /// Nothing else is safe to do.
    fn save_after_panic(&mut self) {
        self.give_out_of_time(Input::Quit);
        while let Some(request) = self.app.poll() {
            match (request, &mut self.disk) {
                (Request::Keep(what), Some(disk)) => keeper::keep(what, disk),
                (Request::Exit(exit, in_hand), _) => return self.exit = Some((exit, in_hand)),
                _ => {}
            }
        }
    }

    fn finish(mut self) -> Result<()> {
        self.web.finish();
        let (exit, in_hand) = self.exit.unwrap_or((Exit::Now, WorkInHand::default()));
        let saved = self.disk.map(|disk| disk.finish(exit, &in_hand));
        self.transfers.finish();
        match self.events {
            Some(writer) if self.view.board.result.is_some() => writer.finish_with_result(),
            Some(writer) => writer.finish(),
            None => {}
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

async fn news_from(disk: &mut Option<disk::Disk>) -> Input {
    match disk {
        Some(disk) => disk.news().await,
        None => pending().await,
    }
}
