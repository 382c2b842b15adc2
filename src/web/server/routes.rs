//! The routes. Those under `/page/` are the page's own, and may change in any release.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Extension, Path, Request, State};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::connections::Peer;
use super::guard::{Guard, bearer, guard};
use super::socket::{self, Handover, PageSocket};
use super::{Refused, event_stream, files};
use crate::app::{ActJson, OpenPage, PageRequest};
use crate::basics::settings::Language;
use crate::controls::Secret;
use crate::web::hub::Hub;
use crate::web::limits::{LARGEST_BODY, TIME_ALLOWED};

type WithHub = State<Arc<Hub>>;

pub fn router(hub: &Arc<Hub>) -> Router {
    let guard_state = Arc::new(Guard::new(Arc::clone(hub)));
    files::router()
        .route("/state", get(state))
        .route("/events", get(event_stream::events))
        .route("/act", post(act))
        .route("/page/socket/{language}", get(page_socket))
        .fallback(async || Refused::NotFound)
        .method_not_allowed_fallback(async || Refused::WrongMethod)
        .layer(middleware::from_fn_with_state(guard_state, guard))
        .with_state(Arc::clone(hub))
}

async fn state(State(hub): WithHub) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], hub.state_json())
}

/// A language that togyz does not speak stands for the window's. A page with no seat's secret watches.
async fn page_socket(
    State(hub): WithHub,
    Extension(peer): Extension<Peer>,
    Extension(handover): Extension<Handover>,
    Path(language): Path<String>,
    request: Request,
) -> Result<Response, Refused> {
    let response = socket::accept(&request)?;
    let secret = seats_secret(request.headers(), &hub);
    let language = Language::of(&language).unwrap_or(hub.window_language());
    let page = PageSocket::new(hub, peer, OpenPage { secret, language })?;
    let _ = handover.0.send(page);
    Ok(response)
}

async fn act(State(hub): WithHub, headers: HeaderMap, body: Body) -> Result<Json<Value>, Refused> {
    // Only a page uses a code up, so here it would serve everybody who has scanned it.
    let secret = seats_secret(&headers, &hub).filter(|secret| !hub.is_code(secret));
    let secret = secret.ok_or(Refused::NoSeat)?;
    let json: ActJson = read_json(body, ActJson::USAGE).await?;
    let request = PageRequest::Choose(json.try_into().map_err(Refused::Malformed)?);
    hub.call_host(secret, request, None).await?;
    Ok(Json(json!({ "ok": true })))
}

fn seats_secret(headers: &HeaderMap, hub: &Hub) -> Option<Secret> {
    bearer(headers).filter(|secret| hub.seat_of(secret).is_some())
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
