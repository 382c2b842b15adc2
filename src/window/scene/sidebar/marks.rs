//! What a lesson draws on the board: lit places, arrows, counted steps and the star.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Color;

use crate::art::Drawing;
use crate::rules::{Place, Player};
use crate::viewer::BoardMarks;
use crate::window::geometry::{around, centre, grown};
use crate::window::layout::{Layout, Stage};
use crate::window::picture::{FULLY_ROUND, Picture};
use crate::window::scene::{Scene, drawing};
use crate::window::theme::{self, blend, with_alpha};

pub fn draw(picture: &mut Picture, scene: Scene, marks: &BoardMarks) {
    let layout = scene.layout;
    let radius = match layout.stage {
        Stage::Landscape => 18.0,
        Stage::Portrait => 24.0,
    };
    let middle = layout.middle();
    // It is its own inverse, so the marks stay on their pits while their figures are turned.
    let to_learner = layout.rotation_for(Player::South, middle);
    let spot = |place| to_learner.transform_point2(spot(layout, place, radius)) - middle;

    let mut drawn = Drawing::new(Vec2::ONE);
    if let Some(place) = marks.star {
        drawn.star(spot(place), radius);
    }
    drawn.way(marks.way.iter().copied().map(spot), radius);
    if let Some(played) = &marks.sowing {
        drawn.sowing_arrows(played, spot, radius);
        drawn.counted_steps(played, spot, radius);
    }
    picture.placed(layout.placement(), |picture| {
        for &place in &marks.lit {
            light(picture, scene, place);
        }
        picture.transformed(to_learner, |picture| {
            drawing::draw(picture, &drawn, around(middle, 1.0, 1.0))
        });
    });
}

/// At a pit's inner end, or a home's inner side, where pebbles come last. A long pit has room inside.
fn spot(layout: Layout, place: Place, radius: f32) -> Vec2 {
    let rect = layout.place(place);
    let inward = (layout.middle() - centre(rect)).signum();
    let reach = match place {
        Place::Hole(_) => {
            let inset = ((rect.h - rect.w) / 3.0).clamp(0.0, 2.0 * radius);
            vec2(0.0, rect.h / 2.0 - inset)
        }
        Place::Store(_) => vec2(rect.w / 2.0, 0.0),
    };
    centre(rect) + inward * reach
}

/// In its owner's colour.
fn light(picture: &mut Picture, scene: Scene, place: Place) {
    let color = theme::player_color(match place {
        Place::Hole(hole) if scene.view.board.position.is_tuzdyk(hole) => hole.row.opponent(),
        Place::Hole(hole) => hole.row,
        Place::Store(player) => player,
    });
    let oval = grown(scene.layout.place(place), 4.0);
    picture.glow(oval, FULLY_ROUND, 18.0, with_alpha(color, 0.8));
    picture.glow(oval, FULLY_ROUND, -26.0, with_alpha(color, 0.45));
    picture.outline(oval, FULLY_ROUND, 5.0, blend(color, Color::WHITE, 0.55));
}
