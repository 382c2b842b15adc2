//! What the command line can put on screen first.

use std::sync::Arc;

use super::activities::{problem, replay, study};
use super::dialogs::LivePage;
use super::effect::Effect;
use super::{Surroundings, Viewer};
use crate::study::{Collection, Problem, Study};
use crate::table::NextOnTable;
use crate::words::Notice;

#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    /// The New Game dialog, or a kiosk's demonstration.
    Dialog,
    Game,
    /// The game that was set aside.
    Resume,
    /// A replay.
    Record(Box<Study>),
    LastStudy,
    /// The study board, with the only game or a list of them.
    Games(Arc<Collection>),
    /// The study board, with the game of this index.
    GameOf(Arc<Collection>, usize),
    Problems(Arc<[Problem]>),
}

impl Viewer {
    pub(super) fn open(&mut self, opening: Opening, around: &Surroundings) {
        let codes = around.seats.pages.codes();
        if let Some(codes) = codes
            && opening != Opening::Dialog
            && self.rights().may_start_games
            && self.notice.is_none()
        {
            let detail = codes.url.text().into();
            self.show_notice(
                Notice {
                    id: "notice-live-page",
                    detail,
                },
                around.now,
            );
        }
        let effect = match opening {
            Opening::Dialog if around.has_visitors() => NextOnTable::Demonstration.into(),
            // Whoever asked for the page is to see its codes.
            Opening::Dialog if codes.is_some() => Effect::open(LivePage::Inviting),
            Opening::Dialog => Effect::Nothing,
            Opening::Game => Effect::start_game(around.options.setup.clone()),
            Opening::Resume => NextOnTable::Continuation.into(),
            Opening::Record(record) => replay::of_record(*record),
            Opening::LastStudy => study::resume(around),
            Opening::Games(games) => study::open_collection(games),
            Opening::GameOf(games, index) => study::open_game_of(games, index),
            Opening::Problems(problems) => problem::start_unsolved(problems, around),
        };
        self.perform(effect, around);
    }
}
