//! A list of moves that somebody gives with a position.

use super::UsageError;
use crate::computer::Question;
use crate::record::{in_english, moves_in_word};
use crate::rules::{History, Player, Position};

/// `list` is what the user calls it, for the errors.
pub fn play_moves(start: Position, moves: &str, list: &str) -> Result<History, UsageError> {
    let mut history = History::new(start);
    let mut number = 1;
    for word in moves.split(|each: char| each == ',' || each.is_whitespace()) {
        let bad_move = |number, problem: &str| {
            UsageError(format!("move {number} of {list}, {word:?}, {problem}"))
        };
        let no_move = "is not a move: write a pit such as 7, or a record's move such as 76(10)";
        for written in moves_in_word(word).ok_or_else(|| bad_move(number, no_move))? {
            if history.ending(false).is_some() {
                let problem = "comes after the end of the game: leave it out";
                return Err(bad_move(number, problem));
            }
            let position = history.position();
            let played = written.play(position).map_err(|objection| {
                let (mover, objection) = (position.mover(), in_english(&objection));
                bad_move(number, &format!("is not legal for {mover:?}: {objection}"))
            })?;
            history.push(played.after);
            number += 1;
        }
    }
    Ok(history)
}

#[derive(Debug, thiserror::Error)]
#[error("the game is over: South {south}, North {north}")]
pub struct GameOverError {
    south: u8,
    north: u8,
}

/// With chance off.
pub fn question_after(history: History) -> Result<Question, GameOverError> {
    let Some(ending) = history.ending(false) else {
        return Ok(Question::plain(history));
    };
    let (board, _) = history.position().sweep(ending);
    Err(GameOverError {
        south: board.store(Player::South),
        north: board.store(Player::North),
    })
}
