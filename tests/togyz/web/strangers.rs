//! What somebody on the network without a secret cannot do or learn.

use std::collections::HashSet;

use nix::sys::signal::Signal;
use serde_json::json;
use togyz::internals::{LOG_FILE, luck};

use crate::support::program::Program;
use crate::support::project;
use crate::support::pty::Pty;
use crate::support::served::Served;

const A_MOVE: &str = r#"{"step":1,"pit":7}"#;

#[test]
fn nothing_but_a_seats_whole_secret_changes_anything() {
    let game = Served::start(&["--turn-time", "off"]);
    let state = game.state();
    let secret = game.secret("south");
    for header in [
        "Accept: */*".into(),
        "Authorization: Bearer ".into(),
        format!("Authorization: Bearer {}", &secret[1..]),
        format!("Authorization: Bearer {secret}0"),
        format!("Authorization: Basic {secret}"),
        format!("Cookie: {secret}"),
    ] {
        let answer = game.client().request("POST /act", &[&header], A_MOVE);
        assert_eq!(answer.status, 401, "{header}");
    }
    for secret in [None, Some(&secret[1..]), Some(&format!("x.{secret}"))] {
        let mut page = game.socket(secret);
        assert_eq!(page.message().unwrap()["seat"], json!(null));
        page.send(r#"{"id":1,"request":"openMenu"}"#);
        while page.message().is_some() {}
    }
    assert_eq!(game.state(), state);
}

#[test]
fn secrets_differ_whatever_the_seed_and_one_that_is_given_up_is_dead() {
    let mut games = [(); 2].map(|()| Served::start(&["--seed", "1"]));
    let of_game = |game: &Served| [game.secret("south"), game.secret("north")];
    let mut secrets: HashSet<String> = games.iter().flat_map(of_game).collect();

    let game = &mut games[0];
    let mut page = game.sit("south");
    assert!(game.sit("south").request(1, json!("leave")));
    assert_eq!(game.post("south", "/act", A_MOVE).status, 401);
    game.await_new_links();
    let mut successor = game.sit("south");
    assert!(successor.request(1, json!("hurry")));
    assert_eq!(game.post("south", "/act", A_MOVE).status, 200);
    while let Some(message) = page.message() {
        assert!(!message.to_string().contains("76(10)"));
    }

    secrets.extend(of_game(game));
    assert_eq!(secrets.len(), 5);
    assert!(secrets.iter().all(|secret| secret.len() == 26));
}

#[test]
fn a_watcher_reads_no_seed_port_path_or_secret_and_the_log_has_no_secret() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().to_str().unwrap();
    let link = data.path().join("box");
    let the_box = Pty::at(&link);
    let mut game = Served::with_ports(&[
        "--port",
        link.to_str().unwrap(),
        "--seed",
        "918273645",
        "--data-dir",
        folder,
        "--verbose",
    ]);
    game.program.wait("seat");
    let mut events = game.follow("/events", &[]);
    let mut page = game.socket(None);
    let mut secrets = vec![game.secret("south"), game.secret("north")];
    game.sit("north").request(1, json!("leave"));
    game.await_new_links();
    secrets.push(game.secret("north"));
    let mut successor = game.sit("north");
    assert!(successor.request(1, json!("hurry")));
    game.make_any_choice();
    drop(the_box);
    game.program.wait("pause");

    let mut told = game.state().to_string();
    game.program.signal(Signal::SIGTERM);
    told.extend(std::iter::from_fn(|| events.message_text()));
    told.extend(std::iter::from_fn(|| page.message_text()));
    assert!(told.contains(r#""state":"lost""#) && told.contains("box is unplugged"));
    for private in ["918273645", folder, "\"seed\"", "\"port\"", "\"web\""] {
        assert!(!told.contains(private), "{private}");
    }
    let logged = game.program.last_messages().concat()
        + &std::fs::read_to_string(data.path().join(LOG_FILE)).unwrap();
    assert!(logged.contains("the live page listens"));
    for secret in &secrets {
        assert!(!told.contains(secret) && !logged.contains(secret));
    }
}

#[test]
fn no_card_is_told_but_the_one_that_was_picked() {
    let game = Served::start(&["--seed", "4"]);
    let cards_told = || {
        let scene = game.socket(None).message().unwrap();
        let told = format!("{scene}{}", game.state()).to_lowercase();
        let cards = ["empty", "challenge", "bonus"].into_iter();
        cards.filter(|card| told.contains(card)).count()
    };
    while game.state()["offer"] != "cards" {
        game.make_any_choice();
    }
    assert_eq!(cards_told(), 0);
    game.make_any_choice();
    assert_eq!(cards_told(), 1);
}

#[test]
fn a_seed_that_nobody_gave_is_too_long_to_find_by_trying_and_so_is_the_next() {
    let seed = || {
        let mut program = Program::start(&["--no-window", "--keyboard", "--events", "-"]);
        program.wait("start")["seed"].as_u64().unwrap()
    };
    // One in two million is short by chance.
    let longer = seed().max(seed());
    let is_long = |seed: u64| u64::from(u32::MAX) < seed && seed < 1 << 53;
    assert!(is_long(longer));
    assert!(is_long(luck::next_seed(1 << 40)));
    assert!(!is_long(luck::next_seed(1)));
}

#[test]
fn another_host_or_origin_is_refused_even_with_a_secret() {
    let game = Served::start(&[]);
    let port = game.port;
    let own_name = gethostname::gethostname().into_string().unwrap();
    for (header, status) in [
        (format!("Host: localhost:{port}"), 200),
        (format!("Host: [::1]:{port}"), 200),
        (format!("Host: {}:{port}", own_name.to_uppercase()), 200),
        (format!("Origin: http://127.0.0.1:{port}"), 200),
        (format!("Host: other.example:{port}"), 403),
        (format!("Host: {own_name}.example:{port}"), 403),
        (format!("Host: localhost.example:{port}"), 403),
        (format!("Host: other.example@localhost:{port}"), 403),
        (format!("Host: 203.0.113.9:{port}"), 403),
        ("Host: localhost\r\nHost: other.example".into(), 403),
        ("Host: ".into(), 403),
        (format!("Origin: http://other.example:{port}"), 403),
        ("Origin: http://127.0.0.1:1".into(), 403),
        ("Origin: null".into(), 403),
    ] {
        if status == 403 {
            assert_eq!(
                game.client()
                    .request("GET /page/socket/en", &[&header], "")
                    .status,
                403
            );
        }
        for path in ["/", "/state", "/events"] {
            let answer = game
                .client()
                .request(&format!("GET {path}"), &[&header], "");
            assert_eq!(answer.status, status, "{header}");
        }
        if status == 403 {
            let headers = [&*header, &game.bearer("south")];
            assert_eq!(
                game.client().request("POST /act", &headers, A_MOVE).status,
                403
            );
        }
    }
    assert_eq!(game.state()["step"], json!(1));
}

#[test]
fn only_the_pages_own_files_are_served_all_under_a_strict_policy_and_within_300_kb() {
    let game = Served::start(&[]);
    let mut bytes = 0;
    let mut get = |path: &str, status| {
        let answer = game.client().get(path);
        assert_eq!(answer.status, status, "{path}");
        let policy = answer.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
        assert_eq!(answer.header("access-control-allow-origin"), None);
        bytes += answer.body.len();
    };
    get("/", 200);
    get("/page/icon.svg", 200);
    for file in std::fs::read_dir(project("src/web/page")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let is_loaded = [".js", ".css", ".svg"]
            .iter()
            .any(|kind| name.ends_with(kind));
        get(&format!("/page/{name}"), if is_loaded { 200 } else { 404 });
    }
    for path in [
        "/Cargo.toml",
        "/page/../../Cargo.toml",
        "/page/%2e%2e/mod.rs",
        "//etc/passwd",
    ] {
        get(path, 404);
    }
    assert!(bytes < 300_000, "{bytes}");
}
