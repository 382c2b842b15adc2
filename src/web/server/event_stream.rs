//! `/events`, the answer that never ends.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{Extension, State};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::sync::broadcast;

use super::Refused;
use super::admission::Admission;
use super::connections::Peer;
use crate::web::hub::Hub;

pub async fn events(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Peer>,
) -> Result<Response, Refused> {
    let state = hub.state_json();
    let follower = EventFollower {
        events: hub.events.subscribe(),
        admission: Admission::ask(hub, peer, None)?,
    };
    let events = stream::unfold(follower, async |mut follower| {
        Some((follower.next().await?, follower))
    });
    let messages = stream::iter([state]).chain(events);
    let events = messages.map(|json| Ok::<_, Infallible>(Event::default().data(json)));
    Ok(Sse::new(events)
        .keep_alive(KeepAlive::new())
        .into_response())
}

struct EventFollower {
    admission: Admission,
    events: broadcast::Receiver<Arc<str>>,
}

impl EventFollower {
    /// The stream ends sooner than skip an event.
    async fn next(&mut self) -> Option<String> {
        let hub = &self.admission.hub;
        tokio::select! {
            biased;
            json = self.events.recv() => Some(json.ok()?.to_string()),
            () = hub.closing.cancelled() => None,
        }
    }
}
