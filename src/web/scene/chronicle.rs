//! What a view lacks, since it has no history: the list of moves, and what to read aloud.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::news::News;
use super::reel::Reel;
use crate::app::Event;
use crate::basics::settings::FrontEndKind;
use crate::basics::time::Moment;
use crate::game::{GameEvent, Happening, Ledger};
use crate::screens::{Screens, Table};
use crate::words::Words;

/// Enough for a move, a die, a card and the computer's reply to all of them.
const MOST_NEWS: usize = 8;

/// It follows the ledger on the table, one act at a time.
pub struct Chronicle {
    activity: u64,
    followed: Ledger,
    moves: Vec<Value>,
    news: VecDeque<News>,
    /// Of all that there has been, so that the page can tell what it has read already.
    news_count: usize,
    reel: Reel,
}

impl Chronicle {
    pub fn new(table: &Table) -> Self {
        let mut chronicle = Self {
            activity: table.activity_number(),
            followed: table.ledger().rewound(0),
            moves: Vec::new(),
            news: VecDeque::new(),
            news_count: 0,
            reel: Reel::default(),
        };
        chronicle.begin_again(table);
        chronicle
    }

    pub fn follow(&mut self, screens: &Screens, events: &[Event], now: Moment) {
        let table = screens.table();
        let ledger = table.ledger();
        let goes_on = self.activity == table.activity_number()
            && ledger.setup() == self.followed.setup()
            && ledger.acts().starts_with(self.followed.acts());
        if !goes_on {
            self.begin_again(table);
        }
        for event in events {
            match *event {
                Event::Game(GameEvent::Start { .. }) => self.tell(News::Start),
                Event::Game(GameEvent::Undo { .. }) => self.tell(News::TakenBack),
                Event::Game(GameEvent::Move {
                    player,
                    timeout: true,
                    ..
                }) => self.tell(News::TimeOut(player)),
                _ => {}
            }
        }
        self.follow_acts(screens, now);
    }

    fn follow_acts(&mut self, screens: &Screens, now: Moment) {
        let is_in_terminal = screens.presentation().front_end == FrontEndKind::Terminal;
        let game = screens.table().own_game();
        let time = game.map(|game| game.stopwatch().read(now));
        loop {
            let scores_before = self.followed.scores();
            let Some(happening) = self.next_act(screens.table()) else {
                return;
            };
            if is_in_terminal && let Some(time) = time {
                self.reel.add(&happening, &self.followed, time);
            }
            let scores_after = self.followed.scores();
            let scores = (scores_after != scores_before).then_some(scores_after);
            self.tell(News::Act { happening, scores });
            if self.followed.outcome().is_some() {
                self.tell(News::End);
            }
        }
    }

    fn begin_again(&mut self, table: &Table) {
        self.activity = table.activity_number();
        self.followed = table.ledger().rewound(0);
        self.moves.clear();
        self.news.clear();
        self.reel = Reel::default();
        while self.next_act(table).is_some() {}
    }

    fn next_act(&mut self, table: &Table) -> Option<Happening> {
        let happening = self.followed.follow(table.ledger())?;
        if let Happening::Move(played) = &happening {
            self.moves.push(json!({
                "number": played.before.move_number(),
                "player": played.from.row,
                "text": played.to_string(),
            }));
        }
        Some(happening)
    }

    fn tell(&mut self, news: News) {
        if self.news.len() == MOST_NEWS {
            self.news.pop_front();
        }
        self.news.push_back(news);
        self.news_count += 1;
    }

    pub fn reel(&self) -> &Reel {
        &self.reel
    }

    pub fn moves(&self) -> Value {
        self.moves.clone().into()
    }

    pub fn news(&self, words: Words) -> Value {
        let sentence = |news: &News| news.in_words(&self.followed, words);
        let sentences: Vec<String> = self.news.iter().map(sentence).collect();
        json!({ "count": self.news_count, "latest": sentences })
    }
}
