//! Programs that do not speak UCI, and are started afresh for each move: a release of togyz from
//! before `togyz engine`, and tools/baseline.rs.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use togyz::internals::*;

pub fn move_by_analyse(
    program: &Path,
    game: &Ledger,
    milliseconds: u64,
    threads: usize,
) -> Result<Pit> {
    let arguments = [
        "analyse".to_owned(),
        "--json".to_owned(),
        format!("--rules={}", game.setup().rules().variation().name),
        format!("--time={milliseconds}"),
        format!("--threads={threads}"),
        format!("--moves={}", super::player::pits_of(game).join(",")),
    ];
    Ok(serde_json::from_value(
        ask(program, &arguments)?["best"].take(),
    )?)
}

/// The head of tools/baseline.rs describes its arguments.
pub fn move_by_baseline(program: &Path, position: &Position, milliseconds: u64) -> Result<Pit> {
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
    Ok(serde_json::from_value(ask(program, &arguments)?)?)
}

/// Runs a program, and reads what it prints as JSON.
fn ask(program: &Path, arguments: &[String]) -> Result<Value> {
    let name = program.display();
    let output = Command::new(program)
        .args(arguments)
        .output()
        .with_context(|| format!("cannot run {name}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{name} failed: {complaint}");
    Ok(serde_json::from_slice(&output.stdout)?)
}
