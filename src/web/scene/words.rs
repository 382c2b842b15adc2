//! What only the page says: its labels, and the board in words for a screen reader.

use serde_json::{Map, Value, json};

use crate::game::{Act, Due};
use crate::rules::{BoardKind, Hole, Place, Player};
use crate::screens::{Occasion, PageView};
use crate::words::{Words, say};

/// The messages that the page's own files name.
const LABELS: [&str; 27] = [
    "action-back",
    "action-menu",
    "field-language",
    "hint-hurry",
    "live-page-watch",
    "notice-drumming",
    "offer-die-stakes",
    "page-board",
    "page-buttons",
    "page-choice-waits",
    "page-computers-side",
    "page-dice",
    "page-enter",
    "page-keys",
    "page-last-game",
    "page-leave",
    "page-leave-again",
    "page-leaving",
    "page-left",
    "page-left-seat",
    "page-moves",
    "page-not-played",
    "page-offline",
    "page-read-board",
    "page-right",
    "page-time-left",
    "page-withdrawn",
];

pub fn json(words: Words) -> Value {
    let label = |id: &str| (id.to_owned(), say!(words, id).into());
    let labels = Map::from_iter(LABELS.map(label));
    // These two change as each pebble lands, so the page puts their figures in.
    let ahead = say!(words, "score-ahead", count = "#");
    let left = say!(words, "score-left", count = "#");
    let you = say!(words, "you");
    json!({ "language": words.0, "labels": labels, "you": you, "ahead": ahead, "left": left })
}

/// What is going on, in one line. It is empty while an act is being shown.
pub fn status(view: &PageView) -> String {
    let words = view.words;
    match (view.occasion, view.board.choice()) {
        (Occasion::Demonstration, _) => say!(words, "page-demonstration"),
        (Occasion::Waiting, _) => say!(words, "page-waiting"),
        (Occasion::Teaching, _) => say!(words, "page-teaching"),
        (Occasion::GameOver, _) => say!(words, "game-over"),
        (Occasion::Game, None) => String::new(),
        (Occasion::Game, Some(choice)) => {
            let id = match choice.due {
                Due::Move => "page-to-move",
                Due::Die => "offer-die",
                Due::Cards => "offer-cards",
            };
            say!(words, id, player = &view.players[choice.player].name)
        }
    }
}

/// A pit has the label of its place instead.
pub fn option(words: Words, act: Act) -> Option<String> {
    match act {
        Act::Roll => Some(say!(words, "roll")),
        Act::Skip => Some(say!(words, "skip")),
        Act::Card(place) => Some(say!(words, "page-card", number = place + 1)),
        Act::Move(_) | Act::Resign(_) | Act::Forfeit(_) | Act::Draw => None,
    }
}

pub fn place_aloud(view: &PageView, place: Place) -> String {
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
            let contents = tuzdyk_aloud(view, hole).unwrap_or(pebbles);
            say!(words, of_hole, pit = hole.pit.number(), contents = contents)
        }
    }
}

/// From its first pit, and then the score.
pub fn row_aloud(view: &PageView, player: Player) -> String {
    let position = &view.board.position;
    let count = |hole| position.count(Place::Hole(hole)).to_string();
    let contents: Vec<String> = position
        .holes(player)
        .map(|hole| tuzdyk_aloud(view, hole).unwrap_or_else(|| count(hole)))
        .collect();
    say!(
        view.words,
        "page-row",
        player = &view.players[player].name,
        contents = contents.join(", "),
        score = view.players[player].score
    )
}

fn tuzdyk_aloud(view: &PageView, hole: Hole) -> Option<String> {
    let owner = &view.players[hole.row.opponent()].name;
    let is_tuzdyk = view.board.position.is_tuzdyk(hole);
    is_tuzdyk.then(|| say!(view.words, "page-tuzdyk", player = owner))
}
