//! What a game's files are called, and which of two is the newer.
//!
//! A name such as `2026-12-30_14-05-09_123beef-n42` tells when the game began, and ends in its
//! number in its folder. Only the number says what is newest, since a clock can be wrong.

use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering};
use std::{fmt, io};

use jiff::civil::DateTime;

use super::disk;

const TIME_FORMAT: &str = "%Y-%m-%d_%H-%M-%S";
/// Three digits of milliseconds, and four that tell apart the games of one millisecond.
const SUFFIX_LENGTH: usize = 7;
const NUMBER_MARK: &str = "-n";

/// The older sorts first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameName {
    /// The files of earlier releases have none. They come before all others, by their ids.
    number: Option<u64>,
    pub id: GameId,
}

/// What a game's save and its record have in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(String);

impl GameName {
    /// Any text is a name, since people put files of their own among ours.
    pub fn of(stem: &str) -> Self {
        Self::numbered(stem).unwrap_or_else(|| Self {
            number: None,
            id: GameId(stem.into()),
        })
    }

    fn numbered(stem: &str) -> Option<Self> {
        let (id, number) = stem.rsplit_once(NUMBER_MARK)?;
        let name = Self {
            number: Some(number.parse().ok()?),
            id: GameId(id.into()),
        };
        // `-n07` is no number of ours, and would lead to another file.
        (name.to_string() == stem).then_some(name)
    }

    /// Of a folder's files that have one of these extensions. Each comes once, the newest first.
    pub fn all_in(folder: &Path, extensions: &[&str]) -> io::Result<Vec<Self>> {
        let stems = disk::stems(folder, extensions)?;
        let mut names: Vec<Self> = stems.iter().map(|stem| Self::of(stem)).collect();
        names.sort();
        names.dedup();
        names.reverse();
        Ok(names)
    }

    /// The name that makes a game newer than all the `others`.
    pub fn after(others: &[Self], id: &GameId) -> Self {
        let highest = others.iter().filter_map(|other| other.number).max();
        Self {
            number: Some(highest.unwrap_or(0).saturating_add(1)),
            id: id.clone(),
        }
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.number {
            Some(number) => write!(formatter, "{}{NUMBER_MARK}{number}", self.id),
            None => self.id.fmt(formatter),
        }
    }
}

impl GameId {
    /// The local time and a count. It starts at random, for two copies that run at once.
    pub fn unique() -> Self {
        static COUNT: LazyLock<AtomicU16> = LazyLock::new(|| AtomicU16::new(rand::random()));
        let now = jiff::ZonedDateTime::now();
        let time = now.strftime(TIME_FORMAT);
        let millisecond = now.millisecond();
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        Self(format!("{time}_{millisecond:03}{count:04x}"))
    }

    /// The id of ours that a file's name begins with, as that of a copy of the file still does.
    pub fn leading(stem: &str) -> Option<Self> {
        let length = "2026-12-30_14-05-09_".len() + SUFFIX_LENGTH;
        Some(Self(stem.get(..length)?.into())).filter(Self::is_ours)
    }

    /// When the game began, unless somebody else named its file.
    pub fn began(&self) -> Option<DateTime> {
        let (time, suffix) = self.0.rsplit_once('_')?;
        let is_hexadecimal = suffix.bytes().all(|byte| byte.is_ascii_hexdigit());
        if suffix.len() != SUFFIX_LENGTH || !is_hexadecimal {
            return None;
        }
        DateTime::strptime(TIME_FORMAT, time).ok()
    }

    /// Whether this program made it up.
    pub fn is_ours(&self) -> bool {
        self.began().is_some()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::GameId;

    #[test]
    fn games_that_begin_at_once_have_different_ids() {
        let ids = BTreeSet::from_iter((0..20_000).map(|_| GameId::unique()));
        assert_eq!(ids.len(), 20_000);
        assert!(ids.iter().all(GameId::is_ours));
    }
}
