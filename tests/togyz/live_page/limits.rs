//! Requests that are too large, too slow, too many or no requests at all.

use serde_json::json;
use togyz::internals::*;

use crate::support::http::{Client, device};
use crate::support::program::await_that;
use crate::support::served::Served;

const SCENES: &str = "/page/scenes/en";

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
    let mut sleeping_seat = game.follow(SCENES, &[&game.bearer("north")]);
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
        let answer = seat.request("POST /page/heartbeat", &[&game.bearer("south")], "");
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
    let watch_from = |number| {
        let mut client = Client::from_device(device(number), game.port);
        (client.get(SCENES).status, client)
    };
    let of_one_device: Vec<_> = (0..=MOST_WATCHERS_ON_A_DEVICE)
        .map(|_| watch_from(1))
        .collect();
    let statuses = of_one_device.iter().map(|(status, _)| *status);
    assert!(statuses.eq([200; MOST_WATCHERS_ON_A_DEVICE].into_iter().chain([503])));

    let room = MOST_WATCHERS - MOST_WATCHERS_ON_A_DEVICE;
    let mut watchers: Vec<_> = (0..room).map(|_| game.follow("/events", &[])).collect();
    assert_eq!(watch_from(2).0, 503);
    let _idle: Vec<_> = (0..MOST_CONNECTIONS).map(|_| game.client()).collect();

    assert_eq!(game.client().get("/").status, 200);
    let mut page = game.follow(SCENES, &[&game.bearer("south")]);
    assert_eq!(page.message().unwrap()["seat"], "south");
    assert_playable(&game);
    assert!(game.sockets() <= MOST_CONNECTIONS + 1);
    for watcher in &mut watchers {
        while watcher.message().unwrap()["event"] != "move" {}
    }
}

#[test]
fn a_seats_newest_pages_push_out_its_oldest() {
    let game = Served::start(&[]);
    let sit = |_| game.follow(SCENES, &[&game.bearer("south")]);
    let mut pages: Vec<Client> = (0..=MOST_PAGES_IN_A_SEAT).map(sit).collect();
    pages[0].await_closing();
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
