//! The command line, a file a command.

mod analyse;
mod arguments;
mod check;
mod engine;
mod export;
mod failure;
mod file_identity;
mod flash;
mod games;
mod language;
mod launch;
mod manual;
mod monitor;
mod moves;
mod output_file;
mod perft;
mod play;
mod players;
mod ports;
mod problems;
mod replay;
mod review;
mod rule_options;
mod study;
mod visits;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::desktop;
use crate::process::log::{Log, warn};
use crate::process::{crash, exit, signals};
use crate::storage::DataFolder;
use failure::Failure;

/// Togyzkumalak and other mancala games, on Arduino button boxes or the keyboard
#[derive(Parser)]
#[command(
    name = "togyz",
    version,
    override_usage = "togyz [OPTIONS]\n       togyz <COMMAND>",
    args_override_self = true,
    max_term_width = 100
)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    play: play::Args,
    /// Where saves, records and settings live [default: the system's usual place]
    #[arg(
        long,
        value_name = "DIR",
        env = "TOGYZ_DATA_DIR",
        hide_env_values = true,
        global = true,
        help_heading = "Presentation and files"
    )]
    data_dir: Option<OsString>,
    /// Write the log to standard error too, in more detail
    #[arg(long, global = true, help_heading = "Presentation and files")]
    verbose: bool,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play a game (the same as plain `togyz`)
    Play(Box<play::Args>),
    /// List the serial ports, without opening any
    Ports(ports::Args),
    /// Show presses and link health live, to test the wiring
    Monitor(monitor::Args),
    /// Put the firmware on a board
    Flash(flash::Args),
    /// Replay records on the board and report every wrong game
    Check(check::Args),
    /// Step through a record in the window
    Replay(replay::Args),
    /// Open the study board: try lines, write notes, and search a file of games
    Study(Box<study::Args>),
    /// Write games again as clean records, or as a PDF to print
    Export(export::Args),
    /// Tell a game's turning points
    Review(review::Args),
    /// List, print or solve problems: the built-in ones, or those found in some games
    Problems(Box<problems::Args>),
    /// List the players, with their games, ratings and levels
    Players(players::Args),
    /// Count a kiosk's visitors and games, day by day
    Visits(visits::Args),
    /// Find the best move in a position
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Speak UCI on standard input and output, for other programs and for matches
    Engine,
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Print the man page or shell completions
    Manual(manual::Args),
}

/// A mistake in the command itself, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UsageError(String);

pub fn main() -> ExitCode {
    let epoch = Instant::now();
    signals::survive_file_size_limit();
    let cli = arguments::parse(std::env::args_os());
    let command = cli.command.unwrap_or(CliCommand::Play(Box::new(cli.play)));
    let data_folder = match cli.data_dir {
        Some(path) if !path.is_empty() => DataFolder { path: path.into() },
        Some(_) | None => DataFolder::platform_default(),
    };

    let opens_window = command.opens_window();
    if opens_window {
        desktop::need_no_console();
    } else {
        desktop::need_console();
    }

    let log_folder = command.keeps_log().then(|| data_folder.path.clone());
    let log = Log::start(log_folder.as_deref(), cli.verbose);
    exit::before(move || drop(log));
    crash::install_hook();
    tracing::info!(
        "togyz {} on {} {}, process {}, with {:?}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH,
        std::process::id(),
        std::env::args_os().skip(1).collect::<Vec<_>>()
    );

    let can_resume = command.saves_games();
    let result = crash::contain(|| command.run(epoch, data_folder));
    let failure = match (crash::cause(), result) {
        (Some(cause), _) => Some(Failure::of_crash(cause, can_resume, log_folder)),
        (None, Some(Err(error))) if !is_broken_pipe(&error) => Some(Failure::of_error(&error)),
        (None, _) => None,
    };
    match failure {
        Some(failure) => fail(&failure, opens_window),
        None => succeed(),
    }
}

fn fail(failure: &Failure, opens_window: bool) -> ExitCode {
    for line in &failure.lines {
        warn(line);
    }
    if opens_window {
        desktop::alert(&failure.lines.join("\n"));
    }
    exit::tidy_up();
    failure.exit_code
}

fn succeed() -> ExitCode {
    if let Some(signal) = signals::caught() {
        tracing::info!("ended by {signal}");
        exit::tidy_up();
        signal.end_program();
    }
    exit::tidy_up();
    ExitCode::SUCCESS
}

impl CliCommand {
    fn run(self, epoch: Instant, data_folder: DataFolder) -> anyhow::Result<()> {
        match self {
            Self::Play(args) => args.run(epoch, data_folder),
            Self::Replay(args) => args.run(epoch, data_folder),
            Self::Study(args) => args.run(epoch, data_folder),
            Self::Export(args) => args.run(&data_folder),
            Self::Review(args) => args.run(&data_folder),
            Self::Problems(args) => args.run(epoch, data_folder),
            Self::Players(args) => args.run(&data_folder),
            Self::Visits(args) => args.run(&data_folder),
            Self::Check(args) => args.run(),
            Self::Manual(args) => args.run(),
            Self::Ports(args) => args.run(&data_folder),
            Self::Monitor(args) => args.run(epoch, &data_folder),
            Self::Flash(args) => args.run(&data_folder),
            Self::Analyse(args) => args.run(),
            Self::Engine => engine::run(),
            Self::Perft(args) => args.run(),
        }
    }

    /// A command that only answers a question leaves nothing behind.
    fn keeps_log(&self) -> bool {
        self.opens_window() || matches!(self, Self::Play(_) | Self::Monitor(_) | Self::Flash(_))
    }

    fn opens_window(&self) -> bool {
        match self {
            Self::Play(args) => !args.no_window,
            Self::Replay(_) | Self::Study(_) => true,
            Self::Problems(args) => args.solve,
            Self::Check(_)
            | Self::Export(_)
            | Self::Review(_)
            | Self::Manual(_)
            | Self::Ports(_)
            | Self::Monitor(_)
            | Self::Flash(_)
            | Self::Players(_)
            | Self::Visits(_)
            | Self::Analyse(_)
            | Self::Engine
            | Self::Perft(_) => false,
        }
    }

    fn saves_games(&self) -> bool {
        matches!(self, Self::Play(args) if !args.launch.kiosk)
    }
}

/// The reader has all that it wanted, as with `| head`.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io_error = error.downcast_ref::<io::Error>();
    io_error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// A parser of one of a few names, in any letter case, which `--help` lists.
fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    let names = PossibleValuesParser::new(choices.iter().map(|&(name, _)| name));
    names.try_map(move |text| {
        let chosen = choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&text));
        chosen.map(|(_, value)| value.clone()).ok_or("unknown name")
    })
}

/// The same, for an enum whose variants have names.
fn variant_of<T>() -> impl TypedValueParser<Value = T>
where
    T: strum::IntoEnumIterator + Into<&'static str> + Copy + Send + Sync + 'static,
{
    one_of(T::iter().map(|variant| (variant.into(), variant)))
}
