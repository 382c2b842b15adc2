//! Writes a game as PlayOK exports its own, with tags and comments for what PlayOK lacks.

use jiff::civil::DateTime;

use super::sheet::{GameResult, Written};
use super::tags;
use crate::game::{Clock, Happening, Ledger};
use crate::rules::Player;

const LINE_WIDTH: usize = 60;

pub fn write_record(ledger: &Ledger, began: DateTime) -> String {
    let (setup, result) = (ledger.setup(), GameResult::of(ledger.outcome()).text());
    let time_control = match setup.clock {
        Clock::Game { base, increment } if increment.is_zero() => base.as_secs_f64().to_string(),
        Clock::Game { base, increment } => {
            format!("{}+{}", base.as_secs_f64(), increment.as_secs_f64())
        }
        Clock::Off | Clock::Turn(_) => "-".into(),
    };
    let usual = [
        ("Event", "?"),
        ("Site", "togyz"),
        ("Date", &began.strftime("%Y.%m.%d").to_string()),
        ("Round", "-"),
        tags::name(setup, Player::South),
        tags::name(setup, Player::North),
        ("Result", result),
        ("Time", &began.strftime("%H:%M:%S").to_string()),
        ("TimeControl", &time_control),
    ];
    let extras = tags::extras(ledger);
    let all = usual.into_iter().chain(
        extras
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str())),
    );
    let mut text: String = all.map(|(name, value)| tags::line(name, value)).collect();
    let mut width = LINE_WIDTH;
    for word in words(ledger).iter().map(String::as_str).chain([result]) {
        let breaks = width + 1 + word.len() > LINE_WIDTH;
        width = word.len() + if breaks { 0 } else { width + 1 };
        text.extend([if breaks { "\n" } else { " " }, word]);
    }
    text + "\n\n"
}

fn words(ledger: &Ledger) -> Vec<String> {
    let (mut game, mut words, mut numbered) = (ledger.rewound(0), Vec::new(), 0);
    for happening in ledger.acts().iter().filter_map(|&act| game.apply(act).ok()) {
        if let Happening::Move(played) = &happening {
            let number = played.before.move_number();
            if std::mem::replace(&mut numbered, number) != number {
                words.push(format!(
                    "{number}{}",
                    if played.from.row == Player::South {
                        "."
                    } else {
                        "..."
                    }
                ));
            }
            words.push(Written::of(played).to_string());
        }
        words.extend(chance_text(&happening).map(|text| format!("{{[%{text}]}}")));
    }
    words
}

pub(super) fn chance_text(happening: &Happening) -> Option<String> {
    match happening {
        Happening::Die {
            value: Some(value), ..
        } => Some(format!("die {value:+}")),
        Happening::Die { value: None, .. } => Some("die skipped".into()),
        Happening::Cards { cards, picked, .. } => {
            Some(format!("card {} {}", picked + 1, cards[*picked].name()))
        }
        Happening::Move(_) | Happening::End => None,
    }
}
