//! The networks that the program ships.

use togyz::internals::network::{Inputs, ROW_BYTES};

use super::*;
use crate::support::project;

fn trained_games() -> Vec<(&'static Variation, &'static Shipped)> {
    let with_networks = |&variation| Some((variation, Shipped::of(variation)?));
    let games: Vec<_> = VARIATIONS.iter().filter_map(with_networks).collect();
    assert!(games.len() >= 10);
    games
}

fn bytes_of(file: &str) -> Vec<u8> {
    std::fs::read(project("src/computer/networks").join(file)).unwrap()
}

#[test]
fn each_file_fits_its_inputs_and_all_together_are_under_two_megabytes() {
    let mut total = 0;
    for (variation, shipped) in trained_games() {
        let (judge_rows, guide_rows) = match NodeKind::of(variation) {
            NodeKind::Togyzkumalak => (Togyzkumalak::ROWS, ProofTask::<Togyzkumalak>::ROWS),
            NodeKind::Kalah | NodeKind::General => (General::ROWS, ProofTask::<General>::ROWS),
        };
        assert_eq!(
            shipped.guide().is_some(),
            ProofStyle::of(variation).is_some()
        );
        let mut files = vec![("judge", judge_rows)];
        files.extend(shipped.guide().map(|_| ("guide", guide_rows)));
        for (kind, rows) in files {
            let size = bytes_of(&format!("{}.{kind}", variation.name)).len();
            assert_eq!(size, rows * ROW_BYTES, "{variation:?} {kind}");
            total += size;
        }
    }
    assert!(total < 2_000_000, "{total}");
}

/// Without AVX2 the two are the same form, and only the estimate is put to the test.
#[test]
fn the_portable_form_of_a_network_gives_the_same_numbers_as_the_fastest() {
    let bytes = bytes_of("togyzkumalak.judge");
    let fastest = Network::from_bytes(&bytes);
    let portable = Network::from_bytes(&bytes).portable();
    for (seed, stones) in Stones::all().enumerate() {
        let rules = Rules::default().with_stones(stones);
        for played in moves(&random_game(Setup::usual(rules), 1000, seed as u64)) {
            let node = Togyzkumalak::new(&played.before);
            assert_eq!(fastest.outlook(&node), portable.outlook(&node));
            assert_eq!(
                fastest.estimate(&node),
                portable.outlook(&node).unwrap().estimate
            );
        }
    }
}

#[test]
fn in_every_rule_set_the_network_beats_the_rules_of_thumb_with_as_many_nodes() {
    let limits = Limits::of_nodes(600);
    for (variation, _) in trained_games() {
        let won = games_won(Rules::new(variation), |question, side| {
            let searcher = Searcher::for_one(&limits, 1);
            let request = SearchRequest::new(question, &limits, &NEVER_STOP);
            let found = match side {
                Side::Contender => searcher.answer(request),
                Side::Rival => searcher.answer_with(&RulesOfThumb, None, request),
            };
            found.best().pit()
        });
        assert!(won >= 14, "{variation:?}: {won} of 20");
    }
}
