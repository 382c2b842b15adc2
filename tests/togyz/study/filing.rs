//! Saving one game among others, and long comments.

use std::fs;
use std::path::PathBuf;

use tempfile::{TempDir, tempdir};
use togyz::internals::files::open_collection;
use togyz::internals::filing::{placement, put};

use super::*;
use crate::support::program::run;

struct File {
    path: PathBuf,
    _folder: TempDir,
}

impl File {
    fn with(bytes: &[u8]) -> Self {
        let folder = tempdir().unwrap();
        let path = folder.path().join("cup.pgn");
        fs::write(&path, bytes).unwrap();
        Self {
            path,
            _folder: folder,
        }
    }

    fn games(&self) -> Vec<ListedGame> {
        open_collection(&self.path).unwrap().games
    }

    fn lineage_of(&self, index: usize) -> Lineage {
        Lineage {
            index: Some(index),
            versions: vec![self.games().remove(index).study.into()],
        }
    }

    /// Saves a game with one more comment, and gives the file's bytes.
    fn comment_on(&self, index: usize, comment: &str) -> Vec<u8> {
        let found = placement(&self.path, Some(&self.lineage_of(index))).unwrap();
        assert_eq!(found, Placement::Game(index));
        let mut study = self.games().remove(index).study;
        study.note_mut(&[pit(7)]).comment = comment.into();
        put(&self.path, &write_study(&study), Some(index)).unwrap();
        assert_eq!(moves_text(&self.games()[index].study), moves_text(&study));
        fs::read(&self.path).unwrap()
    }
}

const BEFORE: &str = "Кубок школы, первый день\n\n[White \"Айгерим\"]\n1. 98 11 1-0\n\n";
const MIDDLE: &str = "[White \"Болат\"]\n\n1. 76 98\n2. 89 {so far so good}\n0-1\n";
const AFTER: &str = "\nA wrong one:\n\n[White \"Дана\"]\n1. 76 98 2. 77 33 *";

#[test]
fn the_other_games_stay_as_they_are_in_any_encoding_and_with_any_line_ends() {
    for encoding in [encoding_rs::UTF_8, encoding_rs::WINDOWS_1251] {
        for line_end in ["\n", "\r\n", "\r"] {
            for comment in ["Хороший ход", "Жақсы жүріс"] {
                let [before, middle, after] = [BEFORE, MIDDLE, AFTER].map(|text| {
                    encoding
                        .encode(&text.replace('\n', line_end))
                        .0
                        .into_owned()
                });
                let file = File::with(&[&before[..], &middle, &after].concat());
                let saved = file.comment_on(1, comment);
                // A file becomes UTF-8 if its encoding lacks a letter.
                let lacks_letter = encoding.encode(comment).2;
                let kept = |bytes: &[u8]| match lacks_letter {
                    true => encoding.decode(bytes).0.as_bytes().to_vec(),
                    false => bytes.to_vec(),
                };
                assert!(saved.starts_with(&kept(&before)) && saved.ends_with(&kept(&after)));
                assert_eq!(file.games().len(), 3);
            }
        }
    }
}

#[test]
fn notepads_unicode_and_comments_outside_the_moves_are_saved_into() {
    let notepad = format!("\u{feff}{BEFORE}{MIDDLE}{AFTER}");
    for bytes in [
        notepad.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        notepad.into_bytes(),
        b"1. 98 11 1-0\n\n[Round \"2\"]\n1. 76 98\n{a last\nword}\n\n[Round \"3\"]\n1. 98 *".into(),
    ] {
        let file = File::with(&bytes);
        let before = file.games();
        file.comment_on(1, "new");
        let after = file.games();
        assert_eq!(
            (after.len(), &after[0].study, &after[2].study),
            (3, &before[0].study, &before[2].study)
        );
    }
}

#[test]
fn the_file_that_was_opened_is_offered_for_saving() {
    let file = File::with([BEFORE, MIDDLE].concat().as_bytes());
    let mut sim = Simulation::at_dialog(usual());
    sim.open(Opening::GameOf(
        open_collection(&file.path).unwrap().into(),
        1,
    ));
    sim.use_tool(Tool::SaveAs);
    let folder = file.path.parent().unwrap().to_owned();
    let listing = Folder {
        path: Some(folder.clone()),
        ..Folder::default()
    };
    assert_eq!(
        sim.answer_transfer(Arrival::Folder(listing.into())),
        Transfer::Open(folder)
    );
    sim.enter(1);
    let asked = sim.take_transfers().remove(0).1;
    assert!(matches!(asked, Transfer::Write { path, .. } if path == file.path));
}

#[test]
fn of_games_that_are_alike_the_one_that_was_opened_is_replaced() {
    let file = File::with("[Round \"1\"]\n1. 76 98 *\n\n".repeat(3).as_bytes());
    file.comment_on(1, "new");
    let has_comment = |game: &ListedGame| moves_text(&game.study).contains("new");
    assert_eq!(
        Vec::from_iter(file.games().iter().map(has_comment)),
        [false, true, false]
    );
}

#[test]
fn a_game_that_has_moved_in_its_file_is_found_and_a_stranger_is_added_at_the_end() {
    let file = File::with([BEFORE, MIDDLE, AFTER].concat().as_bytes());
    let lineage = file.lineage_of(1);
    fs::write(&file.path, [MIDDLE, AFTER].concat()).unwrap();
    assert_eq!(
        placement(&file.path, Some(&lineage)).unwrap(),
        Placement::Game(0)
    );

    fs::write(&file.path, [BEFORE, AFTER].concat()).unwrap();
    assert_eq!(
        placement(&file.path, Some(&lineage)).unwrap(),
        Placement::AtEnd
    );
    let games = put(&file.path, &write_study(&lineage.versions[0]), None).unwrap();
    assert_eq!((games.games.len(), games.games), (3, file.games()));
}

#[test]
fn a_game_with_a_mistake_and_a_file_that_cannot_be_read_are_not_replaced() {
    for (text, index) in [([BEFORE, MIDDLE, AFTER].concat(), 2), (AFTER.into(), 0)] {
        let file = File::with(text.as_bytes());
        let lineage = file.lineage_of(index);
        assert_eq!(
            placement(&file.path, Some(&lineage)).unwrap(),
            Placement::AtEnd
        );

        let opened = fs::File::options().write(true).open(&file.path).unwrap();
        opened.set_len(65 << 20).unwrap();
        assert!(placement(&file.path, Some(&lineage)).is_err());
    }
}

#[test]
fn a_game_that_shares_its_line_is_refused_and_nothing_changes() {
    let text = "1. 76 98 1-0 1. 98 11 0-1\n";
    let file = File::with(text.as_bytes());
    let refusal = put(&file.path, &write_study(&study_of(LESSON)), Some(1)).unwrap_err();
    assert!(refusal.to_string().contains("save under another name"));
    assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
}

#[test]
fn a_pasted_comment_is_kept_whole_or_refused_whole() {
    let mut sim = studying("1. 76 98 *");
    sim.use_tool(Tool::Comment);
    // The longest that there can be, of the letter that takes most room in a record.
    let pastes = ["сөз ".repeat(2_000), "}".repeat(92_000)];
    for text in &pastes {
        sim.input(Shortcut::Text(TextEdit::Insert(text.clone())));
    }
    assert_eq!(sim.view().notice, None);
    sim.input(Shortcut::Text(TextEdit::Insert("more".into())));
    assert!(sim.view().notice.unwrap().contains("too long"));
    let reread = study_of(&write_study(sim.study()));
    assert!(reread.note(&[]).comment == pastes.concat());
}

#[test]
fn events_are_never_written_over_the_file_that_is_opened() {
    let file = File::with(LESSON.as_bytes());
    let path = file.path.to_str().unwrap();
    for command in [&["replay"][..], &["study"], &["problems", "--solve"]] {
        let refused = run(&[command, &[path, "--events", path]].concat(), b"");
        assert_eq!(refused.code, Some(2), "{refused:?}");
    }
}
