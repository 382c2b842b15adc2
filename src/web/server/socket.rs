//! A page's WebSocket: scenes go out, and a seat's requests and heartbeats come in.
//!
//! It is no streamed answer, since a browser has only six of those for a host, and Safari may hold one back.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::SEC_WEBSOCKET_PROTOCOL;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use serde_json::json;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::Refused;
use super::admission::Admission;
use super::connections::Peer;
use super::guard::quota;
use crate::app::{OpenPage, PageRequest};
use crate::web::hub::{Hub, Scenes};
use crate::web::limits::{
    HEARTBEAT_OF_A_SEAT, HEARTBEAT_OF_A_WATCHER, LARGEST_BODY, LONGEST_SILENCE, RATE_OF_A_SEAT,
};
use crate::web::scene::WrittenScene;

/// A page offers it first, and then its secret: a browser can send no other header here.
pub const PROTOCOL: &str = "togyz";
/// For the page to take its last messages.
const TIME_TO_CLOSE: Duration = Duration::from_millis(400);

/// What a seat's page sends. One that comes twice has the same id.
#[derive(serde::Deserialize)]
struct NumberedRequest {
    id: u64,
    request: PageRequest,
}

/// Passes a page to its connection's task, which serves it once HTTP is done with the connection.
#[derive(Clone)]
pub struct Handover(pub mpsc::UnboundedSender<PageSocket>);

/// A slow one skips to the newest scene.
pub struct PageSocket {
    admission: Admission,
    page: OpenPage,
    scenes: watch::Receiver<Scenes>,
    /// The last that it was sent.
    known: Option<Arc<WrittenScene>>,
    rate: DefaultDirectRateLimiter,
    heard: Instant,
}

/// The answer that turns a request's connection into a socket.
pub fn accept(request: &Request) -> Result<Response, Refused> {
    let mut response = create_response_with_body(request, Body::empty)
        .map_err(|_| Refused::Malformed("this is the page's WebSocket: open / instead".into()))?;
    let protocol = HeaderValue::from_static(PROTOCOL);
    response
        .headers_mut()
        .insert(SEC_WEBSOCKET_PROTOCOL, protocol);
    Ok(response)
}

impl PageSocket {
    pub fn new(hub: Arc<Hub>, peer: Peer, page: OpenPage) -> Result<Self, Refused> {
        let mut scenes = hub.scenes.subscribe();
        scenes.mark_changed();
        Ok(Self {
            admission: Admission::ask(hub, peer, Some(page.clone()))?,
            page,
            scenes,
            known: None,
            rate: RateLimiter::direct(quota(RATE_OF_A_SEAT)),
            heard: Instant::now(),
        })
    }

    pub async fn serve(mut self, stream: impl AsyncRead + AsyncWrite + Unpin) {
        let config = WebSocketConfig::default()
            .read_buffer_size(512)
            .max_message_size(Some(LARGEST_BODY))
            .max_frame_size(Some(LARGEST_BODY));
        let mut socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        self.converse(&mut socket).await;
        // The seat is missed at once.
        drop(self);
        let closing = async {
            let _ = socket.close(None).await;
            while let Some(Ok(_)) = socket.next().await {}
        };
        let _ = timeout(TIME_TO_CLOSE, closing).await;
    }

    /// Until either end has gone, or the page's link is withdrawn.
    async fn converse(
        &mut self,
        socket: &mut WebSocketStream<impl AsyncRead + AsyncWrite + Unpin>,
    ) -> Option<()> {
        let is_seated = self.page.secret.is_some();
        let period = if is_seated {
            HEARTBEAT_OF_A_SEAT
        } else {
            HEARTBEAT_OF_A_WATCHER
        };
        let mut heartbeat = interval_at(Instant::now() + period, period);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let closing = self.admission.hub.closing.clone();
        loop {
            let text = tokio::select! {
                biased;
                message = socket.next() => {
                    let answer = self.hear(message?.ok()?).await?;
                    // If the answer came first, the page would offer again the turn that it has just played.
                    if let Some(changes) = self.unsent_changes() {
                        socket.send(Message::text(changes)).await.ok()?;
                    }
                    answer
                }
                changed = self.scenes.changed() => {
                    changed.ok()?;
                    if matches!(self.newest_scene(), NewestScene::Withdrawn) {
                        return None;
                    }
                    self.unsent_changes()
                }
                () = closing.cancelled() => break,
                _ = heartbeat.tick() => {
                    if is_seated && self.heard.elapsed() > LONGEST_SILENCE {
                        return None;
                    }
                    match self.newest_scene() {
                        NewestScene::Written(scene) => Some(self.changes_to(scene)),
                        NewestScene::NotYet => None,
                        NewestScene::Withdrawn => return None,
                    }
                }
            };
            if let Some(text) = text {
                socket.send(Message::text(text)).await.ok()?;
            }
        }
        let farewell = json!({ "farewell": true }).to_string();
        socket.send(Message::text(farewell)).await.ok()
    }

    /// Gives the answer, if one is due, or `None` to close the socket.
    /// An empty message is a heartbeat. A watcher has nothing to say.
    async fn hear(&mut self, message: Message) -> Option<Option<String>> {
        self.rate.check().ok()?;
        let text = match message {
            Message::Text(text) => text,
            Message::Ping(_) | Message::Pong(_) => return Some(None),
            Message::Binary(_) | Message::Close(_) | Message::Frame(_) => return None,
        };
        let hub = &self.admission.hub;
        let secret = self.page.secret.as_ref()?;
        self.heard = Instant::now();
        hub.tell_of_heartbeat(secret);
        if text.is_empty() {
            return Some(None);
        }
        let NumberedRequest { id, request } = serde_json::from_str(&text).ok()?;
        let answer = hub.call_host(secret.clone(), request, Some(id));
        let is_done = answer.await.is_ok();
        Some(Some(
            json!({ "answers": id, "isDone": is_done }).to_string(),
        ))
    }

    fn unsent_changes(&mut self) -> Option<String> {
        match self.newest_scene() {
            NewestScene::Written(scene) if Some(&scene) != self.known.as_ref() => {
                Some(self.changes_to(scene))
            }
            NewestScene::Written(_) | NewestScene::NotYet | NewestScene::Withdrawn => None,
        }
    }

    fn newest_scene(&self) -> NewestScene {
        let scenes = self.scenes.borrow();
        match scenes.iter().find(|(page, _)| *page == self.page) {
            Some((_, Some(scene))) => NewestScene::Written(scene.clone()),
            Some((_, None)) => NewestScene::Withdrawn,
            None => NewestScene::NotYet,
        }
    }

    fn changes_to(&mut self, scene: Arc<WrittenScene>) -> String {
        let message =
            scene.changes_since(self.known.as_deref(), self.admission.hub.epoch.elapsed());
        self.known = Some(scene);
        message
    }
}

enum NewestScene {
    /// The host has yet to hear of this page.
    NotYet,
    Written(Arc<WrittenScene>),
    /// The page's link opens no seat any more.
    Withdrawn,
}
