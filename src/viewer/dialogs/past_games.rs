//! The newest records, a page at a time.

use crate::game::PastGame;
use crate::rules::Player;
use crate::viewer::activities::replay;
use crate::viewer::screen::prelude::*;
use crate::words::{Words, printable};

const GAMES_A_PAGE: usize = 6;
const DATE_LENGTH: usize = "2000.01.01 12:00".len();

#[derive(Clone, Debug)]
pub struct PastGames {
    /// The first game on this page, the newest of all being 0.
    pub first: usize,
}

impl Screen for PastGames {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let all = &context.library.past_games;
        let on_page = all.iter().enumerate().skip(self.first).take(GAMES_A_PAGE);
        let row = |(index, game): (usize, &PastGame)| {
            button("replay", replay::of_past_game(game))
                .numbered(index)
                .label(result(game, words))
                .note(details(game, words))
                .hint("replay")
        };
        let first = self.first + GAMES_A_PAGE;
        Form::new(DialogLayout::Rows, say!(words, "past-games"))
            .paragraphs(all.is_empty().then(|| say!(words, "no-past-games")))
            .items(on_page.map(row))
            .items([
                button("action-older", Effect::open(Self { first })).when(first < all.len()),
                back(),
            ])
    }
}

/// Who won, with the winner's score first.
fn result(game: &PastGame, words: Words) -> String {
    let Some(outcome) = game.ledger.outcome() else {
        return say!(words, "unfinished");
    };
    let first = outcome.winner.unwrap_or(Player::South);
    let scores = words.final_scores(outcome.scores, outcome.winner, first);
    match outcome.winner {
        Some(winner) => {
            let player = words.participant(game.ledger.setup(), winner);
            say!(words, "past-won", player = player, scores = scores)
        }
        None => say!(words, "past-drawn", scores = scores),
    }
}

fn details(game: &PastGame, words: Words) -> String {
    let date: String = printable(&game.date).chars().take(DATE_LENGTH).collect();
    let rules = say!(words, game.ledger.setup().rules().variation().name);
    let [south, north] = Player::BOTH.map(|player| words.participant(game.ledger.setup(), player));
    format!("{date} · {rules} · {south} – {north}")
}
