//! A day unattended, on simulated time.

use std::collections::HashSet;
use std::fmt::Debug;

use serde_json::json;
use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::support::simulation::*;
use crate::support::visitors::Visitors;
use crate::window::pictures::settled;

fn is_demonstrating(sim: &Simulation) -> bool {
    sim.table().is_demonstration()
}

/// Two boxes have their seats, and nobody has been there for a while.
fn waiting(setup: Setup) -> (Simulation, [Source; 2]) {
    let mut sim = Simulation::kiosk(setup);
    let boxes = [sim.plug_and_seat("one", 1), sim.plug_and_seat("two", 2)];
    sim.wait(60_000);
    assert!(is_demonstrating(&sim));
    sim.events.clear();
    (sim, boxes)
}

fn welcomed(setup: Setup) -> (Simulation, [Source; 2]) {
    let (mut sim, boxes) = waiting(setup);
    sim.tap(&boxes[0], Button::Enter);
    sim.wait(ENTER_REST);
    (sim, boxes)
}

#[test]
fn the_demonstration_has_a_title_tells_each_move_and_invites_in_three_languages() {
    let (mut sim, _) = waiting(Setup {
        chance: false,
        ..quick()
    });
    let view = sim.view().demonstration.unwrap();
    assert_eq!(view.title, "Togyzkumalak");
    assert_eq!(view.invitations.iter().collect::<HashSet<_>>().len(), 3);

    while sim.count("end") == 0 {
        sim.think();
        sim.wait(300);
        if let Some(played) = sim.events("move").last()
            && sim.is_showing()
        {
            let story = sim.view().demonstration.unwrap().story;
            assert!(
                story.contains(&format!("sows pit {}", played["pit"])),
                "{story}"
            );
            let is_told =
                story.ends_with("tuzdyk") || story.contains(&format!("s {}", played["gain"]));
            assert_eq!(is_told, played["gain"] != 0, "{story}");
        }
    }
    assert!(sim.view().demonstration.unwrap().story.ends_with("wins!"));
}

#[test]
fn three_presses_of_a_box_that_has_no_seat_yet_start_a_game_whichever_comes_first() {
    for first in Button::iter() {
        let mut sim = Simulation::kiosk(quick());
        let only_box = sim.plug("one", 1);
        sim.tap(&only_box, first);
        assert_eq!(sim.dialog().layout, DialogLayout::Welcome);
        assert_eq!(sim.dialog().selected, 0);
        sim.tap(&only_box, Button::Right);
        sim.wait(ENTER_REST);
        sim.tap(&only_box, Button::Enter);
        let start = &sim.events("start")[1];
        assert_eq!(start["players"], json!(["human", "1"]));
        assert_eq!(start["goal"], 60);
    }
}

#[test]
fn every_box_plays_for_the_only_human() {
    let (mut sim, boxes) = welcomed(quick());
    sim.choose("One player");
    sim.watch();
    for (source, wanted) in boxes.iter().zip([6, 7]) {
        sim.tap(source, Button::Right);
        assert_eq!(sim.cursor(), wanted);
    }
    assert_eq!(sim.light(&"two".into()), Light::Turn);
}

#[test]
fn every_box_takes_a_lesson_on() {
    let (mut sim, boxes) = welcomed(quick());
    sim.choose("Learn");
    sim.choose("3. Even captures");
    sim.watch();
    sim.enter(1);
    for source in &boxes {
        let before = sim.view().board.highlight;
        sim.tap(source, Button::Right);
        assert_ne!(sim.view().board.highlight, before);
    }
}

#[test]
fn a_language_and_the_full_game_are_one_step_from_the_pictures() {
    let (mut sim, [source, _]) = welcomed(quick());
    sim.tap(&source, Button::Left);
    sim.tap(&source, Button::Enter);
    assert_eq!(sim.options().language(), Language::Kazakh);
    assert_eq!(sim.dialog().selected, 0);

    let to_40 = Goal::new(40, Rules::default()).ok();
    let (mut sim, _) = welcomed(Setup {
        goal: to_40,
        ..usual()
    });
    assert_eq!(sim.labels()[3], "Full game");
    sim.choose("Full game");
    assert_eq!(sim.options().setup.goal, None);
    sim.choose("Quick game");
    assert_eq!(sim.options().setup.goal, to_40);
}

fn taken_sides(sim: &Simulation) -> [bool; 2] {
    let DialogLayout::Sides(sides) = sim.dialog().layout else {
        panic!("no sides are offered");
    };
    sides.0.map(|side| side.is_taken)
}

#[test]
fn each_of_two_players_presses_and_sees_their_side_before_the_game_starts() {
    let (mut sim, [south, north]) = welcomed(quick());
    sim.choose_with(&north, "Two players");
    for _ in 0..3 {
        sim.wait(ENTER_REST);
        sim.tap(&north, Button::Enter);
        assert_eq!(taken_sides(&sim), [false, true]);
    }
    sim.tap(&south, Button::Left);
    sim.wait(1000);
    assert_eq!(taken_sides(&sim), [true, true]);
    sim.wait(1000);
    assert_eq!(sim.events("start")[0]["players"], json!(["human", "human"]));
}

#[test]
fn two_players_can_share_the_only_box() {
    let mut sim = Simulation::kiosk(quick());
    let only_box = sim.plug_and_seat("one", 1);
    sim.choose_with(&only_box, "Two players");
    for wanted in [[true, false], [true, true]] {
        sim.tap(&only_box, Button::Enter);
        assert_eq!(taken_sides(&sim), wanted);
    }
}

#[test]
fn a_kiosk_never_speaks_of_the_keyboard_and_has_no_way_to_a_dead_board() {
    let (mut sim, [south, _]) = welcomed(quick());
    sim.choose_with(&south, "One player");
    sim.unplug("two");
    sim.unplug("one");
    assert_eq!(sim.labels(), ["Menu"]);
    assert!(!format!("{:?}", sim.view()).contains("keys"));

    sim.plug("one", 1);
    sim.pause_and_choose(&["Resign", "Yes"]);
    assert_eq!(sim.labels(), ["Rematch", "New game", "Goodbye"]);
    sim.chord(&south);
    sim.escape();
    sim.choose("Goodbye");
    assert!(is_demonstrating(&sim));
}

/// All that the next visitor could notice, but for the seed.
fn as_the_next_visitor_finds_it(mut sim: Simulation) -> impl PartialEq + Debug {
    if sim.seats().seat_of(&"two".into()).is_none() {
        sim.plug("two", 2);
    }
    // A game may end by itself in that time, and its result then stays for a minute.
    sim.wait(150_000 + 60_000);
    assert!(is_demonstrating(&sim));
    sim.press(Button::Enter);
    let welcome = (sim.labels(), sim.dialog().paragraphs, sim.dialog().selected);
    let seats = sim.seats();
    let seating = (seats.seat_of(&"one".into()), seats.edge_of(Player::South));
    let mut options = sim.options().clone();
    options.setup.seed = 0;
    (welcome, seating, options, sim.table().has_game_set_aside())
}

#[test]
fn no_mashing_changes_anything_for_the_next_visitor() {
    let mut visitors = Visitors::at_kiosk(quick(), Language::English, 1);
    let untouched = as_the_next_visitor_finds_it(visitors.sim.clone());
    let mut times_swapped = 0;
    for _ in 0..300 {
        for _ in 0..60 {
            visitors.act();
        }
        visitors.sim.events.clear();
        if visitors.sim.seats().seat_of(&"one".into()) == Some(Player::North) {
            times_swapped += 1;
        }
        assert_eq!(
            as_the_next_visitor_finds_it(visitors.sim.clone()),
            untouched
        );
    }
    assert!(times_swapped > 10);
}

#[test]
fn what_a_visitor_chose_lasts_until_they_have_gone() {
    let (mut sim, _) = welcomed(quick());
    sim.choose("More games");
    for label in ["MMP", "Русский", "Один игрок"] {
        sim.choose(label);
    }
    sim.wait(149_000);
    assert_eq!(sim.options().language(), Language::Russian);
    assert_eq!(sim.ledger().setup().rules().variation().name, "mmp");

    sim.wait(1000);
    assert_eq!(sim.options().language(), Language::English);
    assert_eq!(sim.ledger().setup().rules(), Rules::default());
}

fn won_at_once() -> Simulation {
    let (mut sim, _) = welcomed(at(ONE_CAPTURE_FROM_60, quick()));
    sim.take_visit_news();
    sim.choose("One player");
    sim.watch();
    sim.type_pit(6);
    sim.watch();
    sim
}

#[test]
fn a_winner_signs_the_days_best_with_three_initials_and_only_once() {
    let mut sim = won_at_once();
    for label in ["Sign the list", "Z", "Erase", "A", "B", "C"] {
        sim.choose(label);
    }
    sim.input(Shortcut::Text(TextEdit::Append('d')));
    sim.enter(1);
    assert!(!sim.labels().contains(&"Sign the list".into()));
    sim.choose("Goodbye");

    let signed = BestGame {
        initials: "ABC".into(),
        moves: 1,
        score: 60,
        opponents_score: 14,
    };
    let news = [
        VisitNews::GameBegan,
        VisitNews::GameEnded,
        VisitNews::Signed(signed),
        VisitNews::DemonstrationBegan,
    ];
    assert_eq!(sim.take_visit_news(), news);
    assert_eq!(sim.view().demonstration.unwrap().best[0].initials, "ABC");
}

#[test]
fn the_next_visitor_in_a_queue_begins_at_the_first_level_with_no_lesson_ticked() {
    let mut sim = won_at_once();
    let mut people = People::default();
    people.change(&Deed::Achieve(Achievement::Lesson(LESSONS[0].id.clone())).by(NAMELESS));
    sim.set_people(people);
    sim.choose("Next: Lamb");
    assert!(sim.app.surroundings().has_passed_lesson(&LESSONS[0].id));
    sim.pause_and_choose(&["New game", "One player"]);
    assert_eq!(sim.events("start")[2]["players"], json!(["human", "1"]));
    assert!(!sim.app.surroundings().has_passed_lesson(&LESSONS[0].id));
}

#[test]
fn drumming_on_enter_signs_nothing() {
    let mut sim = won_at_once();
    sim.enter(20);
    assert_eq!(
        sim.take_visit_news(),
        [VisitNews::GameBegan, VisitNews::GameEnded]
    );
}

#[test]
fn a_win_with_a_hint_does_not_count_among_the_best() {
    let (mut sim, _) = welcomed(at(ONE_CAPTURE_FROM_60, quick()));
    sim.choose("One player");
    sim.watch();
    sim.click(Target::Aid(Aid::Hint));
    sim.think();
    sim.enter(1);
    assert_eq!(
        sim.labels(),
        ["Next: Lamb", "Rematch", "New game", "Goodbye"]
    );
}

#[test]
fn a_result_is_shown_even_if_the_clock_ended_the_game() {
    let (mut sim, _) = welcomed(Setup {
        on_timeout: OnTimeout::Lose,
        ..quick()
    });
    sim.choose("One player");
    sim.wait(100_000);
    assert_eq!(sim.dialog().title, "The computer wins");
}

#[test]
fn the_lessons_end_in_the_kiosks_own_quick_game() {
    let (mut sim, _) = welcomed(Setup {
        goal: Goal::new(40, Rules::default()).ok(),
        ..without_chance()
    });
    sim.choose("Learn");
    sim.choose("Your first game");
    sim.choose("Play");
    assert_eq!(sim.events("start")[0]["goal"], 40);
    assert!(!sim.ledger().setup().chance);
}

#[test]
fn against_the_computer_the_spare_box_may_go_but_the_one_in_use_is_waited_for() {
    let (mut sim, [_, north]) = welcomed(quick());
    sim.choose("One player");
    let mut in_use = sim.clone();
    sim.unplug("two");
    assert!(!sim.has_dialog());

    in_use.tap(&north, Button::Left);
    in_use.unplug("two");
    in_use.press(Button::Right);
    assert!(in_use.game().is_paused());
}

#[test]
fn a_game_with_an_easier_goal_does_not_count_among_the_best() {
    let won = won_at_once();
    let contest_to = |score| {
        let goal = Goal::new(score, Rules::default()).ok();
        Contest::new(at(ONE_CAPTURE_FROM_60, Setup { goal, ..usual() }))
    };
    assert!(contest_to(60).game_to_sign(won.table()).is_some());
    assert!(contest_to(61).game_to_sign(won.table()).is_none());
}

#[test]
fn each_invitation_gives_its_own_language_to_its_button_and_to_a_click() {
    let invitations = [
        "Нажмите эту кнопку",
        "Осы түймені басыңыз",
        "Press this button",
    ];
    let kiosk = Simulation::kiosk_speaking(quick(), Language::Kazakh);
    assert_eq!(kiosk.view().demonstration.unwrap().invitations, invitations);
    let picture = settled(&kiosk.view(), kiosk.now);
    let buttons = [Button::Left, Button::Enter, Button::Right];
    let languages = [Language::Russian, Language::Kazakh, Language::English];
    for ((text, button), language) in invitations.into_iter().zip(buttons).zip(languages) {
        let is_it = |mark: &&Mark| matches!(&mark.shape, Shape::Text(own) if own.text == text);
        let place = picture
            .marks
            .iter()
            .find(is_it)
            .and_then(Mark::text_bounds)
            .unwrap();
        let (mut clicked, mut pressed) = (kiosk.clone(), kiosk.clone());
        clicked.click(picture.target_at(place.center().into()));
        let only_box = pressed.plug("one", 1);
        pressed.tap(&only_box, button);
        assert_eq!(
            [clicked.view().words, pressed.view().words],
            [Words(language); 2]
        );
        pressed.wait(61_000);
        assert_eq!(pressed.view().words, Words(Language::Kazakh));
    }
}

#[test]
fn the_demonstration_tells_the_games_story_and_every_pits_name_between_the_days_best() {
    let (mut sim, _) = waiting(without_chance());
    let (mut told, mut times_best) = (String::new(), 0);
    while sim.ledger().turn() < 28 {
        sim.think();
        sim.wait(3000);
        match sim.view().demonstration.unwrap().lore {
            Some(lore) => told += &lore.paragraphs.concat(),
            None => times_best += 1,
        }
    }
    assert!(
        (1..=9).all(|pit| told.contains(&format!("{pit} is "))),
        "{told}"
    );
    assert!(told.contains("herders") && times_best > 0);
}

#[test]
fn the_losers_box_opens_no_signing_and_is_told_why() {
    let (mut sim, [winner, loser]) = welcomed(at(ONE_CAPTURE_FROM_60, quick()));
    sim.open(Opening::Game);
    sim.watch();
    sim.type_pit(6);
    sim.watch();
    sim.choose_with(&loser, "Sign the list");
    assert_eq!(sim.dialog().title, "South wins!");
    assert!(sim.view().notice.unwrap().starts_with("South won"));
    sim.choose_with(&winner, "Sign the list");
    assert_eq!(sim.dialog().layout, DialogLayout::Keyboard);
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
        assert!(!visitors.sim.is_finished());
        let title = visitors.sim.view().dialog.map(|dialog| dialog.title);
        let is_new = titles.insert(title.clone());
        if is_new || press % 50 == 0 {
            assert!(visitors.can_leave(), "{title:?}");
        }
    }
    assert!(titles.len() >= 16, "{titles:?}");
    assert!(visitors.sim.count("end") >= 20);
}
