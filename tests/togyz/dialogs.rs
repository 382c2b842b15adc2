//! Every dialog, driven by three buttons.

use serde_json::json;
use togyz::internals::*;

use crate::support::evening::*;
use crate::support::games::random_game;

const SOUTH: Source = Source::Keys(Player::South);
const NORTH: Source = Source::Keys(Player::North);

/// Walks to a field and moves its value so many steps to the right.
fn turn(evening: &mut Evening, field: Field, steps: usize) {
    evening.choose_from(&Source::Shared, Item::Set(field));
    if evening.engine.menu().unwrap().editing {
        (0..steps).for_each(|_| evening.press(Button::Right));
        evening.enter(1);
    }
}

fn resign(evening: &mut Evening) {
    evening.input(Input::Escape);
    evening.choose(Action::Resign);
    evening.choose(Action::Confirm);
}

#[test]
fn one_press_starts_togyzkumalak() {
    let mut evening = Evening::opened(Front::Window, usual());
    assert!(evening.events.is_empty() && evening.engine.deadline().is_none());
    evening.press(Button::Enter);
    assert_eq!(evening.told("start")[0]["rules"], "togyzkumalak");
    assert_eq!(
        evening.told("turn"),
        [json!({"event": "turn", "player": "south", "turn": 1, "seconds": 60, "cursor": 5})]
    );
}

#[test]
fn three_buttons_set_every_field_of_a_new_game() {
    let mut evening = Evening::opened(Front::Window, usual());
    turn(&mut evening, Field::Board, 1);
    assert_eq!(evening.engine.options().setup, named("mmp"));
    for (field, steps) in [
        (Field::Rules, 2),
        (Field::Player(Player::North), 3),
        (Field::Stones, 2),
        (Field::Clock, 2),
    ] {
        turn(&mut evening, field, steps);
    }
    [Field::OnTimeout, Field::Chance, Field::ExtraTurn]
        .into_iter()
        .for_each(|field| turn(&mut evening, field, 1));
    evening.choose(Action::Start);
    let rules = named("capture-to-home")
        .rules()
        .with_stones(Stones::new(6).unwrap())
        .with_extra_turn(true);
    let players = Both([Who::Human, Who::Computer(Level::Medium)]);
    let wanted = Setup {
        players,
        chance: true,
        clock: Clock::seconds(30),
        on_timeout: OnTimeout::Lose,
        seed: 1,
        ..Setup::usual(rules)
    };
    assert_eq!(evening.ledger().setup(), &wanted);
}

#[test]
fn a_name_is_spelt_with_three_buttons_or_typed() {
    let mut evening = Evening::opened(Front::Window, usual());
    evening.choose(Action::Open(Page::Names));
    evening.choose(Action::Open(Page::Spell(Player::North)));
    for action in [
        Action::OtherLetters,
        Action::Letter('Ә'),
        Action::Letter('Л'),
        Action::Letter('Ж'),
        Action::Erase,
    ] {
        evening.choose(action);
    }
    "і\u{1b}"
        .chars()
        .for_each(|letter| evening.input(Input::Typed(letter)));
    [Action::Done, Action::Back, Action::Start]
        .into_iter()
        .for_each(|action| evening.choose(action));
    assert_eq!(evening.ledger().setup().names[Player::North], "Әлі");
}

#[test]
fn whoever_asks_resigns_and_the_end_leads_to_a_new_game() {
    let mut evening = Evening::started(Front::Window, usual());
    evening.input(Input::Escape);
    evening.choose_from(&NORTH, Item::Do(Action::Resign));
    evening.choose(Action::Confirm);
    assert_eq!(
        evening.told("end"),
        [json!({"event": "end", "scores": [0, 0], "winner": "south", "reason": "resignation"})]
    );
    evening.choose(Action::Refuse);
    assert_eq!(
        (evening.page(), evening.engine.is_finished()),
        (None, false)
    );
    evening.enter(2);
    assert_eq!(evening.told("start").len(), 2);
    resign(&mut evening);
    evening.choose(Action::Confirm);
    assert_eq!(evening.page(), Some(Page::NewGame));
}

#[test]
fn a_rematch_swaps_sides_boxes_and_the_tally() {
    let mut evening = Evening::started(
        Front::Window,
        Setup {
            names: Both(["A".into(), "B".into()]),
            ..usual()
        },
    );
    evening.seat("a", 1);
    evening.seat("b", 2);
    resign(&mut evening);
    evening.choose(Action::Rematch);
    assert_eq!(
        evening.ledger().setup().names,
        Both(["B".into(), "A".into()])
    );
    assert_eq!(
        (
            evening.engine.tally(),
            evening.engine.seats().seat_of(&"b".into())
        ),
        (Both([2, 0]), Some(Player::South))
    );
    assert_ne!(
        evening.told("start")[0]["seed"],
        evening.told("start")[1]["seed"]
    );
    evening.input(Input::Escape);
    evening.choose(Action::Ask(Request::Draw));
    evening.choose(Action::Confirm);
    assert!(
        Words::of(&evening.engine)
            .dialog()
            .unwrap()
            .paragraphs
            .contains(&"The match: B 1½, A ½.".into())
    );
}

#[test]
fn only_the_opponent_can_agree() {
    for request in [Request::TakeBack, Request::Draw] {
        let mut evening = Evening::started(Front::Window, usual());
        evening.enter(2);
        evening.input(Input::Escape);
        evening.choose_from(&SOUTH, Item::Do(Action::Ask(request)));
        [Button::Right, Button::Enter]
            .into_iter()
            .for_each(|button| evening.tap(&SOUTH, button));
        assert_eq!(
            evening.page(),
            Some(Page::Agree {
                asker: Player::South,
                request
            })
        );
        evening.choose_from(&NORTH, Item::Do(Action::Confirm));
        evening.watch();
        match request {
            Request::TakeBack => assert_eq!(
                (
                    evening.ledger().acts().len(),
                    evening.seconds_left().round()
                ),
                (0, 60.0)
            ),
            Request::Draw => assert_eq!(
                (
                    &evening.told("end")[0]["winner"],
                    &evening.told("end")[0]["reason"]
                ),
                (&json!(null), &json!("agreement"))
            ),
        }
    }
}

#[test]
fn a_whole_turn_is_taken_back_while_the_computer_thinks_and_its_answer_is_dropped() {
    let mut evening = Evening::started(
        Front::Window,
        Setup {
            players: Both([Who::Human, Who::Computer(Level::Easy)]),
            ..named("kalah")
        },
    );
    evening.enter(2);
    let job = evening.engine.job().unwrap();
    evening.input(Input::Escape);
    evening.choose(Action::Ask(Request::TakeBack));
    assert_eq!(
        evening.told("undo")[0]["position"],
        evening.told("start")[0]["position"]
    );
    evening.watch();
    evening.enter(2);
    evening.input(job.run(&false.into()));
    evening.pass(5000);
    assert_eq!(evening.told("move").len(), 4);
}

#[test]
fn every_rule_set_can_be_read_from_the_pause_menu() {
    for variation in VARIATIONS {
        let mut evening = Evening::started(Front::Window, named(variation.name));
        evening.input(Input::Escape);
        evening.choose(Action::Open(Page::Rules));
        assert!(
            Words::of(&evening.engine)
                .dialog()
                .unwrap()
                .paragraphs
                .len()
                >= 2
        );
    }
}

#[test]
fn a_replay_steps_both_ways_and_play_goes_on_from_it() {
    let game = random_game(usual(), usize::MAX, 3);
    let mut evening = Evening::opened(Front::Window, usual());
    evening.input(Input::PastGames(
        [PastGame {
            date: String::new(),
            ledger: game.clone(),
        }]
        .into(),
    ));
    evening.choose(Action::Open(Page::PastGames(0)));
    evening.choose(Action::Watch(0));
    let mut step = |button| {
        evening.press(button);
        assert!(
            evening.engine.game().show().is_some(),
            "a step is not animated"
        );
        evening.watch();
        evening.ledger().acts().len()
    };
    // The third move brings its die along.
    assert_eq!(
        [
            Button::Right,
            Button::Right,
            Button::Right,
            Button::Left,
            Button::Right
        ]
        .map(&mut step),
        [1, 2, 4, 2, 4]
    );
    evening.input(Input::Button(Source::Shared, Button::Right, Stroke::Down));
    evening.pass(600_000);
    assert_eq!((evening.ledger(), evening.events.len()), (&game, 0));
    evening.input(Input::KeysLost);
    evening.input(Input::Click(Target::Stop(3)));
    evening.watch();
    evening.enter(1);
    evening.choose(Action::PlayOn);
    assert_eq!(
        (evening.ledger(), &evening.told("turn")[0]["turn"]),
        (&game.rewound(4), &json!(4))
    );
}

#[test]
fn a_game_set_aside_for_a_lesson_can_be_continued() {
    let mut evening = Evening::started(Front::Window, usual());
    evening.enter(2);
    let before = evening.ledger().clone();
    evening.input(Input::Escape);
    [Action::Open(Page::NewGame), Action::Learn]
        .into_iter()
        .for_each(|action| evening.choose(action));
    evening.input(Input::Escape);
    [Action::Leave, Action::Continue]
        .into_iter()
        .for_each(|action| evening.choose(action));
    assert_eq!(
        (evening.ledger(), evening.engine.game_number()),
        (&before, 1)
    );
}

#[test]
fn each_lesson_shows_what_it_says() {
    let mut evening = Evening::opened(Front::Window, usual());
    evening.choose(Action::Learn);
    for (index, lesson) in LESSONS.iter().enumerate() {
        evening.watch();
        assert!(matches!(evening.engine.mode(), &Mode::Lesson(now) if now == index));
        let start = *evening.ledger().position();
        let answer = lesson.pit.unwrap_or(pit(5));
        let played = start.play(answer).unwrap();
        let only = |test: fn(&Move) -> bool| {
            start
                .legal()
                .filter(|&pit| test(&start.play(pit).unwrap()))
                .eq([answer])
        };
        let barred = |remark| {
            start.legal().any(|pit| {
                start
                    .play(pit)
                    .unwrap()
                    .steps
                    .contains(&Step::Remark(remark))
            })
        };
        let shown = match lesson.id.as_str() {
            "sow" => played.steps.len() == 5,
            "lone" => played.steps.len() == 2,
            "capture" => only(Move::captures) && played.gain() == 10,
            "tuzdyk" => only(Move::makes_tuzdyk),
            "bans" => {
                only(Move::makes_tuzdyk)
                    && barred(Remark::LastPitBarred)
                    && barred(Remark::TuzdykBanned)
            }
            "end" => only(|played| played.after.occupied(Player::North).is_empty()),
            _ => evening.ledger().chances_after(start.turn()).count() == 2,
        };
        assert!(shown, "{lesson:?}");
        if lesson.pit.is_some() {
            evening.input(Input::Pit(
                Source::Shared,
                start.legal().find(|&other| other != answer).unwrap(),
            ));
            evening.watch();
            assert!(
                Words::of(&evening.engine)
                    .lesson(index)
                    .1
                    .contains("Try again")
            );
            evening.enter(1);
        }
        while evening.cursor() != answer.number() {
            evening.press(Button::Right);
        }
        while !matches!(evening.engine.game().phase(), Phase::Still) {
            evening.enter(1);
        }
        evening.enter(1);
    }
    assert_eq!(
        (evening.page(), evening.events.len()),
        (Some(Page::NewGame), 0)
    );
}
