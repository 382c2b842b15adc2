//! What the window shows for a state of the engine at a moment.

mod board;
mod cards;
mod chance;
mod controls;
mod dialog;
mod die;
mod foot;
mod marks;
mod new_game;
mod panel;
mod sidebar;
mod table;

use ggez::glam::{Vec2, vec2};

use super::layout::{BOARD, Layout, STAGE};
use super::motion::{Fader, Motion};
use super::picture::{Picture, centre};
use crate::game::{Engine, Game, Mode, Page, Phase, Scene};
use crate::rules::Player;
use crate::time::Moment;
use crate::words::Words;
pub use table::backdrop;

pub struct Frame {
    /// The still boards under the picture, each with its opacity.
    pub boards: Vec<(Layout, f32)>,
    pub picture: Picture,
    /// When it will look different with no change in the engine.
    pub next: Option<Moment>,
}

impl Frame {
    pub fn looks_like(&self, other: &Self) -> bool {
        self.boards == other.boards && self.picture.marks == other.picture.marks
    }
}

/// What every part of the scene needs.
#[derive(Clone, Copy)]
struct View<'a> {
    engine: &'a Engine,
    game: &'a Game,
    words: Words<'a>,
    layout: Layout,
    /// The running show, and how far it has come.
    show: Option<(&'a Scene, f32)>,
}

impl View<'_> {
    /// The New Game dialog, and all that opens from it, take the whole stage.
    fn is_covered(self) -> bool {
        self.engine.is_open(Page::NewGame)
    }

    /// Of the dialog and the foot.
    fn middle(self) -> Vec2 {
        vec2(
            centre(if self.is_covered() { STAGE } else { BOARD }).x,
            centre(BOARD).y,
        )
    }

    /// Whose choice or show it is, or who has won.
    fn acting(self) -> Option<Player> {
        match self.game.phase() {
            Phase::Choice(choice) => Some(choice.player),
            Phase::Show(show) => show.player,
            Phase::Over => self.game.ledger().outcome()?.winner,
            Phase::Ready | Phase::Still => None,
        }
    }
}

/// Remembers what is in motion between frames.
#[derive(Default)]
pub struct Artist {
    motion: Motion,
    boards: Fader<Layout>,
    board: board::BoardScene,
    chance: Fader<chance::Offer>,
    dialogs: dialog::Dialogs,
    foot: foot::Foot,
    sidebar: sidebar::Sidebar,
}

impl Artist {
    pub fn draw(&mut self, engine: &Engine, now: Moment) -> Frame {
        let (motion, game) = (&mut self.motion, engine.game());
        motion.begin(now, engine.options().settings.reduced_motion);
        let show = game
            .show()
            .map(|show| (&*show.scene, show.second(game.time_at(now))));
        if show.is_some() && !game.is_paused() {
            motion.keep_moving();
        }
        let view = View {
            engine,
            game,
            words: Words::of(engine),
            layout: Layout::of(
                game.ledger().setup().rules().variation(),
                engine.venue().facing,
            ),
            show,
        };
        let boards = self
            .boards
            .show(motion, Some(view.layout), 0.35, PartialEq::eq);
        let boards = boards
            .iter()
            .enumerate()
            .map(|(index, board)| (board.content, if index == 0 { 1.0 } else { board.alpha }))
            .collect();
        let mut picture = Picture::default();
        let stores = self.board.draw(&mut picture, motion, view);
        let aside = motion.switch(
            "sidebar",
            matches!(engine.mode(), Mode::Lesson(_) | Mode::Replay(_)),
        );
        picture.faded(1.0 - aside, |picture| {
            panel::draw(picture, motion, view, stores)
        });
        picture.faded(aside, |picture| self.sidebar.draw(picture, motion, view));
        chance::draw(&mut picture, motion, &mut self.chance, view);
        self.dialogs.draw(&mut picture, motion, view);
        self.foot.draw(&mut picture, motion, view);
        Frame {
            boards,
            picture,
            next: motion.next(),
        }
    }
}
