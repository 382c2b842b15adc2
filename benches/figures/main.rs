//! The figures in docs/figures.md. `cargo bench` runs them all, which takes hours;
//! `cargo bench -- NAME…` runs some. `--list` names them.

#[path = "../../tests/support/mod.rs"]
mod support;

#[allow(dead_code)] // The benchmarks need only a part.
#[path = "../../tools/arena"]
mod arena {
    pub mod baseline;
    pub mod contest;
    pub mod openings;
    pub mod player;
    pub mod tally;
    pub mod uci;
}

mod boxes;
mod computer;
mod engine;
mod frames;
mod kiosk;
mod ladder;
mod live_page;
mod measure;
mod novice;
mod players;
mod quick_game;
mod records;
mod reference;
mod study;
mod walks;

/// Each figure's name, and the function that measures and prints it.
const FIGURES: &[(&str, fn())] = &[
    ("presses", boxes::presses),
    ("damage", boxes::damage),
    ("hot-plug", boxes::hot_plug),
    ("host-latency", boxes::host_latency),
    ("heartbeats", boxes::heartbeats),
    ("live-page", live_page::live_page),
    ("sowing", frames::sowing),
    ("idle", frames::idle),
    ("smooth", frames::smooth),
    ("kiosk-games", kiosk::games),
    ("kiosk-window", kiosk::window),
    ("visits", quick_game::visits),
    ("decided", quick_game::decided),
    ("goal", quick_game::goal),
    ("text-mode", computer::text_mode),
    ("walks", walks::walks),
    ("players", players::players),
    ("ladder", ladder::ladder),
    ("pupils", ladder::pupils),
    ("novice", ladder::novice),
    ("perft", computer::perft_speed),
    ("analyse", computer::analysis),
    ("baseline", engine::baseline),
    ("strength", engine::strength),
    ("other-games", engine::other_games),
    ("threads", engine::threads),
    ("speed-up", engine::speed_up),
    ("endings", engine::endings),
    ("kalah", engine::kalah),
    ("kalah-five", engine::kalah_five),
    ("punctual", engine::punctual),
    ("check", records::check),
    ("scores", study::scores),
    ("open", study::open),
    ("review", study::review),
    ("reasons", study::reasons),
];

fn main() {
    // Cargo adds --bench to whatever it was given.
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    if arguments == ["--list"] {
        for (name, _) in FIGURES {
            println!("{name}");
        }
        return;
    }
    for (name, measure) in FIGURES {
        let is_named = arguments.iter().any(|argument| argument == name);
        if is_named || arguments.is_empty() {
            println!("== {name}");
            measure();
        }
    }
}

/// A benchmark's full size, or `TOGYZ_BENCH_PERCENT` of it for a quick look.
fn scaled(full: usize) -> usize {
    let Ok(percent) = std::env::var("TOGYZ_BENCH_PERCENT") else {
        return full;
    };
    let percent: usize = percent.parse().expect("a whole number");
    (full * percent).div_ceil(100)
}
