//! A score sheet's header says which column is whose.

use super::*;

#[track_caller]
fn assert_sheet_is_read(header: &str, row: impl Fn(usize, &str, &str) -> String) {
    assert_samples(format!("{header}\n{}", sample_rows(row).join("\n")), 1);
}

#[test]
fn norths_column_may_come_first() {
    for header in [
        "Move;North;South",
        "№;Қостаушы;Бастаушы",
        ";Black (Bolat);White (Aida)",
        "Nr;P2;P1",
        "Move;Bolat (Black);Aida (White)",
    ] {
        assert_sheet_is_read(header, |n, south, north| format!("{n};{north};{south}"));
    }
    assert_sheet_is_read("Ход  Чёрные  Белые", |n, south, north| {
        format!("{n}.  {north}  {south}")
    });
    assert_sheet_is_read("Black\tWhite", |_, south, north| {
        format!("{north}\t{south}")
    });
    assert_sheet_is_read("| # | North | South |\n|---|---|---|", |n, south, north| {
        format!("| {n} | {north} | {south} |")
    });
}

#[test]
fn the_numbers_may_come_last() {
    assert_sheet_is_read("North;South;Move", |n, south, north| {
        format!("{north};{south};{n}")
    });
}

#[test]
fn a_game_under_a_sheet_is_not_taken_for_one_of_its_columns() {
    let file = "Game,Move,White,Black\nA,1,32,98\n1-0\n1. 77 77, 1-0";
    assert!(read(file)[1].mistake.is_some());
}

#[test]
fn pits_alone_follow_the_header_too() {
    let expected = right_game("3 9 1").ledger;
    assert_eq!(right_game("Move,Black,White\n1,9,3\n2,,1").ledger, expected);
    assert_eq!(right_game("Move Black White\n1 9 3\n2 1").ledger, expected);
}

#[test]
fn other_columns_hold_no_moves() {
    assert_sheet_is_read(
        "Move,White,Kazan,Black,Black's time,Note",
        |n, south, north| format!("{n},{south},44,{north},12:34,better was 45"),
    );
}

#[test]
fn a_printed_form_may_have_blocks_with_rows_that_stay_empty() {
    let game = random_game(tournament(Rules::default()), 90, 3);
    let pits = Vec::from_iter(
        game.acts()
            .iter()
            .filter_map(|act| Some(act.pit()?.to_string())),
    );
    for (length, blocks) in [(15, 2), (40, 2), (41, 2), (67, 3), (90, 3)] {
        for (header, order) in [
            ("", [0, 1]),
            ("№;White;Black;", [0, 1]),
            ("№;Black;White;", [1, 0]),
        ] {
            let mut form = header.repeat(blocks) + "\n";
            for line in 0..20 {
                for row in (0..blocks).map(|block| 20 * block + line) {
                    let [left, right] = order.map(|side| {
                        pits[..length]
                            .get(2 * row + side)
                            .cloned()
                            .unwrap_or_default()
                    });
                    form += &format!("{};{left};{right};", row + 1);
                }
                form.push('\n');
            }
            assert!(right_game(&form).ledger == game.rewound(length), "{form}");
        }
    }
}

#[test]
fn rows_that_only_look_like_a_sheets_are_not_misread() {
    assert_eq!(
        summaries("2\t7\n5\t9\n1\t7\n1\t8\n2\t8\n2\t9\n0-1"),
        ["12 0-1"]
    );
    // A spreadsheet has turned 7-6 into a date.
    assert!(
        only_game("Ход;Белые;Черные\n1;07.июн;05.май")
            .mistake
            .is_some()
    );
}

#[test]
fn a_move_in_the_wrong_column_is_reported() {
    assert_mistake("Move;South;North\n1;3;9\n2;;1", 3, "a move of North's");
}

#[test]
fn a_title_that_names_both_sides_is_no_header() {
    for title in [
        "Black - White",
        "{Move;Black;White}",
        "Black: Bolat, White: Aida",
        "Final, Black: Bolat, White: Aida",
    ] {
        assert_samples(format!("{title}\n{}", numbered_sample()), 1);
    }
}
