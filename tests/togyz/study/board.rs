//! The study board on simulated time.

use togyz::internals::Direction::{Left, Right};

use super::*;
use crate::support::games::{random_game, tournament};

#[test]
fn every_rule_set_has_a_board_with_a_score_on_each_legal_pit() {
    for variation in VARIATIONS {
        let mut sim = empty_board(named(variation.name));
        for _ in 0..3 {
            sim.think();
            let position = *sim.ledger().position();
            assert_eq!(position.rules().variation(), *variation);
            let analysis = sim.analysis();
            let mut scored: Vec<Pit> = analysis.scores.iter().map(|score| score.hole.pit).collect();
            let best = scored[0];
            scored.sort();
            assert_eq!(scored, position.legal().collect::<Vec<_>>());
            assert!(analysis.best_line.starts_with(&position.line_text(&[best])));
            assert!(analysis.tempo[Player::North].starts_with("tempo "));
            sim.type_pit(best.number());
        }
        assert_eq!(study_of(&write_study(sim.study())).main_line().len(), 3);
        assert_eq!(sim.events, []);
    }
}

#[test]
fn scores_are_marked_once_proved_and_never_belong_to_another_position() {
    let mut sim = studying("[FEN \"8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1\"]\n*");
    let job = sim.job().unwrap();
    sim.think();
    let analysis = sim.analysis();
    assert_eq!(analysis.verdict, "Proved: South wins");
    assert!(analysis.scores[0].is_proved);

    sim.type_pits("1");
    sim.think_about(&job);
    assert_eq!(sim.analysis().scores, []);

    let mut sim = empty_board(usual());
    sim.think();
    assert!(sim.analysis().scores.iter().all(|score| !score.is_proved));
    sim.use_tool(StudyCommand::ToggleScores);
    sim.think();
    assert_eq!(sim.analysis().scores, []);
    assert_eq!(sim.analysis().best_line, "");
}

#[test]
fn another_move_makes_a_variation_that_can_be_promoted_cut_and_brought_back() {
    let mut sim = empty_board(usual());
    sim.type_pits("798");
    sim.use_tool(StudyCommand::Step(Left));
    sim.use_tool(StudyCommand::Step(Left));
    sim.type_pits("54");
    let with_variation = moves_text(sim.study());
    assert_eq!(
        with_variation,
        "1. 76(10) 98 (1... 55(10) 2. 44) 2. 89(12) *"
    );

    sim.use_tool(StudyCommand::Step(Left));
    sim.input(Shortcut::Walk(Right));
    assert_eq!(sim.route(), "79");
    sim.input(Shortcut::Walk(Right));
    sim.use_tool(StudyCommand::Promote);
    assert_eq!(
        moves_text(sim.study()),
        "1. 76(10) 55(10) (1... 98 2. 89(12)) 2. 44 *"
    );

    sim.use_tool(StudyCommand::Cut);
    assert_eq!(moves_text(sim.study()), "1. 76(10) 98 2. 89(12) *");
    assert_eq!(sim.route(), "7");
    sim.use_tool(StudyCommand::Undo);
    sim.use_tool(StudyCommand::Undo);
    assert_eq!(moves_text(sim.study()), with_variation);
}

#[test]
fn the_list_has_a_records_numbers_and_a_click_goes_to_its_move() {
    let mut sim = studying(LESSON);
    let list = sim.analysis().moves;
    let numbers: Vec<_> = list
        .iter()
        .filter_map(|listed| listed.number.as_deref())
        .collect();
    assert_eq!(numbers, ["1.", "1...", "1...", "2.", "2.", "2."]);

    let listed = list.iter().find(|listed| listed.text == "33").unwrap();
    let ListedKind::Move { line, length } = listed.kind else {
        panic!("{listed:?}");
    };
    sim.click(Target::Tool(StudyCommand::GoTo { line, length }.into()));
    assert_eq!(sim.route(), "753");
    sim.use_tool(StudyCommand::Step(Left));
    assert_eq!(sim.below_board(), Below::Comment("Better".into()));
}

#[test]
fn a_score_sheet_is_typed_in_by_pits_with_its_names_and_result() {
    let mut sim = empty_board(usual());
    sim.type_pits("7");
    sim.type_pit(6);
    assert_eq!(sim.view().notice.unwrap(), "Pit 6 cannot be played here.");
    sim.type_pits("5");
    sim.use_tool(StudyCommand::Erase);
    sim.type_pits("9");
    sim.use_tool(Tool::Comment);
    sim.type_text("Тұздық} 2. 11");
    sim.enter(1);

    sim.use_tool(Tool::Details);
    sim.choose("North: …");
    sim.type_text("Бота \"1\"");
    sim.enter(1);
    sim.choose("Result: *");
    let saved = study_of(&write_study(sim.study()));
    assert_eq!(saved.main_line(), [pit(7), pit(9)]);
    assert_eq!(saved.note(saved.main_line()).comment, "Тұздық} 2. 11");
    assert_eq!(saved.setup.names[Player::North], "Бота \"1\"");
    assert_eq!(saved.result(), GameResult::Won(Player::South));
}

#[test]
fn a_boxs_three_buttons_step_try_a_move_and_leave() {
    let mut sim = studying(LESSON);
    let only_box = sim.plug_and_seat("a", 1);
    for button in [Button::Right, Button::Right, Button::Left] {
        sim.tap(&only_box, button);
        sim.watch();
    }
    assert_eq!(sim.route(), "7");

    for button in [Button::Enter, Button::Right, Button::Enter] {
        sim.wait(ENTER_REST);
        sim.tap(&only_box, button);
    }
    assert_eq!(
        sim.route(),
        "78",
        "North's pit 8 lies to the right of its 9"
    );

    sim.watch();
    sim.chord(&only_box);
    sim.choose_with(&only_box, "Close");
    assert!(sim.view().study.is_none());
    sim.choose("More");
    sim.choose("Study board");
    assert_eq!(sim.route(), "78");
}

#[test]
fn the_board_turns() {
    let mut sim = studying(LESSON);
    assert_eq!(sim.view().board.near, Player::South);
    sim.use_tool(StudyCommand::Turn);
    assert_eq!(sim.view().board.near, Player::North);
}

#[test]
fn a_game_played_on_comes_back_as_a_variation_and_is_nobodys_record() {
    let mut sim = studying(LESSON);
    sim.use_tool(StudyCommand::Step(Right));
    sim.use_tool(Tool::PlayOn);
    sim.enter(1);
    assert_eq!(sim.ledger().setup().names, Both::default());
    sim.type_pits("1");
    sim.think();
    sim.wait(10_000);
    let played: Vec<Pit> = sim
        .ledger()
        .acts()
        .iter()
        .filter_map(|act| act.pit())
        .collect();
    assert_eq!(played.len(), 3);
    assert!(sim.table().is_variation());

    sim.pause_and_choose(&["Back to the study"]);
    assert_eq!(sim.route(), "7");
    assert_eq!(sim.study().main_line(), study_of(LESSON).main_line());
    assert!(sim.study().lines().contains(&played));
}

#[test]
fn any_replay_leads_to_the_board_at_the_same_move_with_its_dice() {
    let game = random_game(usual(), 30, 3);
    let mut sim = Simulation::at_dialog(usual());
    sim.replay(&game);
    sim.click(Target::Stop(9));
    sim.watch();
    let shown = sim.ledger().clone();
    sim.pause_and_choose(&["Study board"]);
    assert_eq!(sim.ledger().position(), shown.position());
    assert_eq!(sim.study().game().acts(), game.acts());
}

#[test]
fn no_run_of_commands_breaks_a_study_or_its_record() {
    use rand::seq::IndexedRandom;

    let mut commands = vec![
        StudyCommand::Erase,
        StudyCommand::Cut,
        StudyCommand::Promote,
        StudyCommand::Undo,
        StudyCommand::NextResult,
        StudyCommand::Mark(Some(MoveMark::Good)),
        StudyCommand::GoTo { line: 2, length: 4 },
        StudyCommand::ToEnd(Right),
        StudyCommand::OtherVariation(Right),
    ];
    commands.extend([StudyCommand::Step(Left); 3]);
    commands.extend((1..=9).map(|number| StudyCommand::Play(pit(number))));
    let mut random = crate::support::seeded(14);
    let setups = [usual(), named("kalah"), tournament(Rules::default())];
    for (seed, setup) in (0..12).zip(setups.into_iter().cycle()) {
        let game = Study::of(&random_game(setup, 8, seed));
        let mut sim = studying(&write_study(&game));
        for _ in 0..120 {
            sim.use_tool(*commands.choose(&mut random).unwrap());
            let record = write_study(sim.study());
            assert_eq!(write_study(&study_of(&record)), record);
            sim.view();
        }
    }
}

#[test]
fn a_kiosks_visitors_reach_no_study_board_and_no_file() {
    let mut sim = Simulation::kiosk(quick());
    sim.input(Input::Dropped("games.pgn".into()));
    sim.use_tool(Tool::Open);
    assert_eq!(sim.take_transfers(), []);
    assert!(sim.view().study.is_none());
}

#[test]
fn one_proved_move_does_not_prove_the_position() {
    let mut sim = empty_board(named("kalah"));
    let scores = [(3, Score::Exact(0)), (4, Score::Estimate(-50))];
    let ranking = Ranking {
        moves: scores
            .map(|(number, score)| RankedMove {
                pit: pit(number),
                score,
            })
            .into(),
        line: vec![pit(3)],
        depth: 9,
    };
    sim.input(answer_to(sim.job().unwrap().id, Answer::Ranking(ranking)));
    assert!(sim.analysis().verdict.ends_with("at depth 9"));
    assert!(sim.analysis().scores[0].is_proved);
}

#[test]
fn with_the_scores_hidden_nothing_gives_the_next_move_away() {
    let mut sim = studying(LESSON);
    sim.use_tool(StudyCommand::Step(Right));
    sim.use_tool(StudyCommand::ToggleScores);
    sim.watch();
    let list = sim.analysis().moves;
    let texts: Vec<&str> = list.iter().map(|listed| &*listed.text).collect();
    assert_eq!(texts, ["Before the game", "76(10)", "A fine start"]);
    assert_eq!(sim.view().board.highlight, None);
}

#[test]
fn backspace_loses_no_comment_and_no_later_move() {
    let mut sim = studying("1. 76 98 {The rest} *");
    sim.use_tool(StudyCommand::ToEnd(Right));
    sim.use_tool(StudyCommand::Erase);
    assert_eq!(moves_text(sim.study()), "1. 76(10) {The rest} *");

    let mut sim = studying("1. 76 98 (2. 89) 1-0");
    let before = sim.study().clone();
    sim.use_tool(StudyCommand::ToEnd(Right));
    sim.use_tool(StudyCommand::Erase);
    assert_eq!((sim.route(), sim.study()), ("7".into(), &before));
}
