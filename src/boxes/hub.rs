//! Gives each port a task: the named ones for good, and found ones while they hold a box.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::identities::Identities;
use super::link::{Link, Report};
use super::serial::{BAUD, Parting, Serial, Wiring};
use super::system::System;
use super::{PortError, PortInfo, list_ports};
use crate::controls::{Light, Port};

/// Lists the ports that are plugged in now.
pub type PortLister = Arc<dyn Fn() -> Vec<PortInfo> + Send + Sync>;

#[derive(Clone)]
pub struct PortConfig {
    /// South's, then North's.
    pub named: Vec<Port>,
    pub baud: u32,
    /// Used when no port is named. With none, no other port is touched.
    pub lister: Option<PortLister>,
    pub ignored: Vec<String>,
    /// Between looks for a new port, and between tries of a lost one.
    pub poll_interval: Duration,
}

impl Default for PortConfig {
    fn default() -> Self {
        Self {
            named: Vec::new(),
            baud: BAUD,
            lister: Some(Arc::new(list_ports)),
            ignored: Vec::new(),
            poll_interval: Duration::from_secs(1),
        }
    }
}

impl PortConfig {
    pub fn uses_ports(&self) -> bool {
        !self.named.is_empty() || self.lister.is_some()
    }

    /// Any name of a port will do, a link under `/dev/serial` too.
    fn ignores(&self, path: &str) -> bool {
        let real = |path: &str| std::fs::canonicalize(path).ok();
        self.ignored.iter().any(|other| {
            other.eq_ignore_ascii_case(path)
                || real(other).is_some_and(|other| Some(other) == real(path))
        })
    }
}

/// What the program wants of the boxes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DesiredState {
    /// Opening a port restarts many boards, so new ones are tried only while this holds.
    pub wants_more_boxes: bool,
    pub lights: Vec<(Port, Light)>,
    pub sound: bool,
}

impl DesiredState {
    pub(super) fn show(&self, port: &Port) -> (Light, bool) {
        (
            self.lights
                .iter()
                .find(|(other, _)| other == port)
                .map_or(Light::Off, |&(_, light)| light),
            self.sound,
        )
    }
}

pub struct Boxes {
    pub reports: mpsc::Receiver<(Port, Report)>,
    wishes: watch::Sender<DesiredState>,
}

impl Boxes {
    /// Opens the named ports, or begins to look for boxes. The tasks live as long as the runtime.
    pub async fn start(plan: PortConfig, epoch: Instant) -> Result<Self, PortError> {
        let (sender, reports) = mpsc::channel(64);
        let wishes = watch::Sender::new(DesiredState {
            wants_more_boxes: true,
            ..DesiredState::default()
        });
        let wiring = Wiring {
            epoch,
            reports: sender,
            wishes: wishes.subscribe(),
        };
        let identities = Identities::default();
        let mut opened = Vec::new();
        for port in &plan.named {
            opened.push((port.clone(), Serial::open(port, plan.baud).await?));
        }
        for (port, serial) in opened {
            tokio::spawn(keep_named(
                port,
                serial,
                plan.clone(),
                identities.clone(),
                wiring.clone(),
            ));
        }
        if let Some(lister) = plan.lister.clone().filter(|_| plan.named.is_empty()) {
            tokio::spawn(discover(lister, plan, identities, wiring));
        }
        Ok(Self { reports, wishes })
    }

    pub fn set_desired(&self, wishes: DesiredState) {
        if *self.wishes.borrow() != wishes {
            self.wishes.send_replace(wishes);
        }
    }
}

async fn keep_named(
    port: Port,
    serial: Serial,
    plan: PortConfig,
    identities: Identities,
    mut wiring: Wiring,
) {
    let mut link = Link::new(port.clone(), true, identities);
    serial.talk(&mut link, &mut wiring).await;
    loop {
        sleep(plan.poll_interval).await;
        if let Ok(serial) = Serial::open(&port, plan.baud).await {
            serial.talk(&mut link, &mut wiring).await;
        }
    }
}

async fn discover(lister: PortLister, plan: PortConfig, identities: Identities, wiring: Wiring) {
    let mut tasks: HashMap<Port, (PortInfo, JoinHandle<Parting>)> = HashMap::new();
    // Devices that are not boxes. They are left alone until they are unplugged.
    let mut strangers: Vec<PortInfo> = Vec::new();
    let (nowhere, mut known_trouble) = (Port::from(""), None);
    loop {
        let ended: Vec<_> = tasks
            .extract_if(|_, (_, task)| task.is_finished())
            .collect();
        for (_, (info, task)) in ended {
            strangers.extend(matches!(task.await, Ok(Parting::Silent)).then_some(info));
        }
        let lister = lister.clone();
        let look = tokio::task::spawn_blocking(move || {
            (lister(), PortError::hidden_board(&System::real()))
        });
        let Ok((ports, trouble)) = look.await else {
            return;
        };
        strangers.retain(|stranger| ports.contains(stranger));
        let wanted = wiring.wishes.borrow().wants_more_boxes;
        for info in ports.into_iter().filter(|info| {
            wanted && info.is_likely_box() && !strangers.contains(info) && !plan.ignores(&info.path)
        }) {
            let port = Port::from(info.path.as_str());
            let start = || {
                tokio::spawn(try_found(
                    port.clone(),
                    plan.poll_interval,
                    identities.clone(),
                    wiring.clone(),
                ))
            };
            tasks.entry(port.clone()).or_insert_with(|| (info, start()));
        }
        if let Some(trouble) =
            trouble.filter(|trouble| known_trouble.replace(trouble.clone()).is_none())
        {
            wiring.report(&nowhere, Report::Error(trouble)).await;
        }
        if tasks.is_empty() {
            wiring.report(&nowhere, Report::NothingFound).await;
        }
        sleep(plan.poll_interval).await;
    }
}

/// Ends as silent only if the device is not a box. A box that hangs is reopened until it is unplugged.
async fn try_found(
    port: Port,
    poll: Duration,
    identities: Identities,
    mut wiring: Wiring,
) -> Parting {
    let mut link = Link::new(port.clone(), false, identities);
    let mut failures = 0_u32;
    loop {
        match Serial::open(&port, BAUD).await {
            Ok(serial) => match serial.talk(&mut link, &mut wiring).await {
                Parting::Silent if link.has_spoken() => {}
                parting => return parting,
            },
            Err(PortError::Missing(_)) => return Parting::Unplugged,
            // A new port is often busy or forbidden for a moment, while the system sets it up.
            Err(trouble) => {
                failures = failures.saturating_add(1);
                if failures == 2 {
                    wiring.report(&port, Report::Error(trouble)).await;
                }
            }
        }
        sleep(poll).await;
        if !wiring.wishes.borrow().wants_more_boxes {
            return Parting::Unplugged;
        }
    }
}
