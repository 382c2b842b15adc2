//! The rules in pictures.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;
use togyz::internals::Player::{North, South};
use togyz::internals::*;

use super::learning;
use super::truth::*;
use crate::support::simulation::*;
use crate::web::table::{page, pick, with_pages};
use crate::window::pictures::legibility::illegible_texts;

/// From the open page to the last, which stays open.
fn read(sim: &mut Simulation, mut look: impl FnMut(&Simulation)) -> String {
    let mut text = String::new();
    loop {
        let dialog = sim.dialog();
        assert!(dialog.picture.is_some() && dialog.paragraphs.len() <= 2);
        text += &dialog.paragraphs.join(" ");
        look(sim);
        sim.input(Shortcut::Scroll(Direction::Right));
        if sim.dialog() == dialog {
            return text;
        }
    }
}

fn text_of(setup: Setup) -> String {
    let mut sim = Simulation::in_window(setup);
    sim.pause_and_choose(&["Read the rules"]);
    read(&mut sim, |_| {})
}

fn with_every_option(game: &'static Variation) -> Setup {
    let rules = Rules::new(game)
        .with_extra_turn(true)
        .with_tuzdyk_ban(TuzdykBan::Facing);
    Setup {
        chance: true,
        clock: Clock::seconds(60),
        ..Setup::quick_under(rules)
    }
}

/// Whether the move of a page's picture does what the page says.
fn shows_its_rule(say: &str, board: &Position, played: Option<Move>) -> bool {
    let Some(played) = &played else {
        return say == "no-move" && swept(board) == Some([0, board.row_total(North)]);
    };
    let after = &played.after;
    let sown = drops(played);
    let homes_sown = [South, North].map(|owner| sown.contains(&Place::Store(owner)));
    let is_across = ends_in(played, North);
    match say {
        "sow" => puts_one_back(played),
        "sow-home" => is_across && !puts_one_back(played) && homes_sown == [true, false],
        "sow-cups" => is_across && !puts_one_back(played) && homes_sown == [false, false],
        "sow-mangala" => is_across && puts_one_back(played) && homes_sown == [true, false],
        "lone-cups" => moves_on_by_one(played),
        "even" | "even-cups" => is_across && made(played) == 4 && played.captures(),
        "tuzdyk" => made(played) == 3 && played.makes_tuzdyk(),
        "own-tuzdyk" => board.tuzdyk(South).is_some() && played.gain() == 1,
        "bans" => tells(played, Remark::TuzdykBanned),
        "atsyrau" => after.is_row_empty(North) && swept(after) == Some([after.row_total(South), 0]),
        "again" => played.last == Place::Store(South) && played.keeps_turn(),
        "relay" => tells(played, Remark::Relay),
        "across" => across(played) == Some(4) && played.gain() == 5,
        "across-home" => across(played) == Some(4) && played.gain() == 4,
        "across-cup" => across(played) == Some(4) && after.count(played.last) == 5,
        "own-three" => ends_in(played, South) && made(played) == 3 && played.gain() == 3,
        "two-three" => is_across && made(played) == 3 && played.gain() == 3,
        "chain" => played.gain() > made(played),
        "all" => tells(played, Remark::WouldTakeAll) && played.gain() == 0,
        "lap" => sown.len() >= 2 * board.width() && !sown.contains(&Place::Hole(played.from)),
        "feed" => board.must_feed() && is_across,
        "empty-row" => swept(after) == Some([0, after.row_total(North)]),
        "empty-row-mangala" => swept(after) == Some([after.row_total(North), 0]),
        _ => panic!("say what rules-{say} says"),
    }
}

#[test]
fn every_game_has_pages_whose_pictures_are_real_moves_that_do_what_they_say() {
    for game in VARIATIONS {
        for setup in [named(game.name), with_every_option(game)] {
            let rules = setup.rules();
            let mut count = 0;
            for leaf in rules_book(&setup) {
                if let RulesLeaf::Shown { say, example } = leaf {
                    let (board, played) = (example.position(rules), example.played(rules));
                    assert!(shows_its_rule(say, &board, played), "{game:?} {say}");
                    count += 1;
                }
            }
            assert!(count >= 2, "{game:?}");
        }
    }
}

#[test]
fn the_pages_tell_of_the_house_rules_the_goal_and_the_luck_that_a_game_has_and_no_others() {
    let with_stones = |game, count| {
        let rules = named(game).rules();
        Setup::usual(rules.with_stones(Stones::new(count).unwrap()))
    };
    let every_option = |game| with_every_option(named(game).rules().variation());
    let topics = [
        "same number",
        "faces",
        "move again",
        "score of 82",
        "score of 60",
        "score of 19",
        "score of 18",
        "score of 21",
        "holds 21",
        "a die",
        "three cards",
    ];
    for (setup, expected) in [
        (usual(), &["same number", "a die", "three cards"][..]),
        (without_chance(), &["same number", "score of 82"]),
        (
            every_option("togyzkumalak"),
            &["faces", "score of 60", "a die", "three cards"],
        ),
        (named("traditional"), &[]),
        (
            Setup {
                clock: Clock::Off,
                ..every_option("traditional")
            },
            &["move again", "score of 18", "a die"],
        ),
        (with_stones("oware", 3), &["score of 19"]),
        (named("trysse"), &["score of 21"]),
        (with_stones("trysse", 1), &[]),
        (
            every_option("trysse"),
            &["score of 18", "holds 21", "a die", "three cards"],
        ),
    ] {
        let text = text_of(setup);
        let told = topics.into_iter().filter(|topic| text.contains(topic));
        assert_eq!(Vec::from_iter(told), expected, "{text}");
    }
}

#[test]
fn learn_opens_the_rules_of_a_game_with_no_lessons_and_enter_alone_leads_to_playing_it() {
    for game in VARIATIONS.iter().filter(|game| !has_lessons(game)) {
        let setup = named(game.name);
        let mut sim = learning(setup.clone(), Language::English);
        sim.enter(rules_book(&setup).len() - 1);
        assert_eq!(sim.labels(), ["Back", "Your first game", "Close"]);
        sim.enter(2);
        let played = sim.ledger().setup();
        assert_eq!(played.rules(), setup.rules());
        assert_eq!(played.players[North], Who::Computer(Level::FIRST));
    }
}

#[test]
fn on_a_phone_learn_opens_the_rules_even_of_a_game_with_lessons() {
    let setup = named("kalah");
    let mut sim = with_pages(Simulation::at_dialog(setup.clone()), &[South]);
    pick(&mut sim, South, &["Learn"]);
    assert!(page(&sim, Some(South)).dialog.unwrap().picture.is_some());
    pick(&mut sim, South, &vec!["Next"; rules_book(&setup).len() - 1]);
    pick(&mut sim, South, &["Done", "Play"]);
    assert_eq!((sim.count("start"), sim.ledger().setup()), (1, &setup));
}

#[test]
fn in_a_game_the_pages_turn_both_ways_and_end_in_the_pause_menu() {
    let mut sim = Simulation::in_window(named("kalah"));
    sim.pause_and_choose(&["Read the rules"]);
    let first = sim.dialog().paragraphs;
    sim.choose("Next");
    assert_ne!(sim.dialog().paragraphs, first);
    sim.choose("Back");
    assert_eq!(sim.dialog().paragraphs, first);
    read(&mut sim, |_| {});
    sim.choose("Done");
    assert_eq!(sim.dialog().title, "Paused");
}

#[test]
fn every_page_can_be_read_in_every_language() {
    let mut faults = BTreeSet::new();
    for language in Language::iter() {
        for game in VARIATIONS {
            let mut sim = learning(with_every_option(game), language);
            if has_lessons(game) {
                let labels = sim.labels();
                sim.choose(&labels[labels.len() - 3]);
            }
            read(&mut sim, |sim| faults.extend(illegible_texts(sim)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
