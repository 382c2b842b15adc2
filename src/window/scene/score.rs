//! A score as it is seen, against the score that wins.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::{Scene, chance};
use crate::rules::Player;
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

/// It lags behind the game's: a pebble counts when it lands, and a die when its number arrives.
#[derive(Clone, Copy)]
pub struct SeenScore {
    pub store: u8,
    pub dice: i32,
    winning: i32,
    player: Player,
}

impl SeenScore {
    pub(super) fn of(player: Player, store: u8, scene: Scene, motion: &mut Motion) -> Self {
        let dice = chance::dice_seen(scene, player) as f32;
        Self {
            store,
            dice: motion.ease(("dice", player), dice, 0.3).round() as i32,
            winning: scene.view.board.winning_score,
            player,
        }
    }

    fn total(self) -> i32 {
        i32::from(self.store) + self.dice
    }

    /// As "12 / 60", from `left` on. The second figure is smaller.
    pub fn draw(self, picture: &mut Picture, left: Vec2, size: f32, ink: Color) {
        let total = Text::new(text(self.total()), left, size, ink).bold().left();
        let small = (0.5 * size).max(18.0);
        let on_same_baseline = vec2(total.width() + 0.3 * small, 0.36 * (size - small));
        let winning = format!("/ {}", self.winning);
        picture.text(Text::new(winning, left + on_same_baseline, small, theme::MUTED).left());
        picture.text(total);
    }

    /// It is full at the score that wins.
    pub fn draw_bar(self, picture: &mut Picture, rect: Rect) {
        let share = (self.total() as f32 / self.winning as f32).clamp(0.0, 1.0);
        picture.fill(rect, rect.h, theme::CONTROL);
        if share > 0.0 {
            let filled = Rect {
                w: (share * rect.w).max(rect.h),
                ..rect
            };
            picture.fill(filled, rect.h, theme::player_color(self.player));
        }
    }
}

/// With a typographer's minus.
pub fn text(score: i32) -> String {
    score.to_string().replace('-', "−")
}
