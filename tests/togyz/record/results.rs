//! Results in all their spellings, and whose they are.

use super::*;

#[test]
fn a_result_is_read_however_it_is_spelt_and_whatever_stands_beside_it() {
    for (spelling, result) in [
        ("1-0", "1-0"),
        ("0 – 1", "0-1"),
        ("1‑0.", "1-0"),
        ("2:0", "1-0"),
        ("0:2", "0-1"),
        ("1:1", "1/2-1/2"),
        ("1-1", "1/2-1/2"),
        ("0,5 - 0,5", "1/2-1/2"),
        ("10-4", "1-0"),
    ] {
        for around in [
            " @",
            "\n@",
            " - @",
            " (@)",
            " [@]",
            "\n@ well played",
            "\n\nНәтижесі: @",
            " Aida - Bolat @ after 8 moves",
            " [time is up] @",
            "\n[Black resigned]\n@",
            "\n[Result \"@\"]",
            " ; agreed @",
        ] {
            let file = format!("{OPENING}{}", around.replace('@', spelling));
            assert_eq!(summaries(&file), [format!("8 {result}")], "{file}");
        }
    }
}

#[test]
fn the_letter_o_and_wide_digits_are_read_as_they_are_meant() {
    assert_eq!(summaries("３２ ９８ ２：０"), ["2 1-0"]);
    assert_eq!(summaries("3 9 1-O\n3 9 O-1"), ["2 1-0", "2 0-1"]);
}

#[test]
fn stores_must_be_the_boards() {
    let told = "the stores 4-10 are written, but the board gives 10-4, with South's first";
    assert_mistake(&format!("{OPENING}\n4-10"), 2, told);
    assert_mistake(&format!("{OPENING}\nAida - Bolat 84-55"), 2, "gives 10-4");
    assert_mistake("[Result \"84:55\"]\n1. 32", 1, "the stores 84-55");
    assert_mistake("32:98\n11:55", 2, "55 is written, but the board gives 54");
}

#[test]
fn final_stores_may_be_counted_with_or_without_the_last_rows() {
    let last_move = "[FEN \"8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1\"]\n1. 91";
    for stores in ["83-79", "79-79 1-0"] {
        assert_eq!(summaries(&format!("{last_move} {stores}")), ["1 1-0"]);
    }
    let told = "say 1/2-1/2, but the board gives 1-0, by 83-79";
    assert_mistake(&format!("{last_move} 79-79"), 2, told);
}

#[test]
fn words_say_who_won_where_only_the_stores_are_given() {
    for (words, result) in [
        ("White resigned 10-4", "0-1"),
        ("Белые сдались. Счет 10:4", "0-1"),
        ("Победил Болат (чёрные), 10-4", "0-1"),
        ("10-4 Draw agreed", "1/2-1/2"),
        ("Aida (White) - Bolat (Black) 10-4, Aida won", "1-0"),
    ] {
        assert_eq!(
            right_game(format!("{OPENING} {words}")).result,
            result,
            "{words}"
        );
    }
    assert_eq!(summaries("1. 32 98 1-0 draw offer declined"), ["2 1-0"]);
    for words in [
        "Aida resigned 10-4",
        "Not finished, score 10-4",
        "Отложена, счёт 10:4",
    ] {
        assert!(
            exported(&format!("{OPENING}\n{words}")).ends_with("4} *"),
            "{words}"
        );
    }
}

#[test]
fn stores_and_results_in_brackets_or_among_the_moves_are_checked() {
    assert_mistake("39153954 (10-5)", 1, "the stores 10-5");
    assert_mistake("1. 32 (1-0) 98 2. 11 54 (0-1)", 1, "two results");
    assert_eq!(
        summaries("1. 32 98\nСчет 10:0\n2. 11 54 3. 36 91X"),
        ["6 *"]
    );
    assert_mistake("1. 32 98\nScore 12-0\n2. 11 54", 2, "the board gives 10-0");
}

#[test]
fn a_running_score_or_a_time_is_no_result() {
    assert_eq!(summaries("1. 32 (10-0) 98 (10-0)"), ["2 *"]);
    assert_eq!(summaries("32\n12:10\n98\n12:15\n11\n13:20"), ["3 *"]);
    assert_eq!(summaries("1. 32 98 14:30 2. 11 54 14:31"), ["4 *"]);
}

#[test]
fn a_round_time_or_the_score_of_a_match_is_kept_and_is_no_result() {
    for (file, kept) in [
        ("Move;White;Time;Black;Time\n1;32;0:30;98;1:00", "1:00"),
        ("3/12/24, 2:00 PM - Aida: 1. 32 98", "2:00 PM - Aida"),
        ("[2:00 PM] Aida: 1. 32\n[2:01 PM] Bolat: 1... 98", "2:01 PM"),
        ("1. 32 0:01 98 (1:00)", "0:01"),
        ("14:05 - +7 701 234 56 78: 1. 32 98", "+7 701 234 56 78"),
        ("Счёт матча 1:1\n1. 32 98", "Счёт матча 1:1"),
        ("1. 32 98 +/- White is better", "+/-"),
        (
            "1. 32 :) 98 points <Media omitted>",
            "{:)} 98 {points <Media omitted>}",
        ),
    ] {
        assert_eq!(summaries(file), ["2 *"], "{file}");
        assert!(exported_moves(file).contains(kept), "{}", exported(file));
    }
    assert_eq!(
        summaries("Move,White,Black\n1,32,98\nResult,1,0"),
        ["2 1-0"]
    );
    assert_eq!(summaries("White;Black\n32;98;1-0"), ["2 1-0"]);
}

#[test]
fn a_bulletins_forfeit_is_a_game_of_its_own() {
    for (file, games) in [
        ("Dana - Erlan +:-\n\nAida - Bolat\nG", &["0 +/-", "8 *"][..]),
        (
            "Aida - Bolat\nG\n\nDana - Erlan 0-0\n\nThank you",
            &["8 *", "0 0-0"],
        ),
        (
            "Game 1\nDana - Erlan\n-/+\n\nGame 2\nAida - Bolat\nG 1-0",
            &["0 -/+", "8 1-0"],
        ),
        (
            "G 1-0\nAida - Bolat -:+\nDana - Erlan +/-",
            &["8 1-0", "0 -/+", "0 +/-"],
        ),
        ("Dana - Erlan +:-\nG", &["8 1-0"]),
    ] {
        let file = file
            .replace('G', OPENING)
            .replace(&format!("{OPENING}ame"), "Game");
        assert_eq!(summaries(&file), games, "{file}");
        assert!(exported(&file).contains("[White \"Dana\"]"), "{file}");
    }
}

#[test]
fn a_wrong_row_does_not_pass_for_running_scores() {
    assert_mistake(
        "1. 76 -\n2. 66 - 87\n3. 12 - 76",
        2,
        "missing or extra move",
    );
    assert_mistake("1. 32 98 12-0\n2. 11 54", 1, "the board gives 10-0");
    assert_eq!(summaries("1. 32 98 10-0\n2. 11 54 10-0"), ["4 *"]);
    assert_eq!(summaries("1. 32 (4:34) 98 (3:10)\n(1-0)"), ["2 1-0"]);
}

#[test]
fn what_may_be_a_result_and_is_none_is_reported() {
    assert_mistake(
        "1. 32 98\n2-1",
        2,
        "2-1 is written, but that is neither a result",
    );
    assert_mistake("1. 32 98\nAida 1, Bolat 0", 2, "\"0\" is not a move");
    assert_mistake(
        "1. 32 98\nBlack won 1-0",
        2,
        "the words beside it name the other winner",
    );
    assert_mistake("1. 3-2\n1-1", 2, "1-1 is ambiguous");
}

#[test]
fn a_result_between_two_games_goes_to_its_own() {
    for file in [
        "Aida - Bolat 1-0\nG\nDana - Erlan 0-1\nG",
        "Aida - Bolat 1-0: G\nDana - Erlan 0-1: G",
        "Result: 1-0\nG\n\nResult: 0-1\nG",
        "G\nResult: 1-0\nG\nResult: 0-1",
        "G\nAida - Bolat 1-0\n\nG\nDana - Erlan 0-1",
        "G\n\n1-0\nRound 2\nG\n\n0-1",
        "G\n[Result \"1-0\"]\n\nG\n[Result \"0-1\"]",
        "[Result \"1-0\"]\nG\n[Result \"0-1\"]\nG",
    ] {
        let file = file.replace('G', OPENING);
        assert_eq!(summaries(&file), ["8 1-0", "8 0-1"], "{file}");
    }
}

#[test]
fn a_result_that_may_be_either_games_is_reported() {
    let games = read(format!("{OPENING}\nAida - Bolat 1-0\n{OPENING}"));
    let mistake = games[0].mistake.as_ref().unwrap();
    assert_eq!(mistake.line, 2);
    assert!(in_english(&mistake.complaint).contains("the game above or the game below"));
    assert_eq!((games[1].result, &games[1].mistake), ("*", &None));
}

#[test]
fn tags_under_the_last_game_are_its_own() {
    let game = right_game(format!("{OPENING}\n\n[White \"Aida\"]\n[Result \"0-1\"]"));
    assert_eq!(game.ledger.setup().names[Player::South], "Aida");
    assert_eq!((game.moves, game.result), (8, "0-1"));
}
