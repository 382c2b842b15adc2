//! `togyz manual`: prints the man page or a shell's completions, which packages install.
//!
//! Both are made from the command line's own definition, so they cannot fall behind it.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;

/// The section of the Unix manual for games.
const MAN_SECTION: &str = "6";

#[derive(clap::Args)]
pub struct Args {
    /// Print this shell's completions instead
    #[arg(long, value_name = "SHELL", ignore_case = true)]
    completions: Option<Shell>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut command = super::Cli::command().disable_help_subcommand(true);
        // Gathered first, because clap_complete panics if it cannot write.
        let mut text = Vec::new();
        match self.completions {
            Some(shell) => clap_complete::generate(shell, &mut command, "togyz", &mut text),
            None => write_man_page(&command, &mut text)?,
        }
        io::stdout().write_all(&text)?;
        Ok(())
    }
}

fn write_man_page(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let page = clap_mangen::Man::new(command.clone()).section(MAN_SECTION);
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    write_commands_section(command, out)
}

/// In roff. clap_mangen's own list would point to a page for each command, and there is only one.
fn write_commands_section(command: &Command, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        writeln!(out, ".TP")?;
        writeln!(out, r"\fBtogyz {}\fR", subcommand.get_name())?;
        writeln!(out, "{}", subcommand.get_about().unwrap_or_default())?;
    }
    writeln!(out, ".PP")?;
    write!(
        out,
        r"Each command lists its own options with \fB\-\-help\fR. "
    )?;
    writeln!(out, "The manual is in /usr/share/doc/togyz.")
}
