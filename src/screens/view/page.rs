//! What the live page shows. Strangers read it, so it has no notice, and no dialog but those for pages.

use serde::Serialize;

use super::board::aim;
use super::{BoardView, ButtonLegend, Dialog, PlayerView, notice};
use crate::rules::{Both, Player};
use crate::screens::dialog_stack::DialogStack;
use crate::screens::screen::Context;
use crate::screens::table::{Activity, FinishedGame};
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct PageView {
    pub words: Words,
    pub occasion: Occasion,
    pub board: BoardView,
    pub players: Both<PlayerView>,
    /// A page only watches while the computer plays its side against a person.
    pub has_say: Both<bool>,
    pub aim: String,
    /// The board's, or else the window's news of the game.
    pub caption: Option<String>,
    /// Whether the last dialog came or went by somebody else's doing.
    pub is_surprised: Both<bool>,
    /// What choosing the highlight would do.
    pub enter_hint: Option<String>,
    /// While the game is paused.
    pub pause_reason: Option<String>,
    /// The top dialog, with the entries that each seat's page may choose.
    pub menus: Both<Option<Dialog>>,
    /// Between games.
    pub last_result: Option<LastResult>,
}

/// What is on the table, as far as a page cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Occasion {
    /// The players' own, and not over.
    Game,
    GameOver,
    Demonstration,
    /// The start of the next game.
    Waiting,
    /// A lesson, a replay, a study or a problem.
    Teaching,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LastResult {
    pub winner: Option<Player>,
    pub title: String,
    pub reason: String,
    pub names: Both<String>,
    pub scores: Both<i32>,
    pub tally: String,
}

impl PageView {
    pub(in crate::screens) fn new(
        context: &Context,
        dialogs: &DialogStack,
        has_say: Both<bool>,
        is_surprised: Both<bool>,
    ) -> Self {
        let words = context.words;
        let occasion = Occasion::of(&context.table.activity);
        let board = BoardView::new(context);
        let menu_of = |seat| {
            let top = dialogs.top().filter(|_| has_say[seat])?;
            top.screen.view_for_page(top.id, seat, context)
        };
        let menus = Both::from_fn(menu_of);
        let last_game = context.table.last_game();
        let news = notice::of_game(context).filter(|_| dialogs.top().is_none());
        // The game's aim makes way for the news, but a hint does not.
        let aim = aim(context.ledger().setup(), words);
        let advice = board.caption.clone().filter(|caption| *caption != aim);
        Self {
            words,
            occasion,
            has_say,
            players: Both::from_fn(|player| PlayerView::new(player, context)),
            aim,
            caption: advice.or(news).or(board.caption.clone()),
            is_surprised,
            enter_hint: ButtonLegend::at_table(context).enter,
            pause_reason: board.is_paused().then(|| pause_reason(&menus, words)),
            last_result: last_game
                .filter(|_| occasion != Occasion::Game)
                .map(|game| LastResult::new(game, words)),
            board,
            menus,
        }
    }
}

/// Such as a draw that is offered, or a box that is unplugged.
fn pause_reason(menus: &Both<Option<Dialog>>, words: Words) -> String {
    let mut menus = menus.0.iter().flatten();
    match menus.find(|menu| menu.about.is_some()) {
        Some(menu) => menu.title.clone(),
        None => say!(words, "paused"),
    }
}

impl Occasion {
    fn of(activity: &Activity) -> Self {
        match activity {
            Activity::Game(live) if live.game().is_over() => Self::GameOver,
            Activity::Game(_) => Self::Game,
            Activity::Demonstration(_) => Self::Demonstration,
            Activity::Preview(_) => Self::Waiting,
            Activity::Lesson(_)
            | Activity::Replay(_)
            | Activity::Study(_)
            | Activity::Problem(_) => Self::Teaching,
        }
    }
}

impl LastResult {
    fn new(game: &FinishedGame, words: Words) -> Self {
        let FinishedGame {
            setup,
            outcome,
            tally,
        } = game;
        Self {
            winner: outcome.winner,
            title: words.winner(setup, outcome),
            reason: words.reason(setup, outcome),
            names: Both::from_fn(|player| words.player(setup, player)),
            scores: outcome.scores,
            tally: tally.in_words(setup, words),
        }
    }
}
