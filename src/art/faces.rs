//! The faces of the computer's levels.

use glam::{Vec2, vec2};

use super::{Drawing, paints};
use crate::computer::Level;

/// It is 100 by 100.
pub fn face(_level: Level) -> Drawing {
    let mut face = Drawing::new(Vec2::splat(100.0));
    face.disc(Vec2::ZERO, 42.0, paints::SKY);
    for x in [-16.0, 16.0] {
        face.disc(vec2(x, -6.0), 6.0, paints::INK);
    }
    face
}
