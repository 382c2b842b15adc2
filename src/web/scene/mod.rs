//! What the page is told: a [`View`] as JSON, with all its words chosen.
//!
//! `page/scene.d.ts` is made from these types. A scene is a few named parts, and a page is sent only those
//! that have changed. Its times are readings of the board's stopwatch, in seconds, so the page moves
//! clocks and pebbles by itself.

mod aloud;
mod board;
mod labels;
mod news;
mod shows;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::animation::{CHANCE_TIMES, ChanceTimes};
use crate::art::{self, Drawing};
use crate::basics::time::Moment;
use crate::controls::{Presence, WebLink};
use crate::game::Due;
use crate::rules::Player;
use crate::viewer::{AidButton, Dialog, LastResult, Occasion, PageDetails, View};
use crate::words::say;
use board::{PageBoard, PageChoice};
use labels::PageWords;
use news::{ListedMove, SpokenNews};
use shows::PageShow;

#[derive(Serialize, TS)]
struct PageScene {
    /// Null for a watcher.
    seat: Option<Player>,
    words: PageWords,
    code: Option<WatchingCode>,
    game: PageGame,
    /// South's, then North's.
    players: [PagePlayer; 2],
    board: PageBoard,
    choice: Option<PageChoice>,
    aids: Vec<AidButton>,
    /// In the order that they run.
    shows: Vec<PageShow>,
    times: ChanceTimes,
    moves: Vec<ListedMove>,
    news: SpokenNews,
    result: Option<LastResult>,
    menu: Option<Dialog>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PageGame {
    title: String,
    occasion: Occasion,
    /// What is going on, in one line. It is empty while an act is being shown.
    status: String,
    turn: String,
    caption: Option<String>,
    aim: String,
    /// Null where no score ends the game.
    ending_score: Option<i32>,
    /// What a call to the program names, so that a late one is refused.
    step: u64,
    /// A cloth lies on the board.
    is_under_cloth: bool,
    /// Who has won, if that is a person.
    celebrated: Option<Player>,
    /// Why it is paused, and then some advice.
    pause: Option<Vec<String>>,
    /// The stopwatch stands still.
    is_stopped: bool,
    /// False for a watcher, and for a seat that only looks on.
    plays: bool,
    /// Which side this page plays, in words.
    side: Option<String>,
    /// The last dialog or pause came or went by somebody else's doing.
    is_surprised: bool,
}

/// Its figures are from after all shows.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PagePlayer {
    name: String,
    note: String,
    /// The computer's.
    face: Option<Drawing>,
    dice: i32,
    card: Option<String>,
    move_time: Option<f64>,
    /// The row and the score, to be read aloud.
    reading: String,
}

/// For a projector to show.
#[derive(Serialize, TS)]
struct WatchingCode {
    url: String,
    side: usize,
    /// Of an SVG.
    path: String,
}

/// A view with each part of its scene written once, for all the pages that show it.
pub struct WrittenScene {
    pub view: View,
    parts: BTreeMap<String, String>,
}

impl WrittenScene {
    pub fn new(view: View) -> Self {
        let scene = view.page.as_ref().map(|page| PageScene::new(&view, page));
        let parts = match serde_json::to_value(scene) {
            Ok(Value::Object(parts)) => parts
                .into_iter()
                .map(|(name, part)| (name, part.to_string()))
                .collect(),
            Ok(_) | Err(_) => BTreeMap::new(),
        };
        Self { view, parts }
    }

    /// One object, with the time, the seat, and the parts that differ from those that a page has.
    pub fn changes_since(&self, known: Option<&Self>, now: Moment) -> String {
        let time = self.view.board.stopwatch.read(now);
        let mut message = format!(r#"{{"time":{:.3}"#, time.as_secs_f64());
        for (name, part) in &self.parts {
            if name == "seat" || known.and_then(|known| known.parts.get(name)) != Some(part) {
                message += &format!(r#","{name}":{part}"#);
            }
        }
        message + "}"
    }
}

/// Each is written only once, so one is equal only to itself.
impl PartialEq for WrittenScene {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl PageScene {
    fn new(view: &View, page: &PageDetails) -> Self {
        Self {
            seat: page.seat,
            words: PageWords::new(view.words),
            code: page.watching_link.as_ref().map(WatchingCode::new),
            game: PageGame::new(view, page),
            players: Player::BOTH.map(|player| PagePlayer::new(player, view, page)),
            board: PageBoard::new(view),
            choice: PageChoice::new(view, page),
            aids: view.aids.clone(),
            shows: page
                .shows
                .iter()
                .map(|show| PageShow::new(show, view))
                .collect(),
            times: CHANCE_TIMES,
            moves: ListedMove::all_in(&page.history),
            news: SpokenNews::new(view, &page.history),
            result: page.last_result.clone(),
            menu: view.dialog.clone(),
        }
    }
}

impl PageGame {
    fn new(view: &View, page: &PageDetails) -> Self {
        let board = &view.board;
        let own_caption = board.caption.clone().filter(|_| page.pause.is_none());
        Self {
            title: say!(view.words, board.position.rules().variation().name),
            occasion: page.occasion,
            status: status(view, page),
            turn: match page.occasion {
                Occasion::Game => board.turn_text.clone(),
                Occasion::Teaching => say!(view.words, "page-teaching"),
                Occasion::GameOver | Occasion::Demonstration | Occasion::Waiting => String::new(),
            },
            caption: own_caption.or(view.notice.clone()),
            aim: page.aim.clone(),
            ending_score: board.ending_score,
            step: page.step,
            is_under_cloth: board.is_under_cloth,
            celebrated: board.celebrated_winner(),
            pause: page.pause.clone(),
            is_stopped: board.is_paused(),
            plays: page.plays,
            side: own_side(view, page),
            is_surprised: page.is_surprised,
        }
    }
}

fn own_side(view: &View, page: &PageDetails) -> Option<String> {
    let seat = page
        .seat
        .filter(|&seat| page.plays && view.players[seat].is_human)?;
    Some(say!(view.words, "page-side", side = seat.name()))
}

fn status(view: &View, page: &PageDetails) -> String {
    let (words, board) = (view.words, &view.board);
    match (page.occasion, board.choice()) {
        (Occasion::Demonstration, _) => say!(words, "page-demonstration"),
        (Occasion::Waiting, _) => say!(words, "page-waiting"),
        (Occasion::Teaching, _) if board.result.is_none() => words.to_move(board.position.mover()),
        (Occasion::Teaching | Occasion::GameOver, _) => say!(words, "game-over"),
        (Occasion::Game, None) => String::new(),
        (Occasion::Game, Some(choice)) => {
            let chooser = &view.players[choice.player];
            let id = match (choice.due, &chooser.prompt) {
                (Due::Move, Some(prompt))
                    if page.seat == Some(choice.player) && page.plays && chooser.is_human =>
                {
                    return prompt.clone();
                }
                (Due::Move, _) => "page-to-move",
                (Due::Die, _) => "offer-die",
                (Due::Cards, _) => "offer-cards",
            };
            say!(words, id, player = &chooser.name)
        }
    }
}

impl PagePlayer {
    fn new(side: Player, view: &View, page: &PageDetails) -> Self {
        let player = &view.players[side];
        let note = if let Some(level) = player.level {
            view.words.level(level)
        } else if player.seat.presence == Some(Presence::Missing) {
            player.seat.text.clone()
        } else {
            let own = own_side(view, page).filter(|_| page.seat == Some(side));
            Vec::from_iter(player.name_in_match.clone().into_iter().chain(own)).join(": ")
        };
        Self {
            name: player.name.clone(),
            note,
            face: player.level.map(art::face),
            dice: player.dice,
            card: player.card.map(|card| view.words.card_in_force(card)),
            move_time: player
                .move_time
                .filter(|_| page.occasion != Occasion::Teaching)
                .map(|time| time.as_secs_f64()),
            reading: aloud::row(view, side),
        }
    }
}

impl WatchingCode {
    fn new(link: &WebLink) -> Self {
        let code = link.code();
        let mut path = String::new();
        for bar in &code.bars {
            let length = bar.columns.len();
            path += &format!("M{} {}h{length}v1h-{length}z", bar.columns.start, bar.row);
        }
        Self {
            url: link.text().into(),
            side: code.side,
            path,
        }
    }
}

/// What `page/scene.d.ts` has to hold: the types of a scene and of a page's requests.
#[cfg(feature = "internals")]
pub fn page_types() -> String {
    struct Declarations(ts_rs::Config, BTreeMap<String, String>);

    impl ts_rs::TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            if T::output_path().is_some()
                && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none()
            {
                T::visit_dependencies(self);
            }
        }
    }

    let mut all = Declarations(
        ts_rs::Config::new().with_large_int("number"),
        BTreeMap::new(),
    );
    ts_rs::TypeVisitor::visit::<PageScene>(&mut all);
    ts_rs::TypeVisitor::visit::<crate::app::PageRequest>(&mut all);
    let heading =
        "// Made from the types in src/web/scene. To make it again, delete it and run the tests."
            .to_owned();
    Vec::from_iter([heading].into_iter().chain(all.1.into_values())).join("\n\n") + "\n"
}
