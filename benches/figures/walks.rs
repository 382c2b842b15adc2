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
    let two_names = [
        "Who plays?",
        "New name",
        "A",
        "I",
        "D",
        "A",
        "Done",
        "New name",
        "T",
        "I",
        "M",
        "U",
        "R",
        "Done",
    ];
    println!(
        "Two new names: {}",
        Walker::at_first_screen().choose(&two_names).presses
    );
    let mut people = People::default();
    for name in ["Timur", "Aida"] {
        people.change(&Deed::Join.by(name));
    }
    let mut known = Walker::at_first_screen();
    known.sim.set_people(people);
    let one = known.choose(&["Who plays?", "Aida"]);
    println!("A recent name: {}", one.presses);
    println!("Two recent names: {}", one.choose(&["Timur"]).presses);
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
