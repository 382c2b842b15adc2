//! `togyz flash`: chooses a device and a kind of board, and puts the firmware on it.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use anyhow::{Error, Result, anyhow, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use tracing::info;

use super::ports::known_ports;
use crate::boxes::flash::{
    ArduinoCli, Avrdude, Board, CLONES, Cause, Chip, FlashTarget, Identification, Image, Method,
    Recipe, SketchTool, Tracker, Upload, WriteOutcome, await_answer, identify, listen_for_esp32,
    reach_bootloader, sketchbook, write_sketch,
};
use crate::boxes::{KnownPorts, PortError};
use crate::process::log::warn;
use crate::storage::DataFolder;
use crate::words::printable;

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
    /// Only write the sketch, which serves every board, into this folder, for the Arduino IDE or arduino-cli
    #[arg(long, value_name = "DIR", conflicts_with = "port")]
    sketch: Option<PathBuf>,
}

impl Args {
    pub fn run(self, data_folder: &DataFolder) -> Result<()> {
        if let Some(folder) = self.sketch {
            let sketch = write_sketch(&folder)?;
            writeln!(io::stdout(), "{}", printable(&sketch.to_string_lossy()))?;
            return Ok(());
        }
        let job = match self.port {
            Some(name) => FlashJob::new(FlashTarget::named(&name)?, Consent::Given),
            None => FlashJob::new(only_likely_board()?, Consent::NotAsked),
        };
        crate::process::threads::runtime()?.block_on(job.run(self.board, &known_ports(data_folder)))
    }
}

/// Whether the user has agreed to lose what is on the device. Naming its port says so.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Consent {
    NotAsked,
    Given,
}

struct FlashJob {
    tracker: Tracker,
    consent: Consent,
}

impl FlashJob {
    fn new(device: FlashTarget, consent: Consent) -> Self {
        Self {
            tracker: Tracker::new(device),
            consent,
        }
    }

    fn device(&self) -> &FlashTarget {
        self.tracker.device()
    }

    async fn run(mut self, named: Option<Board>, known: &KnownPorts) -> Result<()> {
        let boards = self.possible_boards(named)?;
        info!(device = %self.device(), ?boards, "flashing");
        self.try_boards(&boards).await?;
        if let FlashTarget::OnPort(port) = self.device() {
            known.add(port);
        }
        warn("written; waiting for the box to answer");
        let answer = await_answer(&self.tracker, known).await?;
        writeln!(
            io::stdout(),
            "The box on {:?} is ready, with firmware {}. Test its buttons with `togyz monitor`.",
            answer.port,
            answer.firmware
        )?;
        Ok(())
    }

    /// The likeliest first.
    fn possible_boards(&mut self, named: Option<Board>) -> Result<Vec<Board>> {
        match identify(self.device(), named)? {
            Identification::Known(board) => Ok(vec![board]),
            Identification::NotUsb => Ok(CLONES.to_vec()),
            Identification::BehindBridge => {
                self.ask_once()?;
                match listen_for_esp32(self.device())? {
                    Some(chip) => Ok(vec![self.board_with(chip)?]),
                    None => Ok(CLONES.to_vec()),
                }
            }
            Identification::UnknownMaker => {
                warn(format_args!(
                    "{} is no board that togyz knows, so it is tried as an Uno, a Nano and a Mega. \
                     For any other, press Ctrl+C, and write out the sketch for {} with `togyz flash --sketch DIR`",
                    self.device(),
                    SketchTool::here()
                ));
                Ok(CLONES.to_vec())
            }
            Identification::UnknownBoard => {
                let reason = format!(
                    "{} is no board that togyz knows, so nothing was written to it. If it is a copy of one, name that with --board. \
                     Or else use {}",
                    self.device(),
                    SketchTool::here()
                );
                Err(self.leave_to_user(&reason, None))
            }
        }
    }

    fn board_with(&self, chip: Chip) -> Result<Board> {
        match chip {
            Chip::Of(board) => Ok(board),
            Chip::Unknown(name) => {
                let reason = format!(
                    "{} has the chip {name:?}, for which togyz has no recipe, so nothing was written to it. Use {}",
                    self.device(),
                    SketchTool::here()
                );
                Err(self.leave_to_user(&reason, None))
            }
        }
    }

    /// Goes on to the next board for as long as no bootloader answers.
    async fn try_boards(&mut self, boards: &[Board]) -> Result<()> {
        let mut cure = String::new();
        for &board in boards {
            let image = match board.method() {
                Method::Write(image) => image,
                Method::Build(recipes) => return self.build_for_any_chip(board, recipes).await,
            };
            let WriteOutcome::Failed { cause, run } = self.write(board, image).await? else {
                return Ok(());
            };
            warn(format_args!("avrdude {run}"));
            cure = cause.cure(image);
            if cause != Cause::NoAnswer {
                break;
            }
        }
        bail!("the board did not take the firmware: {cure}")
    }

    async fn write(&mut self, board: Board, image: Image) -> Result<WriteOutcome> {
        let avrdude = Avrdude::find()?;
        self.ask_once()?;
        let port = reach_bootloader(&self.tracker, image)?;
        warn(format_args!(
            "writing the firmware to {port:?} (board: {board})"
        ));
        let style = ProgressStyle::with_template("{bar:50} {pos}%")?;
        let bar = ProgressBar::new(100).with_style(style);
        let show_progress = |percent| bar.set_position(percent);
        let writing = avrdude.write(image, &port, show_progress).await;
        bar.finish_and_clear();
        writing
    }

    /// An ESP32 may tell its chip only when it is offered another's firmware.
    async fn build_for_any_chip(&mut self, board: Board, recipes: &[Recipe]) -> Result<()> {
        let Upload::OtherChip(chip) = self.build(board, recipes).await? else {
            return Ok(());
        };
        let board = self.board_with(chip)?;
        warn(format_args!("the chip says that it is an {board}"));
        if let Method::Build(recipes) = board.method()
            && let Upload::Done = self.build(board, recipes).await?
        {
            return Ok(());
        }
        bail!("the chip refuses the firmware for an {board} too: name the board with --board")
    }

    async fn build(&mut self, board: Board, recipes: &[Recipe]) -> Result<Upload> {
        let (cli, recipe) = self.find_tools(board, recipes).await?;
        recipe.ensure_no_rival(self.device())?;
        self.ask_once()?;
        self.device().check_access()?;
        warn(format_args!(
            "building the firmware, which can take minutes (board: {board})"
        ));
        let build = cli.build(recipe, self.device()).await?;
        warn(format_args!("uploading it to {}", self.device()));
        cli.upload(build, &self.tracker).await
    }

    async fn find_tools(&self, board: Board, recipes: &[Recipe]) -> Result<(ArduinoCli, Recipe)> {
        let usual = recipes[0];
        let tool = SketchTool::here();
        let lack = match ArduinoCli::find() {
            Some(cli) => match cli.first_usable(recipes).await? {
                Some(recipe) => return Ok((cli, recipe)),
                None if tool == SketchTool::Cli => "arduino-cli lacks its core".into(),
                None => format!(
                    "arduino-cli lacks its core. Download that with\n    {}\nand flash again. Or else use the Arduino IDE",
                    cli.install_command(usual)
                ),
            },
            None => format!(
                "its firmware is built by arduino-cli, which was not found. {}",
                tool.cure_for_missing_cli()
            ),
        };
        let reason = format!("{} is the {board}, and {lack}", self.device());
        Err(self.leave_to_user(&reason, Some(usual)))
    }

    /// Writes out the sketch, and gives the message that says what to do with it.
    fn leave_to_user(&self, reason: &str, recipe: Option<Recipe>) -> Error {
        match write_sketch(&sketchbook()) {
            Ok(sketch) => {
                let steps = SketchTool::here().steps(recipe, self.device(), &sketch);
                anyhow!("{reason}:\n{steps}")
            }
            Err(error) => error.context(reason.to_owned()),
        }
    }

    fn ask_once(&mut self) -> Result<()> {
        if self.consent == Consent::NotAsked {
            ensure!(
                user_agrees(self.device()),
                "nothing was written: answer y, or name the board with --port"
            );
            self.consent = Consent::Given;
        }
        Ok(())
    }
}

fn only_likely_board() -> Result<FlashTarget> {
    match &FlashTarget::likely_boards()[..] {
        [] => bail!(PortError::no_board()),
        [only] => Ok(only.clone()),
        several => {
            let names: Vec<_> = several.iter().map(FlashTarget::to_string).collect();
            bail!(
                "several boards are plugged in, {}: leave just one, or name it with --port",
                names.join(" and ")
            )
        }
    }
}

fn user_agrees(device: &FlashTarget) -> bool {
    let _ = write!(
        io::stderr(),
        "Replace the program on {device} with the button box's? [y/N] "
    );
    let mut answer = String::new();
    // An answer that cannot be read stays empty, which is a no.
    let _ = io::stdin()
        .lock()
        .take(MAX_ANSWER_BYTES)
        .read_line(&mut answer);
    matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
}
