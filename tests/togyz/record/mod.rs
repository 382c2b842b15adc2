//! Reading, checking and writing records. This file has what the tests share.

mod auale;
mod boundaries;
mod check_command;
mod damage;
mod diagrams;
mod encodings;
mod faithful;
mod faults;
mod foreign;
mod insertions;
mod layouts;
mod limits;
mod output;
mod pits;
mod playstrategy;
mod prose;
mod results;
mod saves;
mod sheets;
mod standard;
mod tags;
mod writing;

use proptest::prelude::*;
use proptest::sample::select;
use togyz::internals::*;

use crate::support::games::{any_rules, random_game, tournament};

/// The sample game: twelve moves of each player, with captures and a tuzdyk.
const SAMPLE: &str = "32(10) 98 11 54 36 91X 58 44 25(14) 68 73 15(11) \
                      38 84 65 96(16) 47 81 97 62(30) 74 16 68 44(35)";
/// The position that it ends in.
const SAMPLE_END: &str = "6S,4S,20S,3S,7S,1S,19S,10S,1S/t,1S,7S,1,7S,1S,2S,22S,2S 14 35 S 13";

/// Its first eight moves, after which the stores are 10 and 4.
const OPENING: &str = "1. 32 98 2. 11 54 3. 36 91X 4. 58 44";

/// The sample game in rows, each made from a move number, South's move and North's.
fn sample_rows(row: impl Fn(usize, &str, &str) -> String) -> Vec<String> {
    let moves: Vec<&str> = SAMPLE.split(' ').collect();
    let mut rows = Vec::new();
    for (index, pair) in moves.chunks(2).enumerate() {
        rows.push(row(index + 1, pair[0], pair[1]));
    }
    rows
}

/// The sample game with move N on line N.
fn numbered_sample() -> String {
    sample_rows(|number, south, north| format!("{number}. {south} {north}\n")).concat()
}

/// Every game of a file, checked.
fn read(file: impl AsRef<[u8]>) -> Vec<CheckedGame> {
    let text = read_text(file.as_ref(), MAX_FILE_BYTES).unwrap();
    games_in(&text).map(|written| check(&written)).collect()
}

/// Why a file is not read at all.
fn refusal(file: impl std::io::Read) -> String {
    read_text(file, MAX_FILE_BYTES).unwrap_err().to_string()
}

/// The game of a file that has just one.
#[track_caller]
fn only_game(file: impl AsRef<[u8]>) -> CheckedGame {
    let mut games = read(&file);
    assert_eq!(games.len(), 1, "{}", beginning(&file));
    games.remove(0)
}

/// The game of a file that has just one, which is right.
#[track_caller]
fn right_game(file: impl AsRef<[u8]>) -> CheckedGame {
    let game = only_game(&file);
    assert_eq!(game.mistake, None, "{}", beginning(&file));
    game
}

/// Asserts that a file holds the sample game so many times, and nothing else.
#[track_caller]
fn assert_samples(file: impl AsRef<[u8]>, count: usize) {
    let games = read(&file);
    assert_eq!(games.len(), count, "{}", beginning(&file));
    for game in games {
        assert_eq!(game.mistake, None, "{}", beginning(&file));
        let end = game.ledger.position().to_string();
        assert_eq!(end, SAMPLE_END, "{}", beginning(&file));
    }
}

/// Asserts that a file holds one game, which is wrong on this line with these words.
#[track_caller]
fn assert_mistake(file: &str, line: u32, words: &str) {
    let Some(mistake) = only_game(file).mistake else {
        panic!("no mistake in {}", beginning(file));
    };
    let told = in_english(&mistake.complaint);
    assert!(told.contains(words), "{told}: {}", beginning(file));
    assert_eq!(mistake.line, line, "{told}: {}", beginning(file));
}

/// Each game's moves and result, as `8 1-0`. All must be right.
#[track_caller]
fn summaries(file: &str) -> Vec<String> {
    let mut summaries = Vec::new();
    for game in read(file) {
        assert_eq!(game.mistake, None, "{file}");
        summaries.push(format!("{} {}", game.moves, game.result));
    }
    summaries
}

/// Enough of a file to know it by, when an assertion fails.
fn beginning(file: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(file.as_ref());
    text.chars().take(500).collect()
}

/// What `togyz export` writes of a file's games, on one line.
#[track_caller]
fn exported(file: &str) -> String {
    let games = read_collection(String::new(), file.as_bytes())
        .unwrap()
        .games;
    let records = games.iter().map(|game| {
        assert_eq!(game.mistake, None, "{file}");
        write_study(&game.study)
    });
    Vec::from_iter(String::from_iter(records).split_whitespace()).join(" ")
}

/// The moves of an export, without its tags.
#[track_caller]
fn exported_moves(file: &str) -> String {
    exported(file).rsplit_once("\"] ").unwrap().1.into()
}

fn rules_named(name: &str) -> Rules {
    Rules::new(Variation::named(name).unwrap())
}

fn record_of(game: &Ledger) -> String {
    write_record(game, Default::default())
}

fn any_clock() -> impl Strategy<Value = Clock> {
    select(vec![
        Clock::Off,
        Clock::per_turn("0.35").unwrap(),
        Clock::minutes(5, 2),
        Clock::minutes(20, 0),
    ])
}

/// No name, a question mark, or one with the characters that could break a tag.
fn any_name() -> impl Strategy<Value = String> {
    r#"|\?|[\PC"\\\[\]{}\n\r\t\x1b\u{2028}]{0,12}"#
}

fn any_player() -> impl Strategy<Value = Who> {
    select(Who::all().collect::<Vec<_>>())
}

/// A way to end a game that the board has not ended, or none.
fn any_ending() -> impl Strategy<Value = Option<Act>> {
    select(vec![
        None,
        Some(Act::Resign(Player::South)),
        Some(Act::Forfeit(Player::North)),
        Some(Act::Draw),
    ])
}

prop_compose! {
    fn any_hint()(player in select(&Player::BOTH[..]), after_acts in 0..20_usize) -> HintTaken {
        HintTaken { player, after_acts }
    }
}

prop_compose! {
    fn any_setup()(
        rules in any_rules(),
        moves_before_start in 0..4_usize,
        players in [any_player(), any_player()],
        names in [any_name(), any_name()],
        goal in proptest::option::of(1..80_i64),
        hints in any::<bool>(),
        chance in any::<bool>(),
        clock in any_clock(),
        on_timeout in select(vec![OnTimeout::Play, OnTimeout::Lose]),
        seed in any::<u64>(),
    ) -> Setup {
        let opening = random_game(tournament(rules), moves_before_start, seed);
        Setup {
            start: *opening.position(),
            players: Both(players),
            names: Both(names),
            goal: goal.and_then(|score| Goal::new(score, rules).ok()),
            hints,
            chance,
            clock,
            on_timeout,
            seed,
        }
    }
}

prop_compose! {
    /// A game of any rules and options, finished or not.
    pub fn any_game()(setup in any_setup(), acts in 0..400_usize, ending in any_ending(), hints in proptest::collection::vec(any_hint(), 0..3)) -> Ledger {
        let seed = setup.seed;
        let mut game = random_game(setup, acts, seed).with_hints(&hints);
        if let Some(act) = ending
            && game.outcome().is_none()
        {
            game.apply(act).unwrap();
        }
        game
    }
}

/// Games played to their end, of every variation with and without chance and house rules.
fn whole_games_of_every_variation() -> Vec<Ledger> {
    let mut games = Vec::new();
    for variation in VARIATIONS {
        let usual = Rules::new(variation);
        let with_house_rules = usual
            .with_stones(Stones::new(3).unwrap())
            .with_extra_turn(true)
            .with_tuzdyk_ban(TuzdykBan::Facing);
        for rules in [usual, with_house_rules] {
            let with_chance = Setup {
                chance: true,
                clock: Clock::seconds(30),
                ..Setup::usual(rules)
            };
            for seed in 0..3 {
                games.push(random_game(tournament(rules), usize::MAX, seed));
                games.push(random_game(with_chance.clone(), usize::MAX, seed));
            }
        }
    }
    games
}
