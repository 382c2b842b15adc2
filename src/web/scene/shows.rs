//! An animation with its time on the stopwatch, the board that it starts from, and its flight plan.

use serde::Serialize;
use ts_rs::TS;

use super::board::{Pebbles, PlaceIndex};
use crate::animation::{Beat, FlightPlan, Pile, Show, Subject};
use crate::game::Card;
use crate::rules::{Place, Player, Position, Step};
use crate::viewer::View;

/// From `start` to `end`, it runs from its own `firstSecond` to its `length`.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageShow {
    player: Option<Player>,
    start: f64,
    end: f64,
    first_second: Second,
    length: Second,
    before: Pebbles,
    subject: ShowSubject,
}

/// Of a show's own. It is rounded to a millisecond, which keeps the JSON short.
#[derive(Serialize, TS)]
struct Second(f64);

impl From<f32> for Second {
    fn from(second: f32) -> Self {
        Self((f64::from(second) * 1000.0).round() / 1000.0)
    }
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum ShowSubject {
    Pebbles(PagePlan),
    Die {
        value: i8,
        caption: String,
    },
    Cards {
        /// A watcher is told only the one that was picked.
        cards: Vec<Option<CardFace>>,
        picked: usize,
        caption: String,
    },
}

#[derive(Serialize, TS)]
struct CardFace {
    card: Card,
    sign: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PagePlan {
    flights: Vec<PageFlight>,
    hand_stops: Vec<(PlaceIndex, Second)>,
    /// Each is lit from one second to another.
    glows: Vec<(PlaceIndex, Second, Second)>,
    new_tuzdyks: Vec<(PlaceIndex, Second)>,
    /// Each stands until the next.
    captions: Vec<(String, Second)>,
}

/// Null is the hand.
#[derive(Serialize, TS)]
struct PageFlight {
    from: Option<PlaceIndex>,
    to: Option<PlaceIndex>,
    start: Second,
    /// When the count of its new place rises.
    counts: Second,
    end: Second,
}

impl PageShow {
    pub fn new(Show { animation, board }: &Show, view: &View) -> Self {
        let words = view.words;
        let name = animation
            .player
            .map_or("", |player| &view.players[player].name);
        let before = match &*animation.subject {
            Subject::Pebbles { before, .. } => before,
            Subject::Die { .. } | Subject::Cards { .. } => board,
        };
        let subject = match *animation.subject {
            Subject::Pebbles { ref beats, .. } => {
                ShowSubject::Pebbles(PagePlan::new(beats, before, animation.player, view))
            }
            Subject::Die { value } => ShowSubject::Die {
                value,
                caption: words.rolled(name, Some(value)),
            },
            Subject::Cards { cards, picked } => {
                let is_seated = view.page.as_ref().is_some_and(|page| page.seat.is_some());
                let face = |card| {
                    (is_seated || card == cards[picked]).then(|| CardFace {
                        card,
                        sign: words.card_sign(card),
                    })
                };
                ShowSubject::Cards {
                    cards: cards.map(face).into(),
                    picked,
                    caption: words.drew(name, cards[picked]),
                }
            }
        };
        let schedule = animation.schedule();
        Self {
            player: animation.player,
            start: schedule.start.as_secs_f64(),
            end: schedule.end.as_secs_f64(),
            first_second: schedule.first_second.into(),
            length: animation.length().into(),
            before: Pebbles::of(before),
            subject,
        }
    }
}

impl PagePlan {
    fn new(beats: &[Beat], before: &Position, player: Option<Player>, view: &View) -> Self {
        let plan = FlightPlan::of(beats);
        let index = |place| PlaceIndex::of(place, before);
        let spot = |spot| match spot {
            Pile::Hand => None,
            Pile::On(place) => Some(index(place)),
        };
        let mut new_tuzdyks = Vec::new();
        let mut captions = Vec::from_iter(
            view.board
                .announcement
                .clone()
                .map(|text| (text, Second(0.0))),
        );
        for beat in beats {
            if let Step::MakeTuzdyk(hole) = beat.step {
                new_tuzdyks.push((index(Place::Hole(hole)), beat.start.into()));
            } else if let Step::Remark(remark) = beat.step {
                captions.push((view.remark(remark, player, before), beat.start.into()));
            }
        }
        let flights = plan.flights.iter().map(|flight| PageFlight {
            from: spot(flight.from),
            to: spot(flight.to),
            start: flight.start.into(),
            counts: flight.counts_at().into(),
            end: flight.end.into(),
        });
        Self {
            flights: flights.collect(),
            hand_stops: plan
                .hand_stops
                .iter()
                .map(|stop| (index(stop.over), stop.second.into()))
                .collect(),
            glows: plan
                .glows
                .iter()
                .map(|glow| (index(glow.place), glow.start.into(), glow.end.into()))
                .collect(),
            new_tuzdyks,
            captions,
        }
    }
}
