//! Every kind of write, on a disk that fails at each of its steps.

use std::fs::File;
use std::io::Write;
use std::time::Instant;

use nix::sys::stat::Mode;
use nix::unistd::mkfifo;

use super::*;
use crate::pads::fake::{ENCODER, K1, K2, STICK_UP, Socket};
use crate::support::PATIENCE;
use crate::support::faults::{Fault, FaultyMachine, last_messages};
use crate::support::program::await_line;
use crate::support::virtual_screen::VirtualScreen;

const FAILING: &str = "cannot save in";
const WORKING: &str = "works again";
const PRINTED: &str = "this game could not be saved";
/// As the program names a game.
const GAME: &str = "2026-12-01_10-00-00_000abcd";

/// A game that pits 1 and 2 end.
fn start_short_game(machine: &FaultyMachine) -> Program {
    machine.start(&[&TEXT_GAME[..], &["--goal=2"]].concat())
}

fn make_move(game: &mut Program, pit: &str) {
    game.type_line(pit);
    game.wait("move");
}

/// Gives the program's messages.
fn finish_short_game(mut game: Program) -> String {
    make_move(&mut game, "1");
    make_move(&mut game, "2");
    last_messages(game)
}

/// The records among a program's messages.
fn printed_games(messages: &str) -> Vec<Ledger> {
    let read = |message: &str| {
        let (_advice, record) = message.split_once('\n').unwrap();
        let mut games = games_in(record);
        let game = check(&games.next().unwrap());
        assert!(game.mistake.is_none(), "{record}");
        game.ledger
    };
    let each_message = messages.split("togyz: ");
    let with_records = each_message.filter(|message| message.starts_with(PRINTED));
    with_records.map(read).collect()
}

fn is_over(game: &Ledger) -> bool {
    game.outcome().is_some()
}

fn sample_acts() -> Vec<Act> {
    let saved = read_save(FIRST_SAVE.as_bytes()).unwrap();
    saved.ledger.acts().to_vec()
}

#[track_caller]
fn assert_no_temporary_files(data: &Path) {
    for folder in ["", "records", "unfinished", "kiosk"] {
        let names = names_in(&data.join(folder));
        let has_one = names.iter().any(|name| name.ends_with(".tmp"));
        assert!(!has_one, "{names:?}");
    }
}

/// Runs `try_with` for step 1, 2 and so on, until the program has no such step. Tells how many it has.
fn at_every_step(try_with: impl Fn(&FaultyMachine, u32)) -> u32 {
    let mut steps = 0;
    loop {
        let machine = FaultyMachine::new();
        try_with(&machine, steps + 1);
        if !machine.has_failed() {
            return steps;
        }
        steps += 1;
    }
}

/// A new game takes the place of an unfinished one, is saved, and ends.
fn give_up_one_game_and_finish_another(machine: &FaultyMachine, fault: Fault) -> String {
    let save = machine.data.join(format!("unfinished/{GAME}.json"));
    put(&save, FIRST_SAVE);
    machine.fail(fault);
    finish_short_game(start_short_game(machine))
}

#[test]
fn one_failure_at_any_step_of_a_game_costs_nothing() {
    let steps = at_every_step(|machine, step| {
        let fault = Fault::BROKEN_DISK.only_at(step);
        let messages = give_up_one_game_and_finish_another(machine, fault);
        let [finished, given_up] = &recorded_games(&machine.data)[..] else {
            panic!("step {step}: {messages}");
        };
        assert!(is_over(finished), "step {step}");
        assert_eq!(given_up.acts(), sample_acts(), "step {step}");
        assert!(!messages.contains(PRINTED), "step {step}: {messages}");
        assert_eq!(names_in(&machine.data.join("unfinished")), [""; 0]);
        assert_no_temporary_files(&machine.data);
    });
    assert!(steps >= 20, "{steps}");
}

#[test]
fn a_disk_that_fills_at_any_step_loses_no_game_and_leaves_no_stale_save() {
    let steps = at_every_step(|machine, step| {
        let fault = Fault::FULL_DISK.starting_at(step);
        let messages = give_up_one_game_and_finish_another(machine, fault);
        assert_no_temporary_files(&machine.data);

        assert_eq!(resume(&machine.data, "").code, Some(1), "step {step}");
        assert_eq!(names_in(&machine.data.join("unfinished")), [""; 0]);
        let recorded = recorded_games(&machine.data);
        assert!(recorded.len() <= 2, "step {step}");
        assert_eq!(recorded.last().unwrap().acts(), sample_acts());
        let printed = printed_games(&messages);
        assert!(recorded.iter().chain(&printed).any(is_over), "step {step}");
    });
    assert!(steps >= 12, "{steps}");
}

#[test]
fn a_disk_that_breaks_at_any_step_loses_no_game() {
    let steps = at_every_step(|machine, step| {
        let fault = Fault::BROKEN_DISK.starting_at(step);
        let messages = give_up_one_game_and_finish_another(machine, fault);

        // Whatever is offered is played to its end.
        while resume(&machine.data, &enters(2000)).code == Some(0) {}
        assert_eq!(names_in(&machine.data.join("unfinished")), [""; 0]);
        let recorded = recorded_games(&machine.data);
        assert!(recorded.len() <= 2, "step {step}");
        let is_sample = |game: &Ledger| game.acts().starts_with(&sample_acts());
        assert!(recorded.iter().any(is_sample), "step {step}");
        let is_short_game = |game: &Ledger| is_over(game) && game.acts().len() == 2;
        let printed = printed_games(&messages);
        assert!(recorded.iter().chain(&printed).any(is_short_game));

        play(&machine.data, &[], "");
        assert_no_temporary_files(&machine.data);
    });
    assert!(steps >= 20, "{steps}");
}

#[test]
fn a_save_is_written_when_space_returns_and_each_failure_has_its_warning() {
    let machine = FaultyMachine::new();
    let mut game = machine.start(&[&TEXT_GAME[..], &["--turn-time=off"]].concat());
    for (moves, pit) in [(1, "7"), (2, "9")] {
        machine.fail(Fault::FULL_DISK);
        make_move(&mut game, pit);
        await_line(&game.stderr, FAILING);
        machine.mend();
        await_line(&game.stderr, WORKING);
        let save = json_files(machine.data.join("unfinished")).remove(0);
        let saved = read_save(&fs::read(save).unwrap()).unwrap();
        assert_eq!(saved.ledger.acts().len(), moves);
    }
    assert_eq!(last_messages(game), "");
}

#[test]
fn an_unfinished_game_that_cannot_be_saved_at_the_exit_is_printed() {
    let machine = FaultyMachine::new();
    machine.fail(Fault::FULL_DISK);
    let mut game = start_short_game(&machine);
    make_move(&mut game, "1");
    let printed = printed_games(&last_messages(game));
    assert_eq!(printed[0].acts(), [Act::Move(pit(1))]);
}

#[test]
fn a_game_waits_in_its_save_until_a_later_run_can_write_its_record() {
    let machine = FaultyMachine::new();
    machine.fail(Fault::FULL_DISK.within("records"));
    let messages = finish_short_game(start_short_game(&machine));
    assert!(messages.contains("no record yet: 1;"), "{messages}");

    let later = start_short_game(&machine);
    await_line(&later.stderr, FAILING);
    machine.mend();
    await_line(&later.stderr, WORKING);
    assert!(is_over(&recorded_games(&machine.data)[0]));
}

#[test]
fn no_more_than_200_games_wait_in_memory_and_the_rest_wait_for_the_next_start() {
    let machine = FaultyMachine::new();
    for number in 1..=203 {
        let save = format!("unfinished/game{number}-n{number}.closed");
        put(&machine.data.join(save), FIRST_SAVE);
    }
    machine.fail(Fault::FULL_DISK);
    let game = start_short_game(&machine);
    await_line(&game.stderr, "no record yet: 3;");
    machine.mend();
    await_line(&game.stderr, WORKING);
    last_messages(game);
    assert_eq!(recorded_games(&machine.data).len(), 200);

    resume(&machine.data, "");
    assert_eq!(recorded_games(&machine.data).len(), 203);
}

#[test]
fn a_save_of_a_finished_game_becomes_a_record_and_hides_no_other() {
    let data = tempdir().unwrap();
    let mut finished = read_save(FIRST_SAVE.as_bytes()).unwrap();
    finished.ledger.apply(Act::Resign(Player::North)).unwrap();
    put(&data.path().join("unfinished/a.json"), FIRST_SAVE);
    put(
        &data.path().join("unfinished/b.json"),
        &write_save(&finished),
    );

    let resumed = resume(data.path(), "");
    assert_eq!(resumed.code, Some(0));
    assert_eq!(resumed.events("end").len(), 0);
    assert_eq!(
        recorded_games(data.path())[0].acts(),
        finished.ledger.acts()
    );
}

#[test]
fn a_disk_that_hangs_does_not_keep_the_program_and_the_game_is_printed() {
    let machine = FaultyMachine::new();
    machine.fail(Fault {
        calls: "fsync",
        error: None,
        ..Fault::FULL_DISK
    });
    let mut game = machine.start(&["--no-window", "--keyboard", "--goal=2"]);
    game.type_line("1\n2");
    let messages = last_messages(game);
    assert!(messages.contains("does not answer"), "{messages}");
    assert!(is_over(&printed_games(&messages)[0]));
}

#[test]
fn what_a_power_cut_left_half_written_is_removed_and_nothing_else() {
    let ours = [
        "settings.77.tmp".into(),
        format!("records/{GAME}.tmp"),
        format!("unfinished/{GAME}-n1.tmp"),
        format!("unfinished/{GAME}-n1.lock"),
    ];
    let others = [
        "essay.77.tmp",
        "records/essay.tmp",
        "unfinished/essay.tmp",
        "pads.78.tmp",
    ];
    let data = tempdir().unwrap();
    for name in ours.iter().map(String::as_str).chain(others) {
        put(&data.path().join(name), "half");
    }
    // Another copy is still writing this one.
    let in_use = File::open(data.path().join("pads.78.tmp")).unwrap();
    in_use.lock().unwrap();

    assert_eq!(play(data.path(), &[], "").stderr, "");
    for name in ours {
        assert!(!data.path().join(&name).exists(), "{name}");
    }
    for name in others {
        assert!(data.path().join(name).exists(), "{name}");
    }
}

/// Fails each step of the write that `cause` brings about in a window, and mends the disk again.
/// Then `is_written` must hold, with nothing more pressed.
fn written_after_any_failure(
    path_part: &'static str,
    steps: u32,
    cause: impl Fn(&FaultyMachine, &VirtualScreen) -> Program,
    is_written: impl Fn(&DataFolder) -> bool,
) {
    let screen = VirtualScreen::stage_sized();
    for step in 1..=steps {
        let machine = FaultyMachine::new();
        machine.fail(Fault::BROKEN_DISK.within(path_part).starting_at(step));
        let program = cause(&machine, &screen);
        await_line(&program.stderr, FAILING);
        machine.mend();
        await_line(&program.stderr, WORKING);
        let path = machine.data.clone();
        assert!(is_written(&DataFolder { path }), "step {step}");
        assert_no_temporary_files(&machine.data);
    }
}

fn choose_kalah(machine: &FaultyMachine, screen: &VirtualScreen) -> Program {
    let program = machine.open_window(screen, &["--keyboard", "--rules=kalah"]);
    screen.keys("Return");
    program
}

/// The steps are to create, write, flush and rename.
#[test]
fn the_settings_are_written_after_a_failure_at_any_step() {
    written_after_any_failure("settings", 4, choose_kalah, |folder| {
        let setup = folder.peek::<SettingsFile>().unwrap().setup;
        setup.unwrap().rules() == named("kalah").rules()
    });
}

#[test]
fn settings_that_cannot_be_written_at_the_exit_are_told_of() {
    let screen = VirtualScreen::stage_sized();
    let machine = FaultyMachine::new();
    machine.fail(Fault::FULL_DISK);
    let mut program = choose_kalah(&machine, &screen);
    program.wait("start");
    screen.keys("ctrl+q");
    assert!(last_messages(program).contains("the settings could not be saved"));
}

/// The folder is made before those four steps, and flushed after them.
#[test]
fn the_visits_are_written_after_a_failure_at_any_step() {
    let begin_game = |machine: &FaultyMachine, screen: &VirtualScreen| {
        machine.open_window(screen, &["--keyboard", "--kiosk", "--start"])
    };
    written_after_any_failure("kiosk", 6, begin_game, |folder| {
        let book = folder.of_kiosk().peek::<VisitBook>().unwrap();
        book.days()[0].games == 1
    });
}

struct PadPipe(File);

impl Socket for PadPipe {
    fn send(&mut self, signal: Value) {
        self.0.write_all(format!("{signal}\n").as_bytes()).unwrap();
    }
}

fn teach_a_pad(machine: &FaultyMachine, screen: &VirtualScreen) -> Program {
    let path = machine.path("pads");
    mkfifo(&path, Mode::S_IRWXU).unwrap();
    // Opened for reading too, it does not wait for the program.
    let mut pipe = PadPipe(File::options().read(true).write(true).open(path).unwrap());
    let mut kiosk = machine.open_window(screen, &["--keyboard", "--kiosk", "--start"]);
    pipe.plug_pad(ENCODER);
    kiosk.wait("pad");
    screen.keys("ctrl+shift+t");
    kiosk.wait("pause");
    pipe.hit(ENCODER, &[K1, K2]);
    pipe.push(ENCODER, STICK_UP, &[-1.0, 0.0]);
    kiosk.wait("seat");
    kiosk
}

#[test]
fn a_taught_pad_is_written_after_a_failure_at_any_step() {
    written_after_any_failure("pads", 4, teach_a_pad, |folder| {
        folder.peek::<TaughtPads>().unwrap().0.len() == 1
    });
}

/// Plays three games of one move each while a file is in the data folder's place.
/// Then it removes that, and presses nothing until the screen says that all is well.
struct Rematches {
    data: PathBuf,
    seeds: Vec<u64>,
    /// Each different one that has been shown.
    notices: Vec<String>,
    has_pointed: bool,
}

impl FrontEnd for Rematches {
    fn show(&mut self, view: &View, events: &[Event]) {
        for event in events {
            self.seeds.extend(json!(event)["seed"].as_u64());
        }
        self.notices.extend(view.notice.clone());
        self.notices.dedup();
    }

    async fn input(&mut self, view: &View, _: Discovery) -> Input {
        // The host's own news must get its turn.
        tokio::task::yield_now().await;
        let Some(dialog) = &view.dialog else {
            return Shortcut::Pit(pit(7)).into();
        };
        if self.seeds.len() < 3 {
            let is_rematch = |entry: &DialogEntry| entry.label == "Rematch";
            let rematch = dialog.entry_id(dialog.entries.iter().position(is_rematch).unwrap());
            let rematch = Target::Entry(rematch, EntryPart::Whole);
            // Clicks with no move of the mouse between them would be taken for drumming.
            self.has_pointed = !self.has_pointed;
            return if self.has_pointed {
                Input::Point(rematch)
            } else {
                Shortcut::Click(rematch).into()
            };
        }
        if self.notices.len() == 1 && self.data.is_file() {
            fs::remove_file(&self.data).unwrap();
        }
        if self.notices.len() < 2 {
            tokio::time::sleep(PATIENCE).await;
        }
        Input::Quit
    }
}

#[test]
fn all_the_games_that_end_while_the_disk_fails_are_filed_in_their_order() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    fs::write(&data, "").unwrap();
    let options = Options {
        setup: Setup {
            goal: Goal::new(2, Rules::default()).ok(),
            ..usual()
        },
        settings: speaking(Language::English),
    };
    let outputs = Outputs {
        web: None,
        storage: Some(Storage::open(
            DataFolder { path: data.clone() },
            Presentation::default(),
        )),
        ..Outputs::default()
    };
    let no_ports = PortConfig {
        lister: None,
        ..PortConfig::default()
    };
    let app = App::new(Blueprint {
        presentation: Presentation::default(),
        options,
        tables: 1,
        secret_seed: [0; 32],
    });
    let mut host = Host::new(app, Instant::now(), no_ports, outputs).unwrap();
    host.open(Opening::Game);
    let mut players = Rematches {
        data: data.clone(),
        seeds: Vec::new(),
        has_pointed: false,
        notices: Vec::new(),
    };
    host.run(&mut players).unwrap();

    assert_eq!(players.notices[1..], ["Everything is saved again."]);
    let oldest_first = recorded_games(&data).into_iter().rev();
    let seeds: Vec<u64> = oldest_first.map(|game| game.setup().seed).collect();
    assert_eq!(seeds, players.seeds);
}
