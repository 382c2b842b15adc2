//! Aualé's records, letters and positions, and the end of Oware at a position's second occurrence.

use super::*;
use crate::support::games::moves;
use crate::support::program::run;

const AFTER_E: &str = "4-4-4-4-0-5-5-5-5-4-4-4-0-0-N";

/// As Aualé writes a game: the last capture counts the row that is swept, too.
fn as_auale(game: &Ledger, end: Option<Both<u8>>) -> String {
    let played = moves(game);
    let result = end.map(|Both([south, north])| format!("{south}-{north}"));
    let mut text = format!(
        "[Variant \"Oware Abapa\"]\n[South \"A\"]\n[North \"B\"]\n[Result \"{}\"]\n\n",
        result.as_deref().unwrap_or("*")
    );
    for (index, each) in played.iter().enumerate() {
        let mover = each.from.row;
        if index % 2 == 0 {
            text += &format!("{}. ", index / 2 + 1);
        }
        text.push(char::from(
            Both([b'A', b'a'])[mover] + each.from.pit.index() as u8,
        ));
        let store = end
            .filter(|_| index + 1 == played.len())
            .map_or(each.after.store(mover), |end| end[mover]);
        text += &match store - each.before.store(mover) {
            0 => " ".into(),
            gain => format!("+{gain} "),
        };
    }
    text + &result.unwrap_or_default()
}

/// A random game of Oware, up to where Aualé would end it.
fn auales_game(seed: u64) -> Ledger {
    let whole = random_game(tournament(rules_named("oware")), usize::MAX, seed);
    let mut game = whole.rewound(0);
    while !game.is_repeated() && game.follow(&whole).is_some() {}
    game
}

fn repeated_game() -> Ledger {
    (0..)
        .map(auales_game)
        .find(|game| game.outcome().is_none())
        .unwrap()
}

#[test]
fn whole_and_unfinished_games_are_read() {
    for game in (0..60).map(auales_game).chain([repeated_game()]) {
        let board = game.outcome().map_or_else(
            || game.position().sweep(Ending::Repetition).0,
            |outcome| outcome.board,
        );
        let end = Both::from_fn(|player| board.store(player));
        let record = as_auale(&game, Some(end));
        let copy = right_game(&record).ledger;
        assert_eq!(copy.board(), &board, "{record}");
        assert_eq!(copy.setup().names, Both(["A", "B"].map(String::from)));
        assert_eq!(right_game(exported(&record)).ledger, copy);

        let begun = as_auale(&game.rewound(9), None);
        assert_eq!(summaries(&format!("{begun}\n{begun}")), ["9 *", "9 *"]);
    }
}

#[test]
fn a_game_that_stops_at_a_second_occurrence_has_ended_by_repetition_if_its_result_fits() {
    let game = repeated_game();
    let shared_out = Both::from_fn(|player| game.position().swept_store(player).into());
    let fitting = GameResult::of_stores(shared_out).text();
    let ended = |result| {
        record_of(&game)
            .replace("[Result \"*\"]", "")
            .replace('*', result)
    };
    assert!(exported(&ended(fitting)).contains("[Termination \"repetition\"]"));
    let other = if fitting == "1-0" { "0-1" } else { "1-0" };
    assert!(!exported(&ended(other)).contains("Termination"));
}

#[test]
fn letters_may_be_typed_and_mean_oware() {
    for file in [
        "1. E e 2. D d",
        "E e D d",
        "EeDd",
        "1;E;e\n2;D;d",
        "Oware\n1. E e a good reply\n2. D d",
    ] {
        assert!(exported(file).ends_with(" *"), "{file}");
        let game = right_game(exported(file));
        assert_eq!(
            (game.moves, game.ledger.setup().rules()),
            (4, rules_named("oware")),
            "{file}"
        );
    }
    assert_mistake("1. E e 2. D d 3. С с", 1, "\"С\" is not a move");
    assert_mistake("1. E E", 1, "a move of South's, and it is North's turn");
    assert_mistake("1. E e+3", 1, "e+3 is written, but the board gives e");
    assert_mistake(
        "[Rules \"bestemshe\"] 1. E",
        1,
        "only a board of six cups has letters",
    );
}

#[test]
fn a_record_may_begin_at_a_position_with_north_to_move() {
    // Aualé numbers the moves in pairs, whoever begins.
    let game = right_game(format!(
        "[Variant \"Oware Abapa\"]\n[FEN \"{AFTER_E}\"]\n\n1. e D 2. d"
    ));
    assert_eq!(
        game.ledger.position(),
        right_game("E e D d").ledger.position()
    );
}

#[test]
fn letters_and_positions_are_taken_by_the_commands_and_the_clipboard() {
    let expected = right_game("E e D d").ledger.position().to_string();
    for position in [
        "startpos moves E e D d".to_owned(),
        "startpos moves EeDd".to_owned(),
        format!("fen {AFTER_E} moves eDd"),
    ] {
        let script = format!("setoption name UCI_Variant value oware\nposition {position}\nd\n");
        let told = run(&["engine"], script.as_bytes());
        assert!(told.stdout.contains(&expected), "{told:?}");
    }
    let script = "setoption name UCI_Variant value oware\ngo depth 2 searchmoves B\n";
    assert!(
        run(&["engine"], script.as_bytes())
            .stdout
            .contains("bestmove 2")
    );
    let arguments = [
        "analyse",
        "--rules",
        "oware",
        "--position",
        AFTER_E,
        "--depth",
        "1",
        "--moves",
    ];
    assert_eq!(run(&[&arguments[..], &["e D"]].concat(), b"").code, Some(0));
    assert_eq!(run(&[&arguments[..], &["E"]].concat(), b"").code, Some(2));

    let played = run(
        &["play", "--no-window", "--rules", "oware", "--events", "-"],
        b"E\nE\ne\nD\nd\n",
    );
    assert!(played.stdout.contains(&expected), "{played:?}");
    assert!(
        played.stderr.contains("the other player's cup"),
        "{played:?}"
    );

    let Ok(Arrival::Position(pasted)) = read_paste(AFTER_E, Rules::default()) else {
        panic!("it is no position");
    };
    assert_eq!(&pasted, right_game("1. E").ledger.position());
}
