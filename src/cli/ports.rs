//! `togyz ports`, and the options that choose ports for the other commands.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};

use super::UsageError;
use crate::boxes::{
    BAUD, KnownPorts, PortConfig, PortError, PortInfo, is_same_port, list_ports, plain_name,
};
use crate::controls::Port;
use crate::process::log::warn;
use crate::storage::{DataFolder, KnownBoxes};

const UDEV_RULE: &[u8] = include_bytes!("../../packaging/70-togyz.rules");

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
    pub fn run(self, data_folder: &DataFolder) -> Result<()> {
        let mut out = io::stdout().lock();
        let known = data_folder.peek().unwrap_or_else(|cause| {
            warn(format_args!(
                "boxes.json is not used, since {cause}: plug each box in again while togyz runs"
            ));
            KnownBoxes::default()
        });
        let is_known = |port: &PortInfo| port.fingerprint().is_some_and(|it| known.contains(&it));
        if self.udev_rule {
            out.write_all(UDEV_RULE)?;
        } else if self.json {
            write_json(&mut out, &list_ports(), is_known)?;
        } else {
            let ports = list_ports();
            write_table(&mut out, &ports, is_known)?;
            if !ports.iter().any(PortInfo::is_likely_box) {
                warn(PortError::no_board());
            }
        }
        Ok(())
    }
}

fn write_json(
    out: &mut impl Write,
    ports: &[PortInfo],
    is_known: impl Fn(&PortInfo) -> bool,
) -> io::Result<()> {
    let to_json = |port: &PortInfo| {
        json!({
            "path": port.path,
            "likely_box": port.is_likely_box(),
            "known_box": is_known(port),
            "usb": port.usb,
        })
    };
    let array: Value = ports.iter().map(to_json).collect();
    writeln!(out, "{array}")
}

fn write_table(
    out: &mut impl Write,
    ports: &[PortInfo],
    is_known: impl Fn(&PortInfo) -> bool,
) -> io::Result<()> {
    for port in ports {
        let path = port.path.escape_debug().to_string();
        let verdict = if is_known(port) {
            "a known box"
        } else if port.is_likely_box() {
            "likely a box"
        } else {
            ""
        };
        writeln!(out, "{path:<24} {verdict:<13} {}", port.describe())?;
    }
    Ok(())
}

/// For a command with no window to show a warning in.
pub fn known_ports(data_folder: &DataFolder) -> KnownPorts {
    let mut warnings = Vec::new();
    let known = KnownPorts::load(data_folder, &mut warnings);
    warnings.into_iter().for_each(warn);
    known
}

#[derive(clap::Args)]
#[command(next_help_heading = "Boxes")]
pub struct PortOptions {
    /// Use just this port; give it twice for South's, then North's
    #[arg(long, value_name = "PATH")]
    pub port: Vec<String>,
    /// Never open this port, and never offer to try it
    #[arg(long, value_name = "PATH")]
    ignore_port: Vec<String>,
    /// The speed of ports named with --port
    #[arg(long, value_name = "N", default_value_t = BAUD, value_parser = clap::value_parser!(u32).range(300..=4_000_000))]
    baud: u32,
}

impl PortOptions {
    pub fn into_config(self, known: KnownPorts) -> Result<PortConfig, UsageError> {
        for (index, port) in self.port.iter().enumerate() {
            let mut earlier = self.port[..index].iter();
            if earlier.any(|earlier| is_same_port(earlier, port)) {
                return Err(UsageError(format!(
                    "the port {port:?} is named twice: name it once, and its box serves both players"
                )));
            }
        }
        let names = self.port.iter().map(|name| plain_name(name));
        Ok(PortConfig {
            named: names.map(Port::from).collect(),
            baud: self.baud,
            ignored: self.ignore_port,
            known,
            ..PortConfig::default()
        })
    }
}
