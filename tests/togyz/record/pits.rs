//! Moves as pits alone, with a dash, or joined to each other; and lists of games as strings.

use super::*;

#[track_caller]
fn assert_is_opening(file: &str) {
    let expected = right_game(OPENING).ledger;
    assert_eq!(right_game(file).ledger.acts(), expected.acts(), "{file}");
}

#[test]
fn pits_alone_are_read_in_any_layout() {
    for file in [
        "3 9 1 5 3 9 5 4",
        "3, 9, 1, 5, 3, 9X, 5, 4.",
        "3-9-1-5-3-9-5-4",
        "3\n9\n1\n5\n3\n9\n5\n4\n",
        "1. 3(10) 9 2. 1 5 3. 3 9 4. 5 4.",
        "Ход 1: 3 9\nХод 2: 1 5\nХод 3: 3 9\nХод 4: 5 4",
        "1;3;9\n2;1;5\n3;3;9\n4;5;4",
        "1 3 9\n2 1 5\n3 3 9\n4 5 4",
        "Школьный турнир, 3 тур\n25 декабря 2026\n\n3 9 1 5 3 9 5 4",
        "39153954",
        "391539X54",
        "1/8 финала\n3 9 1 5 3 9 5 4",
        "Move,Player,Pit\n1,White,3\n1,Black,9\n2,White,1\n2,Black,5\n3,White,3\n3,Black,9\n4,White,5\n4,Black,4",
    ] {
        assert_is_opening(file);
    }
    assert_eq!(summaries("1 2 3 4 5"), ["5 *"]);
}

#[test]
fn a_dash_may_stand_in_a_move_or_between_two() {
    for file in [
        "3-2 9-8 1-1 5-4 3-6 9-1 5-8 4-4",
        "1. 3–2(10) 98 2. 1-1 5→4 3. 36 9-1X 4. 5 - 8 44",
        "1. 32-98 2. 11-54 3. 36-91X 4. 58-44",
        "32:98\n11:54\n36:91X\n58:44",
        "32-98-11-54-36-91X-58-44",
        "1.32.98\n2.11.54\n3.36.91X\n4.58.44",
        "1.32.98 2.11.54 3.36.91X 4.58.44",
        "1:32:98 2:11:54 3:36:91X 4:58:44",
    ] {
        assert_is_opening(file);
    }
    assert_eq!(summaries("3-2 9-8 1-1 *"), ["3 *"]);
    assert_mistake("3-2 9-8 1-1", 1, "1-1 is ambiguous");
    assert_eq!(summaries("3-2 9-8 1-1 5-4 1-1"), ["4 1/2-1/2"]);
}

#[test]
fn what_only_a_landing_pit_would_show_is_reported() {
    assert_mistake(
        "1. 32 98\n2. 1 5",
        2,
        "the moves before it are written in another way",
    );
    assert_mistake("1. 3 9 1\n2. 5", 1, "the number 2. is missing");
    assert_mistake("1. 3 9\n2... 5", 2, "a move of North's");
    assert_mistake("32981154", 1, "pits alone or moves of two digits");
    assert_mistake("3 9 1 5\n2 место", 2, "unclear whether 2");
    assert_mistake(
        "Aida: 3\nBolat: 9\nAida: 1\nBolat: 5",
        1,
        "unclear whether 3",
    );
    assert_mistake("1. 32 98 2.11.59 1-0", 1, "59 is written");
    assert_mistake("39153954 8", 1, "8 stands apart from the string");
}

#[test]
fn a_list_has_a_game_on_each_line_with_its_stores_before_or_after() {
    let games = [
        random_game(tournament(Rules::default()), usize::MAX, 1),
        random_game(tournament(Rules::default()), usize::MAX, 2),
        right_game("39153954 10-4").ledger,
    ];
    for row in [
        "{pits} {south}-{north}",
        "{south}:{north} {pits}",
        "{south} {north} {pits}",
        "{pits},{south},{north}",
        "{number};{south};{north};{pits}",
        "{number}-ойын: {pits}, есеп {south}-{north}",
        "{south}-{north}\n{pits}\n",
        "№;Белые;Черные;Счет;Ходы\n{number};Aida;Bolat;{south}-{north};{pits}",
        "{number}. {pits} ({south}-{north})",
        "Aida - Bolat\t{pits}\t{south} - {north}",
    ] {
        let mut file = String::from("The club's games\n");
        for (index, game) in games.iter().enumerate() {
            let pits = game.acts().iter().filter_map(|act| act.pit());
            file += &row
                .replace("{number}", &(index + 1).to_string())
                .replace(
                    "{pits}",
                    &pits.map(|pit| pit.to_string()).collect::<String>(),
                )
                .replace("{south}", &game.score(Player::South).to_string())
                .replace("{north}", &game.score(Player::North).to_string());
            file.push('\n');
        }
        let ledgers: Vec<Ledger> = read(&file).into_iter().map(|game| game.ledger).collect();
        assert!(
            ledgers
                .iter()
                .map(Ledger::acts)
                .eq(games.iter().map(Ledger::acts)),
            "{file}"
        );
    }
}

#[test]
fn a_wrong_row_of_a_list_spoils_no_other() {
    let games = read("10-4 39153954\n12-4 39153954\n47-22 798457397320\n10-4 39153954");
    let lines: Vec<_> = games
        .iter()
        .map(|game| game.mistake.as_ref().map(|mistake| mistake.line))
        .collect();
    assert_eq!(lines, [None, Some(2), Some(3), None]);
}

#[test]
fn headings_that_count_up_part_games_of_pits() {
    for file in [
        "Game 1\n3 9 1 5\nGame 2\n7 9",
        "1 партия\n3 9 1 5\n2 партия\n7 9",
    ] {
        assert_eq!(summaries(file), ["4 *", "2 *"]);
    }
}

#[test]
fn a_long_string_may_be_broken_into_lines() {
    let game = random_game(tournament(Rules::default()), 122, 5);
    let pits: Vec<String> = game
        .acts()
        .iter()
        .filter_map(|act| Some(act.pit()?.to_string()))
        .collect();
    let lines: Vec<String> = pits.chunks(60).map(<[String]>::concat).collect();
    assert!(lines.len() > 1);
    assert!(right_game(lines.join("\n")).ledger == game);
    assert_eq!(summaries("39153954\n39153954"), ["8 *", "8 *"]);
}
