//! How many presses of one box each usual task takes from the first screen, not counting Play.

use togyz::internals::*;

use crate::support::simulation::{Simulation, named};
use crate::support::walks::Walker;

pub fn walks() {
    let tasks: [(&str, &[&str]); 5] = [
        ("A game for two", &[]),
        ("A game against the computer", &["One player"]),
        ("Learn", &["Learn"]),
        ("A quick game", &["More", "Quick game"]),
        ("A plain game", &["More", "Plain game"]),
    ];
    for (task, labels) in tasks {
        println!(
            "{task}: {}",
            Walker::at_first_screen().choose(labels).presses
        );
    }
    let oware = named("oware").rules().variation();
    println!(
        "Oware: {}",
        Walker::at_first_screen().choose_game(oware).presses
    );
    let from_each_to_each = VARIATIONS.iter().flat_map(|from| {
        let start = Walker::of(Simulation::at_dialog(named(from.name)));
        VARIATIONS
            .iter()
            .map(move |game| start.clone().choose_game(game).presses)
    });
    println!(
        "Any game from any other, at most: {}",
        from_each_to_each.max().unwrap()
    );
}
