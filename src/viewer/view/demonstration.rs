//! What a kiosk says to passers-by while the computer plays.

use strum::IntoEnumIterator;

use super::board::aim;
use crate::basics::settings::Language;
use crate::game::BestGame;
use crate::viewer::context::Context;
use crate::words::{Words, printable, say};

/// Long enough to read a page.
const TURNS_A_PAGE: u32 = 3;
/// The ids of the pages, in turn. None stands for the day's best games.
const OF_TOGYZKUMALAK: &[Option<&str>] = &[
    Some("lore-name"),
    Some("lore-first-pits"),
    None,
    Some("lore-herders"),
    Some("lore-middle-pits"),
    None,
    Some("lore-today"),
    Some("lore-last-pits"),
    None,
];
const OF_OTHER_GAMES: &[Option<&str>] = &[Some("lore-family"), None, Some("lore-today"), None];

#[derive(Clone, Debug, PartialEq)]
pub struct DemonstrationView {
    /// The game's name.
    pub title: String,
    /// Its name in the other languages.
    pub subtitle: String,
    /// What the last move did.
    pub story: String,
    pub aim: String,
    /// It takes turns with the day's best games.
    pub lore: Option<Lore>,
    pub best_title: String,
    pub best: Vec<BestGameRow>,
    /// It stands in the place of an empty list.
    pub challenge: String,
    /// For left, Enter and right, each in the language that its button gives.
    pub invitations: [String; 3],
}

/// A little of the game's story.
#[derive(Clone, Debug, PartialEq)]
pub struct Lore {
    pub title: String,
    pub paragraphs: Vec<String>,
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
            lore: lore(context),
            best_title: say!(words, "best-title"),
            best: best
                .iter()
                .map(|game| BestGameRow::new(game, words))
                .collect(),
            challenge: say!(words, "best-challenge"),
            invitations: words
                .0
                .between_the_others()
                .map(|language| say!(Words(language), "invitation")),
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

fn lore(context: &Context) -> Option<Lore> {
    let ledger = context.ledger();
    let is_togyzkumalak = ledger.setup().rules().variation().has_tuzdyk;
    let pages = if is_togyzkumalak {
        OF_TOGYZKUMALAK
    } else {
        OF_OTHER_GAMES
    };
    let turned = ledger.turn().saturating_sub(1) / TURNS_A_PAGE;
    let text = say!(context.words, pages[turned as usize % pages.len()]?);
    let mut lines = text.lines().map(String::from);
    Some(Lore {
        title: lines.next()?,
        paragraphs: lines.collect(),
    })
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
