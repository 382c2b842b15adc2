//! The routes. Those under `/page/` are the page's own, and may change in any release.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Extension, Path, State};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::connections::Peer;
use super::guard::{Guard, bearer, guard};
use super::requests::{ActJson, RequestJson};
use super::{Refused, files, streams};
use crate::controls::Secret;
use crate::screens::PageRequest;
use crate::settings::Language;
use crate::web::hub::{Call, Hub};
use crate::web::limits::{LARGEST_BODY, TIME_ALLOWED};

type WithHub = State<Arc<Hub>>;

pub fn router(hub: &Arc<Hub>) -> Router {
    let guard_state = Arc::new(Guard::new(Arc::clone(hub)));
    files::router()
        .route("/state", get(state))
        .route("/events", get(events))
        .route("/act", post(act))
        .route("/page/scenes/{language}", get(scenes))
        .route("/page/request", post(request))
        .route("/page/heartbeat", post(heartbeat))
        .fallback(async || Refused::NotFound)
        .method_not_allowed_fallback(async || Refused::WrongMethod)
        .layer(middleware::from_fn_with_state(guard_state, guard))
        .with_state(Arc::clone(hub))
}

async fn state(State(hub): WithHub) -> impl IntoResponse {
    let json = hub.state.borrow().json_at(hub.epoch.elapsed());
    ([(CONTENT_TYPE, "application/json")], json)
}

async fn events(
    State(hub): WithHub,
    Extension(peer): Extension<Peer>,
) -> Result<Response, Refused> {
    streams::events(hub, peer)
}

/// A language that togyz does not speak stands for the window's.
async fn scenes(
    State(hub): WithHub,
    Extension(peer): Extension<Peer>,
    Path(language): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let claims_seat = headers.contains_key(AUTHORIZATION);
    let secret = claims_seat.then(|| seats_secret(&headers, &hub));
    let language = Language::of(&language).unwrap_or(*hub.window_language.borrow());
    streams::scenes(hub, peer, language, secret.transpose()?)
}

async fn act(State(hub): WithHub, headers: HeaderMap, body: Body) -> Result<Json<Value>, Refused> {
    let secret = seats_secret(&headers, &hub)?;
    let json: ActJson = read_json(body, ActJson::USAGE).await?;
    let request = PageRequest::Choose(json.act()?);
    call_host(&hub, secret, request, Some(json.step)).await
}

async fn request(
    State(hub): WithHub,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Value>, Refused> {
    let secret = seats_secret(&headers, &hub)?;
    let json: RequestJson = read_json(body, RequestJson::USAGE).await?;
    let step = json.step();
    call_host(&hub, secret, json.request()?, step).await
}

async fn heartbeat(State(hub): WithHub, headers: HeaderMap) -> Result<(), Refused> {
    hub.connections.hear_from(&seats_secret(&headers, &hub)?);
    Ok(())
}

fn seats_secret(headers: &HeaderMap, hub: &Hub) -> Result<Secret, Refused> {
    let secret = bearer(headers).filter(|secret| hub.seat_of(secret).is_some());
    secret.ok_or(Refused::NoSeat)
}

async fn read_json<T: DeserializeOwned>(body: Body, usage: &str) -> Result<T, Refused> {
    let bytes = timeout(TIME_ALLOWED, to_bytes(body, LARGEST_BODY))
        .await
        .map_err(|_| Refused::TooSlow)?
        .map_err(|_| Refused::TooLarge)?;
    // serde would take an array for the fields in their order.
    if bytes.trim_ascii_start().starts_with(b"[") {
        return Err(Refused::Malformed(usage.into()));
    }
    serde_json::from_slice(&bytes).map_err(|error| Refused::Malformed(format!("{error}: {usage}")))
}

async fn call_host(
    hub: &Hub,
    secret: Secret,
    request: PageRequest,
    step: Option<u64>,
) -> Result<Json<Value>, Refused> {
    let (answer, answered) = oneshot::channel();
    let _ = hub.calls.send(Call {
        secret,
        request,
        step,
        answer,
    });
    answered.await.unwrap_or(Err(Refused::Closing))?;
    Ok(Json(json!({ "ok": true })))
}
