//! A kiosk's long day.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;
use togyz::internals::*;

use crate::scaled;
use crate::support::pty::Pty;
use crate::support::virtual_screen::VirtualScreen;
use crate::support::visitors::Visitors;
use crate::support::{process_status, seeded, simulation};

/// A kiosk on simulated time.
struct SimulatedDay {
    visitors: Visitors,
    artist: Artist,
    games: usize,
    presses: u64,
}

impl SimulatedDay {
    /// Gives the memory then, in kilobytes.
    fn play_until(&mut self, games: usize) -> f64 {
        while self.games < games {
            self.visitors.act();
            self.presses += 1;
            let sim = &mut self.visitors.sim;
            self.games += sim.count("end");
            sim.events.clear();
            sim.take_visit_news();
            assert!(!sim.is_finished());
            if self.presses.is_multiple_of(5) {
                self.artist.draw(&sim.view(), Stage::Landscape, sim.now);
            }
            if self.presses.is_multiple_of(20) {
                assert!(self.visitors.can_leave());
            }
        }
        process_status(std::process::id(), "VmRSS").unwrap() as f64
    }
}

pub fn games() {
    let mut day = SimulatedDay {
        visitors: Visitors::at_kiosk(simulation::quick(), Language::English, 1),
        artist: Artist::default(),
        games: 0,
        presses: 0,
    };
    let warm = day.play_until(scaled(200));
    let at_end = day.play_until(scaled(1000));
    let hours = day.visitors.sim.now.as_secs() / 3600;
    println!(
        "{} games to their end, {} presses and waits, {hours} simulated hours",
        day.games, day.presses
    );
    println!(
        "memory at the end is {:.3} times that after a fifth",
        at_end / warm
    );
}

/// The real window, with random presses on two ports and quiet spells for demonstrations.
pub fn window() {
    const LINES: [&[u8]; 4] = [b"ENTER\n", b"ENTER\n", b"LEFT\n", b"RIGHT\n"];
    let screen = VirtualScreen::new(800, 480);
    let data = tempfile::tempdir().unwrap();
    let ports = ["south", "north"].map(|name| Pty::at(&data.path().join(name)));
    let mut game = screen.open(&[
        "--kiosk",
        &format!("--port={}", ports[0].path()),
        &format!("--port={}", ports[1].path()),
        &format!("--data-dir={}", data.path().display()),
    ]);

    let mut random = seeded(1);
    let length = Duration::from_secs(scaled(1800) as u64);
    let start = Instant::now();
    let mut megabytes = Vec::new();
    let mut had_visitors = false;
    game.wait("turn");
    while start.elapsed() < length {
        let has_visitors = start.elapsed().as_secs() % 600 < 430;
        let have_just_come = has_visitors && !had_visitors;
        had_visitors = has_visitors;
        if have_just_come {
            // One player. Random presses would seldom get past the lessons.
            ports[0].send(b"LEFT\nRIGHT\nENTER\n");
        } else if has_visitors {
            let port = ports.choose(&mut random).unwrap();
            port.send(LINES.choose(&mut random).unwrap());
        }
        sleep(Duration::from_millis(random.random_range(50..900)));
        screen.take_changes();
        let kilobytes = process_status(game.child.id(), "VmRSS").expect("the window has died");
        megabytes.push(kilobytes as f64 / 1024.0);
    }
    let events: Vec<String> = game.stdout.try_iter().collect();
    screen.keys("ctrl+shift+q");
    assert_eq!(game.exit_code(), Some(0));

    let count = |name: &str| {
        let field = format!(r#""event":"{name}""#);
        events.iter().filter(|line| line.contains(&field)).count()
    };
    let disk = bytes_in(&data.path().join("kiosk/records"));
    let book = data
        .path()
        .join("kiosk/visits.json")
        .metadata()
        .unwrap()
        .len();
    println!(
        "{length:?}: {} games, {} moves, {disk} bytes of records and {book} of visits",
        count("start"),
        count("move")
    );
    let fifths: Vec<f64> = megabytes
        .chunks(megabytes.len().div_ceil(5))
        .map(mean)
        .collect();
    println!(
        "megabytes in each fifth: {fifths:.1?}; the last is {:.3} times the second",
        fifths[4] / fifths[1]
    );
}

fn bytes_in(folder: &Path) -> u64 {
    let Ok(files) = folder.read_dir() else {
        return 0;
    };
    files
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
