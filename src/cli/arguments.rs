//! What clap cannot do with the command line by itself: names in any letter case, and only the
//! shared options before a command.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches};

use super::Cli;

/// At wrong usage it prints the reason and exits with 2.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Cli {
    let mut definition = Cli::command();
    let parsed = try_parse(arguments.collect(), &mut definition);
    parsed.unwrap_or_else(|error| error.exit())
}

fn try_parse(mut arguments: Vec<OsString>, definition: &mut Command) -> clap::error::Result<Cli> {
    lower_option_names(&mut arguments);
    lower_command_name(&mut arguments, definition);
    let matches = definition.try_get_matches_from_mut(arguments)?;
    if let Some(command) = matches.subcommand_name()
        && let Some(option) = option_of_plain_play(&matches, definition)
    {
        let message = format!(
            "--{option} cannot come before `{command}`: \
             put it after, if `togyz {command} --help` lists it"
        );
        return Err(definition.error(ErrorKind::ArgumentConflict, message));
    }
    Cli::from_arg_matches(&matches)
}

/// Values keep their case.
fn lower_option_names(arguments: &mut [OsString]) {
    for argument in arguments
        .iter_mut()
        .take_while(|argument| *argument != "--")
    {
        if let Some(text) = argument.to_str()
            && text.starts_with("--")
        {
            let (name, value) = text.split_at(text.find('=').unwrap_or(text.len()));
            *argument = (name.to_lowercase() + value).into();
        }
    }
}

/// The command is the first word that is neither an option nor an option's value.
fn lower_command_name(arguments: &mut [OsString], definition: &Command) {
    let mut rest = arguments.iter_mut().skip(1);
    while let Some(argument) = rest.next() {
        let word = argument.to_string_lossy().to_lowercase();
        let Some(option) = word.strip_prefix("--") else {
            if word == "help" || definition.find_subcommand(&word).is_some() {
                *argument = word.into();
            }
            return;
        };
        if takes_value(option, definition) {
            rest.next();
        }
    }
}

fn takes_value(name: &str, definition: &Command) -> bool {
    definition
        .get_arguments()
        .any(|option| option.get_long() == Some(name) && option.get_action().takes_values())
}

/// The name of one that was given. Only plain `togyz` would heed it.
fn option_of_plain_play<'a>(matches: &ArgMatches, definition: &'a Command) -> Option<&'a str> {
    let was_given = |option: &&Arg| {
        matches.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    definition
        .get_arguments()
        .filter(|option| !option.is_global_set())
        .find(was_given)?
        .get_long()
}
