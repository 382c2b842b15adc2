//! The searcher: its limits, its threads, its memory and its lines.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use super::*;

#[test]
fn a_search_to_a_depth_stops_there_with_a_line_that_can_be_played() {
    for variation in VARIATIONS {
        let mut game = Ledger::new(tournament(Rules::new(variation)));
        let found = analyse(&game.question(), &Limits::of_depth(6), &NEVER_STOP);
        assert!(!found.exact);
        assert_eq!(found.depth, 6);
        for pit in found.into_best().moves {
            game.apply(Act::Move(pit)).unwrap();
        }
    }
}

#[test]
fn a_searcher_remembers_its_work_until_it_is_cleared() {
    let searcher = Searcher::new(4 * MEGABYTE);
    let search = || searcher.analyse(&usual_start(), &Limits::of_depth(10), &NEVER_STOP);
    let first = search();
    assert!(search().nodes < first.nodes / 10);
    searcher.clear();
    assert_eq!(search(), first);
}

struct Mark;

impl TableEntry for Mark {
    fn pack(self) -> u64 {
        0
    }

    fn unpack(_: u64) -> Option<Self> {
        Some(Self)
    }
}

#[test]
fn costly_entries_keep_their_place_in_a_full_table_until_they_are_old() {
    let one_bucket = PositionTable::new(1).unwrap();
    let fill = |hashes: [u64; 4], nodes| hashes.map(|hash| one_bucket.put(hash, Mark, nodes));
    let held = |hashes: [u64; 4]| {
        hashes
            .iter()
            .filter(|&&hash| one_bucket.get::<Mark>(hash).is_some())
            .count()
    };
    let costly = [1, 2, 3, 4];
    let cheap = [5, 6, 7, 8];
    fill(costly, 1000);
    fill(cheap, 10);
    assert_eq!([held(costly), held(cheap)], [3, 1]);
    for _ in 0..5 {
        one_bucket.grow_older();
    }
    fill(cheap, 10);
    assert_eq!([held(costly), held(cheap)], [0, 4]);
}

#[test]
fn several_lines_are_different_pits_in_order_and_can_be_played() {
    for variation in VARIATIONS {
        let question = opening_of_game(Rules::new(variation), 4).question();
        let position = question.history.position();
        for (lines, threads) in [(1, 2), (3, 1), (9, 2)] {
            let limits = Limits {
                lines,
                ..Limits::of_nodes(20_000)
            };
            let found =
                Searcher::for_one(&limits, threads).analyse(&question, &limits, &NEVER_STOP);
            let pits: Pits = found.lines.iter().map(ScoredLine::pit).collect();
            assert_eq!(pits.len(), lines.min(position.legal().len()));
            assert_eq!(pits.len(), found.lines.len());
            assert!(
                found.lines.is_sorted_by_key(|line| -line.score),
                "{found:?}"
            );
            for line in found.lines {
                assert_eq!(position.play_line(&line.moves).len(), line.moves.len());
            }
        }
    }
}

#[test]
fn moves_can_be_left_out_but_not_all_of_them() {
    let best_without = |without| {
        let limits = Limits {
            without,
            ..Limits::of_depth(4)
        };
        analyse(&usual_start(), &limits, &NEVER_STOP).best().pit()
    };
    let all = usual_start().history.position().legal();
    assert_eq!(
        best_without(all.filter(|&other| other != pit(1)).collect()),
        pit(1)
    );
    assert_eq!(best_without(all), best_without(Pits::NONE));
}

#[test]
fn a_move_on_a_clock_never_takes_all_that_is_left() {
    for left in [0, 5, 11, 100, 60_000, 5_400_000].map(Duration::from_millis) {
        for increment in [0, 1000, 600_000].map(Duration::from_millis) {
            for moves_to_go in [None, Some(1), Some(500)] {
                let clock = GameClock {
                    left,
                    increment,
                    moves_to_go,
                };
                assert!(
                    clock.limit(Limits::default()).time.unwrap() <= left / 2,
                    "{clock:?}"
                );
            }
        }
    }
}

#[test]
fn a_clock_is_spread_over_the_moves_to_go_and_the_increment_is_used() {
    let usual_seconds = |increment, moves_to_go| {
        let clock = GameClock {
            left: Duration::from_secs(301),
            increment: Duration::from_secs(increment),
            moves_to_go,
        };
        let limits = clock.limit(Limits::default());
        assert!(limits.time > limits.usual_time, "{limits:?}");
        limits.usual_time.unwrap().as_secs()
    };
    assert_eq!(usual_seconds(0, None), 10);
    assert_eq!(usual_seconds(0, Some(10)), 30);
    assert_eq!(usual_seconds(4, None), 13);
}

#[test]
fn an_only_move_takes_no_time_from_a_clock() {
    let game = Ledger::new(at(
        "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,8 36 36 S 1",
        named("togyzkumalak"),
    ));
    let clock = GameClock {
        left: Duration::from_secs(600),
        ..GameClock::default()
    };
    assert_eq!(
        analyse(
            &game.question(),
            &clock.limit(Limits::default()),
            &NEVER_STOP
        )
        .depth,
        1
    );
}

/// A judge that calls a test each time that it is asked.
struct Spy<'a>(&'a (dyn Fn() + Sync));

impl Judge<General> for Spy<'_> {
    fn estimate(&self, node: &General) -> i32 {
        self.0();
        RulesOfThumb.estimate(node)
    }
}

/// This limit only turns a hang into a failure.
const SPIED_NODES: u64 = 20_000_000;

/// Searches the start on two threads.
fn spied_search(stop: &AtomicBool, on_estimate: &(dyn Fn() + Sync)) -> Analysis {
    let limits = Limits::of_nodes(SPIED_NODES);
    let searcher = Searcher::new(MEGABYTE).with_threads(2);
    searcher.answer_with(
        &Spy(on_estimate),
        None,
        SearchRequest::new(&usual_start(), &limits, stop),
    )
}

#[test]
fn a_search_under_way_stops_when_told() {
    const ESTIMATES_BEFORE_STOP: u64 = 20_000;
    let stop = AtomicBool::new(false);
    let estimates = AtomicU64::new(0);
    let estimates_after_stop = AtomicU64::new(0);
    let found = spied_search(&stop, &|| {
        if stop.load(SeqCst) {
            estimates_after_stop.fetch_add(1, SeqCst);
        } else if estimates.fetch_add(1, SeqCst) >= ESTIMATES_BEFORE_STOP {
            stop.store(true, SeqCst);
        }
    });
    assert!(found.nodes >= ESTIMATES_BEFORE_STOP);
    assert!(estimates_after_stop.into_inner() <= 1024);
    // What it had found by then is kept.
    assert!(found.depth >= 2);
    assert!(!found.exact);
    assert!(
        usual_start()
            .history
            .position()
            .legal()
            .contains(found.best().pit())
    );
}

#[test]
fn a_search_that_is_stopped_before_it_starts_still_gives_a_legal_move() {
    let question = usual_start();
    let searcher = Searcher::new(MEGABYTE).with_threads(2);
    let found = searcher.analyse(&question, &Limits::default(), &AtomicBool::new(true));
    assert!(found.nodes <= 1024);
    assert!(
        question
            .history
            .position()
            .legal()
            .contains(found.best().pit())
    );
}

#[test]
fn a_panic_in_a_helper_thread_ends_the_search_and_reaches_the_caller() {
    let caller = std::thread::current().id();
    let estimates = AtomicU64::new(0);
    let on_estimate = || {
        assert_eq!(std::thread::current().id(), caller, "the planned panic");
        estimates.fetch_add(1, SeqCst);
    };
    let result = catch_unwind(AssertUnwindSafe(|| spied_search(&NEVER_STOP, &on_estimate)));
    assert!(result.is_err());
    assert!(estimates.into_inner() < SPIED_NODES / 2);
}

#[test]
fn dice_decide_whether_ending_the_game_is_good() {
    let analyse_trysse = |position, dice, depth| {
        let question = Question {
            dice: Some(dice),
            ..Ledger::new(at(position, named("trysse"))).question()
        };
        analyse(&question, &Limits::of_depth(depth), &NEVER_STOP)
    };
    // Pit 1 makes 21 and ends the game, one ahead on the board.
    let close = "1,1S,1,1S,1,1S/1S,1S,1,2S,1S,1S 19 20 S 1";
    assert!(analyse_trysse(close, 0, 3).best().score > 0);
    assert!(analyse_trysse(close, -9, 3).best().score < 0);
    // The same, eleven ahead.
    let far_ahead = "1S,1S,1S,1S,1S,1S/1S,1S,3S,1,4S,4S 19 10 S 1";
    assert_eq!(analyse_trysse(far_ahead, 0, 1).best().pit(), pit(1));
    assert_ne!(analyse_trysse(far_ahead, -12, 1).best().pit(), pit(1));
}
