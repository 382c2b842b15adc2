//! Writes a game as PlayOK exports its own, with tags and comments for what PlayOK lacks.
//!
//! Whatever is written here, the reader turns into the same game again, with the same notes.

use jiff::civil::DateTime;

use super::notation::{chance_text, hint_text};
use super::{comment, tags};
use crate::game::{GameResult, Ledger};
use crate::study::{Incident, MoveMark, Note, OutlinePart, OutlinedMove, Study};

const LINE_WIDTH: usize = 60;

/// A game that has been played here.
pub fn write_record(ledger: &Ledger, began: DateTime) -> String {
    let result = GameResult::of(ledger.outcome());
    record(&tags::describe(ledger, began), &Study::of(ledger), result)
}

pub fn write_study(study: &Study) -> String {
    let game = study.game();
    let result = GameResult::of(game.outcome());
    record(&tags::describe_study(study, &game), study, result)
}

/// The tags, an empty line, the moves, and an empty line to part this game from a next one.
fn record(tags: &str, study: &Study, result: GameResult) -> String {
    let mut text = MoveText::default();
    text.add_after_move(study.note(&[]));
    for part in study.outline() {
        match part {
            OutlinePart::Move(outlined) => text.add_move(&outlined),
            OutlinePart::Open => text.open_variation(),
            OutlinePart::Close => text.close_variation(),
        }
    }
    text.add(result.text());
    format!("{tags}\n{}\n\n", wrap(&text.words))
}

#[derive(Default)]
struct MoveText {
    /// What a line may break between.
    words: Vec<String>,
    nesting: usize,
    is_bracket_due: bool,
}

impl MoveText {
    fn add(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.is_bracket_due) {
            "("
        } else {
            ""
        };
        self.words.push(format!("{bracket}{word}"));
    }

    fn open_variation(&mut self) {
        self.nesting += 1;
        self.is_bracket_due = true;
    }

    fn close_variation(&mut self) {
        self.nesting -= 1;
        if let Some(last) = self.words.last_mut() {
            last.push(')');
        }
    }

    fn add_move(&mut self, outlined: &OutlinedMove) {
        self.add_comment(outlined.lead_in());
        // A second `1.` in the main line may be taken for another game.
        let is_in_first_row = outlined.played.before.move_number() == 1;
        let repeats_first = self.nesting == 0 && is_in_first_row && outlined.route.len() > 1;
        if let Some(number) = outlined.number().filter(|_| !repeats_first) {
            self.add(&number);
        }
        let mark = outlined.note.and_then(|note| note.mark);
        self.add(&format!(
            "{}{}",
            outlined.played,
            mark.map_or("", MoveMark::text)
        ));
        if let Some(note) = outlined.note {
            for glyph in &note.glyphs {
                self.add(&format!("${glyph}"));
            }
            self.add_after_move(note);
        }
    }

    fn add_after_move(&mut self, note: &Note) {
        for incident in &note.incidents {
            let text = match incident {
                Incident::Chance(_, happening) => chance_text(happening),
                // Only a game has hints.
                Incident::Hint(player) => (self.nesting == 0).then(|| hint_text(*player)),
            };
            if let Some(text) = text {
                self.add(&format!("{{[%{text}]}}"));
            }
        }
        self.add_comment(&note.comment);
    }

    fn add_comment(&mut self, text: &str) {
        if text.contains(|character| character != ' ') {
            for word in comment::format(text).split(' ') {
                self.add(word);
            }
        }
    }
}

/// Joins words into lines of at most [`LINE_WIDTH`] bytes, unless one is longer by itself.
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
