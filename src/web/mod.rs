//! The live page: the server that stands between the app and the viewers on the network.
//!
//! ```text
//!  page/ (in the browser) ◀─ PageScene ─ server/ ◀── hub ◀── views, bulletins ── host
//!                         ── request ──▶         ──────────── PageNews ─────────▶
//! ```
//!
//! It has a thread of its own, so that a hall full of watchers delays no press.

mod address;
mod hub;
pub mod limits;
mod scene;
mod server;
mod state;
mod timed_event;

use std::future::pending;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub use address::parse_address;
pub use hub::Mail;
#[cfg(feature = "internals")]
pub use scene::page_types;
pub use timed_event::TimedEvent;

use crate::app::{Bulletin, PageNews};
use crate::controls::Site;
use crate::desktop;
use crate::process::threads;
use crate::process::time_limit::run_within;
use address::{USUAL_ADDRESS, explain};
use hub::Hub;

/// For the last move and the result to reach the pages.
const EXIT_WAIT: Duration = Duration::from_millis(500);

/// The host's end. It opens nothing and costs nothing until it is [started](Self::start).
pub struct Web {
    epoch: Instant,
    /// What `--web` gave. The switch in the window goes back to it.
    given_address: Option<SocketAddr>,
    serving: Option<Serving>,
    /// It ends when its last answers have gone out.
    thread: Option<JoinHandle<()>>,
}

struct Serving {
    hub: Arc<Hub>,
    news: UnboundedReceiver<PageNews>,
}

impl Web {
    pub fn new(given_address: Option<SocketAddr>, epoch: Instant) -> Self {
        Self {
            epoch,
            given_address,
            serving: None,
            thread: None,
        }
    }

    /// It answers nobody until it has had a [bulletin](Self::post).
    pub fn start(&mut self) -> Result<Site> {
        // The last server may still have the port.
        self.finish();
        let (news_sender, news) = unbounded_channel();
        let (tell_start, started) = mpsc::channel();
        let (given, epoch) = (self.given_address, self.epoch);
        self.thread = Some(threads::spawn("web", move || {
            // A press must not wait while the last one goes out to a hall of watchers.
            desktop::lower_thread_priority();
            match open(given, epoch, news_sender) {
                Ok((runtime, listener, hub)) => {
                    let _ = tell_start.send(Ok(Arc::clone(&hub)));
                    runtime.block_on(server::serve(listener, hub));
                    runtime.shutdown_background();
                }
                Err(error) => drop(tell_start.send(Err(error))),
            }
        })?);
        let hub = started.recv().context("cannot serve the live page")??;
        let site = hub.site();
        self.serving = Some(Serving { hub, news });
        Ok(site)
    }

    pub fn stop(&mut self) {
        self.send(Mail::Close);
        self.serving = None;
    }

    /// Stops, and waits a moment for the last messages to go out.
    pub fn finish(&mut self) {
        self.stop();
        if let Some(thread) = self.thread.take() {
            run_within(EXIT_WAIT, || drop(thread.join()));
        }
    }

    pub fn post(&self, bulletin: Bulletin) {
        self.send(Mail::Bulletin(bulletin, self.epoch.elapsed()));
    }

    pub async fn news(&mut self) -> PageNews {
        if let Some(serving) = &mut self.serving
            && let Some(news) = serving.news.recv().await
        {
            return news;
        }
        pending().await
    }

    /// It is dropped while the page is not served.
    pub fn send(&self, mail: Mail) {
        if let Some(serving) = &self.serving {
            serving.hub.post(mail);
        }
    }
}

fn open(
    given: Option<SocketAddr>,
    epoch: Instant,
    news: UnboundedSender<PageNews>,
) -> Result<(Runtime, tokio::net::TcpListener, Arc<Hub>)> {
    let wanted = given.unwrap_or(USUAL_ADDRESS);
    let explained = |error: io::Error| anyhow!(explain(&error, wanted));
    let runtime = threads::runtime()?;
    let listener = runtime.block_on(async {
        match server::listen(wanted) {
            // Nobody chose the usual port, so any other will do.
            Err(_) if given.is_none() => server::listen(SocketAddr::new(wanted.ip(), 0)),
            listening => listening,
        }
    });
    let listener = listener.map_err(explained)?;
    let address = listener.local_addr().map_err(explained)?;
    tracing::info!("the live page listens on {address}");
    Ok((runtime, listener, Arc::new(Hub::new(epoch, address, news))))
}
