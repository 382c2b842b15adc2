//! What the window shows for a state of the engine at a moment.

mod board;
mod cards;
mod chance;
mod controls;
mod dialog;
mod die;
mod foot;
mod new_game;
mod panel;
mod table;

use super::layout::Layout;
use super::motion::{Fader, Motion};
use super::picture::Picture;
use crate::game::{Engine, Game, Moment, Scene};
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

/// Remembers what is in motion between frames.
#[derive(Default)]
pub struct Artist {
    motion: Motion,
    boards: Fader<Layout>,
    board: board::BoardScene,
    chance: Fader<chance::Offer>,
    dialogs: dialog::Dialogs,
    foot: foot::Foot,
}

impl Artist {
    pub fn draw(&mut self, engine: &Engine, now: Moment) -> Frame {
        let (motion, game) = (&mut self.motion, engine.game());
        motion.begin(now);
        let show = game.show().map(|show| (&*show.scene, show.second(game.time_at(now))));
        if show.is_some() && !game.is_paused() {
            motion.keep_moving();
        }
        let view = View {
            engine,
            game,
            words: Words::of(engine),
            layout: Layout::of(game.ledger().setup().rules.variation),
            show,
        };
        let boards = self.boards.show(motion, Some(view.layout), 0.35, PartialEq::eq);
        let boards = boards
            .iter()
            .enumerate()
            .map(|(index, board)| (board.content, if index == 0 { 1.0 } else { board.alpha }))
            .collect();
        let mut picture = Picture::default();
        let stores = self.board.draw(&mut picture, motion, view);
        panel::draw(&mut picture, motion, view, stores);
        chance::draw(&mut picture, motion, &mut self.chance, view);
        self.dialogs.draw(&mut picture, motion, view);
        self.foot.draw(&mut picture, motion, view);
        Frame { boards, picture, next: motion.next() }
    }
}
