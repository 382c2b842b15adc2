//! `togyz flash`: chooses a port and a kind of board, and puts the firmware on it.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use tracing::info;

use crate::boxes::flash::{Avrdude, Board, await_answer, reach_bootloader};
use crate::boxes::{PortError, PortInfo, PortLister, list_ports};
use crate::controls::Port;
use crate::log::warn;

/// Bounds what is read of an answer that has no end.
const MAX_ANSWER_BYTES: u64 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The board's port [default: the only likely one, after asking]
    #[arg(long, value_name = "PATH")]
    port: Option<String>,
    /// The kind of board [default: found from its USB identity, or by trying]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    board: Option<Board>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let avrdude = Avrdude::find()?;
        let ports = list_ports();
        let port = match self.port {
            Some(named) => Port::from(named),
            None => choose_port(&ports, &mut io::stdin().lock())?,
        };
        let listed = find_listed(&ports, &port);
        let boards = match self.board {
            Some(board) => vec![board],
            None => Board::guesses(listed).to_vec(),
        };
        info!(?port, usb = ?listed.map(PortInfo::describe), ?boards, "flashing");

        let runtime = crate::host::runtime()?;
        let bootloader_port = runtime.block_on(try_boards(&avrdude, &port, &boards))?;
        warn("written and checked; waiting for the box to answer");
        let version = runtime.block_on(await_answer(&[port.clone(), bootloader_port]))?;
        writeln!(
            io::stdout(),
            "The box on {port:?} is ready, with firmware {version}. Test its buttons with `togyz monitor`."
        )?;
        Ok(())
    }
}

/// The list's entry for a port, which may have been named by a link to it.
fn find_listed<'a>(ports: &'a [PortInfo], port: &str) -> Option<&'a PortInfo> {
    let resolve = |path: &str| std::fs::canonicalize(path).unwrap_or_else(|_| PathBuf::from(path));
    let wanted = resolve(port);
    ports.iter().find(|info| resolve(&info.path) == wanted)
}

/// Tries each kind of board until one takes the image, and gives the port that it was written through.
async fn try_boards(avrdude: &Avrdude, port: &Port, boards: &[Board]) -> Result<Port> {
    let lister: PortLister = Arc::new(list_ports);
    let bar_style = ProgressStyle::with_template("{bar:50} {pos}%")?;
    let mut last_failure = String::new();
    for &board in boards {
        let bootloader_port = reach_bootloader(port, board, &lister)?;
        warn(format_args!(
            "writing the firmware to {bootloader_port:?} (board: {board})"
        ));
        let bar = ProgressBar::new(100).with_style(bar_style.clone());
        let show_progress = |percent| bar.set_position(percent);
        let written = avrdude.write(board, &bootloader_port, show_progress).await;
        bar.finish_and_clear();
        match written {
            Ok(()) => return Ok(bootloader_port),
            Err(error) => last_failure = format!("{error:#}"),
        }
    }
    bail!(
        "the board did not take the firmware ({last_failure}): take any wire off D0 and D1, and name the board with --board (most Nano clones are nano-old)"
    )
}

/// The one likely board, if the user agrees to lose what is on it.
fn choose_port(ports: &[PortInfo], answers: &mut impl BufRead) -> Result<Port> {
    let port = only_likely_board(ports)?;
    ensure!(
        user_agrees(port, answers),
        "nothing was written: answer y, or name the board with --port"
    );
    Ok(Port::from(port.path.as_str()))
}

fn only_likely_board(ports: &[PortInfo]) -> Result<&PortInfo> {
    let likely: Vec<_> = ports.iter().filter(|port| port.is_likely_box()).collect();
    match likely[..] {
        [] => bail!(PortError::no_board()),
        [only] => Ok(only),
        _ => {
            let paths: Vec<_> = likely.iter().map(|port| &port.path).collect();
            bail!(
                "several boards are plugged in, on {paths:?}: leave just one, or name it with --port"
            )
        }
    }
}

fn user_agrees(port: &PortInfo, answers: &mut impl BufRead) -> bool {
    let _ = write!(
        io::stderr(),
        "Replace the program on {:?} ({}) with the button box's? [y/N] ",
        port.path,
        port.describe()
    );
    let mut answer = String::new();
    // An answer that cannot be read stays empty, which is a no.
    let _ = answers.take(MAX_ANSWER_BYTES).read_line(&mut answer);
    matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boxes::Usb;

    const ARDUINO: u16 = 0x2341;
    const ARDUINO_ORG: u16 = 0x2a03;
    const OTHER_VENDOR: u16 = 0x1234;

    fn port(path: &str, vendor_id: u16) -> PortInfo {
        PortInfo {
            path: path.into(),
            usb: Some(Usb {
                vendor_id,
                product_id: 0x43,
                ..Usb::default()
            }),
        }
    }

    fn choose(ports: &[PortInfo], answer: &str) -> Result<Port> {
        choose_port(ports, &mut answer.as_bytes())
    }

    #[test]
    fn a_board_that_was_not_named_is_written_only_after_a_yes() {
        let ports = [port("modem", OTHER_VENDOR), port("uno", ARDUINO)];
        assert_eq!(&*choose(&ports, "Yes\r\n").unwrap(), "uno");
        for answer in ["", "\n", "n\n", "yesterday\n"] {
            let error = choose(&ports, answer).unwrap_err();
            assert!(error.to_string().contains("nothing was written"));
        }
    }

    #[test]
    fn of_two_boards_neither_is_chosen() {
        let ports = [port("one", ARDUINO), port("two", ARDUINO_ORG)];
        let error = choose(&ports, "y\n").unwrap_err();
        assert!(error.to_string().contains("--port"));
    }
}
