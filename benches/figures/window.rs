//! The window at rest and at work, and a kiosk's long day.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::RngExt;
use togyz::internals::*;

use crate::measure::cpu_time;
use crate::scaled;
use crate::support::pty::Pty;
use crate::support::screen::Screen;
use crate::support::visitors::Visitors;
use crate::support::{evening, seeded, status};

/// A whole turn, so that the pulsing last ten seconds count too.
pub fn idle() {
    let screen = Screen::new(1280, 720);
    let share = |options: &[&str], environment: &[(&str, &str)], seconds: f32| {
        let game = screen.open(&[&["--keyboard", "--start"], options].concat(), environment);
        sleep(Duration::from_millis(500));
        let (before, time) = (cpu_time(game.child.id()), Duration::from_secs_f32(seconds));
        sleep(time);
        100.0 * (cpu_time(game.child.id()) - before).div_duration_f64(time)
    };
    let (always, still) = (
        share(&[], &[("TOGYZ_BENCH_REDRAW", "1")], 10.0),
        share(&["--turn-time", "off"], &[], 5.0),
    );
    let ticking = share(&[], &[], 59.0);
    println!(
        "% of a core: {ticking:.1} with the clock running, {still:.1} with it off, {always:.1} redrawing every frame"
    );
    println!("ratio: {:.3}", ticking / always);
}

/// Frames drawn while `master` thinks, beside those while a person does.
pub fn smooth() {
    let screen = Screen::new(1280, 720);
    let [thinking, waiting] = ["master", "human"].map(|south| {
        let mut game = screen.open(
            &["--keyboard", "--south", south],
            &[("TOGYZ_BENCH_REDRAW", "1")],
        );
        screen.keys("Return");
        game.wait("turn");
        sleep(Duration::from_millis(400));
        screen.changes();
        sleep(Duration::from_secs(1));
        screen.changes() as f64
    });
    println!(
        "the frame rate while the computer thinks is {:.2} times that while it does not",
        thinking / waiting
    );
}

pub fn kiosk_games() {
    let (mut visitors, mut artist) = (
        Visitors::at_kiosk(evening::usual(), Language::English, 1),
        Artist::default(),
    );
    let (mut games, mut presses, mut memory) = (0, 0_u64, Vec::new());
    for goal in [scaled(200), scaled(1000)] {
        while games < goal {
            visitors.act();
            presses += 1;
            games += visitors
                .evening
                .events
                .drain(..)
                .filter(|event| matches!(event, Event::End { .. }))
                .count();
            assert!(
                !visitors.evening.engine.is_finished()
                    && (presses % 20 != 0 || visitors.can_leave())
            );
            if presses % 5 == 0 {
                artist.draw(&visitors.evening.engine, visitors.evening.now);
            }
        }
        memory.push(status(std::process::id(), "VmRSS").unwrap() as f64);
    }
    println!(
        "{games} games to their end, {presses} presses and waits, {} simulated hours",
        visitors.evening.now.as_secs() / 3600
    );
    println!(
        "memory at the end is {:.3} times that after a fifth",
        memory[1] / memory[0]
    );
}

/// The real window, with random presses on two ports and quiet spells for demonstrations.
pub fn kiosk_window() {
    let (screen, data, mut random) = (
        Screen::new(800, 480),
        tempfile::tempdir().unwrap(),
        seeded(1),
    );
    let ports = ["south", "north"].map(|name| Pty::at(&data.path().join(name)));
    let options = [
        "--kiosk",
        "--port",
        ports[0].path(),
        "--port",
        ports[1].path(),
        "--data-dir",
        data.path().to_str().unwrap(),
    ];
    let mut game = screen.open(&options, &[]);
    let (start, length) = (Instant::now(), Duration::from_secs(scaled(1800) as u64));
    let mut memory = Vec::new();
    while start.elapsed() < length {
        if start.elapsed().as_secs() % 600 < 430 {
            ports[random.random_range(0..2)].send(
                [&b"ENTER\n"[..], b"ENTER\n", b"LEFT\n", b"RIGHT\n"][random.random_range(0..4)],
            );
        }
        sleep(Duration::from_millis(random.random_range(50..900)));
        screen.changes();
        memory.push(status(game.child.id(), "VmRSS").expect("the window has died") as f64 / 1024.0);
    }
    let events: Vec<_> = game.stdout.try_iter().collect();
    let count = |name: &str| {
        events
            .iter()
            .filter(|line| line.contains(&format!("\"event\":\"{name}\"")))
            .count()
    };
    screen.keys("ctrl+shift+q");
    assert_eq!(game.exit_code(), Some(0));
    let mean = |fifth: usize| {
        let part = &memory[fifth * memory.len() / 5..(fifth + 1) * memory.len() / 5];
        part.iter().sum::<f64>() / part.len() as f64
    };
    let records = data
        .path()
        .join("kiosk/records")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let disk: u64 = records.map(|record| record.metadata().unwrap().len()).sum();
    println!(
        "{length:?}: {} games, {} moves, {disk} bytes of records",
        count("start"),
        count("move")
    );
    println!(
        "megabytes in each fifth: {:.1?}; the last is {:.3} times the second",
        [0, 1, 2, 3, 4].map(mean),
        mean(4) / mean(1)
    );
}
