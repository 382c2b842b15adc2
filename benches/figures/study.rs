//! The study board, files of games, and reviews. All of it is measured on PlayOK's games.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, mpsc};
use std::thread::sleep;
use std::time::{Duration, Instant};

use togyz::internals::*;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::measure::{self, Cost};
use crate::scaled;
use crate::support::program::{BINARY, run};
use crate::support::reasons::fault_of_reason;
use crate::support::simulation::usual;
use crate::support::virtual_screen::VirtualScreen;
use crate::support::{PATIENCE, percentile, playok, process_status};

const ROUNDS: usize = 5;
/// Long enough for the search to be in full swing at the next press.
const BETWEEN_PRESSES: Duration = Duration::from_millis(60);
const MOVES_OF_EACH_PLAYER: usize = 100;

fn playoks_games() -> Option<Collection> {
    let opened = files::open_collection(&playok());
    opened
        .inspect_err(|error| println!("not measured: {error}"))
        .ok()
}

/// What the host has handed to its front end.
struct Shown {
    at: Instant,
    position: Position,
    has_scores: bool,
}

/// Stands in for the window.
struct Probe {
    inputs: UnboundedReceiver<Input>,
    shown: mpsc::Sender<Shown>,
}

impl FrontEnd for Probe {
    fn show(&mut self, view: &View, _: &[Event]) {
        let analysis = view.study.as_ref().and_then(StudyView::analysis);
        let _ = self.shown.send(Shown {
            at: Instant::now(),
            position: view.board.position,
            has_scores: analysis.is_some_and(|analysis| !analysis.scores.is_empty()),
        });
    }

    async fn input(&mut self, _: &View, _: Discovery) -> Input {
        self.inputs.recv().await.unwrap_or(Input::Quit)
    }
}

/// The real host with its threads, on one game of an open file.
struct Board {
    inputs: UnboundedSender<Input>,
    shown: mpsc::Receiver<Shown>,
}

impl Board {
    fn open(games: &Arc<Collection>, index: usize) -> Self {
        let options = Options {
            setup: usual(),
            settings: Settings::default(),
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
        let mut host = Host::new(app, Instant::now(), no_ports, Outputs::default()).unwrap();
        host.open(Opening::GameOf(Arc::clone(games), index));
        let (input_sender, inputs) = unbounded_channel();
        let (shown_sender, shown) = mpsc::channel();
        let mut probe = Probe {
            inputs,
            shown: shown_sender,
        };
        std::thread::spawn(move || host.run(&mut probe));
        Self {
            inputs: input_sender,
            shown,
        }
    }

    fn press(&self, shortcut: Shortcut) -> Instant {
        let now = Instant::now();
        self.inputs.send(shortcut.into()).unwrap();
        now
    }

    fn first_shown(&self, is_wanted: impl Fn(&Shown) -> bool) -> Instant {
        let mut views = std::iter::repeat_with(|| self.shown.recv_timeout(PATIENCE).unwrap());
        views.find(is_wanted).unwrap().at
    }
}

/// From a pit's key to the move on the board and to its scores, beside a board with no analysis.
pub fn scores() {
    let Some(games) = playoks_games().map(Arc::new) else {
        return;
    };
    let [mut with_analysis, mut without, mut to_scores] = [const { Vec::new() }; 3];
    for index in 0..scaled(6) {
        let study = &games.games[index].study;
        let mut moves = study.setup.start.play_line(study.main_line());
        // After the last there may be nothing to score.
        moves.pop();
        for (analyses, to_move) in [(true, &mut with_analysis), (false, &mut without)] {
            let board = Board::open(&games, index);
            if !analyses {
                board.press(Shortcut::Tool(StudyCommand::ToggleScores.into()));
            }
            for played in &moves {
                sleep(BETWEEN_PRESSES);
                let pressed = board.press(Shortcut::Pit(played.from.pit));
                to_move.push(board.first_shown(|shown| shown.position == played.after) - pressed);
                if analyses {
                    to_scores.push(board.first_shown(|shown| shown.has_scores) - pressed);
                }
            }
        }
    }
    println!(
        "{} moves; median, 99th percentile and worst",
        to_scores.len()
    );
    for (name, times) in [
        ("to the first scores", &mut to_scores),
        ("to the move, during analysis", &mut with_analysis),
        ("to the move, with none", &mut without),
    ] {
        let figures = [50, 99, 100].map(|percent| percentile(times, percent));
        println!("  {name}: {figures:.2?}");
    }
}

/// Opening a file, beside `check` on it, and on ten times as much.
pub fn open() {
    if playoks_games().is_none() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let text = std::fs::read_to_string(playok()).unwrap();
    println!(
        "the window with no file: {:.0} MB",
        window_megabytes(&["study"])
    );
    let [once, tenfold] = [1, 10].map(|times| {
        let file = folder.path().join("games.pgn");
        std::fs::write(&file, text.repeat(times)).unwrap();
        print!("{times} times PlayOK's games: ");
        compare_with_check(&file)
    });
    let growth = tenfold.div_duration_f64(once);
    println!("ten times the size takes {growth:.1} times as long");
}

/// Gives the time to open it.
fn compare_with_check(file: &Path) -> Duration {
    let name = file.to_str().unwrap();
    let binary = Path::new(BINARY);
    let (mut checks, mut openings) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        checks.push(measure::run(binary, &["check", name]));
        // It opens the whole file to find that there is no such game, and so ends before the window.
        openings.push(measure::run_to_status(
            binary,
            &["study", name, "--game", "999999"],
            1,
        ));
    }
    let fastest = |costs: Vec<Cost>| costs.into_iter().min_by_key(|cost| cost.time).unwrap();
    let (check, opening) = (fastest(checks), fastest(openings));
    println!(
        "{:.2?} in {:.0} MB, {:.2} times check's {:.2?}",
        opening.time,
        opening.megabytes,
        opening.time.div_duration_f64(check.time),
        check.time,
    );

    let games = files::open_collection(file).unwrap();
    let late = *games.games[0].study.game().position();
    let start = Instant::now();
    let found = games.played_from(&late).games.len();
    println!(
        "  finding the {found} games that reach a last position: {:.0?}",
        start.elapsed()
    );
    println!(
        "  with the window: {:.0} MB",
        window_megabytes(&["study", name, "--game", "1"])
    );
    opening.time
}

/// At its greatest, with the search running.
fn window_megabytes(arguments: &[&str]) -> f64 {
    let screen = VirtualScreen::stage_sized();
    let window = screen.open(&[arguments, &["--keyboard"]].concat());
    sleep(Duration::from_secs(5));
    process_status(window.child.id(), "VmHWM").unwrap() as f64 / 1024.0
}

/// Whole runs of `togyz review`, on every core and on one.
pub fn review() {
    let Some(games) = playoks_games() else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    let length = 2 * MOVES_OF_EACH_PLAYER;
    let lines = games.games.iter().map(|game| game.study.main_line());
    let (mut on_all, mut on_one) = (Vec::new(), Vec::new());
    for line in lines.filter_map(|line| line.get(..length)).take(scaled(6)) {
        let mut study = Study::from_position(Rules::default().start());
        study.extend_main_line(line);
        std::fs::write(&file, write_study(&study)).unwrap();
        for (cores, times) in [("0-1", &mut on_all), ("0", &mut on_one)] {
            let mut command = Command::new("taskset");
            command
                .args(["--cpu-list", cores, BINARY, "review", "--lang", "en"])
                .arg(&file);
            let start = Instant::now();
            assert!(command.output().unwrap().status.success());
            times.push(start.elapsed());
        }
    }
    for (name, times) in [("two cores", &mut on_all), ("one core", &mut on_one)] {
        let figures = [50, 100].map(|percent| percentile(times, percent));
        println!("{length} moves on {name}, median and worst: {figures:.1?}");
    }
}

/// Every reason of many reviews, the smaller slips' too, measured again by plain play.
pub fn reasons() {
    let Some(games) = playoks_games() else {
        return;
    };
    let count = scaled(200);
    let spread = games.games.iter().step_by(games.games.len() / count);
    let records: String = spread
        .take(count)
        .map(|game| write_study(&game.study))
        .collect();
    let lines = run(&["review", "-", "--all", "--json"], records.as_bytes()).json();
    let mut kinds: BTreeMap<&str, usize> = BTreeMap::new();
    let mut false_ones = 0;
    for line in &lines {
        *kinds.entry(line["reason"].as_str().unwrap()).or_default() += 1;
        if let Some(fault) = fault_of_reason(line, Rules::default()) {
            println!("{fault}");
            false_ones += 1;
        }
    }
    println!(
        "{count} games, {} reasons, {false_ones} false: {kinds:?}",
        lines.len()
    );
}
