//! The pictures of the kinds of game.

use glam::{Vec2, vec2};

use super::paints::{AMBER, CREAM, INK, MUTED, SKY};
use super::{Drawing, Paint};

const SIZE: Vec2 = vec2(240.0, 170.0);
const CARD_BACK: Paint = Paint(0x8a2f33);

/// The finish of a quick game.
pub fn flag(goal: String) -> Drawing {
    let mut flag = Drawing::new(SIZE);
    flag.patch(vec2(4.0, -30.0), vec2(130.0, 86.0), 10.0, AMBER);
    flag.patch(vec2(-62.0, 0.0), vec2(10.0, 160.0), 5.0, CREAM);
    flag.patch(vec2(-62.0, 76.0), vec2(56.0, 12.0), 6.0, MUTED);
    flag.label(vec2(8.0, -30.0), goal, 54.0, INK);
    flag
}

pub fn die_and_cards() -> Drawing {
    const CARD: Vec2 = vec2(76.0, 110.0);
    const DIE: Vec2 = vec2(-56.0, 32.0);
    const DIAMOND: [Vec2; 4] = [
        vec2(0.0, -26.0),
        vec2(18.0, 0.0),
        vec2(0.0, 26.0),
        vec2(-18.0, 0.0),
    ];
    let mut drawing = Drawing::new(SIZE);
    for at in [vec2(18.0, -22.0), vec2(64.0, 0.0)] {
        drawing.patch(at, CARD, 10.0, CREAM);
        drawing.patch(at, CARD - 8.0, 7.0, CARD_BACK);
        drawing.polygon(DIAMOND.map(|corner| at + corner), AMBER);
    }
    drawing.patch(DIE, Vec2::splat(88.0), 18.0, CREAM);
    for step in [-23.0, 0.0, 23.0] {
        drawing.disc(DIE + step, 8.5, INK);
    }
    drawing
}

/// With a face for each player.
pub fn game_clock(time: String) -> Drawing {
    let mut clock = Drawing::new(SIZE);
    clock.patch(vec2(-56.0, -46.0), vec2(50.0, 30.0), 7.0, AMBER);
    clock.patch(vec2(56.0, -38.0), vec2(50.0, 24.0), 7.0, SKY);
    clock.wood(vec2(0.0, 16.0), vec2(232.0, 104.0), 18.0);
    for (x, paint) in [(-56.0, AMBER), (56.0, SKY)] {
        clock.patch(vec2(x, 16.0), vec2(102.0, 68.0), 12.0, INK);
        clock.label(vec2(x, 16.0), time.clone(), 28.0, paint);
    }
    clock
}
