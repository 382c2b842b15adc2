//! The real window under Xvfb, played by real keys and a real pointer.

mod display_faults;
mod keys;
mod painting;
pub mod pictures;
mod pointing;
mod sounds;

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::Path;
use std::sync::mpsc;

use ggez::glam::{Vec2, vec2};
use nix::sys::stat::Mode;
use nix::unistd::mkfifo;
use serde_json::{Value, json};
use tempfile::tempdir;
use togyz::internals::*;

use crate::support::program::{Program, run_in};
use crate::support::pty::Pty;
use crate::support::sim_box::SimBox;
use crate::support::simulation::*;
use crate::support::virtual_screen::{Pixel, Screenshot, VirtualScreen};
use crate::support::{PATIENCE, project};
use crate::window::pictures::settled;

const MIDDLE_OF_BOARD: Vec2 = vec2(516.0, 340.0);

/// Where the window draws something, worked out from a simulation in the same state.
fn place_of(target: Target, twin: &Simulation) -> Vec2 {
    let areas = settled(&twin.view(), twin.now).click_areas;
    let found = areas.iter().find(|area| area.target == target);
    let area = found.unwrap_or_else(|| panic!("no {target:?}"));
    area.rect.center().into()
}

pub fn place_of_button(label: &str, twin: &Simulation) -> Vec2 {
    place_of(twin.target(label, EntryPart::Whole), twin)
}

pub fn is_amber(pixel: Pixel) -> bool {
    pixel.red > 230 && (160..215).contains(&pixel.green) && pixel.blue < 140
}

fn is_sky_blue(pixel: Pixel) -> bool {
    pixel.red < 180 && pixel.green > 180 && pixel.blue > 230
}

fn is_pebble(pixel: Pixel) -> bool {
    pixel.blue > 140
}

pub fn shows_new_game_dialog(shot: &Screenshot) -> bool {
    let ok = place_of_button("Play", &Simulation::at_dialog(usual()));
    let beside_its_label = ok - vec2(60.0, 0.0);
    is_amber(shot.on_stage(beside_its_label))
}

/// Whether much of the lower half of South's panel is so, as more than a line of text would be.
fn shows_beside_south(shot: &Screenshot, is_wanted: impl Fn(Pixel) -> bool) -> bool {
    let point =
        |index: u16| vec2(1050.0, 540.0) + 5.0 * vec2((index % 38).into(), (index / 38).into());
    (0..38 * 16)
        .filter(|&index| is_wanted(shot.on_stage(point(index))))
        .count()
        > 90
}

fn layout_of(position: &Position) -> Layout {
    Layout::of(position.rules().variation())
}

/// A point of the oval round a hole.
fn rim(layout: Layout, hole: Hole) -> Vec2 {
    let rect = layout.hole(hole);
    vec2(rect.x - 6.0, rect.center().y)
}

/// Whether the pebbles lie as in the position, with the mover's colour round one pit.
pub fn shows_turn(shot: &Screenshot, position: &Position, highlighted: u8) -> bool {
    let hole = Hole {
        row: position.mover(),
        pit: pit(highlighted),
    };
    // A neighbour's ring may lie on the outer edge of the rim.
    let pixel = shot.on_stage(rim(layout_of(position), hole) + vec2(2.0, 0.0));
    let has_movers_colour = match hole.row {
        Player::South => is_amber(pixel),
        Player::North => is_sky_blue(pixel),
    };
    has_movers_colour && shows_pebbles(shot, position)
}

/// Whether each pit shows a pebble where its last one belongs, and none further on.
pub fn shows_pebbles(shot: &Screenshot, position: &Position) -> bool {
    let layout = Layout {
        stage: shot.viewport().stage,
        ..layout_of(position)
    };
    let mut holes = layout.holes().filter(|&hole| !position.is_tuzdyk(hole));
    holes.all(|hole| {
        let place = Place::Hole(hole);
        let has_last_of =
            |count: usize| is_pebble(shot.on_stage(layout.heap(place, count)[count - 1].at));
        let count = usize::from(position.count(place));
        let has_enough = count == 0 || has_last_of(count);
        // Other boards keep a heap in its middle, so more would lie where these do.
        let is_kazakh = position.rules().variation().board == BoardKind::Kazakh;
        let has_too_many = is_kazakh && count < 8 && has_last_of(count + 3);
        has_enough && !has_too_many
    })
}

/// Whether South's legal pits have ovals, and no other has a white one.
fn shows_ovals(shot: &Screenshot, position: &Position) -> bool {
    let layout = layout_of(position);
    layout.holes().all(|hole| {
        if hole.row != Player::South || !position.legal().contains(hole.pit) {
            return !has_white_oval(shot, layout, hole);
        }
        // The dotted ring may lie over an oval, so any bright point of the rim counts.
        (0..14).any(|down| {
            shot.on_stage(rim(layout, hole) + vec2(0.0, down as f32))
                .brightest_part()
                > 240
        })
    })
}

fn has_white_oval(shot: &Screenshot, layout: Layout, hole: Hole) -> bool {
    shot.on_stage(rim(layout, hole)).darkest_part() > 235
}

pub fn position_in(event: &Value, rules: Rules) -> Position {
    rules
        .read_position(event["position"].as_str().unwrap())
        .unwrap()
}

fn with_data_in(folder: &Path) -> [&str; 3] {
    ["--keyboard", "--data-dir", folder.to_str().unwrap()]
}

#[test]
fn keys_play_through_the_die_and_the_cards_to_the_end_and_a_rematch() {
    const START: &str = "8,1S/2S,1,1S,3,1S,2S,1 76 79 S 11";
    let screen = VirtualScreen::stage_sized();
    let mut game = screen.open(&["--keyboard", "--position", START, "--seed", "1"]);
    screen.keys("s");
    let start = position_in(&game.wait("start"), Rules::default());
    screen.wait("the board", |shot| shows_turn(shot, &start, 7));

    // The first two are North's keys.
    screen.keys("l k d");
    let cursor = game.wait_any(&["cursor", "move"]);
    assert_eq!(cursor["event"], "cursor");
    assert_eq!(cursor["player"], "south");
    assert_eq!(cursor["pit"], 8);
    screen.wait("the highlight", |shot| shows_turn(shot, &start, 8));
    screen.keys("s");
    let after = position_in(&game.wait("move"), Rules::default());

    assert_eq!(game.wait("offer")["kind"], "die");
    screen.wait("the die", |shot| {
        shows_beside_south(shot, |pixel| pixel.darkest_part() > 150)
    });
    screen.keys("s");
    assert_ne!(game.wait("die")["value"].as_i64().unwrap(), 0);

    assert_eq!(game.wait("offer")["kind"], "cards");
    screen.wait("the dark red back of a card", |shot| {
        shows_beside_south(shot, |pixel| {
            (70..=160).contains(&pixel.red) && pixel.green < 60 && pixel.blue < 60
        })
    });
    screen.keys("a space");
    game.wait("card");
    game.wait("turn");
    screen.wait("North's turn", |shot| shows_turn(shot, &after, 1));

    screen.keys("Escape");
    assert_eq!(game.wait("pause")["paused"], true);
    let layout = layout_of(&after);
    screen.wait("the cloth over the board", |shot| {
        let first_pebble = |hole| layout.heap(Place::Hole(hole), 1)[0].at;
        layout
            .holes()
            .all(|hole| !is_pebble(shot.on_stage(first_pebble(hole))))
    });
    screen.keys("Escape");
    game.wait_pressing("move", || screen.keys("k"));

    let mut last = game.wait("turn");
    while last["event"] != "end" {
        screen.keys("Return");
        game.wait_any(&["move", "die", "card"]);
        last = game.wait_any(&["turn", "offer", "end"]);
    }
    let dice: i64 = game
        .seen
        .iter()
        .filter_map(|event| event["value"].as_i64())
        .sum();
    let score = |player: usize| last["scores"][player].as_i64().unwrap();
    assert_eq!(score(0) + score(1), 162 + dice);

    let rematch = game.wait_pressing("start", || screen.keys("Right Return"));
    assert_eq!(rematch["position"], START);
    screen.keys("ctrl+q");
    assert_eq!(game.exit_code(), Some(0));
}

/// Clicks South's last legal pit in every turn. `hand` is the pointer's image over what can be clicked.
fn click_through_a_game(screen: &VirtualScreen, game: &mut Program, start: Position, hand: &[u32]) {
    let layout = layout_of(&start);
    let first_hole = Hole {
        row: Player::South,
        pit: pit(1),
    };
    screen.wait("a white oval", |shot| {
        has_white_oval(shot, layout, first_hole)
    });
    let mut position = start;
    loop {
        let event = game.wait_any(&["move", "turn", "end"]);
        if event["event"] == "end" {
            return;
        }
        if event["event"] == "move" {
            position = position_in(&event, start.rules());
        } else if event["player"] == "south" {
            screen.point_at(MIDDLE_OF_BOARD);
            screen.wait("the ovals", |shot| {
                shows_ovals(shot, &position) && screen.pointer_image() != hand
            });
            let hole = Hole {
                row: Player::South,
                pit: position.legal().last().unwrap(),
            };
            screen.point_at(layout.hole(hole).center().into());
            screen.wait("the hand", |_| screen.pointer_image() == hand);
            screen.click();
        }
    }
}

#[test]
fn a_game_of_mmp_against_the_computer_is_played_by_mouse_from_the_dialog_to_the_final_board() {
    let screen = VirtualScreen::stage_sized();
    let data = tempdir().unwrap();
    let mut game = screen.open(&with_data_in(data.path()));
    let mut twin = Simulation::at_dialog(usual());
    screen.wait("the dialog", shows_new_game_dialog);
    let arrow = screen.pointer_image();
    screen.point_at(place_of_button("Play", &twin));
    screen.wait("a hand over Play", |_| screen.pointer_image() != arrow);
    let hand = screen.pointer_image();

    // Each screen must be drawn before it is clicked.
    for (label, next) in [
        ("Togyzkumalak", "Back"),
        ("MMP", "Play"),
        ("One player", "Opponent"),
    ] {
        screen.click_at(place_of_button(label, &twin));
        twin.choose(label);
        let button = place_of_button(next, &twin);
        screen.wait(next, |shot| {
            screen.point_at(button + vec2(0.0, 9.0));
            screen.point_at(button);
            is_amber(shot.on_stage(button + vec2(-60.0, 20.0)))
        });
    }
    for (label, part) in [
        ("At the start", EntryPart::Arrow(Direction::Left)),
        ("At the start", EntryPart::Arrow(Direction::Left)),
        ("Play", EntryPart::Whole),
    ] {
        let target = twin.target(label, part);
        screen.click_at(place_of(target, &twin));
        twin.click(target);
    }
    let start = "2S,2S,2S,2S,2S,2S/2S,2S,2S,2S,2S,2S 0 0 S 1";
    assert_eq!(game.wait("start")["position"], start);
    click_through_a_game(&screen, &mut game, *twin.ledger().position(), &hand);

    for played in game.seen.iter().filter(|event| event["event"] == "move") {
        let pit = pit(played["pit"].as_u64().unwrap() as u8);
        let mover = twin.ledger().position().mover();
        twin.input(Input::Command(mover, Command::Choose(Act::Move(pit))));
        twin.watch();
    }
    screen.point_at(MIDDLE_OF_BOARD);
    screen.wait("the arrow", |_| screen.pointer_image() != hand);
    let rematch = place_of_button("Rematch", &twin);
    screen.point_at(rematch);
    screen.wait("the result, beside the final board", |shot| {
        let pixel = shot.on_stage(vec2(45.0, 360.0));
        let is_wood = pixel.red >= 110 && pixel.blue < 90;
        is_wood && screen.pointer_image() == hand
    });
    screen.point_at(place_of_button("New game", &twin));
    screen.wait_clicking("the dialog again", |shot| {
        shot.on_stage(vec2(45.0, 360.0)).red < 40
    });
    screen.keys("ctrl+q");
    assert_eq!(game.exit_code(), Some(0));

    // The dialog remembers its choices, and the game is among the past ones.
    let mut again = screen.open(&with_data_in(data.path()));
    screen.keys("Return");
    assert_eq!(again.wait("start")["position"], start);
    let folder = DataFolder {
        path: data.path().into(),
    };
    assert_eq!(folder.past_games(9).len(), 1);
}

#[test]
fn a_box_drives_the_dialog_and_the_board_fits_any_window() {
    for (width, height) in [(800, 480), (900, 1400)] {
        let screen = VirtualScreen::new(width, height);
        let folder = tempdir().unwrap();
        let port = folder.path().join("box");
        let sim_box = SimBox::plugged_at(&port);
        let mut game = screen.open(&["--port", port.to_str().unwrap()]);
        sim_box.await_settled_link();
        let press_and_enter = |button, times| {
            for _ in 0..times {
                sim_box.press(button);
            }
            sim_box.press(Button::Enter);
        };
        // Over to the stones, two fewer, and back to Play.
        press_and_enter(Button::Left, 2);
        press_and_enter(Button::Left, 2);
        press_and_enter(Button::Right, 2);

        let start = Rules::default()
            .with_stones(Stones::new(7).unwrap())
            .start();
        assert_eq!(game.wait("start")["position"], start.to_string());
        screen.wait("the board", |shot| shows_pebbles(shot, &start));
    }
}

#[test]
fn a_record_is_replayed_and_played_on() {
    let screen = VirtualScreen::stage_sized();
    let record = project("tests/data/typed/clean.pgn");
    let mut game = screen.open(&["replay", record.to_str().unwrap(), "--keyboard"]);
    let start = Rules::default().start();
    let after = start.after(pit(3)).unwrap();
    screen.wait("the start", |shot| shows_pebbles(shot, &start));
    screen.keys("Right");
    screen.wait("the first move", |shot| shows_turn(shot, &after, 9));
    screen.keys("Return Right Return");
    assert_eq!(game.wait("start")["position"], after.to_string());
}

#[test]
fn a_kiosk_demonstrates_and_only_the_staff_key_ends_it() {
    let screen = VirtualScreen::stage_sized();
    let data = tempdir().unwrap();
    let mut game = screen.open(&[&["--kiosk"], &with_data_in(data.path())[..]].concat());
    assert_eq!(game.wait("start")["demo"], true);
    game.wait("move");
    screen.keys("ctrl+q alt+F4 Escape Escape F11 Right Return");
    game.wait("abandon");
    let start = game.wait("start");
    assert_eq!(start["players"], json!(["human", "1"]));
    assert_eq!(start["goal"], 60);
    assert_eq!(start["demo"], false);
    screen.keys("ctrl+shift+q");
    assert_eq!(game.exit_code(), Some(0));
    assert!(!data.path().join("settings.json").exists());

    let days = run_in(data.path(), &["visits", "--json"], b"").json();
    let sum = |count: &str| {
        days.iter()
            .map(|day| day[count].as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!(["visitors", "games", "finished"].map(sum), [1, 1, 0]);
}

#[test]
fn a_kiosk_waits_for_a_named_port_and_gives_it_its_own_seat() {
    let screen = VirtualScreen::new(480, 800);
    let folder = tempdir().unwrap();
    let late = folder.path().join("late");
    let north = Pty::at(&folder.path().join("north"));
    let mut game = screen.open(&[
        "--kiosk",
        "--port",
        late.to_str().unwrap(),
        "--port",
        north.path(),
    ]);
    assert_eq!(game.wait("seat")["player"], "north");

    let south = Pty::at(&late);
    assert_eq!(game.wait("seat")["player"], "south");
    south.send(b"LEFT\n");
    game.wait("abandon");
}

#[test]
fn sound_reaches_the_device() {
    let screen = VirtualScreen::stage_sized();
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("samples");
    let config = folder.path().join("alsa.conf");
    mkfifo(&pipe, Mode::S_IRWXU).unwrap();
    let device = format!("type file; slave.pcm {{ type null }}; file {pipe:?}; format raw");
    fs::write(&config, format!("pcm.default {{ {device} }}")).unwrap();
    let _game = screen.open_with(
        &["--keyboard", "--start", "--south=easy", "--north=easy"],
        &[("ALSA_CONFIG_PATH", config.to_str().unwrap())],
    );

    // Opened for writing too, a pipe neither waits for its other end nor ends.
    let samples = File::options().read(true).write(true).open(pipe).unwrap();
    let (sender, heard) = mpsc::channel();
    std::thread::spawn(move || {
        let mut not_silent = BufReader::new(samples)
            .bytes()
            .flatten()
            .filter(|&byte| byte != 0);
        sender.send(not_silent.nth(2000))
    });
    assert!(heard.recv_timeout(PATIENCE).unwrap().is_some());
}
