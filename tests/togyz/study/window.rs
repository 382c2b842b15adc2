//! The real window under Xvfb: the clipboard, files, and what is kept when it is killed.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::*;
use crate::players::read_people;
use crate::support::faults::{Fault, FaultyMachine};
use crate::support::program::{Program, await_line, await_that};
use crate::support::project;
use crate::support::virtual_screen::VirtualScreen;
use crate::window::is_amber;
use crate::window::pictures::settled;

fn open(screen: &VirtualScreen, data: &Path, arguments: &[&str]) -> Program {
    let options = ["--keyboard", "--data-dir", data.to_str().unwrap()];
    screen.open(&[arguments, &options].concat())
}

fn studies_in(data: &Path) -> Vec<String> {
    let folder = DataFolder { path: data.into() };
    let games = folder.studies(9).games;
    games.iter().map(|game| moves_text(&game.study)).collect()
}

/// Copies the game again and again, since nothing else tells when it has arrived.
fn await_game(screen: &VirtualScreen, moves: &str) {
    await_that(moves, || {
        screen.keys("ctrl+c");
        screen.clipboard().replace('\n', " ").contains(moves)
    });
}

/// Until the selected button of a dialog is lit where its twin has it.
fn await_dialog(screen: &VirtualScreen, twin: &Simulation) {
    let dialog = twin.dialog();
    let selected = Target::Entry(dialog.entry_id(dialog.selected), EntryPart::Whole);
    let areas = settled(&twin.view(), twin.now).click_areas;
    let rect = areas
        .iter()
        .find(|area| area.target == selected)
        .unwrap()
        .rect;
    let point = ggez::glam::vec2(rect.x + 12.0, rect.center().y);
    screen.wait(&dialog.title, |shot| is_amber(shot.on_stage(point)));
}

#[test]
fn notes_survive_a_kill_and_the_opened_file_is_left_alone() {
    let data = tempdir().unwrap();
    let file = data.path().join("opened.pgn");
    fs::write(&file, "1. 76 98 *").unwrap();
    let screen = VirtualScreen::stage_sized();
    let window = open(&screen, data.path(), &["study", file.to_str().unwrap()]);
    screen.keys("End 8 c");
    let mut twin = studying("1. 76 98 *");
    twin.use_tool(Tool::Comment);
    await_dialog(&screen, &twin);
    screen.keys("g o o d");
    let noted = "1. 76(10) 98 2. 89(12) {good} *";
    await_that("the note is saved", || studies_in(data.path()) == [noted]);
    drop(window);

    let _window = open(&screen, data.path(), &["study"]);
    await_game(&screen, noted);
    screen.keys("End Delete");
    await_that("it is saved in its place", || {
        studies_in(data.path()) == ["1. 76(10) 98 *"]
    });
    assert_eq!(fs::read_to_string(&file).unwrap(), "1. 76 98 *");
    assert!(!data.path().join("records").exists());
}

#[test]
fn a_game_or_a_position_is_pasted_dropped_and_copied() {
    let data = tempdir().unwrap();
    let screen = VirtualScreen::stage_sized();
    let _window = open(&screen, data.path(), &["study"]);
    // What is pasted has no file of its own, so it is saved as it is.
    screen.copy("1. 98 *");
    screen.keys("ctrl+v");
    await_that("the game is saved", || {
        studies_in(data.path()) == ["1. 98(10) *"]
    });

    let position = "8,1S/2S,1,1S,3,1S,1,1S 77 79 S 1";
    screen.copy(position);
    screen.keys("ctrl+v");
    await_that("the position is saved", || {
        studies_in(data.path()).len() == 2
    });
    screen.copy("something else");
    screen.keys("ctrl+shift+c");
    await_that("the position is copied", || screen.clipboard() == position);

    let file = data.path().join("dropped.pgn");
    fs::write(&file, LESSON).unwrap();
    screen.drop_file(&file).unwrap();
    await_game(&screen, &moves_text(&study_of(LESSON)));
}

#[test]
fn saving_over_a_file_asks_first() {
    let data = tempdir().unwrap();
    let file = data.path().join("opened.pgn");
    fs::write(&file, "1. 76 98 *").unwrap();
    let mut twin = studying("1. 76 98 *");
    twin.use_tool(Tool::SaveAs);
    let chooser = twin.clone();
    twin.answer_transfer(Arrival::FileExists {
        content: Content::Record(twin.study().clone().into(), Lineage::default()),
        path: file.clone(),
        placement: Placement::WholeFile,
    });

    let screen = VirtualScreen::stage_sized();
    let _window = open(&screen, data.path(), &["study", file.to_str().unwrap()]);
    screen.keys("End 8 ctrl+s");
    await_dialog(&screen, &chooser);
    screen.xdotool(&format!("type {}", file.display()));
    screen.keys("Return");
    await_dialog(&screen, &twin);
    assert_eq!(fs::read_to_string(&file).unwrap(), "1. 76 98 *");

    screen.click_at(crate::window::place_of_button("Yes", &twin));
    await_that("it is replaced", || {
        fs::read_to_string(&file).unwrap().contains("89(12)")
    });
}

#[test]
fn a_game_that_is_saved_under_its_files_name_replaces_only_itself_each_time() {
    let data = tempdir().unwrap();
    let file = data.path().join("cup.pgn");
    let game = |number| format!("[Round \"{number}\"]\n\n1. 76 98 *\n\n");
    fs::write(&file, String::from_iter((1..=50).map(game))).unwrap();
    let mut twin = studying("1. 76 98 *");
    twin.use_tool(Tool::SaveAs);
    let chooser = twin.clone();
    twin.answer_transfer(Arrival::FileExists {
        content: Content::Unsaved("".into()),
        path: file.clone(),
        placement: Placement::Game(2),
    });
    assert_eq!(twin.dialog().title, "Replace game 3?");

    let screen = VirtualScreen::stage_sized();
    let _window = open(
        &screen,
        data.path(),
        &["study", file.to_str().unwrap(), "--game", "3"],
    );
    for (keys, moves) in [("End 8", "2. 89(12)"), ("BackSpace 1", "2. 11")] {
        screen.keys(&format!("{keys} ctrl+s"));
        await_dialog(&screen, &chooser);
        screen.xdotool(&format!("type {}", file.display()));
        screen.keys("Return");
        await_dialog(&screen, &twin);
        screen.keys("Right Return");
        await_that("it is saved", || {
            fs::read_to_string(&file).unwrap().contains(moves)
        });
        let text = fs::read_to_string(&file).unwrap();
        assert_eq!(games_of(&text).games.len(), 50);
        assert!(text.starts_with(&(game(1) + &game(2))));
        assert!(text.ends_with(&String::from_iter((4..=50).map(game))));
        // The keys are the board's again once the chooser has closed.
        await_game(&screen, moves);
    }
}

/// A study that the disk has not taken, and the question that comes at Ctrl+Q.
fn quit_with(
    fault: Fault,
    machine: &FaultyMachine,
    screen: &VirtualScreen,
) -> (Program, Simulation) {
    machine.fail(fault.within("studies"));
    let window = machine.open_window(screen, &["study", "--keyboard"]);
    screen.keys("7 ctrl+q");
    let mut twin = studying("1. 76 *");
    twin.input(Input::NotSaved("".into()));
    await_dialog(screen, &twin);
    (window, twin)
}

#[test]
fn quitting_on_a_full_disk_offers_another_place() {
    save_somewhere_else(Fault::FULL_DISK);
}

#[test]
fn quitting_on_a_disk_that_hangs_offers_another_place() {
    save_somewhere_else(Fault {
        calls: "fsync",
        error: None,
        ..Fault::FULL_DISK
    });
}

fn save_somewhere_else(fault: Fault) {
    let (machine, screen) = (FaultyMachine::new(), VirtualScreen::stage_sized());
    let (mut window, mut twin) = quit_with(fault, &machine, &screen);
    screen.keys("Return");
    twin.choose("Save somewhere else");
    await_dialog(&screen, &twin);
    let elsewhere = machine.path("stick.pgn");
    screen.xdotool(&format!("type {}", elsewhere.display()));
    screen.keys("Return");
    assert!(
        !window
            .last_messages()
            .concat()
            .contains("could not be saved")
    );
    assert_eq!(window.exit_code(), Some(0));
    let rescued = study_of(&fs::read_to_string(elsewhere).unwrap());
    assert_eq!(moves_text(&rescued), "1. 76(10) *");
}

#[test]
fn a_study_that_is_saved_in_a_file_is_not_called_lost_though_the_data_folder_is_full() {
    let (machine, screen) = (FaultyMachine::new(), VirtualScreen::stage_sized());
    machine.fail(Fault::FULL_DISK.within("studies"));
    let mut window = machine.open_window(&screen, &["study", "--keyboard"]);
    screen.keys("7 ctrl+s");
    let mut twin = studying("1. 76 *");
    twin.use_tool(Tool::SaveAs);
    await_dialog(&screen, &twin);
    screen.xdotool(&format!("type {}", machine.path("own.pgn").display()));
    screen.keys("Return");
    await_game(&screen, "1. 76(10)");
    screen.keys("ctrl+q");
    assert_eq!(window.exit_code(), Some(0));
}

#[test]
fn to_quit_without_saving_is_a_failure_and_the_study_is_printed() {
    let (machine, screen) = (FaultyMachine::new(), VirtualScreen::stage_sized());
    let (mut window, _) = quit_with(Fault::FULL_DISK, &machine, &screen);
    screen.keys("Left Return");
    assert!(window.last_messages().concat().contains("1. 76(10)"));
    assert_eq!(window.exit_code(), Some(1));
}

#[test]
fn a_study_that_no_disk_takes_is_printed_at_the_end() {
    let machine = FaultyMachine::new();
    let screen = VirtualScreen::stage_sized();
    machine.fail(Fault::FULL_DISK.within("studies"));
    let window = machine.open_window(&screen, &["study", "--keyboard"]);
    screen.keys("7");
    await_line(&window.stderr, "cannot save in");
    window.signal(nix::sys::signal::Signal::SIGTERM);
    let messages = window.last_messages().join("\n");
    assert!(
        messages.contains("this study could not be saved"),
        "{messages}"
    );
    assert!(messages.contains("1. 76(10)"), "{messages}");
}

#[test]
fn solved_problems_are_kept_and_the_next_start_goes_on_after_them() {
    let data = tempdir().unwrap();
    let file = data.path().join("problems.json");
    fs::copy(project("tests/data/formats/problems-1.json"), &file).unwrap();
    let solved = || {
        read_people(data.path())
            .find(NAMELESS)
            .unwrap()
            .progress
            .clone()
    };

    let screen = VirtualScreen::stage_sized();
    for problem in &BUILT_IN_PROBLEMS[..2] {
        let _window = open(&screen, data.path(), &["problems", "--solve"]);
        let achievement = Achievement::of_problem(problem);
        assert!(!solved().has(&achievement));
        // A key that comes while the board is being set only hurries that.
        await_that("the problem is kept", || {
            screen.keys(&problem.solution[0].to_string());
            solved().has(&achievement)
        });
    }
    // The sample's problem is not a built-in one, and stays all the same.
    assert_eq!(solved().problems_solved(), 3);
}
