//! The data folder: saves, settings, and what can go wrong with them.

mod disk_thread;
mod failing_disk;
mod newest;
mod two_copies;
mod unusable_files;
mod visits;

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::tempdir;
use togyz::internals::*;

use crate::record::any_game;
use crate::support::games::seeded_cases;
use crate::support::kills::moves_lost_by_kills;
use crate::support::program::{Finished, Program, run_in};
use crate::support::simulation::*;

const TEXT_GAME: [&str; 4] = ["--no-window", "--keyboard", "--events", "-"];
const FIRST_SAVE: &str = include_str!("../../data/formats/save-1.json");
const FIRST_SETTINGS: &str = include_str!("../../data/formats/settings-1.json");

fn play(data: &Path, options: &[&str], lines: &str) -> Finished {
    run_in(data, &[&TEXT_GAME, options].concat(), lines.as_bytes())
}

fn resume(data: &Path, lines: &str) -> Finished {
    play(data, &["--resume"], lines)
}

fn enters(count: usize) -> String {
    "enter\n".repeat(count)
}

fn json_files(folder: PathBuf) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "json")
        })
        .collect()
}

/// Sorted. A folder that does not exist has none.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten();
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<String> = entries.map(Result::unwrap).map(name).collect();
    names.sort();
    names
}

/// Makes the file's folder too.
fn put(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

/// The newest first.
fn recorded_games(data: &Path) -> Vec<Ledger> {
    let games = DataFolder { path: data.into() }.past_games(usize::MAX);
    games.into_iter().map(|game| game.ledger).collect()
}

/// The events after the start, without their times.
fn course_of(game: &Finished) -> Vec<Value> {
    let mut events = game.json();
    events.retain(|event| event["event"] != "start");
    for event in &mut events {
        event["ms"] = Value::Null;
    }
    events
}

#[test]
fn a_resumed_game_goes_on_exactly_as_an_unbroken_one() {
    let options = [
        "--seed=8",
        "--stones=7",
        "--turn-time=500",
        "--tuzdyk-ban=facing",
    ];
    let whole = course_of(&play(tempdir().unwrap().path(), &options, &enters(60)));
    // Stopping at each of these leaves a move, a die, the cards and a card in force.
    for first in [2, 3, 9, 11, 28] {
        let data = tempdir().unwrap();
        let mut events = course_of(&play(data.path(), &options, &enters(first)));
        // The open choice is announced again.
        events.pop();
        events.extend(course_of(&resume(data.path(), &enters(60 - first))));
        assert_eq!(events, whole, "stopped after {first}");
    }
}

#[test]
fn the_clocks_and_the_highlight_are_resumed() {
    let mut sim = Simulation::in_terminal(Setup {
        clock: Clock::minutes(7, 0),
        ..usual()
    });
    sim.wait(100_000 - ENTER_REST);
    sim.enter(1);
    sim.wait(20_500);
    sim.press(Button::Left);
    let file = write_save(&sim.game().saved(sim.now));

    let mut later = Simulation::at_dialog(named("kalah"));
    later.set_aside(read_save(file.as_bytes()).unwrap());
    later.choose("Continue");
    assert_eq!(later.cursor(), 6);
    assert_eq!(later.seconds_left(), 400.0);
    assert_eq!(
        later.game().move_time(Player::South).unwrap().as_secs(),
        320
    );
}

#[test]
fn a_game_that_is_saved_again_while_it_is_being_set_up_keeps_its_clock() {
    let mut sim = Simulation::in_terminal(usual());
    sim.enter(1);
    sim.wait(20_000);
    let saved = sim.game().saved(sim.now);
    let mut later = Simulation::at_dialog(usual());
    later.set_aside(saved.clone());
    later.choose("Continue");
    assert!(later.is_showing());
    assert_eq!(later.game().saved(later.now), saved);
}

#[test]
fn a_new_game_files_the_unfinished_one_and_a_finished_game_is_a_record() {
    const NAME: &str = "a \"b\"\n]";
    let data = tempdir().unwrap();
    play(data.path(), &["--south-name", NAME], "7\n9\n");
    play(
        data.path(),
        &["--rules=mmp", "--south=easy", "--north=easy"],
        "",
    );

    let games = DataFolder {
        path: data.path().into(),
    }
    .past_games(9);
    let [finished, unfinished] = &games[..] else {
        panic!("{games:?}");
    };
    assert!(finished.ledger.outcome().is_some());
    assert_eq!(finished.ledger.setup().names[Player::South], "");
    assert!(unfinished.ledger.outcome().is_none());
    assert_eq!(unfinished.ledger.setup().names[Player::South], NAME);
    assert_eq!(unfinished.ledger.acts().len(), 2);
    assert_eq!(
        data.path().join("unfinished").read_dir().unwrap().count(),
        0
    );
    assert_eq!(resume(data.path(), "").code, Some(1));
}

#[test]
fn two_copies_keep_off_each_others_games() {
    let folder = tempdir().unwrap();
    let data = folder.path();
    let mut first =
        Program::start(&[&TEXT_GAME[..], &["--data-dir", data.to_str().unwrap()]].concat());
    first.type_line("7");
    first.wait("move");
    assert_eq!(resume(data, "").code, Some(1));

    play(data, &["--rules", "kalah"], "1\n");
    first.type_line("9");
    let position = first.wait("move")["position"].clone();
    first.child.stdin = None;
    assert_eq!(first.exit_code(), Some(0));
    assert_eq!(
        resume(data, &enters(300)).events("start")[0]["rules"],
        "kalah"
    );
    assert_eq!(resume(data, "").events("start")[0]["position"], position);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_state_is_offered() {
    let data = tempdir().unwrap();
    let position = play(data.path(), &[], "7\n").events("move")[0]["position"].clone();
    // Now the save before the last has the move too.
    resume(data.path(), "");
    let save = json_files(data.path().join("unfinished")).remove(0);
    let damaged = fs::read_to_string(&save)
        .unwrap()
        .replace("\"move\":7", "\"move\":6");
    fs::write(&save, &damaged).unwrap();

    let resumed = resume(data.path(), "");
    assert!(resumed.stderr.contains("damaged"), "{resumed:?}");
    assert_eq!(resumed.events("start")[0]["position"], position);
    let kept = json_files(data.path().join("damaged")).remove(0);
    assert_eq!(fs::read_to_string(kept).unwrap(), damaged);
}

#[test]
fn files_from_a_newer_version_are_refused_and_left_untouched() {
    const NEWER: &str = r#"{"version": 4, "anything": []}"#;
    let data = tempdir().unwrap();
    play(data.path(), &[], "7\n");
    let save = json_files(data.path().join("unfinished")).remove(0);
    let files = [save, data.path().join("settings.json")];
    for file in &files {
        fs::write(file, NEWER).unwrap();
    }
    let refused = resume(data.path(), "");
    assert_eq!(refused.code, Some(1));
    assert_eq!(
        refused.stderr.matches("newer togyz").count(),
        2,
        "{refused:?}"
    );

    assert_eq!(play(data.path(), &[], "7\n").code, Some(0));
    for file in &files {
        assert_eq!(fs::read_to_string(file).unwrap(), NEWER);
    }
}

#[test]
fn damaged_settings_give_the_defaults_and_a_warning_and_are_kept() {
    let data = tempdir().unwrap();
    fs::write(
        data.path().join("settings.json"),
        r#"{"version": 1, "volume": "#,
    )
    .unwrap();
    let game = play(data.path(), &[], "7\n");
    assert!(game.stderr.contains("settings.json"), "{game:?}");
    assert_eq!(game.events("move").len(), 1);
    assert_eq!(json_files(data.path().join("damaged")).len(), 1);
}

#[test]
fn a_disk_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("file"), "").unwrap();
    let game = play(
        &data.path().join("file/below"),
        &["--south=easy", "--north=easy"],
        "",
    );
    assert_eq!(game.code, Some(1));
    assert_eq!(game.events("end").len(), 1);
    assert_eq!(game.stderr.matches("cannot save in").count(), 1, "{game:?}");
}

#[test]
fn a_kill_at_any_instant_loses_at_most_the_last_move() {
    let lost = moves_lost_by_kills(200, 1);
    assert_eq!(lost.len(), 200);
    assert!(lost.iter().all(|&moves| moves <= 1), "{lost:?}");
}

#[test]
fn the_first_save_format_is_read() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("unfinished")).unwrap();
    fs::write(data.path().join("unfinished/sample.json"), FIRST_SAVE).unwrap();
    let resumed = course_of(&resume(data.path(), &enters(12)));
    let expected: Vec<Value> = include_str!("../../data/formats/save-1.events")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(resumed.len(), expected.len());
    for (event, released) in resumed.iter().zip(&expected) {
        for (field, value) in released.as_object().unwrap() {
            assert_eq!(event[field], *value);
        }
    }
    assert!(resumed.iter().any(|event| event["value"].is_number()));
    assert!(resumed.iter().any(|event| event["card"].is_string()));
}

#[test]
fn the_first_settings_format_is_read() {
    let file = SettingsFile::read(FIRST_SETTINGS.as_bytes()).unwrap();
    let settings = Settings {
        language: Some(Language::Kazakh),
        preview: false,
        volume: 1,
        speed: Speed::Fast,
        reduced_motion: true,
    };
    assert_eq!(file.settings, settings);
    assert_eq!(file.setup.as_ref().unwrap().clock, Clock::minutes(5, 2));
    assert_eq!(SettingsFile::read(file.write().as_bytes()), Ok(file));
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn a_save_comes_back_whole_or_is_known_to_be_damaged(
        ledger in any_game(),
        place: prop::sample::Index,
        new_byte: Option<u8>,
    ) {
        let saved = Saved {
page_seats: Both::default(),
            ledger,
            chance_choices: [((3, Due::Die), Act::Skip)].into(),
            game_clocks: Both::default(),
            time_left: None,
            highlight: Some(Act::Card(2)),
        };
        let mut bytes = write_save(&saved).into_bytes();
        prop_assert!(read_save(&bytes).as_ref() == Ok(&saved));

        let place = place.index(bytes.len());
        match new_byte {
            Some(byte) => bytes[place] = byte,
            None => bytes.truncate(place),
        }
        if let Ok(read) = read_save(&bytes) {
            prop_assert!(read == saved);
        }
    }
}

/// The JSON pointer of every value within a value.
fn pointers_within(value: &Value, pointer: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(key, child)| (key.clone(), child))
            .collect(),
        Value::Array(items) => (0..)
            .map(|index: usize| index.to_string())
            .zip(items)
            .collect(),
        _ => Vec::new(),
    };
    let mut pointers = Vec::new();
    for (key, child) in children {
        let own = format!("{pointer}/{key}");
        pointers.extend(pointers_within(child, &own));
        pointers.push(own);
    }
    pointers
}

/// The sample with each of its values in turn replaced by each of some awkward ones.
fn with_each_value_changed(sample: &str) -> Vec<Value> {
    let sample: Value = serde_json::from_str(sample).unwrap();
    let awkward = json!([
        0,
        1,
        2,
        13,
        -1,
        u32::MAX,
        u64::MAX,
        0.5,
        null,
        true,
        "",
        "roll",
        [],
        {}
    ]);
    let mut files = Vec::new();
    for pointer in pointers_within(&sample, "") {
        for value in awkward.as_array().unwrap() {
            let mut file = sample.clone();
            *file.pointer_mut(&pointer).unwrap() = value.clone();
            files.push(file);
        }
    }
    files
}

#[test]
fn a_changed_save_under_a_good_checksum_is_refused_or_can_be_played() {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut played = 0;
    for mut file in with_each_value_changed(FIRST_SAVE) {
        file["crc32"] = crc.checksum(file["game"].to_string().as_bytes()).into();
        let Ok(saved) = read_save(file.to_string().as_bytes()) else {
            continue;
        };
        let acts_before = saved.ledger.acts().len();
        let mut sim = Simulation::at_dialog(usual());
        sim.set_aside(saved);
        sim.choose("Continue");
        sim.watch();
        sim.enter(5);
        assert!(sim.ledger().acts().len() > acts_before, "{file}");
        played += 1;
    }
    assert!(played > 50, "{played}");
}

#[test]
fn changed_settings_are_refused_or_open_a_dialog_that_starts_a_game() {
    let mut started = 0;
    for file in with_each_value_changed(FIRST_SETTINGS) {
        let Ok(read) = SettingsFile::read(file.to_string().as_bytes()) else {
            continue;
        };
        let mut sim = Simulation::at_dialog_with(read.setup.unwrap_or(usual()), read.settings);
        assert!((0.0..=1.0).contains(&sim.view().loudness), "{file}");
        sim.press(Button::Enter);
        assert_eq!(sim.count("turn"), 1, "{file}");
        started += 1;
    }
    assert!(started > 20, "{started}");
}
