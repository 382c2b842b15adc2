//! Hints and reviews.

use togyz::internals::*;

use crate::support::evening::*;
use crate::support::games::tournament;

#[test]
fn a_move_is_explained_in_a_players_words() {
    for (rules, position, number, reason) in [
        (
            "togyzkumalak",
            "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1",
            7,
            Why::Captures(10),
        ),
        (
            "togyzkumalak",
            "4S,6S,4S,6S,4S,6S,2S,4S,4S/3S,2S,5S,3S,2S,3S,2S,5S,1S 48 48 S 1",
            8,
            Why::MakesTuzdyk(pit(3)),
        ),
        (
            "togyzkumalak",
            "5S,7,2S/3,2S,4,4S 75 74 S 1",
            4,
            Why::StopsTuzdyk(pit(4)),
        ),
        (
            "togyzkumalak",
            "5S,7,2S/2,2S,9S,5 72 72 S 1",
            3,
            Why::Saves(10),
        ),
        (
            "togyzkumalak",
            "7,1S,1S/3S,1S,7 78 78 S 1",
            1,
            Why::KeepsTempo,
        ),
        (
            "togyzkumalak",
            "8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1",
            9,
            Why::Wins,
        ),
        ("togyzkumalak", "8,2S/1S,8 80 79 S 1", 1, Why::OnlyMove),
        (
            "kalah",
            "4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1",
            3,
            Why::MovesAgain,
        ),
    ] {
        assert_eq!(
            why(
                &Ledger::new(at(position, tournament(named(rules).rules()))).question(),
                pit(number)
            ),
            reason,
            "{position}"
        );
    }
}

#[test]
fn a_hint_comes_only_when_asked_for_and_lasts_one_move() {
    let mut evening = Evening::started(
        Front::Window,
        at(
            "8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1",
            tournament(Rules::default()),
        ),
    );
    assert!(evening.engine.job().is_none() && Words::of(&evening.engine).caption().is_none());
    evening.input(Input::Escape);
    evening.choose(Action::Hint);
    evening.think();
    assert_eq!(
        (
            evening.cursor(),
            Words::of(&evening.engine).caption().unwrap().as_str()
        ),
        (9, "Play 9: it wins the game")
    );
    evening.enter(1);
    assert_eq!(Words::of(&evening.engine).caption(), None);
}

#[test]
fn a_review_finds_the_blunder_shows_the_better_move_and_lets_it_be_tried() {
    // South can take 40 with pit 9, and lets them go.
    let mut game = Ledger::new(at(
        "2S,2S,4S,4S,4S,4S,4S,39S,4S/4S,4S,4S,4S,4S,4S,2S,2S,3S 12 52 S 1",
        tournament(Rules::default()),
    ));
    [
        Act::Move(pit(1)),
        Act::Move(pit(2)),
        Act::Resign(Player::South),
    ]
    .into_iter()
    .for_each(|act| drop(game.apply(act).unwrap()));
    let mut evening = Evening::opened(Front::Window, usual());
    evening.engine.replay(game, evening.now);
    evening.watch();
    assert!(evening.engine.job().is_none());
    for action in [Action::ToEnd, Action::Review, Action::NextTurningPoint] {
        evening.enter(1);
        evening.choose(action);
        evening.watch();
        while evening.engine.job().is_some() {
            evening.think();
        }
    }
    let Mode::Replay(replay) = evening.engine.mode() else {
        panic!()
    };
    assert_eq!(
        (
            replay.leads().len(),
            replay.turning_points()[0],
            evening.ledger().acts().len()
        ),
        (4, 0, 0)
    );
    let words = Words::of(&evening.engine).commentary(replay, 0);
    assert!(
        words[1].contains("turning point") && words[2] == "Better is 9: it captures 40.",
        "{words:?}"
    );
    evening.enter(1);
    evening.choose(Action::PlayOn);
    assert_eq!(evening.told("turn")[0]["player"], "south");
}
