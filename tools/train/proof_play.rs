//! Samples for a guide, which tells the prover how much work a task will be.
//!
//! A task that is done is worth [`SURE`]. Each move before that takes a little off, and each of the
//! loser's takes more by how many moves they had, since a proof has to answer them all.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use togyz::internals::network::Inputs;
use togyz::internals::*;

use crate::learner::Sample;
use crate::self_play;

/// The tasks come from a game that is played with so many nodes a move.
const NODES_A_MOVE: u64 = 20;
const TASKS_A_GAME: usize = 24;
/// No task is longer. Only a game that goes round in circles gets so far.
const MOST_MOVES: usize = 160;
/// A task asks for what the judge expects, give or take twice this part of the board.
const SPREAD: f32 = 0.27;
/// In pebbles.
const GREATEST_SPREAD: f32 = 6.75;

/// A proof answers bad moves too, so the loser often plays at random.
const LOSERS_RANDOM_MOVES: f64 = 0.2;
const WINNERS_RANDOM_MOVES: f64 = 0.03;
/// A move that is no more worse than the best still tells of it.
const NEARLY_BEST: f32 = 1.0;
const LAMBDA: f32 = 0.7;

/// The network's outputs are in hundredths.
const DONE: f32 = SURE as f32 / 100.0;

/// What a proof's work takes off a task's worth, as a share of it.
#[derive(Clone, Copy)]
struct ProofWork {
    move_made: f32,
    doubled_replies: f32,
}

/// Togyzkumalak's endings last a hundred moves, so each must count for less.
const IN_LONG_ENDINGS: ProofWork = ProofWork {
    move_made: 0.002,
    doubled_replies: 0.02,
};
const IN_SHORT_ENDINGS: ProofWork = ProofWork {
    move_made: 0.01,
    doubled_replies: 0.04,
};
/// No fuller board of Togyzkumalak can be proved.
const MOST_PEBBLES_IN_LONG_ENDINGS: i32 = 32;
const FEWEST_PEBBLES: i32 = 8;

struct ProofStep<N> {
    task: ProofTask<N>,
    best: Pit,
    /// After the best move, for the mover.
    best_ease: f32,
    /// What is left of that one move earlier.
    discount: f32,
    learns_from_later: bool,
}

pub fn samples<N: Node + Inputs>(
    variation: &'static Variation,
    judge: &Network,
    guide: &Network,
    seed: u64,
) -> Vec<Sample<ProofTask<N>>> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let game = self_play::play::<N>(variation, judge, NODES_A_MOVE, &mut random);
    let on_board = |position: &Position| i32::from(position.in_rows());
    let (work, most_pebbles) = if variation.has_tuzdyk {
        (IN_LONG_ENDINGS, MOST_PEBBLES_IN_LONG_ENDINGS)
    } else {
        (IN_SHORT_ENDINGS, i32::MAX)
    };
    let is_in_reach = |turn: &&self_play::SearchedTurn| {
        (FEWEST_PEBBLES..=most_pebbles).contains(&on_board(&turn.position))
    };
    let turns: Vec<_> = game.turns.iter().filter(is_in_reach).collect();

    let mut samples = Vec::new();
    for _ in 0..TASKS_A_GAME {
        let Some(turn) = turns.choose(&mut random) else {
            break;
        };
        let node = N::new(&turn.position);
        let on_board = on_board(&turn.position);
        let expected_gain = turn.found.score as f32 / PEBBLE as f32 - node.stores().lead() as f32;
        let spread = GREATEST_SPREAD.min(SPREAD * on_board as f32);
        let off = random.random_range(-spread..spread) + random.random_range(-spread..spread);
        let need = (on_board as f32 + expected_gain) / 2.0 + off;
        let task = ProofTask {
            node,
            on_board,
            need: need.ceil() as i32,
        };
        samples.extend(label(&play(task, guide, work, &mut random), guide));
    }
    samples
}

fn play<N: Node + Inputs>(
    mut task: ProofTask<N>,
    guide: &Network,
    work_of: ProofWork,
    random: &mut ChaCha8Rng,
) -> Vec<ProofStep<N>> {
    let mut steps = Vec::new();
    while task.outcome().is_none() && steps.len() < MOST_MOVES {
        let moves = task.node.moves();
        let mut eases = [0.0; MAX_PITS];
        for pit in moves {
            eases[pit.index()] = ease_after(&task, pit, guide);
        }
        let ease = |pit: Pit| eases[pit.index()];
        let best = moves
            .max_by(|&one, &other| ease(one).total_cmp(&ease(other)))
            .expect("the task has a move");
        let is_loser = ease(best) < 0.0;
        let mut work = work_of.move_made;
        if is_loser {
            // A reply that loses more quickly than the best counts for less than a whole one.
            let replies: f32 = moves.map(|pit| (ease(best) / ease(pit)).powi(2)).sum();
            work += work_of.doubled_replies * replies.log2();
        }
        let explores = random.random_bool(if is_loser {
            LOSERS_RANDOM_MOVES
        } else {
            WINNERS_RANDOM_MOVES
        });
        let pit = if explores {
            moves.choose(random).expect("the task has a move")
        } else {
            best
        };
        steps.push(ProofStep {
            task,
            best,
            best_ease: ease(best),
            discount: (-work).exp(),
            learns_from_later: ease(best) - ease(pit) < NEARLY_BEST,
        });
        task = task.after(pit);
    }
    steps
}

/// For the player who makes the move.
fn ease_after<N: Node + Inputs>(task: &ProofTask<N>, pit: Pit, guide: &Network) -> f32 {
    let next = task.after(pit);
    let ease = match next.outcome() {
        Some(true) => DONE,
        Some(false) => -DONE,
        None => (guide.output(&next) as f32 / 100.0).clamp(0.1 - DONE, DONE - 0.1),
    };
    if next.node.mover() == task.node.mover() {
        ease
    } else {
        -ease
    }
}

/// From the end backwards, as TD(λ) does.
fn label<N: Node + Inputs>(steps: &[ProofStep<N>], guide: &Network) -> Vec<Sample<ProofTask<N>>> {
    let mut samples = Vec::new();
    // By how much the guide fell short of the next step's label, for South.
    let mut later_error = 0.0;
    for step in steps.iter().rev() {
        let for_south = match step.task.node.mover() {
            Player::South => 1.0,
            Player::North => -1.0,
        };
        let mut ease = step.best_ease;
        if step.learns_from_later {
            ease += LAMBDA * for_south * later_error;
        }
        let output = step.discount * ease;
        samples.push(Sample {
            features: step.task.features(),
            output,
            moves: step.task.node.moves(),
            best: step.best,
        });
        later_error = for_south * (output - guide.output(&step.task) as f32 / 100.0);
    }
    samples
}
