//! What happens on the board: pebbles, counts and pegs.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Color;

use super::{RunningAnimation, Scene, figures, highlights, pebbles};
use crate::animation::{Beat, Glow, Subject};
use crate::rules::{BoardKind, Both, Place, Player, Position, Step};
use crate::viewer::LastMove;
use crate::window::flights::Flights;
use crate::window::geometry::{around, centre, zoom};
use crate::window::layout::{Layout, Stage};
use crate::window::motion::{Fader, Motion, progress};
use crate::window::picture::{FULLY_ROUND, Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

const FADE_IN_SECONDS: f32 = 0.35;
const SWELL_SECONDS: f32 = 0.22;

#[derive(Default)]
pub struct BoardArtist {
    plan: Option<BoardPlan>,
    /// Counts the times that the pebbles were replaced instead of moved. They then fade in.
    replacements: u16,
    last_moves: Fader<LastMove>,
    rings: Fader<highlights::DottedRing>,
}

/// The pebbles' flights in the last animation, which also hold them at rest after it.
struct BoardPlan {
    animation: Option<Arc<Subject>>,
    flights: Flights,
}

impl BoardPlan {
    fn holds_for(
        &self,
        animation: Option<&Arc<Subject>>,
        layout: Layout,
        position: &Position,
    ) -> bool {
        match (&self.animation, animation) {
            (Some(planned), Some(running)) => {
                Arc::ptr_eq(planned, running) && self.flights.layout == layout
            }
            (None, Some(_)) => false,
            (_, None) => self.flights.ends_in(layout, position),
        }
    }
}

/// The pebbles' part of the running animation. With none running, it has no beats and is long over.
#[derive(Clone, Copy)]
struct Movement<'a> {
    before: &'a Position,
    beats: &'a [Beat],
    second: f32,
}

impl<'a> Movement<'a> {
    fn of(scene: Scene<'a>) -> Self {
        if let Some(RunningAnimation {
            subject, second, ..
        }) = scene.animation
            && let Subject::Pebbles { before, beats } = subject
        {
            return Self {
                before,
                beats,
                second,
            };
        }
        Self {
            before: &scene.view.board.position,
            beats: &[],
            second: f32::MAX,
        }
    }

    fn steps_begun(self) -> impl Iterator<Item = Step> {
        let begun = self
            .beats
            .iter()
            .filter(move |beat| beat.start <= self.second);
        begun.map(|beat| beat.step)
    }
}

impl BoardArtist {
    /// Gives the stores as they are seen, which lag behind the game's during an animation.
    pub(super) fn draw(
        &mut self,
        picture: &mut Picture,
        motion: &mut Motion,
        scene: Scene,
    ) -> Both<u8> {
        let movement = Movement::of(scene);
        let plan = self.take_plan(scene, movement);
        let flights = &plan.flights;
        let last_move = scene.view.board.last_move;
        for fading in self.last_moves.show(motion, last_move, 0.25, PartialEq::eq) {
            picture.faded(fading.alpha, |picture| {
                highlights::last_move(picture, scene.layout, fading.content)
            });
        }
        highlights::draw(picture, motion, scene);
        let mover = scene.animation.and_then(|animation| animation.player);
        if let Some(mover) = mover {
            light_captured_pits(
                picture,
                scene.layout,
                &flights.glows,
                movement.second,
                mover,
            );
        }
        let since_replaced =
            motion.since_change("pebbles", self.replacements.into(), FADE_IN_SECONDS);
        picture.faded(since_replaced / FADE_IN_SECONDS, |picture| {
            pegs(picture, motion, scene.layout, movement);
            for place in movement.before.places() {
                let is_peg = matches!(place, Place::Hole(hole) if movement.before.is_tuzdyk(hole));
                let pebbles = if is_peg {
                    0
                } else {
                    flights.count(place, movement.second)
                };
                count(picture, motion, scene.layout, place, pebbles);
            }
            let poses = flights.poses(movement.second, motion.style());
            pebbles::draw(picture, scene.layout.style, poses);
        });
        for ring in self.rings.show(
            motion,
            highlights::DottedRing::of(scene),
            0.18,
            PartialEq::eq,
        ) {
            picture.faded(ring.alpha, |picture| ring.content.draw(picture));
        }
        super::study::draw_on_board(picture, scene);

        let stores = Both::from_fn(|player| flights.count(Place::Store(player), movement.second));
        self.plan = Some(plan);
        stores
    }

    /// The earlier plan if it still holds, and otherwise a new one that goes on from it.
    fn take_plan(&mut self, scene: Scene, movement: Movement) -> BoardPlan {
        let animation = match scene.view.board.animation() {
            Some(animation) if !movement.beats.is_empty() => Some(Arc::clone(&animation.subject)),
            Some(_) | None => None,
        };
        let earlier = match self.plan.take() {
            Some(plan) if plan.holds_for(animation.as_ref(), scene.layout, movement.before) => {
                return plan;
            }
            outdated => outdated,
        };
        let is_on_other_board = earlier
            .as_ref()
            .is_some_and(|plan| plan.flights.layout != scene.layout);
        // In the position editor they change at every key, and must not flicker.
        let is_being_edited = scene
            .view
            .study
            .as_ref()
            .is_some_and(|study| study.analysis().is_none());
        if (animation.is_none() && !is_being_edited) || is_on_other_board {
            self.replacements = self.replacements.wrapping_add(1);
        }
        let earlier_flights = earlier.as_ref().map(|plan| &plan.flights);
        BoardPlan {
            animation,
            flights: Flights::new(
                scene.layout,
                movement.before,
                movement.beats,
                earlier_flights,
            ),
        }
    }
}

fn light_captured_pits(
    picture: &mut Picture,
    layout: Layout,
    glows: &[Glow],
    second: f32,
    mover: Player,
) {
    const FADE: f32 = 0.15;
    let color = theme::player_color(mover);
    for glow in glows {
        let risen = progress(second, glow.start, glow.start + FADE);
        let fallen = progress(second, glow.end - 2.0 * FADE, glow.end);
        let pit = layout.place(glow.place);
        picture.faded(risen - fallen, |picture| {
            picture.fill(pit, FULLY_ROUND, with_alpha(color, 0.6));
            picture.outline(pit, FULLY_ROUND, 4.0, blend(color, Color::WHITE, 0.5));
        });
    }
}

fn pegs(picture: &mut Picture, motion: &mut Motion, layout: Layout, movement: Movement) {
    for hole in layout.holes() {
        let is_claimed = movement
            .steps_begun()
            .any(|step| step == Step::MakeTuzdyk(hole));
        let has_peg = movement.before.is_tuzdyk(hole) || is_claimed;
        let landed = motion.ease(("peg", hole), has_peg.into(), 0.45);
        peg(
            picture,
            centre(layout.hole(hole)),
            theme::player_color(hole.row.opponent()),
            landed,
        );
    }
}

/// It comes down from above as `landed` goes from 0 to 1.
fn peg(picture: &mut Picture, at: Vec2, color: Color, landed: f32) {
    picture.group(zoom(at, 1.9 - 0.9 * landed), landed, |picture| {
        picture.glow(
            around(at, 44.0, 44.0),
            FULLY_ROUND,
            22.0,
            with_alpha(color, 0.4),
        );
        picture.disc(at + vec2(0.0, 3.0), 25.0, blend(color, Color::BLACK, 0.55));
        let lit = blend(color, Color::WHITE, 0.35);
        let shaded = blend(color, Color::BLACK, 0.15);
        picture.gradient(around(at, 50.0, 50.0), FULLY_ROUND, lit, shaded);
        let ink = with_alpha(theme::INK, 0.9);
        picture.transformed(Affine2::from_angle_translation(FRAC_PI_4, at), |picture| {
            picture.outline(around(Vec2::ZERO, 21.0, 21.0), 2.0, 2.5, ink);
            picture.disc(Vec2::ZERO, 3.5, ink);
        });
    });
}

/// A count swells for a moment when it changes. An empty place shows none.
fn count(picture: &mut Picture, motion: &mut Motion, layout: Layout, place: Place, count: u8) {
    let since_change = motion.since_change(("count", place), count.into(), SWELL_SECONDS);
    let swell = 1.0 - since_change / SWELL_SECONDS;
    let at = layout.count_label_at(place);
    let hole_size = match layout.stage {
        Stage::Landscape => 34.0,
        Stage::Portrait => 44.0,
    };
    let (color, size) = match (place, layout.board) {
        _ if count == 0 => return,
        (Place::Hole(_), _) => (theme::CREAM, hole_size),
        (Place::Store(player), BoardKind::Kazakh) => (theme::player_color(player), 30.0),
        (Place::Store(player), BoardKind::Cups) => {
            (blend(theme::player_color(player), Color::WHITE, 0.25), 42.0)
        }
    };
    let reader = match place {
        Place::Hole(hole) => hole.row,
        Place::Store(player) => player,
    };
    let scale = 1.0 + 0.25 * swell * swell * motion.amplitude();
    picture.transformed(
        layout.rotation_for(reader, at) * zoom(at, scale),
        |picture| {
            let shadow = with_alpha(theme::INK, 0.75);
            picture.text(Text::new(count.to_string(), at + vec2(0.0, 2.0), size, shadow).bold());
            figures::draw(
                picture,
                layout,
                Text::new(count.to_string(), at, size, color).bold(),
            );
        },
    );
}
