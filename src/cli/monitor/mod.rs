//! `togyz monitor`: prints what each box and pad does, to test the wiring and the cable.

mod lamp_test;
mod watched_box;
mod watched_pads;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;

use super::ports::{PortOptions, known_ports};
use crate::basics::time::{Moment, earliest};
use crate::boxes::{Boxes, DesiredState, PortConfig, PortError, PortInfo, Report, list_ports};
use crate::controls::{PadNews, Port, TaughtPads};
use crate::pads::{PadReport, Pads};
use crate::process::log::warn;
use crate::process::waiting::until;
use crate::process::{crash, signals};
use crate::storage::DataFolder;
use watched_box::WatchedBox;
use watched_pads::WatchedPads;

const ON_WINDOWS: &str = "Windows gives most pads' presses only to a window in focus: if none show here, try the pad in the game";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    ports: PortOptions,
}

impl Args {
    pub fn run(self, epoch: Instant, data_folder: &DataFolder) -> Result<()> {
        let mut warnings = Vec::new();
        let taught = data_folder.load(&mut warnings).unwrap_or_default();
        for warning in warnings {
            warn(warning);
        }
        let config = self.ports.into_config(known_ports(data_folder))?;
        signals::catch()?;
        crate::process::threads::runtime()?.block_on(watch(config, taught, epoch))
    }
}

/// It ends only with an error or a panic, or by a signal such as Ctrl+C.
async fn watch(config: PortConfig, taught: TaughtPads, epoch: Instant) -> Result<()> {
    let mut boxes = Boxes::start(config, epoch).await?;
    warn(
        "press each button of each box or pad; enter also tests a box's lamp and buzzer; Ctrl+C ends the test",
    );
    let mut pads = Pads::start();
    let mut monitor = Monitor::new(taught);
    loop {
        let deadline = monitor.deadline().map(|deadline| epoch + deadline);
        tokio::select! {
            biased;
            () = crash::happened() => return Ok(()),
            () = signals::arrival() => return Ok(()),
            Some((port, report)) = boxes.reports.recv() => {
                monitor.handle_report(port, report, epoch.elapsed());
            }
            report = pads.report() => monitor.handle_pad_report(report, epoch.elapsed())?,
            () = until(deadline) => {}
        }
        monitor.advance(epoch.elapsed())?;
        boxes.set_desired(monitor.desired_of_boxes());
    }
}

struct Monitor {
    boxes: BTreeMap<Port, WatchedBox>,
    pads: WatchedPads,
    /// Discovery has then said what to do.
    has_untried_ports: bool,
    has_said_nothing_found: bool,
}

impl Monitor {
    fn new(taught: TaughtPads) -> Self {
        Self {
            boxes: BTreeMap::new(),
            pads: WatchedPads::new(taught),
            has_untried_ports: false,
            has_said_nothing_found: false,
        }
    }

    fn handle_report(&mut self, port: Port, report: Report, now: Moment) {
        match report {
            Report::News(news) => self.watched(port).handle_news(news, now),
            Report::Health(health) => self.watched(port).handle_health(health, now),
            Report::Error(error) => warn(error),
            Report::Heard(_) => {}
            Report::Untried(ports) => self.has_untried_ports = !ports.is_empty(),
            Report::NothingFound => self.explain_nothing_found(),
        }
    }

    fn handle_pad_report(&mut self, report: PadReport, now: Moment) -> io::Result<()> {
        match report {
            PadReport::News(port, news) => {
                if cfg!(windows) && matches!(news, PadNews::Connected { .. }) {
                    warn(ON_WINDOWS);
                }
                if let Some(line) = self.pads.handle_news(&port, news) {
                    print_line(now, &port, &line)?;
                }
            }
            PadReport::Trouble(trouble) => warn(trouble),
        }
        Ok(())
    }

    fn watched(&mut self, port: Port) -> &mut WatchedBox {
        self.boxes.entry(port).or_default()
    }

    fn explain_nothing_found(&mut self) {
        if self.has_said_nothing_found || self.has_untried_ports {
            return;
        }
        self.has_said_nothing_found = true;
        if list_ports().iter().any(PortInfo::is_likely_box) {
            warn("no board answers as a box: put the firmware on it with `togyz flash`");
        } else {
            warn(PortError::no_board());
        }
    }

    fn deadline(&self) -> Option<Moment> {
        earliest(self.boxes.values().map(WatchedBox::deadline))
    }

    /// Lets time pass, and prints all that there is to tell.
    fn advance(&mut self, now: Moment) -> io::Result<()> {
        for (port, watched) in &mut self.boxes {
            watched.advance(now);
            for line in watched.take_lines() {
                print_line(now, port, &line)?;
            }
        }
        Ok(())
    }

    fn desired_of_boxes(&self) -> DesiredState {
        let mut lights = Vec::new();
        for (port, watched) in &self.boxes {
            lights.push((port.clone(), watched.light()));
        }
        DesiredState {
            wants_more_boxes: true,
            agreed_ports: Vec::new(),
            lights,
            sound: true,
        }
    }
}

fn print_line(now: Moment, port: &Port, line: &str) -> io::Result<()> {
    let seconds = now.as_secs_f32();
    let port = port.escape_debug();
    writeln!(io::stdout(), "{seconds:7.2}  {port}  {line}")
}
