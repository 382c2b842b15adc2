//! Reads games with all their notes: one, a file of them, or whatever was pasted.

use std::io::Read;

use super::annotations::Annotator;
use super::check::check;
use super::limits::{MAX_COLLECTION_BYTES, MAX_COLLECTION_GAMES};
use super::notation::MoveScore;
use super::reader::{games_in, read_text};
use super::refusal::Unread;
use super::results::Stated;
use super::tags;
use super::written::{RecordEntry, WrittenGame};
use crate::basics::complaint::Complaint;
use crate::game::GameResult;
use crate::rules::Both;
use crate::study::{Collection, ListedGame, Mistake, Study, append_text};

/// The moves and numbers after a mistake are kept in a comment, up to so many.
const MOST_UNPLAYED_ENTRIES: usize = 1_500;

/// A game as far as it is right.
pub fn read_study(written: &WrittenGame) -> ListedGame {
    let checked = check(written);
    let mut study = Study::of(&checked.ledger);
    let result = GameResult::of(checked.ledger.outcome());
    tags::copy_tags(written, result, &mut study);

    let (start, main_line) = (study.setup.start, study.main_line().to_vec());
    let mut entries = written.entries.iter();
    let moves = entries.by_ref().filter(|entry| entry.as_move().is_some());
    let mut annotator = Annotator::of(&mut study);
    annotator.annotate(&[], &written.introduction);
    for (index, entry) in moves.take(main_line.len()).enumerate() {
        if let Some(written) = entry.as_move()
            && let Some(MoveScore::Apart(_)) = written.score
            && let Some(played) = start.play_line(&main_line[..=index]).last()
        {
            annotator.add_alternative(&main_line[..index], written, played);
        }
        annotator.annotate(&main_line[..=index], &entry.remarks);
    }
    let is_past_limit = annotator.is_past_limit();
    let unplayed = match checked.mistake {
        Some(_) => unplayed_text(entries, written),
        None => String::new(),
    };
    if !unplayed.is_empty() {
        append_text(&mut study.note_mut(&main_line).comment, &unplayed);
    }

    let too_large = is_past_limit.then(|| Mistake {
        line: written.entries.first().map_or(1, |entry| entry.line),
        complaint: Complaint::new("mistake-too-many-variations"),
    });
    ListedGame {
        study,
        result,
        mistake: checked.mistake.or(too_large).map(Box::new),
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

/// All the games of a file, the wrong ones too.
pub fn read_collection(name: String, source: impl Read) -> Result<Collection, Unread> {
    let text = read_text(source, MAX_COLLECTION_BYTES)?;
    let mut games = Vec::new();
    for written in games_in(&text) {
        if games.len() == MAX_COLLECTION_GAMES {
            let complaint = Complaint::new("unread-too-many-games");
            return Err(Unread(complaint.with("games", MAX_COLLECTION_GAMES)));
        }
        games.push(ListedGame {
            index: Some(games.len()),
            ..read_study(&written)
        });
    }
    games.shrink_to_fit();
    Ok(Collection {
        name,
        path: None,
        games,
    })
}
