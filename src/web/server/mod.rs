//! HTTP: taking connections, guarding them, and the routes.

mod admission;
mod connections;
mod event_stream;
mod files;
mod guard;
mod refused;
mod routes;
mod socket;

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::mpsc::unbounded_channel;
use tokio::task::{JoinSet, spawn_blocking, yield_now};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;

pub use connections::Connections;
pub use refused::Refused;

use super::address::OwnAddresses;
use super::hub::Hub;
use super::limits::{LARGEST_HEAD, MOST_CONNECTIONS, SEND_BUFFER, TIME_ALLOWED};
use crate::app::PageNews;
use connections::Peer;
use socket::Handover;

/// A kiosk may boot before its network is up.
const BETWEEN_LOOKS_AT_ADDRESSES: Duration = Duration::from_secs(5);
const REST_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);
const LINGER_TIME: Duration = Duration::from_secs(1);
const LINGER_BYTES: u64 = 4 << 20;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    // macOS allows 256, and connections must not use up the files that the game needs.
    let _ = rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS as u64);
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // For a restart. On Windows it would let two programs have one port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(MOST_CONNECTIONS as u32)
}

/// Until the hub closes, and the last answers have gone out.
pub async fn serve(listener: TcpListener, hub: Arc<Hub>) {
    while !hub.has_had_bulletin() && !hub.closing.is_cancelled() {
        hub.await_mail().await;
    }
    let mut tasks = JoinSet::new();
    tokio::select! {
        () = read_mail(&hub) => {}
        () = accept_connections(&listener, &mut tasks, &hub) => {}
        () = follow_own_addresses(&hub) => {}
        () = hub.closing.cancelled() => {}
    }
    drop(listener);
    tasks.join_all().await;
}

async fn read_mail(hub: &Hub) {
    loop {
        hub.await_mail().await;
    }
}

async fn accept_connections(listener: &TcpListener, tasks: &mut JoinSet<()>, hub: &Arc<Hub>) {
    let router = routes::router(hub);
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                tasks.spawn(attend(stream, router.clone(), Arc::clone(hub)));
            }
            Err(_) => sleep(REST_AFTER_FAILED_ACCEPT).await,
        }
        while tasks.try_join_next().is_some() {}
        // A flood of connections must not hold up the seats.
        yield_now().await;
    }
}

async fn follow_own_addresses(hub: &Hub) {
    loop {
        sleep(BETWEEN_LOOKS_AT_ADDRESSES).await;
        let listening = hub.address;
        if let Ok(addresses) = spawn_blocking(move || OwnAddresses::look_up(listening)).await
            && addresses != *hub.own_addresses.borrow()
        {
            hub.own_addresses.send_replace(addresses);
            hub.tell_host(PageNews::Served(hub.site()));
        }
    }
}

async fn attend(mut stream: TcpStream, router: Router, hub: Arc<Hub>) {
    let (Ok(remote), Ok(local)) = (stream.peer_addr(), stream.local_addr()) else {
        return;
    };
    let _ = stream.set_nodelay(true);
    let peer = hub.connections.add(remote.ip(), local.ip());
    let conversation = async {
        converse(&mut stream, router, &peer, &hub).await;
        hub.closing.run_until_cancelled(linger(&mut stream)).await;
    };
    peer.dismissal.run_until_cancelled(conversation).await;
    hub.connections.remove(&peer);
}

async fn converse(stream: &mut TcpStream, router: Router, peer: &Peer, hub: &Hub) {
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(TIME_ALLOWED));
    let mut stream = pin!(stream);
    let (handover, mut pages) = unbounded_channel();
    speak_http(&mut stream, router, peer, Handover(handover), hub).await;
    if let Ok(page) = pages.try_recv() {
        page.serve(stream).await;
    }
}

async fn speak_http(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    router: Router,
    peer: &Peer,
    handover: Handover,
    hub: &Hub,
) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.clone());
        request.extensions_mut().insert(handover.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_ALLOWED)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection);
    tokio::select! {
        _ = &mut connection => {}
        () = hub.closing.cancelled() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

/// Closing with a refused request unread would reset the connection, and the refusal would be lost.
async fn linger(stream: &mut TcpStream) {
    let _ = stream.shutdown().await;
    let mut rest = stream.take(LINGER_BYTES);
    let mut nowhere = tokio::io::sink();
    let _ = timeout(LINGER_TIME, tokio::io::copy(&mut rest, &mut nowhere)).await;
}
