//! Two copies of the program on one data folder.

use super::*;
use crate::support::program::await_that;
use crate::support::virtual_screen::VirtualScreen;

fn new_folder() -> (tempfile::TempDir, DataFolder) {
    let data = tempdir().unwrap();
    let path = data.path().into();
    (data, DataFolder { path })
}

#[test]
fn a_game_in_one_window_does_not_undo_a_setting_from_the_other() {
    let (data, folder) = new_folder();
    let screen = VirtualScreen::stage_sized();
    let path = data.path().to_str().unwrap();
    let mut window = screen.open(&["--keyboard", "--rules=kalah", "--data-dir", path]);
    let silence = |file: &mut SettingsFile| file.settings.volume = 0;
    folder.change(silence).unwrap();

    screen.keys("Return");
    window.wait("start");
    let stored = || folder.peek::<SettingsFile>().unwrap();
    await_that("the game is remembered", || stored().setup.is_some());
    assert_eq!(stored().settings.volume, 0);
}

#[test]
fn two_kiosks_count_all_their_games() {
    let (data, folder) = new_folder();
    let screens = [(); 2].map(|()| VirtualScreen::stage_sized());
    let options = [
        "--keyboard",
        "--kiosk",
        "--data-dir",
        data.path().to_str().unwrap(),
    ];
    let mut kiosks = screens.each_ref().map(|screen| screen.open(&options));
    for (screen, kiosk) in screens.iter().zip(&mut kiosks) {
        kiosk.wait("start");
        screen.keys("Return");
        kiosk.wait("abandon");
    }
    for (screen, kiosk) in screens.iter().zip(&mut kiosks) {
        screen.keys("ctrl+shift+q");
        assert_eq!(kiosk.exit_code(), Some(0));
    }
    let book = folder.of_kiosk().peek::<VisitBook>().unwrap();
    assert_eq!(book.days().iter().map(|day| day.visitors).sum::<u32>(), 2);
}

#[test]
fn changes_at_the_same_instant_are_all_kept() {
    let (_data, folder) = new_folder();
    let today = jiff::civil::date(2027, 1, 2);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                for _ in 0..10 {
                    let count = |book: &mut VisitBook| book.enter(&VisitNews::VisitorCame, today);
                    folder.change(count).unwrap();
                }
            });
        }
    });
    assert_eq!(folder.peek::<VisitBook>().unwrap().days()[0].visitors, 20);
}

#[test]
fn each_copy_teaches_and_forgets_only_its_own_pads() {
    let (_data, folder) = new_folder();
    let taught = |name: &str| {
        TaughtPads(vec![TaughtPad {
            id: PadId {
                model: PadModel::new(name, "0"),
                twin: 1,
            },
            buttons: TaughtButtons {
                left: Element::Button(1),
                right: Element::Button(2),
                enter: Element::Button(3),
                can_chord: true,
            },
        }])
    };
    let none = TaughtPads::default;
    for (from, to) in [
        (none(), taught("one")),
        (none(), taught("two")),
        (taught("one"), none()),
    ] {
        folder
            .change(|pads: &mut TaughtPads| pads.merge(&FileChange { from, to }))
            .unwrap();
    }
    assert_eq!(folder.peek(), Ok(taught("two")));
}
