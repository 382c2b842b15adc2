//! Reading, checking and writing records.

use proptest::prelude::*;
use togyz::internals::*;

use crate::support::games::*;
use crate::support::program::run;
use crate::support::{playok, project};

const MOVES: &str = "32(10) 98 11 54 36 91X 58 44 25(14) 68 73 15(11) 38 84 65 96(16) 47 81 97 62(30) 74 16 68 44(35)";
const END: &str = "6S,4S,20S,3S,7S,1S,19S,10S,1S/t,1S,7S,1,7S,1S,2S,22S,2S 14 35 S 13";

fn read(bytes: impl AsRef<[u8]>) -> Vec<CheckedGame> {
    Reader::new(bytes.as_ref())
        .unwrap()
        .map_while(Result::ok)
        .map(|sheet| check(&sheet))
        .collect()
}

/// The sample game, a row for each move number.
fn rows(row: impl Fn(usize, &str, &str) -> String) -> Vec<String> {
    MOVES
        .split(' ')
        .collect::<Vec<_>>()
        .chunks(2)
        .zip(1..)
        .map(|(pair, number)| row(number, pair[0], pair[1]))
        .collect()
}

fn numbered() -> String {
    rows(|number, south, north| format!("{number}. {south} {north}\n")).concat()
}

fn assert_games(bytes: impl AsRef<[u8]>, count: usize) {
    let games: Vec<_> = read(&bytes)
        .into_iter()
        .map(|game| (game.fault, game.ledger.position().to_string()))
        .collect();
    assert_eq!(
        games,
        vec![(None, END.into()); count],
        "{}",
        String::from_utf8_lossy(bytes.as_ref())
    );
}

#[test]
fn all_of_playoks_games_replay() {
    let Some(file) = playok() else { return };
    let checked = run(&["check", file.to_str().unwrap(), "--json"], b"");
    let games = checked.json();
    assert_eq!(
        (
            checked.code,
            games.len(),
            games
                .iter()
                .map(|game| game["moves"].as_u64().unwrap())
                .sum()
        ),
        (Some(0), 2398, 222_045)
    );
    // Written again, every move has the same landing, mark and score.
    let text = std::fs::read_to_string(file).unwrap();
    let games = read(&text);
    let moves = |text: &str| {
        let words = text
            .lines()
            .filter(|line| !line.starts_with('['))
            .flat_map(str::split_whitespace);
        words
            .filter(|word| {
                word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(['.', '-'])
            })
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert!(
        moves(
            &games
                .iter()
                .map(|game| write_record(&game.ledger, Default::default()))
                .collect::<String>()
        ) == moves(&text)
    );
    assert_eq!(
        games
            .iter()
            .filter(|game| game
                .ledger
                .outcome()
                .is_some_and(|end| matches!(end.reason, Reason::Board(_))))
            .count(),
        1177
    );
}

#[test]
fn every_typed_sample_is_the_same_game() {
    let files: Vec<_> = project("tests/data/typed")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(files.len(), 9);
    for file in files {
        let checked = run(&["check", "--json", "-"], &std::fs::read(&file).unwrap());
        let game = &checked.json()[0];
        assert!(
            checked.code == Some(0)
                && game["game"] == 1
                && game["ok"] == true
                && game["moves"] == 24
                && game["position"] == END,
            "{file:?}"
        );
    }
}

#[test]
fn each_kind_of_layout_is_read() {
    let layouts: [fn(usize, &str, &str) -> String; 12] = [
        |n, s, t| format!("{n},{s},{t}\r"),
        |n, s, t| format!("\"{n}\";\"{s}\";\"{t}\";good move 12\r\n"),
        |n, s, t| format!("{n}\t{s}\t{t}\n"),
        |n, s, t| format!("{n}.0,{s},{t}\n"),
        |n, s, t| format!("{n} {s} {t} "),
        |n, s, t| format!("{n}\n{s}\n{t}\n\n"),
        |n, s, t| format!("| {n} | {s} | {t} |\n|---|\n"),
        |n, s, t| format!("{n}) {s} – {t}!? $4 # not 45\n"),
        |n, s, t| {
            format!("{n}. {s} {{a comment\n[over] 2 lines}} {n}... {t} ({n}... 12 (34 {{)}}) 56)\n")
        },
        |n, s, t| {
            format!("{n}.{s}, {t}; ")
                .replace('X', " ×")
                .replace('(', " [")
                .replace(')', "]")
        },
        |n, s, t| format!("{n}. {s} {t} тұздық\n"),
        |_, s, t| format!("{s} {t}\n\n"),
    ];
    layouts
        .iter()
        .for_each(|layout| assert_games(rows(layout).concat(), 1));
    for separator in [". ", "\t"] {
        let rows = rows(|number, south, north| format!("{number}{separator}{south} {north}"));
        assert_games(
            (0..6)
                .map(|row| format!("{}\t\t{}\n", rows[row], rows[row + 6]))
                .collect::<String>(),
            1,
        );
    }
    assert_games(numbered() + "13.\n14.\n", 1);
    assert_games(format!("```pgn\n{}```\n", numbered()), 1);
    assert_games(numbered().replace("7. ", "\nСтраница 2\n\n7. "), 1);
}

#[test]
fn each_encoding_is_read() {
    let text = format!(
        "Первенство школы, второй тур\n{}",
        numbered().replace('X', "х")
    );
    for encoding in [
        encoding_rs::WINDOWS_1251,
        encoding_rs::KOI8_R,
        encoding_rs::IBM866,
    ] {
        assert_games(encoding.encode(&text).0, 1);
    }
    assert_games(
        encoding_rs::WINDOWS_1251.encode(&MOVES.replace('X', "Х")).0,
        1,
    );
    for mark in ["", "\u{feff}"] {
        let units = || mark.encode_utf16().chain(text.encode_utf16());
        assert_games(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), 1);
        assert_games(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), 1);
    }
}

#[test]
fn a_bulletin_is_cut_into_its_games() {
    let game = numbered();
    let titles = "Кубок 2026 года\n25.12.2026, 14:30\n12 декабря\nRound 11, board 2\n=======\n1. Юг - Север 1-0\n";
    assert_games(
        format!("{titles}{game}1:0\n\nТур 12\n{game}\n{game}Результат: ½–½\n[Event \"x\"] [White “y”]\n{game}*")
            .replace("[White “y”]", "\n[White “y”]"),
        4,
    );
    assert_games(format!("Game 1\n{MOVES}\nGame 2\n{MOVES} 0-1 {MOVES}"), 3);
    assert_eq!(
        read(format!("{game}Результат: 0,5 - 0,5"))[0].result,
        "1/2-1/2"
    );
}

#[test]
fn a_wrong_game_is_named_with_its_place_and_the_next_is_still_checked() {
    for (old, new, line, complaint) in [
        (
            "25(14)",
            "35(14)",
            5,
            "move 5, South: 35(14) is written, but the board gives",
        ),
        (
            "25(14)",
            "26(14)",
            5,
            "26(14) is written, but the board gives 25(14)",
        ),
        (
            "25(14)",
            "25(16)",
            5,
            "25(16) is written, but the board gives 25(14)",
        ),
        (
            "91X",
            "91",
            3,
            "move 3, North: 91 is written, but the board gives 91X",
        ),
        ("58", "58X", 4, "58X is written, but the board gives 58"),
        ("58", "18", 4, "pit 1 cannot be played"),
        ("58", "5B", 4, "\"5B\" is not a move"),
        ("58 44", "5844", 4, "\"5844\" is not a move"),
        ("58 44", "58", 5, "missing or extra move"),
        ("4. 58 44\n", "", 4, "missing or extra move"),
        ("68 44(35)", "68 44.", 12, "move number 44"),
        ("68 44(35)", "68 better 45", 12, "{braces}"),
        ("68 44(35)", "68 {oops", 12, "never closed"),
        ("68 44(35)", "68 (oops", 12, "never closed"),
        ("68 44(35)", "68 1-0 0-1", 12, "two results"),
        ("68 44(35)", &"(".repeat(100), 12, "nested"),
        ("1. 32", "[Rules \"chess\"] 1. 32", 1, "--rules"),
        ("1. 32", "[Togyz \"2\"] 1. 32", 1, "newer togyz"),
    ] {
        let text = numbered().replace(old, new) + "[Event \"next\"]\n" + &numbered();
        let checked = run(&["check", "-"], text.as_bytes());
        let told = checked.stdout.starts_with(&format!("-:{line}: game 1, "))
            && checked.stdout.contains(complaint);
        assert!(
            checked.code == Some(1)
                && told
                && checked.stdout.contains("2 games")
                && checked.stdout.ends_with(" 1 wrong\n"),
            "{new}: {checked:?}"
        );
    }
}

#[test]
fn a_result_that_contradicts_the_board_or_its_tag_is_wrong() {
    let fault = |text: &str| {
        read(format!(
            "[FEN \"8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1\"]\n{text}"
        ))
        .remove(0)
        .fault
        .map(|fault| fault.what)
        .unwrap_or_default()
    };
    assert_eq!(fault("1. 91(79) 1-0"), "");
    assert!(fault("1. 91(79) 0-1").contains("the board gives 1-0, by 83 to 79"));
    assert!(fault("[Result \"1/2-1/2\"] 1. 91").contains("the board gives 1-0"));
    assert!(fault("[Result \"0-1\"] 1. 12 1-0").contains("Result tag"));
    assert!(fault("1. 91 12").contains("already over"));
}

#[test]
fn a_file_with_no_game_or_past_a_limit_is_an_error() {
    for (input, complaint) in [
        (Vec::new(), "holds no game"),
        (
            b"Dear friend,\nsee you on the 12th.\n".into(),
            "holds no game",
        ),
        (vec![b'1'; 2 << 20], "longer than 1 MiB"),
        (b"11 11 11 11\n".repeat(30_000), "wrong"),
    ] {
        let checked = run(&["check", "-"], &input);
        assert!(
            checked.code == Some(1) && checked.stderr.contains(complaint),
            "{checked:?}"
        );
    }
    let one_missing = run(&["check", "no such file", "-"], MOVES.as_bytes());
    assert!(
        one_missing.code == Some(1)
            && one_missing.stderr.contains("no such file")
            && one_missing.stdout.contains("0 wrong")
    );
}

#[test]
fn a_tournament_game_is_written_as_playok_writes_it() {
    let record = write_record(
        &read(numbered() + "1-0")[0].ledger,
        "2026-12-25T14:30:00".parse().unwrap(),
    );
    let tags = "[Event \"?\"]\n[Site \"togyz\"]\n[Date \"2026.12.25\"]\n[Round \"-\"]\n[White \"?\"]\n[Black \"?\"]\n[Result \"1-0\"]\n[Time \"14:30:00\"]\n";
    assert!(
        record.starts_with(tags)
            && record.contains("\n\n1. 32(10) 98 2. 11 54 3. 36 91X 4. 58")
            && record.ends_with("44(35) 1-0\n\n"),
        "{record}"
    );
}

#[test]
fn the_first_record_format_is_read() {
    let game = read(include_bytes!("../data/formats/record-1.pgn")).remove(0);
    let setup = game.ledger.setup();
    assert_eq!(
        (
            game.fault,
            setup.rules().variation().name,
            setup.rules().stones().get(),
            setup.names[Player::South].as_str()
        ),
        (None, "kalah", 5, "Оңтүстік \"1\"")
    );
    assert!(
        game.ledger.acts().contains(&Act::Roll)
            && game
                .ledger
                .acts()
                .iter()
                .any(|act| matches!(act, Act::Card(_)))
    );
}

pub fn any_game() -> impl Strategy<Value = Ledger> {
    let clocks = prop::sample::select(vec![
        Clock::Off,
        Clock::per_turn("0.35").unwrap(),
        Clock::minutes(5, 2),
        Clock::minutes(20, 0),
    ]);
    let names = prop::array::uniform2("|\\?|[\\PC\"\\\\\\[\\]{}\n\r\t\u{1b}\u{2028}]{0,12}");
    let players = prop::array::uniform2(prop::sample::select(Who::all().collect::<Vec<_>>()));
    let endings = prop::sample::select(vec![
        None,
        Some(Act::Resign(Player::South)),
        Some(Act::Forfeit(Player::North)),
        Some(Act::Draw),
    ]);
    (
        any_rules(),
        clocks,
        names,
        players,
        endings,
        any::<(bool, bool, u64)>(),
        0..4_usize,
        0..400_usize,
    )
        .prop_map(
            |(rules, clock, names, players, ending, (chance, loses, seed), head_start, length)| {
                let start = *random_game(tournament(rules), head_start, seed).position();
                let on_timeout = if loses {
                    OnTimeout::Lose
                } else {
                    OnTimeout::Play
                };
                let mut game = random_game(
                    Setup {
                        start,
                        players: Both(players),
                        names: Both(names),
                        chance,
                        clock,
                        on_timeout,
                        seed,
                    },
                    length,
                    seed,
                );
                ending.and_then(|act| game.apply(act).ok());
                game
            },
        )
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn any_game_written_and_read_is_the_same_game(game in any_game()) {
        let record = write_record(&game, Default::default());
        prop_assert!(!record.contains(|c: char| c != '\n' && is_unprintable(c)));
        let games: Vec<_> = read(record.repeat(2)).into_iter().map(|read| (read.fault, read.ledger)).collect();
        prop_assert!(games == [(None, game.clone()), (None, game)], "{:?}\n{record}", games[0].0);
    }

    #[test]
    fn no_damage_upsets_the_reader(game in any_game(), edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..3_usize), 1..30)) {
        let mut bytes = write_record(&game, Default::default()).into_bytes();
        for (at, byte, length) in edits {
            let at = at.index(bytes.len() - 2);
            bytes.splice(at..at + length, [byte]);
        }
        for game in read(bytes) {
            prop_assert!(game.fault.is_none_or(|fault| !fault.what.contains(char::is_control)));
        }
    }

    #[test]
    fn no_jumble_of_tokens_upsets_the_reader(text in "([0-9]{1,11}|[.(){}\\[\\]\"\\\\xX*; \n]|1-0|½|\\[Event \"|\\[FEN \"|\\{\\[%(die|card) |\\]\\}|\\PC){0,60}") {
        for game in read(&text) {
            prop_assert_eq!(&game.ledger, &game.ledger.rewound(game.ledger.acts().len()));
        }
    }
}
