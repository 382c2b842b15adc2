//! A day unattended, on simulated time.

use togyz::internals::*;

use crate::support::evening::*;
use crate::support::visitors::Visitors;

#[test]
fn any_button_ends_the_demonstration_and_an_abandoned_game_resets_everything() {
    let mut evening = Visitors::at_kiosk(usual(), Language::Kazakh, 0).evening;
    evening.pass(60_000);
    assert!(matches!(evening.engine.mode(), Mode::Demonstration) && evening.engine.job().is_some());
    evening.press(Button::Enter);
    assert_eq!(evening.page(), Some(Page::NewGame));
    evening.input(Input::Click(Target::Turn(Field::Language, Button::Right)));
    evening.input(Input::Click(Target::Value(Field::Board, 1)));
    evening.choose(Action::Start);
    evening.pass(149_000);
    assert_eq!(
        (
            evening.engine.options().language(),
            evening.ledger().setup().rules().variation().name
        ),
        (Language::Russian, "mmp")
    );
    evening.pass(1000);
    assert!(matches!(evening.engine.mode(), Mode::Demonstration));
    assert_eq!(
        (
            evening.engine.options().language(),
            evening.ledger().setup().rules()
        ),
        (Language::Kazakh, Rules::default())
    );
    evening.press(Button::Left);
    assert!(
        !evening
            .engine
            .items(Page::NewGame)
            .contains(&Item::Do(Action::Continue))
    );
}

#[test]
fn one_demonstration_follows_another() {
    let mut evening = Visitors::at_kiosk(named("kalah"), Language::English, 0).evening;
    evening.pass(60_000);
    evening.events.clear();
    while evening.told("end").len() < 2 {
        evening.think();
        evening.pass(3000);
        assert_eq!(evening.page(), None);
    }
    assert_eq!(evening.told("start").len(), 1);
}

#[test]
fn random_presses_never_quit_and_never_reach_a_screen_that_cannot_be_left() {
    let mut visitors = Visitors::at_kiosk(named("bestemshe"), Language::English, 1);
    let mut pages = std::collections::HashSet::new();
    for press in 0..40_000 {
        visitors.act();
        let is_new = pages.insert(
            visitors
                .evening
                .page()
                .map(|page| std::mem::discriminant(&page)),
        );
        assert!(!visitors.evening.engine.is_finished());
        assert!(
            !(is_new || press % 50 == 0) || visitors.can_leave(),
            "{:?}",
            visitors.evening.page()
        );
    }
    assert!(
        pages.len() >= 8 && visitors.evening.told("end").len() >= 20,
        "{}",
        pages.len()
    );
}
