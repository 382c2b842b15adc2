//! The two answers that never end: the events for scripts, and the scenes for the page.

use std::convert::Infallible;
use std::sync::Arc;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::{broadcast, watch};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use super::Refused;
use super::connections::Peer;
use crate::controls::Secret;
use crate::settings::Language;
use crate::web::hub::Hub;
use crate::web::limits::HEARTBEAT;
use crate::web::scene::{Scene, SceneReader};

pub fn events(hub: Arc<Hub>, peer: Peer) -> Result<Response, Refused> {
    let state = hub.state.borrow().json_at(hub.epoch.elapsed());
    let follower = EventFollower {
        events: hub.events.subscribe(),
        admission: Admission::ask(hub, peer, None)?,
    };
    let events = stream::unfold(follower, async |mut follower| {
        Some((follower.next().await?, follower))
    });
    Ok(respond(stream::iter([state]).chain(events)))
}

pub fn scenes(
    hub: Arc<Hub>,
    peer: Peer,
    language: Language,
    secret: Option<Secret>,
) -> Result<Response, Refused> {
    let mut scenes = hub.scenes[&language].subscribe();
    if scenes.borrow().is_blank() {
        hub.wake_host.notify_one();
    } else {
        scenes.mark_changed();
    }
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let follower = SceneFollower {
        admission: Admission::ask(hub, peer, secret)?,
        scenes,
        heartbeat,
        reader: SceneReader::default(),
    };
    Ok(respond(stream::unfold(follower, async |mut follower| {
        Some((follower.next().await?, follower))
    })))
}

fn respond(messages: impl Stream<Item = String> + Send + 'static) -> Response {
    let events = messages.map(|json| Ok::<_, Infallible>(Event::default().data(json)));
    Sse::new(events)
        .keep_alive(KeepAlive::new())
        .into_response()
}

/// As a watcher or as a seat, for as long as the stream lasts.
struct Admission {
    hub: Arc<Hub>,
    peer: Peer,
    secret: Option<Secret>,
}

impl Admission {
    fn ask(hub: Arc<Hub>, peer: Peer, secret: Option<Secret>) -> Result<Self, Refused> {
        match &secret {
            None => hub.connections.admit_watcher(&peer)?,
            Some(secret) => {
                hub.connections.admit_seat(&peer, secret.clone());
                hub.wake_host.notify_one();
            }
        }
        Ok(Self { hub, peer, secret })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.hub.connections.release(&self.peer);
        if self.secret.is_some() {
            self.hub.wake_host.notify_one();
        }
    }
}

struct EventFollower {
    admission: Admission,
    events: broadcast::Receiver<Arc<str>>,
}

impl EventFollower {
    /// The stream ends sooner than skip an event.
    async fn next(&mut self) -> Option<String> {
        let hub = &self.admission.hub;
        let has_caught_up = self.events.is_empty();
        let json = tokio::select! {
            biased;
            json = self.events.recv() => json.ok()?,
            () = hub.closing.cancelled() => return None,
        };
        // Events that came together go out together.
        if has_caught_up {
            hub.wait_in_line().await;
        }
        Some(json.to_string())
    }
}

/// A slow one skips to the newest scene.
struct SceneFollower {
    admission: Admission,
    scenes: watch::Receiver<Arc<Scene>>,
    heartbeat: Interval,
    reader: SceneReader,
}

impl SceneFollower {
    async fn next(&mut self) -> Option<String> {
        let Admission { hub, peer, secret } = &self.admission;
        tokio::select! {
            biased;
            changed = self.scenes.changed() => changed.ok()?,
            () = hub.closing.cancelled() => return None,
            _ = self.heartbeat.tick() => {
                if hub.connections.has_fallen_silent(peer) {
                    return None;
                }
            }
        }
        match secret {
            // The host then knows that this page is there, and the scene no longer says that it is missing.
            Some(_) => tokio::task::yield_now().await,
            None => hub.wait_in_line().await,
        }
        // A link that is withdrawn ends its stream.
        let seat = match secret {
            Some(secret) => Some(hub.seat_of(secret)?),
            None => None,
        };
        let scene = Arc::clone(&self.scenes.borrow_and_update());
        Some(self.reader.changes_in(scene, seat, hub.epoch.elapsed()))
    }
}
