//! One thread's work: [`deepen`] searches the first moves to one depth after another,
//! until it has a proof or must stop. The threads help each other only through the table.

use super::analysis::{Analysis, Limits};
use super::node::{Node, mix};
use super::search::{INFINITE, Search, Stopped, Verdict, Window};
use super::stakes::WIN;
use crate::rules::Pit;

#[derive(Clone, Copy)]
struct RootMove {
    pit: Pit,
    /// Added to the move's value when it is compared with the others.
    noise: i32,
}

pub fn deepen<N: Node>(mut search: Search, root: &N, limits: &Limits, thread: usize) -> Analysis {
    let mut moves = root_moves(root, limits);
    let mut value = root.estimate();
    let mut exact = false;
    let mut depth_reached = 0;
    // Every other thread searches only the even depths, so that they do not all do the same work.
    let stride = if thread.is_multiple_of(2) { 1 } else { 2 };
    for depth in (stride..=limits.depth).step_by(stride.into()) {
        let best_before = moves[0].pit;
        let Ok(verdict) = search_root(&mut search, root, &mut moves, depth.into()) else {
            break;
        };
        value = verdict.value;
        depth_reached = depth;
        // If every move loses the race, the one that looked best so far holds out longest.
        if value < -WIN && search.stakes().is_race && depth > stride {
            let index = moves.iter().position(|other| other.pit == best_before);
            moves.swap(0, index.unwrap_or(0));
        }
        if verdict.proved || is_decided(value) {
            exact = limits.noise == 0;
            break;
        }
    }
    let best = moves[0].pit;
    Analysis {
        best,
        score: without_win_bonus(value),
        exact,
        depth: depth_reached,
        nodes: search.nodes(),
        line: expected_line(&search, root, best, depth_reached),
    }
}

/// The noise depends only on the seed, the position and the pit, so it is the same in every thread and every run.
fn root_moves(root: &impl Node, limits: &Limits) -> Vec<RootMove> {
    let position_hash = mix(limits.seed, root.key());
    let with_noise = |pit: Pit| {
        let random = mix(position_hash, pit.number().into());
        let noise = (random % (limits.noise as u64 + 1)) as i32;
        RootMove { pit, noise }
    };
    let moves = root.moves().filter(|&pit| Some(pit) != limits.without);
    moves.map(with_noise).collect()
}

/// Whether a value tells of a forced win or loss.
pub fn is_decided(value: i32) -> bool {
    value.abs() > WIN
}

pub fn without_win_bonus(value: i32) -> i32 {
    if is_decided(value) {
        value - value.signum() * WIN
    } else {
        value
    }
}

/// Searches each move and keeps the best so far in front, so that even a stopped search helps.
fn search_root<N: Node>(
    search: &mut Search,
    root: &N,
    moves: &mut [RootMove],
    depth: i32,
) -> Result<Verdict, Stopped> {
    let first = root.play(moves[0].pit);
    let mut best = search.child(root, &first, depth - 1, Window::above(-INFINITE))?;
    for index in 1..moves.len() {
        let child = root.play(moves[index].pit);
        let to_beat = best.value + moves[0].noise - moves[index].noise;
        let mut verdict = search.child(root, &child, depth - 1, Window::null(to_beat))?;
        if verdict.value > to_beat {
            verdict = search.child(root, &child, depth - 1, Window::above(to_beat))?;
        }
        best.proved &= verdict.proved;
        if verdict.value > to_beat {
            best.value = verdict.value;
            moves[..=index].rotate_right(1);
        }
    }
    Ok(best)
}

/// The best move, and then the moves that the table holds, up to the depth that was searched.
pub fn expected_line<N: Node>(search: &Search, root: &N, best: Pit, depth: u8) -> Vec<Pit> {
    let mut line = vec![best];
    let mut node = root.play(best);
    while line.len() < usize::from(depth)
        && let Some(pit) = search.stored_move(&node)
    {
        line.push(pit);
        node = node.play(pit);
    }
    line
}
