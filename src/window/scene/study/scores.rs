//! A score on the rim of the board for every legal pit. One that is proved has a tick.

use ggez::glam::vec2;

use crate::rules::Place;
use crate::viewer::{PitScore, Quality, Target};
use crate::window::geometry::{around, centre};
use crate::window::layout::Layout;
use crate::window::picture::{Picture, Text};
use crate::window::scene::widgets;
use crate::window::theme;

const WIDTH: f32 = 94.0;
const HEIGHT: f32 = 38.0;
/// From the pit's count.
const OUTWARDS: f32 = 42.0;

/// In the board's own units.
pub fn draw(picture: &mut Picture, layout: Layout, scores: &[PitScore]) {
    for score in scores {
        let count = layout.count_label_at(Place::Hole(score.hole));
        let at = count + OUTWARDS * (count - centre(layout.hole(score.hole))).normalize();
        let rect = around(at, WIDTH, HEIGHT);
        let (fill, ink) = match score.quality {
            Quality::Best => (theme::GOOD, theme::INK),
            Quality::Close => (theme::CREAM, theme::INK),
            Quality::Worse => (theme::CONTROL, theme::CREAM),
        };
        picture.shadow(rect, HEIGHT, 5.0);
        picture.fill(rect, HEIGHT, fill);
        picture.text(
            Text::new(&score.text, at, 25.0, ink)
                .bold()
                .shrink_to_fit(WIDTH - 12.0),
        );
        if score.is_proved {
            let corner = vec2(rect.right() - 4.0, rect.y + 4.0);
            picture.disc(corner, 13.0, theme::INK);
            // In green it would praise a move that loses.
            widgets::tick_on(picture, corner, 11.0, theme::CREAM);
        }
        picture.add_click_area(rect, Target::Hole(score.hole));
    }
}
