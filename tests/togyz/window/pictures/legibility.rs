//! Every text on every screen can be read, in every language and on both stages.

use std::collections::BTreeSet;

use fluent_bundle::FluentArgs;
use ggez::graphics::Rect;
use strum::IntoEnumIterator;
use togyz::internals::*;

use super::tour::Tour;
use super::{STAGES, settled_on};
use crate::support::simulation::Simulation;

pub struct SeenText<'a> {
    pub text: &'a Text,
    pub bounds: Rect,
}

/// The texts that are solid, and that no later sheet, cloth or label lies on.
pub fn seen_texts(picture: &Picture) -> Vec<SeenText<'_>> {
    let mut seen: Vec<SeenText> = Vec::new();
    for mark in picture.marks.iter().filter(|mark| mark.alpha > 0.6) {
        match &mark.shape {
            Shape::Text(text) if !text.text.is_empty() => seen.push(SeenText {
                text,
                bounds: mark.text_bounds().unwrap(),
            }),
            Shape::RoundedRect { rect, gradient, .. } if gradient.top.a > 0.9 => {
                let cover = bounds(*rect, mark.transform);
                seen.retain(|under| !cover.overlaps(&under.bounds));
            }
            _ => {}
        }
    }
    seen
}

/// Without the margin above and below its letters, and at their sides.
fn ink(seen: &SeenText) -> Rect {
    let Rect { x, y, w, h } = seen.bounds;
    Rect::new(x + 1.0, y + 0.12 * h, w - 2.0, 0.76 * h)
}

fn lies_in(outer: Rect, inner: Rect) -> bool {
    outer.contains(inner.point()) && outer.contains([inner.right(), inner.bottom()])
}

/// A text that begins on a panel or a sheet must end on it.
fn leaves_its_sheet(seen: &SeenText, picture: &Picture, view: &View) -> bool {
    // These lie across whatever is there, on labels of their own.
    let not_saved = view.words.format("not-saved", &FluentArgs::new());
    if view.notice.as_ref() == Some(&seen.text.text) || seen.text.text == not_saved {
        return false;
    }
    let is_cover =
        |mark: &Mark| matches!(mark.shape, Shape::RoundedRect { rect, .. } if rect.w > 4000.0);
    let in_view = picture.marks.rsplit(is_cover).next().unwrap();
    let mut sheets = in_view.iter().filter_map(|mark| match mark.shape {
        Shape::Outline { rect, radius, .. } if (22.0..=26.0).contains(&radius) => {
            Some(bounds(rect, mark.transform))
        }
        _ => None,
    });
    let topmost = sheets.rfind(|sheet| sheet.overlaps(&ink(seen)));
    topmost.is_some_and(|sheet| !lies_in(sheet, ink(seen)))
}

fn fault_of(
    seen: &SeenText,
    all: &[SeenText],
    picture: &Picture,
    view: &View,
    stage: Stage,
) -> Option<String> {
    let text = seen.text;
    // A count lies on its own shadow.
    let other = all
        .iter()
        .find(|other| other.text.text != text.text && ink(other).overlaps(&ink(seen)));
    if let Some(other) = other {
        Some(format!("runs into {:?}", other.text.text))
    } else if text.fit_scale < 0.72 || text.size < 16.0 {
        Some(format!("has size {:.0}", text.size))
    } else if !lies_in(stage.rect(), seen.bounds) || leaves_its_sheet(seen, picture, view) {
        Some("is out of its place".into())
    } else if !text.text.chars().all(has_glyph) {
        Some("lacks a letter".into())
    } else {
        None
    }
}

/// Of all that the window shows now, on both stages.
pub fn illegible_texts(sim: &Simulation) -> BTreeSet<String> {
    let view = sim.view();
    let mut faults = BTreeSet::new();
    for stage in STAGES {
        let picture = settled_on(stage, &view, sim.now);
        let texts = seen_texts(&picture);
        for seen in &texts {
            if let Some(fault) = fault_of(seen, &texts, &picture, &view, stage) {
                faults.insert(format!("{stage:?}: {:?} {fault}", seen.text.text));
            }
        }
    }
    faults
}

#[test]
fn no_text_overflows_its_place_or_is_too_small_in_any_language() {
    let mut faults = BTreeSet::new();
    for language in Language::iter() {
        Tour::take(language, &mut |sim| faults.extend(illegible_texts(sim)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
