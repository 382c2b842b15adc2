//! Play at the window, written as text: one thing that a person does a line.

use togyz::internals::*;

use super::simulation::{NORTH_KEYS, SOUTH_KEYS, Simulation};

fn source(name: &str) -> Source {
    match name {
        "shared" => Source::Shared,
        "south" => SOUTH_KEYS,
        "north" => NORTH_KEYS,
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

pub fn perform(sim: &mut Simulation, line: &str) {
    let words: Vec<&str> = line.splitn(3, ' ').collect();
    match words[..] {
        ["wait", milliseconds] => sim.wait(milliseconds.parse().unwrap()),
        ["sleep", milliseconds] => sim.sleep(milliseconds.parse().unwrap()),
        ["plug", port, identity] => drop(sim.plug(port, identity.parse().unwrap())),
        ["unplug", port] => sim.unplug(port),
        ["tap", who, which] => sim.tap(&source(who), button(which)),
        ["down", who, which] => sim.hold(&source(who), button(which)),
        ["up", who, which] => sim.release(&source(who), button(which)),
        ["chord", who] => sim.chord(&source(who)),
        ["escape"] => sim.escape(),
        ["pit", number] => sim.type_pit(number.parse().unwrap()),
        // The first release called the button so.
        ["choose", who, "OK"] => sim.choose_with(&source(who), "Play"),
        ["choose", who, label] => sim.choose_with(&source(who), label),
        _ => panic!("{line:?} is not understood"),
    }
}
