//! Input from a pipe or a file: one word a line, each waiting until a person is to act.

use std::future::pending;
use std::io;

use anyhow::Result;
use tokio::sync::mpsc;

use super::transcript::Transcript;
use crate::app::{Event, Input};
use crate::controls::{Button, Press, Source, Stroke};
use crate::game::{Act, Choice, Command, Due};
use crate::host::{Discovery, FrontEnd};
use crate::process::decoding::DecodedPipe;
use crate::process::input_line::InputLine;
use crate::process::log::warn;
use crate::process::threads;
use crate::record::cup_of_letter;
use crate::rules::Pit;
use crate::viewer::View;

/// In bytes. The rest of a longer line is skipped.
const LONGEST_LINE: u64 = 100;

pub struct Piped {
    lines: mpsc::Receiver<String>,
    /// Read, but not yet due.
    waiting_line: Option<String>,
    transcript: Transcript,
}

enum Meaning {
    Due(Input),
    NotYet,
    Bad { complaint: String },
}

impl Piped {
    pub fn start(transcript: Transcript) -> Result<Self> {
        let (sender, lines) = mpsc::channel(1);
        threads::spawn("input", move || read_lines(&sender))?;
        Ok(Self {
            lines,
            waiting_line: None,
            transcript,
        })
    }

    async fn next_line(&mut self) -> Option<String> {
        match self.waiting_line.take() {
            Some(line) => Some(line),
            None => self.lines.recv().await,
        }
    }
}

impl FrontEnd for Piped {
    fn show(&mut self, view: &View, events: &[Event]) {
        self.transcript.show(view, events);
    }

    async fn input(&mut self, view: &View, discovery: Discovery) -> Input {
        while let Some(line) = self.next_line().await {
            match meaning(&line, view) {
                Meaning::Due(input) => return input,
                Meaning::Bad { complaint } => warn(complaint),
                Meaning::NotYet => {
                    self.waiting_line = Some(line);
                    return pending().await;
                }
            }
        }
        let could_have_a_box = view.has_boxes || discovery == Discovery::Looking;
        let could_have_a_page = view.codes.is_some();
        if needs_person(view) && !could_have_a_box && !could_have_a_page {
            return Input::Quit;
        }
        pending().await
    }
}

fn read_lines(sender: &mpsc::Sender<String>) {
    let mut input = DecodedPipe::new(io::stdin().lock());
    while let Some(InputLine { text, is_cut }) = InputLine::read(&mut input, LONGEST_LINE) {
        let mut line = text;
        if is_cut {
            line.push('…');
        }
        if line.is_empty() {
            continue;
        }
        if sender.blocking_send(line).is_err() {
            return;
        }
    }
}

fn human_choice(view: &View) -> Option<&Choice> {
    let choice = view.board.choice()?;
    let is_open_to_a_person = view.players[choice.player].is_human && view.dialog.is_none();
    is_open_to_a_person.then_some(choice)
}

fn needs_person(view: &View) -> bool {
    view.dialog.is_some() || human_choice(view).is_some()
}

fn meaning(line: &str, view: &View) -> Meaning {
    let button = match line.to_lowercase().as_str() {
        "left" => Button::Left,
        "right" => Button::Right,
        "enter" => Button::Enter,
        _ => return meaning_as_pit(line, view),
    };
    if !needs_person(view) {
        return Meaning::NotYet;
    }
    Meaning::Due(Input::Press(Press::fresh(
        Source::Script,
        button,
        Stroke::Tap,
    )))
}

fn meaning_as_pit(line: &str, view: &View) -> Meaning {
    let cup = cup_of_letter(line, &view.board.position);
    let Some(pit) = cup
        .map(|cup| cup.pit)
        .or(line.parse().ok().and_then(Pit::numbered))
    else {
        let complaint =
            format!("{line:?} is not understood: write a pit's number, left, right or enter");
        return Meaning::Bad { complaint };
    };
    let Some(choice) = human_choice(view) else {
        return Meaning::NotYet;
    };
    if cup.is_some_and(|cup| cup.row != choice.player) {
        let complaint =
            format!("{line:?} is the other player's cup: South's are A to F, and North's a to f");
        return Meaning::Bad { complaint };
    }
    let act = Act::Move(pit);
    if choice.options.contains(&act) {
        return Meaning::Due(Input::Command(choice.player, Command::Choose(act)));
    }
    let complaint = match choice.due {
        Due::Move => {
            let legal = view.board.position.legal();
            format!("pit {pit} cannot be played: choose one of {legal}")
        }
        Due::Die | Due::Cards => format!(
            "pit {pit} cannot be played while a chance game waits: write left, right or enter"
        ),
    };
    Meaning::Bad { complaint }
}
