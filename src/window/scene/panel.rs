//! Each player's panel, and the line between them.

use ggez::glam::{FloatExt, Vec2, vec2};
use ggez::graphics::Rect;

use super::{Scene, chance, clock, score_text};
use crate::controls::Presence;
use crate::rules::{Both, Player};
use crate::screens::PlayerView;
use crate::window::geometry::{around, centre, zoom};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};
use crate::words::{say, signed};

const WIDTH: f32 = 232.0;
const PANELS: Both<Rect> = Both([
    Rect::new(1028.0, 363.0, WIDTH, 304.0),
    Rect::new(1028.0, 20.0, WIDTH, 304.0),
]);
const CORNER: f32 = 22.0;
const MARGIN: f32 = 18.0;
const ROOM: f32 = WIDTH - 2.0 * MARGIN;

/// `stores` are as they are seen on the board.
pub(super) fn draw(picture: &mut Picture, motion: &mut Motion, scene: Scene, stores: Both<u8>) {
    for player in Player::BOTH {
        let panel = Panel {
            scene,
            player,
            lit: motion.ease_on_off(("panel", player), scene.acting_player() == Some(player)),
        };
        let transform = scene.layout.rotation_for(player, centre(PANELS[player]));
        picture.transformed(transform, |picture| {
            panel.draw(picture, motion, stores[player])
        });
    }
    let between = centre(PANELS[Player::South]).midpoint(centre(PANELS[Player::North]));
    let turn = Text::new(&scene.view.board.turn_text, between, 18.0, theme::MUTED);
    picture.text(turn.shrink_to_fit(WIDTH));
}

struct Panel<'a> {
    scene: Scene<'a>,
    player: Player,
    /// From 0 to 1, as its player comes to act.
    lit: f32,
}

impl Panel<'_> {
    /// From the panel's top left corner.
    fn at(&self, x: f32, y: f32) -> Vec2 {
        let rect = PANELS[self.player];
        vec2(rect.x + x, rect.y + y)
    }

    fn draw(&self, picture: &mut Picture, motion: &mut Motion, store: u8) {
        let rect = PANELS[self.player];
        let color = theme::player_color(self.player);
        let about = &self.scene.view.players[self.player];
        picture.faded(self.lit, |picture| {
            picture.glow(rect, CORNER, 14.0, with_alpha(color, 0.25))
        });
        let top = blend(theme::PANEL, theme::PANEL_LIGHT, self.lit);
        picture.gradient(rect, CORNER, top, theme::PANEL);
        let edge = blend(theme::LINE, color, self.lit);
        picture.outline(rect, CORNER, 1.5.lerp(3.5, self.lit), edge);

        let name = Text::new(&about.name, self.at(MARGIN, 29.0), 25.0, color);
        picture.text(name.bold().left().shrink_to_fit(ROOM));
        seat(picture, about, self.at(MARGIN, 57.0));
        self.draw_score(picture, motion, store);
        clock::draw(
            picture,
            motion,
            self.scene,
            self.player,
            self.at(WIDTH / 2.0, 196.0),
            self.lit,
        );
        self.draw_card_or_prompt(picture, motion);
    }

    fn draw_score(&self, picture: &mut Picture, motion: &mut Motion, store: u8) {
        let view = self.scene.view;
        let dice = chance::dice_seen(self.scene, self.player);
        let dice = motion.ease(("dice", self.player), dice as f32, 0.5).round() as i32;
        let ink = blend(theme::MUTED, theme::CREAM, self.lit);
        let score = score_text(i32::from(store) + dice);
        let score = Text::new(score, self.at(MARGIN, 104.0), 54.0, ink)
            .bold()
            .left();
        if !view.board.has_chance_games {
            return picture.text(score);
        }
        picture.text(score.shrink_to_fit(88.0));
        let pebbles = view.words.pebbles(self.scene.layout.board, store);
        let dice = say!(view.words, "dice", sum = signed(dice));
        for (part, y) in [(pebbles, 93.0), (dice, 116.0)] {
            let text = Text::new(part, self.at(WIDTH - MARGIN, y), 18.0, theme::MUTED);
            picture.text(text.right().shrink_to_fit(106.0));
        }
    }

    fn draw_card_or_prompt(&self, picture: &mut Picture, motion: &mut Motion) {
        let at = self.at(WIDTH / 2.0, 277.0);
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
                picture.fill(around(at, WIDTH - 20.0, 32.0), 16.0, ground);
                picture.text(text.bold().shrink_to_fit(ROOM));
            });
        } else if let Some(prompt) = prompt {
            let text = Text::new(prompt, at, 22.0, with_alpha(color, prompt_alpha));
            picture.text(text.bold().shrink_to_fit(ROOM));
        }
    }
}

/// A full dot for a box that is there, a cross for one that is missing, and a ring for the keys.
pub(super) fn seat(picture: &mut Picture, player: &PlayerView, at: Vec2) {
    let dot = at + vec2(6.0, 0.0);
    match player.presence {
        Presence::Present => picture.disc(dot, 6.0, theme::GOOD),
        Presence::Empty => picture.outline(around(dot, 10.0, 10.0), 5.0, 1.5, theme::MUTED),
        Presence::Missing | Presence::OnKeyboard | Presence::Sharing => {
            for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
                picture.line([dot - arm, dot + arm], 2.5, theme::ALARM);
            }
        }
    }
    let color = if player.presence == Presence::Missing {
        theme::ALARM
    } else {
        theme::MUTED
    };
    let text = Text::new(&player.seat, at + vec2(20.0, 0.0), 19.0, color);
    picture.text(text.left().shrink_to_fit(176.0));
}
