//! Each way in which a game can be wrong, with the line and the words that tell it.

use super::*;

/// South's only move, 91, ends this game 83 to 79.
const LAST_MOVE: &str = "[FEN \"8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1\"]\n";
/// South is about to roll the first die.
const CHANCE_GAME: &str = "[Chance \"on\"] [Seed \"11\"] [TurnTime \"30\"]\n1. 32 98 2. 11\n";

/// Changes the sample game, and asserts its mistake. The game after it must still be read.
#[track_caller]
fn assert_change_is_told(old: &str, new: &str, line: u32, words: &str) {
    let changed = numbered_sample().replace(old, new);
    assert_mistake(&changed, line, words);

    let games = read(format!("{changed}[Event \"next\"]\n{}", numbered_sample()));
    assert_eq!(games.len(), 2);
    assert_eq!(games[0].mistake, only_game(changed).mistake);
    assert_eq!(games[1].mistake, None);
    assert_eq!(games[1].ledger.position().to_string(), SAMPLE_END);
}

#[test]
fn a_move_that_differs_from_the_board_is_told_with_what_the_board_gives() {
    let told = "move 5, South: 35(14) is written, but the board gives";
    assert_change_is_told("25(14)", "35(14)", 5, told);
    let told = "26(14) is written, but the board gives 25(14)";
    assert_change_is_told("25(14)", "26(14)", 5, told);
    let told = "25(16) is written, but the board gives 25(14)";
    assert_change_is_told("25(14)", "25(16)", 5, told);
    assert_change_is_told("58", "58X", 4, "58X is written, but the board gives 58");
}

#[test]
fn a_pit_that_cannot_be_played_is_told_with_those_that_can() {
    assert_change_is_told("58", "18", 4, "pit 1 cannot be played");
    let told = "pit 0 cannot be played; the board allows 1, 2, 3, 4, 5, 6, 7, 8, 9";
    assert_mistake("1. 08", 1, told);
}

#[test]
fn the_game_is_kept_as_far_as_it_is_right() {
    let wrong = only_game("1. 32 98 2. 11 55 3. 36");
    assert_eq!(wrong.moves, 3);
    assert_eq!(wrong.ledger, right_game("1. 32 98 2. 11").ledger);
    assert_eq!(only_game("1. 32 98 2. 1l 11").moves, 2);
}

#[test]
fn what_is_no_move_is_quoted() {
    assert_change_is_told("58", "5B", 4, "\"5B\" is not a move");
    assert_change_is_told("58 44", "5844", 4, "\"5844\" is not a move");
    assert_change_is_told("44(35)", "44(35) )", 12, "\")\" is not a move");
    let quoted = format!("\"{}\" is not a move", "7".repeat(30));
    assert_change_is_told("58", &"7".repeat(31), 4, &quoted);
}

#[test]
fn a_move_number_must_agree_with_the_board() {
    assert_change_is_told("58 44", "58", 5, "missing or extra move");
    assert_change_is_told("4. 58 44\n", "", 4, "missing or extra move");
    assert_change_is_told("9. 47", "19. 47", 9, "move number 19");
    let told = "move number 2 is written where the board is at move 1";
    assert_mistake("1. 32\n2. 98", 2, told);
    assert_mistake("1. 32 98\n999999. 11", 2, "at move 2");
}

#[test]
fn a_mark_or_a_score_needs_a_move_before_it() {
    assert_change_is_told("4. 58", "4. (10) 58", 4, "(10) follows no move");
    assert_change_is_told("25(14)", "25(14)(14)", 5, "(14) follows no move");
    assert_mistake("1. 32 98 2. X 11", 1, "X follows no move");
    assert_mistake("(10)", 1, "(10) follows no move");
}

#[test]
fn a_number_after_a_remark_outside_braces_is_refused() {
    assert_change_is_told("68 44(35)", "68 better 45", 12, "{braces}");
    assert_mistake("32 98 then 11", 1, "whether 11 beside \"then\" is a move");
}

#[test]
fn a_bracket_that_is_never_closed_is_told_where_it_opens() {
    let told = "the { on this line is never closed";
    assert_change_is_told("68 44(35)", "68 {oops", 12, told);
    let told = "the ( on this line is never closed";
    assert_change_is_told("68 44(35)", "68 (oops", 12, told);
    assert_mistake("32 98\n(one\n(two\n", 2, told);
    assert_change_is_told("68 44(35)", &"(".repeat(100), 12, "nested");
}

#[test]
fn rules_that_are_not_known_are_refused() {
    assert_change_is_told("1. 32", "[Rules \"chess\"] 1. 32", 1, "--rules");
    assert_change_is_told("1. 32", "[Togyz \"3\"] 1. 32", 1, "newer togyz");
}

#[test]
fn of_two_faults_the_first_is_told() {
    assert_mistake("1. 33 98\n2. 5B", 1, "33 is written");
    assert_mistake("1. 33 5B", 1, "33 is written");
    assert_mistake("1. 32 5B\n2. 6C", 1, "\"5B\" is not a move");
}

#[test]
fn a_result_that_contradicts_the_board_is_wrong() {
    assert_eq!(
        right_game(format!("{LAST_MOVE}1. 91(79) 1-0")).result,
        "1-0"
    );
    assert_eq!(right_game(format!("{LAST_MOVE}1. 91")).result, "1-0");

    let told = "the result 0-1 is written, but the board gives 1-0, by 83-79";
    assert_mistake(&format!("{LAST_MOVE}1. 91(79)\n0-1"), 3, told);
    let tagged = format!("{LAST_MOVE}[Result \"1/2-1/2\"]\n1. 91");
    assert_mistake(&tagged, 2, "the board gives 1-0");
    assert_mistake(&format!("{LAST_MOVE}1. 91 12"), 2, "already over");
}

#[test]
fn results_that_contradict_each_other_are_wrong() {
    assert_change_is_told("68 44(35)", "68 1-0 0-1", 12, "two results");
    assert_mistake(
        "[Result \"0-1\"]\n1. 32 1-0",
        2,
        "1-0 here and 0-1 on line 1",
    );
    assert_eq!(right_game("[Result \"0-1\"] 1. 32 0-1 0:1").result, "0-1");
}

#[test]
fn a_wrong_game_still_tells_the_result_that_is_written() {
    assert_eq!(only_game("1. 33 0-1").result, "0-1");
}

/// [`CHANCE_GAME`], with a chance game's comment on line 3.
fn with_comment(comment: &str) -> String {
    format!("{CHANCE_GAME}{{[%{comment}]}}")
}

#[test]
fn a_chance_game_must_be_due_and_agree_with_the_seed() {
    let mut rolled = right_game(CHANCE_GAME).ledger;
    rolled.apply(Act::Roll).unwrap();
    let die = format!("die {:+}", rolled.dice(Player::South));
    assert_eq!(right_game(with_comment(&die)).ledger, rolled);

    assert_mistake(&with_comment("die +9"), 3, &format!("seed gives {die:?}"));
    assert_mistake(&with_comment("die 1 2"), 3, "no such chance game is due");
    for card in ["card 1 bonus", "card 0 bonus", "card left bonus"] {
        assert_mistake(&with_comment(card), 3, "no such chance game is due");
    }
    assert_mistake(&format!("{CHANCE_GAME}54"), 3, "its comment is missing");
}
