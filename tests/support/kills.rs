//! Kills the real binary in mid-game and resumes, to see how much of the game the disk had.

use std::path::Path;

use nix::sys::signal::Signal;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use togyz::internals::*;

use super::program::{Program, run_in};

const PIPED: [&str; 4] = ["--no-window", "--keyboard", "--events", "-"];
/// The game is given so many moves more than are waited for, so that it is still busy when killed.
const MOVES_AHEAD: usize = 10;

/// What a game told before it was killed.
struct Reported {
    /// The `move` events that were read before the kill.
    moves_read: Vec<Value>,
    /// How many more were in the pipe.
    moves_unread: usize,
}

/// For each kill, how many of the moves that had been reported the resumed game lacks.
pub fn moves_lost_by_kills(count: usize, seed: u64) -> Vec<usize> {
    let mut random = super::seeded(seed);
    (0..count)
        .map(|game_seed| moves_lost(game_seed, &mut random))
        .collect()
}

fn moves_lost(game_seed: usize, random: &mut ChaCha8Rng) -> usize {
    let data = tempfile::tempdir().unwrap();
    let reported = play_and_kill(data.path(), game_seed, random);
    let resumed = resumed_position(data.path());

    let moves_saved = resumed.turn() as usize - 1;
    if let Some(last_saved) = moves_saved.checked_sub(1)
        && let Some(event) = reported.moves_read.get(last_saved)
    {
        assert_eq!(event["position"], resumed.to_string());
    }
    let moves_reported = reported.moves_read.len() + reported.moves_unread;
    moves_reported.saturating_sub(moves_saved)
}

/// The game races ahead of this reader, and the disk lags behind both, so the kill falls anywhere.
fn play_and_kill(data: &Path, game_seed: usize, random: &mut ChaCha8Rng) -> Reported {
    let game_seed = game_seed.to_string();
    let options = ["--data-dir", data.to_str().unwrap(), "--seed", &game_seed];
    let mut game = Program::start(&[PIPED, options].concat());

    let moves_to_read = random.random_range(1..30);
    for _ in 0..moves_to_read + MOVES_AHEAD {
        game.type_line("enter\nenter");
        for _ in 0..random.random_range(0..20_000) {
            std::hint::spin_loop();
        }
    }
    let moves_read = (0..moves_to_read).map(|_| game.wait("move")).collect();

    game.signal(Signal::SIGKILL);
    game.child.wait().unwrap();
    // The kill may have cut the last line short, so these are not read as JSON.
    let is_move = |line: &String| line.contains(r#""event":"move""#);
    Reported {
        moves_read,
        moves_unread: game.stdout.iter().filter(is_move).count(),
    }
}

fn resumed_position(data: &Path) -> Position {
    let resumed = run_in(data, &[&PIPED[..], &["--resume"]].concat(), b"");
    assert_eq!(resumed.code, Some(0), "{resumed:?}");
    assert_eq!(resumed.stderr, "");
    let start = &resumed.events("start")[0];
    let position = start["position"].as_str().unwrap();
    Rules::default().read_position(position).unwrap()
}
