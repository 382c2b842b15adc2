//! The PDFs, as another program reads them.

use std::process::Command;

use tempfile::tempdir;

use super::*;
use crate::support::chip::run_tool;
use crate::support::games::random_game;
use crate::support::program::run;

/// The text of each page, with one space between its words.
fn pages(arguments: &[&str], input: &str) -> Vec<String> {
    let folder = tempdir().unwrap();
    let file = folder.path().join("sheet.pdf");
    let arguments = [arguments, &["--output", file.to_str().unwrap()]].concat();
    let finished = run(&arguments, input.as_bytes());
    assert_eq!(finished.code, Some(0), "{finished:?}");
    let text = run_tool(Command::new("pdftotext").arg("-raw").arg(&file).arg("-"));
    let tidy = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split_terminator('\x0c').map(tidy).collect()
}

#[test]
fn a_game_is_printed_with_its_notes_and_diagrams_as_text() {
    let [page] = &pages(&["export", "-"], LESSON)[..] else {
        panic!("it is not one page");
    };
    for text in [
        "Aida – Bolat",
        "A fine start",
        "98?!",
        "Better",
        "(2. 33)",
        "The last position",
    ] {
        assert!(page.contains(text), "{text}: {page}");
    }
    let end = *study_of(LESSON).game().position();
    let souths_row: Vec<String> = end.row(Player::South).iter().map(u8::to_string).collect();
    let words: Vec<&str> = page.split(' ').collect();
    assert!(
        souths_row
            .iter()
            .all(|count| words.contains(&count.as_str())),
        "{page}"
    );
}

#[test]
fn a_game_with_dice_shows_each_die_and_how_its_score_is_made() {
    let setup = Setup {
        seed: 5,
        ..Setup::usual(Rules::default())
    };
    let game = random_game(setup, usize::MAX, 5);
    let text = pages(
        &["export", "-", "--lang", "en"],
        &write_record(&game, Default::default()),
    )
    .join(" ");
    let rolls = game.acts().iter().filter(|&&act| act == Act::Roll).count();
    assert!(rolls > 0 && text.contains("[card: "), "{text}");
    assert_eq!(text.matches("[die").count(), rolls, "{text}");
    for player in Player::BOTH {
        let (store, dice) = (game.position().store(player), game.dice(player));
        let score = i32::from(store) + dice;
        let parts = format!(
            "{player:?}: {store} pebbles, {} dice, score {score}",
            signed(dice)
        );
        assert!(text.contains(&parts), "{parts}: {text}");
    }
}

#[test]
fn names_and_comments_stay_text() {
    let mut study = study_of(LESSON);
    let texts = [
        "Әсел Ғұбайқызы",
        "王小明",
        ") Tj \\ (x",
        "%%EOF endobj </b> /JavaScript",
    ];
    study.setup.names = Both([texts[0].into(), texts[1].into()]);
    study.title = texts[2].into();
    study.note_mut(&[]).comment = texts[3].into();
    let page = pages(&["export", "-", "--lang", "kk"], &write_study(&study)).concat();
    for text in texts {
        assert!(page.contains(text), "{text}: {page}");
    }
}

#[test]
fn a_long_comment_runs_on_over_pages_and_loses_no_word() {
    let mut study = study_of(LESSON);
    let words: Vec<String> = (0..4000).map(|number| format!("w{number}")).collect();
    study.note_mut(&[]).comment = words.join(" ");
    let pages = pages(&["export", "-"], &write_study(&study));
    assert!(pages.len() > 2);
    let text = pages.join(" ");
    let printed: Vec<&str> = text
        .split(' ')
        .filter(|word| word.starts_with('w'))
        .collect();
    assert_eq!(printed[..words.len()], words);
}

#[test]
fn a_worksheet_has_its_answers_on_the_last_page_and_nowhere_else() {
    for count in [1, 16, 100] {
        let mut pages = pages(&["problems", "--count", &count.to_string()], "");
        let answers = pages.pop().unwrap();
        assert!(answers.starts_with("Answers"), "{answers}");
        let tasks = pages.concat();
        assert_eq!(tasks.matches("to move").count(), count);
        for (index, problem) in spread(&BUILT_IN_PROBLEMS, count).iter().enumerate() {
            let solution = problem.position.line_text(&problem.solution);
            assert!(
                answers.contains(&format!("№ {}: {solution}", index + 1)),
                "{answers}"
            );
            assert!(!tasks.contains(&solution), "{solution}");
        }
    }
}
