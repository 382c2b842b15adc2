//! What the window shows of a [`View`] at a moment. Each module draws one part of it.
//!
//! All measures are in units of the [`Stage`].

mod backdrop;
mod beside_board;
mod board;
mod button_icons;
mod buttons;
mod caption;
mod cards;
mod celebration;
mod chance;
mod chart;
mod clock;
mod codes;
mod demonstration;
mod dialog;
mod dialog_layouts;
mod die;
mod drawing;
mod figures;
mod footer;
mod gallery;
mod highlights;
mod keyboard;
mod new_game;
mod panel;
mod pebbles;
mod player_page;
mod score;
mod sheet;
mod sidebar;
mod sides;
mod study;
mod teaching;
mod tile;
mod timeline;
mod typing;
mod widgets;

use ggez::glam::{Vec2, vec2};

use super::geometry::centre;
use super::layout::{Framing, Layout, Orientation, Stage};
use super::motion::{Fader, Motion, MotionStyle};
use super::picture::{Picture, Text};
use super::theme;
use crate::animation::Subject;
use crate::basics::time::Moment;
use crate::controls::Edge;
use crate::rules::{Both, Player};
use crate::viewer::{BoardPhase, Sidebar, View};
pub use backdrop::backdrop;
use score::SeenScore;

const BOARD_FADE_SECONDS: f32 = 0.35;

pub struct Frame {
    /// The still boards under the picture, from back to front.
    pub boards: Vec<BoardLayer>,
    pub picture: Picture,
    /// When it will look different with no change in the view.
    pub next_frame_at: Option<Moment>,
}

/// The backdrop of a layout. There is more than one while a new board fades in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayer {
    pub layout: Layout,
    pub alpha: f32,
}

impl Frame {
    pub fn looks_like(&self, other: &Self) -> bool {
        self.boards == other.boards && self.picture.marks == other.picture.marks
    }
}

/// A view at one moment, which is what every part is drawn from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    view: &'a View,
    layout: Layout,
    animation: Option<RunningAnimation<'a>>,
}

#[derive(Clone, Copy)]
struct RunningAnimation<'a> {
    subject: &'a Subject,
    player: Option<Player>,
    /// How far it has come.
    second: f32,
}

impl<'a> Scene<'a> {
    fn new(view: &'a View, stage: Stage, now: Moment) -> Self {
        let board = &view.board;
        Self {
            view,
            layout: layout_of(view, stage),
            animation: board.animation().map(|animation| RunningAnimation {
                subject: &animation.subject,
                player: animation.player,
                second: animation.second(board.stopwatch.read(now)),
            }),
        }
    }

    /// Of the dialog and the footer.
    fn middle(self) -> Vec2 {
        let board = centre(self.layout.stage.board_area());
        match self.layout.stage {
            Stage::Landscape if !self.view.is_covered && self.layout.framing != Framing::Study => {
                board
            }
            Stage::Landscape => vec2(centre(Stage::Landscape.rect()).x, board.y),
            Stage::Portrait => vec2(board.x, 850.0),
        }
    }

    fn has_panels(self) -> bool {
        let view = self.view;
        view.sidebar.is_none() && view.demonstration.is_none() && view.study.is_none()
    }

    fn has_dialog_on_board(self) -> bool {
        let dialog = self.view.dialog.as_ref();
        self.view.is_covered || dialog.is_some_and(|dialog| !beside_board::is_for(dialog))
    }

    /// Whom the lines above and below the board are turned to.
    fn reading_edge(self) -> Edge {
        match &self.view.dialog {
            Some(dialog) => dialog.faces,
            None => self.layout.edge_of(self.reader()),
        }
    }

    /// Whom labels are turned to: the only person, or else the one who acts.
    fn reader(self) -> Player {
        let acting = self
            .acting_player()
            .filter(|&player| self.view.players[player].is_human);
        self.view
            .board
            .only_human
            .or(acting)
            .unwrap_or(self.layout.near)
    }

    /// In the player's colour.
    fn name_of(self, player: Player, at: Vec2, size: f32) -> Text {
        let name = &self.view.players[player].name;
        Text::new(name, at, size, theme::player_color(player))
    }

    /// Where a player's score is written, for a die's number to travel to.
    fn score_point(self, player: Player) -> Vec2 {
        if self.view.demonstration.is_some() {
            demonstration::score_point(self, player)
        } else if self.view.sidebar.is_some() {
            sidebar::score_point(self, player)
        } else {
            panel::score_point(self.layout, player)
        }
    }

    /// Whose choice or animation it is, or who has won.
    fn acting_player(self) -> Option<Player> {
        match &self.view.board.phase {
            BoardPhase::Choice(choice) => Some(choice.player),
            BoardPhase::Animating(animation) => animation.player,
            BoardPhase::Over => self.view.board.winner(),
            BoardPhase::Still => None,
        }
    }
}

/// Draws frames, and remembers what is in motion between them.
#[derive(Default)]
pub struct Artist {
    stage: Stage,
    motion: Motion,
    backdrops: Fader<Layout>,
    board: board::BoardArtist,
    caption: caption::CaptionArtist,
    chance: chance::ChanceArtist,
    demonstration: demonstration::DemonstrationArtist,
    dialog: dialog::DialogArtist,
    footer: footer::FooterArtist,
    sidebar: sidebar::SidebarArtist,
}

impl Artist {
    pub fn draw(&mut self, view: &View, stage: Stage, now: Moment) -> Frame {
        if stage != self.stage {
            // Nothing can glide from one shape of stage to the other.
            *self = Self {
                stage,
                ..Self::default()
            };
        }
        let scene = Scene::new(view, stage, now);
        self.motion.begin(now, motion_style(view));
        let boards = self.fade_backdrops(scene.layout);
        let motion = &mut self.motion;
        if scene.animation.is_some() && !view.board.is_paused() {
            motion.request_frame();
        }

        let mut picture = Picture::default();
        let mut stores = Both::default();
        picture.placed(scene.layout.placement(), |picture| {
            stores = self.board.draw(picture, motion, scene);
        });
        let scores = SeenScore::of_both(stores, scene, motion);
        picture.faded(
            motion.ease_on_off("panels", scene.has_panels()),
            |picture| panel::draw(picture, motion, scene, scores),
        );
        picture.faded(
            motion.ease_on_off("sidebar", view.sidebar.is_some()),
            |picture| self.sidebar.draw(picture, motion, scene, scores),
        );
        picture.faded(
            motion.ease_on_off("study", view.study.is_some()),
            |picture| study::draw(picture, motion, scene, scores),
        );
        self.demonstration.draw(&mut picture, motion, scene, scores);
        self.chance.draw(&mut picture, motion, scene);
        celebration::draw(&mut picture, motion, scene);
        self.dialog.draw(&mut picture, motion, scene);
        self.footer.draw(&mut picture, motion, scene);
        self.caption.draw(&mut picture, motion, scene);
        Frame {
            boards,
            picture,
            next_frame_at: motion.next_frame_at(),
        }
    }

    /// A new board fades in over the old one, which stays solid until it is gone.
    fn fade_backdrops(&mut self, layout: Layout) -> Vec<BoardLayer> {
        let fading = self.backdrops.show(
            &mut self.motion,
            Some(layout),
            BOARD_FADE_SECONDS,
            PartialEq::eq,
        );
        let mut boards = Vec::new();
        for board in fading {
            let alpha = if boards.is_empty() { 1.0 } else { board.alpha };
            boards.push(BoardLayer {
                layout: board.content,
                alpha,
            });
        }
        boards
    }
}

fn motion_style(view: &View) -> MotionStyle {
    if view.reduced_motion {
        MotionStyle::Reduced
    } else {
        MotionStyle::Full
    }
}

fn layout_of(view: &View, stage: Stage) -> Layout {
    let is_review =
        matches!(&view.sidebar, Some(Sidebar::Replay(replay)) if replay.chart.is_some());
    Layout {
        orientation: match view.board.only_human {
            _ if !view.presentation.facing => Orientation::Upright,
            None => Orientation::Facing,
            Some(human) => Orientation::Towards(Edge::of(human, view.board.near)),
        },
        near: view.board.near,
        stage,
        framing: if view.demonstration.is_some() {
            Framing::Showcase
        } else if view.study.is_some() || is_review {
            Framing::Study
        } else {
            Framing::Whole
        },
        ..Layout::of(view.board.position.rules().variation())
    }
}

/// For two things that take turns in one place: each shows only in its own half of the fade.
fn second_half_of_fade(alpha: f32) -> f32 {
    2.0 * alpha - 1.0
}
