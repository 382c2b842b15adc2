//! Each player's panel, and the line between them.

use std::f32::consts::TAU;

use ggez::glam::{Affine2, FloatExt, Vec2, vec2};
use ggez::graphics::Rect;

use super::score::SeenScore;
use super::{Scene, chance, clock, widgets};
use crate::controls::{Edge, Presence};
use crate::rules::{Both, Player};
use crate::viewer::SeatView;
use crate::window::geometry::{around, scaled_at, zoom};
use crate::window::layout::{Layout, Stage};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};
use crate::words::{say, signed};

const CORNER: f32 = 22.0;
const MARGIN: f32 = 14.0;
const SCORE: Vec2 = vec2(MARGIN, 100.0);
const PROMPT_ROOM: f32 = 196.0;
const STIR_SECONDS: f32 = 0.3;

/// Where the panels stand on a stage, and what is where on one, from its top left corner.
struct PanelPlan {
    near: Vec2,
    far: Vec2,
    turn_text: Vec2,
    scale: f32,
    size: Vec2,
    /// For the name, and for the score with its bar and its parts.
    room: f32,
    clock: Vec2,
    prompt: Vec2,
}

const TALL: PanelPlan = PanelPlan {
    near: vec2(1144.0, 515.0),
    far: vec2(1144.0, 172.0),
    turn_text: vec2(1144.0, 343.5),
    scale: 1.0,
    size: vec2(232.0, 304.0),
    room: 204.0,
    clock: vec2(116.0, 212.0),
    prompt: vec2(116.0, 280.0),
};

const WIDE: PanelPlan = PanelPlan {
    near: vec2(512.0, 1520.0),
    far: vec2(512.0, 170.0),
    turn_text: vec2(512.0, 1341.0),
    scale: 1.75,
    size: vec2(562.0, 172.0),
    room: 310.0,
    clock: vec2(446.0, 66.0),
    prompt: vec2(446.0, 142.0),
};

impl PanelPlan {
    fn of(stage: Stage) -> &'static Self {
        match stage {
            Stage::Landscape => &TALL,
            Stage::Portrait => &WIDE,
        }
    }

    fn rect(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }
}

/// From a panel's own units to the stage's.
fn placement(layout: Layout, player: Player) -> Affine2 {
    let plan = PanelPlan::of(layout.stage);
    let middle = match layout.edge_of(player) {
        Edge::Near => plan.near,
        Edge::Far => plan.far,
    };
    scaled_at(middle, plan.scale)
        * layout.rotation_for(player, Vec2::ZERO)
        * Affine2::from_translation(-plan.size / 2.0)
}

pub fn score_point(layout: Layout, player: Player) -> Vec2 {
    placement(layout, player).transform_point2(SCORE + vec2(30.0, 0.0))
}

pub(super) fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    scores: Both<SeenScore>,
) {
    let plan = PanelPlan::of(scene.layout.stage);
    for player in Player::BOTH {
        let panel = Panel {
            scene,
            plan,
            player,
            lit: motion.ease_on_off(("panel", player), scene.acting_player() == Some(player)),
        };
        picture.placed(placement(scene.layout, player), |picture| {
            panel.draw(picture, motion, scores[player])
        });
    }
    let place = scaled_at(plan.turn_text, plan.scale)
        * scene.layout.rotation_for(scene.reader(), Vec2::ZERO);
    let turn = Text::new(&scene.view.board.turn_text, Vec2::ZERO, 18.0, theme::MUTED);
    picture.placed(place, |picture| {
        picture.text(turn.shrink_to_fit(plan.size.x))
    });
}

/// From 1 at a press of the player's box down to 0.
pub fn stir(motion: &mut Motion, player: Player, seat: &SeatView) -> f32 {
    1.0 - motion.since_change(("stir", player), seat.presses.into(), STIR_SECONDS) / STIR_SECONDS
}

struct Panel<'a> {
    scene: Scene<'a>,
    plan: &'static PanelPlan,
    player: Player,
    /// From 0 to 1, as its player comes to act.
    lit: f32,
}

impl Panel<'_> {
    /// At a press its head lights up and shakes.
    fn draw(&self, picture: &mut Picture, motion: &mut Motion, score: SeenScore) {
        let rect = self.plan.rect();
        let color = theme::player_color(self.player);
        let about = &self.scene.view.players[self.player];
        picture.faded(self.lit, |picture| {
            picture.glow(rect, CORNER, 14.0, with_alpha(color, 0.25))
        });
        let top = blend(theme::PANEL, theme::PANEL_LIGHT, self.lit);
        picture.gradient(rect, CORNER, top, theme::PANEL);
        let edge = blend(theme::LINE, color, self.lit);
        picture.outline(rect, CORNER, 1.5.lerp(3.5, self.lit), edge);

        let stir = stir(motion, self.player, &about.seat);
        let head = Rect::new(5.0, 5.0, self.plan.room + 2.0 * MARGIN - 10.0, 68.0);
        picture.faded(stir, |picture| {
            picture.fill(head, CORNER - 4.0, with_alpha(color, 0.3))
        });
        let shake = 6.0 * motion.amplitude() * stir * (1.5 * TAU * stir).sin();
        picture.transformed(Affine2::from_translation(vec2(shake, 0.0)), |picture| {
            let name = self.scene.name_of(self.player, vec2(MARGIN, 29.0), 25.0);
            widgets::whole_text(picture, name.bold().left(), self.plan.room);
            seat(picture, &about.seat, vec2(MARGIN, 59.0), self.plan.room);
        });

        self.draw_score(picture, score);
        clock::draw(
            picture,
            motion,
            self.scene,
            self.player,
            self.plan.clock,
            self.lit,
        );
        self.draw_card_or_prompt(picture, motion);
    }

    fn draw_score(&self, picture: &mut Picture, score: SeenScore) {
        let view = self.scene.view;
        let room = self.plan.room;
        score.draw(
            picture,
            SCORE,
            50.0,
            blend(theme::MUTED, theme::CREAM, self.lit),
        );
        score.draw_lead(
            picture,
            vec2(MARGIN + room, SCORE.y),
            0.5 * room,
            view.words,
        );
        score.draw_bar(picture, Rect::new(MARGIN, 127.0, room, 8.0));
        if !view.board.has_chance_games {
            return;
        }
        let part = |text, x| Text::new(text, vec2(x, 150.0), 17.0, theme::MUTED);
        let pebbles = view.words.pebbles(self.scene.layout.board, score.store);
        let dice = say!(view.words, "dice", sum = signed(score.dice));
        picture.text(part(pebbles, MARGIN).left().shrink_to_fit(0.58 * room));
        picture.text(part(dice, MARGIN + room).right().shrink_to_fit(0.4 * room));
    }

    fn draw_card_or_prompt(&self, picture: &mut Picture, motion: &mut Motion) {
        let at = self.plan.prompt;
        let color = theme::player_color(self.player);
        let card = chance::card_seen(self.scene, self.player);
        let prompt = &self.scene.view.players[self.player].prompt;
        let card_alpha = motion.ease_on_off(("card", self.player), card.is_some());
        let prompt_alpha = motion.ease_on_off(("prompt", self.player), prompt.is_some());
        if let Some(card) = card {
            let ink = blend(color, theme::INK, self.lit);
            let text = Text::new(self.scene.view.words.card_in_force(card), at, 18.0, ink);
            picture.group(zoom(at, 0.7 + 0.3 * card_alpha), card_alpha, |picture| {
                let ground = blend(theme::CONTROL, color, self.lit);
                picture.fill(around(at, PROMPT_ROOM + 16.0, 30.0), 15.0, ground);
                picture.text(text.bold().shrink_to_fit(PROMPT_ROOM));
            });
        } else if let Some(prompt) = prompt {
            let text = Text::new(prompt, at, 22.0, with_alpha(color, prompt_alpha));
            picture.text(text.bold().shrink_to_fit(PROMPT_ROOM));
        }
    }
}

/// A full dot for a box that is there, a cross for one that is missing, and a ring for the keys.
pub fn seat(picture: &mut Picture, seat: &SeatView, at: Vec2, room: f32) {
    if seat.text.is_empty() {
        return;
    }
    let dot = at + vec2(6.0, 0.0);
    match seat.presence {
        None => {}
        Some(Presence::Present) => picture.disc(dot, 6.0, theme::GOOD),
        Some(Presence::Empty) => picture.circle(dot, 5.0, 1.5, theme::MUTED),
        Some(Presence::Missing | Presence::OnKeyboard | Presence::Sharing) => {
            for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
                picture.line([dot - arm, dot + arm], 2.5, theme::ALARM);
            }
        }
    }
    let color = if seat.presence == Some(Presence::Missing) {
        theme::ALARM
    } else {
        theme::MUTED
    };
    let indent = if seat.presence.is_some() { 20.0 } else { 0.0 };
    let text = Text::new(&seat.text, at + vec2(indent, 0.0), 19.0, color);
    picture.text(text.left().shrink_to_fit(room - indent));
}
