//! The board at rest, and the choice that is open.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use super::aloud;
use crate::app::ActJson;
use crate::game::{Act, Choice, Due};
use crate::rules::{Hole, Place, Player, Position};
use crate::viewer::{BoardStyle, Occasion, PageDetails, View};
use crate::words::{Words, say};

/// Among South's pits, North's pits, South's store and North's store.
#[derive(Clone, Copy, Serialize, TS)]
pub struct PlaceIndex(usize);

impl PlaceIndex {
    pub fn of(place: Place, position: &Position) -> Self {
        Self(
            position
                .places()
                .take_while(|&other| other != place)
                .count(),
        )
    }
}

#[derive(Serialize, TS)]
pub struct Pebbles {
    /// By place.
    counts: Vec<u8>,
    tuzdyks: Vec<PlaceIndex>,
}

impl Pebbles {
    pub fn of(position: &Position) -> Self {
        let tuzdyks = Player::BOTH
            .into_iter()
            .filter_map(|owner| position.tuzdyk(owner));
        Self {
            counts: position
                .places()
                .map(|place| position.count(place))
                .collect(),
            tuzdyks: tuzdyks
                .map(|hole| PlaceIndex::of(Place::Hole(hole), position))
                .collect(),
        }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageBoard {
    style: BoardStyle,
    /// Pits in a row.
    width: usize,
    /// Whose row is at the bottom.
    near: Player,
    /// After all shows.
    pebbles: Pebbles,
    /// By place, to be read aloud.
    labels: Vec<String>,
    last_move: Option<PlaceIndex>,
    /// Whose pits can be played, be it in a game or on the study board.
    mover: Option<Player>,
    highlight: Option<PlaceIndex>,
    ring: Option<PageRing>,
}

/// Where the highlighted move ends.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PageRing {
    place: PlaceIndex,
    label: Option<String>,
    label_place: PlaceIndex,
}

impl PageBoard {
    pub fn new(view: &View) -> Self {
        let board = &view.board;
        let position = &board.position;
        let index = |place| PlaceIndex::of(place, position);
        Self {
            style: BoardStyle::of(position.rules().variation()),
            width: position.width(),
            near: board.near,
            pebbles: Pebbles::of(position),
            labels: position
                .places()
                .map(|place| aloud::place(view, place))
                .collect(),
            last_move: board.last_move.map(|last| index(Place::Hole(last.from))),
            mover: board
                .playable
                .map(|playable| playable.player)
                .or(board.highlight.map(|hole| hole.row)),
            highlight: board.highlight.map(|hole| index(Place::Hole(hole))),
            ring: board.ring.as_ref().map(|ring| PageRing {
                place: index(ring.place),
                label: ring.label.clone(),
                label_place: index(ring.label_place),
            }),
        }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageChoice {
    player: Player,
    /// Whether it is this page's to make.
    is_own: bool,
    kind: Due,
    options: Vec<ChoiceOption>,
    /// Among the options. Null where it would give away another screen's hint.
    highlight: Option<usize>,
    /// What choosing the highlight would do.
    hint: Option<String>,
    clock: Option<PageClock>,
}

/// A pit has a place, and any other option a label.
#[derive(Serialize, TS)]
struct ChoiceOption {
    act: ActJson,
    place: Option<PlaceIndex>,
    label: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum PageClock {
    Running { allowance: f64, expires: f64 },
    Stopped { allowance: f64, stopped_at: f64 },
}

impl PageChoice {
    pub fn new(view: &View, page: &PageDetails) -> Option<Self> {
        let board = &view.board;
        let choice = board.choice()?;
        let row = choice.player;
        let option = |&act: &Act| ChoiceOption {
            act: ActJson::of(act, page.step),
            place: act
                .pit()
                .map(|pit| PlaceIndex::of(Place::Hole(Hole { row, pit }), &board.position)),
            label: option_label(act, view.words),
        };
        let is_own =
            page.occasion == Occasion::Game && page.seat == Some(row) && view.players[row].is_human;
        Some(Self {
            player: row,
            is_own,
            kind: choice.due,
            options: choice.options.iter().map(option).collect(),
            highlight: (choice.due != Due::Move || board.highlight.is_some())
                .then(|| choice.cursor()),
            hint: view
                .legend
                .enter
                .clone()
                .filter(|_| is_own && view.dialog.is_none()),
            clock: PageClock::of(choice),
        })
    }
}

fn option_label(act: Act, words: Words) -> Option<String> {
    match act {
        Act::Roll => Some(say!(words, "roll")),
        Act::Skip => Some(say!(words, "skip")),
        Act::Card(place) => Some(say!(words, "page-card", number = place + 1)),
        Act::Move(_) | Act::Resign(_) | Act::Forfeit(_) | Act::Draw | Act::Recorded { .. } => None,
    }
}

impl PageClock {
    fn of(choice: &Choice) -> Option<Self> {
        let allowance = choice.allowance?.as_secs_f64();
        Some(match choice.expires() {
            Some(expires) => Self::Running {
                allowance,
                expires: expires.as_secs_f64(),
            },
            None => Self::Stopped {
                allowance,
                stopped_at: choice.time_left(Duration::ZERO)?.as_secs_f64(),
            },
        })
    }
}
