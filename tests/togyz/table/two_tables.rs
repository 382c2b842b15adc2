//! Two tables play at once, and nothing at one disturbs the other.

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::*;
use crate::web::table::{open_page, pick_of, serve};

const SECOND: TableId = TableId(2);

/// The window plays at the first table, and two pages sit at the second.
fn two_tables() -> (Simulation, Both<Secret>) {
    let options = Options {
        setup: without_chance(),
        settings: Settings::default(),
    };
    let mut sim = Simulation::with_tables(2, Presentation::default(), options);
    serve(&mut sim);
    sim.open(Opening::Game);
    let secrets = Both::from_fn(|seat| {
        sim.app
            .table(SECOND)
            .seats
            .pages
            .secrets(seat)
            .lasting
            .clone()
            .unwrap()
    });
    for secret in &secrets.0 {
        open_page(&mut sim, secret.clone());
    }
    (sim, secrets)
}

fn view_of(sim: &Simulation, secret: &Secret) -> View {
    let page = OpenPage {
        secret: Some(secret.clone()),
        language: Language::English,
    };
    sim.app.page_view(&page).unwrap()
}

fn pick(sim: &mut Simulation, secret: &Secret, label: &str) {
    let request = pick_of(&view_of(sim, secret).dialog.unwrap(), label);
    sim.call(secret.clone(), request).unwrap();
}

fn second_game(sim: &Simulation) -> &Game {
    sim.app.table(SECOND).own_game().unwrap()
}

#[test]
fn two_different_games_are_played_to_their_ends_side_by_side_and_each_is_saved() {
    let (mut sim, pages) = two_tables();
    let mut alone = sim.clone();
    pick(&mut sim, &pages[North], "Togyzkumalak");
    pick(&mut sim, &pages[North], "Kalah");
    pick(&mut sim, &pages[South], "Play");

    while !sim.table().has_ended() || !sim.app.table(SECOND).has_ended() {
        if let Some(choice) = second_game(&sim).choice().cloned() {
            let request = PageRequest::Choose(ActAtStep {
                step: sim.app.table(SECOND).step(),
                act: choice.highlight,
            });
            assert!(
                sim.call(pages[choice.player.opponent()].clone(), request.clone())
                    .is_err()
            );
            sim.call(pages[choice.player].clone(), request).unwrap();
        }
        for sim in [&mut sim, &mut alone] {
            if !sim.table().has_ended() {
                sim.press(Button::Enter);
            }
            sim.wait(10_000);
        }
    }

    assert_eq!(sim.events, alone.events);
    assert_eq!(sim.saves[&TableId::FIRST].ledger, *sim.ledger());
    let second = &sim.saves[&SECOND].ledger;
    assert_eq!(second.setup().rules().variation().name, "kalah");
    assert!(second.outcome().is_some() && second.moves() > 10);
    assert!(
        view_of(&sim, &pages[North])
            .page
            .unwrap()
            .last_result
            .is_some()
    );
}

#[test]
fn each_table_has_its_own_pause_clock_and_computer() {
    let (mut sim, pages) = two_tables();
    pick(&mut sim, &pages[South], "One player");
    pick(&mut sim, &pages[South], "Play");
    sim.pause_and_choose(&["Settings"]);
    let left_at_first = sim.seconds_left();
    sim.wait(65_000);
    assert_eq!(
        (sim.seconds_left(), second_game(&sim).ledger().moves()),
        (left_at_first, 1)
    );
    assert_eq!(Vec::from_iter(sim.jobs.keys()), [&Thinker::Table(SECOND)]);

    sim.call(pages[South].clone(), PageRequest::OpenMenu)
        .unwrap();
    sim.choose("Back");
    sim.choose("Resume");
    assert!(second_game(&sim).is_paused() && !sim.game().is_paused());
    assert!(view_of(&sim, &pages[South]).dialog.is_some());
}
