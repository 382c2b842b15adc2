//! What happens on the board: pebbles, counts, pegs, the highlight and the preview.

use std::sync::Arc;
use std::time::Duration;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Color;

use super::{View, marks};
use crate::game::{Beat, Scene};
use crate::rules::{BoardKind, Both, Hole, Place, Player, Position, Step};
use crate::time::Moment;
use crate::window::flights::Flights;
use crate::window::layout::{BOARD, Layout, Pose};
use crate::window::motion::{Fader, Motion};
use crate::window::picture::{Picture, ROUND, Shape, Text, around, centre, zoom};
use crate::window::theme::{self, alpha};

/// A remark stays this long after its moment, so that a child can read it.
const READING_TIME: Duration = Duration::from_millis(2200);

#[derive(Default)]
pub struct BoardScene {
    /// The paths of the last show, which also hold the pebbles at rest after it.
    flights: Option<(Option<Arc<Scene>>, Flights)>,
    /// Counts the times that other pebbles were put out.
    sets: u16,
    remark: Option<(String, Moment)>,
    captions: Fader<String>,
    rings: Fader<marks::Ring>,
}

impl BoardScene {
    /// Gives the stores as they are seen, which lag behind the game's during a show.
    pub(super) fn draw(
        &mut self,
        picture: &mut Picture,
        motion: &mut Motion,
        view: View,
    ) -> Both<u8> {
        let (position, beats, second) = match view.show {
            Some((Scene::Pebbles { before, beats }, second)) => (before, &beats[..], second),
            _ => (view.game.ledger().board(), &[][..], f32::MAX),
        };
        let flights = self.take_flights(view, position, beats);
        let begun = || {
            beats
                .iter()
                .filter(|beat| beat.start <= second)
                .map(|beat| beat.step)
        };
        marks::highlights(picture, motion, view);
        let put_out = motion.since_change("pebbles", self.sets.into(), 0.35) / 0.35;
        picture.faded(put_out, |picture| {
            for hole in view.layout.holes() {
                let pegged =
                    position.is_tuzdyk(hole) || begun().any(|step| step == Step::Claim(hole));
                let there = motion.ease(("peg", hole), pegged.into(), 0.45);
                peg(
                    picture,
                    centre(view.layout.hole(hole)),
                    theme::of(hole.row.opponent()),
                    there,
                );
            }
            for place in position.places() {
                let is_peg = matches!(place, Place::Hole(hole) if position.is_tuzdyk(hole));
                count(
                    picture,
                    motion,
                    view.layout,
                    place,
                    if is_peg {
                        0
                    } else {
                        flights.1.count(place, second)
                    },
                );
            }
            pebbles(
                picture,
                view.layout,
                flights.1.poses(second, motion.is_calm()),
            );
        });
        for fading in self
            .rings
            .show(motion, marks::ring(view), 0.18, PartialEq::eq)
        {
            picture.faded(fading.alpha, |picture| {
                marks::draw_ring(picture, &fading.content)
            });
        }
        let remark = begun()
            .filter_map(|step| {
                if let Step::Remark(remark) = step {
                    Some(remark)
                } else {
                    None
                }
            })
            .next_back();
        let sown_on = begun().next_back().is_some() && remark.is_none();
        self.caption(
            picture,
            motion,
            view,
            remark.map(|remark| view.words.remark(remark)),
            sown_on,
        );
        let stores = Both::from_fn(|player| flights.1.count(Place::Store(player), second));
        self.flights = Some(flights);
        stores
    }

    fn take_flights(
        &mut self,
        view: View,
        position: &Position,
        beats: &[Beat],
    ) -> (Option<Arc<Scene>>, Flights) {
        let scene = view
            .game
            .show()
            .filter(|_| !beats.is_empty())
            .map(|show| show.scene.clone());
        let earlier = self.flights.take();
        let continues = earlier
            .as_ref()
            .is_some_and(|(_, flights)| flights.ends_in(view.layout, position));
        match earlier {
            Some((Some(old), flights))
                if scene.as_ref().is_some_and(|new| Arc::ptr_eq(&old, new)) =>
            {
                (scene, flights)
            }
            Some(same) if scene.is_none() && continues => same,
            earlier => {
                self.sets = self
                    .sets
                    .wrapping_add((!continues && scene.is_none()).into());
                (
                    scene,
                    Flights::new(
                        view.layout,
                        position,
                        beats,
                        earlier.as_ref().map(|(_, flights)| flights),
                    ),
                )
            }
        }
    }

    fn caption(
        &mut self,
        picture: &mut Picture,
        motion: &mut Motion,
        view: View,
        remark: Option<String>,
        outdated: bool,
    ) {
        let now = motion.now();
        self.remark.take_if(|(_, until)| *until <= now || outdated);
        match (&mut self.remark, remark) {
            (Some((shown, until)), Some(text)) if *shown == text => {
                *until = (*until).max(now + READING_TIME / 4)
            }
            (slot, Some(text)) => *slot = Some((text, now + READING_TIME)),
            _ => {}
        }
        if let Some((_, until)) = self.remark.as_ref().filter(|_| !view.game.is_paused()) {
            motion.wake_in(*until - now);
        }
        let text = view
            .words
            .caption()
            .or_else(|| self.remark.as_ref().map(|(text, _)| text.clone()));
        for fading in self.captions.show(motion, text, 0.25, PartialEq::eq) {
            let towards = view
                .layout
                .towards(view.acting().unwrap_or(Player::South), centre(BOARD));
            picture.group(
                towards
                    * zoom(
                        centre(BOARD),
                        1.0 - 0.15 * motion.lively() * (1.0 - fading.alpha),
                    ),
                fading.alpha,
                |picture| {
                    picture.pill(
                        Text::new(fading.content, centre(BOARD), 25.0, theme::INK)
                            .bold()
                            .within(640.0),
                        theme::CREAM,
                    );
                },
            );
        }
    }
}

fn peg(picture: &mut Picture, at: Vec2, color: Color, there: f32) {
    picture.group(zoom(at, 1.9 - 0.9 * there), there, |picture| {
        picture.glow(around(at, 44.0, 44.0), ROUND, 22.0, alpha(color, 0.4));
        picture.disc(
            at + vec2(0.0, 3.0),
            25.0,
            theme::blend(color, Color::BLACK, 0.55),
        );
        picture.gradient(
            around(at, 50.0, 50.0),
            ROUND,
            theme::blend(color, Color::WHITE, 0.35),
            theme::blend(color, Color::BLACK, 0.15),
        );
        let diamond = Affine2::from_angle_translation(std::f32::consts::FRAC_PI_4, at);
        picture.group(diamond, 1.0, |picture| {
            picture.outline(
                around(Vec2::ZERO, 21.0, 21.0),
                2.0,
                2.5,
                alpha(theme::INK, 0.9),
            );
            picture.disc(Vec2::ZERO, 3.5, alpha(theme::INK, 0.9));
        });
    });
}

/// A count swells for a moment when it changes.
fn count(picture: &mut Picture, motion: &mut Motion, layout: Layout, place: Place, count: u8) {
    let swell = 1.0 - motion.since_change(("count", place), count.into(), 0.22) / 0.22;
    let at = layout.count(place);
    let (color, size) = match place {
        Place::Hole(_) if count == 0 => return,
        Place::Hole(_) => (theme::CREAM, 34.0),
        Place::Store(player) if layout.board == BoardKind::Kazakh => (theme::of(player), 30.0),
        Place::Store(player) => (theme::blend(theme::of(player), Color::WHITE, 0.25), 42.0),
    };
    let (Place::Store(owner) | Place::Hole(Hole { row: owner, .. })) = place;
    picture.group(
        layout.towards(owner, at) * zoom(at, 1.0 + 0.25 * swell * swell * motion.lively()),
        1.0,
        |picture| {
            picture.text(
                Text::new(
                    count.to_string(),
                    at + vec2(0.0, 2.0),
                    size,
                    alpha(theme::INK, 0.75),
                )
                .bold(),
            );
            picture.text(Text::new(count.to_string(), at, size, color).bold());
        },
    );
}

pub fn pebbles(picture: &mut Picture, layout: Layout, poses: Vec<Pose>) {
    let tints = if layout.board == BoardKind::Kazakh {
        &theme::IVORY[..]
    } else {
        &theme::GLASS
    };
    let mut poses: Vec<_> = poses.into_iter().enumerate().collect();
    poses.sort_by(|(_, a), (_, b)| a.layer.total_cmp(&b.layer));
    for (pebble, pose) in poses {
        let color = theme::blend(
            theme::HOLLOW_TOP,
            tints[(pebble + pebble / 7) % tints.len()],
            pose.light,
        );
        picture.add(Shape::Ball {
            centre: pose.at,
            radius: pose.radius,
            height: pose.height,
            color,
        });
    }
}
