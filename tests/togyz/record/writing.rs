//! Writing records, and reading them back.

use super::*;
use crate::support::games::seeded_cases;

#[test]
fn a_tournament_game_is_written_as_playok_writes_it() {
    let game = right_game(format!(
        "[Termination \"resignation\"]\n{}1-0",
        numbered_sample()
    ))
    .ledger;
    let record = write_record(&game, "2026-12-25T14:30:00".parse().unwrap());
    let expected = r#"[Event "?"]
[Site "togyz"]
[Date "2026.12.25"]
[Round "-"]
[White "?"]
[Black "?"]
[Result "1-0"]
[Time "14:30:00"]
[TimeControl "-"]
[Togyz "2"]
[Seed "0"]
[Termination "resignation"]

1. 32(10) 98 2. 11 54 3. 36 91X 4. 58 44 5. 25(14) 68 6. 73
15(11) 7. 38 84 8. 65 96(16) 9. 47 81 10. 97 62(30) 11. 74
16 12. 68 44(35) 1-0

"#;
    assert_eq!(record, expected);
}

#[test]
fn a_record_of_the_first_format_is_written_again_in_todays() {
    let record = include_str!("../../data/formats/record-1.pgn");
    let began = "2026-12-25T03:48:58".parse().unwrap();
    let expected = record.replace(r#"[Togyz "1"]"#, r#"[Togyz "2"]"#);
    assert_eq!(write_record(&right_game(record).ledger, began), expected);
}

#[test]
fn a_game_clock_is_written_in_seconds() {
    let record_with = |clock| {
        record_of(&Ledger::new(Setup {
            clock,
            ..tournament(Rules::default())
        }))
    };
    assert!(record_with(Clock::minutes(5, 2)).contains("[TimeControl \"300+2\"]"));
    assert!(record_with(Clock::minutes(10, 0)).contains("[TimeControl \"600\"]"));
}

#[test]
fn a_game_that_north_begins_has_three_dots_after_its_first_number() {
    let after_one_move = *right_game("32").ledger.position();
    let game = right_game(format!("[FEN \"{after_one_move}\"] 98 11")).ledger;
    assert!(record_of(&game).ends_with("\n1... 98 2. 11 *\n\n"));
}

#[test]
fn a_whole_game_of_every_variation_comes_back_from_its_record() {
    for game in whole_games_of_every_variation() {
        let record = record_of(&game);
        assert!(right_game(&record).ledger == game, "{record}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn any_game_written_and_read_is_the_same_game(game in any_game()) {
        let record = record_of(&game);
        prop_assert!(!record.replace('\n', "").contains(is_unprintable), "{}", record);

        let read_back = read(record.repeat(2));
        prop_assert_eq!(read_back.len(), 2, "{}", record);
        for copy in read_back {
            prop_assert_eq!(copy.mistake, None, "{}", record);
            prop_assert!(copy.ledger == game, "{}", record);
        }
    }
}
