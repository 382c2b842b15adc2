//! What is newest, whatever the clock says.

use std::os::unix::fs::symlink;

use nix::errno::Errno;

use super::*;
use crate::support::faults::{Fault, FaultyMachine, last_messages};
use crate::support::program::await_line;
use crate::support::virtual_screen::VirtualScreen;

const FIRST_RECORD: &str = include_str!("../../data/formats/record-1.pgn");

/// As releases named their records before those had numbers.
fn old_name(minute: usize) -> String {
    format!(
        "2026-12-01_{:02}-{:02}-00_000abcd.pgn",
        minute / 60,
        minute % 60
    )
}

fn old_record(south: &str) -> String {
    format!("[White \"{south}\"]\n\n1. 76(10) *\n")
}

fn souths_newest_first(data: &Path) -> Vec<String> {
    let south = |game: Ledger| game.setup().names[Player::South].clone();
    recorded_games(data).into_iter().map(south).collect()
}

/// A game that pit 7 ends.
fn start_game(machine: &FaultyMachine, south: &str) -> Program {
    machine.start(&[&TEXT_GAME[..], &["--goal=2", "--south-name", south]].concat())
}

#[test]
fn the_past_games_are_listed_as_they_were_played() {
    let mut machine = FaultyMachine::new();
    let mut played = vec!["older", "old"];
    for (minute, south) in played.iter().enumerate() {
        let file = machine.data.join("records").join(old_name(minute));
        put(&file, &old_record(south));
    }
    for (south, time) in [
        ("summer time", "2027-10-31T00:50:00Z"),
        ("winter time", "2027-10-31T01:10:00Z"),
        ("far ahead", "2099-01-01T12:00:00Z"),
        ("corrected", "2027-11-01T12:00:00Z"),
        ("no clock", "1970-01-01T00:05:00Z"),
        ("booted again", "1970-01-01T00:01:00Z"),
        ("ninth", "1970-01-01T00:01:00Z"),
        ("tenth", "1970-01-01T00:01:00Z"),
        ("eleventh", "1970-01-01T00:01:00Z"),
        ("twelfth", "1970-01-01T00:01:00Z"),
    ] {
        machine.set_clock(time);
        let mut game = start_game(&machine, south);
        game.type_line("7");
        assert_eq!(last_messages(game), "");
        played.push(south);
    }
    played.reverse();
    assert_eq!(souths_newest_first(&machine.data), played);

    let path = machine.data.clone();
    let newest = DataFolder { path }.past_games(1).remove(0);
    assert!(newest.date.starts_with("1970.01.01"), "{}", newest.date);
}

#[test]
fn the_game_that_began_last_is_resumed() {
    let mut machine = FaultyMachine::new();
    // Each is still running when the next begins, which therefore leaves it alone.
    let mut games = Vec::new();
    for (rules, time) in [
        ("--rules=oware", "2099-01-01T12:00:00Z"),
        ("--rules=kalah", "1970-01-01T00:01:00Z"),
    ] {
        machine.set_clock(time);
        let mut game = machine.start(&[&TEXT_GAME[..], &[rules]].concat());
        game.type_line("1");
        game.wait("move");
        games.push(game);
    }
    for game in games {
        assert_eq!(last_messages(game), "");
    }
    let resumed = resume(&machine.data, "");
    assert_eq!(resumed.events("start")[0]["rules"], "kalah");
}

#[test]
fn a_record_is_not_numbered_while_the_others_cannot_be_seen() {
    let machine = FaultyMachine::new();
    for south in ["first", "second"] {
        play(&machine.data, &["--goal=2", "--south-name", south], "7\n");
    }
    machine.fail(Fault::of("list", Errno::EIO).within("records"));
    let mut game = start_game(&machine, "third");
    game.type_line("7");
    last_messages(game);

    resume(&machine.data, "");
    let souths = souths_newest_first(&machine.data);
    assert_eq!(souths, ["third", "second", "first"]);
}

#[test]
fn a_kiosk_whose_clock_was_set_back_removes_its_oldest_records() {
    let screen = VirtualScreen::stage_sized();
    let mut machine = FaultyMachine::new();
    let records = machine.data.join("kiosk/records");
    for minute in 0..200 {
        put(&records.join(old_name(minute)), FIRST_RECORD);
    }
    for time in ["1970-01-01T00:05:00Z", "1970-01-01T00:01:00Z"] {
        machine.set_clock(time);
        machine.fail(Fault::of("unlink", Errno::EIO).only_at(1));
        let mut kiosk = machine.open_window(&screen, &["--keyboard", "--kiosk", "--start"]);
        kiosk.wait("turn");
        screen.keys("7");
        kiosk.wait("move");
        // The game in play becomes a record, and the first try to make room for it fails.
        screen.keys("ctrl+shift+q");
        await_line(&kiosk.stderr, "works again");
        last_messages(kiosk);
    }
    let names = names_in(&records);
    assert_eq!(names.len(), 200);
    assert!(names[..2].iter().all(|name| name.starts_with("1970")));
    assert_eq!(names[2], old_name(2));
}

#[test]
fn only_a_kiosks_own_records_are_counted_and_removed() {
    let data = tempdir().unwrap();
    let records = data.path().join("records");
    let copy = old_name(0).replace(".pgn", " (copy).pgn");
    for name in [
        "1995 final.pgn",
        "2026-12-01_00-00-00_final.pgn",
        "z.pgn",
        &copy,
    ] {
        put(&records.join(name), FIRST_RECORD);
    }
    fs::create_dir(records.join(old_name(1))).unwrap();
    symlink("z.pgn", records.join(old_name(2))).unwrap();
    put(&records.join(old_name(4)), FIRST_RECORD);
    let kept = names_in(&records);
    put(&records.join(old_name(3)), FIRST_RECORD);

    let path = data.path().into();
    DataFolder { path }.keep_newest_records(1).unwrap();
    assert_eq!(names_in(&records), kept);
}

#[test]
fn a_save_of_an_earlier_release_that_has_its_record_is_not_offered() {
    let data = tempdir().unwrap();
    let save = old_name(0).replace(".pgn", ".json");
    put(&data.path().join("unfinished").join(save), FIRST_SAVE);
    put(&data.path().join("records").join(old_name(0)), FIRST_RECORD);
    assert_eq!(resume(data.path(), "").code, Some(1));
    assert_eq!(names_in(&data.path().join("unfinished")), [""; 0]);
}
