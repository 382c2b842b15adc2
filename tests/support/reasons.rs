//! The reasons of `togyz review --json`, measured again by plain play, with none of the coach's code.

use std::collections::HashMap;

use serde_json::Value;
use togyz::internals::*;

use super::simulation::pit;

/// What is false in a line of a review of a game with no dice, if anything is.
pub fn fault_of_reason(line: &Value, rules: Rules) -> Option<String> {
    let number = |field: &str| line[field].as_f64().unwrap();
    let position = line["position"].as_str().unwrap();
    let position = rules.read_position(position).unwrap();
    let [played, better] = ["played", "better"].map(|field| pit(number(field) as u8));
    let reason = line["reason"].as_str().unwrap();
    let told = [number("with_played"), number("with_better")];

    let less_is_better = ["loss", "reply-tuzdyk", "gift", "reply"].contains(&reason);
    if played == better || told[0] == told[1] || (told[1] < told[0]) != less_is_better {
        return Some(format!("it does not favour the better move: {line}"));
    }
    if reason == "line" {
        let pits: Vec<Pit> = serde_json::from_value(line["line"].clone()).unwrap();
        let is_sound = pits[0] == better && position.play_line(&pits).len() == pits.len();
        return (!is_sound).then(|| format!("its line cannot be played: {line}"));
    }
    let measured = [played, better].map(|pit| f64::from(measure(reason, &position, pit)));
    (measured != told).then(|| format!("the board gives {measured:?}: {line}"))
}

fn measure(reason: &str, before: &Position, pit: Pit) -> i32 {
    let mover = before.mover();
    let opponent = mover.opponent();
    let after = before.after(pit).unwrap();
    let mut replies = successors(&after);
    match reason {
        "win" => (winner(&after) == Some(mover)).into(),
        "loss" if winner(&after).is_some() || after.mover() == mover => {
            (winner(&after) == Some(opponent)).into()
        }
        "loss" => replies.any(|next| winner(&next) == Some(opponent)).into(),
        "tuzdyk" => (tuzdyks(&after) > tuzdyks(before)).into(),
        "reply-tuzdyk" => replies.any(|next| tuzdyks(&next) > tuzdyks(&after)).into(),
        "extra-move" => (after.mover() == mover).into(),
        "gain" => (after.store(mover) - before.store(mover)).into(),
        "gift" => (after.store(opponent) - before.store(opponent)).into(),
        "reply" => greatest_gain(&after),
        "threat" => greatest_gain(&with_mover(&after, mover)),
        "tempo" => plain_tempo(&after, mover) as i32 - plain_tempo(&after, opponent) as i32,
        other => panic!("unknown reason {other}"),
    }
}

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal().map(|pit| position.after(pit).unwrap())
}

fn winner(position: &Position) -> Option<Player> {
    Ledger::new(Setup::for_study(*position)).outcome()?.winner
}

fn tuzdyks(position: &Position) -> usize {
    position.to_string().matches('t').count()
}

fn greatest_gain(position: &Position) -> i32 {
    let mover = position.mover();
    let gains = successors(position).map(|next| next.store(mover) - position.store(mover));
    gains.max().unwrap_or(0).into()
}

fn with_mover(position: &Position, mover: Player) -> Position {
    if position.mover() == mover {
        *position
    } else {
        position.passed()
    }
}

/// By trying every order of moves.
pub fn plain_tempo(position: &Position, player: Player) -> u32 {
    longest_run(position, player, &mut HashMap::new())
}

fn longest_run(position: &Position, player: Player, known: &mut HashMap<Vec<u8>, u32>) -> u32 {
    let rows = Player::BOTH.map(|row| position.row(row)).concat();
    if let Some(&length) = known.get(&rows) {
        return length;
    }
    let position = with_mover(position, player);
    let moves = position.legal().map(|pit| position.play(pit).unwrap());
    let quiet_moves = moves.filter(|played| !played.crosses());
    let runs = quiet_moves.map(|played| 1 + longest_run(&played.after, player, known));
    let longest = runs.max().unwrap_or(0);
    known.insert(rows, longest);
    longest
}
