//! A kiosk's book of visits: the counts for each day, and the best quick games of the last ones.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored_file::StoredFile;
use super::versioned::{self, Unreadable};
use crate::game::{BestGame, BestGames, INITIALS, VisitNews};

/// Older ones are dropped, so that the file stays small.
const DAYS_KEPT: usize = 400;
/// More than today's, so that a clock that is wrong for a while does not wipe the real day's list.
const LISTS_KEPT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VisitBook {
    /// The day that was last written to comes last.
    days: Vec<Day>,
    /// The list that was last signed comes last.
    lists: Vec<BestList>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct BestList {
    date: String,
    games: BestGames,
}

/// The fields of this and the next three types are the file format.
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
    days: Vec<Day>,
    /// Of the last of the days.
    best: Vec<StoredBestGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_best: Vec<StoredList>,
}

#[derive(Serialize, Deserialize)]
struct StoredList {
    date: String,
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
        let date = date.to_string();
        let list = self.lists.iter().find(|list| list.date == date);
        list.map(|list| list.games.clone()).unwrap_or_default()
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
                self.add_best(&today.to_string(), game.clone());
            }
            VisitNews::BestGamesWiped => self.lists.clear(),
        }
    }

    /// A date can come twice, on a machine whose clock is set only once it is on the network.
    fn turn_to(&mut self, date: Date) -> &mut Day {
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

    fn add_best(&mut self, date: &str, game: BestGame) {
        let mut list = match self.lists.iter().position(|list| list.date == date) {
            Some(index) => self.lists.remove(index),
            None => BestList {
                date: date.into(),
                games: BestGames::default(),
            },
        };
        list.games.add(game);
        self.lists.push(list);
        self.lists
            .drain(..self.lists.len().saturating_sub(LISTS_KEPT));
    }
}

impl StoredFile for VisitBook {
    const NAME: &str = "visits";
    const VERSION: u64 = 1;
    const DESCRIPTION: &str = "the latest visits";
    const ADVICE: &str = "free some space before the next start";

    /// Counts are added to, so that two kiosks can keep one book.
    type Change = (VisitNews, Date);

    fn decode(fields: Value) -> Result<Self, Unreadable> {
        let stored: StoredBook = versioned::decode(fields)?;
        let has_bad_date = |day: &Day| day.date.parse::<Date>().is_err();
        if stored.days.iter().any(has_bad_date) {
            return Err(Unreadable::damaged("a date in it is wrong"));
        }
        let last_list = stored.days.last().map(|day| StoredList {
            date: day.date.clone(),
            best: stored.best,
        });
        let mut book = Self {
            days: stored.days,
            lists: Vec::new(),
        };
        for list in stored.other_best.into_iter().chain(last_list) {
            for game in list.best {
                book.add_best(&list.date, game.into());
            }
        }
        Ok(book)
    }

    fn encode(&self) -> impl Serialize {
        let mut stored = StoredBook {
            days: self.days.clone(),
            best: Vec::new(),
            other_best: Vec::new(),
        };
        for list in &self.lists {
            let date = list.date.clone();
            let best = list.games.list().iter().map(Into::into).collect();
            if self.days.last().is_some_and(|day| day.date == date) {
                stored.best = best;
            } else {
                stored.other_best.push(StoredList { date, best });
            }
        }
        stored
    }

    fn merge(&mut self, (news, date): &Self::Change) {
        self.enter(news, *date);
    }
}

impl From<&BestGame> for StoredBestGame {
    fn from(game: &BestGame) -> Self {
        Self {
            initials: game.initials.clone(),
            moves: game.moves,
            scores: [game.score, game.opponents_score],
        }
    }
}

impl From<StoredBestGame> for BestGame {
    fn from(stored: StoredBestGame) -> Self {
        Self {
            initials: stored.initials.chars().take(INITIALS).collect(),
            moves: stored.moves,
            score: stored.scores[0],
            opponents_score: stored.scores[1],
        }
    }
}
