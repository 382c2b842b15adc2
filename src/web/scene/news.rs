//! What has happened: the list of moves, and sentences for a screen reader.

use serde::Serialize;
use ts_rs::TS;

use crate::game::{Happening, Setup};
use crate::rules::{Both, Move, Place, Player};
use crate::viewer::{GameStory, View};
use crate::words::{Words, hole_name, say};

/// Enough for a move, a die, a card and the computer's reply to all of them.
const MOST_NEWS: usize = 8;

#[derive(Serialize, TS)]
pub struct ListedMove {
    number: u32,
    player: Player,
    text: String,
}

impl ListedMove {
    pub fn all_in(history: &GameStory) -> Vec<Self> {
        let listed = |(happening, _): &(Happening, _)| match happening {
            Happening::Move(played) => Some(Self {
                number: played.before.move_number(),
                player: played.from.row,
                text: played.to_string(),
            }),
            Happening::Die { .. } | Happening::Cards { .. } | Happening::End => None,
        };
        history.happenings.iter().filter_map(listed).collect()
    }
}

#[derive(Serialize, TS)]
pub struct SpokenNews {
    /// Differs for each game.
    game: u64,
    start: String,
    /// Of all acts, so that the page can tell which it has read already.
    count: usize,
    /// One for each of the last acts.
    latest: Vec<String>,
    end: Option<String>,
}

impl SpokenNews {
    pub fn new(view: &View, history: &GameStory) -> Self {
        let (words, setup) = (view.words, &history.setup);
        let [south, north] = Player::BOTH.map(|player| words.player(setup, player));
        let count = history.happenings.len();
        let sentences = |(happening, scores): &(Happening, Option<Both<i32>>)| {
            let mut sentences = act(happening, setup, words);
            sentences.extend(scores.map(|scores| both_scores(scores, setup, words)));
            sentences.join(". ")
        };
        let mut latest = Vec::from_iter(
            history.happenings[count.saturating_sub(MOST_NEWS)..]
                .iter()
                .map(sentences),
        );
        if let (Some(player), Some(last)) = (history.timed_out, latest.last_mut()) {
            *last = format!(
                "{}. {last}",
                say!(words, "page-time-out", player = words.player(setup, player))
            );
        }
        Self {
            game: history.number,
            start: say!(words, "page-start", south = south, north = north),
            count,
            latest,
            end: view.board.result.as_ref().map(|result| result.text.clone()),
        }
    }
}

fn act(happening: &Happening, setup: &Setup, words: Words) -> Vec<String> {
    let name = |player| words.player(setup, player);
    match *happening {
        Happening::Move(ref played) => {
            vec![words.story(setup, played), landing(played, setup, words)]
        }
        Happening::Die { player, value } => vec![words.rolled(&name(player), value)],
        Happening::Cards {
            player,
            cards,
            picked,
        } => vec![words.drew(&name(player), cards[picked])],
        Happening::End => Vec::new(),
    }
}

fn landing(played: &Move, setup: &Setup, words: Words) -> String {
    let Place::Hole(hole) = played.last else {
        return say!(words, "page-ended-at-home");
    };
    let name = words.player(setup, hole.row);
    say!(
        words,
        "page-ended-in",
        player = name,
        hole = hole_name(setup),
        pit = hole.pit.number()
    )
}

fn both_scores(scores: Both<i32>, setup: &Setup, words: Words) -> String {
    let score = |player| format!("{} {}", words.player(setup, player), scores[player]);
    Player::BOTH.map(score).join(", ")
}
