//! The command line, a file a command.

mod analyse;
mod check;
mod flash;
mod launch;
mod manual;
mod monitor;
mod perft;
mod play;
mod ports;
mod replay;
mod rule_options;

use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Instant;

use clap::{CommandFactory, Parser, Subcommand};

use crate::log::warn;
use crate::record::DataFolder;

/// Togyzkumalak and other mancala games, on Arduino button boxes or the keyboard
#[derive(Parser)]
#[command(
    name = "togyz",
    version,
    args_conflicts_with_subcommands = true,
    args_override_self = true,
    max_term_width = 100
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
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
}

#[derive(Subcommand)]
enum Command {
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
    /// Find the best move in a position
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Print the man page or shell completions
    Manual(manual::Args),
}

/// A mistake in the command itself, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

pub fn main() -> ExitCode {
    let epoch = Instant::now();
    let cli = Cli::parse_from(in_lower_case(std::env::args_os()));
    let data_folder = cli
        .data_dir
        .filter(|folder| !folder.is_empty())
        .map_or_else(DataFolder::platform_default, |folder| DataFolder {
            path: folder.into(),
        });
    let result = match cli.command.unwrap_or(Command::Play(Box::new(cli.play))) {
        Command::Play(args) => args.run(epoch, data_folder),
        Command::Replay(args) => args.run(epoch, data_folder),
        Command::Check(args) => args.run(),
        Command::Manual(args) => args.run(),
        Command::Ports(args) => args.run(),
        Command::Monitor(args) => args.run(epoch),
        Command::Flash(args) => args.run(),
        Command::Analyse(args) => args.run(),
        Command::Perft(args) => args.run(),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    // The reader has all that it wanted, as with `| head`.
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("{error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

/// The names of commands and options may be typed in any letter case. Paths keep theirs.
fn in_lower_case(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let (command, mut options_ended) = (Cli::command(), false);
    arguments.enumerate().map(move |(index, argument)| {
        let Some(text) = argument.to_str().filter(|_| !options_ended) else {
            return argument;
        };
        options_ended = text == "--";
        let (name, value) = text.split_at(text.find('=').unwrap_or(text.len()));
        let name = name.to_lowercase();
        let is_name =
            name.starts_with("--") || (index == 1 && command.find_subcommand(&name).is_some());
        if is_name {
            (name + value).into()
        } else {
            argument
        }
    })
}

/// A parser of one of a few names, in any letter case, which `--help` lists.
fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl clap::builder::TypedValueParser<Value = T> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |text| {
        choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&text))
            .map(|(_, value)| value.clone())
            .ok_or("unknown name")
    })
}
