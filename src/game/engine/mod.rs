//! The engine itself: a game, the dialogs over it, and the seats around it.

mod actions;
mod boxes;
mod dialogs;
mod jobs;
mod modes;
mod pages;
mod presses;

use std::sync::Arc;
use std::time::Duration;

pub use jobs::JobId;
pub use modes::Mode;

use super::pads::Pads;
use super::seats::Seats;
use super::{
    Cause, Event, Game, Input, Language, Ledger, Menu, Moment, Notice, Options, Page, PastGame,
    Saved, Setup, Source, Venue, names,
};
use crate::computer::Advice;
use crate::rules::{Both, Player};

/// Time-outs in a row after which the players are taken to have left.
const TIMEOUTS_TILL_AWAY: u8 = 4;
const NOTICE_TIME: Duration = Duration::from_secs(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    /// Animated, with as many games as the players like.
    Window,
    /// One game with no animation.
    Terminal,
}

#[derive(Clone, Debug)]
pub struct Engine {
    front: Front,
    venue: Venue,
    options: Options,
    /// What a kiosk returns to.
    launched_with: Options,
    /// What OK last started.
    confirmed: Option<Setup>,
    mode: Mode,
    game: Game,
    game_number: u64,
    /// An unfinished game that is not on the board.
    aside: Option<Saved>,
    past: Arc<[PastGame]>,
    tally: Both<u32>,
    /// The phase that a hint was asked in, and the hint once it has come.
    hint: Option<(u64, Option<Advice>)>,
    /// Whose letters a name is spelt with.
    alphabet: Language,
    /// Open dialogs, the one in front last.
    menus: Vec<Menu>,
    seats: Seats,
    pads: Pads,
    notice: Option<(Notice, Moment)>,
    now: Moment,
    last_press: Moment,
    /// Counts all that has been put on the board, so that an answer for something older is known.
    boards: u64,
    /// What the buttons act on, and since when.
    screen: (Screen, Moment),
    timeouts: u8,
    /// Whose clock last ran out, and when.
    last_timeout: Option<(Player, Moment)>,
    events: Vec<Event>,
    finished: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Screen {
    phase: u64,
    dialog: Option<(Page, bool)>,
}

impl Engine {
    /// Opens on the New Game dialog.
    pub fn new(front: Front, options: Options) -> Self {
        let mut engine = Self {
            front,
            venue: Venue::default(),
            launched_with: options.clone(),
            confirmed: None,
            mode: Mode::Play,
            game: Game::new(Ledger::new(options.setup.clone()), Moment::ZERO),
            game_number: 0,
            aside: None,
            past: Arc::default(),
            tally: Both::default(),
            hint: None,
            alphabet: options.language(),
            options,
            menus: Vec::new(),
            seats: Seats::default(),
            pads: Pads::default(),
            notice: None,
            now: Moment::ZERO,
            last_press: Moment::ZERO,
            boards: 0,
            screen: Default::default(),
            timeouts: 0,
            last_timeout: None,
            events: Vec::new(),
            finished: false,
        };
        engine.open(Page::NewGame);
        engine
    }

    pub fn at_venue(self, venue: Venue) -> Self {
        Self { venue, ..self }
    }

    /// An input comes before any deadline that is due with it, so a move and a time-out give one move.
    pub fn handle(&mut self, input: Input, now: Moment) {
        if input == Input::Slept {
            self.game.skip_to(now);
        }
        self.read_clock(now);
        match input {
            Input::Button(source, button, motion) => {
                self.button(&source, button, motion, Duration::ZERO)
            }
            Input::Box(port, news) => self.box_news(port, news),
            Input::Pit(source, pit) => self.typed(&source, pit),
            Input::Row(_) if self.greet() => {}
            Input::Row(button) => self.row(button),
            Input::Escape => self.escape(),
            Input::Point(target) => self.point(target),
            Input::Click(target) => self.click(target),
            Input::KeysLost => self.pads.forget(|source| !matches!(source, Source::Box(_))),
            Input::Typed(character) => self.edit_name(|name| names::append(name, character)),
            Input::Erase => self.edit_name(|name| _ = name.pop()),
            Input::Reply(id, pit) if self.job_id() == Some(id) => self.game.reply(pit),
            Input::Advice(id, advice) if self.job_id() == Some(id) => self.take_advice(advice),
            Input::Slept
                if self.front == Front::Window && self.own_game().is_some_and(Game::is_running) =>
            {
                self.pause(Cause::Slept)
            }
            Input::Reply(..) | Input::Advice(..) | Input::Slept => {}
            Input::PastGames(games) => self.past = games,
            Input::Notice(notice) => self.notice = Some((notice, now + NOTICE_TIME)),
            Input::Quit => self.quit(),
        }
        self.settle();
        self.advance(now);
    }

    /// Lets time pass. Call it at the [`deadline`](Self::deadline).
    pub fn advance(&mut self, now: Moment) {
        self.read_clock(now);
        self.notice.take_if(|(_, until)| *until <= now);
        if !self.finished {
            self.game.expire();
            self.settle();
            self.tend_kiosk();
            self.settle();
        }
        while let Some((source, button)) = self.pads.next_repeat(now) {
            self.step(&source, button);
            self.settle();
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        [
            self.game.deadline(),
            self.pads.deadline(),
            self.kiosk_deadline(),
            self.notice.as_ref().map(|(_, until)| *until),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn menu(&self) -> Option<&Menu> {
        self.menus.last()
    }

    /// In front, or under another dialog.
    pub fn is_open(&self, page: Page) -> bool {
        self.menus.iter().any(|menu| menu.page == page)
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn venue(&self) -> Venue {
        self.venue
    }

    pub fn confirmed(&self) -> Option<&Setup> {
        self.confirmed.as_ref()
    }

    pub fn past_games(&self) -> &[PastGame] {
        &self.past
    }

    /// From 0 to 1.
    pub fn volume(&self) -> f32 {
        if self.venue.mute {
            0.0
        } else {
            (f32::from(self.options.settings.volume) / f32::from(super::Settings::LOUDEST)).powi(2)
        }
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().map(|(notice, _)| notice)
    }

    /// Differs for every phase of every game.
    pub fn phase_id(&self) -> u64 {
        self.boards << 32 | self.game.epoch()
    }

    fn read_clock(&mut self, now: Moment) {
        self.now = now.max(self.now);
        self.game.read_clock(self.now);
    }

    fn quit(&mut self) {
        if self.game.ledger().outcome().is_some() {
            self.game.close();
        }
        self.finished = true;
    }

    /// Brings everything that follows from the state into line with it.
    fn settle(&mut self) {
        for event in self.game.take_events() {
            self.react(&event);
            self.events.push(event);
        }
        self.tend_dialogs();
        if self.game.show().is_some() {
            self.pads.beware();
        }
        if !self.finished {
            self.game
                .set_paused(self.game.is_running() && !self.menus.is_empty());
            self.events.extend(self.game.take_events());
        }
        // A held button runs on through a replay.
        let phase = if matches!(self.mode, Mode::Replay(_)) {
            self.boards << 32
        } else {
            self.phase_id()
        };
        let screen = Screen {
            phase,
            dialog: self.menu().map(|menu| (menu.page, menu.editing)),
        };
        if screen != self.screen.0 {
            self.screen = (screen, self.now);
            self.pads.stop_repeats();
        }
    }

    fn react(&mut self, event: &Event) {
        match *event {
            Event::Move {
                timeout: true,
                player,
                ..
            } => {
                self.last_timeout = Some((player, self.now));
                self.timeouts = self.timeouts.saturating_add(1);
                if self.timeouts >= TIMEOUTS_TILL_AWAY
                    && self.front == Front::Window
                    && self.game.ledger().outcome().is_none()
                {
                    self.pause(Cause::Away);
                }
            }
            Event::End { .. } if self.front == Front::Terminal => self.finished = true,
            Event::End { winner, .. } if self.own_game().is_some() && !self.finished => {
                for player in Player::BOTH {
                    self.tally[player] +=
                        winner.map_or(1, |winner| 2 * u32::from(winner == player));
                }
                self.open(Page::GameOver);
            }
            _ => {}
        }
    }
}
