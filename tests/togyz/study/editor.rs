//! Setting up a position.

use super::*;

fn editing() -> Simulation {
    let mut sim = empty_board(usual());
    sim.use_tool(StudyCommand::SetUp);
    sim
}

fn hole(row: Player, number: u8) -> Place {
    Place::Hole(Hole {
        row,
        pit: pit(number),
    })
}

fn put(sim: &mut Simulation, place: Place, digits: &str) {
    sim.use_tool(EditorCommand::Select(place));
    for digit in digits.bytes() {
        sim.use_tool(EditorCommand::Digit(digit - b'0'));
    }
}

#[track_caller]
fn assert_is_refused(sim: &mut Simulation, words: &str) {
    sim.use_tool(EditorCommand::Done);
    let below = sim.below_board();
    let says_so = matches!(&below, Below::Trouble(text) if text.contains(words));
    assert!(says_so, "{below:?}");
}

#[test]
fn it_says_what_is_missing_until_the_position_is_whole() {
    let mut sim = editing();
    put(&mut sim, hole(Player::South, 1), "12");
    assert_is_refused(&mut sim, "Too many by 3");

    sim.use_tool(EditorCommand::Clear);
    put(&mut sim, hole(Player::North, 2), "5");
    assert_is_refused(&mut sim, "Missing: 157 of 162");

    put(&mut sim, Place::Store(Player::South), "70");
    sim.use_tool(EditorCommand::Select(Place::Store(Player::North)));
    sim.use_tool(EditorCommand::FillUp);
    assert_is_refused(&mut sim, "North has won already");

    put(&mut sim, Place::Store(Player::North), "80");
    put(&mut sim, hole(Player::North, 2), "12");
    assert_is_refused(&mut sim, "South has no move");

    sim.use_tool(EditorCommand::Select(hole(Player::South, 3)));
    sim.use_tool(EditorCommand::Tuzdyk);
    sim.use_tool(EditorCommand::OtherMover);
    sim.use_tool(EditorCommand::Done);
    assert!(sim.kept_study.is_some(), "it would not be saved");
    assert_eq!(
        sim.study().setup.start.to_string(),
        "7,12S,1/2,t,6 70 80 N 1"
    );
}

#[test]
fn a_tuzdyk_that_the_rules_bar_is_refused_with_the_rule() {
    let mut sim = editing();
    sim.use_tool(EditorCommand::Select(hole(Player::North, 9)));
    sim.use_tool(EditorCommand::Tuzdyk);
    assert!(matches!(sim.below_board(), Below::Trouble(text) if text.contains('9')));
    assert_eq!(sim.view().board.position, Rules::default().start());
}

#[test]
fn cancelling_leaves_the_study_as_it_was() {
    let mut sim = studying(LESSON);
    sim.use_tool(StudyCommand::SetUp);
    sim.use_tool(EditorCommand::Clear);
    sim.escape();
    assert_eq!(sim.study(), &study_of(LESSON));
    assert_eq!(sim.view().board.position, Rules::default().start());
}

#[test]
fn no_count_overflows_the_board() {
    let mut sim = editing();
    for place in Rules::default().start().places() {
        put(&mut sim, place, "99999");
        sim.use_tool(EditorCommand::OneMore);
        crate::window::pictures::settled(&sim.view(), sim.now);
    }
    assert_is_refused(&mut sim, "Too many");
}
