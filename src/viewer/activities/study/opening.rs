//! The ways to the study board, and from it to a game.

use std::sync::Arc;

use super::dialogs::GameList;
use super::{Document, StudyBoard, Workspace};
use crate::game::Who;
use crate::rules::{Both, Player, Position};
use crate::study::{Collection, ListedGame, Study};
use crate::table::NextOnTable;
use crate::viewer::activities::prelude::*;

/// With so many of its moves on the board.
pub fn open(game: ListedGame, length: usize) -> Effect {
    Effect::begin(move |entrance| replacing_parked(game, length, entrance))
}

/// It is saved at once, since no file holds it.
pub fn of_position(position: Position) -> Effect {
    open(Study::from_position(position).into(), 0).then(keep())
}

/// To the study that was on the board last, or else to an empty one of the next game's rules.
pub fn resume(around: &Surroundings) -> Effect {
    let of_earlier_run = around.library.last_study.clone();
    let start = around.options.setup.rules().start();
    Effect::begin(move |entrance| match entrance.take_parked::<StudyBoard>() {
        Some(board) => board.come_back(entrance),
        None => {
            let game = of_earlier_run
                .map_or_else(|| Study::from_position(start).into(), Arc::unwrap_or_clone);
            replacing_parked(game, 0, entrance)
        }
    })
}

/// One game goes on the board. Several are listed, over an empty board that tells what they played.
pub fn open_collection(games: Arc<Collection>) -> Effect {
    match &games.games[..] {
        [] => Effect::Nothing,
        // It was pasted.
        [_] if games.name.is_empty() => open_game_of(games, 0).then(keep()),
        [_] => open_game_of(games, 0),
        [first, ..] => open(
            Study::from_position(first.study.setup.rules().start()).into(),
            0,
        )
        .then(set_collection(Arc::clone(&games)))
        .then(Effect::open(GameList::of_file(games, None))),
    }
}

/// One of a file's games, with the others at hand.
pub fn open_game_of(games: Arc<Collection>, index: usize) -> Effect {
    let game = &games.games[index];
    let opening = open(game.clone(), game.length_to_open_at());
    if games.games.len() > 1 {
        opening.then(set_collection(games))
    } else {
        opening
    }
}

pub fn list_studies(studies: Arc<Collection>) -> Effect {
    Effect::open(GameList::of_studies(studies))
}

/// If these are the games of the file that is open.
pub fn renew_collection(games: Arc<Collection>) -> Effect {
    Effect::in_activity(|board: &mut StudyBoard, _| {
        if board.open_file() == games.path.as_deref() {
            board.set_collection(games);
        }
        Effect::Nothing
    })
}

/// A game at the table from the position on the study board. Its moves become a variation of the study.
pub fn play_on(players: Both<Who>) -> Effect {
    Effect::in_activity(move |board: &mut StudyBoard, _| {
        let ledger = board.ledger().clone().for_other_players(players);
        board.played_on = Some(ledger.acts().to_vec());
        NextOnTable::Variation(Box::new(ledger)).into()
    })
}

fn keep() -> Effect {
    Effect::in_activity(|board: &mut StudyBoard, _| {
        board.document.keep();
        Effect::Nothing
    })
}

fn set_collection(games: Arc<Collection>) -> Effect {
    Effect::in_activity(|board: &mut StudyBoard, _| {
        board.set_collection(games);
        Effect::Nothing
    })
}

/// The workspace stays as the last study had it.
fn replacing_parked(game: ListedGame, length: usize, entrance: &mut Entrance) -> StudyBoard {
    let (number, workspace) = match entrance.take_parked::<StudyBoard>() {
        Some(last) => (last.document.number + 1, last.workspace),
        None => (
            1,
            Workspace {
                near: Player::South,
                shows_scores: true,
                collection: None,
            },
        ),
    };
    StudyBoard::open(Document::new(number, game), length, workspace, entrance)
}
