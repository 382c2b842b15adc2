//! Words beside moves: titles, chats, remarks, and articles.

use super::*;

#[test]
fn words_before_a_move_number_hide_no_move() {
    for row in [
        "Ход N. S B",
        "Move N: S B",
        "N-жүріс: S, B",
        "N-й ход S B",
        "Zug N: S B",
        "N. White S Black B",
        "and then N. S B",
        "[12:05] Club: N. S B",
        "12/25/26, 12:23 - Aida7: N. S B",
        "Club, [25.12.2026 12:45]\nN. S B\n",
        "> **N.** S B 👍",
        "\u{200e}N.\u{a0}S\u{200f} \u{2060}B.",
    ] {
        let rows = sample_rows(|number, south, north| {
            let row = row.replace("N.", &format!("{number}."));
            let row = row.replace("N:", &format!("{number}:"));
            let row = row.replace("N-", &format!("{number}-"));
            let (before, after) = row.rsplit_once('B').unwrap();
            format!("{}{north}{after}\n", before.replace('S', south))
        });
        assert_samples(rows.concat(), 1);
    }
}

#[test]
fn a_title_may_share_its_line_with_the_first_move() {
    for title in ["Aida - Bolat", "Game 1:", "Game #7, rematch:", "Round 11."] {
        assert_eq!(summaries(&format!("{title} {OPENING}")), ["8 *"]);
    }
    assert_eq!(summaries("Aida - Bolat: 32 98 11"), ["3 *"]);
    let two = "1. 32 98 1-0; rematch: \nGame two: 1. 32 0-1";
    assert_eq!(summaries(two), ["2 1-0", "1 0-1"]);
}

#[test]
fn the_numbers_of_a_heading_are_no_moves() {
    for heading in [
        "Чемпионат до 14 лет, 1/2 финала, стол №12",
        "19 December 2026, 21:43\nClasses 10-11",
        "White: Aida (1850)\nBlack: Bolat 1720\nTime control: 20+5",
        "Cup of Almaty 45, ID 9245757",
        "1/4 финала\nПолуфинал (1/2 финала)\n3/4 место",
        "Контроль 90+30, начало 14.30, тел. +7 701 234 56 78",
        "Today, in Astana, at school, Aida had white, Bolat had black",
    ] {
        assert_eq!(summaries(&format!("{heading}\n{OPENING}")), ["8 *"]);
        assert_eq!(summaries(&format!("{heading}\n32 98 11 54")), ["4 *"]);
    }
}

#[test]
fn a_move_among_words_is_reported_even_if_it_is_wrong() {
    assert_mistake("1. 32 98\nand then 99 11", 2, "whether 99 beside \"then\"");
    assert_mistake("1. 32 98\nAida: 99\n2. 11", 2, "whether 99 beside \"Aida\"");
    assert_mistake("Aida: 32\nBolat: 98", 1, "whether 32 beside \"Aida\"");
    assert_mistake("Aida: 32\nBolat: 98\n\n1. 76", 1, "whether 32 beside");
    assert_mistake("1. c1h2 then a2h1", 1, "whether a2h1 beside \"then\"");
}

#[test]
fn a_number_with_a_label_or_in_a_comment_is_reported_only_if_it_could_be_played() {
    assert_mistake("1. 32 round 98", 1, "whether 98 beside \"round\"");
    assert_eq!(summaries("1. 32 round 99"), ["1 *"]);
    assert_eq!(summaries("1. 32 # not 98\n76 2. 11"), ["3 *"]);
    assert_mistake("1. 32 98; then 2. 11 54", 1, "whether 11 beside \"then\"");
    assert_eq!(summaries("1. 32 98 1-0 # 1. 76 98"), ["2 1-0"]);
}

#[test]
fn a_move_in_mid_sentence_is_not_played() {
    let after_result = "1. 32 98 1-0\nWhite could also play 2. 47 here.";
    assert_eq!(summaries(after_result), ["2 1-0"]);
    assert_mistake(
        "1. 32 98\nWhite could play 2. 47 here.",
        2,
        "unclear whether",
    );
    assert_eq!(
        summaries("Дебют 1. 76 98 считается лучшим\n1. 32 98"),
        ["2 *"]
    );
}

#[test]
fn a_heading_may_name_bestemshe() {
    let rules_of = |file: &str| right_game(file).ledger.setup().rules().variation().name;
    assert_eq!(rules_of("Бестемше\n1. e1b2 c2c1"), "bestemshe");
    assert_eq!(
        rules_of(&format!("Bestemshe and Togyzkumalak\n{OPENING}")),
        "togyzkumalak"
    );
    let game = random_game(
        tournament(Rules::new(Variation::named("bestemshe").unwrap())),
        12,
        1,
    );
    let pits: String = game
        .acts()
        .iter()
        .filter_map(|act| Some(format!("{} ", act.pit()?)))
        .collect();
    assert_eq!(
        right_game(format!("Bestemshe\n{pits}")).ledger.acts(),
        game.acts()
    );
    assert_eq!(rules_of(&format!("Bestemshe\n{pits}")), "bestemshe");
    assert_eq!(rules_of("Бестемше\n1. 3 4 2. 1 3"), "bestemshe");
    let both = "Bestemshe and Togyzkumalak\n1. 3 4 2. 1 3";
    assert_mistake(both, 2, "fit both bestemshe and togyzkumalak");
}

#[test]
fn the_side_that_a_move_is_given_to_must_be_the_movers() {
    assert_mistake(
        "1. Black 32",
        1,
        "a move of North's, and it is South's turn",
    );
    assert_mistake("White: 3 1 3 5\nBlack: 9 5 9 4", 1, "a move of South's");
}

#[test]
fn words_between_unnumbered_moves_part_two_games_only_if_the_board_says_so() {
    assert_eq!(summaries("32 98\nwell played\n11 54"), ["4 *"]);
    assert_eq!(summaries("32 98\nrematch\n32 98"), ["2 *", "2 *"]);
    assert_mistake(
        "3 9\nrematch\n3 9",
        3,
        "go on with the game or begin another",
    );
}

#[test]
fn a_tag_in_a_sentence_is_only_quoted() {
    let article = "A record has tags such as [White \"Name\"] and [Result \"1-0\"].";
    let file = format!("{article}\n\n[Event \"Cup\"]\n[Result \"0-1\"]\n\n{OPENING}");
    assert_eq!(summaries(&file), ["8 0-1"]);
    assert_eq!(right_game(&file).ledger.setup().names[Player::South], "");
}

#[test]
fn one_mistake_gives_one_error_and_no_more_games() {
    let mistyped_number = numbered_sample().replace("11. ", "1. ");
    assert_mistake(&mistyped_number, 11, "move number 1 is written");
    let wrong_move = "32 98\n11 55\nwell played\n36 91X\nand again\n58 44";
    assert_mistake(wrong_move, 2, "55 is written");
    let open_tag = format!("[Event \"a\"]\n[White \"Aida\n[Black \"b\"]\n{OPENING}");
    assert_mistake(&open_tag, 2, "the tag on this line is not closed");
    let twice = format!("[Event \"a\"]\n[Seed \"1\"]\n[Seed \"2\"]\n{OPENING}");
    assert_mistake(&twice, 3, "the tag Seed is given twice");
    assert_mistake("1. 32 {oops 98\n2. 11 {good} 1-0", 1, "never closed");
}
