//! Each player's panel, and between them the turn, Hint and Undo.

use std::f32::consts::TAU;

use ggez::glam::{Affine2, FloatExt, Vec2, vec2};
use ggez::graphics::Rect;

use super::score::SeenScore;
use super::{Scene, backdrop, buttons, chance, clock, drawing, second_half_of_fade, widgets};
use crate::art;
use crate::controls::{Edge, Presence};
use crate::rules::{Both, Player};
use crate::viewer::SeatView;
use crate::window::geometry::{around, centre, scaled_at, zoom};
use crate::window::layout::{Layout, Stage};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};
use crate::words::{say, signed};

const CORNER: f32 = 22.0;
const MARGIN: f32 = 14.0;
const SCORE: Vec2 = vec2(MARGIN, 95.0);
const TURN_ROOM: f32 = 232.0;
const SMALL_FACE: f32 = 56.0;
const LARGE_FACE: f32 = 100.0;
const PROMPT_ROOM: f32 = 196.0;
const STIR_SECONDS: f32 = 0.3;

/// Where the panels stand on a stage, and what is where on one, from its top left corner.
struct PanelPlan {
    near: Vec2,
    far: Vec2,
    scale: f32,
    size: Vec2,
    /// How much higher it gets for the die or the cards, towards the other panel.
    growth: f32,
    /// For the name, and for the score with its bar and its parts.
    room: f32,
    clock: Vec2,
    prompt: Vec2,
    /// For the die or the cards, in place of the clock and the prompt.
    tray: Rect,
    /// These are on the stage.
    turn_text: Vec2,
    aids: Vec2,
    aids_scale: f32,
    aids_room: f32,
}

const TALL: PanelPlan = PanelPlan {
    near: vec2(1144.0, 527.0),
    far: vec2(1144.0, 160.0),
    scale: 1.0,
    size: vec2(232.0, 280.0),
    growth: 79.0,
    room: 204.0,
    clock: vec2(116.0, 197.0),
    prompt: vec2(116.0, 259.0),
    tray: Rect::new(4.0, 157.0, 224.0, 196.0),
    turn_text: vec2(1144.0, 316.0),
    aids: vec2(1144.0, 356.0),
    aids_scale: 1.0,
    aids_room: 232.0,
};

const WIDE: PanelPlan = PanelPlan {
    near: vec2(512.0, 1530.0),
    far: vec2(512.0, 170.0),
    scale: 1.75,
    size: vec2(562.0, 172.0),
    growth: 0.0,
    room: 310.0,
    clock: vec2(446.0, 66.0),
    prompt: vec2(446.0, 142.0),
    tray: Rect::new(350.0, 4.0, 204.0, 164.0),
    turn_text: vec2(260.0, 1335.0),
    aids: vec2(774.0, 1335.0),
    aids_scale: 1.5,
    aids_room: 306.0,
};

impl PanelPlan {
    fn of(stage: Stage) -> &'static Self {
        match stage {
            Stage::Landscape => &TALL,
            Stage::Portrait => &WIDE,
        }
    }

    fn middle(&self, edge: Edge) -> Vec2 {
        match edge {
            Edge::Near => self.near,
            Edge::Far => self.far,
        }
    }

    /// `opened` goes from 0 to 1 as the tray opens.
    fn rect(&self, opened: f32) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y + opened * self.growth)
    }
}

/// From a panel's own units to the stage's.
fn placement(layout: Layout, player: Player, opened: f32) -> Affine2 {
    let plan = PanelPlan::of(layout.stage);
    let edge = layout.edge_of(player);
    let inwards = (plan.near.midpoint(plan.far) - plan.middle(edge)).normalize();
    let middle = plan.middle(edge) + inwards * opened * plan.growth / 2.0;
    scaled_at(middle, plan.scale)
        * layout.rotation_for(player, Vec2::ZERO)
        * Affine2::from_translation(-centre(plan.rect(opened)))
}

/// What the panel at this edge takes of the stage.
pub fn area(stage: Stage, edge: Edge) -> Rect {
    let plan = PanelPlan::of(stage);
    let size = plan.scale * plan.size;
    around(plan.middle(edge), size.x, size.y)
}

/// While the tray is open.
pub fn score_point(layout: Layout, player: Player) -> Vec2 {
    placement(layout, player, 1.0).transform_point2(SCORE + vec2(30.0, 0.0))
}

/// In the panel's own units, with the way from those to the stage's.
pub fn tray_room(layout: Layout, player: Player) -> (Affine2, Rect) {
    let room = PanelPlan::of(layout.stage).tray;
    (placement(layout, player, 1.0), room)
}

pub(super) fn draw(
    picture: &mut Picture,
    motion: &mut Motion,
    scene: Scene,
    scores: Both<SeenScore>,
) {
    let plan = PanelPlan::of(scene.layout.stage);
    let opened = Both::from_fn(|player| {
        motion.ease_on_off(("tray", player), chance::player(scene) == Some(player))
    });
    let is_tray_between = plan.growth > 0.0 && chance::player(scene).is_some();
    let is_free = motion.ease_on_off("between", !is_tray_between && scene.view.dialog.is_none());
    picture.faded(second_half_of_fade(is_free), |picture| {
        between(picture, motion, scene, plan)
    });
    let acting = scene
        .acting_player()
        .filter(|_| scene.view.dialog.is_none());
    for player in Player::BOTH {
        let panel = Panel {
            scene,
            plan,
            player,
            lit: motion.ease_on_off(("panel", player), acting == Some(player)),
            opened: opened[player],
        };
        picture.placed(placement(scene.layout, player, panel.opened), |picture| {
            panel.draw(picture, motion, scores[player])
        });
    }
}

fn between(picture: &mut Picture, motion: &mut Motion, scene: Scene, plan: &PanelPlan) {
    let to_reader = scene.layout.rotation_for(scene.reader(), Vec2::ZERO);
    let turn = Text::new(&scene.view.board.turn_text, Vec2::ZERO, 18.0, theme::MUTED);
    let at = if scene.view.aids.is_empty() {
        plan.turn_text
            .with_x(plan.near.x)
            .midpoint(plan.aids.with_x(plan.near.x))
    } else {
        plan.turn_text
    };
    picture.placed(scaled_at(at, plan.scale) * to_reader, |picture| {
        picture.text(turn.shrink_to_fit(TURN_ROOM))
    });
    let place = scaled_at(plan.aids, plan.aids_scale) * to_reader;
    picture.placed(place, |picture| {
        buttons::aids(picture, motion, scene, plan.aids_room)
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
    /// From 0 to 1, as it makes room for the die or the cards.
    opened: f32,
}

impl Panel<'_> {
    /// At a press its head lights up and shakes.
    fn draw(&self, picture: &mut Picture, motion: &mut Motion, score: SeenScore) {
        let rect = self.plan.rect(self.opened);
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
            self.draw_head(picture)
        });

        self.draw_score(picture, score);
        picture.faded(second_half_of_fade(1.0 - self.opened), |picture| {
            self.draw_clock_or_emblem(picture, motion);
            self.draw_card_or_prompt(picture, motion);
        });
    }

    /// The name, and what plays. The computer's face is here if a clock has the larger place.
    fn draw_head(&self, picture: &mut Picture) {
        let about = &self.scene.view.players[self.player];
        let mut room = self.plan.room;
        if let Some(level) = about.level
            && about.move_time.is_some()
        {
            let at = vec2(MARGIN + room - SMALL_FACE / 2.0 + 4.0, 38.0);
            drawing::draw(
                picture,
                &art::face(level),
                around(at, SMALL_FACE, SMALL_FACE),
            );
            room -= SMALL_FACE;
        }
        let name = self.scene.name_of(self.player, vec2(MARGIN, 28.0), 25.0);
        widgets::whole_text(picture, name.bold().left(), room);
        let at = vec2(MARGIN, 55.0);
        match about.level {
            Some(level) => {
                let level = Text::new(self.scene.view.words.level(level), at, 20.0, theme::CREAM);
                picture.text(level.left().shrink_to_fit(room));
            }
            None => seat(picture, &about.seat, at, room),
        }
    }

    fn draw_clock_or_emblem(&self, picture: &mut Picture, motion: &mut Motion) {
        let about = &self.scene.view.players[self.player];
        let at = self.plan.clock;
        match (about.move_time, about.level) {
            (Some(_), _) => clock::draw(picture, motion, self.scene, self.player, at),
            (None, Some(level)) => {
                let room = around(at - vec2(0.0, 2.0), LARGE_FACE, LARGE_FACE);
                drawing::draw(picture, &art::face(level), room);
            }
            (None, None) => {
                let color = blend(theme::LINE, theme::player_color(self.player), self.lit);
                backdrop::ornament(picture, self.scene.layout.style, at, 36.0, color);
            }
        }
    }

    fn draw_score(&self, picture: &mut Picture, score: SeenScore) {
        let view = self.scene.view;
        let room = self.plan.room;
        score.draw(
            picture,
            SCORE,
            48.0,
            blend(theme::MUTED, theme::CREAM, self.lit),
        );
        score.draw_lead(
            picture,
            vec2(MARGIN + room, SCORE.y),
            0.5 * room,
            view.words,
        );
        score.draw_bar(picture, Rect::new(MARGIN, 121.0, room, 8.0));
        if score.dice == 0 {
            return;
        }
        let part = |text, x| Text::new(text, vec2(x, 142.0), 17.0, theme::MUTED);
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
