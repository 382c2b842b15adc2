//! Messages for whoever started the program.

use std::fmt::Display;
use std::io::{self, Write};

/// A message on standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn warn(message: impl Display) {
    tracing::warn!("{message}");
    let _ = writeln!(io::stderr(), "togyz: {message}");
}
