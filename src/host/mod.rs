//! Joins inputs to the engine and events to their listeners, for both front ends.

mod archivist;
mod event_log;
mod thinker;
mod vigil;

use std::time::Instant;

use anyhow::{Context, Result};
use tokio::runtime::Runtime;

use archivist::Archivist;
pub use archivist::Keeping;
pub use event_log::EventLog;
use thinker::Thinker;
use vigil::Vigil;

use crate::boxes::{Boxes, DesiredState, PortConfig, Report};
use crate::controls::{BoxNews, Port};
use crate::game::{Engine, Event, Input, Presence};
use crate::log::warn;
use crate::rules::Player;
use crate::waiting::until;

/// The window or the terminal.
pub trait Frontend {
    /// The next key, click or line. The future may be dropped unfinished, and must then lose nothing.
    /// `looking` holds until the first look for boxes has had its result.
    fn input(&mut self, engine: &Engine, looking: bool) -> impl Future<Output = Input>;

    fn show(&mut self, engine: &Engine, events: &[Event]);
}

/// Where the game goes besides the screen.
#[derive(Default)]
pub struct Outlets {
    pub log: Option<EventLog>,
    pub keeping: Option<Keeping>,
}

pub struct Host {
    runtime: Runtime,
    state: State,
}

struct State {
    engine: Engine,
    epoch: Instant,
    boxes: Boxes,
    looking: bool,
    thinker: Thinker,
    archivist: Option<Archivist>,
    log: Option<EventLog>,
}

/// One thread serves every box: each task does microseconds of work between waits.
pub fn runtime() -> Result<Runtime> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .context("cannot start: close some other programs and try again")
}

impl Host {
    /// Opens the named ports. Nothing else happens until [`run`](Self::run).
    pub fn new(
        engine: Engine,
        epoch: Instant,
        plan: PortConfig,
        Outlets { log, keeping }: Outlets,
    ) -> Result<Self> {
        let runtime = runtime()?;
        let looking = plan.uses_ports();
        let boxes = runtime.block_on(Boxes::start(plan, epoch))?;
        let archivist = keeping.map(|keeping| Archivist::start(keeping, &engine));
        Ok(Self {
            runtime,
            state: State {
                engine,
                epoch,
                boxes,
                looking,
                thinker: Thinker::default(),
                archivist,
                log,
            },
        })
    }

    pub fn epoch(&self) -> Instant {
        self.state.epoch
    }

    pub fn engine(&mut self) -> &mut Engine {
        &mut self.state.engine
    }

    /// Runs until the engine is finished.
    pub fn run(self, front: &mut impl Frontend) {
        let Self { runtime, mut state } = self;
        runtime.block_on(state.serve(front));
        // A port that is slow to open or to list must not hold up the exit.
        runtime.shutdown_background();
        state
            .archivist
            .iter()
            .for_each(|archivist| archivist.receipt().wait());
        if let Some(log) = state.log {
            log.finish(state.engine.game().ledger().outcome().is_some());
        }
    }
}

impl State {
    async fn serve(&mut self, front: &mut impl Frontend) {
        loop {
            self.publish(front);
            if self.engine.is_finished() {
                return;
            }
            let deadline = self.engine.deadline().map(|deadline| self.epoch + deadline);
            let vigil = Vigil::until(deadline);
            let input = tokio::select! {
                biased;
                Some((port, report)) = self.boxes.reports.recv() => self.hear(port, report),
                input = front.input(&self.engine, self.looking) => Some(input),
                reply = self.thinker.reply() => Some(reply),
                Some(news) = async { self.archivist.as_mut()?.news.recv().await } => Some(news),
                () = until(vigil.wake()) => None,
            };
            let now = self.epoch.elapsed();
            if vigil.overslept() {
                self.engine.handle(Input::Slept, now);
            }
            match input {
                Some(input) => self.engine.handle(input, now),
                None => self.engine.advance(now),
            }
        }
    }

    fn hear(&mut self, port: Port, report: Report) -> Option<Input> {
        self.looking &= !matches!(
            report,
            Report::NothingFound | Report::News(BoxNews::Connected { .. })
        );
        match report {
            Report::News(news) => Some(Input::Box(port, news)),
            Report::Error(trouble) => {
                self.looking = false;
                warn(&trouble);
                Some(Input::Notice(trouble.notice()))
            }
            Report::Health(_) | Report::NothingFound => None,
        }
    }

    fn publish(&mut self, front: &mut impl Frontend) {
        let (events, now) = (self.engine.take_events(), self.epoch.elapsed());
        if let Some(log) = &mut self.log {
            log.write(
                &events,
                now,
                self.archivist.as_ref().map(Archivist::receipt),
            );
        }
        if let Some(archivist) = &mut self.archivist {
            archivist.follow(&self.engine, now);
        }
        let (engine, seats) = (&self.engine, self.engine.seats());
        let ports = Player::BOTH
            .into_iter()
            .filter_map(|player| seats.port_of(player));
        self.boxes.set_desired(DesiredState {
            wants_more_boxes: Player::BOTH
                .into_iter()
                .any(|player| seats.presence(player) != Presence::Present),
            lights: ports
                .map(|port| (port.clone(), engine.light(port)))
                .collect(),
            sound: engine.volume() > 0.0,
        });
        self.thinker.follow(engine);
        front.show(engine, &events);
    }
}
