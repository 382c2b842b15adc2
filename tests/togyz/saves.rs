//! The data folder: saves, settings, and what can go wrong with them.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::tempdir;
use togyz::internals::*;

use crate::records::any_game;
use crate::support::evening::*;
use crate::support::games::seeded_cases;
use crate::support::kills::kills;
use crate::support::program::{Finished, Program, run_in};

fn play(data: &Path, options: &[&str], lines: &str) -> Finished {
    run_in(
        data,
        &[&["--no-window", "--keyboard", "--events", "-"], options].concat(),
        lines.as_bytes(),
    )
}

fn files(data: &Path, folder: &str, extension: &str) -> Vec<PathBuf> {
    let all = data
        .join(folder)
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    all.filter(|file| file.extension().is_some_and(|own| own == extension))
        .collect()
}

fn story(game: &Finished) -> Vec<Value> {
    let told = game
        .json()
        .into_iter()
        .filter(|event| event["event"] != "start");
    told.map(|mut event| (event["ms"].take(), event).1)
        .collect()
}

#[test]
fn a_resumed_game_goes_on_exactly_as_an_unbroken_one() {
    let options = [
        "--seed",
        "8",
        "--stones",
        "7",
        "--turn-time",
        "500",
        "--tuzdyk-ban",
        "facing",
    ];
    let whole = story(&play(
        tempdir().unwrap().path(),
        &options,
        &"enter\n".repeat(60),
    ));
    // Stopping at each of these leaves a move, a die, the cards and a card in force.
    for first in [2, 3, 9, 11, 28] {
        let data = tempdir().unwrap();
        let mut told = story(&play(data.path(), &options, &"enter\n".repeat(first)));
        told.pop();
        told.extend(story(&play(
            data.path(),
            &["--resume"],
            &"enter\n".repeat(60 - first),
        )));
        assert_eq!(told, whole, "stopped after {first}");
    }
}

#[test]
fn the_clocks_and_the_highlight_are_resumed() {
    let mut evening = Evening::started(
        Front::Terminal,
        Setup {
            clock: Clock::minutes(7, 0),
            ..usual()
        },
    );
    evening.pass(99_699);
    evening.enter(1);
    evening.pass(20_500);
    evening.press(Button::Left);
    let saved = read_save(write_save(&evening.engine.game().saved()).as_bytes()).unwrap();
    let mut later = Evening::opened(Front::Window, named("kalah"));
    later.engine.offer(saved);
    later.choose(Action::Continue);
    assert_eq!(
        (
            later.cursor(),
            later.seconds_left(),
            later
                .engine
                .game()
                .allowance(Player::South)
                .unwrap()
                .as_secs()
        ),
        (6, 400.0, 320)
    );
}

#[test]
fn a_new_game_files_the_unfinished_one_and_a_finished_game_is_a_record() {
    let data = tempdir().unwrap();
    play(data.path(), &["--south-name", "a \"b\"\n]"], "7\n9\n");
    play(
        data.path(),
        &["--rules", "mmp", "--south", "easy", "--north", "easy"],
        "",
    );
    let games = DataFolder {
        path: data.path().into(),
    }
    .past_games(9);
    let facts: Vec<_> = games
        .iter()
        .map(|game| {
            (
                game.ledger.outcome().is_some(),
                game.ledger.setup().names[Player::South].as_str(),
            )
        })
        .collect();
    assert_eq!(facts, [(true, ""), (false, "a \"b\"\n]")]);
    assert_eq!(
        (
            games[1].ledger.acts().len(),
            data.path().join("unfinished").read_dir().unwrap().count()
        ),
        (2, 0)
    );
    assert_eq!(play(data.path(), &["--resume"], "").code, Some(1));
}

#[test]
fn two_copies_keep_off_each_others_games() {
    let data = tempdir().unwrap();
    let mut first = Program::start(&[
        "--no-window",
        "--keyboard",
        "--events",
        "-",
        "--data-dir",
        data.path().to_str().unwrap(),
    ]);
    first.type_line("7");
    first.wait("move");
    assert_eq!(play(data.path(), &["--resume"], "").code, Some(1));
    play(data.path(), &["--rules", "kalah"], "1\n");
    first.type_line("9");
    let position = first.wait("move")["position"].clone();
    first.child.stdin = None;
    assert_eq!(first.exit_code(), Some(0));
    assert_eq!(
        play(data.path(), &["--resume"], &"enter\n".repeat(300)).events("start")[0]["rules"],
        "kalah"
    );
    assert_eq!(
        play(data.path(), &["--resume"], "").events("start")[0]["position"],
        position
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_state_is_offered() {
    let data = tempdir().unwrap();
    let position = play(data.path(), &[], "7\n").events("move")[0]["position"].clone();
    play(data.path(), &["--resume"], "");
    let save = files(data.path(), "unfinished", "json").remove(0);
    let damaged = fs::read_to_string(&save)
        .unwrap()
        .replace("\"move\":7", "\"move\":6");
    fs::write(&save, &damaged).unwrap();
    let resumed = play(data.path(), &["--resume"], "");
    assert!(
        resumed.stderr.contains("damaged") && resumed.events("start")[0]["position"] == position,
        "{resumed:?}"
    );
    assert_eq!(
        fs::read_to_string(&files(data.path(), "damaged", "json")[0]).unwrap(),
        damaged
    );
}

#[test]
fn files_from_a_newer_version_are_refused_and_left_untouched() {
    let data = tempdir().unwrap();
    play(data.path(), &[], "7\n");
    let newer = [
        files(data.path(), "unfinished", "json").remove(0),
        data.path().join("settings.json"),
    ];
    newer
        .iter()
        .for_each(|file| fs::write(file, r#"{"version": 2, "anything": []}"#).unwrap());
    let refused = play(data.path(), &["--resume"], "");
    assert!(
        refused.code == Some(1) && refused.stderr.matches("newer togyz").count() == 2,
        "{refused:?}"
    );
    assert_eq!(play(data.path(), &[], "7\n").code, Some(0));
    assert!(
        newer
            .iter()
            .all(|file| fs::read_to_string(file).unwrap().contains("anything"))
    );
}

#[test]
fn damaged_settings_give_the_defaults_and_a_warning_and_are_kept() {
    let data = tempdir().unwrap();
    fs::write(
        data.path().join("settings.json"),
        "{\"version\": 1, \"volume\": ",
    )
    .unwrap();
    let game = play(data.path(), &[], "7\n");
    assert!(
        game.stderr.contains("settings.json")
            && game.events("move").len() == 1
            && files(data.path(), "damaged", "json").len() == 1
    );
}

#[test]
fn a_disk_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("file"), "").unwrap();
    let game = play(
        &data.path().join("file/below"),
        &["--south", "easy", "--north", "easy"],
        "",
    );
    assert!(
        game.code == Some(0)
            && game.events("end").len() == 1
            && game.stderr.lines().count() == 1
            && game.stderr.contains("--data-dir"),
        "{game:?}"
    );
}

#[test]
fn a_kill_at_any_instant_loses_at_most_the_last_move() {
    let lost = kills(200, 1);
    assert!(
        lost.len() == 200 && lost.iter().all(|&moves| moves <= 1),
        "{lost:?}"
    );
}

#[test]
fn the_first_save_and_settings_formats_are_read() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("unfinished")).unwrap();
    fs::write(
        data.path().join("unfinished/sample.json"),
        include_bytes!("../data/formats/save-1.json"),
    )
    .unwrap();
    let resumed = story(&play(data.path(), &["--resume"], &"enter\n".repeat(12)));
    let expected: Vec<Value> = include_str!("../data/formats/save-1.events")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(resumed, expected);
    assert!(
        resumed.iter().any(|event| event["value"].is_number())
            && resumed.iter().any(|event| event["card"] != json!(null))
    );

    let settings_file =
        SettingsFile::read(include_bytes!("../data/formats/settings-1.json")).unwrap();
    let settings = Settings {
        language: Some(Language::Kazakh),
        preview: false,
        volume: 1,
        speed: Speed::Fast,
        reduced_motion: true,
    };
    assert_eq!(
        (
            &settings_file.settings,
            settings_file.setup.as_ref().unwrap().clock
        ),
        (&settings, Clock::minutes(5, 2))
    );
    assert_eq!(
        SettingsFile::read(settings_file.write().as_bytes()),
        Ok(settings_file)
    );
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn a_save_comes_back_whole_or_is_known_to_be_damaged(ledger in any_game(), at: prop::sample::Index, byte: u8, cut: bool) {
        let saved = Saved { ledger, chance_choices: [((3, Due::Die), Act::Skip)].into(), game_clocks: Both::default(), time_left: None, highlight: Some(Act::Card(2)) };
        let mut bytes = write_save(&saved).into_bytes();
        prop_assert!(read_save(&bytes).as_ref() == Ok(&saved));
        let at = at.index(bytes.len());
        if cut { bytes.truncate(at) } else { bytes[at] = byte }
        prop_assert!(read_save(&bytes).ok().is_none_or(|read| read == saved));
    }

    #[test]
    fn no_value_under_a_good_checksum_upsets_the_readers(at: prop::sample::Index, value in "-?[0-9]{1,20}|null|\"[a-z]{0,6}\"|\\[\\]") {
        for sample in [include_str!("../data/formats/save-1.json"), include_str!("../data/formats/settings-1.json")] {
            let digits: Vec<_> = sample.match_indices(':').map(|(index, _)| index + 1).collect();
            let start = *at.get(&digits);
            let end = start + sample[start..].find([',', '}']).unwrap();
            let Ok(mut file) = serde_json::from_str::<Value>(&[&sample[..start], &value, &sample[end..]].concat()) else { continue };
            file["crc32"] = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(file["game"].to_string().as_bytes()).into();
            let _ = SettingsFile::read(file.to_string().as_bytes());
            if let Ok(saved) = read_save(file.to_string().as_bytes()) {
                let mut evening = Evening::opened(Front::Terminal, usual());
                evening.engine.offer(saved);
                evening.choose(Action::Continue);
                evening.enter(5);
                prop_assert_eq!(evening.told("start").len(), 1);
            }
        }
    }
}
