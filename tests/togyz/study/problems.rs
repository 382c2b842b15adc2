//! The built-in problems, finding others, and solving them.

use std::collections::HashSet;

use strum::IntoEnumIterator;
use togyz::internals::Measure::{Loss, Reply, ReplyTuzdyk, Tempo};

use super::*;
use crate::support::games::{random_game, tournament};
use crate::support::program::run;

fn sidebar(sim: &Simulation) -> LessonView {
    match sim.view().sidebar {
        Some(Sidebar::Lesson(lesson)) => lesson,
        other => panic!("no problem is shown: {other:?}"),
    }
}

fn play_by_buttons(sim: &mut Simulation, source: &Source, pit: Pit) {
    sim.watch();
    for _ in 0..9 {
        if sim.view().board.highlight.unwrap().pit != pit {
            sim.tap(source, Button::Right);
        }
    }
    sim.wait(ENTER_REST);
    sim.tap(source, Button::Enter);
    sim.watch();
}

fn solve(sim: &mut Simulation, source: &Source, problem: &Problem) {
    for played in problem.position.play_line(&problem.solution) {
        if played.from.row == problem.position.mover() {
            play_by_buttons(sim, source, played.from.pit);
        }
    }
}

fn solving(problems: &[Problem]) -> Simulation {
    let mut sim = Simulation::at_dialog(usual());
    sim.open(Opening::Problems(problems.into()));
    sim
}

#[test]
fn at_least_300_are_built_in_over_all_themes_and_levels_in_rising_order() {
    let lines = run(&["problems", "--json"], b"").json();
    let positions: HashSet<_> = lines
        .iter()
        .map(|line| line["position"].to_string())
        .collect();
    assert!(positions.len() >= 300);
    assert_eq!(positions.len(), lines.len());
    assert!(lines.is_sorted_by_key(|line| line["level"].as_u64()));
    for theme in Theme::iter() {
        for level in 1..=HIGHEST_LEVEL {
            let fits =
                |line: &&serde_json::Value| line["theme"] == theme.name() && line["level"] == level;
            assert!(lines.iter().filter(fits).count() >= 5, "{theme:?} {level}");
        }
    }
}

#[test]
fn every_built_in_problem_can_be_solved_with_three_buttons_one_after_another() {
    let mut sim = solving(&BUILT_IN_PROBLEMS);
    for problem in BUILT_IN_PROBLEMS.iter() {
        sim.events.clear();
        solve(&mut sim, &Source::Shared, problem);
        assert!(sidebar(&sim).text.starts_with("Solved!"), "{problem:?}");
        assert_eq!(sidebar(&sim).feedback, Some(Feedback::Right));
        sim.enter(1);
    }
    let count = BUILT_IN_PROBLEMS.len();
    assert_eq!(
        sim.dialog().paragraphs,
        [format!("Solved: {count} of {count}")]
    );
}

fn beats_a_move_by(problem: &Problem, measures: &[Measure]) -> bool {
    let question = Ledger::new(Setup::for_study(problem.position)).question();
    let others = problem.position.legal();
    let mut reasons = others.filter_map(|other| compare(&question, problem.solution[0], other));
    reasons.any(|why| measures.contains(&why.measure))
}

/// Whether some line of at most so many moves leaves the solver's opponent with none.
fn can_starve(position: &Position, solver: Player, moves: u32) -> bool {
    let goes_on = |pit| can_starve(&position.after(pit).unwrap(), solver, moves - 1);
    position.is_row_empty(solver.opponent()) || (moves > 0 && position.legal().any(goes_on))
}

#[test]
fn a_built_in_solution_does_what_its_theme_says() {
    for problem in BUILT_IN_PROBLEMS.iter() {
        let moves = problem.position.play_line(&problem.solution);
        let mut own = moves.iter().step_by(2);
        match problem.theme {
            Theme::Capture => assert!(own.any(Move::captures), "{problem:?}"),
            Theme::Tuzdyk => assert!(own.any(Move::makes_tuzdyk), "{problem:?}"),
            Theme::Defence => assert!(beats_a_move_by(problem, &[Loss, Reply, ReplyTuzdyk])),
            Theme::Tempo => assert!(beats_a_move_by(problem, &[Tempo])),
            Theme::Atsyrau => {
                let last = moves.last().unwrap().after;
                assert!(
                    can_starve(&last, problem.position.mover(), 6),
                    "{problem:?}"
                );
            }
        }
    }
}

#[test]
fn a_search_finds_the_built_in_solutions_again() {
    for problem in spread(&BUILT_IN_PROBLEMS, 12) {
        let question = Question::plain(History::new(problem.position));
        let found = analyse(&question, &Limits::of_nodes(200_000), &false.into());
        assert_eq!(found.best().pit(), problem.solution[0], "{problem:?}");
    }
}

#[test]
fn after_two_misses_the_move_is_told_and_the_problem_stays_unsolved() {
    let problem = &BUILT_IN_PROBLEMS[0];
    let right = problem.solution[0];
    let wrong = problem.position.legal().find(|&pit| pit != right).unwrap();
    let mut sim = solving(&BUILT_IN_PROBLEMS);
    for is_told in [false, true] {
        play_by_buttons(&mut sim, &Source::Shared, wrong);
        assert_eq!(sidebar(&sim).feedback, Some(Feedback::Wrong));
        assert_eq!(sidebar(&sim).text.contains(&right.to_string()), is_told);
        sim.enter(1);
        assert_eq!(sidebar(&sim).marks.lit.len(), usize::from(is_told));
        assert_eq!(sim.ledger().position(), &problem.position);
    }
    solve(&mut sim, &Source::Shared, problem);
    assert!(!sim.app.surroundings().has_solved(problem));
}

#[test]
fn the_lessons_of_a_game_that_has_none_do_not_lead_to_those_of_another() {
    let mut sim = Simulation::at_dialog(crate::support::simulation::named("oware"));
    sim.choose("Learn");
    let labels = sim.labels();
    assert!(labels.contains(&"Read the rules".into()), "{labels:?}");
    assert!(!labels.contains(&"Problems".into()));
}

#[test]
fn a_kiosks_learn_leads_to_them_and_the_next_visitor_starts_afresh() {
    let mut sim = Simulation::kiosk(quick());
    let only_box = sim.plug_and_seat("a", 1);
    for _visitor in 0..2 {
        for label in ["Learn", "Problems"] {
            sim.choose_with(&only_box, label);
        }
        assert!(!sim.labels().contains(&"Print a worksheet".into()));
        sim.choose_with(&only_box, "Solve");
        assert_eq!(sidebar(&sim).title, "Problem 1");
        solve(&mut sim, &only_box, &BUILT_IN_PROBLEMS[0]);
        assert!(sidebar(&sim).text.starts_with("Solved!"));
        sim.wait(150_000);
        sim.tap(&only_box, Button::Enter);
    }
}

#[test]
fn problems_are_found_in_the_games_of_any_rules() {
    for name in ["togyzkumalak", "kalah"] {
        let rules = named(name).rules();
        let games = (0..20).map(|seed| random_game(tournament(rules), 40, seed));
        let records: String = games.map(|game| write_study(&Study::of(&game))).collect();
        let lines = run(
            &["problems", "-", "--count", "2", "--json"],
            records.as_bytes(),
        )
        .json();
        assert_eq!(lines.len(), 2);
        for line in lines {
            assert_eq!(line["rules"], name);
            let position = rules
                .read_position(line["position"].as_str().unwrap())
                .unwrap();
            let solution: Vec<Pit> = serde_json::from_value(line["solution"].clone()).unwrap();
            assert_eq!(position.play_line(&solution).len(), solution.len());
            assert!(!games_of(&records).played_from(&position).games.is_empty());
        }
    }
}

#[test]
fn a_problem_names_the_game_that_it_is_from() {
    let position = "12S,3S,2S,1S,1S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,1,12S,12S 32 19 S 4";
    let record = format!("[White \"Aida\"] [Black \"Bolat\"] [FEN \"{position}\"]\n4. 1 *");
    let printed = run(&["problems", "-"], record.as_bytes()).stdout;
    assert!(printed.contains("(Aida – Bolat)"), "{printed}");
}

#[test]
fn a_position_with_several_good_moves_is_no_problem() {
    assert_eq!(problem_at(&Rules::default().start(), Scrutiny::Usual), None);
}
