//! PlayStrategy's exports, and its API's lines.

use serde_json::json;

use super::*;

const BESTEMSHE: &str = "1. e1b2 c2c1 2. d1c2 e2b1 3. e1e2 c2b2";

#[test]
fn an_export_gives_its_names_and_its_ending_but_not_its_clock() {
    let game = right_game(include_bytes!("../../data/misread/playstrategy.pgn")).ledger;
    assert_eq!(
        game.setup().names,
        Both(["Оңтүстік", "Солтүстік"].map(String::from))
    );
    assert_eq!(game.setup().clock, Clock::Off);
    assert_eq!(game.outcome().unwrap().reason, Reason::Timeout);
}

#[test]
fn a_wrong_square_is_told_with_the_right_one() {
    assert_mistake(
        "1. c1h2 a2g1",
        1,
        "a2g1 is written, but the board gives a2h1",
    );
    assert_mistake("1. c1h1", 1, "the board gives c1h2(10)");
    assert_mistake(
        "1. c1h2 c1h2",
        1,
        "a move of South's, and it is North's turn",
    );
    assert_mistake("[Variant \"Bestemshe\"] e1b2 i2c1", 1, "cannot be played");
}

#[test]
fn variant_names_the_game() {
    let rules_of = |variant: &str| {
        let game = right_game(format!("[Variant \"{variant}\"]"));
        game.ledger.setup().rules().variation().name
    };
    assert_eq!(rules_of("BESTEMSHE"), "bestemshe");
    assert_eq!(rules_of("Oware"), "oware");
    for variant in ["Togyzqumalaq", "Тоғыз құмалақ", "Standard", "?"] {
        assert_eq!(rules_of(variant), "togyzkumalak");
    }
    assert_mistake(
        "[Variant \"Chess\"]\n1. e4 e5",
        1,
        "Variant cannot be \"Chess\"",
    );
    assert_mistake(
        "[Rules \"kalah\"]\n[Variant \"Bestemshe\"]",
        2,
        "but Rules says kalah",
    );
}

#[test]
fn a_game_that_lacks_its_variant_is_told_so() {
    assert_mistake(
        BESTEMSHE,
        1,
        "the moves fit bestemshe, which takes the tag [Variant",
    );
}

#[test]
fn a_line_of_the_api_gives_its_start_its_names_and_its_ending() {
    let start = *right_game("32").ledger.position();
    let line = json!({
        "variant": "togyzkumalak",
        "initialFen": start,
        "players": {"p1": {"user": {"name": "Aida \"A\""}}, "p2": {"aiLevel": 3}},
        "moves": "a2h1 a1i2",
        "status": "outoftime",
        "winner": "p2",
    });
    let game = right_game(line.to_string()).ledger;
    assert_eq!(game.setup().start, start);
    assert_eq!(game.setup().names[Player::South], "Aida \"A\"");
    assert_eq!(game.acts().last(), Some(&Act::Forfeit(Player::South)));

    let ended = |status: &str| json!({"moves": "c1h2", "status": status}).to_string() + "\n";
    assert_eq!(
        summaries(&(ended("draw") + &ended("started"))),
        ["1 1/2-1/2", "1 *"]
    );
}

#[test]
fn a_bad_line_is_one_error_and_the_next_is_still_read() {
    for (line, told) in [
        (r#"{"moves": "c1h2"#, "is cut short"),
        (r#"{"moves": c1h2}"#, "is damaged at column 11"),
        (r#"{"id": "abc"}"#, "has no \"moves\""),
        (r#"{"moves": "c1h2 z9"}"#, "\"z9\" is not a move"),
        (r#"{"moves": "", "winner": "p3"}"#, "write p1 or p2"),
        (r#"{"moves": "", "status": "resign"}"#, "has no winner"),
        (
            r#"{"moves": "e2e4", "variant": "chess"}"#,
            "cannot be \"chess\"",
        ),
    ] {
        assert_mistake(line, 1, told);
        let games = read(format!("{line}\n{}", json!({"moves": "c1h2"})));
        assert_eq!(
            (games.len(), games[1].moves, &games[1].mistake),
            (2, 1, &None)
        );
    }
}
