//! All that the host and the server's tasks share. They run on one thread.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use strum::IntoEnumIterator;
use tokio::sync::{Mutex, Notify, broadcast, mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;

use super::address::OwnAddresses;
use super::limits::MOST_UNREAD_EVENTS;
use super::scene::Scene;
use super::server::{Connections, Refused};
use super::state::State;
use crate::basics::settings::Language;
use crate::controls::{SeatSecrets, Secret};
use crate::rules::{Both, Player};
use crate::screens::PageRequest;

/// So many take about half a millisecond.
const WATCHERS_BETWEEN_RESTS: u64 = 32;
/// The shortest that there is: the runtime's timer makes a millisecond of it.
const REST: Duration = Duration::from_micros(1);

pub struct Hub {
    /// When the program began.
    pub epoch: Instant,
    /// Where the page listens.
    pub address: SocketAddr,
    pub state: watch::Sender<State>,
    /// As JSON.
    pub events: broadcast::Sender<Arc<str>>,
    /// Only those that a page follows are kept up to date.
    pub scenes: HashMap<Language, watch::Sender<Arc<Scene>>>,
    pub window_language: watch::Sender<Language>,
    pub secrets: watch::Sender<Both<SeatSecrets>>,
    pub own_addresses: watch::Sender<OwnAddresses>,
    pub connections: Connections,
    pub incoming: mpsc::UnboundedSender<Incoming>,
    /// Has the host look at the connections and the addresses, and publish again.
    pub wake_host: Notify,
    pub closing: CancellationToken,
    /// Counts the watchers who have passed.
    turnstile: Mutex<u64>,
}

/// What is on its way from a seat to the host.
pub enum Incoming {
    Call(Call),
    Heartbeat(Secret),
}

/// A seat's request. A connection has at most one at a time.
pub struct Call {
    pub secret: Secret,
    pub request: PageRequest,
    /// It is refused unless the game is still at this step.
    pub step: Option<u64>,
    /// A page's, which sends it again if the answer is lost.
    pub id: Option<u64>,
    pub answer: oneshot::Sender<Result<(), Refused>>,
}

impl Hub {
    pub fn new(
        epoch: Instant,
        address: SocketAddr,
        state: State,
        incoming: mpsc::UnboundedSender<Incoming>,
    ) -> Self {
        let empty_scene = |language| (language, watch::Sender::default());
        Self {
            epoch,
            address,
            state: watch::Sender::new(state),
            events: broadcast::Sender::new(MOST_UNREAD_EVENTS),
            scenes: Language::iter().map(empty_scene).collect(),
            window_language: watch::Sender::default(),
            secrets: watch::Sender::default(),
            own_addresses: watch::Sender::new(OwnAddresses::look_up(address)),
            connections: Connections::default(),
            incoming,
            wake_host: Notify::new(),
            closing: CancellationToken::new(),
            turnstile: Mutex::default(),
        }
    }

    /// Watchers are written to one at a time, or a press would wait for the whole hall. The boxes'
    /// tasks have their turn between any two, and the system's serial driver in the rests.
    pub async fn wait_in_line(&self) {
        let mut passed = self.turnstile.lock().await;
        *passed += 1;
        if passed.is_multiple_of(WATCHERS_BETWEEN_RESTS) {
            tokio::time::sleep(REST).await;
        } else {
            tokio::task::yield_now().await;
        }
    }

    pub async fn call_host(
        &self,
        secret: Secret,
        request: PageRequest,
        step: Option<u64>,
        id: Option<u64>,
    ) -> Result<(), Refused> {
        let (answer, answered) = oneshot::channel();
        let call = Call {
            secret,
            request,
            step,
            id,
            answer,
        };
        let _ = self.incoming.send(Incoming::Call(call));
        answered.await.unwrap_or(Err(Refused::Closing))
    }

    pub fn is_code(&self, secret: &Secret) -> bool {
        let secrets = self.secrets.borrow();
        Player::BOTH
            .into_iter()
            .any(|seat| secrets[seat].is_code(secret))
    }

    pub fn seat_of(&self, secret: &Secret) -> Option<Player> {
        let secrets = self.secrets.borrow();
        Player::BOTH
            .into_iter()
            .find(|&seat| secrets[seat].are_opened_by(secret))
    }
}
