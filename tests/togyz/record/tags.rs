//! How tags are quoted, and what they mean.

use super::*;

#[track_caller]
fn setup_of(tags: &str) -> Setup {
    right_game(tags).ledger.setup().clone()
}

#[track_caller]
fn souths_name(tag: &str) -> String {
    setup_of(tag).names[Player::South].clone()
}

#[track_caller]
fn reason_of(file: &str) -> Reason {
    right_game(file).ledger.outcome().unwrap().reason
}

#[test]
fn a_game_without_tags_is_a_tournament_game_between_people() {
    assert_eq!(setup_of("32"), tournament(Rules::default()));
}

#[test]
fn a_tag_may_be_typed_with_other_quotes() {
    for tag in [
        "[White \"Aida K\"]",
        "[ white\"Aida K\" ]",
        "[White “Aida K”]",
        "[White «Aida K»]",
        "[White 'Aida K']",
        "[White\n\"Aida K\"\n]",
    ] {
        assert_eq!(souths_name(tag), "Aida K", "{tag}");
    }
    assert_eq!(souths_name(r#"[White "The "Fox""]"#), r#"The "Fox""#);
}

#[test]
fn brackets_round_what_is_no_name_make_no_tag() {
    assert_eq!(right_game("32 98\n[11 54]").moves, 4);
    assert_mistake("32 98\n[then 11 54]", 2, "unclear whether 11");
}

#[test]
fn escapes_are_undone_and_any_other_backslash_is_kept() {
    let escaped = r#"[White "a\\b\"c\nd\re\tf\u{1b}g"]"#;
    assert_eq!(souths_name(escaped), "a\\b\"c\nd\re\tf\x1bg");
    assert_eq!(souths_name(r#"[White "\u{41\u{42}"]"#), r"\u{41B");
    let no_escapes = r"C:\games\u{d800}\u{no}\u{1";
    assert_eq!(
        souths_name(&format!("[White \"{no_escapes}\"]")),
        no_escapes
    );
}

#[test]
fn a_question_mark_is_no_name_unless_a_tag_says_so() {
    assert_eq!(souths_name("[White \"?\"]"), "");
    assert_eq!(souths_name("[White \"?\"] [WhiteNamed \"on\"]"), "?");
}

#[test]
fn values_are_read_in_any_letter_case_and_with_spaces_round_them() {
    let setup = setup_of("[Rules \" KALAH \"] [Chance \"On\"] [OnTimeout \"LOSE\"]");
    assert_eq!(setup.rules().variation().name, "kalah");
    assert!(setup.chance);
    assert_eq!(setup.on_timeout, OnTimeout::Lose);
    assert!(!setup_of("[Chance \"OFF\"]").chance);
}

#[test]
fn a_value_that_cannot_be_is_told_with_what_to_write() {
    for (name, value, advice) in [
        ("Togyz", "3", "a newer togyz wrote it"),
        (
            "Goal",
            "163",
            "write a number from 1 to that of all the pebbles",
        ),
        ("Rules", "chess", "write a name that --rules takes"),
        ("Stones", "0", "write a number from 1 to 12"),
        ("Stones", "13", "write a number from 1 to 12"),
        ("ExtraTurn", "yes", "write on or off"),
        ("TuzdykBan", "none", "write same-number or facing"),
        ("Chance", "1", "write on or off"),
        ("Seed", "-1", "write a whole number"),
        ("TurnTime", "0", "write seconds"),
        ("OnTimeout", "wait", "write play or lose"),
        ("BlackNamed", "?", "write on or off"),
    ] {
        let file = format!("[Event \"?\"]\n[{name} \"{value}\"]\n32");
        let told = format!("the tag {name} cannot be \"{value}\": {advice}");
        assert_mistake(&file, 2, &told);
    }
    assert_mistake("[FEN \"9/9 0 0 S 1\"]", 1, "the tag FEN is a bad position");
    assert_mistake("[Result \"won\"]", 1, "the tag Result cannot be \"won\"");
}

#[test]
fn what_other_programs_mean_by_a_tag_is_left_to_them() {
    assert_eq!(setup_of("[TimeControl \"600\"]").clock, Clock::Off);
    let own = setup_of("[Togyz \"1\"] [TimeControl \"600\"]");
    assert_eq!(own.clock, Clock::minutes(10, 0));
    let players = setup_of("[WhiteType \"program\"]").players;
    assert_eq!(players[Player::South], Who::Human);
}

#[test]
fn the_result_comes_from_the_tag_or_from_after_the_moves() {
    for (tag, after_moves, result) in [
        ("0-1", "", "0-1"),
        ("0-1", "*", "0-1"),
        ("*", "1-0", "1-0"),
        ("?", "1-0", "1-0"),
        (" ", "½", "1/2-1/2"),
        ("*", "*", "*"),
    ] {
        let file = format!("[Result \"{tag}\"]\n1. 32 98 {after_moves}");
        assert_eq!(right_game(&file).result, result, "{file}");
    }
}

#[test]
fn a_game_that_the_board_did_not_end_has_a_reason_only_if_its_record_gives_one() {
    for silent in ["32 1-0", "32 1/2-1/2", "[Termination \"Normal\"] 32 1-0"] {
        assert_eq!(reason_of(silent), Reason::Recorded(RecordedCause::Unknown));
    }
    assert_eq!(
        reason_of("[Termination \"resignation\"] 32 1-0"),
        Reason::Resignation
    );
    assert_eq!(
        reason_of("[Termination \"agreement\"] 32 ½"),
        Reason::Agreement
    );
    let on_time = "[Termination \"Time forfeit\"] 32 1-0";
    assert_eq!(reason_of(on_time), Reason::Timeout);
    assert_eq!(right_game("32 *").ledger.outcome(), None);
}

#[test]
fn the_date_and_the_time_are_given_as_they_are_written() {
    let game = right_game("[Time \"14:30\"] [Date \"2026.12.??\"]");
    assert_eq!(game.date, "2026.12.?? 14:30");
}

#[test]
fn the_first_record_format_is_read() {
    let game = right_game(include_bytes!("../../data/formats/record-1.pgn"));
    let setup = game.ledger.setup();
    assert_eq!(setup.rules().variation().name, "kalah");
    assert_eq!(setup.rules().stones().get(), 5);
    assert_eq!(setup.names[Player::South], "Оңтүстік \"1\"");
    let acts = game.ledger.acts();
    assert!(acts.contains(&Act::Roll));
    assert!(acts.iter().any(|act| matches!(act, Act::Card(_))));
}
