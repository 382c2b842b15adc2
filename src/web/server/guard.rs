//! What every request has to pass, and the headers of every answer.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{Extension, Request, State};
use axum::http::header::{AUTHORIZATION, HOST, ORIGIN, SEC_WEBSOCKET_PROTOCOL};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::Refused;
use super::connections::Peer;
use super::socket::PROTOCOL;
use crate::controls::Secret;
use crate::rules::Player;
use crate::table::TableId;
use crate::web::hub::Hub;
use crate::web::limits::{
    LARGEST_BODY, RATE_OF_A_DEVICE, RATE_OF_A_SEAT, RATE_OF_THIS_MACHINE, Rate,
};

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // With no-referrer, a browser would send the page's own requests with "Origin: null".
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// What a local network puts after a machine's name. Nobody on the internet can own these.
const LOCAL_DOMAINS: [&str; 4] = ["", ".local", ".lan", ".home.arpa"];
/// Beyond so many, those that have been quiet are forgotten.
const MOST_REMEMBERED_DEVICES: usize = 1024;

pub struct Guard {
    hub: Arc<Hub>,
    own_names: Vec<String>,
    of_devices: DefaultKeyedRateLimiter<IpAddr>,
    of_this_machine: DefaultDirectRateLimiter,
    of_seats: DefaultKeyedRateLimiter<(TableId, Player)>,
}

pub async fn guard(
    State(guard): State<Arc<Guard>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    guard.hub.read_mail();
    let mut response = match guard.check(&request, &peer) {
        Ok(()) => next.run(request).await,
        Err(refused) => refused.into_response(),
    };
    for (name, value) in HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

/// What the request claims to be a seat's secret.
pub fn bearer(headers: &HeaderMap) -> Option<Secret> {
    if let Some(protocols) = headers.get(SEC_WEBSOCKET_PROTOCOL) {
        let secret = protocols
            .to_str()
            .ok()?
            .strip_prefix(PROTOCOL)?
            .strip_prefix(',')?;
        return Some(Secret::new(secret.trim()));
    }
    let (scheme, text) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    let is_bearer = scheme.eq_ignore_ascii_case("bearer");
    is_bearer.then(|| Secret::new(text.trim()))
}

impl Guard {
    pub fn new(hub: Arc<Hub>) -> Self {
        Self {
            hub,
            own_names: own_names(),
            of_devices: RateLimiter::keyed(quota(RATE_OF_A_DEVICE)),
            of_this_machine: RateLimiter::direct(quota(RATE_OF_THIS_MACHINE)),
            of_seats: RateLimiter::keyed(quota(RATE_OF_A_SEAT)),
        }
    }

    fn check(&self, request: &Request, peer: &Peer) -> Result<(), Refused> {
        // Otherwise a site could give its own name this machine's address, and pass for the page.
        let host = only_host(request).filter(|host| self.is_own(host, peer));
        let own_origin = format!("http://{}", host.ok_or(Refused::ForeignHost)?);
        for origin in request.headers().get_all(ORIGIN) {
            if !origin
                .as_bytes()
                .eq_ignore_ascii_case(own_origin.as_bytes())
            {
                return Err(Refused::ForeignOrigin);
            }
        }
        if !self.is_within_rate(request.headers(), peer) {
            return Err(Refused::TooOften);
        }
        if request.body().size_hint().lower() > LARGEST_BODY as u64 {
            return Err(Refused::TooLarge);
        }
        Ok(())
    }

    fn is_own(&self, host: &Authority, peer: &Peer) -> bool {
        let name = host.host().trim_matches(['[', ']']).to_lowercase();
        match name.parse::<IpAddr>() {
            Ok(ip) if ip.is_loopback() || ip == peer.came_to => true,
            Ok(ip) => self.hub.own_addresses.borrow().contains(ip),
            Err(_) => self.own_names.contains(&name),
        }
    }

    fn is_within_rate(&self, headers: &HeaderMap, peer: &Peer) -> bool {
        if let Some(seat) = bearer(headers).and_then(|secret| self.hub.seat_of(&secret)) {
            return self.of_seats.check_key(&seat).is_ok();
        }
        if peer.is_this_machine() {
            return self.of_this_machine.check().is_ok();
        }
        if self.of_devices.len() > MOST_REMEMBERED_DEVICES {
            self.of_devices.retain_recent();
        }
        self.of_devices.check_key(&peer.device).is_ok()
    }
}

/// None where the request names none, or two that differ.
fn only_host(request: &Request) -> Option<Authority> {
    let mut headers = request.headers().get_all(HOST).iter();
    let host = Authority::try_from(headers.next()?.as_bytes()).ok()?;
    let has_another =
        headers.next().is_some() || request.uri().authority().is_some_and(|own| *own != host);
    let has_user = host.as_str().contains('@');
    (!has_another && !has_user).then_some(host)
}

fn own_names() -> Vec<String> {
    let full_name = gethostname::gethostname().to_string_lossy().to_lowercase();
    let short_name = full_name.split('.').next().unwrap_or_default();
    let mut names: Vec<String> = LOCAL_DOMAINS
        .map(|domain| format!("{short_name}{domain}"))
        .into();
    names.extend([full_name.clone(), "localhost".into()]);
    names
}

pub fn quota(rate: Rate) -> Quota {
    let at_least_one = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_second(at_least_one(rate.a_second)).allow_burst(at_least_one(rate.at_once))
}
