//! `togyz monitor`

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::ports::PortOptions;
use crate::boxes::{Boxes, Health, PortError, Report};
use crate::controls::{BoxNews, Button, Port, Stroke};
use crate::waiting::until;

const STUCK_AFTER: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    ports: PortOptions,
}

impl Args {
    pub fn run(self, epoch: Instant) -> Result<()> {
        let plan = self.ports.into_config()?;
        crate::host::runtime()?.block_on(async {
            let mut boxes = Boxes::start(plan, epoch).await?;
            crate::log::warn("press each button of each box; Ctrl+C ends the test");
            let mut monitor = Monitor::default();
            loop {
                let lines = tokio::select! {
                    Some((port, report)) = boxes.reports.recv() => monitor.hear(&port, report).into_iter().map(|line| (port.clone(), line)).collect(),
                    () = until(monitor.deadline()) => monitor.stuck_buttons(),
                };
                for (port, line) in lines {
                    writeln!(io::stdout(), "{:7.2}  {}  {line}", epoch.elapsed().as_secs_f32(), port.escape_debug())?;
                }
            }
        })
    }
}

#[derive(Default)]
struct Monitor {
    health: HashMap<Port, Health>,
    /// When each held button will count as stuck; none once that has been said.
    held: HashMap<(Port, Button), Option<Instant>>,
    said_nothing_found: bool,
}

impl Monitor {
    fn hear(&mut self, port: &Port, report: Report) -> Vec<String> {
        let line = match report {
            Report::News(BoxNews::Connected { identity: None, .. }) => "open".into(),
            Report::News(
                BoxNews::Connected {
                    identity: Some(identity),
                    ..
                }
                | BoxNews::Identified(identity),
            ) => {
                format!("box {identity:08X} is connected")
            }
            Report::News(BoxNews::Lost) => {
                self.held.retain(|(other, _), _| other != port);
                self.health.remove(port);
                "lost: check the cable".into()
            }
            Report::News(BoxNews::Button { button, stroke, .. }) => {
                self.set_held(port, button, stroke == Stroke::Down);
                format!(
                    "{} {}",
                    name(button),
                    if stroke == Stroke::Up {
                        "released"
                    } else {
                        "pressed"
                    }
                )
            }
            Report::Health(health) => return self.compare(port, health),
            Report::Error(trouble) => return warn(trouble),
            Report::NothingFound if std::mem::replace(&mut self.said_nothing_found, true) => {
                return Vec::new();
            }
            Report::NothingFound
                if crate::boxes::list_ports()
                    .iter()
                    .any(|port| port.is_likely_box()) =>
            {
                return warn(
                    "no board answers as a box: put the firmware on it with `togyz flash`",
                );
            }
            Report::NothingFound => return warn(PortError::no_board()),
        };
        vec![line]
    }

    fn compare(&mut self, port: &Port, health: Health) -> Vec<String> {
        let before = self.health.insert(port.clone(), health).unwrap_or_default();
        for button in Button::ALL
            .into_iter()
            .filter(|&button| health.held[button as usize] != before.held[button as usize])
        {
            self.set_held(port, button, health.held[button as usize]);
        }
        let Health {
            firmware,
            bad_lines,
            missing_lines,
            restarts,
            ..
        } = health;
        let firmware = firmware.map_or("a plain sketch".into(), |version| {
            format!("firmware {version}")
        });
        let changed = Health {
            held: before.held,
            ..health
        } != before;
        changed
            .then(|| format!("{firmware}, {bad_lines} bad lines, {missing_lines} missing lines, {restarts} restarts"))
            .into_iter()
            .collect()
    }

    fn set_held(&mut self, port: &Port, button: Button, held: bool) {
        if held {
            self.held
                .entry((port.clone(), button))
                .or_insert(Some(Instant::now() + STUCK_AFTER));
        } else {
            self.held.remove(&(port.clone(), button));
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.held.values().flatten().min().copied()
    }

    fn stuck_buttons(&mut self) -> Vec<(Port, String)> {
        let advice = "is stuck, unless you are holding it: look for wires that touch, or turn a four-legged button a quarter turn";
        let due = self
            .held
            .iter_mut()
            .filter_map(|(key, at)| at.take_if(|at| *at <= Instant::now()).map(|_| key));
        due.map(|(port, button)| (port.clone(), format!("{} {advice}", name(*button))))
            .collect()
    }
}

fn name(button: Button) -> &'static str {
    ["left (D2)", "right (D3)", "enter (D4)"][button as usize]
}

fn warn(message: impl std::fmt::Display) -> Vec<String> {
    crate::log::warn(message);
    Vec::new()
}
