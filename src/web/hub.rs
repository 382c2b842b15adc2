//! All that the server's tasks share: the host's mail, what it has said so far, and the way back to it.

use std::collections::{HashMap, VecDeque};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use tokio::sync::{Notify, broadcast, mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;

use super::address::OwnAddresses;
use super::limits::{LONGEST_USUAL_GAP, MOST_UNREAD_EVENTS};
use super::scene::WrittenScene;
use super::server::{Connections, Refused};
use super::state::{for_strangers, state_json};
use crate::app::{Bulletin, OpenPage, PageCall, PageNews, PageRefusal, PageRequest, TableStatus};
use crate::basics::settings::Language;
use crate::basics::time::Moment;
use crate::controls::{Heartbeat, Secret, Site};
use crate::process::threads::lock;
use crate::rules::Player;
use crate::table::TableId;
use crate::viewer::View;

/// From the host.
pub enum Mail {
    Bulletin(Bulletin, Moment),
    Views(Vec<(OpenPage, Option<View>)>),
    Reply(u64, Result<(), PageRefusal>),
    Close,
}

/// For each open page. One with none has lost its seat.
pub type Scenes = Vec<(OpenPage, Option<Arc<WrittenScene>>)>;

pub struct Hub {
    /// When the program began.
    pub epoch: Instant,
    /// Where the page listens.
    pub address: SocketAddr,
    /// As JSON.
    pub events: broadcast::Sender<Arc<str>>,
    pub scenes: watch::Sender<Scenes>,
    pub own_addresses: watch::Sender<OwnAddresses>,
    pub connections: Connections,
    pub closing: CancellationToken,
    /// The host only ever adds to it, so it never waits for the server.
    mailbox: Mutex<VecDeque<Mail>>,
    has_mail: Notify,
    known: Mutex<Known>,
    news: mpsc::UnboundedSender<PageNews>,
}

#[derive(Default)]
struct Known {
    tables: Vec<TableStatus>,
    /// The window's.
    language: Language,
    /// As the host was last told.
    open_pages: Vec<OpenPage>,
    last_heard: HashMap<(TableId, Player), Instant>,
    calls_made: u64,
    waiting_calls: HashMap<u64, oneshot::Sender<Result<(), PageRefusal>>>,
}

impl Hub {
    pub fn new(epoch: Instant, address: SocketAddr, news: mpsc::UnboundedSender<PageNews>) -> Self {
        Self {
            epoch,
            address,
            events: broadcast::Sender::new(MOST_UNREAD_EVENTS),
            scenes: watch::Sender::default(),
            own_addresses: watch::Sender::new(OwnAddresses::look_up(address)),
            connections: Connections::default(),
            closing: CancellationToken::new(),
            mailbox: Mutex::default(),
            has_mail: Notify::new(),
            known: Mutex::default(),
            news,
        }
    }

    pub fn site(&self) -> Site {
        self.own_addresses.borrow().site(self.address)
    }

    pub fn post(&self, mail: Mail) {
        lock(&self.mailbox).push_back(mail);
        self.has_mail.notify_one();
    }

    pub async fn await_mail(&self) {
        self.has_mail.notified().await;
        self.read_mail();
    }

    /// A request does this first, so that no answer is behind an event that its sender has seen.
    pub fn read_mail(&self) {
        let mut newest_views = None;
        let all = std::mem::take(&mut *lock(&self.mailbox));
        for mail in all {
            match mail {
                Mail::Bulletin(bulletin, at) => self.read_bulletin(bulletin, at),
                Mail::Views(views) => newest_views = Some(views),
                Mail::Reply(call, result) => {
                    if let Some(caller) = self.known().waiting_calls.remove(&call) {
                        let _ = caller.send(result);
                    }
                }
                Mail::Close => {
                    self.known().waiting_calls.clear();
                    self.closing.cancel();
                }
            }
        }
        if let Some(views) = newest_views {
            self.write_scenes(views);
        }
    }

    fn read_bulletin(&self, bulletin: Bulletin, at: Moment) {
        if self.events.receiver_count() > 0 {
            for json in bulletin
                .events
                .iter()
                .filter_map(|event| for_strangers(event, at))
            {
                let _ = self.events.send(json.into());
            }
        }
        let mut known = self.known();
        known.tables = bulletin.tables;
        known.language = bulletin.language;
    }

    /// A view that has not changed keeps its scene.
    fn write_scenes(&self, views: Vec<(OpenPage, Option<View>)>) {
        let before = self.scenes.borrow().clone();
        let scene_of = |view: View| {
            let mut written = before.iter().filter_map(|(_, scene)| scene.as_ref());
            written
                .find(|scene| scene.view == view)
                .cloned()
                .unwrap_or_else(|| Arc::new(WrittenScene::new(view)))
        };
        let scenes = Vec::from_iter(
            views
                .into_iter()
                .map(|(page, view)| (page, view.map(scene_of))),
        );
        if scenes != before {
            self.scenes.send_replace(scenes);
        }
    }

    pub fn tell_host(&self, news: PageNews) {
        let _ = self.news.send(news);
    }

    /// After a page has come or gone.
    pub fn tell_of_open_pages(&self) {
        let open = self.connections.open_pages();
        let mut known = self.known();
        if known.open_pages != open {
            known.open_pages.clone_from(&open);
            self.tell_host(PageNews::Open(open));
        }
    }

    pub fn tell_of_heartbeat(&self, secret: &Secret) {
        if let Some(seat) = self.seat_of(secret) {
            let before = self.known().last_heard.insert(seat, Instant::now());
            let was_silent = before.is_some_and(|heard| heard.elapsed() > LONGEST_USUAL_GAP);
            self.tell_host(PageNews::Heard(
                secret.clone(),
                Heartbeat::after(was_silent),
            ));
        }
    }

    pub async fn call_host(
        &self,
        secret: Secret,
        request: PageRequest,
        id: Option<u64>,
    ) -> Result<(), Refused> {
        let (caller, reply) = oneshot::channel();
        let number = {
            let mut known = self.known();
            known.calls_made += 1;
            let number = known.calls_made;
            known.waiting_calls.insert(number, caller);
            number
        };
        self.tell_host(PageNews::Call(PageCall {
            number,
            secret,
            request,
            id,
        }));
        match self.closing.run_until_cancelled(reply).await {
            Some(Ok(Err(PageRefusal::NoSeat))) => Err(Refused::NoSeat),
            Some(Ok(result)) => Ok(result?),
            Some(Err(_)) | None => Err(Refused::Closing),
        }
    }

    pub fn has_had_bulletin(&self) -> bool {
        !self.known().tables.is_empty()
    }

    /// Of the first table.
    pub fn state_json(&self) -> String {
        let known = self.known();
        known
            .tables
            .first()
            .map(|table| state_json(table, self.epoch.elapsed()))
            .unwrap_or_default()
    }

    pub fn window_language(&self) -> Language {
        self.known().language
    }

    pub fn is_code(&self, secret: &Secret) -> bool {
        let known = self.known();
        known
            .tables
            .iter()
            .flat_map(|table| &table.secrets.0)
            .any(|seat| seat.is_code(secret))
    }

    pub fn seat_of(&self, secret: &Secret) -> Option<(TableId, Player)> {
        self.known().tables.iter().find_map(|table| {
            let is_opened = |&seat: &Player| table.secrets[seat].are_opened_by(secret);
            Some((table.id, Player::BOTH.into_iter().find(is_opened)?))
        })
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        lock(&self.known)
    }
}
