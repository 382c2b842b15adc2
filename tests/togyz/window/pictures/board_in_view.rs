//! Nothing hides the board during play, but a pause with a clock.

use std::collections::BTreeSet;

use ggez::graphics::Rect;
use strum::IntoEnumIterator;
use togyz::internals::*;

use super::super::legibility::illegible_texts;
use super::{STAGES, settled_on};
use crate::support::simulation::*;
use crate::viewer::facing::lying_flat;

/// The sheets, cards and captions that reach onto the wood, over its pebbles.
fn covers(sim: &Simulation, stage: Stage) -> Vec<Mark> {
    let view = sim.view();
    let mut artist = Artist::default();
    artist.draw(&view, stage, sim.now);
    let frame = artist.draw(
        &view,
        stage,
        sim.now + std::time::Duration::from_millis(400),
    );
    let layout = frame.boards.last().unwrap().layout;
    let wood = bounds(layout.board_rect(), layout.placement());
    let marks = frame.picture.marks;
    let last_pebble = marks.iter().rposition(|mark| {
        matches!(mark.shape, Shape::Ball { centre, .. } if wood.contains(mark.transform.transform_point2(centre)))
    });
    let is_cover = |mark: &&Mark| match mark.shape {
        // The landing ring's dots and its label are smaller than this, and so is confetti.
        Shape::RoundedRect { rect, .. } if rect.w > 130.0 || rect.h > 60.0 => {
            bounds(rect, mark.transform).overlaps(&wood)
        }
        _ => false,
    };
    let over_pebbles = marks[last_pebble.unwrap()..].iter();
    over_pebbles.filter(is_cover).cloned().collect()
}

fn assert_in_view(sim: &Simulation) {
    for stage in STAGES {
        assert_eq!(covers(sim, stage), [], "{}", sim.ledger().position());
    }
}

/// Looks at each choice, at two moments of each animation, and at the result.
fn play_through(mut sim: Simulation) -> Simulation {
    while !sim.has_dialog() {
        assert_in_view(&sim);
        if sim.is_showing() {
            sim.wait(1300);
        } else {
            sim.wait(ENTER_REST);
            sim.press(Button::Enter);
        }
    }
    assert_in_view(&sim);
    sim
}

fn short_game_of_chance(name: &str) -> Setup {
    let rules = named(name).rules().with_stones(Stones::new(3).unwrap());
    Setup {
        chance: true,
        clock: usual().clock,
        seed: 1,
        ..Setup::usual(rules)
    }
}

#[test]
fn no_die_card_caption_or_result_lies_on_the_board_in_a_whole_game() {
    let (mut flat, _) = lying_flat(short_game_of_chance("bestemshe"), false);
    flat.open(Opening::Game);
    for sim in [flat, Simulation::in_window(short_game_of_chance("oware"))] {
        let ended = play_through(sim);
        assert!(ended.count("die") > 1 && ended.count("card") > 0 && ended.count("end") == 1);
    }
}

/// `go_on` is done whenever all is at rest.
fn assert_in_view_until_the_die_has_fallen(mut sim: Simulation, go_on: fn(&mut Simulation)) {
    let has_die = |sim: &Simulation| {
        let animation = sim.showing().animation;
        animation.is_some_and(|shown| !shown.moves_pebbles())
    };
    for _ in 0..100 {
        if !sim.is_showing() {
            go_on(&mut sim);
        }
        sim.wait(700);
        assert_in_view(&sim);
        if has_die(&sim) {
            sim.wait(1200);
            return assert_in_view(&sim);
        }
    }
    panic!("no die was rolled");
}

#[test]
fn nor_in_a_demonstration() {
    assert_in_view_until_the_die_has_fallen(Simulation::kiosk(usual()), Simulation::think);
}

#[test]
fn nor_in_a_replay() {
    let mut played = Simulation::in_window(usual());
    played.enter(4);
    let mut sim = Simulation::at_dialog(usual());
    sim.replay(played.ledger());
    assert_in_view_until_the_die_has_fallen(sim, |sim| sim.press(Button::Right));
}

#[test]
fn the_die_comes_in_its_players_half_of_the_stage() {
    let mut sim = Simulation::in_window(usual());
    for (presses, player) in [(3, Player::South), (4, Player::North)] {
        sim.enter(presses);
        assert_eq!(sim.game().choice().unwrap().player, player);
        for stage in STAGES {
            let areas = settled_on(stage, &sim.view(), sim.now).click_areas;
            let roll = areas.iter().find(|area| area.target == Target::Offered(0));
            let Rect { y, h, .. } = roll.unwrap().rect;
            assert_eq!(y > stage.rect().h / 2.0, player == Player::South);
            assert!(h >= 44.0);
        }
    }
}

#[test]
fn only_a_pause_with_a_clock_hides_the_board() {
    let mut timed = Simulation::in_window(usual());
    timed.escape();
    assert!(!covers(&timed, Stage::Landscape).is_empty());
    timed.choose("Resume");
    timed.enter(1);
    timed.input(Shortcut::Aid(Aid::Undo));
    assert!(timed.has_dialog());
    assert_in_view(&timed);

    let mut untimed = Simulation::in_window(named("kalah"));
    untimed.escape();
    assert_in_view(&untimed);
    untimed.choose("Resign");
    assert_in_view(&untimed);
}

#[test]
fn all_that_stands_beside_the_board_can_be_read_in_every_language_with_long_names() {
    let names = [
        "Мұхамеджан Тынышбайұлы Жетісулықтар",
        "Wolfeschlegelsteinhausenbergerdorff",
    ];
    let mut faults = BTreeSet::new();
    for language in Language::iter() {
        let setup = Setup {
            names: Both(names.map(Into::into)),
            clock: Clock::Off,
            ..quick()
        };
        let mut sim =
            Simulation::at_dialog_with(at(ONE_CAPTURE_FROM_60, setup), speaking(language));
        sim.open(Opening::Game);
        sim.watch();
        let mut won = sim.clone();
        won.type_pit(6);
        won.watch();
        faults.extend(illegible_texts(&won));
        for _ in 0..3 {
            sim.type_pit(sim.ledger().position().legal().next().unwrap().number());
            sim.watch();
        }
        faults.extend(illegible_texts(&sim));
        sim.click(Target::Aid(Aid::Undo));
        faults.extend(illegible_texts(&sim));
        sim.take_notice(&Source::Shared);
        sim.escape();
        sim.escape();
        faults.extend(illegible_texts(&sim));
    }
    // In a panel, such a name shrinks a little further than other text may.
    faults.retain(|fault| !fault.ends_with("has size 14"));
    assert!(faults.is_empty(), "{faults:#?}");
}
