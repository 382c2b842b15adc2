//! The games of a file: searching them, and what was played from a position.
//!
//! It keeps no index of positions. Stores never shrink, so a game is given up as soon as one of
//! them has passed the position's, and playing the games again is quicker than an index is to build.

use std::path::PathBuf;
use std::sync::Arc;

use super::Study;
use crate::basics::complaint::Complaint;
use crate::game::GameResult;
use crate::rules::{Pit, Player, Position};

/// A study as it stands after a change.
#[derive(Clone, Debug)]
pub struct ChangedStudy {
    /// Differs for each study that is opened.
    pub number: u64,
    pub opened_from: Option<StudyFile>,
    pub study: Arc<Study>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    /// Its file's. Empty for games that were pasted.
    pub name: String,
    /// Absolute, since files in two folders may have one name.
    pub path: Option<PathBuf>,
    pub games: Vec<ListedGame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    /// As far as its record is right.
    pub study: Study,
    pub result: GameResult,
    pub mistake: Option<Box<Mistake>>,
    /// Where it is one of the user's own studies.
    pub file: Option<StudyFile>,
    /// Among the games that it was read with.
    pub index: Option<usize>,
}

/// What an open study can be found by among the games of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineage {
    /// In the file that it was opened from.
    pub index: Option<usize>,
    /// As it was opened, and as it has been saved since.
    pub versions: Vec<Arc<Study>>,
}

/// Where something goes in a file that exists already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    WholeFile,
    /// In place of the game of this index.
    Game(usize),
    AtEnd,
}

/// What is wrong with a record, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 1.
    pub line: u32,
    pub complaint: Complaint,
}

/// A study's file in the data folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyFile {
    pub name: Box<str>,
    /// Of its content when it was read.
    pub checksum: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayedFrom {
    /// The commonest first.
    pub moves: Vec<Continuation>,
    /// The indices of the games that came to the position, in order.
    pub games: Vec<usize>,
}

/// A move, and how its games ended for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub pit: Pit,
    /// The unfinished ones too.
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Continuation {
    fn new(pit: Pit) -> Self {
        Self {
            pit,
            games: 0,
            wins: 0,
            draws: 0,
            losses: 0,
        }
    }

    fn count(&mut self, result: GameResult, mover: Player) {
        self.games += 1;
        match result {
            GameResult::Won(winner) if winner == mover => self.wins += 1,
            GameResult::Won(_) => self.losses += 1,
            GameResult::Drawn => self.draws += 1,
            GameResult::Unfinished | GameResult::NotPlayed(_) => {}
        }
    }

    /// Of the points in the games that were finished, if any was.
    pub fn percentage(self) -> Option<u32> {
        let finished = self.wins + self.draws + self.losses;
        (100 * self.wins + 50 * self.draws + finished / 2).checked_div(finished)
    }
}

impl Collection {
    /// The indices of the games that every word of a query fits: as a part of a name, the title or
    /// the date, as the result, or as `#` and the game's number.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let read = |word| {
            self.whole_name(word)
                .unwrap_or_else(|| QueryTerm::read(word))
        };
        let terms: Vec<QueryTerm> = query.split_whitespace().map(read).collect();
        let fits = |&index: &usize| {
            terms
                .iter()
                .all(|term| term.fits(&self.games[index], index))
        };
        (0..self.games.len()).filter(fits).collect()
    }

    /// So that Ali can be found without Alia.
    fn whole_name(&self, word: &str) -> Option<QueryTerm> {
        if !word.contains(char::is_alphabetic) {
            return None;
        }
        let lower = word.to_lowercase();
        let is_a_name = self.games.iter().any(|game| game.has_in_names(&lower));
        is_a_name.then_some(QueryTerm::Name(lower))
    }

    /// By whatever order of moves the games came there.
    pub fn played_from(&self, position: &Position) -> PlayedFrom {
        let mut moves: Vec<Continuation> = position.legal().map(Continuation::new).collect();
        let mut games = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            let Some(length) = game.moves_until(position) else {
                continue;
            };
            games.push(index);
            let played = game.study.main_line().get(length);
            if let Some(next) = moves.iter_mut().find(|next| Some(&next.pit) == played) {
                next.count(game.result, position.mover());
            }
        }
        moves.retain(|next| next.games > 0);
        moves.sort_by_key(|next| std::cmp::Reverse(next.games));
        PlayedFrom { moves, games }
    }
}

impl From<Study> for ListedGame {
    fn from(study: Study) -> Self {
        Self {
            result: study.result(),
            study,
            mistake: None,
            file: None,
            index: None,
        }
    }
}

impl ListedGame {
    fn has_in_names(&self, lower_word: &str) -> bool {
        let names = self.study.setup.names.0.iter();
        let mut words = names.flat_map(|name| name.split([' ', ',']));
        words.any(|word| word.to_lowercase() == lower_word)
    }

    /// A game opens at its start, and a wrong one at its mistake.
    pub fn length_to_open_at(&self) -> usize {
        match self.mistake {
            Some(_) => self.study.main_line().len(),
            None => 0,
        }
    }

    /// How many moves its main line takes to a position, if it gets there.
    pub fn moves_until(&self, wanted: &Position) -> Option<usize> {
        let mut position = self.study.setup.start;
        let mut moves = self.study.main_line().iter();
        let mut length = 0;
        loop {
            let has_passed = |player| position.store(player) > wanted.store(player);
            if Player::BOTH.into_iter().any(has_passed) {
                return None;
            }
            if position.stored() == wanted.stored() && position.repeats(wanted) {
                return Some(length);
            }
            position = position.after(*moves.next()?).ok()?;
            length += 1;
        }
    }
}

/// A word of a query.
enum QueryTerm {
    Result(GameResult),
    Number(usize),
    /// A whole word of a name, in lower case.
    Name(String),
    /// In lower case, and as a date would be written in a record.
    Text {
        lower: String,
        as_date: String,
    },
}

impl QueryTerm {
    fn read(word: &str) -> Self {
        if let Some(number) = word
            .strip_prefix(['#', '№'])
            .and_then(|digits| digits.parse().ok())
        {
            return Self::Number(number);
        }
        match word {
            "1-0" | "1:0" | "2:0" => Self::Result(GameResult::Won(Player::South)),
            "0-1" | "0:1" | "0:2" => Self::Result(GameResult::Won(Player::North)),
            "1/2-1/2" | "1/2" | "½-½" | "½" | "1:1" | "=" => Self::Result(GameResult::Drawn),
            "*" => Self::Result(GameResult::Unfinished),
            _ => Self::Text {
                lower: word.to_lowercase(),
                as_date: year_first(word),
            },
        }
    }

    fn fits(&self, game: &ListedGame, index: usize) -> bool {
        let study = &game.study;
        match self {
            Self::Result(result) => game.result == *result,
            Self::Number(number) => index + 1 == *number,
            Self::Name(lower) => game.has_in_names(lower),
            Self::Text { lower, as_date } => {
                let [south, north] = &study.setup.names.0;
                let has_it = |text: &String| text.to_lowercase().contains(lower);
                study.date.contains(as_date)
                    || [south, north, &study.title, &study.date]
                        .into_iter()
                        .any(has_it)
            }
        }
    }
}

/// `26.12.2024` and `2024-12-26` both become `2024.12.26`.
fn year_first(date: &str) -> String {
    let mut parts: Vec<&str> = date.split(['.', '-', '/']).collect();
    if parts.last().is_some_and(|last| last.len() == "2024".len()) {
        parts.reverse();
    }
    parts.join(".")
}
