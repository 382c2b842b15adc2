//! The game as lines of text.

use crate::game::{Act, Choice, Contact, Due, Engine, Event};
use crate::rules::{Hole, Place, Player};
use crate::time::Moment;
use crate::words::{Dialog, Words, clock_text, say, signed};

/// The board with what is asked now, or the open dialog.
pub fn screen(engine: &Engine, now: Option<Moment>) -> Vec<String> {
    let words = Words::of(engine);
    let mut lines = words
        .dialog()
        .map_or_else(|| board(engine, now), |open| dialog(&open));
    lines.extend(words.caption().into_iter().chain(words.notice()));
    lines
}

fn board(engine: &Engine, now: Option<Moment>) -> Vec<String> {
    let (words, game) = (Words::of(engine), engine.game());
    let ledger = game.ledger();
    let position = ledger.board();
    let cursor = game.choice().and_then(|choice| {
        Some(Hole {
            row: choice.player,
            pit: choice.pit()?,
        })
    });
    let pit = |hole: Hole| {
        let count = if position.is_tuzdyk(hole) {
            "X".into()
        } else {
            position.count(Place::Hole(hole)).to_string()
        };
        if cursor == Some(hole) {
            format!("[{count:>3}]")
        } else {
            format!(" {count:>3} ")
        }
    };
    let number = |hole: Hole| format!("{:>5}", format!("({})", hole.pit));
    let player = |player| {
        let mut parts = vec![format!(
            "{}: {}",
            words.player(player),
            ledger.score(player)
        )];
        parts.extend(words.score_parts(player));
        parts.extend(ledger.card(player).map(|card| words.card_in_force(card)));
        parts.push(words.seat(player));
        parts.join(" · ")
    };
    let (north, south) = (
        || position.holes(Player::North).rev(),
        || position.holes(Player::South),
    );
    let mut lines = vec![
        player(Player::North),
        north().map(number).collect(),
        north().map(pit).collect(),
        south().map(pit).collect(),
        south().map(number).collect(),
        player(Player::South),
    ];
    let clock = now
        .and_then(|now| game.time_left(now))
        .map(|left| format!("  {}", clock_text(left)))
        .unwrap_or_default();
    lines.extend(game.choice().map(|choice| question(words, choice) + &clock));
    lines.extend(
        ledger
            .outcome()
            .map(|outcome| format!("{} {}", words.reason(outcome), words.winner(outcome))),
    );
    lines
}

fn question(words: Words, choice: &Choice) -> String {
    let player = words.player(choice.player);
    let option = |(index, act): (usize, &Act)| {
        let label = match act {
            Act::Roll => say!(words, "roll"),
            Act::Skip => say!(words, "skip"),
            _ => "?".into(),
        };
        if index == choice.cursor {
            format!(" [{label}]")
        } else {
            format!("  {label} ")
        }
    };
    let options = || {
        choice
            .options
            .iter()
            .enumerate()
            .map(option)
            .collect::<String>()
    };
    match choice.due {
        Due::Move => format!(
            "{} · {}",
            words.turn(),
            say!(words, "terminal-to-move", player = player)
        ),
        Due::Die => say!(words, "offer-die", player = player) + &options(),
        Due::Cards => say!(words, "offer-cards", player = player) + &options(),
    }
}

fn dialog(dialog: &Dialog) -> Vec<String> {
    let entries = dialog.entries.iter().map(|entry| {
        let mark = if entry.item == dialog.selected {
            '>'
        } else {
            ' '
        };
        format!(
            "{mark} {}{}",
            entry.label,
            entry
                .value()
                .map(|value| format!(": {value}"))
                .unwrap_or_default()
        )
    });
    std::iter::once(dialog.title.clone())
        .chain(dialog.paragraphs.iter().cloned())
        .chain(entries)
        .collect()
}

/// What just happened, where the board does not show it.
pub fn news(engine: &Engine, event: &Event) -> Option<String> {
    let words = Words::of(engine);
    let name = |player: &Player| words.player(*player);
    Some(match event {
        Event::Move {
            player,
            pit,
            timeout,
            ..
        } => {
            say!(
                words,
                if *timeout {
                    "terminal-timed-out"
                } else {
                    "terminal-played"
                },
                player = name(player),
                pit = pit.number()
            )
        }
        Event::Die {
            player,
            value: Some(value),
        } => {
            say!(
                words,
                "rolled",
                player = name(player),
                value = signed((*value).into())
            )
        }
        Event::Die {
            player,
            value: None,
        } => say!(words, "skipped", player = name(player)),
        Event::Card { player, card } => {
            format!(
                "{}: {}",
                say!(
                    words,
                    "drew",
                    player = name(player),
                    card = words.card(*card)
                ),
                say!(words, format!("card-{}-effect", card.name()))
            )
        }
        Event::Box { port, state } => {
            say!(
                words,
                if *state == Contact::Lost {
                    "terminal-lost"
                } else {
                    "terminal-connected"
                },
                port = format!("{port:?}")
            )
        }
        Event::Seat { port, player } => {
            say!(
                words,
                "terminal-seated",
                port = format!("{port:?}"),
                player = name(player)
            )
        }
        _ => return None,
    })
}

/// Writes news and each new screen one after another, for a pipe or a file.
pub struct Transcript {
    pub out: Box<dyn std::io::Write>,
    pub last: Vec<String>,
}

impl Transcript {
    pub fn show(&mut self, engine: &Engine, events: &[Event]) {
        let screen = screen(engine, None);
        let mut lines: Vec<_> = events
            .iter()
            .filter_map(|event| news(engine, event))
            .collect();
        if screen != self.last {
            lines.push(format!("\n{}\n", screen.join("\n")));
            self.last = screen;
        }
        // A closed pipe is no reason to stop a game that boxes are playing.
        let _ = lines
            .iter()
            .try_for_each(|line| writeln!(self.out, "{line}"))
            .and_then(|()| self.out.flush());
    }
}
