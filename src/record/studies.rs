//! Reads games with all their notes: one, a file of them, or whatever was pasted.

use std::io::{self, Read};

use super::annotations::Annotator;
use super::check::check;
use super::fault::Fault;
use super::reader::Reader;
use super::results::Stated;
use super::tags;
use super::written::{RecordEntry, WrittenGame};
use crate::game::GameResult;
use crate::rules::Both;
use crate::study::{Collection, ListedGame, Mistake, Study, append_text};

/// Forty times PlayOK's 2,398 games.
pub const MAX_COLLECTION_BYTES: u64 = 64 << 20;
const MAX_GAMES: usize = 200_000;
/// The moves and numbers after a mistake are kept in a comment, up to so many.
const MOST_UNPLAYED_ENTRIES: usize = 1_500;

/// A game as far as it is right. Its reader must [keep remarks](Reader::keeping_remarks).
pub fn read_study(written: &WrittenGame) -> ListedGame {
    let checked = check(written);
    let mut study = Study::of(&checked.ledger);
    tags::copy_labels(written, &mut study);

    let main_line = study.main_line().to_vec();
    let mut entries = written.entries.iter();
    let moves = entries.by_ref().filter(|entry| entry.as_move().is_some());
    let mut annotator = Annotator::of(&mut study);
    annotator.annotate(&[], &written.introduction);
    for (index, entry) in moves.take(main_line.len()).enumerate() {
        annotator.annotate(&main_line[..=index], &entry.remarks);
    }
    let is_past_limit = annotator.is_past_limit();
    let unplayed = match checked.fault {
        Some(_) => unplayed_text(entries, written),
        None => String::new(),
    };
    if !unplayed.is_empty() {
        append_text(&mut study.note_mut(&main_line).comment, &unplayed);
    }

    let too_large = is_past_limit.then(|| Fault {
        line: written.entries.first().map_or(1, |entry| entry.line),
        what: "the game has too many variations and comments: part it into several".into(),
    });
    let mistake = checked.fault.or(too_large);
    ListedGame {
        study,
        result: GameResult::of(checked.ledger.outcome()),
        mistake: mistake.map(|Fault { line, what }| Box::new(Mistake { line, what })),
        file: None,
        index: None,
    }
}

/// So that whoever mends the mistake has the rest of the game before them.
fn unplayed_text<'a>(entries: impl Iterator<Item = &'a RecordEntry>, game: &WrittenGame) -> String {
    let mut text = String::new();
    for entry in entries.take(MOST_UNPLAYED_ENTRIES) {
        if let Some(number) = entry.as_number() {
            append_text(&mut text, &format!("{number}."));
        }
        if let Some(written) = entry.as_move() {
            append_text(&mut text, &written.to_string());
            append_text(&mut text, entry.remarks.trim());
        }
    }
    let result = match game.results.last().map(|written| written.stated) {
        Some(Stated::Result(result)) => result.text().into(),
        Some(Stated::Stores(Both([south, north]))) => format!("{south}-{north}"),
        None => game.tag_value("Result").unwrap_or_default().into(),
    };
    append_text(&mut text, result.trim_matches('*'));
    text
}

/// All the games of a text, the wrong ones too. An error of the kind `InvalidData` names the cause
/// and the next step.
pub fn read_collection(name: String, source: impl Read) -> io::Result<Collection> {
    let mut source = source.take(MAX_COLLECTION_BYTES + 1);
    let mut games = Vec::new();
    for written in Reader::keeping_remarks(&mut source)? {
        if games.len() == MAX_GAMES {
            return Err(too_large());
        }
        games.push(ListedGame {
            index: Some(games.len()),
            ..read_study(&written?)
        });
    }
    if source.limit() == 0 {
        return Err(too_large());
    }
    games.shrink_to_fit();
    Ok(Collection {
        name,
        path: None,
        games,
    })
}

pub fn too_large() -> io::Error {
    let megabytes = MAX_COLLECTION_BYTES >> 20;
    let what =
        format!("it has more than {megabytes} MB or {MAX_GAMES} games: part it into several files");
    io::Error::new(io::ErrorKind::InvalidData, what)
}
