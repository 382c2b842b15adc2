//! The system's clipboard, through arboard, and what a pasted text turns out to be.

use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow};

use crate::basics::complaint::Complaint;
use crate::process::threads::lock;
use crate::record::{Unread, bad_position, oware, read_collection};
use crate::rules::{Position, Rules, VARIATIONS, is_auales_position};
use crate::viewer::Arrival;

/// In bytes. No position takes more.
const LONGEST_POSITION: usize = 300;

/// Opened at its first use, and then kept: on Linux, what was copied lasts only as long as this does.
#[derive(Default)]
pub struct Clipboard(Mutex<Option<arboard::Clipboard>>);

impl Clipboard {
    pub fn text(&self) -> Result<String> {
        self.with(arboard::Clipboard::get_text)
    }

    pub fn set_text(&self, text: String) -> Result<()> {
        self.with(|clipboard| clipboard.set_text(text))
    }

    fn with<T>(
        &self,
        call: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T> {
        let mut slot = lock(&self.0);
        let clipboard = match &mut *slot {
            Some(clipboard) => clipboard,
            None => slot.insert(arboard::Clipboard::new().map_err(explain)?),
        };
        call(clipboard).map_err(explain)
    }
}

fn explain(error: arboard::Error) -> anyhow::Error {
    match error {
        arboard::Error::ContentNotAvailable => {
            anyhow!("the clipboard holds no text: copy a game or a position first")
        }
        _ => anyhow!("the clipboard cannot be used ({error}): save and open a file instead"),
    }
}

/// A position, or one game or more. A game that is wrong from its first move is an error.
pub fn read_paste(text: &str, rules: Rules) -> Result<Arrival, Unread> {
    let text = text.trim_matches(|each: char| each.is_whitespace() || each == '\u{feff}');
    if looks_like_position(text) {
        return read_position(text.trim_matches('"'), rules).map(Arrival::Position);
    }
    let collection = read_collection(String::new(), text.as_bytes())?;
    if let [only] = &collection.games[..]
        && let Some(mistake) = &only.mistake
        && only.study.main_line().is_empty()
    {
        return Err(Unread::on_line(mistake.line, mistake.complaint.clone()));
    }
    if collection.games.is_empty() {
        return Err(Unread(
            Complaint::new("unread-paste").with("example", rules.start()),
        ));
    }
    Ok(Arrival::Games(Arc::new(collection)))
}

/// Aualé's form, or two rows with a slash between them and none of a record's dots and brackets.
fn looks_like_position(text: &str) -> bool {
    let has_rows = text.split_once('/').is_some_and(|(north, south)| {
        !south.contains('/') && (north.contains([',', 'S']) || south.contains([',', 'S']))
    });
    (has_rows || is_auales_position(text.trim_matches('"')))
        && text.len() <= LONGEST_POSITION
        && !text.contains(['.', '[', '{', '\n'])
}

/// By the rules on the board if it fits them, and otherwise by the first game's that it does.
fn read_position(text: &str, rules: Rules) -> Result<Position, Unread> {
    rules.read_position(text).or_else(|error| {
        let likeliest = is_auales_position(text).then(oware);
        let mut others = likeliest.into_iter().chain(VARIATIONS.iter().copied());
        let fitting = others.find_map(|other| Rules::new(other).read_position(text).ok());
        fitting.ok_or_else(|| Unread(bad_position(&error)))
    })
}
