//! The database, and what can go wrong with it.

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::support::faults::{Fault, FaultyMachine, last_messages};
use crate::support::games::seeded_cases;
use crate::support::program::await_line;
use crate::support::project;
use crate::support::virtual_screen::VirtualScreen;
use crate::window::shows_new_game_dialog;

const SAMPLE: &[u8] = include_bytes!("../../data/formats/players-1.db");

fn record(data: &Path, ledger: &Ledger) {
    let files = GameFiles::for_new_game();
    folder(data).save_record(&files, ledger).unwrap();
}

fn with_records(games: &[Ledger]) -> TempDir {
    let data = tempdir().unwrap();
    games.iter().for_each(|game| record(data.path(), game));
    data
}

fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// In a run of the program of their own.
fn make_changes(data: &Path, changes: impl IntoIterator<Item = PlayerChange>) {
    let mut book = PlayerBook::new(folder(data));
    catch_up(&mut book);
    changes.into_iter().for_each(|change| book.change(change));
    book.store(&mut Vec::new()).unwrap();
}

#[test]
fn the_sample_of_version_1_is_read() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("players.db"), SAMPLE).unwrap();
    let people = read_people(data.path());
    assert_eq!(tallies(&people), [("Dana", 2, 0), ("Әлия", 3, 2)]);
    let aliya = people.find("Aliya").unwrap();
    assert_eq!(aliya.standing.draws, 1);
    assert_eq!(aliya.progress.problems_solved(), 1);
    for achievement in [
        Achievement::Lesson("sow".into()),
        Achievement::Level("togyzkumalak", 3),
        Achievement::Level("oware", 1),
    ] {
        assert!(aliya.progress.has(&achievement), "{achievement:?}");
    }
}

#[test]
fn every_record_is_carried_over_and_counts_once() {
    let data = with_records(&[win("Aida", "Dana")]);
    let records = data.path().join("records");
    let first = files_in(records.clone()).remove(0);
    let text = fs::read_to_string(&first).unwrap();
    // A script can play the same game many times in a second.
    for number in 0..1200 {
        let name = format!("2026-12-01_10-00-00_000{number:04x}-n{}.pgn", number + 2);
        fs::write(records.join(name), text.replace("Dana", "Timur")).unwrap();
    }
    fs::write(records.join("notes.pgn"), "not a game").unwrap();
    let expected = [("Aida", 1201, 1201), ("Dana", 1, 0), ("Timur", 1200, 0)];
    assert_eq!(tallies(&read_people(data.path())), expected);

    let copy = format!("{} (copy).pgn", first.file_stem().unwrap().display());
    fs::write(records.join(copy), &text).unwrap();
    fs::write(records.join("best.pgn"), text.replace('\n', "\r\n")).unwrap();
    fs::remove_file(first).unwrap();
    assert_eq!(tallies(&read_people(data.path())), expected);
}

#[test]
fn renames_merges_and_deletions_outlast_the_records_that_have_the_old_names() {
    let data = with_records(&[win("Aida", "Dana"), win("Аида", "Timur")]);
    make_changes(
        data.path(),
        [
            Deed::MergeInto("Aida".into()).by("Аида"),
            Deed::Rename("Aida K".into()).by("Aida"),
            Deed::Delete.by("Timur"),
        ],
    );
    record(data.path(), &win("Dana", "Аида"));
    for _ in 0..2 {
        let people = read_people(data.path());
        assert_eq!(tallies(&people), [("Aida K", 3, 2), ("Dana", 2, 1)]);
    }
}

#[test]
fn an_earlier_releases_problems_go_to_the_nameless_and_the_last_name_once() {
    let data = tempdir().unwrap();
    for name in ["problems", "settings"] {
        let sample = project(&format!("tests/data/formats/{name}-1.json"));
        fs::copy(sample, data.path().join(format!("{name}.json"))).unwrap();
    }
    let settings = folder(data.path()).peek::<SettingsFile>().unwrap();
    let name = learners_name(settings.setup.as_ref().unwrap());
    assert_ne!(name, NAMELESS);
    let people = read_people(data.path());
    for name in [NAMELESS, name] {
        assert_eq!(people.find(name).unwrap().progress.problems_solved(), 1);
    }

    make_changes(data.path(), [NAMELESS, name].map(|it| Deed::Delete.by(it)));
    let people = read_people(data.path());
    assert!(people.find(NAMELESS).is_none() && people.named().is_empty());
    assert!(data.path().join("problems.json").exists());
}

#[test]
fn copies_that_write_at_once_lose_nothing_and_count_nothing_twice() {
    let data = with_records(&[win("Aida", "Dana")]);
    let run_a_copy = |copy: usize| {
        let mut book = PlayerBook::new(folder(data.path()));
        for step in 0..5 {
            record(data.path(), &win("Aida", &format!("Pupil {copy}")));
            book.change(lesson(&format!("{copy} {step}")).by("Dana"));
            catch_up(&mut book);
            while book.store(&mut Vec::new()).is_err() {}
        }
        book
    };
    let books = std::thread::scope(|scope| {
        let copies = [0, 1, 2].map(|copy| scope.spawn(move || run_a_copy(copy)));
        copies.map(|copy| copy.join().unwrap())
    });
    let people = read_people(data.path());
    assert_eq!(tallies(&people)[0], ("Aida", 16, 16));
    for (copy, mut book) in books.into_iter().enumerate() {
        let last_lesson = Achievement::Lesson(format!("{copy} 4"));
        assert!(people.has("Dana", &last_lesson));
        catch_up(&mut book);
        assert_eq!(book.people(), people);
    }
}

#[test]
fn a_damaged_database_is_set_aside_whole_and_the_records_restore_the_players() {
    let mut zeroed = SAMPLE.to_vec();
    zeroed[4096..].fill(0);
    let elsewhere = tempdir().unwrap();
    let foreign = elsewhere.path().join("cats.db");
    let of_another_program = Connection::open(&foreign).unwrap();
    of_another_program
        .execute("CREATE TABLE cats (name)", [])
        .unwrap();
    let cats = fs::read(&foreign).unwrap();

    for damaged in [&b"not a database"[..], &SAMPLE[..5000], &zeroed, &cats] {
        let data = with_records(&[against_level(6, "Aida", Player::South)]);
        fs::write(data.path().join("players.db"), damaged).unwrap();
        let mut book = PlayerBook::new(folder(data.path()));
        let warnings = catch_up(&mut book);
        assert!(
            matches!(warnings[..], [Warning::PlayersRestored { .. }]),
            "{warnings:?}"
        );
        let [kept] = &files_in(data.path().join("damaged"))[..] else {
            panic!();
        };
        assert_eq!(fs::read(kept).unwrap(), damaged);
        assert_eq!(tallies(&book.people()), [("Aida", 1, 1)]);
        let beaten = Achievement::Level("togyzkumalak", 6);
        assert!(read_people(data.path()).has("Aida", &beaten));
    }
}

#[test]
fn a_copy_that_is_open_goes_on_with_the_database_that_another_has_restored() {
    let data = with_records(&[win("Aida", "Dana")]);
    let mut open = PlayerBook::new(folder(data.path()));
    catch_up(&mut open);
    fs::write(data.path().join("players.db"), "damage").unwrap();
    make_changes(data.path(), [Deed::Join.by("Timur")]);

    open.change(Deed::Join.by("Zere"));
    assert!(catch_up(&mut open).is_empty());
    assert_eq!(open.people().named().len(), 4);
    assert_eq!(open.people(), read_people(data.path()));
    assert_eq!(files_in(data.path().join("damaged")).len(), 1);
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn no_wrong_byte_loses_the_file_or_a_new_game(place in 0..SAMPLE.len(), byte: u8) {
        // Most of a page is empty. Its head and its rows are at its two ends.
        let page = place / 4096 * 4096;
        let mut bytes = SAMPLE.to_vec();
        bytes[page + (4096 - 400 + place % 520) % 4096] = byte;
        let data = with_records(&[win("Zere", "")]);
        fs::write(data.path().join("players.db"), &bytes).unwrap();
        let mut book = PlayerBook::new(folder(data.path()));
        for warning in catch_up(&mut book) {
            if let Warning::PlayersRestored { kept, .. } = warning {
                prop_assert!(fs::read(kept).unwrap() == bytes);
            }
        }
        prop_assert_eq!(book.people().find("Zere").unwrap().standing.wins, 1);
    }
}

#[test]
fn a_newer_releases_database_is_never_touched() {
    let data = with_records(&[win("Aida", "Dana")]);
    let file = data.path().join("players.db");
    fs::write(&file, SAMPLE).unwrap();
    let newer = Connection::open(&file).unwrap();
    newer.pragma_update(None, "user_version", 2).unwrap();
    let before = fs::read(&file).unwrap();

    let mut book = PlayerBook::new(folder(data.path()));
    assert!(matches!(catch_up(&mut book)[..], [Warning::Newer { .. }]));
    book.change(Deed::Delete.by("Dana"));
    book.store(&mut Vec::new()).unwrap();
    assert!(catch_up(&mut book).is_empty());
    assert_eq!(tallies(&book.people()), [("Aida", 1, 1)]);
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn a_database_that_is_out_of_reach_takes_all_that_has_waited_when_it_is_back() {
    let data = with_records(&[win("Aida", "Dana")]);
    let in_the_way = data.path().join("players.db");
    fs::create_dir(&in_the_way).unwrap();
    let mut book = PlayerBook::new(folder(data.path()));
    let warnings = catch_up(&mut book);
    assert!(matches!(warnings[..], [Warning::OutOfReach { .. }]));
    assert!(!book.has_unsaved_changes());
    book.change(Deed::Rename("Zere".into()).by("Dana"));
    assert!(book.store(&mut Vec::new()).is_err());
    let expected = [("Aida", 1, 1), ("Zere", 1, 0)];
    assert_eq!(tallies(&book.people()), expected);

    fs::remove_dir(in_the_way).unwrap();
    book.store(&mut Vec::new()).unwrap();
    assert_eq!(tallies(&read_people(data.path())), expected);
}

#[test]
fn a_window_writes_the_players_when_space_returns() {
    let screen = VirtualScreen::stage_sized();
    let machine = FaultyMachine::new();
    fs::create_dir_all(&machine.data).unwrap();
    let sample = project("tests/data/formats/problems-1.json");
    fs::copy(sample, machine.data.join("problems.json")).unwrap();
    machine.fail(Fault::FULL_DISK.within("players"));
    let window = machine.open_window(&screen, &["--keyboard"]);
    await_line(&window.stderr, "cannot save in");
    machine.mend();
    await_line(&window.stderr, "works again");
    screen.wait("the dialog", shows_new_game_dialog);
    screen.keys("ctrl+q");
    assert_eq!(last_messages(window), "");

    fs::remove_file(machine.data.join("problems.json")).unwrap();
    let people = read_people(&machine.data);
    assert_eq!(people.find(NAMELESS).unwrap().progress.problems_solved(), 1);
}
