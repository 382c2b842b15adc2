//! All the players, and which of them a name means.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::standing::RatedStrength;
use super::{
    Achievement, Deed, GameEnd, GameSummary, GameVerdict, NameKey, NamedGame, PlayerChange,
    Progress, Standing, tidy_name,
};
use crate::game::Who;
use crate::rules::{Both, Player};

/// Give it the journal's entries in their order, by [`enter`](Self::enter) and [`change`](Self::change).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct People {
    /// Those who are gone stay here, so that their opponents keep their games and ratings.
    persons: Vec<Person>,
    /// Former names too, since a game that was begun under one may be finished later.
    by_name: HashMap<NameKey, usize>,
    /// The oldest first.
    games: Vec<CountedGame>,
    entries: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// Empty for the nameless one.
    pub name: String,
    pub key: NameKey,
    pub progress: Progress,
    pub standing: Standing,
    /// Deleted, or merged into another.
    is_gone: bool,
    /// It rises with each of their games and deeds.
    last_seen: u64,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq)]
struct CountedGame {
    record: Arc<str>,
    date: Arc<str>,
    summary: GameSummary,
    end: GameEnd,
    /// Indices of persons.
    seats: Both<Option<usize>>,
}

/// A finished game, as one of its players had it.
pub struct OwnGame<'a> {
    pub record: &'a str,
    pub date: &'a str,
    pub summary: &'a GameSummary,
    pub end: GameEnd,
    pub side: Player,
    /// None for the computer, and for a guest with no name.
    pub opponent: Option<&'a Person>,
}

/// Looking.
impl People {
    /// By their name, or by a former one that nobody has taken.
    pub fn find(&self, name: &str) -> Option<&Person> {
        Some(&self.persons[self.index_of(name)?])
    }

    /// Only by the name that they have now.
    pub fn called(&self, name: &str) -> Option<&Person> {
        self.find(name)
            .filter(|person| person.key == NameKey::of(name))
    }

    /// All who have a name, the most recent first.
    pub fn named(&self) -> Vec<&Person> {
        let is_listed = |person: &&Person| !person.is_gone && !person.key.is_nameless();
        let mut named = Vec::from_iter(self.persons.iter().filter(is_listed));
        named.sort_by_key(|person| Reverse(person.last_seen));
        named
    }

    pub fn has(&self, name: &str, achievement: &Achievement) -> bool {
        self.find(name)
            .is_some_and(|person| person.progress.has(achievement))
    }

    /// Even somebody who is gone.
    pub fn has_anybody(&self, achievement: &Achievement) -> bool {
        let mut persons = self.persons.iter();
        persons.any(|person| person.progress.has(achievement))
    }

    /// The newest first.
    pub fn games_of<'a>(&'a self, person: &'a Person) -> impl Iterator<Item = OwnGame<'a>> {
        person.standing.games.iter().rev().map(move |&index| {
            let game = &self.games[index];
            let at = |side| game.seats[side].map(|seated| &self.persons[seated]);
            let is_south = at(Player::South).is_some_and(|south| std::ptr::eq(south, person));
            let side = if is_south {
                Player::South
            } else {
                Player::North
            };
            OwnGame {
                record: &game.record,
                date: &game.date,
                summary: &game.summary,
                end: game.end,
                side,
                opponent: at(side.opponent()),
            }
        })
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        let index = *self.by_name.get(&NameKey::of(name))?;
        (!self.persons[index].is_gone).then_some(index)
    }
}

/// Games.
impl People {
    pub fn enter(&mut self, game: &NamedGame) {
        // South is seated last, and so is offered first for the next game.
        let north = self.seat(game, Player::North);
        let seats = Both([self.seat(game, Player::South), north]);
        let Some(end) = game.summary.end else {
            return;
        };
        if let Some((winner, achievement)) = game.summary.level_beaten()
            && let Some(index) = seats[winner]
        {
            self.persons[index].progress.0.insert(achievement);
        }
        self.games.push(CountedGame {
            record: Arc::clone(&game.record),
            date: Arc::clone(&game.date),
            summary: game.summary.clone(),
            end,
            seats,
        });
        self.count(self.games.len() - 1);
    }

    /// Whom one side of a game counts for.
    fn seat(&mut self, game: &NamedGame, side: Player) -> Option<usize> {
        let is_human = |side| game.summary.players[side] == Who::Human;
        let key = NameKey::of(&game.names[side]);
        // Between two people, the one with no name may be anybody.
        let is_guest = key.is_nameless() && is_human(side.opponent());
        // A game gets its record only when the next begins, and must not bring back a deleted player.
        let is_leftover = game.summary.end.is_none() && self.by_name.contains_key(&key);
        (is_human(side) && !is_guest && !is_leftover).then(|| self.meet(&game.names[side]))
    }

    fn count(&mut self, index: usize) {
        let game = &self.games[index];
        // After a merge, somebody may turn out to have played both sides.
        let is_alone = game.seats[Player::South] == game.seats[Player::North];
        let proves_nothing = is_alone || game.summary.is_set_up;
        let strengths = Both::from_fn(|side| match game.summary.players[side] {
            Who::Computer(level) => Some(RatedStrength::of_level(level)),
            Who::Human => game.seats[side].map(|seated| self.persons[seated].standing.strength),
        });
        for side in Player::BOTH {
            if let Some(seated) = game.seats[side]
                && !(is_alone && side == Player::North)
            {
                let opponent = strengths[side.opponent()].filter(|_| !proves_nothing);
                let standing = &mut self.persons[seated].standing;
                standing.count(index, GameVerdict::of(game.end, side), opponent);
            }
        }
    }
}

/// Changes.
impl People {
    pub fn change(&mut self, PlayerChange { player, deed }: &PlayerChange) {
        match (deed, self.index_of(player)) {
            (Deed::Join, _) => {
                if self.called(player).is_none() {
                    self.by_name.remove(&NameKey::of(player));
                }
                self.meet(player);
            }
            (Deed::Achieve(achievement), _) => {
                let index = self.meet(player);
                self.persons[index].progress.0.insert(achievement.clone());
            }
            (Deed::Rename(name), Some(index)) => self.rename(index, name),
            (Deed::MergeInto(name), Some(index)) => self.merge(index, name),
            (Deed::Delete, Some(index)) => self.persons[index].is_gone = true,
            (Deed::Rename(_) | Deed::MergeInto(_) | Deed::Delete, None) => {}
        }
    }

    /// Whom the name means, or else somebody new. They become the most recent.
    fn meet(&mut self, name: &str) -> usize {
        let index = self.index_of(name).unwrap_or_else(|| {
            self.persons.push(Person::default());
            self.give_name(self.persons.len() - 1, name);
            self.persons.len() - 1
        });
        self.entries += 1;
        self.persons[index].last_seen = self.entries;
        index
    }

    fn give_name(&mut self, index: usize, name: &str) {
        let person = &mut self.persons[index];
        person.key = NameKey::of(name);
        if !person.key.is_nameless() {
            person.name = tidy_name(name);
        }
        self.by_name.insert(person.key.clone(), index);
    }

    fn rename(&mut self, index: usize, name: &str) {
        let is_anothers = self.called(name).is_some() && self.index_of(name) != Some(index);
        if !is_anothers && !NameKey::of(name).is_nameless() {
            self.release_if_nameless(index);
            self.give_name(index, name);
        }
    }

    fn merge(&mut self, from: usize, name: &str) {
        let Some(into) = self.index_of(name).filter(|&into| into != from) else {
            return;
        };
        self.release_if_nameless(from);
        self.persons[from].is_gone = true;
        let achievements = self.persons[from].progress.0.clone();
        self.persons[into].progress.0.extend(achievements);
        let seats = self.games.iter_mut().flat_map(|game| &mut game.seats.0);
        let mentions = seats.flatten().chain(self.by_name.values_mut());
        for mention in mentions.filter(|mention| **mention == from) {
            *mention = into;
        }
        // Each rating rests on all the games before it.
        for person in &mut self.persons {
            person.standing = Standing::default();
        }
        (0..self.games.len()).for_each(|index| self.count(index));
    }

    /// The next person with no name is somebody else.
    fn release_if_nameless(&mut self, index: usize) {
        if self.persons[index].key.is_nameless() {
            self.by_name.remove(&NameKey::default());
        }
    }
}
