//! The PGN standard, and the records of other programs.

use super::*;
use crate::support::program::run;
use crate::support::project;

const TAGS: &str = "[Event \"Cup\"]\n[Result \"*\"]\n\n";
const PROGRAMS_TAGS: &str = "[Event \"?\"]\n[Site \"?\"]\n[Date \"?\"]\n[Round \"?\"]\n\n";

#[test]
fn every_sample_of_the_standard_is_read_and_exported_as_its_table_says() {
    let folder = project("tests/data/standard");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = Vec::from_iter(
        table
            .lines()
            .skip(1)
            .map(|row| Vec::from_iter(row.split('\t'))),
    );
    assert_eq!(rows.len(), 17);
    for row in rows {
        let [
            name,
            number,
            rules,
            moves,
            result,
            position,
            refusal,
            has,
            lacks,
        ] = row[..]
        else {
            panic!("{row:?}");
        };
        let file = folder.join(name);
        let file = file.to_str().unwrap();
        let checked = run(&["check", "--json", file], b"");
        if refusal == "must be" {
            assert_eq!(checked.code, Some(1), "{name}");
            assert!(
                checked.json()[0]["error"].as_str().unwrap().contains(has),
                "{checked:?}"
            );
            continue;
        }
        assert_eq!(checked.code, Some(0), "{checked:?}");
        let game = &checked.json()[number.parse::<usize>().unwrap() - 1];
        assert_eq!(game["moves"].to_string(), moves, "{name}");
        assert_eq!(
            game["result"],
            result.replace("not played", "0-0"),
            "{name}"
        );
        assert!(
            game["position"].as_str().unwrap().starts_with(position),
            "{name}"
        );

        let export = run(&["export", file, "--game", number], b"").stdout;
        let copy = right_game(&export);
        assert_eq!(
            copy.ledger.setup().rules().variation().name,
            rules,
            "{name}"
        );
        assert_eq!(game["result"], copy.result, "{name}");
        let export = export.replace('\n', " ");
        assert!(
            has.split(" | ").all(|words| export.contains(words)),
            "{export}"
        );
        assert!(lacks.is_empty() || !export.contains(lacks), "{export}");
    }
}

/// Both readers have to know the standard, since people paste its movetext without the tags.
#[test]
fn all_that_the_standard_has_is_read_with_tags_and_without() {
    for (written, kept) in [
        ("1. 76 $1 98 $14 $255 *", "1. 76(10)! 98 $14 $255 *"),
        ("1.76$2$18 98!?$1 *", "1. 76(10)? $18 98!? $1 *"),
        ("1 76 98 2 89 *", "1. 76(10) 98 2. 89(12) *"),
        ("1 . 76 1. ... 98 2. 89 *", "1. 76(10) 98 2. 89(12) *"),
        ("1. 76 {a} 1...98 *", "1. 76(10) {a} 98 *"),
        (
            "1. 76 ± 98 +- 2. 89= *",
            "1. 76(10) {±} 98 {+-} 2. 89(12) {=} *",
        ),
        ("1. 76 +/- 98 -/+ *", "1. 76(10) {+/-} 98 {-/+} *"),
        (
            "1. 76 {a ; b ( c} 98 ; d { e\n*",
            "1. 76(10) {a ; b ( c} 98 {d &#123; e} *",
        ),
        (
            "1. 76\n% for a program\n98 *",
            "1. 76(10) {for a program} 98 *",
        ),
        (
            "1. 76 {\n[%clk 0:05:00]\n\n} 98 *",
            "1. 76(10) {[%clk 0:05:00]} 98 *",
        ),
        (
            "1. 76 98 (1... 55 ; so :)\n2. 44) 2. 89 *",
            "1. 76(10) 98 (1... 55(10) {so :)} 2. 44) 2. 89(12) *",
        ),
        (
            "1. 76 98 (1... 55 $2 (1... 44 $14)) *",
            "1. 76(10) 98 (1... 55(10)?) (1... 44(10) $14) *",
        ),
        ("1. 76 (21) 98 *", "1. 76(10) (1. 21(10)) 98 *"),
        (
            "1 76 ;21\n{a { b} 55 *",
            "1. 76(10) {21 a &#123; b} 55(10) *",
        ),
        ("1. 76 (10) 98 *", "1. 76(10) 98 *"),
        ("1. 7 (2) 9 *", "1. 76(10) (1. 21(10)) 98 *"),
    ] {
        for tags in [TAGS, ""] {
            let moves = exported_moves(&format!("{tags}{written}"));
            assert_eq!(moves, kept, "{tags}{written}");
        }
    }
}

#[test]
fn a_brace_or_a_tag_in_a_comment_is_text() {
    let file = format!("{TAGS}1. 76 {{a {{ b\n[Event \"quoted\"]\n}} 98 *");
    assert_eq!(summaries(&file), ["2 *"]);
}

#[test]
fn lines_above_the_tags_belong_to_the_game_below() {
    let game = |name| format!("; of {name}\n% 1. 76 98 1-0\n{TAGS}1. 32 * {{after {name}}}\n\n");
    let both = exported(&(game("one") + &game("two")));
    for name in ["one", "two"] {
        assert!(
            both.contains(&format!(
                "{{of {name} 1. 76 98 1-0}} 1. 32(10) {{after {name}}} *"
            )),
            "{both}"
        );
    }
}

#[test]
fn a_symbol_that_the_standard_lacks_is_an_error() {
    for symbol in ["N", "zugzwang", "@", "<", "§", "$", "}", "]"] {
        let told = format!("\"{symbol}\" is not a move, and PGN has no such symbol");
        assert_mistake(&format!("{TAGS}1. 76\n{symbol} 98 *"), 5, &told);
    }
    assert_mistake("[Event \"Togyzkumalak cup\"]\n1. 76 foo 98 *", 2, "\"foo\"");
    assert_mistake(&format!("{TAGS}1. 76 foo 98 *\n\nThanks"), 4, "\"foo\"");
    for slip in ["e4", "9B", "123"] {
        assert_mistake(&format!("{TAGS}1. 76 {slip} *"), 4, "is not a move");
    }
    assert_mistake(
        &format!("{PROGRAMS_TAGS}1. 76 well played 98 *"),
        6,
        "\"well\"",
    );
}

#[test]
fn typed_text_may_have_tags_above_it() {
    for moves in [
        "1. 32 98 well played 2. 11 54 *",
        "1. 32 98 жақсы 2. 11 54 *",
        "1;32;98\n2;11;54",
        "Move,Black,White\n1,98,32\n2,54,11",
        "1. White 32 Black 98 2. White 11 Black 54 *",
        "[12:05] Aida: 1. 32 98\n[12:06] Aida: 2. 11 54",
        "1. 32-98 2. 11-54",
        "1. 3-2 9-8 2. 1-1 5-4 *",
        "1. 32 98 2. 11 54.",
        "1. 32 98 2 11 54 *",
        "3 9 1 5 *",
        "1. 32 98 2. 11 54 * and then we had tea",
    ] {
        assert_eq!(summaries(&format!("{TAGS}{moves}")), ["4 *"], "{moves}");
    }
}

#[test]
fn a_null_move_is_an_error() {
    for null in ["--", "Z0", "pass", "-"] {
        for tags in [TAGS, ""] {
            let line = 1 + tags.matches('\n').count() as u32;
            let told = format!("\"{null}\" is a null move");
            assert_mistake(&format!("{tags}1. 7 5 2. {null} 1 *"), line, &told);
        }
    }
}

#[test]
fn three_dots_may_follow_a_turn_of_extra_moves() {
    for moves in [
        "1. 3 6 {good} 1... 4 *",
        "1. 3 {good} 1. 6 1... 4 *",
        "1. 30 64\n1... 4-2",
    ] {
        for heading in ["[Rules \"kalah\"]", "Kalah"] {
            assert_eq!(
                summaries(&format!("{heading}\n{moves}")),
                ["3 *"],
                "{moves}"
            );
        }
    }
    assert_mistake("[Rules \"kalah\"]\n1. 3 1... 4 *", 2, "a move of North's");
}

#[test]
fn digits_that_are_legal_with_and_without_move_numbers_are_ambiguous() {
    assert_mistake(
        "[Rules \"kalah\"]\n1 1 4 2 3 5 3 6 3 4 4 5 0-1",
        2,
        "ambiguous",
    );
    assert_mistake("1 3 9 2 1 5 3 3 9 4 5 4", 1, "ambiguous");
    // As pits alone, South would play the empty pit 1 again.
    assert_eq!(summaries("Oware\n1 2 1 2 3 4 3 5 6"), ["6 *"]);
    assert_eq!(summaries("1 7 9 3 8 1"), ["6 *"]);
}

#[test]
fn a_game_may_be_forfeited_or_not_played() {
    for (written, result) in [
        ("+/-", "+/-"),
        ("+:-", "+/-"),
        ("-/+", "-/+"),
        ("- : +", "-/+"),
        ("0-0", "0-0"),
    ] {
        for file in [
            format!("[Event \"Cup\"]\n[Result \"{written}\"]\n\n{written}"),
            format!("[Event \"Cup\"]\n[Result \"{written}\"]"),
            format!("[Event \"Cup\"]\n{written}"),
        ] {
            assert_eq!(summaries(&file), [format!("0 {result}")], "{file}");
            assert!(exported(&file).ends_with(&format!("[Result \"{result}\"] {result}")));
        }
    }
    for (written, result) in [
        ("+:-", "1-0"),
        ("–:+", "0-1"),
        ("+/-", "1-0"),
        ("+/- 0-1", "0-1"),
    ] {
        assert_eq!(
            summaries(&format!("{OPENING} {written}")),
            [format!("8 {result}")]
        );
    }
    assert!(exported(&format!("{OPENING} +:-")).contains("[Termination \"forfeit\"]"));
}

#[test]
fn a_heading_names_the_game() {
    let rules_of = |file: &str| {
        Vec::from_iter(read(file).iter().map(|game| {
            assert_eq!(game.mistake, None, "{file}");
            game.ledger.setup().rules().variation().name
        }))
    };
    for (heading, rules) in [
        ("Oware", "oware"),
        ("Турнир по мангале, 2 тур", "mangala"),
        ("# KALAH club", "kalah"),
        ("Тоғыз құмалақ", "togyzkumalak"),
        ("[Event \"Oware open\"]", "oware"),
        ("Oware\n[Variant \"Mangala\"]", "mangala"),
    ] {
        assert_eq!(
            rules_of(&format!("{heading}\n1. 1 2 1-0\n\n[Variant \"{rules}\"] *")),
            [rules; 2]
        );
    }
    let bulletin = "Oware\n1. 1 2 1-0\n1. 2 1 0-1\n\nMangala\n1. 1 2 1-0\n\n1. 76 98";
    assert_eq!(
        rules_of(bulletin),
        ["oware", "oware", "mangala", "togyzkumalak"]
    );
    let under_heading = "Оваридан турнир\n\n[White \"A\"]\n1. 1 2 *\n\n[White \"B\"]\n1. 1 2 *";
    assert_eq!(rules_of(under_heading), ["oware"; 2]);
    let one_event = "[Event \"Oware\"]\n1. 1 2 *\n\n[Event \"Cup\"]\n1. 1 2 nice move *";
    assert_eq!(rules_of(one_event), ["oware", "togyzkumalak"]);
    assert_eq!(
        rules_of("14:05 - Dana: oware tomorrow\n1. 1 2"),
        ["togyzkumalak"]
    );
    assert_mistake(
        "Mangala club\n1. 7 5",
        2,
        "The heading makes it a game of mangala",
    );
    // Togyzkumalak would allow it.
    assert_mistake("Oware\n1. 1 2 2. 1 3", 2, "pit 1 cannot be played");
}

/// With two tuzdyks, and with captures that differ from the stores.
fn long_game() -> String {
    let has_both = |game: &Ledger| {
        Player::BOTH
            .iter()
            .all(|&owner| game.position().tuzdyk(owner).is_some())
    };
    let mut games = (0..).map(|seed| random_game(tournament(Rules::default()), 60, seed));
    record_of(&games.find(has_both).unwrap())
}

#[test]
fn marks_of_a_tuzdyk_are_all_there_or_all_left_out() {
    let record = long_game();
    assert!(right_game(record.replace('X', "")).ledger == right_game(&record).ledger);
    let told = in_english(
        &only_game(record.replacen('X', "", 1))
            .mistake
            .unwrap()
            .complaint,
    );
    assert!(told.ends_with('X'), "{told}");
}

#[test]
fn brackets_hold_the_store_or_the_capture_throughout() {
    let moves = |scores: [u8; 3]| {
        let [first, second, third] = scores;
        format!("1. 21({first}) 65\n2. 56({second}) 44(12)\n3. 89({third}) 81")
    };
    assert_eq!(summaries(&moves([10, 12, 24])), ["6 *"]);
    assert_eq!(summaries(&moves([10, 2, 12])), ["6 *"]);
    assert_mistake(&moves([10, 2, 24]), 3, "the board gives 89(12)");
    assert_mistake(&moves([10, 12, 12]), 3, "the board gives 89(24)");
}

#[test]
fn a_game_that_is_played_on_past_its_target_says_so() {
    let won = "[FEN \"1S,1S,1S,1S,1S,1S,1S,1S,1S/1S,1S,1S,1S,1S,1S,1S,1S,1S 80 64 S 1\"]\n1. 91";
    assert_eq!(summaries(won), ["1 1-0"]);
    assert_mistake(
        &format!("{won} 23 2. 12 1-0"),
        2,
        "past its target: it was over when a player reached 82",
    );
}
