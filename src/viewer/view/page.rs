//! What a page's view has besides the window's: a page lists the moves, is read aloud, and stays open
//! between games.

use serde::Serialize;
use ts_rs::TS;

use super::board::aim;
use crate::animation::Show;
use crate::controls::WebLink;
use crate::game::{Happening, Setup};
use crate::rules::{Both, Player};
use crate::table::FinishedGame;
use crate::viewer::Viewer;
use crate::viewer::activities::play::why_paused;
use crate::viewer::context::Context;

#[derive(Clone, Debug, PartialEq)]
pub struct PageDetails {
    /// None for a watcher.
    pub seat: Option<Player>,
    /// A seat only looks on while the computer has its side, or the window has something else on.
    pub plays: bool,
    pub occasion: Occasion,
    /// A choice names it, so that one that comes late is refused.
    pub step: u64,
    pub aim: String,
    /// While the game is paused: a title, and then some advice.
    pub pause: Option<Vec<String>>,
    /// Whether the last dialog or pause came or went by somebody else's doing.
    pub is_surprised: bool,
    /// In the order that they run.
    pub shows: Vec<Show>,
    pub history: GameStory,
    pub watching_link: Option<WebLink>,
    /// Between games.
    pub last_result: Option<LastResult>,
}

/// What is on the board, as far as a page cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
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

/// All that has led to the position on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct GameStory {
    /// Differs for each game.
    pub number: u64,
    pub setup: Setup,
    /// Each with the scores after it, if it changed them.
    pub happenings: Vec<(Happening, Option<Both<i32>>)>,
    /// Whose clock has just made the last move.
    pub timed_out: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LastResult {
    pub winner: Option<Player>,
    pub title: String,
    pub reason: String,
    /// These two are South's, then North's.
    pub names: [String; 2],
    pub scores: [i32; 2],
    pub tally: String,
}

impl PageDetails {
    pub(super) fn new(viewer: &Viewer, context: &Context) -> Self {
        let showing = context.showing();
        let occasion = Occasion::of(context);
        let running = showing.animation.map(|running| Show {
            animation: running.clone(),
            board: *showing.pebbles,
        });
        let unawaited = showing.live.map_or(&[][..], |live| live.unawaited_shows());
        // A coach may be hiding the result of the game that is being studied.
        let is_between_games = matches!(occasion, Occasion::GameOver | Occasion::Waiting);
        let last_game = is_between_games
            .then(|| context.table.last_game())
            .flatten();
        Self {
            seat: context.role.seat(),
            plays: context.plays(),
            occasion,
            step: context.table.step(),
            aim: aim(showing.ledger.setup(), context.words),
            pause: why_paused(context),
            is_surprised: viewer.was_changed_by_others(),
            shows: running
                .into_iter()
                .chain(unawaited.iter().cloned())
                .collect(),
            history: GameStory::new(context),
            watching_link: context.seats.pages.codes().map(|codes| codes.url.clone()),
            last_result: last_game.map(|game| LastResult::new(&game, context)),
        }
    }
}

impl Occasion {
    fn of(context: &Context) -> Self {
        let table = context.table;
        match table.live() {
            None if context.mirrored.is_some() => Self::Teaching,
            None => Self::Waiting,
            Some(_) if table.is_demonstration() => Self::Demonstration,
            Some(_) if table.has_ended() => Self::GameOver,
            Some(_) => Self::Game,
        }
    }
}

impl GameStory {
    fn new(context: &Context) -> Self {
        let whole = context.ledger();
        let has_timed_out = context
            .showing()
            .live
            .is_some_and(|live| live.has_just_timed_out());
        let mut so_far = whole.rewound(0);
        let next = || {
            let before = so_far.scores();
            let happening = so_far.follow(whole)?;
            Some((
                happening,
                Some(so_far.scores()).filter(|after| *after != before),
            ))
        };
        Self {
            number: context.table.turnovers(),
            timed_out: whole.last_mover().filter(|_| has_timed_out),
            setup: whole.setup().clone(),
            happenings: std::iter::from_fn(next).collect(),
        }
    }
}

impl LastResult {
    fn new(
        FinishedGame {
            setup,
            outcome,
            tally,
        }: &FinishedGame,
        context: &Context,
    ) -> Self {
        let words = context.words;
        Self {
            winner: outcome.winner,
            title: words.winner(setup, outcome),
            reason: words.reason(setup, outcome),
            names: Player::BOTH.map(|player| words.player(setup, player)),
            scores: outcome.scores.0,
            tally: tally.in_words(setup, context.addressee(setup), words),
        }
    }
}
