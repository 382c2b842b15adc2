//! The board in words, for a screen reader.

use crate::rules::{BoardKind, Hole, Place, Player};
use crate::viewer::View;
use crate::words::say;

pub fn place(view: &View, place: Place) -> String {
    let words = view.words;
    let position = &view.board.position;
    let kind = position.rules().variation().board;
    let pebbles = words.pebbles(kind, position.count(place));
    let (of_hole, of_store) = match kind {
        BoardKind::Kazakh => ("page-pit", "page-kazan"),
        BoardKind::Cups => ("page-cup", "page-home"),
    };
    match place {
        Place::Store(owner) => {
            let name = &view.players[owner].name;
            say!(words, of_store, player = name, contents = pebbles)
        }
        Place::Hole(hole) => {
            let contents = tuzdyk(view, hole).unwrap_or(pebbles);
            say!(words, of_hole, pit = hole.pit.number(), contents = contents)
        }
    }
}

/// From its first pit, and then the score.
pub fn row(view: &View, player: Player) -> String {
    let position = &view.board.position;
    let count = |hole| position.count(Place::Hole(hole)).to_string();
    let contents: Vec<String> = position
        .holes(player)
        .map(|hole| tuzdyk(view, hole).unwrap_or_else(|| count(hole)))
        .collect();
    say!(
        view.words,
        "page-row",
        player = &view.players[player].name,
        contents = contents.join(", "),
        score = view.players[player].score
    )
}

fn tuzdyk(view: &View, hole: Hole) -> Option<String> {
    let owner = &view.players[hole.row.opponent()].name;
    let is_tuzdyk = view.board.position.is_tuzdyk(hole);
    is_tuzdyk.then(|| say!(view.words, "page-tuzdyk", player = owner))
}
