//! The live page: one more front end, which the host serves beside the window or the terminal.
//!
//! ```text
//!  page/ (in the browser) ◀── Scene ── server/ ◀── hub ◀── publisher ◀── App
//!                         ─ request ─▶         ── Call ───────────────▶
//! ```
//!
//! The app says whether the page is wanted, and holds the seats' secrets. [`Web`] follows that: it
//! starts and stops the server, makes secrets, and tells the app which seats' pages are there.

mod address;
mod hub;
pub mod limits;
mod publisher;
mod scene;
mod server;
mod timed_event;

pub use timed_event::TimedEvent;
mod state;

use std::collections::VecDeque;
use std::future::pending;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_util::sync::DropGuard;

pub use address::parse_address;
pub use hub::Call;

use crate::app::{App, Event, Input};
use crate::controls::{Heartbeat, PageNews, Secret, Service};
use crate::process::log::warn;
use crate::rules::{Both, Player};
use address::{USUAL_ADDRESS, explain};
use hub::{Hub, Incoming};
use limits::LONGEST_USUAL_GAP;
use publisher::Publisher;
use server::Refused;
use state::State;

/// For the last move and the result to reach the pages.
const EXIT_WAIT: Duration = Duration::from_millis(500);

/// More requests than the pages can have waiting for an answer.
const REMEMBERED_REQUESTS: usize = 64;

/// What the host is woken for.
pub enum FromPage {
    Call(Call),
    Heard(Player, Heartbeat),
    /// It is only to follow and publish again.
    Change,
}

/// It opens nothing and costs nothing until the page is asked for. Call it inside the host's runtime.
///
/// At each wake: [`follow`](Self::follow), and then [`publish`](Self::publish) the app's events.
/// Between wakes, wait for a [`message`](Self::message), and [`answer`](Self::answer) it if it is a call.
pub struct Web {
    epoch: Instant,
    /// What `--web` gave. The switch in the window goes back to it.
    given_address: Option<SocketAddr>,
    serving: Option<Serving>,
}

struct Serving {
    hub: Arc<Hub>,
    incoming: mpsc::UnboundedReceiver<Incoming>,
    heard: Both<Instant>,
    /// The ids of the last requests that were carried out.
    done: VecDeque<u64>,
    publisher: Publisher,
    /// It ends when its last answers have gone out.
    server: JoinHandle<()>,
    _closes_the_hub: DropGuard,
}

impl Web {
    /// With an address, the page is served at once.
    pub fn new(given_address: Option<SocketAddr>, epoch: Instant, app: &mut App) -> Result<Self> {
        let mut web = Self {
            epoch,
            given_address,
            serving: None,
        };
        if given_address.is_some() {
            web.serving = Some(web.start(app)?);
            web.tell_news(app);
        }
        Ok(web)
    }

    pub fn follow(&mut self, app: &mut App) {
        match app.seats().pages.service() {
            Service::On(_) => {}
            Service::Off | Service::Failed(_) => self.serving = None,
            Service::Wanted => match self.start(app) {
                Ok(serving) => self.serving = Some(serving),
                Err(error) => {
                    warn(&error);
                    tell(app, PageNews::Failed(error.to_string()));
                }
            },
        }
        self.tell_news(app);
    }

    pub fn publish(&mut self, app: &App, events: &[Event]) {
        if let Some(serving) = &mut self.serving {
            serving.publisher.publish(app, events, &serving.hub);
        }
    }

    pub async fn message(&mut self) -> FromPage {
        let Some(serving) = &mut self.serving else {
            return pending().await;
        };
        let incoming = tokio::select! {
            biased;
            // First, so that a page's request finds the game going on again.
            () = serving.hub.wake_host.notified() => None,
            incoming = serving.incoming.recv() => incoming,
        };
        match incoming {
            Some(Incoming::Call(call)) => FromPage::Call(call),
            Some(Incoming::Heartbeat(secret)) => serving.hear(&secret).unwrap_or(FromPage::Change),
            None => FromPage::Change,
        }
    }

    /// The answer goes out only after the host has published, so `/state` is never behind it.
    pub fn answer(&mut self, call: Call, app: &mut App) {
        if let Some(serving) = &mut self.serving {
            let answer = serving.carry_out(&call, app);
            let _ = call.answer.send(answer);
        }
    }

    pub async fn finish(&mut self) {
        let server = self.serving.take().map(|serving| serving.server);
        if let Some(server) = server {
            let _ = tokio::time::timeout(EXIT_WAIT, server).await;
        }
    }

    fn start(&self, app: &App) -> Result<Serving> {
        let wanted = self.given_address.unwrap_or(USUAL_ADDRESS);
        let mut listener = server::listen(wanted);
        // Nobody chose the usual port, so any other will do.
        if listener.is_err() && self.given_address.is_none() {
            listener = server::listen(SocketAddr::new(wanted.ip(), 0));
        }
        let explained = |error: io::Error| anyhow!(explain(&error, wanted));
        let listener = listener.map_err(explained)?;
        let address = listener.local_addr().map_err(explained)?;
        tracing::info!("the live page listens on {address}");

        let (sender, incoming) = mpsc::unbounded_channel();
        let state = State::of(app.screens(), 0);
        let hub = Arc::new(Hub::new(self.epoch, address, state, sender));
        Ok(Serving {
            server: tokio::spawn(server::serve(listener, Arc::clone(&hub))),
            _closes_the_hub: hub.closing.clone().drop_guard(),
            hub,
            incoming,
            heard: Both([Instant::now(); 2]),
            done: VecDeque::new(),
            publisher: Publisher::new(app),
        })
    }

    fn tell_news(&self, app: &mut App) {
        let Some(serving) = &self.serving else {
            return;
        };
        while let Some(news) = serving.next_news(app) {
            tell(app, news);
        }
    }
}

impl Serving {
    /// One thing that the app does not know yet.
    fn next_news(&self, app: &App) -> Option<PageNews> {
        let pages = &app.seats().pages;
        let site = self.hub.own_addresses.borrow().site(self.hub.address);
        if *pages.service() != Service::On(site.clone()) {
            return Some(PageNews::Served(site));
        }
        Player::BOTH.into_iter().find_map(|seat| {
            let secrets = pages.secrets(seat);
            let connections = &self.hub.connections;
            if secrets.lasting.is_none() {
                return Some(PageNews::Secret(seat, new_secret()));
            }
            if secrets.code.is_none() && app.seats().is_free_for_page(seat) {
                return Some(PageNews::Code(seat, new_secret()));
            }
            if let Some(first) = connections.page_with(|secret| secrets.is_code(secret)) {
                return Some(PageNews::CodeUsed(seat, first));
            }
            let is_there = connections
                .page_with(|secret| secrets.are_opened_by(secret))
                .is_some();
            match (is_there, pages.is_present(seat)) {
                (true, false) => Some(PageNews::Arrived(seat)),
                (false, true) => Some(PageNews::Left(seat)),
                (true, true) | (false, false) => None,
            }
        })
    }

    fn hear(&mut self, secret: &Secret) -> Option<FromPage> {
        let seat = self.hub.seat_of(secret)?;
        let before = std::mem::replace(&mut self.heard[seat], Instant::now());
        let heartbeat = Heartbeat::after(before.elapsed() > LONGEST_USUAL_GAP);
        Some(FromPage::Heard(seat, heartbeat))
    }

    fn carry_out(&mut self, call: &Call, app: &mut App) -> Result<(), Refused> {
        // The seats may have changed while the call waited.
        let seat = self.hub.seat_of(&call.secret).ok_or(Refused::NoSeat)?;
        if call.id.is_some_and(|id| self.done.contains(&id)) {
            return Ok(());
        }
        if call.step.is_some_and(|step| step != self.publisher.step()) {
            return Err(Refused::OldStep);
        }
        app.page_request(seat, call.request, self.hub.epoch.elapsed())?;
        self.done.extend(call.id);
        if self.done.len() > REMEMBERED_REQUESTS {
            self.done.pop_front();
        }
        Ok(())
    }
}

/// At the app's own moment, so that nothing else falls due meanwhile.
fn tell(app: &mut App, news: PageNews) {
    app.handle(Input::Page(news), app.now());
}

/// 130 random bits, in letters that cannot be taken for each other.
fn new_secret() -> Secret {
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

    let bytes: [u8; 26] = rand::random();
    let letters = bytes.map(|byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()]));
    Secret::new(&String::from_iter(letters))
}
