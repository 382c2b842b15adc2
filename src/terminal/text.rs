//! The game as lines of text.

use std::fmt::Write;
use std::time::Duration;

use crate::app::Event;
use crate::controls::{BoxEvent, Plugging};
use crate::game::{Act, Choice, Due, GameEvent};
use crate::rules::{Hole, Place, Player};
use crate::viewer::{Dialog, Saving, View};
use crate::words::{clock_text, say};

/// In characters.
const HOLE_WIDTH: usize = 5;

/// The board with what is asked now, or the open dialog. `time_left` is shown if it is given.
pub fn screen(view: &View, time_left: Option<Duration>) -> Vec<String> {
    let mut lines = match &view.dialog {
        Some(open) => dialog(open),
        None => board(view, time_left),
    };
    lines.extend(view.board.caption.clone());
    lines.extend(view.notice.clone());
    if view.saving == Saving::Fails {
        lines.push(say!(view.words, "not-saved"));
    }
    lines
}

fn board(view: &View, time_left: Option<Duration>) -> Vec<String> {
    let position = &view.board.position;
    let north: Vec<Hole> = position.holes(Player::North).rev().collect();
    let south: Vec<Hole> = position.holes(Player::South).collect();
    let mut lines = vec![
        player(view, Player::North),
        numbers(&north),
        counts(view, &north),
        counts(view, &south),
        numbers(&south),
        player(view, Player::South),
    ];
    if let Some(choice) = view.board.choice() {
        let question = question(view, choice);
        lines.push(match time_left {
            Some(left) => format!("{question}  {}", clock_text(left)),
            None => question,
        });
    }
    if let Some(result) = &view.board.result {
        lines.push(result.text.clone());
    }
    lines
}

fn player(view: &View, player: Player) -> String {
    let player = &view.players[player];
    let mut parts = vec![format!("{}: {}", player.name, player.score)];
    if let Some(goal) = view.board.goal {
        parts.push(say!(view.words, "goal", goal = goal.score()));
    }
    parts.extend(player.score_parts.clone());
    parts.extend(player.card.map(|card| view.words.card_in_force(card)));
    parts.push(player.seat.text.clone());
    parts.join(" · ")
}

fn numbers(row: &[Hole]) -> String {
    let mut line = String::with_capacity(row.len() * HOLE_WIDTH);
    for hole in row {
        let _ = write!(line, "  ({})", hole.pit);
    }
    line
}

fn counts(view: &View, row: &[Hole]) -> String {
    let position = &view.board.position;
    let mut line = String::with_capacity(row.len() * HOLE_WIDTH);
    for &hole in row {
        let (open, close) = if view.board.highlight == Some(hole) {
            ('[', ']')
        } else {
            (' ', ' ')
        };
        let _ = if position.is_tuzdyk(hole) {
            write!(line, "{open}  X{close}")
        } else {
            let count = position.count(Place::Hole(hole));
            write!(line, "{open}{count:>3}{close}")
        };
    }
    line
}

fn question(view: &View, choice: &Choice) -> String {
    let words = view.words;
    let player = &view.players[choice.player].name;
    match choice.due {
        Due::Move => {
            let to_move = say!(words, "terminal-to-move", player = player);
            format!("{} · {to_move}", view.board.turn_text)
        }
        Due::Die => say!(words, "offer-die", player = player) + &chance_options(view, choice),
        Due::Cards => say!(words, "offer-cards", player = player) + &chance_options(view, choice),
    }
}

fn chance_options(view: &View, choice: &Choice) -> String {
    let mut line = String::new();
    for &option in &choice.options {
        let label = if option == Act::Roll {
            say!(view.words, "roll")
        } else if option == Act::Skip {
            say!(view.words, "skip")
        } else {
            "?".into()
        };
        line += &if option == choice.highlight {
            format!(" [{label}]")
        } else {
            format!("  {label} ")
        };
    }
    line
}

fn dialog(dialog: &Dialog) -> Vec<String> {
    let mut lines = vec![dialog.title.clone()];
    lines.extend(dialog.paragraphs.iter().cloned());
    for (index, entry) in dialog.entries.iter().enumerate() {
        let mark = if index == dialog.selected { '>' } else { ' ' };
        lines.push(match entry.value() {
            Some(value) => format!("{mark} {}: {value}", entry.label),
            None => format!("{mark} {}", entry.label),
        });
    }
    lines
}

/// What just happened, where the board does not show it.
pub fn news(view: &View, events: &[Event]) -> impl Iterator<Item = String> {
    events.iter().filter_map(|event| match event {
        Event::Game(event) => game_news(view, event),
        Event::Box(event) => Some(box_news(view, event)),
        Event::Links(_) => None,
    })
}

/// The live page's links, if it is served. A seat has one while it is free.
pub fn links(view: &View) -> Vec<String> {
    let Some(codes) = &view.codes else {
        return Vec::new();
    };
    let watch = say!(view.words, "live-page-watch");
    let mut lines = vec![format!("{watch}: {}", codes.url.text())];
    for seat in Player::BOTH {
        let player = &view.players[seat];
        if let Some(code) = codes.seats[seat].as_ref().filter(|_| player.is_human) {
            lines.push(format!("{}: {}", player.name, code.text()));
        }
    }
    lines
}

fn game_news(view: &View, event: &GameEvent) -> Option<String> {
    let words = view.words;
    let name = |player: Player| &view.players[player].name;
    match *event {
        GameEvent::Move {
            player,
            pit,
            timeout,
            ..
        } => {
            let id = if timeout {
                "terminal-timed-out"
            } else {
                "terminal-played"
            };
            Some(say!(words, id, player = name(player), pit = pit.number()))
        }
        GameEvent::Die { player, value, .. } => Some(words.rolled(name(player), value)),
        GameEvent::Card { player, card } => Some(words.drew(name(player), card)),
        GameEvent::Start { .. }
        | GameEvent::Turn { .. }
        | GameEvent::Cursor { .. }
        | GameEvent::Offer { .. }
        | GameEvent::Pause { .. }
        | GameEvent::Hurry { .. }
        | GameEvent::Abandon
        | GameEvent::Undo { .. }
        | GameEvent::End { .. } => None,
    }
}

fn box_news(view: &View, event: &BoxEvent) -> String {
    match event {
        BoxEvent::Box { port, state } => {
            let id = match state {
                Plugging::Connected => "terminal-connected",
                Plugging::Lost => "terminal-lost",
            };
            say!(view.words, id, port = format!("{port:?}"))
        }
        BoxEvent::Pad { port, state } => {
            let id = match state {
                Plugging::Connected => "terminal-pad-connected",
                Plugging::Lost => "terminal-pad-lost",
            };
            say!(view.words, id, port = format!("{port:?}"))
        }
        BoxEvent::Seat { port, player } => {
            let player = &view.players[*player];
            let id = if player.has_pad {
                "terminal-pad-seated"
            } else {
                "terminal-seated"
            };
            say!(
                view.words,
                id,
                port = format!("{port:?}"),
                player = &player.name
            )
        }
    }
}
