//! Evenings at the window, written as text: one thing that a person does a line.

use std::time::Duration;

use togyz::internals::*;

use super::evening::{Evening, pit};
use super::visitors::chord;

fn source(name: &str) -> Source {
    match name {
        "shared" => Source::Shared,
        "south" => Source::Keys(Player::South),
        "north" => Source::Keys(Player::North),
        port => Source::Box(port.into()),
    }
}

fn button(name: &str) -> Button {
    match name {
        "left" => Button::Left,
        "right" => Button::Right,
        "enter" => Button::Enter,
        other => panic!("{other:?} is no button"),
    }
}

pub fn perform(evening: &mut Evening, line: &str) {
    let words: Vec<&str> = line.splitn(3, ' ').collect();
    match words[..] {
        ["wait", milliseconds] => evening.pass(milliseconds.parse().unwrap()),
        ["sleep", milliseconds] => {
            evening.engine.advance(evening.now);
            evening.now += Duration::from_millis(milliseconds.parse().unwrap());
            evening.input(Input::Slept);
        }
        ["plug", port, identity] => drop(evening.plug(port, identity.parse().unwrap())),
        ["unplug", port] => evening.unplug(port),
        ["tap", who, which] => evening.tap(&source(who), button(which)),
        ["down", who, which] => {
            evening.input(Input::Button(source(who), button(which), Stroke::Down))
        }
        ["up", who, which] => evening.input(Input::Button(source(who), button(which), Stroke::Up)),
        ["chord", who] => chord(evening, &source(who)),
        ["escape"] => evening.input(Input::Escape),
        ["pit", number] => evening.input(Input::Pit(Source::Shared, pit(number.parse().unwrap()))),
        ["choose", who, label] => {
            let dialog = Words::of(&evening.engine).dialog().unwrap();
            let entry = dialog.entries.iter().find(|entry| entry.label == label);
            evening.choose_from(&source(who), entry.unwrap().item);
        }
        _ => panic!("{line:?} is not understood"),
    }
}
