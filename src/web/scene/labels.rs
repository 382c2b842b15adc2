//! The words that the page's own files name.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::words::{Words, say};

const LABELS: [&str; 27] = [
    "action-menu",
    "field-language",
    "hint-hurry",
    "live-page-watch",
    "notice-drumming",
    "offer-die-stakes",
    "page-board",
    "page-buttons",
    "page-choice-waits",
    "page-computers-side",
    "page-dice",
    "page-enter",
    "page-keys",
    "page-last-game",
    "page-leave",
    "page-leave-again",
    "page-leaving",
    "page-left",
    "page-left-seat",
    "page-moves",
    "page-not-played",
    "page-offline",
    "page-read-board",
    "page-right",
    "page-taken-back",
    "page-time-left",
    "page-withdrawn",
];

#[derive(Serialize, TS)]
pub struct PageWords {
    language: &'static str,
    labels: BTreeMap<&'static str, String>,
    /// These two change as each pebble lands, so they have a # where the page puts their figure.
    ahead: String,
    left: String,
}

impl PageWords {
    pub fn new(words: Words) -> Self {
        Self {
            language: words.0.code(),
            labels: LABELS.map(|id| (id, say!(words, id))).into(),
            ahead: say!(words, "score-ahead", count = "#"),
            left: say!(words, "score-left", count = "#"),
        }
    }
}
