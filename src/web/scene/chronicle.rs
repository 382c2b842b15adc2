//! What a view lacks, since it has no history: the list of moves, and what to read aloud.

use std::collections::VecDeque;
use std::time::Duration;

use serde_json::{Value, json};

use crate::app::Event;
use crate::game::{GameEvent, Happening, Ledger};
use crate::rules::{Both, Move, Place, Player, Position};
use crate::screens::{Animation, Screens, Table};
use crate::settings::{FrontEndKind, Speed};
use crate::time::Moment;
use crate::words::{Words, say};

/// Enough for a move, a die, a card and the computer's reply to all of them.
const MOST_NEWS: usize = 8;
/// With more waiting, as between two computers, the page skips to the newest.
const MOST_SHOWS: usize = 4;

enum News {
    Start,
    TimeOut(Player),
    /// With the scores after it, if it changed them.
    Act(Happening, Option<Both<i32>>),
    TakenBack,
    End,
}

/// It follows the ledger on the table, one act at a time.
pub struct Chronicle {
    activity: u64,
    followed: Ledger,
    moves: Vec<Value>,
    news: VecDeque<News>,
    /// Of all that there has been, so that the page can tell what it has read already.
    news_count: usize,
    /// A terminal shows no animation, so for its game they are timed here. Each has its board.
    own_shows: Vec<(Animation, Position)>,
}

impl Chronicle {
    pub fn new(table: &Table) -> Self {
        let mut chronicle = Self {
            activity: table.activity_number(),
            followed: table.ledger().rewound(0),
            moves: Vec::new(),
            news: VecDeque::new(),
            news_count: 0,
            own_shows: Vec::new(),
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
        let of_game = events.iter().filter_map(|event| match event {
            Event::Game(event) => Some(event),
            Event::Box(_) | Event::Links(_) => None,
        });
        for event in of_game {
            match *event {
                GameEvent::Start { .. } => self.tell(News::Start),
                GameEvent::Undo { .. } => self.tell(News::TakenBack),
                GameEvent::Move {
                    player,
                    timeout: true,
                    ..
                } => self.tell(News::TimeOut(player)),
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
                self.add_shows(&happening, time);
            }
            let scores = Some(self.followed.scores()).filter(|&scores| scores != scores_before);
            self.tell(News::Act(happening, scores));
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
        self.own_shows.clear();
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

    /// They are fast, since the clock runs on. A person's act cuts short those before it.
    fn add_shows(&mut self, happening: &Happening, time: Duration) {
        let ledger = &self.followed;
        let animations = Animation::of_act(happening, ledger.turn(), ledger);
        let actor = animations.first().and_then(|first| first.player);
        let is_by_person = actor.is_some_and(|actor| ledger.setup().is_human(actor));
        self.own_shows.retain(|(show, _)| show.end() > time);
        if is_by_person || self.own_shows.len() >= MOST_SHOWS {
            self.own_shows.clear();
        }
        for mut animation in animations {
            let start = self.own_shows.last().map_or(time, |(last, _)| last.end());
            animation.begin(start, Speed::Fast.factor());
            self.own_shows.push((animation, *ledger.position()));
        }
    }

    pub fn own_shows(&self) -> impl Iterator<Item = (&Animation, &Position)> {
        self.own_shows.iter().map(|(show, board)| (show, board))
    }

    pub fn moves(&self) -> Value {
        self.moves.clone().into()
    }

    pub fn news(&self, words: Words) -> Value {
        let sentence = |news| self.sentence(news, words);
        let sentences: Vec<String> = self.news.iter().map(sentence).collect();
        json!({ "count": self.news_count, "latest": sentences })
    }

    fn sentence(&self, news: &News, words: Words) -> String {
        let setup = self.followed.setup();
        let name = |player| words.player(setup, player);
        match news {
            News::Start => say!(
                words,
                "page-start",
                south = name(Player::South),
                north = name(Player::North)
            ),
            News::TimeOut(player) => say!(words, "page-time-out", player = name(*player)),
            News::TakenBack => say!(words, "page-taken-back"),
            News::End => self.result(words),
            News::Act(happening, scores) => {
                let mut parts = self.act_in_words(happening, words);
                parts.extend(scores.map(|scores| self.scores_in_words(scores, words)));
                parts.join(". ")
            }
        }
    }

    fn act_in_words(&self, happening: &Happening, words: Words) -> Vec<String> {
        let setup = self.followed.setup();
        let name = |player| words.player(setup, player);
        match *happening {
            Happening::Move(ref played) => {
                vec![words.story(setup, played), self.landing(played, words)]
            }
            Happening::Die { player, value } => vec![words.rolled(&name(player), value)],
            Happening::Cards {
                player,
                cards,
                picked,
            } => vec![words.drew(&name(player), cards[picked])],
            Happening::End => Vec::new(),
        }
    }

    fn landing(&self, played: &Move, words: Words) -> String {
        let Place::Hole(hole) = played.last else {
            return say!(words, "page-ended-at-home");
        };
        let name = words.player(self.followed.setup(), hole.row);
        say!(
            words,
            "page-ended-in",
            player = name,
            pit = hole.pit.number()
        )
    }

    fn scores_in_words(&self, scores: Both<i32>, words: Words) -> String {
        let line = |player| {
            let name = words.player(self.followed.setup(), player);
            format!("{name} {}", scores[player])
        };
        format!("{}, {}", line(Player::South), line(Player::North))
    }

    fn result(&self, words: Words) -> String {
        let outcome = self.followed.outcome();
        outcome.map_or_else(String::new, |outcome| {
            words.result(self.followed.setup(), outcome)
        })
    }
}
