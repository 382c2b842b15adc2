//! Writes a game as PlayOK exports its own, with tags and comments for what PlayOK lacks.
//!
//! Whatever [`write_record`] gives, the reader and the check turn into the same game again.

use jiff::civil::DateTime;

use super::notation::{WrittenMove, chance_text, hint_text};
use super::results::GameResult;
use super::tags;
use crate::game::{Happening, Ledger};
use crate::rules::{Player, Position};

const LINE_WIDTH: usize = 60;

/// The tags, an empty line, the moves, and an empty line to part this game from a next one.
pub fn write_record(ledger: &Ledger, began: DateTime) -> String {
    let tags = tags::describe(ledger, began);
    let moves = wrap(&words(ledger));
    format!("{tags}\n{moves}\n\n")
}

/// The move numbers, moves, chance games and hints in order, and last the result.
fn words(ledger: &Ledger) -> Vec<String> {
    let mut words = Vec::new();
    let mut last_number = None;
    let mut replayed = ledger.rewound(0);
    let mut hints = ledger.hints().iter().peekable();
    for (index, &act) in ledger.acts().iter().enumerate() {
        while let Some(hint) = hints.next_if(|hint| hint.after_acts == index) {
            words.push(note(&hint_text(hint.player)));
        }
        let happening = replayed
            .apply(act)
            .expect("the same setup takes the same acts");
        if let Happening::Move(played) = &happening {
            let number = played.before.move_number();
            if last_number != Some(number) {
                last_number = Some(number);
                words.push(move_number(&played.before));
            }
            words.push(WrittenMove::of(played).to_string());
        } else if let Some(text) = chance_text(&happening) {
            words.push(note(&text));
        }
    }
    words.extend(hints.map(|hint| note(&hint_text(hint.player))));
    words.push(GameResult::of(ledger.outcome()).text().into());
    words
}

/// A comment that other programs pass over.
fn note(text: &str) -> String {
    format!("{{[%{text}]}}")
}

/// Three dots stand for South's move, in a game that begins with North's.
fn move_number(position: &Position) -> String {
    let number = position.move_number();
    match position.mover() {
        Player::South => format!("{number}."),
        Player::North => format!("{number}..."),
    }
}

/// Joins words into lines of at most [`LINE_WIDTH`].
fn wrap(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + " ".len() + word.len() <= LINE_WIDTH => {
                line.push(' ');
                line.push_str(word);
            }
            Some(_) | None => lines.push(word.clone()),
        }
    }
    lines.join("\n")
}
