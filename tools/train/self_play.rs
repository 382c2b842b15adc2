//! One game of a network against itself, as samples to learn from.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use togyz::internals::network::Inputs;
use togyz::internals::*;

use crate::learner::Sample;

/// The share of games with any number of stones, and with up to two more than is usual.
const ANY_STONES: f64 = 0.04;
const MORE_STONES: f64 = 0.3;
/// The share of Togyzkumalak games with that house rule.
const FACING_BAN: f64 = 0.05;
/// A game opens with one of these numbers of random moves.
const OPENING_MOVES: Range<usize> = 0..8;
/// The share of later moves that are random.
const RANDOM_MOVES: f64 = 0.04;
/// The nodes for a move grow from the first round to the last, at first slowly.
/// Many quick games teach more than a few good ones.
const FIRST_NODES: f32 = 30.0;
const ADDED_NODES: f32 = 200.0;
/// How much of a position's label comes from later in its game, and not from its own search.
/// It takes much to discover a plan that pays only at the end, and less gives less noise.
const FIRST_LAMBDA: f32 = 0.92;
const LAST_LAMBDA: f32 = 0.8;
const TABLE_BYTES: usize = 128 << 10;

/// A game to its last pebble.
pub struct PlayedGame {
    pub turns: Vec<SearchedTurn>,
    /// With its rows swept.
    last: Position,
}

pub struct SearchedTurn {
    pub position: Position,
    pub found: ScoredLine,
    /// The rest of the game tells nothing more after a random move or a proof.
    learns_from_later: bool,
}

pub fn samples<N: Node + Inputs>(
    variation: &'static Variation,
    judge: &Network,
    progress: f32,
    seed: u64,
) -> Vec<Sample<N>> {
    let nodes = FIRST_NODES + ADDED_NODES * progress * progress;
    let lambda = FIRST_LAMBDA + (LAST_LAMBDA - FIRST_LAMBDA) * progress;
    let game = play::<N>(
        variation,
        judge,
        nodes as u64,
        &mut ChaCha8Rng::seed_from_u64(seed),
    );
    label(&game, lambda)
}

pub fn play<N: Node + Inputs>(
    variation: &'static Variation,
    judge: &Network,
    nodes: u64,
    random: &mut ChaCha8Rng,
) -> PlayedGame {
    let rules = random_rules(variation, random);
    let mut question = Question::plain(History::new(rules.start()));
    let limits = Limits {
        aim: Aim::Lead,
        ..Limits::of_nodes(nodes)
    };
    let searcher = Searcher::new(TABLE_BYTES);
    let never_stop = AtomicBool::new(false);
    let opening_moves = random.random_range(OPENING_MOVES);
    let mut turns = Vec::new();
    loop {
        let position = *question.history.position();
        // As in a game with dice, a majority does not end it.
        if let Some(ending) = question.history.ending(true) {
            let (last, _) = position.sweep(ending);
            return PlayedGame { turns, last };
        }
        let request = SearchRequest::new(&question, &limits, &never_stop);
        let found = searcher.answer_with::<N, _>(judge, None, request);
        let explores = turns.len() < opening_moves || random.random_bool(RANDOM_MOVES);
        let random_pit = position.legal().choose(random).expect("the game goes on");
        let pit = if explores {
            random_pit
        } else {
            found.best().pit()
        };
        turns.push(SearchedTurn {
            position,
            learns_from_later: pit == found.best().pit() && !found.exact,
            found: found.into_best(),
        });
        question
            .history
            .push(position.after(pit).expect("the pit is legal"));
    }
}

fn random_rules(variation: &'static Variation, random: &mut ChaCha8Rng) -> Rules {
    let usual = variation.stones;
    let stones = if random.random_bool(ANY_STONES) {
        random.random_range(1..=12)
    } else if variation.board == BoardKind::Cups && random.random_bool(MORE_STONES) {
        usual + random.random_range(1..=2)
    } else {
        usual
    };
    let ban = if random.random_bool(FACING_BAN) {
        TuzdykBan::Facing
    } else {
        TuzdykBan::SameNumber
    };
    Rules::new(variation)
        .with_stones(Stones::new(stones).expect("the stones are in range"))
        .with_extra_turn(random.random())
        .with_tuzdyk_ban(ban)
}

/// Labels each position, from the end backwards, as TD(λ) does.
fn label<N: Node + Inputs>(PlayedGame { turns, last }: &PlayedGame, lambda: f32) -> Vec<Sample<N>> {
    let mut samples = Vec::new();
    let mut later_mover = last.mover();
    let mut later_lead = N::new(last).stores().lead() as f32;
    for turn in turns.iter().rev() {
        let node = N::new(&turn.position);
        if node.mover() != later_mover {
            later_lead = -later_lead;
        }
        let mut lead = turn.found.score as f32 / PEBBLE as f32;
        if turn.learns_from_later {
            lead += lambda * (later_lead - lead);
        }
        samples.push(Sample {
            features: node.features(),
            output: lead - node.stores().lead() as f32,
            moves: node.moves(),
            best: turn.found.pit(),
        });
        later_mover = node.mover();
        later_lead = lead;
    }
    samples
}
