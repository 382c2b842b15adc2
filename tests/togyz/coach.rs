//! Hints and reviews.

use togyz::internals::*;

use crate::support::games::tournament;
use crate::support::simulation::*;

const SOUTH_WINS_WITH_9: &str = "8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1";

fn reason_for(number: u8, position: &str, rules: &str) -> Why {
    let game = Ledger::new(at(position, tournament(named(rules).rules())));
    why(&game.question(), pit(number))
}

#[test]
fn a_move_is_explained_in_a_players_words() {
    let start = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1";
    let two_in_pit_3 = "4S,6S,4S,6S,4S,6S,2S,4S,4S/3S,2S,5S,3S,2S,3S,2S,5S,1S 48 48 S 1";
    for (position, number, reason) in [
        (start, 7, Why::Captures(10)),
        (two_in_pit_3, 8, Why::MakesTuzdyk(pit(3))),
        ("5S,7,2S/3,2S,4,4S 75 74 S 1", 4, Why::StopsTuzdyk(pit(4))),
        ("5S,7,2S/2,2S,9S,5 72 72 S 1", 3, Why::Saves(10)),
        ("7,1S,1S/3S,1S,7 78 78 S 1", 1, Why::KeepsTempo),
        (SOUTH_WINS_WITH_9, 9, Why::Wins),
        ("8,2S/1S,8 80 79 S 1", 1, Why::OnlyMove),
    ] {
        assert_eq!(
            reason_for(number, position, "togyzkumalak"),
            reason,
            "{position}"
        );
    }
    let kalah_start = "4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1";
    assert_eq!(reason_for(3, kalah_start, "kalah"), Why::MovesAgain);
}

#[test]
fn a_hint_comes_only_when_asked_for_and_lasts_one_move() {
    let mut sim = Simulation::in_window(at(SOUTH_WINS_WITH_9, tournament(Rules::default())));
    assert!(sim.job().is_none());
    assert_eq!(sim.view().board.caption, None);

    sim.pause_and_choose(&["Hint"]);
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
    sim.open(Opening::Replay(Box::new(game)));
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
    assert_eq!(chart.advantages.len(), 4);
    assert_eq!(chart.turning_points[0], 0);
    assert_eq!(sim.ledger().acts(), []);
    assert!(
        replay.commentary[1].contains("turning point"),
        "{:?}",
        replay.commentary
    );
    assert_eq!(replay.commentary[2], "Better is pit 9: it captures 40.");

    sim.enter(1);
    sim.choose("Play on from here");
    assert_eq!(sim.events("turn")[0]["player"], "south");
}
