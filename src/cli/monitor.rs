//! `togyz monitor`: prints what each box does, so that its maker can test the buttons and the cable.

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::ports::PortOptions;
use crate::boxes::{Boxes, Health, PortConfig, PortError, PortInfo, Report, list_ports};
use crate::controls::{BoxNews, Button, Identity, Port, Stroke};
use crate::log::warn;
use crate::waiting::until;

const STUCK_AFTER: Duration = Duration::from_secs(3);
const STUCK_ADVICE: &str = "is stuck, unless you are holding it: look for wires that touch, or turn a four-legged button a quarter turn";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    ports: PortOptions,
}

impl Args {
    pub fn run(self, epoch: Instant) -> Result<()> {
        let config = self.ports.into_config()?;
        crate::host::runtime()?.block_on(watch_boxes(config, epoch))
    }
}

/// It ends only with an error or a panic, or by Ctrl+C.
async fn watch_boxes(config: PortConfig, epoch: Instant) -> Result<()> {
    let mut boxes = Boxes::start(config, epoch).await?;
    warn("press each button of each box; Ctrl+C ends the test");
    let mut monitor = Monitor::new(epoch);
    loop {
        tokio::select! {
            () = crate::crash::happened() => return Ok(()),
            Some((port, report)) = boxes.reports.recv() => monitor.handle_report(&port, report)?,
            () = until(monitor.deadline()) => monitor.print_stuck_buttons()?,
        }
    }
}

/// A button that is down.
#[derive(Clone, Copy)]
enum Hold {
    StuckAt(Instant),
    ReportedAsStuck,
}

struct Monitor {
    epoch: Instant,
    /// The last that each port reported.
    health: HashMap<Port, Health>,
    holds: HashMap<(Port, Button), Hold>,
    has_said_nothing_found: bool,
}

impl Monitor {
    fn new(epoch: Instant) -> Self {
        Self {
            epoch,
            health: HashMap::new(),
            holds: HashMap::new(),
            has_said_nothing_found: false,
        }
    }

    fn handle_report(&mut self, port: &Port, report: Report) -> io::Result<()> {
        match report {
            Report::News(news) => self.handle_news(port, news)?,
            Report::Health(health) => self.handle_health(port, health)?,
            Report::Error(error) => warn(error),
            Report::NothingFound => self.explain_nothing_found(),
        }
        Ok(())
    }

    fn handle_news(&mut self, port: &Port, news: BoxNews) -> io::Result<()> {
        let line = match news {
            BoxNews::Connected { identity, .. } => describe_connection(identity),
            BoxNews::Identified(identity) => describe_connection(Some(identity)),
            BoxNews::Lost => {
                self.holds.retain(|(other, _), _| other != port);
                self.health.remove(port);
                "lost: check the cable".into()
            }
            BoxNews::Button { button, stroke, .. } => {
                match stroke {
                    Stroke::Down => self.start_hold(port, button),
                    Stroke::Up | Stroke::Tap => self.end_hold(port, button),
                }
                describe_stroke(button, stroke)
            }
        };
        print_line(self.epoch, port, &line)
    }

    fn handle_health(&mut self, port: &Port, health: Health) -> io::Result<()> {
        let before = self.health.insert(port.clone(), health).unwrap_or_default();
        for button in health.held.difference(before.held) {
            self.start_hold(port, button);
        }
        for button in before.held.difference(health.held) {
            self.end_hold(port, button);
        }
        let line = describe_health(health);
        if line != describe_health(before) {
            print_line(self.epoch, port, &line)?;
        }
        Ok(())
    }

    fn explain_nothing_found(&mut self) {
        if self.has_said_nothing_found {
            return;
        }
        self.has_said_nothing_found = true;
        if list_ports().iter().any(PortInfo::is_likely_box) {
            warn("no board answers as a box: put the firmware on it with `togyz flash`");
        } else {
            warn(PortError::no_board());
        }
    }

    /// Both the press and the next heartbeat tell of a hold. It counts from the first.
    fn start_hold(&mut self, port: &Port, button: Button) {
        let hold = Hold::StuckAt(Instant::now() + STUCK_AFTER);
        self.holds.entry((port.clone(), button)).or_insert(hold);
    }

    fn end_hold(&mut self, port: &Port, button: Button) {
        self.holds.remove(&(port.clone(), button));
    }

    /// When the next button will count as stuck.
    fn deadline(&self) -> Option<Instant> {
        let deadlines = self.holds.values().filter_map(|hold| match *hold {
            Hold::StuckAt(deadline) => Some(deadline),
            Hold::ReportedAsStuck => None,
        });
        deadlines.min()
    }

    fn print_stuck_buttons(&mut self) -> io::Result<()> {
        let now = Instant::now();
        for ((port, button), hold) in &mut self.holds {
            if let Hold::StuckAt(deadline) = *hold
                && deadline <= now
            {
                *hold = Hold::ReportedAsStuck;
                let line = format!("{} {STUCK_ADVICE}", name_and_pin(*button));
                print_line(self.epoch, port, &line)?;
            }
        }
        Ok(())
    }
}

fn print_line(epoch: Instant, port: &Port, line: &str) -> io::Result<()> {
    let seconds = epoch.elapsed().as_secs_f32();
    let port = port.escape_debug();
    writeln!(io::stdout(), "{seconds:7.2}  {port}  {line}")
}

fn describe_connection(identity: Option<Identity>) -> String {
    match identity {
        Some(identity) => format!("box {identity:08X} is connected"),
        None => "open".into(),
    }
}

fn describe_stroke(button: Button, stroke: Stroke) -> String {
    let verb = match stroke {
        Stroke::Down | Stroke::Tap => "pressed",
        Stroke::Up => "released",
    };
    format!("{} {verb}", name_and_pin(button))
}

fn describe_health(health: Health) -> String {
    let firmware = match health.firmware {
        Some(version) => format!("firmware {version}"),
        None => "a plain sketch".into(),
    };
    format!(
        "{firmware}, {} bad lines, {} missing lines, {} restarts",
        health.bad_lines, health.missing_lines, health.restarts
    )
}

fn name_and_pin(button: Button) -> &'static str {
    match button {
        Button::Left => "left (D2)",
        Button::Right => "right (D3)",
        Button::Enter => "enter (D4)",
    }
}
