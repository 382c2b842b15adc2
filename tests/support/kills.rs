//! Kills the real binary in mid-game, and resumes.

use nix::sys::signal::Signal;
use rand::RngExt;
use togyz::internals::*;

use super::program::{Program, run_in};

/// For each kill, how many of the moves that had been reported the resumed game lacks.
pub fn kills(count: usize, seed: u64) -> Vec<usize> {
    let mut random = super::seeded(seed);
    let kill = |round: usize| {
        let data = tempfile::tempdir().unwrap();
        let options = [
            "--no-window",
            "--keyboard",
            "--events",
            "-",
            "--data-dir",
            data.path().to_str().unwrap(),
        ];
        let mut game = Program::start(&[&options[..], &["--seed", &round.to_string()]].concat());
        // The game races ahead of this reader, and the disk lags behind both, so the kill falls anywhere.
        let due = random.random_range(1..30);
        for _ in 0..due + 10 {
            game.type_line("enter\nenter");
            (0..random.random_range(0..20_000)).for_each(|_| std::hint::spin_loop());
        }
        (0..due).for_each(|_| drop(game.wait("move")));
        game.signal(Signal::SIGKILL);
        game.child.wait().unwrap();
        let reported = due
            + game
                .stdout
                .iter()
                .filter(|line| line.contains(r#""event":"move""#))
                .count();
        let resumed = run_in(data.path(), &[&options[..], &["--resume"]].concat(), b"");
        assert!(
            resumed.code == Some(0) && resumed.stderr.is_empty(),
            "{resumed:?}"
        );
        let position = Rules::default()
            .read_position(resumed.events("start")[0]["position"].as_str().unwrap())
            .unwrap();
        let mut told = game.seen.iter().filter(|event| event["event"] == "move");
        let held = position.turn() as usize - 1;
        assert!(
            held == 0
                || told
                    .nth(held - 1)
                    .is_none_or(|played| played["position"] == position.to_string())
        );
        reported.saturating_sub(held)
    };
    (0..count).map(kill).collect()
}
