//! The journal's entries as rows. This is the file format.

use rusqlite::{Connection, Row, params};

use super::journal::{JournalEntry, RecordedGame};
use crate::game::Who;
use crate::players::{Achievement, Deed, GameEnd, GameSummary, NamedGame, PlayerChange};
use crate::rules::{Both, Player, Variation};
use crate::storage::versioned::Unreadable;

pub const TABLES: &str = "
CREATE TABLE about (identity INTEGER NOT NULL) STRICT;
INSERT INTO about VALUES (random());
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    record TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    date TEXT NOT NULL,
    rules TEXT NOT NULL,
    is_set_up INTEGER NOT NULL,
    south TEXT NOT NULL,
    north TEXT NOT NULL,
    south_name TEXT NOT NULL,
    north_name TEXT NOT NULL,
    south_score INTEGER,
    north_score INTEGER,
    winner TEXT
) STRICT;
CREATE TABLE changes (
    number INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    deed TEXT NOT NULL,
    detail TEXT NOT NULL
) STRICT;
";

/// They get the numbers from `first` on.
pub fn write(
    connection: &Connection,
    first: i64,
    entries: &[&JournalEntry],
) -> rusqlite::Result<()> {
    let mut games =
        connection.prepare("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    let mut changes = connection.prepare("INSERT INTO changes VALUES (?, ?, ?, ?)")?;
    for (number, entry) in (first..).zip(entries) {
        match entry {
            JournalEntry::Game(RecordedGame { game, checksum }) => {
                let summary = &game.summary;
                games.execute(params![
                    number,
                    game.record,
                    checksum,
                    game.date,
                    summary.rules.name,
                    summary.is_set_up,
                    summary.players[Player::South].name(),
                    summary.players[Player::North].name(),
                    game.names[Player::South],
                    game.names[Player::North],
                    summary.end.map(|end| end.scores[Player::South]),
                    summary.end.map(|end| end.scores[Player::North]),
                    summary.end.and_then(|end| end.winner).map(Player::name),
                ])?
            }
            JournalEntry::Change(change) => {
                let (deed, detail) = columns_of(&change.deed);
                changes.execute(params![number, change.player, deed, detail])?
            }
        };
    }
    Ok(())
}

/// Those from the number `first` on, in their order.
pub fn read(
    connection: &Connection,
    first: i64,
    mut take: impl FnMut(i64, JournalEntry),
) -> Result<(), Unreadable> {
    let select = |table| {
        connection.prepare(&format!(
            "SELECT * FROM {table} WHERE number >= ? ORDER BY number"
        ))
    };
    let changes: Result<Vec<_>, Unreadable> = select("changes")?
        .query_and_then([first], |row| Ok((row.get(0)?, change_in(row)?)))?
        .collect();
    let mut changes = changes?.into_iter().peekable();
    let mut games = select("games")?;
    let mut games = games.query([first])?;
    while let Some(row) = games.next()? {
        let number = row.get(0)?;
        while let Some((earlier, change)) = changes.next_if(|(other, _)| *other < number) {
            take(earlier, JournalEntry::Change(change));
        }
        take(number, JournalEntry::Game(game_in(row)?));
    }
    changes.for_each(|(number, change)| take(number, JournalEntry::Change(change)));
    Ok(())
}

fn game_in(row: &Row) -> Result<RecordedGame, Unreadable> {
    let who = |column| {
        let name: String = row.get(column)?;
        Who::named(&name).ok_or_else(|| unknown("player", &name))
    };
    let scores = Option::zip(row.get(10)?, row.get(11)?);
    let winner: Option<String> = row.get(12)?;
    let is_winner = |side: &Player| winner.as_deref() == Some(side.name());
    let summary = GameSummary {
        rules: variation(&row.get::<_, String>(4)?)?,
        is_set_up: row.get(5)?,
        players: Both([who(6)?, who(7)?]),
        end: scores.map(|scores| GameEnd {
            scores: Both(<[i32; 2]>::from(scores)),
            winner: Player::BOTH.into_iter().find(is_winner),
        }),
    };
    Ok(RecordedGame {
        checksum: row.get(2)?,
        game: NamedGame {
            record: row.get(1)?,
            date: row.get(3)?,
            names: Both([row.get(8)?, row.get(9)?]),
            summary,
        },
    })
}

fn columns_of(deed: &Deed) -> (&'static str, String) {
    match deed {
        Deed::Join => ("join", String::new()),
        Deed::Achieve(Achievement::Lesson(id)) => ("lesson", id.clone()),
        Deed::Achieve(Achievement::Problem(key)) => ("problem", key.clone()),
        Deed::Achieve(Achievement::Level(rules, level)) => ("level", format!("{rules} {level}")),
        Deed::Rename(name) => ("rename", name.clone()),
        Deed::MergeInto(name) => ("merge", name.clone()),
        Deed::Delete => ("delete", String::new()),
    }
}

fn change_in(row: &Row) -> Result<PlayerChange, Unreadable> {
    let (deed, detail): (String, String) = (row.get(2)?, row.get(3)?);
    let deed = match deed.as_str() {
        "join" => Deed::Join,
        "lesson" => Deed::Achieve(Achievement::Lesson(detail)),
        "problem" => Deed::Achieve(Achievement::Problem(detail)),
        "level" => {
            let (rules, level) = detail.split_once(' ').unwrap_or_default();
            let level = level.parse().map_err(Unreadable::damaged)?;
            Deed::Achieve(Achievement::Level(variation(rules)?.name, level))
        }
        "rename" => Deed::Rename(detail),
        "merge" => Deed::MergeInto(detail),
        "delete" => Deed::Delete,
        _ => return Err(unknown("deed", &deed)),
    };
    let player = row.get(1)?;
    Ok(PlayerChange { player, deed })
}

fn variation(name: &str) -> Result<&'static Variation, Unreadable> {
    Variation::named(name).ok_or_else(|| unknown("rules", name))
}

/// A release that writes new names has to raise the version, since a damaged byte looks just the same.
fn unknown(what: &str, name: &str) -> Unreadable {
    Unreadable::damaged(format_args!("unknown {what} `{name}`"))
}
