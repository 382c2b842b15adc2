//! What has just happened, in sentences for a screen reader.

use crate::game::{Happening, Ledger, Setup};
use crate::rules::{Both, Move, Place, Player};
use crate::words::{Words, hole_name, say};

pub enum News {
    Start,
    TimeOut(Player),
    Act {
        happening: Happening,
        /// If it changed them.
        scores: Option<Both<i32>>,
    },
    TakenBack,
    End,
}

impl News {
    pub fn in_words(&self, ledger: &Ledger, words: Words) -> String {
        let setup = ledger.setup();
        let name = |player| words.player(setup, player);
        match self {
            Self::Start => say!(
                words,
                "page-start",
                south = name(Player::South),
                north = name(Player::North)
            ),
            Self::TimeOut(player) => say!(words, "page-time-out", player = name(*player)),
            Self::TakenBack => say!(words, "page-taken-back"),
            Self::End => match ledger.outcome() {
                Some(outcome) => words.result(setup, outcome),
                None => String::new(),
            },
            Self::Act { happening, scores } => {
                let mut sentences = act(happening, setup, words);
                sentences.extend(scores.map(|scores| both_scores(scores, setup, words)));
                sentences.join(". ")
            }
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
