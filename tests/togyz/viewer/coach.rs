//! Hints and reviews.

use togyz::internals::*;

use crate::support::games::tournament;
use crate::support::simulation::*;

const SOUTH_WINS_WITH_9: &str = "8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1";

/// The reason for one pit over another: its measure, with each.
fn reason(position: &str, rules: &str, better: u8, other: u8) -> Option<(&'static str, i32, i32)> {
    let game = Ledger::new(at(position, tournament(named(rules).rules())));
    let why = compare(&game.question(), pit(better), pit(other))?;
    Some((why.measure.name(), why.with_better, why.with_other))
}

#[test]
fn a_reason_is_what_tells_one_move_from_the_other() {
    let start = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1";
    let two_in_pit_3 = "4S,6S,4S,6S,4S,6S,2S,4S,4S/3S,2S,5S,3S,2S,3S,2S,5S,1S 48 48 S 1";
    for (position, better, other, expected) in [
        (start, 7, 1, ("gain", 10, 0)),
        (two_in_pit_3, 8, 1, ("tuzdyk", 1, 0)),
        ("5S,7,2S/3,2S,4,4S 75 74 S 1", 4, 9, ("reply-tuzdyk", 0, 1)),
        ("5S,7,2S/2,2S,9S,5 72 72 S 1", 3, 4, ("reply", 0, 2)),
        ("1,1S,7/1S,7,5S 78 77 S 1", 1, 9, ("tempo", 6, -19)),
        (SOUTH_WINS_WITH_9, 9, 1, ("win", 1, 0)),
    ] {
        let found = reason(position, "togyzkumalak", better, other);
        assert_eq!(found, Some(expected), "{position}");
    }
    let kalah_start = "4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1";
    assert_eq!(
        reason(kalah_start, "kalah", 3, 4),
        Some(("extra-move", 1, 0))
    );

    // Each captures 10, and allows the same in reply.
    assert_eq!(reason(start, "togyzkumalak", 7, 6), None);
    assert_eq!(reason(start, "togyzkumalak", 1, 7), None);
}

#[test]
fn a_hint_comes_only_when_asked_for_and_lasts_one_move() {
    let mut sim = Simulation::in_window(at(SOUTH_WINS_WITH_9, tournament(Rules::default())));
    assert!(sim.job().is_none());
    assert_eq!(sim.view().board.caption, None);

    sim.click(Target::Aid(Aid::Hint));
    sim.think();
    assert_eq!(sim.cursor(), 9);
    assert_eq!(
        sim.view().board.caption.unwrap(),
        "Play pit 9: it wins the game"
    );

    sim.enter(1);
    assert_eq!(sim.view().board.caption, None);
}

#[test]
fn a_review_finds_the_blunder_shows_the_better_move_and_lets_it_be_tried() {
    // South can take 40 with pit 9, and lets them go.
    let position = "2S,2S,4S,4S,4S,4S,4S,39S,4S/4S,4S,4S,4S,4S,4S,2S,2S,3S 12 52 S 1";
    let acts = [
        Act::Move(pit(1)),
        Act::Move(pit(2)),
        Act::Resign(Player::South),
    ];
    let game = Ledger::from_acts(at(position, tournament(Rules::default())), &acts).unwrap();
    let mut sim = Simulation::at_dialog(usual());
    sim.replay(&game);
    sim.watch();
    assert!(sim.job().is_none());

    for label in ["To the end", "Review", "Next turning point"] {
        sim.enter(1);
        sim.choose(label);
        sim.watch();
        while sim.job().is_some() {
            sim.think();
        }
    }
    let Some(Sidebar::Replay(replay)) = sim.view().sidebar else {
        panic!("the replay has gone");
    };
    let chart = replay.chart.unwrap();
    assert_eq!(chart.advantages.len(), 3);
    assert_eq!(chart.turning_points[0], 0);
    assert_eq!(sim.ledger().acts(), []);
    assert!(
        replay.commentary[1].contains("gives away"),
        "{:?}",
        replay.commentary
    );
    assert_eq!(
        replay.commentary[2],
        "Better is pit 9: it wins 40, against 0 for pit 1."
    );

    sim.enter(1);
    sim.choose("Play on from here");
    assert_eq!(sim.events("turn")[0]["player"], "south");
}
