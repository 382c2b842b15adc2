//! The engine's lines. Any thread may write one.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use crate::computer::{Analysis, ScoredLine};
use crate::process::exit;
use crate::rules::Pit;

/// More of a bad word is not repeated.
const LONGEST_QUOTE: usize = 40;
const LONGEST_ERROR: usize = 400;

/// It ends the program if nobody is listening any more.
pub fn say(line: impl Display) {
    if writeln!(io::stdout(), "{line}").is_err() {
        exit::at_once(0);
    }
}

pub fn say_error(error: &anyhow::Error) {
    let text = format!("{error:#}");
    let on_one_line = text
        .chars()
        .map(|each| if each.is_control() { ' ' } else { each });
    let text: String = on_one_line.take(LONGEST_ERROR).collect();
    say(format_args!("info string error: {text}"));
}

/// UCI wants unknown words skipped. Saying so shows a script's author a slip of the pen.
pub fn say_skipped(words: &[&str]) {
    if !words.is_empty() {
        say(format_args!(
            "info string skipped {}",
            quoted(&words.join(" "))
        ));
    }
}

pub fn quoted(word: &str) -> String {
    let start: String = word.chars().take(LONGEST_QUOTE).collect();
    format!("{start:?}")
}

pub fn say_lines(found: &Analysis, time: Duration) {
    let Analysis { depth, nodes, .. } = found;
    let milliseconds = time.as_millis();
    let nodes_a_second = (*nodes as f64 / time.as_secs_f64().max(1e-6)) as u64;
    for (index, ScoredLine { moves, score, .. }) in found.lines.iter().enumerate() {
        let rank = index + 1;
        let moves: Vec<String> = moves.iter().map(Pit::to_string).collect();
        let moves = moves.join(" ");
        say(format_args!(
            "info depth {depth} multipv {rank} score cp {score} nodes {nodes} nps {nodes_a_second} time {milliseconds} pv {moves}"
        ));
    }
}
