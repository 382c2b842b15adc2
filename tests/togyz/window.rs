//! The real window under Xvfb, played by real keys and a real pointer.

use std::io::Read;
use std::time::Duration;

use serde_json::json;
use tempfile::tempdir;
use togyz::internals::*;

use crate::support::evening::*;
use crate::support::program::Program;
use crate::support::screen::{Screen, Shot};
use crate::support::sim_box::SimBox;

/// Where the window draws something, worked out from an engine in the same state.
fn place(evening: &Evening, target: Target) -> [f32; 2] {
    let mut artist = Artist::default();
    artist.draw(&evening.engine, evening.now);
    let picture = artist
        .draw(&evening.engine, evening.now + Duration::from_secs(1))
        .picture;
    picture
        .targets
        .iter()
        .find(|(_, other)| *other == target)
        .unwrap_or_else(|| panic!("no {target:?}"))
        .0
        .center()
        .into()
}

fn pixel(screen: &Screen, shot: &Shot, point: [f32; 2]) -> [u8; 3] {
    let at = Stage::new((screen.size.0.into(), screen.size.1.into()))
        .to_pixels
        .transform_point2(point.into());
    shot.at(at.x, at.y)
}

fn is_amber([red, green, blue]: [u8; 3]) -> bool {
    red > 230 && (160..215).contains(&green) && blue < 140
}

fn is_sky([red, green, blue]: [u8; 3]) -> bool {
    red < 180 && green > 180 && blue > 230
}

fn rim(layout: Layout, row: Player, number: u8) -> [f32; 2] {
    let rect = layout.hole(Hole {
        row,
        pit: pit(number),
    });
    [rect.x - 6.0, rect.center().y]
}

/// Whether each pit shows a bright pebble where its last one belongs, and none where one more would.
fn shows_pebbles(screen: &Screen, shot: &Shot, position: &Position) -> bool {
    let layout = Layout::of(VARIATIONS[0], false);
    layout
        .holes()
        .filter(|&hole| !position.is_tuzdyk(hole))
        .map(Place::Hole)
        .all(|place| {
            let count = usize::from(position.count(place));
            let bright = |index, count| {
                pixel(screen, shot, layout.pose(place, index, count).at.into())[2] > 140
            };
            (count == 0 || bright(count - 1, count))
                && (count >= 8 || !bright(count + 2, count + 3))
        })
}

#[test]
fn keys_play_through_the_die_and_the_cards_to_the_end_and_a_rematch() {
    const START: &str = "8,1S/2S,1,1S,3,1S,2S,1 76 79 S 11";
    let screen = Screen::new(1280, 720);
    let mut game = screen.open(&["--keyboard", "--position", START, "--seed", "1"], &[]);
    let (layout, position) = (
        Layout::of(VARIATIONS[0], false),
        |event: &serde_json::Value| {
            Rules::default()
                .read_position(event["position"].as_str().unwrap())
                .unwrap()
        },
    );
    screen.keys("Return");
    let start = position(&game.wait("start"));
    screen.wait("the board", |shot| {
        shows_pebbles(&screen, shot, &start)
            && is_amber(pixel(&screen, shot, rim(layout, Player::South, 7)))
    });
    screen.keys("l k d");
    assert_eq!(
        game.wait_any(&["cursor", "move"]),
        json!({"event": "cursor", "player": "south", "pit": 8, "ms": game.seen.last().unwrap()["ms"]})
    );
    screen.wait("the highlight", |shot| {
        is_amber(pixel(&screen, shot, rim(layout, Player::South, 8)))
    });
    screen.keys("s");
    let after = position(&game.wait("move"));
    assert_eq!(game.wait("offer")["kind"], "die");
    screen.wait("the die", |shot| {
        pixel(&screen, shot, [516.0, 300.0])
            .iter()
            .all(|&part| part > 150)
    });
    screen.keys("s");
    let die = game.wait("die")["value"].as_i64().unwrap();
    assert_eq!(game.wait("offer")["kind"], "cards");
    screen.wait("the cards", |shot| {
        matches!(
            pixel(&screen, shot, [280.0, 500.0]),
            [70..=160, 0..60, 0..60]
        )
    });
    screen.keys("a space");
    game.wait("card");
    game.wait("turn");
    screen.wait("North's turn", |shot| {
        shows_pebbles(&screen, shot, &after)
            && is_sky(pixel(&screen, shot, rim(layout, Player::North, 1)))
    });
    screen.keys("Escape");
    assert_eq!(game.wait("pause")["paused"], true);
    screen.wait("the lid", |shot| {
        layout.holes().all(|hole| {
            pixel(
                &screen,
                shot,
                layout.pose(Place::Hole(hole), 0, 1).at.into(),
            )[2] < 140
        })
    });
    screen.keys("Escape k");
    game.wait("turn");
    while game.seen.last().unwrap()["event"] != "end" {
        screen.keys("Return");
        game.wait_any(&["move", "die", "card"]);
        game.wait_any(&["turn", "offer", "end"]);
    }
    let dice: i64 = game
        .seen
        .iter()
        .filter_map(|event| event["value"].as_i64())
        .sum();
    let scores = &game.seen.last().unwrap()["scores"];
    assert_eq!(
        (
            die != 0,
            scores[0].as_i64().unwrap() + scores[1].as_i64().unwrap()
        ),
        (true, 162 + dice)
    );
    screen.keys("Right Right Return");
    assert_eq!(game.wait("start")["position"], START);
    screen.keys("ctrl+q");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn a_game_of_mmp_against_the_computer_is_played_by_mouse_from_the_dialog_to_no() {
    let (screen, data) = (Screen::new(1280, 720), tempdir().unwrap());
    let mut game = screen.open(
        &["--keyboard", "--data-dir", data.path().to_str().unwrap()],
        &[],
    );
    let mut twin = Evening::opened(Front::Window, usual());
    let ok = place(&twin, Target::Item(Item::Do(Action::Start)));
    screen.wait("the dialog", |shot| {
        is_amber(pixel(&screen, shot, [ok[0] - 60.0, ok[1]]))
    });
    let plain = screen.pointer();
    screen.point(ok);
    screen.wait("a hand over OK", |_| screen.pointer() != plain);
    let hand = screen.pointer();
    let fewer = Target::Turn(Field::Stones, Button::Left);
    for target in [
        Target::Value(Field::Board, 1),
        Target::Turn(Field::Player(Player::North), Button::Right),
        fewer,
        fewer,
        Target::Item(Item::Do(Action::Start)),
    ] {
        screen.click(place(&twin, target));
        twin.input(Input::Click(target));
    }
    assert_eq!(
        game.wait("start")["position"],
        "2S,2S,2S,2S,2S,2S/2S,2S,2S,2S,2S,2S 0 0 S 1"
    );
    let rules = twin.ledger().setup().rules();
    let (layout, mut position) = (Layout::of(rules.variation(), false), rules.start());
    loop {
        let event = game.wait_any(&["move", "turn", "end"]);
        match (event["event"].as_str().unwrap(), event["player"].as_str()) {
            ("end", _) => break,
            ("move", _) => {
                position = rules
                    .read_position(event["position"].as_str().unwrap())
                    .unwrap()
            }
            (_, Some("south")) => {
                let legal = position.legal();
                let centre = |pit| {
                    layout
                        .hole(Hole {
                            row: Player::South,
                            pit,
                        })
                        .center()
                        .into()
                };
                let has_oval = |shot: &Shot, hole: Hole| {
                    let rect = layout.hole(hole);
                    // The ring that marks where a move ends may lie over an oval, so any bright point of the rim counts.
                    (0..14).any(|down| {
                        pixel(&screen, shot, [rect.x - 6.0, rect.center().y + down as f32])
                            .iter()
                            .any(|&part| part > 240)
                    })
                };
                screen.point([516.0, 340.0]);
                let is_first = game.count("move") == 0;
                screen.wait("the ovals", |shot| {
                    let white = |hole: Hole| {
                        pixel(&screen, shot, rim(layout, hole.row, hole.pit.number()))
                            .iter()
                            .all(|&part| part > 235)
                    };
                    let right = |hole: Hole| {
                        if hole.row == Player::South && legal.contains(hole.pit) {
                            has_oval(shot, hole)
                        } else {
                            !white(hole)
                        }
                    };
                    layout.holes().all(right)
                        && (!is_first
                            || white(Hole {
                                row: Player::South,
                                pit: pit(1),
                            }))
                        && screen.pointer() != hand
                });
                screen.point(centre(legal.last().unwrap()));
                screen.wait("the hand", |_| screen.pointer() == hand);
                screen.xdotool("click 1");
            }
            _ => {}
        }
    }
    twin.input(Input::Escape);
    [Action::Resign, Action::Confirm]
        .into_iter()
        .for_each(|action| twin.choose(action));
    twin.watch();
    let no = place(&twin, Target::Item(Item::Do(Action::Refuse)));
    screen.point(no);
    screen.wait("the result", |shot| {
        screen.pointer() == hand && pixel(&screen, shot, [100.0, 250.0])[0] < 40
    });
    screen.xdotool("click 1");
    screen.wait("the final board", |shot| {
        matches!(pixel(&screen, shot, [516.0, 250.0]), [110..=255, _, 0..90])
            && screen.pointer() != hand
    });
    screen.click([516.0, 340.0]);
    screen.wait("the dialog again", |shot| {
        is_amber(pixel(&screen, shot, [ok[0] - 60.0, ok[1]]))
    });
    screen.keys("ctrl+q");
    assert_eq!(game.exit_code(), Some(0));

    // The dialog remembers, and the game is listed and can be replayed.
    let mut again = screen.open(
        &["--keyboard", "--data-dir", data.path().to_str().unwrap()],
        &[],
    );
    screen.keys("Return");
    assert_eq!(again.wait("start")["position"], rules.start().to_string());
    assert_eq!(
        DataFolder {
            path: data.path().into()
        }
        .past_games(9)
        .len(),
        1
    );
}

#[test]
fn a_box_drives_the_dialog_and_the_board_fits_any_window() {
    for (width, height) in [(800, 480), (900, 1400)] {
        let (screen, folder) = (Screen::new(width, height), tempdir().unwrap());
        let path = folder.path().join("box");
        let simulated = SimBox::plugged_at(&path);
        let mut game = screen.open(&["--port", path.to_str().unwrap()], &[]);
        simulated.await_link();
        // Over to the stones, one fewer, and back to OK.
        let walk = |button, steps| (0..steps).for_each(|_| simulated.press(button));
        [
            (Button::Right, 5),
            (Button::Enter, 1),
            (Button::Left, 2),
            (Button::Enter, 1),
            (Button::Left, 5),
            (Button::Enter, 1),
        ]
        .into_iter()
        .for_each(|(button, steps)| walk(button, steps));
        let start = Rules::default()
            .with_stones(Stones::new(7).unwrap())
            .start();
        assert_eq!(game.wait("start")["position"], start.to_string());
        screen.wait("the board", |shot| shows_pebbles(&screen, shot, &start));
    }
}

#[test]
fn a_record_is_replayed_and_played_on() {
    let screen = Screen::new(1280, 720);
    let mut game = screen.open(
        &[
            "replay",
            crate::support::project("tests/data/typed/clean.pgn")
                .to_str()
                .unwrap(),
            "--keyboard",
        ],
        &[],
    );
    let rules = Rules::default();
    let (start, after) = (rules.start(), rules.start().after(pit(3)).unwrap());
    screen.wait("the start", |shot| shows_pebbles(&screen, shot, &start));
    screen.keys("Right");
    screen.wait("the first move", |shot| {
        shows_pebbles(&screen, shot, &after)
            && is_sky(pixel(
                &screen,
                shot,
                rim(Layout::of(rules.variation(), false), Player::North, 9),
            ))
    });
    screen.keys("Return Right Return");
    assert_eq!(game.wait("start")["position"], after.to_string());
}

#[test]
fn a_kiosk_demonstrates_and_only_the_staff_key_ends_it() {
    let (screen, data) = (Screen::new(1280, 720), tempdir().unwrap());
    let mut game = screen.open(
        &[
            "--kiosk",
            "--keyboard",
            "--data-dir",
            data.path().to_str().unwrap(),
        ],
        &[],
    );
    game.wait("move");
    screen.keys("ctrl+q alt+F4 Escape Escape F11 Right Return Left");
    screen.click(place(
        &Evening::opened(Front::Window, usual()),
        Target::Item(Item::Do(Action::Start)),
    ));
    screen.keys("Return");
    assert_eq!(game.wait("start")["rules"], "mmp");
    screen.keys("ctrl+shift+q");
    assert_eq!(
        (game.exit_code(), data.path().join("settings.json").exists()),
        (Some(0), false)
    );
}

#[test]
fn sound_reaches_the_device() {
    let (screen, folder) = (Screen::new(1280, 720), tempdir().unwrap());
    let (pipe, config) = (
        folder.path().join("samples"),
        folder.path().join("alsa.conf"),
    );
    nix::unistd::mkfifo(&pipe, nix::sys::stat::Mode::S_IRWXU).unwrap();
    std::fs::write(
        &config,
        format!(
            "pcm.default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
        ),
    )
    .unwrap();
    let _game = screen.open(
        &[
            "--keyboard",
            "--start",
            "--south",
            "easy",
            "--north",
            "easy",
        ],
        &[("ALSA_CONFIG_PATH", config.to_str().unwrap())],
    );
    let (sender, heard) = std::sync::mpsc::channel();
    let samples = std::fs::File::options()
        .read(true)
        .write(true)
        .open(pipe)
        .unwrap();
    std::thread::spawn(move || {
        sender.send(
            std::io::BufReader::new(samples)
                .bytes()
                .flatten()
                .filter(|&byte| byte != 0)
                .nth(2000),
        )
    });
    assert!(
        heard
            .recv_timeout(crate::support::PATIENCE)
            .unwrap()
            .is_some()
    );
}

#[test]
fn with_no_graphics_driver_the_way_on_is_no_window() {
    let screen = Screen::new(320, 200);
    let mut game = Program::start_with(&["--keyboard"], |command| {
        command
            .env("DISPLAY", &screen.display)
            .env("VK_ICD_FILENAMES", "/none")
            .env("VK_DRIVER_FILES", "/none");
    });
    let said: Vec<_> = game.stderr.iter().chain(game.stdout.iter()).collect();
    assert!(
        matches!(&said[..], [line] if line.contains("no graphics driver") && line.contains("--no-window")),
        "{said:?}"
    );
    assert_eq!(game.exit_code(), Some(1));
}
