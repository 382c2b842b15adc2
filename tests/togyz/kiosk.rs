//! A day unattended, on simulated time.

use std::collections::HashSet;

use togyz::internals::*;

use crate::support::simulation::*;
use crate::support::visitors::Visitors;

fn is_demonstrating(sim: &Simulation) -> bool {
    matches!(sim.table().activity, Activity::Demonstration(_))
}

#[test]
fn any_button_ends_the_demonstration_and_an_abandoned_game_resets_everything() {
    let mut sim = Visitors::at_kiosk(usual(), Language::English, 0).sim;
    sim.wait(60_000);
    assert!(is_demonstrating(&sim));
    assert!(sim.job().is_some());

    sim.press(Button::Enter);
    assert_eq!(sim.dialog().title, "New game");
    let ok = sim.target("Play", EntryPart::Whole);
    sim.click(sim.target("Board", EntryPart::Value(1)));
    sim.click(sim.target("Language", EntryPart::Arrow(Direction::Left)));
    sim.click(ok);
    sim.wait(149_000);
    assert_eq!(sim.options().language(), Language::Russian);
    assert_eq!(sim.ledger().setup().rules().variation().name, "mmp");

    sim.wait(1000);
    assert!(is_demonstrating(&sim));
    assert_eq!(sim.options().language(), Language::English);
    assert_eq!(sim.ledger().setup().rules(), Rules::default());
    sim.press(Button::Left);
    assert!(!sim.labels().contains(&"Continue".into()));
}

#[test]
fn one_demonstration_follows_another() {
    let mut sim = Visitors::at_kiosk(named("kalah"), Language::English, 0).sim;
    sim.wait(60_000);
    sim.events.clear();
    while sim.count("end") < 2 {
        sim.think();
        sim.wait(3000);
        assert!(!sim.has_dialog());
    }
    assert_eq!(sim.count("start"), 1);
}

#[test]
fn random_presses_never_quit_and_never_reach_a_screen_that_cannot_be_left() {
    let mut visitors = Visitors::at_kiosk(named("bestemshe"), Language::English, 1);
    let mut titles = HashSet::new();
    for press in 0..40_000 {
        visitors.act();
        assert!(!visitors.sim.app.is_finished());
        let title = visitors.sim.view().dialog.map(|dialog| dialog.title);
        let is_new = titles.insert(title.clone());
        if is_new || press % 50 == 0 {
            assert!(visitors.can_leave(), "{title:?}");
        }
    }
    assert!(titles.len() >= 16, "{titles:?}");
    assert!(visitors.sim.count("end") >= 20);
}
