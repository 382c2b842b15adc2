//! Saving a game into a file that has other games. Their text stays as it is.
//!
//! Ask [`placement`] where the game would go, and then have [`put`] write it there.

use std::io::Read;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;

use super::files::{open_collection, open_within, read_file, shown, write_whole};
use super::limits::MAX_COLLECTION_BYTES;
use super::reader::{games_in, read_text, read_text_and_encoding};
use super::studies::read_collection;
use super::writer::write_study;
use super::written::WrittenGame;
use crate::study::{Collection, Lineage, ListedGame, Placement};

/// A file of several games is never replaced as a whole. With no lineage, nor is a file of one.
/// Nor is a game with a mistake, since its study has only what could be read of it.
pub fn placement(file: &Path, lineage: Option<&Lineage>) -> Result<Placement> {
    let games = read_file(file).with_context(|| cannot_read(file))?.games;
    let own = lineage.and_then(|lineage| index_of(lineage, &games));
    Ok(match (games.len(), lineage, own) {
        (_, _, Some(index)) if games[index].mistake.is_some() => Placement::AtEnd,
        (0, ..) | (1, Some(_), _) => Placement::WholeFile,
        (_, _, Some(index)) => Placement::Game(index),
        (_, _, None) => Placement::AtEnd,
    })
}

fn cannot_read(file: &Path) -> String {
    format!("cannot read {}: save under another name", shown(file))
}

/// Of games that are alike, only its old place tells which is meant.
fn index_of(lineage: &Lineage, games: &[ListedGame]) -> Option<usize> {
    let is_version = |game: &ListedGame| {
        lineage.versions.iter().any(|version| {
            version.main_line() == game.study.main_line()
                && write_study(version) == write_study(&game.study)
        })
    };
    let alike: Vec<usize> = (0..games.len())
        .filter(|&index| is_version(&games[index]))
        .collect();
    match alike[..] {
        [only] => Some(only),
        _ => lineage.index.filter(|index| alike.contains(index)),
    }
}

/// In place of the game of this index, or else at the end. Gives the file's games afterwards.
///
/// In typed text it is not plain where a game begins and ends. So the new text is read again, and
/// is written only if every other game in it is what it was.
pub fn put(file: &Path, record: &str, replaced: Option<usize>) -> Result<Collection> {
    let cannot_read = || cannot_read(file);
    let text = FileText::read(file).with_context(cannot_read)?;
    let Collection { name, path, games } = open_collection(file)?;
    let mut wanted = games;
    let new_games = read_collection(String::new(), record.as_bytes())?.games;
    let end = wanted.len()..wanted.len();
    let place = replaced.filter(|&index| index < wanted.len());
    wanted.splice(place.map_or(end, |index| index..index + 1), new_games);

    let lines = text.lines();
    let spans = match place {
        Some(index) => possible_lines(&text.text, index, lines.len()).with_context(cannot_read)?,
        None => std::iter::once(lines.len()..lines.len()).collect(),
    };
    let changed_texts = spans
        .into_iter()
        .map(|span| text.with(record, &lines[..span.start], &lines[span.end..]));
    for changed in changed_texts.flat_map(|changed| text.encodings_of(changed)) {
        if let Ok(collection) = read_collection(name.clone(), &changed[..])
            && are_same(&collection.games, &wanted)
        {
            write_whole(file, &changed)?;
            return Ok(Collection { path, ..collection });
        }
    }
    bail!(
        "the games in {} are not parted clearly enough to change one alone: save under another name",
        shown(file)
    )
}

fn are_same(some: &[ListedGame], others: &[ListedGame]) -> bool {
    let is_same = |(one, other): (&ListedGame, &ListedGame)| {
        one.study == other.study && one.mistake.is_some() == other.mistake.is_some()
    };
    some.len() == others.len() && some.iter().zip(others).all(is_same)
}

/// The indices of the lines that a game may take, the fewest first. Its comments may lie outside its moves.
fn possible_lines(text: &str, index: usize, lines: usize) -> Result<Vec<Range<usize>>> {
    let text = read_text(text.as_bytes(), u64::MAX)?;
    let spans = Vec::from_iter(games_in(&text).take(index + 2).map(|game| lines_of(&game)));
    let Some(own) = spans.get(index) else {
        return Ok(Vec::new());
    };
    let earliest = spans[..index].last().map_or(0, |before| before.end);
    let latest = spans.get(index + 1).map_or(lines, |next| next.start);
    let mut possible = vec![
        own.clone(),
        own.start..latest,
        earliest..own.end,
        earliest..latest,
    ];
    possible.retain(|span| span.start < span.end && span.end <= lines);
    Ok(possible)
}

fn lines_of(game: &WrittenGame) -> Range<usize> {
    let numbers = (game.tags.iter().map(|tag| tag.line))
        .chain(game.entries.iter().map(|entry| entry.line))
        .chain(game.results.iter().map(|result| result.line))
        .map(|number| number as usize);
    numbers.min().unwrap_or(0).saturating_sub(1)..game.last_line as usize
}

struct FileText {
    text: String,
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
}

impl FileText {
    fn read(file: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        open_within(file, MAX_COLLECTION_BYTES)?.read_to_end(&mut bytes)?;
        let (text, encoding) = read_text_and_encoding(&bytes[..], MAX_COLLECTION_BYTES)?;
        let has_byte_order_mark = Encoding::for_bom(&bytes).is_some();
        Ok(Self {
            text,
            encoding,
            has_byte_order_mark,
        })
    }

    /// Each with its end.
    fn lines(&self) -> Vec<&str> {
        let goes_on = |&byte: &u8, &next: &u8| byte != b'\n' && (byte != b'\r' || next == b'\n');
        let lines = self.text.as_bytes().chunk_by(goes_on);
        lines
            .map(|line| str::from_utf8(line).expect("it is cut at line ends"))
            .collect()
    }

    /// The record between these lines, parted from them by empty ones, and with their line ends.
    fn with(&self, record: &str, before: &[&str], after: &[&str]) -> String {
        let is_blank = |line: &&str| line.trim_ascii().is_empty();
        let above = match before.last() {
            Some(line) if !line.ends_with(['\n', '\r']) => "\n\n",
            Some(line) if !is_blank(line) => "\n",
            Some(_) | None => "",
        };
        let below = if after.first().is_some_and(is_blank) {
            "\n"
        } else {
            "\n\n"
        };
        let mut middle = format!("{above}{}{below}", record.trim_end());
        if self.text.contains("\r\n") {
            middle = middle.replace('\n', "\r\n");
        }
        [before.concat(), middle, after.concat()].concat()
    }

    /// In the file's own encoding if that has all the letters, and then in UTF-8. UTF-16 becomes UTF-8.
    fn encodings_of(&self, text: String) -> Vec<Vec<u8>> {
        let text = if self.has_byte_order_mark {
            format!("\u{feff}{text}")
        } else {
            text
        };
        match self.encoding.encode(&text) {
            (own, _, false) if own != text.as_bytes() => vec![own.into_owned(), text.into_bytes()],
            _ => vec![text.into_bytes()],
        }
    }
}
