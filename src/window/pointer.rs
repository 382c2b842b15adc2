//! The mouse: where it is, and what its wheel does.

use ggez::glam::Vec2;
use ggez::winit::event::MouseScrollDelta;

use crate::screens::{Dialog, EntryKind, EntryPart, Section, Target};

/// A touchpad scrolls by pixels.
const PIXELS_A_NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct Pointer {
    /// In pixels, while it is over the window. It is forgotten when the window moves under it.
    pub at: Option<Vec2>,
    /// Turned, but not yet a whole notch. Down is positive.
    wheel: f32,
}

impl Pointer {
    /// The wheel goes through a list that is under the pointer. Gives the value to click.
    pub fn turn_wheel(
        &mut self,
        delta: MouseScrollDelta,
        under: Target,
        dialog: &Dialog,
    ) -> Option<Target> {
        let Target::Entry(id, _) = under else {
            return None;
        };
        let entry = dialog.entries.get(id.index)?;
        let EntryKind::Field { values, current } = &entry.kind else {
            return None;
        };
        if entry.section != Section::List {
            return None;
        }
        self.wheel -= match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
        };
        let notches = self.wheel.trunc();
        self.wheel -= notches;
        let wanted = current
            .saturating_add_signed(notches as isize)
            .min(values.len() - 1);
        (wanted != *current).then_some(Target::Entry(id, EntryPart::Value(wanted)))
    }
}
