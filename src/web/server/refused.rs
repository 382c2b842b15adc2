//! Every way in which a request is refused. None of them changes anything.

use axum::Json;
use axum::http::header::{CONNECTION, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::app::PageRefusal;
use crate::game::Refusal;
use crate::web::limits::{LARGEST_BODY, TIME_ALLOWED};

#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error("that is not this machine's name: use the address that togyz shows")]
    ForeignHost,
    #[error("another site may not use this page")]
    ForeignOrigin,
    #[error("too many requests: wait a second")]
    TooOften,
    #[error("too many are watching: try again later")]
    TooManyWatchers,
    #[error("a request may have at most {LARGEST_BODY} bytes")]
    TooLarge,
    #[error("a request has to arrive within {} seconds", TIME_ALLOWED.as_secs())]
    TooSlow,
    #[error("there is nothing here: the page is at /")]
    NotFound,
    #[error("use POST for /act, and GET for the rest")]
    WrongMethod,
    #[error(
        "that is no seat's secret: send what follows # in a seat's link from the web event, as Authorization: Bearer"
    )]
    NoSeat,
    #[error("{0}")]
    Malformed(String),
    #[error(transparent)]
    Table(#[from] PageRefusal),
    #[error("togyz is no longer serving the page")]
    Closing,
}

impl Refused {
    fn status(&self) -> StatusCode {
        match self {
            Self::ForeignHost | Self::ForeignOrigin => StatusCode::FORBIDDEN,
            Self::TooOften => StatusCode::TOO_MANY_REQUESTS,
            Self::TooManyWatchers | Self::Closing => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::NoSeat => StatusCode::UNAUTHORIZED,
            Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::Table(PageRefusal::Game(Refusal::NotDue | Refusal::IllegalMove(_))) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::Table(_) => StatusCode::CONFLICT,
        }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let body = Json(json!({ "error": self.to_string() }));
        let mut response = (self.status(), body).into_response();
        let mut add = |name, value| {
            let value = HeaderValue::from_static(value);
            response.headers_mut().insert(name, value);
        };
        match self {
            Self::NoSeat => add(WWW_AUTHENTICATE, "Bearer"),
            Self::TooOften | Self::TooManyWatchers => {
                add(RETRY_AFTER, "1");
                add(CONNECTION, "close");
            }
            Self::ForeignHost | Self::ForeignOrigin | Self::TooLarge | Self::TooSlow => {
                add(CONNECTION, "close");
            }
            _ => {}
        }
        response
    }
}
