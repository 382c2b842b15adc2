//! The many ways in which people lay out the moves of one game.

use super::*;

#[track_caller]
fn assert_layout_is_read(row: impl Fn(usize, &str, &str) -> String) {
    assert_samples(sample_rows(row).concat(), 1);
}

#[test]
fn spreadsheets_and_tables_are_read() {
    assert_layout_is_read(|n, south, north| format!("{n},{south},{north}\r"));
    assert_layout_is_read(|n, south, north| format!("{n}\t{south}\t{north}\n"));
    assert_layout_is_read(|n, south, north| format!("{n}.0,{south},{north}\n"));
    assert_layout_is_read(|n, south, north| format!("| {n} | {south} | {north} |\n|---|\n"));
    assert_layout_is_read(|n, south, north| {
        format!("\"{n}\";\"{south}\";\"{north}\";good move 12\r\n")
    });
}

#[test]
fn move_numbers_may_lack_their_dots_or_be_left_out() {
    assert_layout_is_read(|n, south, north| format!("{n} {south} {north} "));
    assert_layout_is_read(|n, south, north| format!("{n}\n{south}\n{north}\n\n"));
    assert_layout_is_read(|_, south, north| format!("{south} {north}\n\n"));
}

#[test]
fn a_bare_number_that_leads_a_line_may_be_repeated_for_north() {
    assert_layout_is_read(|n, south, north| format!("{n} {south}\n{n} {north}\n"));
}

#[test]
fn comments_variations_and_remarks_are_passed_over() {
    assert_layout_is_read(|n, south, north| format!("{n}) {south} – {north}!? $4 # not 45\n"));
    assert_layout_is_read(|n, south, north| format!("{n}. {south} {north} // not 45\n"));
    assert_layout_is_read(|n, south, north| format!("{n}. {south} {north} тұздық\n"));
    assert_layout_is_read(|n, south, north| format!("{n}. {south} {north} 14:30 well played "));
    assert_layout_is_read(|n, south, north| {
        let comment = "{a comment\n[over two]\nlines}";
        let variation = format!("({n}... 12 (34 {{)}}) 56)");
        format!("{n}. {south} {comment} {n}... {north} {variation}\n")
    });
    assert_layout_is_read(|n, south, north| {
        format!("{n}. {south} (or # this\n[in brackets]\n12 ) {north}\n")
    });
}

#[test]
fn a_mark_and_a_score_may_stand_apart_from_their_move() {
    assert_layout_is_read(|n, south, north| {
        format!("{n}.{south}, {north}; ")
            .replace('X', " ×")
            .replace('(', " [")
            .replace(')', "]")
    });
}

#[test]
fn a_score_may_follow_any_move_or_none() {
    assert_eq!(right_game("32 98(0) 11(10)").moves, 3);
}

#[test]
fn blocks_of_columns_side_by_side_are_read_downwards() {
    for separator in [". ", "\t"] {
        let rows = sample_rows(|n, south, north| format!("{n}{separator}{south} {north}"));
        let (left, right) = rows.split_at(6);
        let mut page = String::new();
        for (left, right) in left.iter().zip(right) {
            page += &format!("{left}\t\t{right}\n");
        }
        assert_samples(page, 1);
    }
}

#[test]
fn rows_that_were_never_filled_may_keep_their_numbers() {
    assert_samples(numbered_sample() + "13.\n14.\n", 1);
    assert_mistake("1.\n2.\n3.\n", 1, "move numbers but no moves");
    assert_mistake("1. 32 98\n2.\n4.\n", 3, "move number 4");
}

#[test]
fn a_code_fence_and_a_page_header_are_passed_over() {
    let game = numbered_sample();
    assert_samples(format!("```pgn\n{game}```\n"), 1);
    assert_samples(game.replace("7. ", "\nСтраница 2\n\n7. "), 1);
}
