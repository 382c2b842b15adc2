//! Damaged and senseless files. The reader must not panic, mislead, or lose the games around them.

use proptest::collection::vec;
use proptest::sample::Index;

use super::*;
use crate::support::any_file::assert_is_told_truly;
use crate::support::games::seeded_cases;

/// Pieces of records, and the characters that mean something in one.
const JUMBLE: &str = concat!(
    r#"(32|98|11|54|[0-9]{1,11}|[12]\.|[.(){}\[\]"\\xX*;]| | |\n|\n|1-0|½|Result|"#,
    r#"\[Event "|\[FEN "|"\]|\{\[%(die|card) |\]\}|\PC){0,60}"#
);

/// One byte in the place of up to two.
#[derive(Clone, Debug)]
struct Edit {
    at: Index,
    removed: usize,
    inserted: u8,
}

prop_compose! {
    fn any_edit()(at in any::<Index>(), removed in 0..=2_usize, inserted in any::<u8>()) -> Edit {
        Edit { at, removed, inserted }
    }
}

/// Asserts that whatever lies between two good games is told truly, and spoils neither.
fn assert_damage_is_contained(damaged: &[u8]) {
    let sample = numbered_sample();
    let before = format!("{sample}[Event \"damaged\"]\n");
    // Text before a game's tags is that game's, so a spare one takes what the damage has left over.
    let after = format!("\n[Event \"spare\"]\n*\n[Event \"good\"]\n{sample}");
    let file = [before.as_bytes(), damaged, after.as_bytes()].concat();
    assert_is_told_truly(&file);
    assert_is_told_truly(damaged);
    let games = read(file);

    let [first, between @ .., last] = &games[..] else {
        panic!("only {} games are read", games.len());
    };
    for good in [first, last] {
        assert_eq!(good.mistake, None);
        assert_eq!(good.ledger.position().to_string(), SAMPLE_END);
    }

    let first_line = before.lines().count();
    let line_ends = damaged.iter().filter(|byte| b"\r\n".contains(byte)).count();
    let damaged_lines = first_line..=first_line + line_ends + 1;
    assert!(!between.is_empty());
    for mistake in between.iter().filter_map(|game| game.mistake.as_ref()) {
        assert!(
            damaged_lines.contains(&(mistake.line as usize)),
            "{mistake:?}"
        );
    }
}

/// Where in a record each move has the digit of its landing pit.
fn landing_offsets(record: &str) -> Vec<usize> {
    let (tags, moves) = record.split_once("\n\n").unwrap();
    let mut offset = tags.len() + "\n\n".len();
    let mut landings = Vec::new();
    for word in moves.split([' ', '\n']) {
        if let [b'1'..=b'9', b'0'..=b'9', ..] = word.as_bytes()
            && !word.ends_with('.')
        {
            landings.push(offset + 1);
        }
        offset += word.len() + 1;
    }
    landings
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn damage_to_a_record_is_contained(game in any_game(), edits in vec(any_edit(), 1..30)) {
        let mut bytes = record_of(&game).into_bytes();
        for edit in edits {
            let at = edit.at.index(bytes.len() - edit.removed);
            bytes.splice(at..at + edit.removed, [edit.inserted]);
        }
        assert_damage_is_contained(&bytes);
    }

    #[test]
    fn a_jumble_of_tokens_is_contained(jumble in JUMBLE) {
        assert_damage_is_contained(jumble.as_bytes());
    }

    #[test]
    fn a_wrong_landing_pit_is_found_at_its_own_move(
        game in any_game(),
        which in any::<Index>(),
        error in 1..=9_u8,
    ) {
        let record = record_of(&game);
        let landings = landing_offsets(&record);
        prop_assume!(!landings.is_empty());
        let moves_before = which.index(landings.len());
        let offset = landings[moves_before];
        let line = record[..offset].lines().count();

        let mut bytes = record.into_bytes();
        let digit = bytes[offset] - b'0';
        bytes[offset] = b'0' + (digit + error) % 10;

        let checked = only_game(bytes);
        prop_assert_eq!(checked.moves, moves_before);
        let mistake = checked.mistake.expect("the wrong move passes");
        prop_assert_eq!(mistake.line, line as u32);
        prop_assert!(in_english(&mistake.complaint).contains("but the board gives"), "{:?}", mistake);
    }
}
