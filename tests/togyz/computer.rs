//! The search: its proofs, its dice, its levels and its limits.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::support::games::*;
use crate::support::program::run;
use crate::support::simulation::{at, named, pit};

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// For Togyzkumalak with nine stones.
const STAKES: Stakes = Stakes {
    dice: 0,
    bonus: 600,
    targets: Some(Both([82; 2])),
    is_race: false,
    pebbles: 162,
};

fn to_depth(depth: u8) -> Limits {
    Limits {
        depth,
        ..Limits::default()
    }
}

fn usual_start() -> Question {
    Ledger::new(named("togyzkumalak")).question()
}

/// A player's final lead with best play, by trying everything. Nothing if that takes too long.
fn true_lead(game: &Ledger, player: Player) -> Option<i32> {
    let mut budget = 3000;
    minimax(game, player, &mut budget)
}

fn minimax(game: &Ledger, player: Player, budget: &mut u32) -> Option<i32> {
    *budget = budget.checked_sub(1)?;
    let Some((_, mover)) = game.due() else {
        return Some(game.score(player) - game.score(player.opponent()));
    };
    let mut leads = Vec::new();
    for pit in game.position().legal() {
        leads.push(minimax(&after(game, pit), player, budget)?);
    }
    if mover == player {
        leads.into_iter().max()
    } else {
        leads.into_iter().min()
    }
}

fn after(game: &Ledger, pit: Pit) -> Ledger {
    let mut next = game.clone();
    next.apply(Act::Move(pit)).unwrap();
    next
}

/// A game that starts from one to nine moves before the end of a random one.
fn endgame(rules: Rules, seed: u64) -> Ledger {
    let whole = random_game(tournament(rules), usize::MAX, seed);
    let moves_left = 1 + seed as usize % 9;
    let late = whole.rewound(whole.acts().len().saturating_sub(moves_left));
    Ledger::new(Setup {
        start: *late.position(),
        ..tournament(rules)
    })
}

#[test]
fn small_endgames_are_proved_and_the_proofs_are_true() {
    for variation in VARIATIONS {
        let rules = Rules::new(variation).with_stones(Stones::new(2).unwrap());
        // Where a target ends the game, the search proves who wins, and not by how much.
        let proved_part = |lead: i32| match rules.target(false) {
            Some(_) => lead.signum(),
            None => lead,
        };
        let mut proved = 0;
        for seed in 0..120 {
            let game = endgame(rules, seed);
            let mover = game.position().mover();
            let Some(lead) = true_lead(&game, mover) else {
                continue;
            };
            let limits = Limits {
                nodes: 3_000_000,
                threads: 1 + seed as usize % 2,
                ..Limits::default()
            };
            let found = analyse(&game.question(), &limits, &NEVER_STOP);
            let lead_after_best = true_lead(&after(&game, found.best), mover).unwrap();

            let case = format!("{variation:?} {}", game.position());
            assert!(found.exact, "{case}");
            assert_eq!(
                proved_part(found.score / PEBBLE),
                proved_part(lead),
                "{case}"
            );
            assert_eq!(proved_part(lead_after_best), proved_part(lead), "{case}");
            proved += 1;
        }
        assert!(
            proved >= 10,
            "{variation:?}: only {proved} endgames were small enough"
        );
    }
}

#[test]
fn in_mangala_the_search_runs_out_of_stones_to_take_the_rest() {
    let game = Ledger::new(at("8S,5/5,1S 17 22 S 1", named("mangala")));
    let found = analyse(&game.question(), &Limits::default(), &NEVER_STOP);
    assert!(found.exact);
    assert_eq!(found.score, (17 + 1 + 8 - 22) * PEBBLE);
}

#[test]
fn kalah_with_three_stones_is_won_by_two() {
    let arguments: Vec<_> = "analyse --rules kalah --stones 3 --depth 250 --json"
        .split(' ')
        .collect();
    let found = &run(&arguments, b"").json()[0];
    assert_eq!(found["exact"], true);
    assert_eq!(found["score"], 2);
    assert_eq!(found["best"], 5);
}

#[test]
fn a_search_that_is_cut_short_claims_no_proof() {
    for variation in VARIATIONS {
        let mut game = Ledger::new(tournament(Rules::new(variation)));
        let found = analyse(&game.question(), &to_depth(6), &NEVER_STOP);
        assert!(!found.exact);
        assert_eq!(found.depth, 6);
        assert_eq!(found.line[0], found.best);
        for pit in found.line {
            game.apply(Act::Move(pit)).unwrap();
        }
    }
}

/// A node that calls a test each time that the search judges a position.
#[derive(Clone, Copy)]
struct Spy<'a> {
    node: General,
    on_estimate: &'a (dyn Fn() + Sync),
}

impl Node for Spy<'_> {
    fn mover(&self) -> Player {
        self.node.mover()
    }

    fn moves(&self) -> Pits {
        self.node.moves()
    }

    fn play(&self, pit: Pit) -> Self {
        Self {
            node: self.node.play(pit),
            ..*self
        }
    }

    fn stores(&self) -> Stores {
        self.node.stores()
    }

    fn swept_lead(&self) -> i32 {
        self.node.swept_lead()
    }

    fn estimate(&self) -> i32 {
        (self.on_estimate)();
        self.node.estimate()
    }

    fn key(&self) -> u64 {
        self.node.key()
    }
}

/// This limit only turns a hang into a failure.
const SPIED_NODES: u64 = 20_000_000;

/// Searches the start on two threads.
fn spied_search(stop: &AtomicBool, on_estimate: &(dyn Fn() + Sync)) -> Analysis {
    let limits = Limits {
        threads: 2,
        nodes: SPIED_NODES,
        ..Limits::default()
    };
    let spy = |position| Spy {
        node: General::new(position),
        on_estimate,
    };
    search(&usual_start(), STAKES, &limits, stop, spy)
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
            .contains(found.best)
    );
}

#[test]
fn a_search_that_is_stopped_before_it_starts_still_gives_a_legal_move() {
    let question = usual_start();
    let limits = Limits {
        threads: 2,
        ..Limits::default()
    };
    let found = analyse(&question, &limits, &AtomicBool::new(true));
    assert!(found.nodes <= 1024);
    assert!(question.history.position().legal().contains(found.best));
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
        analyse(&question, &to_depth(depth), &NEVER_STOP)
    };
    // Pit 1 makes 21 and ends the game, one ahead on the board.
    let close = "1,1S,1,1S,1,1S/1S,1S,1,2S,1S,1S 19 20 S 1";
    assert!(analyse_trysse(close, 0, 3).score > 0);
    assert!(analyse_trysse(close, -9, 3).score < 0);
    // The same, eleven ahead.
    let far_ahead = "1S,1S,1S,1S,1S,1S/1S,1S,3S,1,4S,4S 19 10 S 1";
    assert_eq!(analyse_trysse(far_ahead, 0, 1).best, pit(1));
    assert_ne!(analyse_trysse(far_ahead, -12, 1).best, pit(1));
}

#[test]
fn the_computer_finishes_a_game_against_itself_in_every_rule_set() {
    let pairings = [
        "--south hard --north beginner",
        "--south easy --north medium",
    ];
    for (variation, players) in VARIATIONS.iter().zip(pairings.iter().cycle()) {
        let rules = variation.name;
        let options = "--no-window --keyboard --events - --turn-time 60 --chance on";
        let command_line = format!("{options} --rules {rules} {players}");
        let arguments: Vec<_> = command_line.split(' ').collect();
        let game = run(&arguments, b"");
        assert_eq!(game.code, Some(0), "{game:?}");
        assert_eq!(game.events("end").len(), 1, "{game:?}");
        for played in game.events("move") {
            assert_eq!(played["timeout"], false);
        }
    }
}

#[test]
fn every_level_plays_legally_in_every_rule_set() {
    // It keeps master short. A move has to be legal however little was searched.
    let allowance = Some(Duration::from_millis(1));
    for variation in VARIATIONS {
        for level in Level::iter() {
            let rules = Rules::new(variation).with_stones(Stones::new(3).unwrap());
            play_out(Ledger::new(tournament(rules)), |game, _| {
                let pit = level.choose(&game.question(), 1, allowance, &NEVER_STOP);
                let position = game.position();
                assert!(
                    position.legal().contains(pit),
                    "{level:?} {variation:?} {position}"
                );
                pit
            });
        }
    }
}

#[test]
fn medium_beats_beginner_in_every_rule_set() {
    for variation in VARIATIONS {
        let won = games_won(Rules::new(variation), |question, side| {
            let level = match side {
                Side::Contender => Level::Medium,
                Side::Rival => Level::Beginner,
            };
            level.choose(question, 1, None, &NEVER_STOP)
        });
        assert!(won >= 14, "{variation:?}: {won} of 20");
    }
}

#[test]
fn a_seed_repeats_the_computers_play_and_other_seeds_vary_it() {
    let first_moves = |seed| {
        let mut question = usual_start();
        let mut pits = Vec::new();
        for _ in 0..20 {
            let pit = Level::Medium.choose(&question, seed, None, &NEVER_STOP);
            let next = question.history.position().after(pit).unwrap();
            question.history.push(next);
            pits.push(pit);
        }
        pits
    };
    assert_eq!(first_moves(1), first_moves(1));
    let different_games: HashSet<_> = (0..8).map(first_moves).collect();
    assert!(different_games.len() > 4);
}

#[test]
fn the_network_beats_plain_judgement_at_the_same_depth() {
    let limits = to_depth(4);
    let won = games_won(Rules::default(), |question, side| match side {
        Side::Contender => analyse(question, &limits, &NEVER_STOP).best,
        Side::Rival => search(question, STAKES, &limits, &NEVER_STOP, General::new).best,
    });
    assert!(won >= 16);
}

enum Side {
    Contender,
    Rival,
}

/// How many of 20 games the contender wins.
fn games_won(rules: Rules, choose: impl Fn(&Question, Side) -> Pit) -> usize {
    let mut won = 0;
    for index in 0..20 {
        let contender = side_in_game(index);
        let winner = play_out(opening_of_game(rules, index), |game, mover| {
            let side = if mover == contender {
                Side::Contender
            } else {
                Side::Rival
            };
            choose(&game.question(), side)
        });
        if winner == Some(contender) {
            won += 1;
        }
    }
    won
}
