//! Drives tools/baseline.rs, which does not speak UCI and is started afresh for each move.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use togyz::internals::*;

/// The head of tools/baseline.rs describes its arguments.
pub fn choose(program: &Path, position: &Position, milliseconds: u64) -> Result<Pit> {
    const NO_TUZDYK: usize = 255;
    let player_number = |player| match player {
        Player::South => 0,
        Player::North => 1,
    };
    let mut arguments = vec![milliseconds.to_string()];
    for place in position.places() {
        arguments.push(position.count(place).to_string());
    }
    for owner in Player::BOTH {
        let index = match position.tuzdyk(owner) {
            Some(hole) => position.width() * player_number(hole.row) + hole.pit.index(),
            None => NO_TUZDYK,
        };
        arguments.push(index.to_string());
    }
    arguments.push(player_number(position.mover()).to_string());

    let name = program.display();
    let output = Command::new(program)
        .args(arguments)
        .output()
        .with_context(|| format!("cannot run {name}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{name} failed: {complaint}");
    Ok(serde_json::from_slice(&output.stdout)?)
}
