//! `togyz flash`

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::boxes::flash::{Avrdude, Board, await_answer, reach_bootloader};
use crate::boxes::{PortError, PortInfo, PortLister, list_ports};
use crate::controls::Port;
use crate::log::warn;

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
        let port = Port::from(
            self.port
                .map_or_else(|| choose_port(&ports, &mut io::stdin().lock()), Ok)?,
        );
        let real = |path: &str| std::fs::canonicalize(path).unwrap_or(path.into());
        let guesses = Board::guesses(ports.iter().find(|info| real(&info.path) == real(&port)));
        let boards = self.board.as_ref().map_or(guesses, std::slice::from_ref);
        crate::host::runtime()?.block_on(async {
            let used = write(&avrdude, &port, boards).await?;
            warn("written and checked; waiting for the box to answer");
            let version = await_answer(&[port.clone(), used]).await?;
            Ok(writeln!(
                io::stdout(),
                "The box on {port:?} is ready, with firmware {version}. Test its buttons with `togyz monitor`."
            )?)
        })
    }
}

/// Tries each kind of board until one takes the image, and gives the port that it was written through.
async fn write(avrdude: &Avrdude, port: &Port, boards: &[Board]) -> Result<Port> {
    let lister: PortLister = Arc::new(list_ports);
    let mut complaint = String::new();
    for &board in boards {
        let used = reach_bootloader(port, board, &lister)?;
        warn(format_args!(
            "writing the firmware to {used:?} (board: {})",
            board.name()
        ));
        let bar =
            ProgressBar::new(100).with_style(ProgressStyle::with_template("{bar:50} {pos}%")?);
        let written = avrdude
            .write(board, &used, &mut |percent| bar.set_position(percent))
            .await;
        bar.finish_and_clear();
        match written {
            Ok(()) => return Ok(used),
            Err(error) => complaint = format!("{error:#}"),
        }
    }
    bail!(
        "the board did not take the firmware ({complaint}): take any wire off D0 and D1, and name the board with --board (most Nano clones are nano-old)"
    )
}

/// The one likely board, if the user agrees to lose what is on it.
fn choose_port(ports: &[PortInfo], answers: &mut impl BufRead) -> Result<String> {
    let likely: Vec<_> = ports.iter().filter(|port| port.is_likely_box()).collect();
    let port = match likely[..] {
        [] => bail!(PortError::no_board()),
        [only] => only,
        _ => {
            let paths: Vec<_> = likely.iter().map(|port| &port.path).collect();
            bail!(
                "several boards are plugged in, on {paths:?}: leave just one, or name it with --port"
            )
        }
    };
    let _ = write!(
        io::stderr(),
        "Replace the program on {:?} ({}) with the button box's? [y/N] ",
        port.path,
        port.describe()
    );
    let mut answer = String::new();
    let _ = answers.take(100).read_line(&mut answer);
    ensure!(
        ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()),
        "nothing was written: answer y, or name the board with --port"
    );
    Ok(port.path.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boxes::Usb;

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

    #[test]
    fn a_board_that_was_not_named_is_written_only_after_a_yes() {
        let ports = [port("modem", 0x1234), port("uno", 0x2341)];
        assert_eq!(choose_port(&ports, &mut &b"Yes\r\n"[..]).unwrap(), "uno");
        for answer in ["", "\n", "n\n", "yesterday\n"] {
            assert!(
                choose_port(&ports, &mut answer.as_bytes())
                    .unwrap_err()
                    .to_string()
                    .contains("nothing was written")
            );
        }
    }

    #[test]
    fn of_two_boards_neither_is_chosen() {
        let error = choose_port(
            &[port("one", 0x2341), port("two", 0x2a03)],
            &mut &b"y\n"[..],
        )
        .unwrap_err();
        assert!(error.to_string().contains("--port"));
    }
}
