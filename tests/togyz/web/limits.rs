//! Requests that are too large, too slow, too many or no requests at all.

use serde_json::json;
use togyz::internals::*;

use crate::support::http::{Client, device};
use crate::support::page_socket::PageSocket;
use crate::support::program::await_that;
use crate::support::served::Served;

fn assert_playable(game: &Served) {
    assert_eq!(game.act("south", json!({ "pit": 7 })), 200);
}

fn head_of_act(game: &Served, framing: &str) -> String {
    let bearer = game.bearer("south");
    format!("POST /act HTTP/1.1\r\nHost: localhost\r\n{bearer}\r\n{framing}\r\n\r\n")
}

#[test]
fn what_is_too_large_or_malformed_is_refused_at_once() {
    let game = Served::start(&[]);
    let padded = |length: usize| format!("{:length$}", r#"{"step":0,"pit":7}"#);
    for (length, status) in [(LARGEST_BODY, 409), (LARGEST_BODY + 1, 413), (60_000, 413)] {
        assert_eq!(game.post("south", "/act", &padded(length)).status, status);
    }
    let chunk = format!("1001\r\n{}\r\n", padded(0x1001));
    let long_header = format!("Cookie: {}", "a".repeat(2 * LARGEST_HEAD));
    for (request, status) in [
        (head_of_act(&game, "Content-Length: 99999999999"), 413),
        (
            head_of_act(&game, "Transfer-Encoding: chunked") + &chunk,
            413,
        ),
        (head_of_act(&game, &long_header), 431),
        (head_of_act(&game, "Content-Length: -1"), 400),
        ("\u{16}\u{3}\u{1} hello\r\n\r\n".into(), 400),
    ] {
        let mut client = game.client();
        client.send(&request);
        assert_eq!(client.answer().status, status);
        client.await_closing();
    }
    assert_playable(&game);
}

#[test]
fn whoever_is_too_slow_or_falls_silent_is_cut_off() {
    let mut game = Served::start(&[]);
    let mut silent = game.client();
    let mut half_a_head = game.client();
    half_a_head.send("GET /state HTTP/1.1\r\nHo");
    let mut half_a_body = game.client();
    half_a_body.send(&(head_of_act(&game, "Content-Length: 18") + "{"));
    let mut sleeping_seat = game.sit("north");
    assert_playable(&game);

    assert_eq!(half_a_body.answer().status, 408);
    silent.await_closing();
    half_a_head.await_closing();
    while sleeping_seat.message().is_some() {}
    assert_eq!(game.program.wait("pause")["paused"], true);
}

#[test]
fn a_device_that_asks_too_often_is_refused_but_not_its_seat_nor_another_device() {
    let game = Served::start(&[]);
    let mut eager = Client::from_device(device(1), game.port);
    let served = (0..100_000).take_while(|_| eager.get("/state").status == 200);
    assert!((RATE_OF_A_DEVICE.at_once as usize..100_000).contains(&served.count()));

    let mut seat = Client::from_device(device(1), game.port);
    for _ in 0..2 * RATE_OF_A_DEVICE.at_once {
        let answer = seat.request("GET /state", &[&game.bearer("south")], "");
        assert_eq!(answer.status, 200);
    }
    let answer = seat.request(
        "POST /act",
        &[&game.bearer("south")],
        r#"{"step":1,"pit":7}"#,
    );
    assert_eq!(answer.status, 200);
    assert_eq!(
        Client::from_device(device(2), game.port).get("/").status,
        200
    );
}

#[test]
fn watchers_and_idle_connections_cannot_crowd_out_a_seat() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let game = Served::start(&[]);
    let watch_from =
        |number| PageSocket::open(Client::from_device(device(number), game.port), "en", None);
    let _of_one_device: Vec<_> = (0..MOST_WATCHERS_ON_A_DEVICE)
        .map(|_| watch_from(1).unwrap())
        .collect();
    assert_eq!(watch_from(1).err(), Some(503));

    let room = MOST_WATCHERS - MOST_WATCHERS_ON_A_DEVICE;
    let mut watchers: Vec<_> = (0..room).map(|_| game.follow("/events", &[])).collect();
    assert_eq!(watch_from(2).err(), Some(503));
    let _idle: Vec<_> = (0..MOST_CONNECTIONS).map(|_| game.client()).collect();

    assert_eq!(game.client().get("/").status, 200);
    let _page = game.sit("south");
    assert_playable(&game);
    assert!(game.sockets() <= MOST_CONNECTIONS + 1);
    for watcher in &mut watchers {
        while watcher.message().unwrap()["event"] != "move" {}
    }
}

#[test]
fn a_seats_newest_pages_push_out_its_oldest() {
    let game = Served::start(&[]);
    let sit = |_| game.sit("south");
    let mut pages: Vec<_> = (0..=MOST_PAGES_IN_A_SEAT).map(sit).collect();
    // It answers every heartbeat, so nothing else would close it.
    while pages[0].message().is_some() {
        for page in &mut pages {
            let _ = page.0.send("".into());
        }
    }
    assert_playable(&game);
}

#[test]
fn a_socket_that_says_too_much_or_nonsense_is_closed() {
    let game = Served::start(&[]);
    let _own_page = game.sit("south");
    let too_long = " ".repeat(LARGEST_BODY + 1);
    let too_often = 10 * RATE_OF_A_SEAT.at_once;
    for (text, times) in [
        ("{", 1),
        (r#"{"id":1,"request":"quit"}"#, 1),
        (&too_long, 1),
        ("", too_often),
    ] {
        let mut page = game.sit("south");
        for _ in 0..times {
            let _ = page.0.send(text.into());
        }
        while page.message().is_some() {
            let _ = page.0.send("".into());
        }
    }
    let _page = game.sit("south");
    assert_playable(&game);
}

#[test]
fn a_watcher_who_does_not_read_is_dropped_and_holds_up_nobody() {
    let mut game = Served::start(&["--turn-time", "off"]);
    let _never_read = game.follow("/events", &[]);
    let mut reader = game.follow("/events", &[]);
    reader.message();
    await_that("the watcher is dropped", || {
        for _ in 0..100 {
            game.program.type_line("right");
            game.program.wait("cursor");
            while reader.message().unwrap()["event"] != "cursor" {}
        }
        // The one that listens, and the reader's.
        game.sockets() == 2
    });
    assert_playable(&game);
}
