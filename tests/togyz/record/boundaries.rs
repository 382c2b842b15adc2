//! Titles, and where one game ends and the next begins.

use super::*;

/// How many moves each game of a file has. All must be right.
#[track_caller]
fn lengths(file: &str) -> Vec<usize> {
    let mut lengths = Vec::new();
    for game in read(file) {
        assert_eq!(game.mistake, None, "{file}");
        lengths.push(game.moves);
    }
    lengths
}

#[test]
fn a_bulletin_is_cut_into_its_games() {
    let game = numbered_sample();
    let bulletin = [
        "Кубок 2026 года\n25.12.2026, 14:30\n12 декабря\nRound 11, board 2\n=======\n",
        "1. Юг - Север 1-0\n",
        &game,
        "1:0\n\nТур 12\n",
        &game,
        "\n",
        &game,
        "Результат: ½–½\n[Event \"x\"] \n[White “y”]\n",
        &game,
        "*",
    ];
    assert_samples(bulletin.concat(), 4);
}

#[test]
fn games_without_numbers_are_parted_by_a_title_or_a_result() {
    let file = format!("Game 1\n{SAMPLE}\nGame 2\n{SAMPLE} 0-1 {SAMPLE}");
    assert_samples(file, 3);
}

#[test]
fn a_title_before_a_game_is_passed_over() {
    for title in [
        "2026",
        "1999",
        "25.12.2026 2026",
        "A",
        "5B",
        "Round 11",
        "Classes 10 11 12",
        "Round 11 board 12 table 13 room 14",
        "1-0",
    ] {
        assert_eq!(lengths(&format!("{title}\n32 98")), [2], "{title}");
    }
}

#[test]
fn a_line_that_may_be_moves_is_never_passed_over() {
    assert_mistake("Opening 32 98 11 54", 1, "unclear whether 32");
    assert_mistake("a 32", 1, "unclear whether 32");
    assert_mistake("3298", 1, "\"3298\" is not a move");
    assert_mistake("198", 1, "\"198\" is not a move");
    assert_mistake("1. 3Z was played first", 1, "\"3Z\" is not a move");
    assert_mistake("32 98\n1954", 2, "\"1954\" is not a move");
    assert_mistake("32 98\nthen 11 54", 2, "unclear whether 11");
    assert_mistake("32 98\n1I was played next", 2, "\"1I\" is not a move");
    assert_mistake("32 98\n{[%die +1]} a good roll", 2, "\"die +1\" is written");
}

#[test]
fn a_line_that_begins_as_moves_do_is_moves_whatever_follows() {
    assert_eq!(lengths("1. 32 a good start"), [1]);
    assert_eq!(lengths("1 32 a good start"), [1]);
    assert_eq!(lengths("32 98 a good start"), [2]);
    assert_eq!(lengths("32 98\n11 a good move"), [3]);
}

#[test]
fn a_title_among_moves_ends_the_game_unless_its_numbers_go_on() {
    for title in ["Next", "Round 12", "25.12.2026"] {
        assert_eq!(lengths(&format!("32 98\n{title}\n32")), [2, 1], "{title}");
        assert_eq!(lengths(&format!("1. 32\n{title}\n1. 21")), [1, 1]);
        assert_eq!(lengths(&format!("1. 32 98\n{title}\n2. 11")), [3]);
    }
    assert_eq!(lengths("32 98\na\n11"), [3]);
}

#[test]
fn a_title_between_the_tags_and_the_moves_ends_nothing() {
    let game = right_game("[White \"Aida\"] of Almaty\nThe final\n32 98");
    assert_eq!(game.ledger.setup().names[Player::South], "Aida");
    assert_eq!(game.moves, 2);
}

#[test]
fn move_1_begins_another_game_unless_it_is_repeated_for_north() {
    assert_eq!(lengths("1. 32 1... 98"), [2]);
    assert_eq!(lengths("1. 32 98\n1. 32"), [2, 1]);
    assert_eq!(lengths("1. 32 98 2. 11 1. 32"), [3, 1]);
    assert_eq!(lengths("32 98 1. 32"), [2, 1]);
}

#[test]
fn a_page_number_is_no_game() {
    assert_eq!(
        lengths("1\n1. 32 98 1-0\n\n21\n\nAida - Bolat\n1. 76 1-0\n\n22"),
        [2, 1]
    );
}

#[test]
fn two_games_side_by_side_are_refused() {
    assert_mistake("1. 32 98\t1. 32 98\n2. 11 54\t2. 11 54", 1, "side by side");
}

#[test]
fn a_tag_begins_another_game_after_moves_a_result_or_the_same_tag() {
    assert_eq!(lengths("32 98\n[Round \"2\"]\n32"), [2, 1]);
    assert_eq!(lengths("[Round \"1\"] 1-0\n[White \"A\"]\n32"), [0, 1]);
    assert_eq!(lengths("[Round \"1\"]\n\n[ROUND \"2\"]\n32"), [0, 1]);
    assert_eq!(lengths("[Round \"1\"]\n[White \"A\"]\n32"), [1]);
}

#[test]
fn a_bracket_left_open_before_any_move_is_not_the_next_games_fault() {
    let games = read("{oops\n[Event \"next\"]\n32 98");
    assert_eq!(games.len(), 2);
    assert!(games[0].mistake.is_some());
    assert_eq!(games[1].mistake, None);
}

#[test]
fn a_bracket_left_open_hides_no_later_game() {
    for file in [
        "[White \"A\"]\n1. 76 {98 *\n[White \"B\"]\n1. 76 98 *",
        "[Event \"A\" ]\n1. 76 {98 *\n\n[Event \"B\" ]\n1. 76 {ok} 98 *",
        "1. 76 (98 1-0\n\nGame 2\n1. 76 98 1-0",
    ] {
        let are_wrong = Vec::from_iter(read(file).iter().map(|game| game.mistake.is_some()));
        assert_eq!(are_wrong, [true, false], "{file}");
    }
}

#[test]
fn games_with_their_tags_may_all_be_on_one_line() {
    let game = |moves: &str| format!("[Event \"a\"] [Site \"b\"] {moves} ");
    let line = ["1. 32 1-0", "0-1 {zero}", "1. 32 98 *", "1. 32 0-1"].map(game);
    assert_eq!(
        summaries(&line.concat()),
        ["1 1-0", "0 0-1", "2 *", "1 0-1"]
    );

    let games = read(["1. 32 1-0", "1. 3Z"].map(game).concat());
    assert_eq!(
        (games[0].mistake.is_some(), games[1].mistake.is_some()),
        (false, true)
    );
}
