//! A score as it is seen, against the score that ends the game, or else with its lead.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::{Scene, chance};
use crate::rules::{Both, Player};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme;
use crate::words::{Words, say};

/// It lags behind the game's: a pebble counts when it lands, and a die when its number arrives.
#[derive(Clone, Copy)]
pub struct SeenScore {
    pub store: u8,
    pub dice: i32,
    ending: Option<i32>,
    /// Negative for the player who is behind.
    lead: i32,
    /// The pebbles that no store has yet.
    left: i32,
    player: Player,
}

impl SeenScore {
    pub(super) fn of_both(stores: Both<u8>, scene: Scene, motion: &mut Motion) -> Both<Self> {
        let board = &scene.view.board;
        let dice = Both::from_fn(|player| {
            let dice = chance::dice_seen(scene, player) as f32;
            motion.ease(("dice", player), dice, 0.3).round() as i32
        });
        let total = |player| i32::from(stores[player]) + dice[player];
        let stored: i32 = stores.0.into_iter().map(i32::from).sum();
        Both::from_fn(|player| Self {
            store: stores[player],
            dice: dice[player],
            ending: board.ending_score,
            lead: total(player) - total(player.opponent()),
            left: i32::from(board.position.rules().pebbles()) - stored,
            player,
        })
    }

    fn total(self) -> i32 {
        i32::from(self.store) + self.dice
    }

    /// As "12 / 60", from `left` on. The second figure is smaller.
    pub fn draw(self, picture: &mut Picture, left: Vec2, size: f32, ink: Color) {
        let total = Text::new(text(self.total()), left, size, ink).bold().left();
        if let Some(ending) = self.ending {
            let small = (0.5 * size).max(18.0);
            let at = left + vec2(total.width() + 0.3 * small, 0.36 * (size - small));
            picture.text(Text::new(format!("/ {ending}"), at, small, theme::MUTED).left());
        }
        picture.text(total);
    }

    /// In two lines that end at `right`, for the player who is ahead where no score ends the game.
    pub fn draw_lead(self, picture: &mut Picture, right: Vec2, room: f32, words: Words) {
        if self.ending.is_some() || self.lead <= 0 {
            return;
        }
        for (id, count, y, ink) in [
            ("score-ahead", self.lead, -10.0, theme::CREAM),
            ("score-left", self.left, 11.0, theme::MUTED),
        ] {
            if count > 0 {
                let text = Text::new(
                    say!(words, id, count = count),
                    right + vec2(0.0, y),
                    18.0,
                    ink,
                );
                picture.text(text.right().shrink_to_fit(room));
            }
        }
    }

    /// It is full at the score that ends the game, or else at a lead as great as all that is left.
    pub fn draw_bar(self, picture: &mut Picture, rect: Rect) {
        let (reached, wanted) = match self.ending {
            Some(ending) => (self.total(), ending),
            None => (self.lead, self.left.max(1)),
        };
        let share = (reached as f32 / wanted as f32).clamp(0.0, 1.0);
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
