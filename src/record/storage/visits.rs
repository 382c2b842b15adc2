//! A kiosk's book of visits: the counts for each day, and the best quick games of the last one.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::versioned::{self, Unreadable};
use crate::game::{BestGame, BestGames, INITIALS, VisitNews};

const VERSION: u64 = 1;
/// Older ones are dropped, so that the file stays small.
const DAYS_KEPT: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VisitBook {
    /// The day that was last written to comes last.
    days: Vec<Day>,
    /// Of that day.
    best: BestGames,
}

/// The fields of this and the next two types are the file format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    /// As `2026-12-31`.
    pub date: String,
    pub visitors: u32,
    /// Those that began.
    pub games: u32,
    pub finished: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredBook {
    version: u64,
    days: Vec<Day>,
    best: Vec<StoredBestGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredBestGame {
    initials: String,
    moves: u32,
    scores: [i32; 2],
}

impl VisitBook {
    pub fn days(&self) -> &[Day] {
        &self.days
    }

    pub fn best_of(&self, date: Date) -> BestGames {
        if self.is_last_day(date) {
            self.best.clone()
        } else {
            BestGames::default()
        }
    }

    pub fn enter(&mut self, news: &VisitNews, today: Date) {
        let add_one = |count: &mut u32| *count = count.saturating_add(1);
        match news {
            VisitNews::DemonstrationBegan => {}
            VisitNews::VisitorCame => add_one(&mut self.turn_to(today).visitors),
            VisitNews::GameBegan => add_one(&mut self.turn_to(today).games),
            VisitNews::GameEnded => add_one(&mut self.turn_to(today).finished),
            VisitNews::Signed(game) => {
                self.turn_to(today);
                self.best.add(game.clone());
            }
            VisitNews::BestGamesWiped => self.best = BestGames::default(),
        }
    }

    fn is_last_day(&self, date: Date) -> bool {
        let last = self.days.last();
        last.is_some_and(|day| day.date == date.to_string())
    }

    /// A date can come twice, on a machine whose clock is set only once it is on the network.
    fn turn_to(&mut self, date: Date) -> &mut Day {
        if !self.is_last_day(date) {
            self.best = BestGames::default();
        }
        let date = date.to_string();
        let day = match self.days.iter().position(|day| day.date == date) {
            Some(index) => self.days.remove(index),
            None => Day {
                date,
                ..Day::default()
            },
        };
        self.days.push(day);
        self.days.drain(..self.days.len().saturating_sub(DAYS_KEPT));
        self.days.last_mut().expect("a day was just added")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let stored: StoredBook = versioned::decode(versioned::parse(bytes, VERSION)?)?;
        let has_bad_date = |day: &Day| day.date.parse::<Date>().is_err();
        if stored.days.iter().any(has_bad_date) {
            return Err(Unreadable::damaged("a date in it is wrong"));
        }
        let mut best = BestGames::default();
        for game in stored.best {
            best.add(BestGame {
                initials: game.initials.chars().take(INITIALS).collect(),
                moves: game.moves,
                score: game.scores[0],
                opponents_score: game.scores[1],
            });
        }
        Ok(Self {
            days: stored.days,
            best,
        })
    }

    pub fn write(&self) -> String {
        let to_stored = |game: &BestGame| StoredBestGame {
            initials: game.initials.clone(),
            moves: game.moves,
            scores: [game.score, game.opponents_score],
        };
        let stored = StoredBook {
            version: VERSION,
            days: self.days.clone(),
            best: self.best.list().iter().map(to_stored).collect(),
        };
        let text = serde_json::to_string_pretty(&stored);
        text.expect("every key of the book is a string") + "\n"
    }
}
