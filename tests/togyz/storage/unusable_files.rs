//! Files that cannot be read, or come from a newer version. They may be sound, and stay as they are.

use nix::errno::Errno;
use nix::sys::stat::Mode;
use nix::unistd::mkfifo;

use super::*;
use crate::support::faults::{Fault, FaultyMachine, last_messages};
use crate::support::program::await_line;
use crate::support::virtual_screen::VirtualScreen;

const FIRST_PADS: &str = include_str!("../../data/formats/pads-1.json");
const FIRST_VISITS: &str = include_str!("../../data/formats/visits-1.json");

/// Those that every start reads.
const FILES: [(&str, &str); 3] = [
    ("settings.json", FIRST_SETTINGS),
    ("pads.json", FIRST_PADS),
    ("unfinished/sample.json", FIRST_SAVE),
];

/// Plays a move, and gives the program's messages.
fn play_a_move(machine: &FaultyMachine) -> String {
    let mut game = machine.start(&TEXT_GAME);
    game.type_line("7");
    game.wait("move");
    last_messages(game)
}

#[track_caller]
fn assert_untouched(data: &Path, name: &str, text: &str) {
    assert_eq!(fs::read_to_string(data.join(name)).unwrap(), text);
    assert!(!data.join("damaged").exists());
}

#[test]
fn a_read_error_leaves_each_file_where_it_is() {
    for (call, error) in [("open", Errno::EACCES), ("read", Errno::EIO)] {
        let machine = FaultyMachine::new();
        for (name, text) in FILES {
            put(&machine.data.join(name), text);
        }
        // To go on from this would replace the save.
        put(&machine.data.join("unfinished/sample.bak"), FIRST_SAVE);
        machine.fail(Fault::of(call, error).within(".json"));
        let messages = play_a_move(&machine);
        assert_eq!(messages.matches("cannot be read").count(), 3, "{messages}");
        for (name, text) in FILES {
            assert_untouched(&machine.data, name, text);
        }
    }
}

#[test]
fn a_folder_of_saves_that_cannot_be_read_is_told_of() {
    let machine = FaultyMachine::new();
    machine.fail(Fault::of("list", Errno::EACCES).within("unfinished"));
    assert!(play_a_move(&machine).contains("check its permissions"));
}

#[test]
fn settings_that_could_not_be_read_are_not_written_over_later() {
    let screen = VirtualScreen::stage_sized();
    let machine = FaultyMachine::new();
    put(&machine.data.join("settings.json"), FIRST_SETTINGS);
    machine.fail(Fault::of("read", Errno::EIO));
    let mut program = machine.open_window(&screen, &["--keyboard"]);
    machine.mend();
    screen.keys("Return");
    program.wait("start");
    screen.keys("ctrl+q");
    last_messages(program);
    assert_untouched(&machine.data, "settings.json", FIRST_SETTINGS);
}

#[test]
fn nor_are_visits() {
    let screen = VirtualScreen::stage_sized();
    let machine = FaultyMachine::new();
    let folder = machine.data.join("kiosk");
    put(&folder.join("visits.json"), FIRST_VISITS);
    machine.fail(Fault::of("read", Errno::EIO));
    let mut kiosk = machine.open_window(&screen, &["--keyboard", "--kiosk"]);
    await_line(&kiosk.stderr, "cannot be read");
    machine.mend();
    screen.keys("Return");
    kiosk.wait("abandon");
    screen.keys("ctrl+shift+q");
    last_messages(kiosk);
    assert_untouched(&folder, "visits.json", FIRST_VISITS);
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_is_not_written_over() {
    let data = tempdir().unwrap();
    put(&data.path().join("damaged"), "");
    put(&data.path().join("settings.json"), "{");
    let path = data.path().into();
    let mut warnings = Vec::new();
    assert!(
        DataFolder { path }
            .load::<SettingsFile>(&mut warnings)
            .is_none()
    );
    assert!(warnings[0].to_string().contains("cannot be set aside"));
}

#[test]
fn a_pipe_or_a_folder_in_the_place_of_a_file_stops_nothing() {
    let make_pipe: fn(&Path) = |path| mkfifo(path, Mode::S_IRWXU).unwrap();
    let make_folder: fn(&Path) = |path| fs::create_dir(path).unwrap();
    for make in [make_pipe, make_folder] {
        let machine = FaultyMachine::new();
        put(&machine.data.join("unfinished/a.json"), FIRST_SAVE);
        fs::create_dir(machine.data.join("records")).unwrap();
        fs::create_dir(machine.data.join("kiosk")).unwrap();
        let in_the_way = [
            "settings.json",
            "settings.1.tmp",
            "pads.json",
            "kiosk/visits.json",
            "unfinished/b.json",
            "records/a.pgn",
        ];
        for name in ["unfinished/a.lock", "unfinished/a.tmp"]
            .iter()
            .chain(&in_the_way)
        {
            make(&machine.data.join(name));
        }
        let messages = play_a_move(&machine);
        assert_eq!(messages.matches("not an ordinary file").count(), 3);
        assert_eq!(recorded_games(&machine.data).len(), 1, "{messages}");
        assert_eq!(machine.start(&["visits"]).exit_code(), Some(1));
        for name in in_the_way {
            assert!(machine.data.join(name).exists(), "{name}");
        }
    }
}

#[test]
fn newer_settings_are_not_used_and_are_left_untouched() {
    for (old, new) in [
        ("capture-to-home", "bao"),
        ("hard", "genius"),
        (r#""game""#, r#""hourglass""#),
        ("kk", "ky"),
        ("fast", "instant"),
        (r#""volume": 1"#, r#""volume": 9"#),
        (r#""volume""#, r#""theme": "night", "volume""#),
        (r#""chance""#, r#""handicap": 2, "chance""#),
        (r#""version": 1"#, r#""version": 3"#),
    ] {
        let data = tempdir().unwrap();
        let text = FIRST_SETTINGS.replace(old, new);
        put(&data.path().join("settings.json"), &text);
        let path = data.path().into();
        let mut warnings = Vec::new();
        let loaded = DataFolder { path }.load::<SettingsFile>(&mut warnings);
        assert_eq!(loaded, None, "{new}");
        assert!(warnings[0].to_string().contains("newer togyz"), "{new}");
        assert_untouched(data.path(), "settings.json", &text);
    }
}

#[test]
fn files_that_name_what_this_version_lacks_are_left_whole() {
    let mut save: Value = serde_json::from_str(FIRST_SAVE).unwrap();
    save["game"]["setup"]["rules"] = "bao".into();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    save["crc32"] = crc.checksum(save["game"].to_string().as_bytes()).into();
    let files = [
        ("unfinished/sample.json", save.to_string()),
        ("settings.json", FIRST_SETTINGS.replace("hard", "genius")),
        ("pads.json", FIRST_PADS.replace("axis_low", "touch")),
    ];
    let machine = FaultyMachine::new();
    for (name, text) in &files {
        put(&machine.data.join(name), text);
    }
    let messages = play_a_move(&machine);
    assert_eq!(messages.matches("newer togyz").count(), 3, "{messages}");
    for (name, text) in &files {
        assert_untouched(&machine.data, name, text);
    }
}
