//! Writes the boards. A reader who stops reading, or a terminal that is held, stalls no game.

use std::io::{ErrorKind, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::Output;
use crate::process::log::warn;
use crate::process::outlet::Outlet;

/// A reader who takes longer over one text has fallen behind, and is not waited for.
const USUAL_WAIT: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Printer(Outlet<String>);

impl Printer {
    pub fn start(output: Output) -> Result<Self> {
        let mut writer = output.writer;
        // Nobody is left to tell when a terminal fails.
        let mut would_warn = !output.is_terminal;
        let outlet = Outlet::start("boards", move |text: String| {
            let written = writer.write_all(text.as_bytes());
            match written.and_then(|()| writer.flush()) {
                // The reader has all that it wanted, as with `| head`.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                    return ControlFlow::Break(());
                }
                Err(error) if would_warn => {
                    would_warn = false;
                    warn(format_args!(
                        "the board cannot be written to standard output ({error}); the game goes on"
                    ));
                }
                Ok(()) | Err(_) => {}
            }
            ControlFlow::Continue(())
        })?;
        Ok(Self(outlet))
    }

    /// It waits for a reader who keeps up, so that boards and messages come in their order.
    pub fn print(&self, text: String) {
        let keeps_up = self.0.is_written_within(Duration::ZERO);
        self.0.send(text);
        if keeps_up {
            self.catch_up_within(USUAL_WAIT);
        }
    }

    pub fn catch_up_within(&self, patience: Duration) {
        self.0.is_written_within(patience);
    }

    pub fn finish_within(&self, patience: Duration) {
        self.0.finish_within(patience);
    }
}
