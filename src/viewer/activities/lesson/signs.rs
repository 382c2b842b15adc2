//! The pictures that have no board: the die, the cards and the problems.

use glam::{Vec2, vec2};

use crate::art::paints::{CREAM, INK, MUTED};
use crate::art::{Drawing, Paint};
use crate::game::DIE_FACES;
use crate::words::signed;

const GREEN_INK: Paint = Paint(0x17663c);
const RED_INK: Paint = Paint(0xa8291f);

pub fn die() -> Drawing {
    let faces = DIE_FACES.map(|face| (signed(face.into()), face > 0));
    tiles(&faces, Vec2::splat(84.0))
}

/// What each does to the time.
pub fn cards() -> Drawing {
    let faces = [("½", false), ("", false), ("+1:00", true)];
    let faces = faces.map(|(text, is_lucky)| (text.into(), is_lucky));
    tiles(&faces, vec2(150.0, 200.0))
}

pub fn puzzle() -> Drawing {
    let mut drawing = Drawing::new(Vec2::splat(130.0));
    drawing.star(vec2(0.0, 6.0), 28.0);
    drawing.label(vec2(0.0, 6.0), "?".into(), 56.0, INK);
    drawing
}

/// Each with its text, and whether that is good luck.
fn tiles(faces: &[(String, bool)], size: Vec2) -> Drawing {
    let pitch = size.x + 16.0;
    let count = faces.len() as f32;
    let mut drawing = Drawing::new(vec2(pitch * count, 240.0));
    for (index, (text, is_lucky)) in faces.iter().enumerate() {
        let at = vec2(pitch * (index as f32 + 0.5 - count / 2.0), 0.0);
        let ink = if *is_lucky { GREEN_INK } else { RED_INK };
        drawing.patch(at + vec2(0.0, 5.0), size, 16.0, MUTED);
        drawing.patch(at, size, 16.0, CREAM);
        drawing.label(at, text.clone(), 42.0, ink);
    }
    drawing
}
