//! What the tests put in gilrs's place. With `TOGYZ_TEST_PADS` set, no real pad is touched.
//!
//! It names a pipe with a [`PadSignal`] on each line, as JSON. If that does not exist, the machine
//! seems to have no support for pads. The lines `panic` and `panic apart` are faults in gilrs: in a
//! call to it, and on its own thread.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::PadTrouble;
use super::library_panic::GILRS_THREAD;
use super::signal::PadSignal;
use crate::process::threads;

pub fn pipe() -> Option<PathBuf> {
    std::env::var_os("TOGYZ_TEST_PADS").map(PathBuf::from)
}

pub fn open(pipe: &Path) -> Result<impl Iterator<Item = PadSignal> + use<>, PadTrouble> {
    let file = File::open(pipe).map_err(|error| PadTrouble::Unavailable(error.to_string()))?;
    let lines = BufReader::new(file).lines().map_while(Result::ok);
    Ok(lines.map(|line| match line.as_str() {
        "panic" => panic!("a test asked for it"),
        "panic apart" => panic_apart(),
        json => serde_json::from_str(json).expect("a test sends signals"),
    }))
}

/// As in gilrs, whoever waits for the next event then waits for ever.
fn panic_apart() -> ! {
    let _ = threads::spawn(GILRS_THREAD, || panic!("a test asked for it"));
    loop {
        std::thread::park();
    }
}
