//! What the page is told, as JSON with its words chosen. `page/types.d.ts` describes every field.
//!
//! A scene is a few named parts, and a page is sent only those that have changed. Its times are
//! readings of the board's stopwatch, in seconds, so the page moves clocks and pebbles by itself.

mod board;
mod chronicle;
mod menu;
mod news;
mod reel;
mod shows;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

pub use chronicle::Chronicle;

use crate::app::App;
use crate::basics::settings::Language;
use crate::basics::time::{Moment, Stopwatch};
use crate::controls::Presence;
use crate::controls::WebLink;
use crate::rules::{Both, Player};
use crate::screens::PageView;
use crate::words::say;

#[derive(Default, PartialEq)]
pub struct Scene {
    /// Each is written as JSON once, for all pages.
    parts: BTreeMap<&'static str, String>,
    menus: Both<String>,
    /// A blank scene has none.
    stopwatch: Option<Stopwatch>,
}

impl Scene {
    pub fn new(app: &App, language: Language, chronicle: &Chronicle, step: u64) -> Self {
        let view = &app.page_view(language);
        let codes = app.seats().pages.codes();
        let parts = [
            ("words", words::json(view.words)),
            ("code", json!(codes.map(|codes| code(&codes.url)))),
            ("game", game(view)),
            ("players", json!(Both::from_fn(|seat| player(view, seat)))),
            ("board", board::json(view)),
            ("choice", board::choice(view, step)),
            ("shows", shows::json(view, chronicle)),
            ("moves", chronicle.moves()),
            ("news", chronicle.news(view.words)),
            ("result", json!(view.last_result)),
        ];
        let written = |(name, value): (_, Value)| (name, value.to_string());
        Self {
            parts: parts.map(written).into(),
            menus: Both::from_fn(|seat| {
                json!(view.menus[seat].as_ref().map(menu::json)).to_string()
            }),
            stopwatch: Some(view.board.stopwatch),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.stopwatch.is_none()
    }

    fn menu_of(&self, seat: Option<Player>) -> &str {
        seat.map_or("null", |seat| &self.menus[seat])
    }
}

/// Remembers what one page has been sent.
#[derive(Default)]
pub struct SceneReader {
    known: Arc<Scene>,
    seat: Option<Player>,
}

impl SceneReader {
    /// One object, with the seat, the time, and the parts that the page lacks.
    pub fn changes_in(&mut self, scene: Arc<Scene>, seat: Option<Player>, now: Moment) -> String {
        let time = scene.stopwatch.unwrap_or(Stopwatch::started(now)).read(now);
        let mut message = format!(
            r#"{{"seat":{},"time":{:.3}"#,
            json!(seat),
            time.as_secs_f64()
        );
        for (name, part) in &scene.parts {
            if self.known.parts.get(name) != Some(part) {
                message += &format!(r#","{name}":{part}"#);
            }
        }
        let menu = scene.menu_of(seat);
        if self.known.is_blank() || menu != self.known.menu_of(self.seat) {
            message += &format!(r#","menu":{menu}"#);
        }
        *self = Self { known: scene, seat };
        message + "}"
    }
}

fn game(view: &PageView) -> Value {
    let board = &view.board;
    json!({
        "title": say!(view.words, board.position.rules().variation().name),
        "occasion": view.occasion,
        "status": words::status(view),
        "turn": board.turn_text,
        "caption": view.caption,
        "aim": view.aim,
        "endingScore": board.ending_score,
        "hasDice": board.has_chance_games,
        "pause": view.pause_reason,
    })
}

fn player(view: &PageView, seat: Player) -> Value {
    let player = &view.players[seat];
    let is_missing = player.seat.presence == Some(Presence::Missing);
    json!({
        "name": player.name,
        "nameInMatch": player.name_in_match,
        "isSurprised": view.is_surprised[seat],
        "hasSay": view.has_say[seat],
        "note": (is_missing || !player.is_human).then_some(&player.seat.text),
        "score": player.score,
        "dice": player.dice,
        "card": player.card.map(|card| view.words.card_in_force(card)),
        "moveTime": player.move_time.map(|time| time.as_secs_f64()),
        "prompt": player.prompt,
        "reading": words::row_aloud(view, seat),
    })
}

/// For a projector to show, as the path of an SVG.
fn code(link: &WebLink) -> Value {
    let code = link.code();
    let mut path = String::new();
    for bar in &code.bars {
        let length = bar.columns.len();
        path += &format!("M{} {}h{length}v1h-{length}z", bar.columns.start, bar.row);
    }
    json!({ "url": link, "side": code.side, "path": path })
}
