//! The game engine by its commands alone, with no button and no screen.

use std::time::Duration;

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::games::{give_at, with_all_shown};
use crate::support::simulation::{against, at, named, pit, usual, without_chance};

const TURN_21: &str = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 11";

fn second(seconds: u64) -> Moment {
    Duration::from_secs(seconds)
}

fn start(setup: Setup) -> Game {
    with_all_shown(waiting(setup), Moment::ZERO)
}

/// Before its first choice has opened.
fn waiting(setup: Setup) -> Game {
    Game::start(Purpose::Play, Ledger::new(setup), Moment::ZERO)
}

fn play(number: u8) -> Command {
    Command::Choose(Act::Move(pit(number)))
}

fn give(game: &mut Game, player: Player, command: Command) {
    give_at(game, player, command, Moment::ZERO);
}

/// It also checks that nothing has changed.
#[track_caller]
fn assert_refused(game: &mut Game, player: Player, command: Command, refusal: Refusal) {
    game.take_events();
    let before = format!("{game:?}");
    assert_eq!(game.apply(player, command, Moment::ZERO), Err(refusal));
    assert_eq!(format!("{game:?}"), before);
}

#[test]
fn a_whole_game_is_played_by_commands_alone() {
    let mut game = start(usual());
    let mut now = Moment::ZERO;
    while let Some(choice) = game.choice() {
        let player = choice.player;
        let act = choice.options[game.ledger().acts().len() % choice.options.len()];
        now += second(1);
        give_at(&mut game, player, Command::Choose(act), now);
    }
    assert!(game.is_over());

    let mut moves = 0;
    let mut dice = 0;
    let mut cards = 0;
    let events = game.take_events();
    for event in &events {
        match event {
            GameEvent::Move { .. } => moves += 1,
            GameEvent::Die { value, .. } => dice += i32::from(value.unwrap_or(0)),
            GameEvent::Card { .. } => cards += 1,
            _ => {}
        }
    }
    let Some(&GameEvent::End { scores, reason, .. }) = events.last() else {
        panic!("the last event is {:?}", events.last());
    };
    assert_eq!(reason, "no-move");
    assert_eq!(scores[South] + scores[North], 162 + dice);
    assert_eq!(cards, (moves - 1) / 7);
    assert!(moves > 50);
}

#[test]
fn a_choice_is_refused_out_of_turn_out_of_place_and_against_the_rules() {
    let mut game = start(at(
        "4S,4S,4S,4S,4S,4S/1,4S,4S,4S,4S,4S 4 0 S 1",
        named("kalah"),
    ));
    let illegal = game.ledger().position().play(pit(1)).unwrap_err();
    assert_refused(&mut game, North, play(2), Refusal::NotYourTurn);
    assert_refused(&mut game, South, play(1), Refusal::IllegalMove(illegal));
    assert_refused(
        &mut game,
        South,
        Command::Choose(Act::Roll),
        Refusal::NotDue,
    );
    assert_refused(
        &mut game,
        South,
        Command::Choose(Act::Resign(North)),
        Refusal::NotDue,
    );
    assert_refused(
        &mut game,
        South,
        Command::Choose(Act::Draw),
        Refusal::NotDue,
    );
    assert_refused(
        &mut game,
        South,
        Command::Highlight(Act::Move(pit(1))),
        Refusal::NotDue,
    );
    assert_refused(
        &mut game,
        North,
        Command::Highlight(Act::Move(pit(2))),
        Refusal::NotYourTurn,
    );
}

#[test]
fn only_its_own_options_answer_a_chance_game() {
    let mut game = start(at(TURN_21, usual()));
    give(&mut game, South, play(1));
    assert_refused(&mut game, South, play(2), Refusal::NotDue);
    assert_refused(
        &mut game,
        North,
        Command::Choose(Act::Roll),
        Refusal::NotYourTurn,
    );
    give(&mut game, South, Command::Choose(Act::Skip));
    assert_refused(
        &mut game,
        South,
        Command::Choose(Act::Card(3)),
        Refusal::NotDue,
    );
}

#[test]
fn a_finished_game_refuses_everything() {
    let mut game = start(usual());
    give(&mut game, North, Command::Resign);
    assert_eq!(game.ledger().outcome().unwrap().winner, Some(South));
    for command in [
        play(1),
        Command::Pause,
        Command::Resign,
        Command::Ask(Proposal::Draw),
    ] {
        assert_refused(&mut game, South, command, Refusal::GameOver);
    }
    game.pause_for(PauseReason::Slept, Moment::ZERO);
    assert!(!game.is_paused());
}

#[test]
fn a_resignation_that_comes_too_late_does_not_end_a_pause() {
    let mut game = waiting(usual());
    game.apply(South, Command::Resign, Moment::ZERO).unwrap();
    game.apply(South, Command::Pause, Moment::ZERO).unwrap();
    assert_refused(&mut game, North, Command::Resign, Refusal::GameOver);
}

#[test]
fn a_pause_stops_the_clock_and_the_moves_and_keeps_its_first_reason() {
    let mut game = start(usual());
    assert_refused(&mut game, South, Command::Resume, Refusal::NotPaused);
    game.apply(North, Command::Pause, second(10)).unwrap();
    game.pause_for(PauseReason::Slept, second(20));
    assert_eq!(game.pause_reason(), Some(PauseReason::Asked));
    assert_refused(&mut game, South, play(1), Refusal::Paused);
    assert_refused(&mut game, South, Command::Pause, Refusal::Paused);
    assert_eq!(game.deadline(second(20)), None);
    assert_eq!(game.advance(second(500)), None);

    game.apply(South, Command::Resume, second(500)).unwrap();
    assert_eq!(game.time_left(second(500)), Some(second(50)));
    assert_eq!(game.deadline(second(500)), Some(second(540)));
    assert_eq!(game.deadline(second(540)), Some(second(550)));
}

#[test]
fn a_missing_box_and_the_players_pause_the_game_apart() {
    let mut game = start(usual());
    game.take_events();
    game.wait_for_seat(Some(North), second(1));
    assert_eq!(game.pause_reason(), None);
    game.apply(South, Command::Pause, second(2)).unwrap();
    game.apply(South, Command::Resume, second(3)).unwrap();
    assert!(game.is_paused());
    game.wait_for_seat(None, second(4));
    let pause = |paused| GameEvent::Pause { paused };
    assert_eq!(game.take_events(), [pause(true), pause(false)]);
    assert_eq!(game.time_left(second(4)), Some(second(59)));
}

#[test]
fn a_request_needs_the_opponents_yes_and_lapses_with_the_next_move() {
    let mut game = start(without_chance());
    assert_refused(
        &mut game,
        South,
        Command::Ask(Proposal::TakeBack),
        Refusal::NothingToTakeBack,
    );
    assert_refused(&mut game, North, Command::Accept, Refusal::NothingAsked);
    assert_refused(&mut game, North, Command::Decline, Refusal::NothingAsked);

    give(&mut game, South, Command::Ask(Proposal::Draw));
    assert_refused(&mut game, South, Command::Accept, Refusal::NothingAsked);
    give(&mut game, North, Command::Decline);
    assert_refused(&mut game, North, Command::Accept, Refusal::NothingAsked);

    give(&mut game, South, Command::Ask(Proposal::Draw));
    give(&mut game, South, play(1));
    assert_refused(&mut game, North, Command::Accept, Refusal::NothingAsked);

    give(&mut game, South, Command::Ask(Proposal::TakeBack));
    give(&mut game, North, Command::Accept);
    assert_eq!(game.ledger().acts(), []);
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_behind() {
    let mut game = start(against(Level::EASY, without_chance()));
    assert_refused(
        &mut game,
        South,
        Command::Ask(Proposal::Draw),
        Refusal::Declined,
    );
    give(&mut game, South, play(7));
    give(&mut game, South, Command::Ask(Proposal::Draw));
    assert_eq!(game.ledger().outcome().unwrap().reason, Reason::Agreement);
}

#[test]
fn a_game_waits_after_each_act_with_no_clock_running() {
    let mut game = waiting(usual());
    assert_refused(&mut game, South, play(1), Refusal::NotDue);
    game.proceed(second(5));
    game.apply(South, play(1), second(6)).unwrap();
    assert!(matches!(
        game.take_change(),
        Some(Change::Act { turn: 1, .. })
    ));
    assert_eq!(game.deadline(second(6)), None);
    game.proceed(second(100));
    assert_eq!(game.time_left(second(100)), Some(second(60)));
}

#[test]
fn closing_a_game_ends_its_pause_and_tells_an_end_that_was_waiting() {
    let mut game = waiting(usual());
    game.apply(South, Command::Resign, Moment::ZERO).unwrap();
    game.apply(South, Command::Pause, Moment::ZERO).unwrap();
    game.take_events();
    game.close(Moment::ZERO);
    let events = game.take_events();
    assert!(
        matches!(
            events[..],
            [GameEvent::Pause { paused: false }, GameEvent::End { .. }]
        ),
        "{events:?}"
    );
}

#[test]
fn a_game_clock_gets_no_time_back_in_a_take_back_and_no_increment_for_an_extra_move() {
    let mut game = start(Setup {
        clock: Clock::minutes(5, 2),
        ..named("kalah")
    });
    give_at(&mut game, South, play(3), second(10));
    assert_eq!(game.move_time(South), Some(second(290)));
    give_at(&mut game, South, play(1), second(20));
    assert_eq!(game.move_time(South), Some(second(282)));

    game.apply(South, Command::Ask(Proposal::TakeBack), second(50))
        .unwrap();
    game.apply(North, Command::Accept, second(50)).unwrap();
    assert_eq!(game.ledger().acts(), []);
    assert_eq!(game.move_time(North), Some(second(270)));
    assert!(game.move_time(South) <= Some(second(282)));
}

#[test]
fn a_clock_that_is_paused_at_zero_runs_out_only_when_play_goes_on() {
    let mut game = start(usual());
    game.apply(South, Command::Pause, second(60)).unwrap();
    assert_eq!(game.advance(second(61)), None);
    game.apply(South, Command::Resume, second(62)).unwrap();
    assert_eq!(game.advance(second(62)), Some(South));
}

#[test]
fn a_chance_game_neither_uses_a_game_clock_nor_loses_on_time() {
    let mut game = start(Setup {
        clock: Clock::minutes(5, 0),
        ..at(TURN_21, usual())
    });
    give_at(&mut game, South, play(1), second(10));
    assert_eq!(game.advance(second(25)), None, "it played no move");
    assert_eq!(game.ledger().acts(), [Act::Move(pit(1)), Act::Roll]);
    assert_eq!(game.move_time(South), Some(second(290)));
}

#[test]
fn a_resumed_clock_is_rounded_up_but_never_beyond_its_allowance() {
    let game = start(usual());
    let resumed_after = |milliseconds| {
        let saved = game.saved(Duration::from_millis(milliseconds));
        with_all_shown(Game::from_saved(saved, second(500)), second(500)).time_left(second(500))
    };
    assert_eq!(resumed_after(20_500), Some(second(40)));
    assert_eq!(resumed_after(0), Some(second(60)));
}

#[test]
fn a_saved_highlight_that_is_no_option_is_passed_over() {
    let saved = Saved {
        highlight: Some(Act::Roll),
        ..start(usual()).saved(Moment::ZERO)
    };
    let game = with_all_shown(Game::from_saved(saved, Moment::ZERO), Moment::ZERO);
    assert_eq!(game.choice().unwrap().highlight, Act::Move(pit(5)));
}

#[test]
fn a_turns_seconds_are_written_with_a_fraction_only_if_they_have_one() {
    for (clock, written) in [
        (Clock::seconds(60), "60"),
        (Clock::Turn(Duration::from_millis(1250)), "1.25"),
        (Clock::Off, "null"),
    ] {
        let events = start(Setup { clock, ..usual() }).take_events();
        let turn = serde_json::to_value(events.last().unwrap()).unwrap();
        assert_eq!(turn["event"], "turn");
        assert_eq!(turn["seconds"].to_string(), written);
    }
}

#[test]
fn a_highlight_is_told_only_when_it_moves() {
    let mut game = start(usual());
    game.take_events();
    for number in [5, 7, 7] {
        give(&mut game, South, Command::Highlight(Act::Move(pit(number))));
    }
    let moved = GameEvent::Cursor {
        player: South,
        pit: pit(7),
    };
    assert_eq!(game.take_events(), [moved]);
    assert_eq!(game.choice().unwrap().cursor(), 6);
}

#[test]
fn the_computer_rolls_the_die_unless_it_is_ahead() {
    let choice_after = |number| {
        let mut game = start(at(TURN_21, usual()));
        give(&mut game, South, play(number));
        computer_player::chance_choice(game.choice().unwrap(), game.ledger())
    };
    assert_eq!(choice_after(1), Some(Act::Roll), "nothing is captured");
    assert_eq!(choice_after(7), Some(Act::Skip));
}

#[test]
fn the_computer_picks_any_of_the_cards() {
    let mut picks = Vec::new();
    for seed in 0..20 {
        let mut game = start(Setup {
            seed,
            ..at(TURN_21, usual())
        });
        give(&mut game, South, play(1));
        give(&mut game, South, Command::Choose(Act::Skip));
        picks.push(computer_player::chance_choice(
            game.choice().unwrap(),
            game.ledger(),
        ));
    }
    for place in 0..3 {
        assert!(picks.contains(&Some(Act::Card(place))), "{picks:?}");
    }
}

#[test]
fn the_computer_spends_a_smaller_share_of_a_game_clock_than_of_a_turn_clock() {
    let time_with = |clock| computer_player::time_for_move(clock, second(120));
    assert_eq!(time_with(Clock::seconds(120)), second(40));
    assert_eq!(time_with(Clock::minutes(2, 0)), second(3));
}

#[test]
fn a_take_back_before_a_resumed_games_first_choice_has_a_fresh_clock() {
    let mut game = start(without_chance());
    give(&mut game, South, play(1));
    let saved = game.saved(second(55));

    let mut resumed = Game::from_saved(saved, Moment::ZERO);
    resumed
        .apply(South, Command::Ask(Proposal::TakeBack), Moment::ZERO)
        .unwrap();
    give(&mut resumed, North, Command::Accept);
    assert_eq!(resumed.time_left(Moment::ZERO), Some(second(60)));
}
