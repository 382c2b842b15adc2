//! The figures in docs/figures.md. `cargo bench` runs them all, which takes hours;
//! `cargo bench -- NAME…` runs some. `--list` names them.

#[path = "../../tests/support/mod.rs"]
mod support;

mod boxes;
mod computer;
mod measure;
mod records;
mod window;

const FIGURES: &[(&str, fn())] = &[
    ("presses", boxes::presses),
    ("damage", boxes::damage),
    ("hot-plug", boxes::hot_plug),
    ("host-latency", boxes::host_latency),
    ("idle", window::idle),
    ("smooth", window::smooth),
    ("kiosk-games", window::kiosk_games),
    ("kiosk-window", window::kiosk_window),
    ("text-mode", computer::text_mode),
    ("levels", computer::levels),
    ("novice", computer::novice),
    ("perft", computer::perft_speed),
    ("analyse", computer::analysis),
    ("check", records::check),
];

fn main() {
    let arguments: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    for (name, measure) in FIGURES {
        if arguments == ["--list"] {
            println!("{name}");
        } else if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            println!("== {name}");
            measure();
        }
    }
}

/// A benchmark's full size, or `TOGYZ_BENCH_PERCENT` of it for a quick look.
fn scaled(full: usize) -> usize {
    let percent = std::env::var("TOGYZ_BENCH_PERCENT")
        .map_or(100, |percent| percent.parse().expect("a whole number"));
    (full * percent).div_ceil(100)
}
