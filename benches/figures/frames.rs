//! What the window's frames cost.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::measure::cpu_time;
use crate::reference::Compared;
use crate::scaled;
use crate::support::program::Program;
use crate::support::virtual_screen::{Drawn, VirtualScreen};

const REDRAW_EVERY_FRAME: [(&str, &str); 1] = [("TOGYZ_BENCH_REDRAW", "1")];
/// The programs take turns, since the machine's speed drifts.
const ROUNDS: usize = 3;
/// An opening with sowings of 9 to 13 pebbles, and captures.
const PITS: [&str; 6] = ["7", "9", "8", "6", "3", "2"];
/// Rectangles that are drawn within this time of each other belong to one frame.
const MILLISECONDS_BETWEEN_FRAMES: u32 = 3;

/// Frames, and what went into them.
#[derive(Default)]
struct Tally {
    frames: u32,
    time: Duration,
    program_cpu: Duration,
    server_cpu: Duration,
}

impl Tally {
    /// Counts what happens during `work`.
    fn add(&mut self, screen: &VirtualScreen, game: &mut Program, work: impl FnOnce(&mut Program)) {
        screen.take_drawing();
        let program_before = cpu_time(game.child.id());
        let server_before = cpu_time(screen.server_pid());
        let start = Instant::now();
        work(game);
        self.time += start.elapsed();
        self.program_cpu += cpu_time(game.child.id()) - program_before;
        self.server_cpu += cpu_time(screen.server_pid()) - server_before;
        self.frames += count_frames(&screen.take_drawing());
    }

    fn frame_rate(&self) -> f64 {
        f64::from(self.frames) / self.time.as_secs_f64()
    }

    fn milliseconds_a_frame(&self) -> f64 {
        1000.0 * self.program_cpu.as_secs_f64() / f64::from(self.frames)
    }

    fn percent_of_a_core(&self) -> f64 {
        100.0 * self.program_cpu.div_duration_f64(self.time)
    }

    fn describe(&self) -> String {
        format!(
            "{:.2} ms a frame, {:.0} frames a second, {:.0}% of a core, and {:.0}% in the X server",
            self.milliseconds_a_frame(),
            self.frame_rate(),
            self.percent_of_a_core(),
            100.0 * self.server_cpu.div_duration_f64(self.time)
        )
    }
}

fn count_frames(drawing: &[Drawn]) -> u32 {
    let frames = drawing
        .chunk_by(|one, next| next.millisecond - one.millisecond <= MILLISECONDS_BETWEEN_FRAMES);
    frames.count() as u32
}

fn open_game(screen: &VirtualScreen, binary: &Path, options: &[&str]) -> Program {
    let arguments = [
        &["--keyboard", "--start", "--mute", "--chance=off"],
        options,
    ]
    .concat();
    let mut game = screen.open_build(binary, &arguments, &[]);
    game.wait("turn");
    // For the board to fade in.
    sleep(Duration::from_secs(2));
    game
}

/// From each move of the opening until the next player may move.
fn sow(screen: &VirtualScreen, binary: &Path, tally: &mut Tally) {
    let mut game = open_game(screen, binary, &["--turn-time=off"]);
    for pit in PITS {
        screen.keys(pit);
        game.wait("move");
        tally.add(screen, &mut game, |game| drop(game.wait("turn")));
        // A key that came sooner could be taken for drumming.
        sleep(Duration::from_millis(400));
    }
}

pub fn sowing() {
    for (width, height) in [(1280, 720), (1920, 1080)] {
        let screen = VirtualScreen::new(width, height);
        let tallies = Compared::in_turns(2 * ROUNDS, |binary, tally| sow(&screen, binary, tally));
        println!("{width}×{height}:");
        tallies.print(Tally::describe);
        tallies.print_ratio(Tally::milliseconds_a_frame);
    }
}

/// Frames with a core taken by the search, and without.
#[derive(Default)]
struct Rates {
    thinking: Tally,
    usual: Tally,
}

impl Rates {
    fn describe(&self) -> String {
        let thinking = self.thinking.frame_rate();
        let usual = self.usual.frame_rate();
        format!(
            "{:.2} ({thinking:.0} frames a second, against {usual:.0})",
            thinking / usual
        )
    }
}

/// Little moves on screen while master thinks, so the frames are made in two ways.
pub fn smooth() {
    let screen = VirtualScreen::stage_sized();
    let sowings = Compared::in_turns(ROUNDS, |binary, rates: &mut Rates| {
        sow(&screen, binary, &mut rates.usual);
        let _search = Program::start_build(binary, &["analyse", "--time=600000"], |_| {});
        sow(&screen, binary, &mut rates.thinking);
    });
    println!("sowings, with the search running beside them:");
    sowings.print(Rates::describe);

    let whole_frames = Compared::in_turns(3 * ROUNDS, |binary, rates: &mut Rates| {
        for (south, tally) in [("master", &mut rates.thinking), ("human", &mut rates.usual)] {
            let mut game = screen.open_build(
                binary,
                &["--keyboard", "--south", south],
                &REDRAW_EVERY_FRAME,
            );
            screen.keys("Return");
            game.wait("turn");
            sleep(Duration::from_millis(400));
            tally.add(&screen, &mut game, |_| sleep(Duration::from_secs(1)));
        }
    });
    println!("master's own turn, with every frame forced to be painted whole:");
    whole_frames.print(Rates::describe);
}

pub fn idle() {
    // Nearly a whole turn, so that the pulsing last ten seconds count too.
    for (clock, seconds) in [("60", 57), ("off", 10)] {
        let screen = VirtualScreen::stage_sized();
        let tallies = Compared::in_turns(1, |binary, tally: &mut Tally| {
            let mut game = open_game(&screen, binary, &["--turn-time", clock]);
            let time = Duration::from_secs(scaled(seconds) as u64);
            tally.add(&screen, &mut game, |_| sleep(time));
        });
        println!("with --turn-time {clock}:");
        tallies.print(|tally| format!("{:.2}% of a core", tally.percent_of_a_core()));
    }
}
