//! The text of a save. What the program does with its saves is tested in `crate::storage`.

use std::time::Duration;

use serde_json::{Value, json};

use super::*;

const FIRST_FORMAT: &str = include_str!("../../data/formats/save-1.json");

/// Why the sample save is refused once a value in its game is changed, under a good checksum.
#[track_caller]
fn refusal_with(pointer: &str, value: Value) -> Unreadable {
    let mut file: Value = serde_json::from_str(FIRST_FORMAT).unwrap();
    *file["game"].pointer_mut(pointer).unwrap() = value;
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    file["crc32"] = crc.checksum(file["game"].to_string().as_bytes()).into();
    read_save(file.to_string().as_bytes()).unwrap_err()
}

/// The same, where it must be refused as damaged.
#[track_caller]
fn cause_with(pointer: &str, value: Value) -> String {
    match refusal_with(pointer, value) {
        Unreadable::Damaged(cause) => cause,
        other => panic!("{pointer} gives {other:?}"),
    }
}

#[test]
fn a_save_of_the_first_format_is_written_again_in_todays() {
    let saved = read_save(FIRST_FORMAT.as_bytes()).unwrap();
    let expected = FIRST_FORMAT.replace(r#""version":1"#, r#""version":3"#);
    assert_eq!(write_save(&saved), expected);
}

#[test]
fn a_game_of_every_variation_comes_back_from_its_save() {
    for game in whole_games_of_every_variation() {
        let saved = Saved {
            page_seats: Both::default(),
            ledger: game.rewound(game.acts().len() - 1),
            chance_choices: [((3, Due::Die), Act::Roll)].into(),
            game_clocks: Both([Duration::from_millis(1500), Duration::from_secs(60)]),
            time_left: Some(Duration::from_millis(250)),
            highlight: game.acts().last().copied(),
        };
        let text = write_save(&saved);
        assert!(read_save(text.as_bytes()) == Ok(saved), "{text}");
    }
}

#[test]
fn a_save_cannot_make_a_setup_that_is_not_valid() {
    let cause = cause_with("/setup/stones", json!(0));
    assert_eq!(cause, "a game with no stones");
    let cause = cause_with("/setup/clock/ms", json!(0));
    assert_eq!(cause, "a clock with no time");
    // The starting position no longer fits the rules.
    assert!(cause_with("/setup/stones", json!(8)).contains("162 pebbles"));
    assert!(cause_with("/setup/rules", json!("kalah")).contains("9 pits"));
}

#[test]
fn an_act_that_cannot_happen_makes_a_save_damaged() {
    for (pointer, act) in [
        ("/acts/0", json!("roll")),
        ("/acts/0", json!("draw")),
        ("/acts/3", json!({"move": 1})),
        ("/acts/9", json!({"card": 3})),
        ("/standing/0/2", json!({"card": 0})),
        ("/standing/2/2", json!({"card": 3})),
        ("/standing/2", json!([7, "move", {"move": 1}])),
    ] {
        let cause = cause_with(pointer, act);
        assert_eq!(cause, "a move in it is not legal", "{pointer}");
    }
}

#[test]
fn a_save_with_a_value_that_this_version_lacks_is_from_a_newer_one() {
    for (pointer, value) in [
        ("/setup/rules", json!("bao")),
        ("/setup/stones", json!(13)),
        ("/setup/players/1", json!("genius")),
        ("/setup/tuzdyk_ban", json!("none")),
        ("/setup/clock/kind", json!("hourglass")),
        ("/setup/on_timeout", json!("pass")),
        ("/acts/0", json!("swap")),
    ] {
        let name = value.to_string().replace('"', "`");
        let refusal = refusal_with(pointer, value);
        let names_it = matches!(&refusal, Unreadable::Newer(cause) if cause.contains(&name));
        assert!(names_it, "{pointer} gives {refusal:?}");
    }
}
