//! The arena of `tools/arena`: its matches over UCI, and its sequential test.

#[allow(dead_code)] // The tests need only a part.
#[path = "../../../tools/arena"]
mod parts {
    pub mod baseline;
    pub mod contest;
    pub mod openings;
    pub mod player;
    pub mod tally;
    pub mod uci;
}

use rand::RngExt;
use togyz::internals::*;

use crate::support::program::BINARY;
use crate::support::seeded;
use parts::contest::Match;
use parts::tally::{Decision, GameFinish, MatchScore};

#[test]
fn more_nodes_win_a_match_which_ends_once_that_is_clear() {
    let entrant = |nodes| format!("{BINARY},{nodes}n").parse().unwrap();
    let contest = Match {
        entrants: [entrant(1500), entrant(3)],
        openings: parts::openings::openings(
            Rules::new(Variation::named("bestemshe").unwrap()),
            100,
            1,
        ),
        jobs: Some(1),
    };
    let tally = contest
        .play(|tally| tally.decision(50.0).is_some())
        .unwrap();
    assert_eq!(tally.decision(50.0), Some(Decision::Accept), "{tally}");
    assert!(tally.pairs.len() < 100, "{tally}");
}

#[test]
fn the_sequential_test_is_seldom_wrong_either_way() {
    let mut random = seeded(1);
    let mut accepted_of_200 = |chance_to_win| {
        let mut accepted = 0;
        for _ in 0..200 {
            let mut tally = MatchScore::default();
            while tally.decision(70.0).is_none() {
                let mut game = || {
                    if random.random_bool(chance_to_win) {
                        GameFinish::Won
                    } else {
                        GameFinish::Lost
                    }
                };
                tally.pairs.push([game(), game()]);
            }
            accepted += usize::from(tally.decision(70.0) == Some(Decision::Accept));
        }
        accepted
    };
    // 70 Elo is a score of 60%.
    assert!(accepted_of_200(0.5) <= 18);
    assert!(accepted_of_200(0.6) >= 182);
}
