//! `togyz manual`, which prints what packages install beside the program.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Args {
    /// Print this shell's completions instead
    #[arg(long, value_name = "SHELL", ignore_case = true)]
    completions: Option<Shell>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (mut command, mut text) = (
            super::Cli::command().disable_help_subcommand(true),
            Vec::new(),
        );
        if let Some(shell) = self.completions {
            clap_complete::generate(shell, &mut command, "togyz", &mut text);
        } else {
            let page = clap_mangen::Man::new(command.clone()).section("6");
            page.render_title(&mut text)?;
            page.render_name_section(&mut text)?;
            page.render_synopsis_section(&mut text)?;
            page.render_options_section(&mut text)?;
            writeln!(text, ".SH COMMANDS")?;
            for inner in command.get_subcommands() {
                writeln!(
                    text,
                    ".TP\n\\fBtogyz {}\\fR\n{}",
                    inner.get_name(),
                    inner.get_about().unwrap_or_default()
                )?;
            }
            writeln!(
                text,
                ".PP\nEach command lists its own options with \\fB\\-\\-help\\fR. The manual is in /usr/share/doc/togyz."
            )?;
        }
        Ok(io::stdout().write_all(&text)?)
    }
}
