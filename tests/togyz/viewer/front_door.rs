//! The first screen, its gallery of games, and what lies behind More.

use std::collections::HashSet;

use togyz::internals::*;

use crate::support::games::random_game;
use crate::support::simulation::*;
use crate::support::walks::Walker;
use crate::web::table::{labels, pick, with_pages};

fn ticked(sim: &Simulation) -> Vec<String> {
    let is_ticked = |entry: &DialogEntry| {
        matches!(
            entry.kind,
            EntryKind::Button {
                is_ticked: true,
                ..
            }
        )
    };
    sim.dialog()
        .entries
        .into_iter()
        .filter(is_ticked)
        .map(|entry| entry.label)
        .collect()
}

#[test]
fn the_first_screen_has_few_stops_and_the_kiosks_three_pictures() {
    let sim = Simulation::at_dialog(usual());
    assert_eq!(
        sim.labels(),
        [
            "Play",
            "Togyzkumalak",
            "Learn",
            "One player",
            "Two players",
            "More",
            "At the start",
            "Who plays?"
        ]
    );
    let mut kiosk = Simulation::kiosk(quick());
    kiosk.enter(1);
    let pictures = |sim: &Simulation| {
        let in_row = sim
            .dialog()
            .entries
            .into_iter()
            .filter(|entry| entry.section == Section::Pictures);
        Vec::from_iter(in_row.map(|entry| entry.picture.unwrap()))
    };
    assert_eq!(pictures(&sim), pictures(&kiosk));
}

#[test]
fn the_computer_and_the_lessons_are_at_most_four_presses_away() {
    let one = Walker::at_first_screen().choose(&["One player"]);
    assert!(one.presses <= 4);
    assert_eq!(ticked(&one.sim), ["One player"]);
    assert_eq!(one.highlighted(), "Play");
    let started = one.choose(&["Play"]).sim;
    assert_eq!(*started.ledger().setup(), against(Level::FIRST, usual()));

    assert!(Walker::at_first_screen().choose(&["Learn"]).presses <= 4);
}

#[test]
fn every_game_is_at_most_eight_presses_from_every_other() {
    for from in VARIATIONS {
        for game in VARIATIONS {
            let walker = Walker::of(Simulation::at_dialog(named(from.name))).choose_game(game);
            assert!(walker.presses <= 8, "{} to {}", from.name, game.name);
            assert_eq!(walker.highlighted(), "Play");
            assert_eq!(
                *walker.choose(&["Play"]).sim.ledger().setup(),
                named(game.name)
            );
        }
    }
}

#[test]
fn each_game_in_the_gallery_has_a_picture_and_a_line_of_its_own() {
    let mut sim = Simulation::at_dialog(usual());
    sim.choose("Togyzkumalak");
    let cards = &sim.dialog().entries[..VARIATIONS.len()];
    let lines: HashSet<_> = cards
        .iter()
        .map(|card| match &card.kind {
            EntryKind::Button { note, .. } => note.clone().unwrap(),
            EntryKind::Field { .. } => panic!("{card:?}"),
        })
        .collect();
    let pictures: HashSet<_> = cards
        .iter()
        .map(|card| format!("{:?}", card.picture.as_ref().unwrap()))
        .collect();
    assert_eq!(lines.len(), VARIATIONS.len());
    assert_eq!(pictures.len(), VARIATIONS.len());
}

#[test]
fn the_computer_takes_no_persons_name_and_a_chosen_level_stays() {
    let names = Both(["Aida".into(), "Timur".into()]);
    let mut sim = Simulation::at_dialog(Setup { names, ..usual() });
    sim.choose("One player");
    assert_eq!(
        sim.options().setup.names,
        Both(["Aida".into(), String::new()])
    );

    let mut sim = Simulation::at_dialog(against(Level::HARD, usual()));
    sim.choose("One player");
    assert_eq!(sim.options().setup, against(Level::HARD, usual()));
    sim.choose("Two players");
    assert_eq!(sim.options().setup, usual());
}

fn with_levels_beaten(mut sim: Simulation, name: &str, highest: u8) -> Simulation {
    let mut people = People::default();
    people.change(&Deed::Join.by("Aida"));
    people.change(&Deed::Achieve(Achievement::Level("togyzkumalak", highest)).by(name));
    sim.set_people(people);
    sim
}

fn opponent(sim: &Simulation) -> Who {
    sim.options().setup.players[Player::North]
}

fn level(number: u8) -> Who {
    Who::Computer(Level::numbered(number).unwrap())
}

#[test]
fn each_player_meets_their_own_next_opponent_in_each_game() {
    let mut sim = with_levels_beaten(Simulation::at_dialog(usual()), "Timur", 11);
    for (labels, number) in [
        (&["One player"][..], 1),
        (&["Who plays?", "Timur"], 12),
        (&["Togyzkumalak", "Oware"], 1),
        (&["Oware", "Togyzkumalak"], 12),
        (&["Who plays?", "Aida"], 1),
    ] {
        labels.iter().for_each(|label| sim.choose(label));
        assert_eq!(opponent(&sim), level(number), "{labels:?}");
    }
}

#[test]
fn a_level_that_was_picked_from_higher_up_stays_for_another_game_and_a_first_name() {
    let mut sim = with_levels_beaten(
        Simulation::at_dialog(against(Level::HARD, usual())),
        "Timur",
        1,
    );
    for label in ["Togyzkumalak", "Oware", "Who plays?", "Aida"] {
        sim.choose(label);
    }
    assert_eq!(opponent(&sim), Who::Computer(Level::HARD));
}

#[test]
fn a_phones_guest_can_drop_the_name_that_was_last_chosen() {
    let names = Both(["Aida".into(), String::new()]);
    let setup = Setup {
        names,
        ..against(Level::FIRST, usual())
    };
    let mut sim = with_pages(Simulation::at_dialog(setup), &[Player::North]);
    assert!(!sim.labels().contains(&"I am not Aida".into()));
    pick(&mut sim, Player::North, &["I am not Aida", "Play"]);
    assert_eq!(sim.ledger().setup().names, Both::default());
}

#[test]
fn a_kind_of_game_sets_every_house_rule_and_keeps_the_players() {
    let plain = Setup {
        clock: Clock::Off,
        ..without_chance()
    };
    let timed = Setup {
        hints: false,
        clock: Clock::minutes(20, 0),
        ..without_chance()
    };
    let unusual = Setup {
        hints: false,
        on_timeout: OnTimeout::Lose,
        ..against(Level::HARD, quick())
    };
    for (kind, wanted) in [
        ("Quick game", quick()),
        ("Full game", usual()),
        ("Plain game", plain),
        ("With a clock", timed),
    ] {
        let walker = Walker::of(Simulation::at_dialog(unusual.clone())).choose(&["More", kind]);
        assert_eq!(walker.highlighted(), "Play");
        assert_eq!(ticked(&walker.clone().choose(&["More"]).sim), [kind]);
        let sim = walker.choose(&["Play"]).sim;
        assert_eq!(sim.view().board.ring.is_some(), wanted.hints);
        assert_eq!(*sim.ledger().setup(), against(Level::HARD, wanted));
    }
}

#[test]
fn a_kind_of_game_keeps_the_game_and_none_is_offered_twice() {
    let mut sim = Simulation::at_dialog(named("oware"));
    sim.choose("More");
    assert_eq!(
        sim.labels()[..3],
        ["Quick game", "Plain game", "With a clock"]
    );
    sim.choose("Quick game");
    assert_eq!(sim.options().setup.rules(), named("oware").rules());
    assert_eq!(sim.dialog().paragraphs, ["The first to 18 wins"]);
}

#[test]
fn every_value_of_every_house_rule_is_explained() {
    for game in ["togyzkumalak", "traditional"] {
        let mut sim = Simulation::at_dialog(named(game));
        sim.choose("More");
        sim.choose("House rules");
        let mut explained = 0;
        for entry in sim.dialog().entries {
            if let EntryKind::Field { values, .. } = entry.kind {
                assert!(
                    values.iter().all(|value| value.note.is_some()),
                    "{}",
                    entry.label
                );
                explained += 1;
            }
        }
        assert!(explained >= 7);
    }
}

#[test]
fn a_phone_has_the_same_first_screen_but_no_names_files_or_settings() {
    let mut sim = with_pages(Simulation::at_dialog(usual()), &[Player::North]);
    assert_eq!(
        labels(&sim, Player::North),
        [
            "Play",
            "Togyzkumalak",
            "Learn",
            "One player",
            "Two players",
            "More",
            "At the start"
        ]
    );
    pick(
        &mut sim,
        Player::North,
        &["Togyzkumalak", "Oware", "One player", "More"],
    );
    assert_eq!(
        labels(&sim, Player::North),
        [
            "Quick game",
            "Plain game",
            "With a clock",
            "House rules",
            "Back"
        ]
    );
    pick(&mut sim, Player::North, &["Back", "Play"]);
    assert_eq!(sim.ledger().setup().only_human(), Some(Player::North));
    assert_eq!(sim.events("start")[0]["rules"], "oware");
}

#[test]
fn a_goal_never_outgrows_the_pebbles_as_the_dialog_changes_them() {
    let mut sim = Simulation::at_dialog(quick());
    sim.click(sim.target("At the start", EntryPart::Value(0)));
    assert_eq!(sim.options().setup.goal.unwrap().score(), 7);
    sim.choose("Togyzkumalak");
    sim.choose("Kalah");
    assert_eq!(sim.options().setup.goal.unwrap().score(), 18);
}

#[test]
fn after_a_crash_enter_continues_the_game() {
    let mut crashed = Simulation::in_window(usual());
    crashed.enter(2);
    let mut sim = Simulation::at_dialog(usual());
    sim.set_aside(crashed.game().saved(crashed.now));
    sim.open(Opening::Dialog);
    sim.enter(1);
    assert_eq!(sim.ledger(), crashed.ledger());
}

#[test]
fn play_asks_before_it_ends_a_game_that_waits() {
    let names = Both(["Aida".into(), String::new()]);
    let mut left = Simulation::in_window(Setup { names, ..usual() });
    left.enter(2);
    let mut sim = Simulation::at_dialog(usual());
    sim.set_aside(left.game().saved(left.now));
    sim.choose("One player");
    sim.enter(5);
    assert_eq!(sim.count("start"), 0);
    assert_eq!(sim.dialog().paragraphs[0], "Togyzkumalak: Aida – North");
    let mut continued = sim.clone();
    continued.choose("Continue");
    assert_eq!(continued.ledger(), left.ledger());
    sim.choose("New game");
    assert_eq!(*sim.ledger().setup(), against(Level::FIRST, usual()));
}

#[test]
fn two_players_brings_back_the_last_partner() {
    let names = Both(["Aida".into(), "Timur".into()]);
    let setup = Setup {
        names: names.clone(),
        ..usual()
    };
    let mut people = People::default();
    people.enter(&NamedGame {
        record: "game".into(),
        date: "".into(),
        names: names.clone(),
        summary: GameSummary::of(&random_game(setup.clone(), usize::MAX, 1)),
    });
    let mut sim = Simulation::at_dialog(setup);
    sim.set_people(people);
    sim.choose("One player");
    sim.choose("Two players");
    assert_eq!(sim.options().setup.names, names);
}

#[test]
fn after_a_rematch_the_first_screen_has_the_computer_on_its_new_side() {
    let mut sim = Simulation::in_window(against(Level::EASY, usual()));
    sim.pause_and_choose(&["Resign", "Yes", "Rematch"]);
    sim.pause_and_choose(&["New game"]);
    let DialogLayout::NewGame(next) = sim.dialog().layout else {
        panic!("{:?}", sim.dialog());
    };
    let easy = Words(Language::English).who(Who::Computer(Level::EASY));
    assert_eq!(next.seats[Player::South].text, easy);
    assert_eq!(ticked(&sim), ["One player"]);
}

#[test]
fn past_games_show_who_won() {
    let names = Both(["A".into(), "B".into()]);
    let past = |setup: Setup, last: Act| {
        let mut ledger = random_game(setup, 0, 1);
        ledger.apply(Act::Move(pit(7))).unwrap();
        ledger.apply(last).unwrap();
        PastGame {
            date: String::new(),
            ledger,
        }
    };
    let mut sim = Simulation::at_dialog(usual());
    sim.input(Input::PastGames(vec![
        past(Setup { names, ..usual() }, Act::Resign(Player::North)),
        past(against(Level::EASY, usual()), Act::Resign(Player::South)),
        past(usual(), Act::Draw),
    ]));
    sim.choose("More");
    sim.choose("Past games");
    assert_eq!(
        sim.labels()[..3],
        [
            "A won, 10 : 0",
            &format!(
                "{} won, not on points",
                Words(Language::English).who(Who::Computer(Level::EASY))
            ),
            "A draw, 10 : 0"
        ]
    );
}
