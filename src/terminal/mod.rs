//! The text front end: keys on a terminal, or piped lines.

mod keys;
mod piped;
mod text;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use crate::game::Engine;
use crate::host::Host;

/// Plays one game. With the events on standard output, the board is drawn only where a person looks on.
pub fn run(mut host: Host, stdout_is_taken: bool, begin: impl FnOnce(&mut Engine)) -> Result<()> {
    let (screen, watched): (Box<dyn Write>, bool) = match stdout_is_taken {
        false => (Box::new(io::stdout()), io::stdout().is_terminal()),
        true if io::stderr().is_terminal() => (Box::new(io::stderr()), true),
        true => (Box::new(io::sink()), false),
    };
    let epoch = host.epoch();
    begin(host.engine());
    if io::stdin().is_terminal() {
        host.run(&mut keys::Keyboard::new(screen, watched, epoch)?);
    } else {
        host.run(&mut piped::Piped::new(screen));
    }
    Ok(())
}
