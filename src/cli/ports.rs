//! `togyz ports`, and the options that choose ports for the other commands.

use std::io::{self, Write};

use anyhow::Result;

use super::Usage;
use crate::boxes::{BAUD, PortConfig, PortError, list_ports};
use crate::log::warn;

#[derive(clap::Args)]
pub struct Args {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
    /// Print the udev rule for Linux: `togyz ports --udev-rule | sudo tee /etc/udev/rules.d/70-togyz.rules`
    #[arg(long, conflicts_with = "json")]
    udev_rule: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut out = io::stdout().lock();
        if self.udev_rule {
            return Ok(out.write_all(include_bytes!("../../packaging/70-togyz.rules"))?);
        }
        let ports = list_ports();
        if self.json {
            let objects = ports.iter().map(
                |port| serde_json::json!({ "path": port.path, "likely_box": port.is_likely_box(), "usb": port.usb }),
            );
            return Ok(writeln!(out, "{}", objects.collect::<serde_json::Value>())?);
        }
        for port in &ports {
            let verdict = if port.is_likely_box() {
                "likely a box"
            } else {
                ""
            };
            writeln!(
                out,
                "{:<24} {verdict:<13} {}",
                port.path.escape_debug().to_string(),
                port.describe()
            )?;
        }
        if !ports.iter().any(|port| port.is_likely_box()) {
            warn(PortError::no_board());
        }
        Ok(())
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Boxes")]
pub struct PortOptions {
    /// Use just this port; give it twice for South's, then North's
    #[arg(long, value_name = "PATH")]
    pub port: Vec<String>,
    /// Never open this port, such as a 3D printer's
    #[arg(long, value_name = "PATH")]
    ignore_port: Vec<String>,
    /// The speed of ports named with --port
    #[arg(long, value_name = "N", default_value_t = BAUD, value_parser = clap::value_parser!(u32).range(300..=4_000_000))]
    baud: u32,
}

impl PortOptions {
    pub fn into_config(self) -> Result<PortConfig, Usage> {
        if let Some((_, twice)) = self
            .port
            .iter()
            .enumerate()
            .find(|(index, port)| self.port[..*index].contains(port))
        {
            return Err(Usage(format!(
                "the port {twice:?} is named twice: name it once, and its box serves both players"
            )));
        }
        let named = self.port.into_iter().map(Into::into).collect();
        Ok(PortConfig {
            named,
            baud: self.baud,
            ignored: self.ignore_port,
            ..PortConfig::default()
        })
    }
}
