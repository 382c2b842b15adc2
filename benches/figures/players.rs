//! What 500 players and 50,000 games cost the window.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use rand::RngExt;
use tempfile::tempdir;
use togyz::internals::*;

use crate::scaled;
use crate::support::games::{random_game, tournament};
use crate::support::program::{BINARY, run_in};
use crate::support::simulation::{Simulation, against, usual};
use crate::support::virtual_screen::{Screenshot, VirtualScreen};
use crate::support::{percentile, process_status, seeded};

const PLAYERS: usize = 500;
const GAMES: usize = 50_000;
const ROUNDS: usize = 15;
/// For a dialog to fade in, or out.
const SETTLING: Duration = Duration::from_millis(700);

#[derive(Default)]
struct Timings {
    window: Vec<Duration>,
    page_begun: Vec<Duration>,
    page_whole: Vec<Duration>,
    kilobytes: u64,
}

pub fn players() {
    let (none, many) = (tempdir().unwrap(), tempdir().unwrap());
    let (players, games) = (scaled(PLAYERS), scaled(GAMES));
    write_records(many.path(), players, games);
    for task in ["carrying the records over", "`togyz players` after that"] {
        let start = Instant::now();
        let listed = run_in(many.path(), &["players", "--json"], b"");
        assert_eq!(listed.json().len(), players);
        println!("{task}: {:.2?}", start.elapsed());
    }
    let size = many.path().join("players.db").metadata().unwrap().len();
    println!("the database: {:.1} MB", size as f64 / 1e6);

    // A page needs a player, though one with no games.
    let mut book = PlayerBook::new(DataFolder {
        path: none.path().into(),
    });
    book.change(Deed::Join.by("Pupil"));
    book.store(&mut Vec::new()).unwrap();

    // The start then has to find out whether that game has a record.
    for data in [&none, &many] {
        run_in(data.path(), &["--no-window", "--keyboard"], b"7\n");
    }

    let screen = VirtualScreen::stage_sized();
    let (mut with_none, mut with_many) = (Timings::default(), Timings::default());
    for _ in 0..scaled(ROUNDS) {
        with_none.add_visit(&screen, none.path());
        with_many.add_visit(&screen, many.path());
    }
    println!("with {players} players and {games} games, and with none:");
    for (task, mut many, mut none) in [
        ("the window opens", with_many.window, with_none.window),
        (
            "a page's first frame",
            with_many.page_begun,
            with_none.page_begun,
        ),
        ("its last frame", with_many.page_whole, with_none.page_whole),
    ] {
        let (many, none) = (percentile(&mut many, 50), percentile(&mut none, 50));
        let ratio = many.div_duration_f64(none);
        println!("  {task}: {ratio:.2} ({many:.0?} against {none:.0?})");
    }
    let (many, none) = (with_many.kilobytes / 1024, with_none.kilobytes / 1024);
    println!("  greatest memory: {many} MB against {none} MB");
}

/// Whole games of random moves. Every other one is against the computer.
fn write_records(data: &Path, players: usize, games: usize) {
    let folder = data.join("records");
    fs::create_dir(&folder).unwrap();
    let mut random = seeded(1);
    let levels = Vec::from_iter(Level::ladder());
    for number in 0..games {
        let rules = Rules::new(VARIATIONS[random.random_range(0..VARIATIONS.len())]);
        let mut setup = tournament(rules);
        setup.names[Player::South] = format!("Pupil {}", number % players);
        if random.random() {
            setup.names[Player::North] = format!("Pupil {}", random.random_range(0..players));
        } else {
            setup = against(levels[random.random_range(0..levels.len())], setup);
        }
        let ledger = random_game(setup, usize::MAX, number as u64);
        let name = format!("2026-12-01_10-00-00_{number:07x}-n{}.pgn", number + 1);
        fs::write(folder.join(name), GameFiles::for_new_game().record(&ledger)).unwrap();
    }
}

impl Timings {
    /// Opens the window, and the page of the most recent player.
    fn add_visit(&mut self, screen: &VirtualScreen, data: &Path) {
        let options = ["--keyboard", "--mute", "--data-dir", data.to_str().unwrap()];
        let is_lit = |shot: &Screenshot| shot.at([20.0; 2].into()).brightest_part() > 0;
        screen.wait("an empty screen", |shot| !is_lit(shot));
        let start = Instant::now();
        let window = screen.start(Path::new(BINARY), &options, &[]);
        screen.wait("the window", is_lit);
        self.window.push(start.elapsed());
        screen.tell_window("windowfocus --sync");

        let mut twin = Simulation::at_dialog(usual());
        twin.set_aside(Simulation::in_window(usual()).game().saved(Moment::ZERO));
        for label in ["More", "Players"] {
            sleep(SETTLING);
            let dialog = twin.dialog();
            let count = dialog.entries.len();
            let steps = (twin.entry(label).index + count - dialog.selected) % count;
            screen.keys(&format!("{}Return", "Down ".repeat(steps)));
            twin.choose(label);
        }
        sleep(2 * SETTLING);
        screen.take_drawing();
        // It stands still meanwhile, so that the time which xdotool takes does not count.
        window.stop_by(Signal::SIGSTOP);
        screen.keys("Return");
        let start = Instant::now();
        window.signal(Signal::SIGCONT);
        let first_frame = screen.await_drawing()[0].millisecond;
        let begun = start.elapsed();
        sleep(SETTLING);
        let last_frame = screen.take_drawing().last().unwrap().millisecond;
        let fading_in = Duration::from_millis((last_frame - first_frame).into());
        self.page_begun.push(begun);
        self.page_whole.push(begun + fading_in);
        let peak = process_status(window.child.id(), "VmHWM").unwrap();
        self.kilobytes = self.kilobytes.max(peak);
    }
}
