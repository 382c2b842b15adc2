//! `togyz engine`: the real binary, spoken to in UCI.

use togyz::internals::*;

use crate::support::PATIENCE;
use crate::support::games::tournament;
use crate::support::program::{Program, run};

/// South wins by taking the last pebbles.
const SMALL_ENDING: &str = "position fen 7,1S,1/8,2S 80 79 S 60";

/// All that it says to some input.
fn answers(input: &str) -> Vec<String> {
    let finished = run(&["engine"], input.as_bytes());
    assert_eq!(finished.code, Some(0), "{finished:?}");
    assert_eq!(finished.stderr, "");
    finished.stdout.lines().map(String::from).collect()
}

/// The lines up to the first that begins so, with that one last.
fn read_until(engine: &Program, start: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    while !lines.last().is_some_and(|line| line.starts_with(start)) {
        lines.push(
            engine
                .stdout
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("no {start} after {lines:?}")),
        );
    }
    lines
}

fn word_after<'a>(line: &'a str, name: &str) -> &'a str {
    line.split(' ')
        .skip_while(|&word| word != name)
        .nth(1)
        .unwrap_or_else(|| panic!("no {name} in {line}"))
}

fn number_after(line: &str, name: &str) -> i64 {
    word_after(line, name).parse().unwrap()
}

/// What follows each `bestmove`.
fn best_moves(lines: &[String]) -> Vec<&str> {
    let moves = lines.iter().map(|line| line.strip_prefix("bestmove "));
    moves.flatten().collect()
}

fn without_times(lines: &[String]) -> Vec<String> {
    let is_time = |word: &&str| ["nps", "time"].contains(word);
    let clean = |line: &String| {
        let words: Vec<&str> = line.split(' ').collect();
        let kept = words
            .chunk_by(|one, _| is_time(one))
            .filter(|chunk| !is_time(&chunk[0]));
        kept.flatten().copied().collect::<Vec<_>>().join(" ")
    };
    lines.iter().map(clean).collect()
}

#[test]
fn it_introduces_itself_and_takes_the_default_of_each_option() {
    let lines = answers("uci\nisready\n");
    assert!(lines[0].starts_with("id name togyz "));
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
    let options: Vec<_> = lines
        .iter()
        .filter(|line| line.contains(" default "))
        .collect();
    let names: Vec<_> = options
        .iter()
        .map(|line| word_after(line, "name"))
        .collect();
    for name in ["Threads", "Hash", "MultiPV", "UCI_Variant"] {
        assert!(names.contains(&name), "{names:?}");
    }
    let set = |line: &&String| {
        format!(
            "setoption name {} value {}\n",
            word_after(line, "name"),
            word_after(line, "default")
        )
    };
    assert_eq!(
        answers(&options.iter().map(set).collect::<String>()),
        [""; 0]
    );
}

#[test]
fn it_plays_a_whole_game_in_every_rule_set() {
    let mut engine = Program::start(&["engine"]);
    engine.type_line("setoption name Hash value 4");
    engine.type_line("setoption name Stones value 3");
    for variation in VARIATIONS {
        engine.type_line(&format!(
            "setoption name UCI_Variant value {}",
            variation.name
        ));
        engine.type_line("ucinewgame");
        let mut game = Ledger::new(tournament(
            Rules::new(variation).with_stones(Stones::new(3).unwrap()),
        ));
        let mut position = "position startpos moves".to_owned();
        loop {
            engine.type_line(&position);
            engine.type_line("go nodes 300");
            let lines = read_until(&engine, "bestmove");
            let best = word_after(lines.last().unwrap(), "bestmove");
            if game.outcome().is_some() {
                assert_eq!(best, "(none)");
                assert!(
                    lines[0].starts_with("info string the game is over"),
                    "{lines:?}"
                );
                break;
            }
            assert_eq!(word_after(&lines[lines.len() - 2], "pv"), best);
            game.apply(Act::Move(Pit::numbered(best.parse().unwrap()).unwrap()))
                .unwrap();
            position += &format!(" {best}");
        }
    }
}

#[test]
fn each_kind_of_limit_ends_a_search() {
    let last_info = |go: &str| {
        let lines = answers(&format!(
            "setoption name Hash value 4\nposition startpos moves 7\n{go}\n"
        ));
        assert!(
            lines.last().unwrap().starts_with("bestmove "),
            "{go}: {lines:?}"
        );
        lines[lines.len() - 2].clone()
    };
    assert_eq!(number_after(&last_info("go depth 6"), "depth"), 6);
    assert_eq!(number_after(&last_info("go nodes 5000"), "nodes"), 5000);
    assert!(number_after(&last_info("go movetime 30"), "time") >= 30);
    assert_eq!(
        word_after(&last_info("go searchmoves 1 depth 3"), "pv"),
        "1"
    );
    // North is to move, so South's hours do not count.
    last_info("go wtime 90000000 btime 300 winc 90000000 binc 0 movestogo 20");
    last_info("go wtime 100 btime -5");
    last_info("go wtime 1499.7 btime 150.25");
    last_info("go movetime 0");
}

#[test]
fn an_endless_search_answers_isready_and_tells_its_move_only_after_stop() {
    for position in ["position startpos", SMALL_ENDING] {
        let mut engine = Program::start(&["engine"]);
        engine.type_line("setoption name Threads value 2");
        engine.type_line(position);
        engine.type_line("go infinite");
        read_until(
            &engine,
            if position == SMALL_ENDING {
                "info string proved"
            } else {
                "info depth 4"
            },
        );
        engine.type_line("isready");
        let meanwhile = read_until(&engine, "readyok");
        assert!(!meanwhile.iter().any(|line| line.starts_with("bestmove")));
        engine.type_line("stop");
        read_until(&engine, "bestmove");
        engine.type_line("go depth 250");
        engine.type_line("quit");
        assert_eq!(engine.exit_code(), Some(0));
    }
}

#[test]
fn after_stop_isready_waits_for_the_move_and_for_a_new_game() {
    let lines = answers("go infinite\nstop\nucinewgame\nisready\n");
    let [.., best, ready] = &lines[..] else {
        panic!("{lines:?}")
    };
    assert!(best.starts_with("bestmove "), "{lines:?}");
    assert_eq!(ready, "readyok");
}

#[test]
fn a_script_gets_every_answer_in_turn_and_its_end_stops_an_endless_search() {
    let lines = answers(
        "go depth 7 searchmoves 3\nposition startpos moves 7 9\ngo depth 2 searchmoves 5\ngo searchmoves 1\n",
    );
    assert_eq!(best_moves(&lines), ["3", "5", "1"]);
}

#[test]
fn scores_are_the_movers_in_hundredths_of_a_pebble_and_lines_are_ranked() {
    let input = "setoption name UCI_Variant value Kalah\nsetoption name Stones value 2\nsetoption name multipv value 3\ngo depth 250\n";
    let lines = answers(input);
    let [proved, ranked @ .., _] = &lines[lines.len() - 5..] else {
        unreachable!()
    };
    assert_eq!(proved, "info string proved");
    let arguments: Vec<_> = "analyse --rules kalah --stones 2 --depth 250 --lines 3 --json"
        .split(' ')
        .collect();
    let analysis = &run(&arguments, b"").json()[0];
    for (index, line) in ranked.iter().enumerate() {
        assert_eq!(number_after(line, "multipv"), index as i64 + 1);
        assert_eq!(
            number_after(line, "cp"),
            100 * analysis["lines"][index]["score"].as_i64().unwrap()
        );
    }
}

#[test]
fn d_tells_the_position_with_whose_move_it_is_or_with_the_result() {
    let after_extra_move = "setoption name UCI_Variant value kalah\nposition startpos moves 3\nd\n";
    assert_eq!(
        answers(after_extra_move),
        [
            "info string position 4S,4S,4S,4S,4S,4S/4S,4S,1,5S,5S,5S 1 0 S 1",
            "info string South to move: 1 2 4 5 6"
        ]
    );
    assert_eq!(
        answers("position fen 9/8,1S 79 82 N 1\nd\n")[1],
        "info string the game is over: South 79, North 82"
    );
}

#[test]
fn a_new_game_forgets_the_last_one() {
    let lines = without_times(&answers("go depth 8\ngo depth 8\nucinewgame\ngo depth 8\n"));
    let searches: Vec<_> = lines
        .split_inclusive(|line| line.starts_with("bestmove"))
        .collect();
    assert_ne!(searches[0], searches[1]);
    assert_eq!(searches[0], searches[2]);
}

#[test]
fn a_bad_line_gets_one_info_string_and_changes_nothing() {
    let very_long = format!("setoption name {}", "x ".repeat(100_000));
    let bad_lines = [
        ("hello\x1b[2J", "not a command"),
        ("setoption Threads 2", "setoption name"),
        ("setoption name Threads value 0", "from 1 to 64"),
        (
            "setoption name Hash value 99999999999999999999",
            "from 1 to",
        ),
        ("setoption name MultiPV", "from 1 to 9"),
        ("setoption name UCI_Variant value chess", "kalah"),
        ("setoption name Stones value 13", "to 12"),
        ("setoption name ExtraTurn value maybe", "true or false"),
        ("setoption name TuzdykBan value all", "facing"),
        ("setoption name Colour value red", "no option"),
        (&very_long, "longer than"),
    ];
    let before = "\u{feff}SetOption name MultiPV value 2\r\n\nposition   startpos\tmoves 7\r\n";
    let expected = without_times(&answers(&format!("{before}go depth 5\n")));
    let bad: String = bad_lines
        .iter()
        .map(|(line, _)| format!("{line}\n"))
        .collect();
    let lines = answers(&format!("{before}{bad}go depth 5\n"));
    let (complaints, search) = lines.split_at(bad_lines.len());
    for (complaint, (_, cause)) in complaints.iter().zip(bad_lines) {
        assert!(
            complaint.starts_with("info string error: ") && complaint.contains(cause),
            "{complaint}"
        );
        assert!(!complaint.contains(char::is_control), "{complaint:?}");
    }
    assert_eq!(without_times(search), expected);
}

#[test]
fn every_go_gets_one_move_with_no_stop_whatever_is_wrong_with_it() {
    let very_long = format!("go {}depth 1", "x ".repeat(100_000));
    let mut engine = Program::start(&["engine"]);
    engine.type_line("setoption name Hash value 4");
    engine.type_line("position startpos moves 7");
    for (go, remark) in [
        ("go mate 3", "info depth 6 "),
        ("go depth 0", "info depth 1 "),
        ("go nodes 0", "info depth"),
        ("go nodes 1.5", "info depth"),
        ("go movetime 100 foo", "skipped \"foo\""),
        ("foo go bar depth 2", "info depth 2 "),
        ("go ponder btime 100", "skipped \"ponder\""),
        ("go movetime depth 2", "error: movetime needs milliseconds"),
        ("go searchmoves 6 5 depth 1", "pv 5"),
        ("go searchmoves 6 depth 1", "cannot be played"),
        ("go searchmoves depth 3", "needs some pits"),
        ("go depth", "error: depth needs a number"),
        ("go movetime NaN", "needs milliseconds"),
        ("go movetim 100", "skipped \"movetim 100\""),
        ("go wtime 1000", "North is to move"),
        (&very_long, "longer than"),
    ] {
        engine.type_line(go);
        let lines = read_until(&engine, "bestmove");
        assert!(lines.concat().contains(remark), "{remark}: {lines:?}");
        assert!(best_moves(&lines)[0].parse::<u8>().is_ok(), "{lines:?}");
        engine.type_line("isready");
        assert_eq!(read_until(&engine, "readyok"), ["readyok"]);
    }
}

#[test]
fn a_second_go_ends_an_endless_search_and_both_are_answered() {
    for (second, answer) in [
        ("go depth 1 searchmoves 5", "5"),
        ("position\ngo", "(none)"),
    ] {
        let mut engine = Program::start(&["engine"]);
        engine.type_line("go infinite searchmoves 3");
        engine.type_line(second);
        assert_eq!(best_moves(&read_until(&engine, "bestmove")), ["3"]);
        assert_eq!(best_moves(&read_until(&engine, "bestmove")), [answer]);
    }
}

#[test]
fn a_go_too_many_is_answered_in_its_turn() {
    let waiting = "go depth 1 searchmoves 3\n".repeat(10_000);
    let lines = answers(&format!("go depth 250 searchmoves 1 2\n{waiting}stop\n"));
    let moves = best_moves(&lines);
    assert_eq!(moves.len(), 10_001);
    assert_eq!(moves[9_999..], ["3", "(none)"]);
}

#[test]
fn after_a_refused_position_there_is_no_move_until_a_good_one_comes() {
    let very_long = format!("position startpos moves {}", "1 ".repeat(100_000));
    for (position, cause) in [
        ("position", "startpos"),
        ("position startpos 7", "startpos"),
        ("position fen 9/9 1 2 S", "bad position"),
        ("position startpos moves 7 6", "move 2"),
        ("position startpos moves e2e4", "move 1"),
        (&very_long, "longer than"),
    ] {
        let go = "go depth 1 searchmoves 3";
        let lines = answers(&format!(
            "setoption name Hash value 1\n{position}\nd\n{go}\nucinewgame\n{go}\nposition startpos\n{go}\n"
        ));
        assert!(lines[0].starts_with("info string error: "), "{lines:?}");
        assert!(lines[0].contains(cause), "{lines:?}");
        assert!(lines[1].contains("was refused"), "{lines:?}");
        assert_eq!(best_moves(&lines), ["(none)", "(none)", "3"]);
    }
}

#[test]
fn unknown_words_are_skipped_and_the_rest_of_the_line_counts() {
    let lines = answers("now position startpos then moves 7\nd please\nISREADY now\n");
    assert_eq!(
        lines[..2],
        [
            "info string skipped \"now\"",
            "info string skipped \"then\""
        ]
    );
    assert!(lines[3].contains("North to move"), "{lines:?}");
    assert_eq!(lines[4], "readyok");
}

#[test]
fn a_panic_in_the_search_ends_the_engine_with_a_message() {
    let mut engine = Program::start_with(&["engine"], |command| {
        command.env("TOGYZ_TEST_PANIC", "search:1");
    });
    engine.type_line("go depth 1");
    assert!(
        engine
            .last_messages()
            .concat()
            .contains("the search has failed")
    );
    assert_eq!(engine.exit_code(), Some(1));
}
