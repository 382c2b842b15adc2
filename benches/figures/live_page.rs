//! The live page with a hall full of watchers, on loopback.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::RngExt;
use tempfile::TempDir;

use crate::measure::{Percentiles, wake_ups};
use crate::scaled;
use crate::support::http::Client;
use crate::support::page_socket::PageSocket;
use crate::support::program::Program;
use crate::support::pty::Pty;
use crate::support::served::{Served, sockets_of};
use crate::support::{process_status, seeded};

const WATCHERS: usize = 200;
/// The game that Enter alone plays is longer than this.
const MOVES_IN_A_GAME: usize = 50;
/// So that each measurement finds the program at rest.
const REST: Duration = Duration::from_millis(20);

/// A game in the terminal with one home-made box, and with pages that watch it.
struct Hall {
    program: Program,
    the_box: Pty,
    /// Unless it is not served.
    port: Option<u16>,
    watchers: Vec<PageSocket>,
    _folder: TempDir,
}

impl Hall {
    fn not_served() -> Self {
        Self::start(&[], |program| (program, None))
    }

    fn watched_by(count: usize) -> Self {
        let mut hall = Self::start(&["--web", "0"], |program| {
            let served = Served::of(program);
            (served.program, Some(served.port))
        });
        hall.watchers = (0..count).map(|index| hall.new_watcher(index)).collect();
        hall
    }

    fn start(options: &[&str], find_port: fn(Program) -> (Program, Option<u16>)) -> Self {
        let folder = TempDir::new().unwrap();
        let link = folder.path().join("box");
        let the_box = Pty::at(&link);
        let mut arguments = vec!["--no-window", "--events", "-", "--chance", "off"];
        arguments.extend(["--turn-time", "off", "--port", link.to_str().unwrap()]);
        arguments.extend(options);
        let (mut program, port) = find_port(Program::start(&arguments));
        program.wait("seat");
        Self {
            program,
            the_box,
            port,
            watchers: Vec::new(),
            _folder: folder,
        }
    }

    /// As the page does it. A third of them read each language.
    fn new_watcher(&self, index: usize) -> PageSocket {
        let language = ["kk", "ru", "en"][index % 3];
        let mut watcher = PageSocket::open(Client::to(self.port.unwrap()), language, None).unwrap();
        watcher.message().unwrap();
        watcher
    }

    /// From the line on the box's cable to the event.
    fn press(&mut self, line: &str, event: &str) -> Duration {
        let start = Instant::now();
        self.the_box.send(line.as_bytes());
        self.program.wait(event);
        start.elapsed()
    }

    /// Until every watcher has read a message with this part. Parsing it is each phone's own work.
    fn await_part(&mut self, part: &str) {
        let key = format!("\"{part}\":");
        for watcher in &mut self.watchers {
            while !watcher.message_text().unwrap().contains(&key) {}
        }
    }

    /// Until the last watcher has read it.
    fn make_move(&mut self) -> Duration {
        sleep(REST);
        let start = Instant::now();
        self.the_box.send(b"ENTER\n");
        self.await_part("moves");
        let time = start.elapsed();
        // The event waits for the disk, and the watchers do not.
        self.program.wait("move");
        time
    }

    fn megabytes(&self) -> f64 {
        process_status(self.program.child.id(), "VmRSS").unwrap() as f64 / 1024.0
    }
}

pub fn live_page() {
    moves();
    presses();
    memory();
    idle();
}

fn moves() {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..scaled(20) {
        for (count, times) in [1, WATCHERS].into_iter().zip(&mut times) {
            let mut hall = Hall::watched_by(count);
            times.extend((0..MOVES_IN_A_GAME).map(|_| hall.make_move()));
        }
    }
    println!(
        "{} moves, from the cable to the last watcher:",
        times[0].len()
    );
    let [to_one, to_all] = times.map(Percentiles::of);
    println!("  1 watcher: {to_one}\n  {WATCHERS} watchers: {to_all}");
    println!(
        "  ratio at the 99th percentile: {:.1}",
        to_all.p99.div_duration_f64(to_one.p99)
    );
}

fn presses() {
    /// In microseconds. For about so long, the last press is still on its way to the watchers.
    const WHILE_SENDING: u64 = 10_000;

    let mut halls = [
        Hall::not_served(),
        Hall::watched_by(0),
        Hall::watched_by(WATCHERS),
    ];
    let mut times = [(); 3].map(|()| (Vec::new(), Vec::new()));
    let count = scaled(2000);
    let mut random = seeded(1);
    for _ in 0..count {
        for (hall, (at_rest, behind_another)) in halls.iter_mut().zip(&mut times) {
            sleep(REST);
            at_rest.push(hall.press("RIGHT\n", "cursor"));
            sleep(Duration::from_micros(random.random_range(0..WHILE_SENDING)));
            behind_another.push(hall.press("RIGHT\n", "cursor"));
            sleep(REST);
            hall.await_part("choice");
            hall.watchers
                .iter_mut()
                .for_each(PageSocket::skip_what_has_come);
        }
    }
    println!("{count} presses, from the cable to the event:");
    let names = ["not served", "no watcher", "all watchers"];
    for (name, (at_rest, behind_another)) in names.into_iter().zip(times) {
        println!("  {name}: {}", Percentiles::of(at_rest));
        println!(
            "    up to 10 ms behind another: {}",
            Percentiles::of(behind_another)
        );
    }
}

fn memory() {
    let mut halls = [
        Hall::not_served(),
        Hall::watched_by(0),
        Hall::watched_by(WATCHERS),
    ];
    for hall in &mut halls {
        for _ in 0..MOVES_IN_A_GAME {
            hall.make_move();
        }
    }
    let sizes = halls.each_ref().map(Hall::megabytes);
    println!("MB when not served, with no watcher and with {WATCHERS}: {sizes:.1?}");

    let [.., full] = &mut halls;
    for thousands in 1..=5 {
        for index in (0..WATCHERS).cycle().take(1000) {
            // Or this machine would be asking too often.
            sleep(Duration::from_millis(2));
            full.watchers[index] = full.new_watcher(index);
        }
        sleep(REST);
        let sockets = sockets_of(&full.program);
        let size = full.megabytes();
        println!("  after {thousands},000 reconnections: {size:.1} MB, {sockets} sockets");
    }
}

/// With no box, since a box's link has timers of its own.
fn idle() {
    const LENGTH: Duration = Duration::from_secs(20);
    let usual = [
        "--no-window",
        "--keyboard",
        "--events",
        "-",
        "--turn-time",
        "off",
    ];
    for (name, options) in [("not served", &[][..]), ("served", &["--web", "0"])] {
        let mut program = Program::start(&[&usual, options].concat());
        program.wait("turn");
        sleep(Duration::from_secs(2));
        let before = wake_ups(program.child.id());
        sleep(LENGTH);
        let wakes = wake_ups(program.child.id()).saturating_sub(before);
        let sockets = sockets_of(&program);
        println!("idle for {LENGTH:?}, {name}: {wakes} wake-ups, {sockets} sockets");
    }
}
