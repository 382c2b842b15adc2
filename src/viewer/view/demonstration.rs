//! What a kiosk says to passers-by while the computer plays.

use strum::IntoEnumIterator;

use super::board::aim;
use crate::basics::settings::Language;
use crate::game::BestGame;
use crate::viewer::context::Context;
use crate::words::{Words, printable, say};

#[derive(Clone, Debug, PartialEq)]
pub struct DemonstrationView {
    /// The game's name.
    pub title: String,
    /// Its name in the other languages.
    pub subtitle: String,
    /// What the last move did.
    pub story: String,
    pub aim: String,
    pub best_title: String,
    pub best: Vec<BestGameRow>,
    /// It stands in the place of an empty list.
    pub challenge: String,
    /// One in each language.
    pub invitations: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BestGameRow {
    pub initials: String,
    pub moves: String,
    pub scores: String,
}

impl DemonstrationView {
    pub(in crate::viewer) fn new(context: &Context) -> Self {
        let words = context.words;
        let setup = context.ledger().setup();
        let name = setup.rules().variation().name;
        let title = say!(words, name);
        let every_language = || Language::iter().map(Words);
        let mut other_titles: Vec<String> =
            every_language().map(|words| say!(words, name)).collect();
        other_titles.retain(|other| *other != title);
        other_titles.dedup();
        let best = context
            .contest
            .map_or(&[][..], |contest| contest.best.list());
        Self {
            title,
            subtitle: other_titles.join(" · "),
            story: story(context),
            aim: aim(setup, words),
            best_title: say!(words, "best-title"),
            best: best
                .iter()
                .map(|game| BestGameRow::new(game, words))
                .collect(),
            challenge: say!(words, "best-challenge"),
            invitations: every_language()
                .map(|words| say!(words, "hint-any-button"))
                .collect(),
        }
    }
}

impl BestGameRow {
    fn new(game: &BestGame, words: Words) -> Self {
        Self {
            initials: printable(&game.initials),
            moves: say!(words, "best-moves", count = game.moves),
            scores: format!("{} : {}", game.score, game.opponents_score),
        }
    }
}

fn story(context: &Context) -> String {
    let ledger = context.ledger();
    if let Some(outcome) = ledger.outcome()
        && !context.showing().is_running()
    {
        return context.words.result(ledger.setup(), outcome);
    }
    match ledger.last_move() {
        Some(played) => context.words.story(ledger.setup(), &played),
        None => say!(context.words, "story-start"),
    }
}
