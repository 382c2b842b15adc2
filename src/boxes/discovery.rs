//! Looks for boxes when no port is named. The hub spawns [`PortDiscovery::run`], which lists the ports
//! at every poll and gives a task to each that the [`Roster`] permits.

use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime};

use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::timeout;
use tracing::{debug, info};

use super::config::{PortConfig, PortLister};
use super::error::PortError;
use super::join::join;
use super::port_task::{TaskContext, TaskEnd, run_discovered};
use super::ports::PortInfo;
use super::report::Report;
use super::roster::{Candidate, Roster};
use super::system::System;
use crate::controls::{Port, UntriedPort};
use crate::process::log::warn;

/// A look that comes so late shows that the machine has slept.
const LATE: Duration = Duration::from_secs(2);

pub struct PortDiscovery {
    lister: PortLister,
    config: PortConfig,
    context: TaskContext,
    /// The ports at the last look.
    listed: Vec<PortInfo>,
    roster: Roster,
    tasks: HashMap<Port, RunningTask>,
    /// As last reported.
    untried: Vec<UntriedPort>,
    has_reported_hidden_board: bool,
}

struct RunningTask {
    candidate: Candidate,
    handle: JoinHandle<TaskEnd>,
}

/// The result of one look at the machine.
struct Scan {
    ports: Vec<PortInfo>,
    candidates: Vec<Candidate>,
    hidden_board: Option<PortError>,
}

impl PortDiscovery {
    pub fn new(lister: PortLister, config: PortConfig, context: TaskContext) -> Self {
        Self {
            lister,
            config,
            context,
            listed: Vec::new(),
            roster: Roster::default(),
            tasks: HashMap::new(),
            untried: Vec::new(),
            has_reported_hidden_board: false,
        }
    }

    /// It never ends.
    pub async fn run(mut self) {
        let mut last_look = SystemTime::now();
        loop {
            self.collect_finished_tasks().await;
            let scan_began = Instant::now();
            let scan = self.scan().await;
            // On some systems only the wall clock runs during sleep.
            let since_last_look = last_look.elapsed().unwrap_or_default();
            last_look = SystemTime::now();
            if since_last_look > self.config.poll_interval + scan_began.elapsed() + LATE {
                self.roster.note_sleep(self.context.epoch.elapsed());
            }
            if let Some(scan) = scan {
                self.follow(scan).await;
            }
            if self.tasks.is_empty() {
                self.report(Report::NothingFound).await;
            }
            self.rest().await;
        }
    }

    async fn follow(&mut self, scan: Scan) {
        self.log_changes(scan.ports);
        let channels = &self.context.channels;
        let waits_for_box = channels.wants_more_boxes();
        let is_known = |device: &_| channels.known.contains(device);
        let now = self.context.epoch.elapsed();
        self.roster
            .update(scan.candidates, is_known, waits_for_box, now);
        self.roster
            .agree_to(&channels.desired.borrow().agreed_ports);
        if waits_for_box {
            self.start_tasks();
            self.report_untried().await;
        }
        if let Some(error) = scan.hidden_board
            && !self.has_reported_hidden_board
        {
            self.has_reported_hidden_board = true;
            self.report(Report::Error(error)).await;
        }
    }

    /// Until the next poll, or until somebody agrees to a port.
    async fn rest(&mut self) {
        let desired = &mut self.context.channels.desired;
        let agreed = desired.borrow().agreed_ports.len();
        let agreement = desired.wait_for(|desired| desired.agreed_ports.len() > agreed);
        if let Ok(Err(_program_is_ending)) = timeout(self.config.poll_interval, agreement)
            .await
            .map(|waited| waited.map(drop))
        {
            std::future::pending().await
        }
    }

    async fn collect_finished_tasks(&mut self) {
        let finished: Vec<_> = self
            .tasks
            .extract_if(|_, task| task.handle.is_finished())
            .collect();
        for (port, task) in finished {
            match join(task.handle).await {
                TaskEnd::NotABox => {
                    info!(?port, "not a box; leaving it alone until it is unplugged");
                    let was_asked_for = self.roster.note_no_box(&task.candidate);
                    self.context
                        .channels
                        .known
                        .forget(task.candidate.fingerprint);
                    if was_asked_for {
                        self.report(Report::Error(PortError::NoAnswer(port))).await;
                    }
                }
                TaskEnd::NoLongerWanted => info!(?port, "no more boxes are needed; letting go"),
                TaskEnd::Unplugged => {}
            }
        }
    }

    /// A list that failed gives nothing, lest every port seem newly plugged in at the next.
    async fn scan(&self) -> Option<Scan> {
        let lister = self.lister.clone();
        let config = self.config.clone();
        let scanning = spawn_blocking(move || {
            let ports = lister()?;
            let likely = ports
                .iter()
                .filter(|port| port.is_likely_box() && !config.ignores(port));
            Some(Scan {
                candidates: likely.filter_map(candidate_on).collect(),
                ports,
                hidden_board: PortError::hidden_board(&System::real()),
            })
        });
        join(scanning).await
    }

    fn log_changes(&mut self, ports: Vec<PortInfo>) {
        for gone in self.listed.iter().filter(|info| !ports.contains(info)) {
            info!(port = ?gone.path, usb = ?gone.describe(), "port went away");
            self.context.log.forget(&gone.path);
        }
        for new in ports.iter().filter(|info| !self.listed.contains(info)) {
            self.log_new_port(new);
        }
        self.listed = ports;
    }

    fn log_new_port(&self, new: &PortInfo) {
        // Linux may list dozens of built-in ports, and none of them is ever tried.
        if new.usb.is_none() {
            debug!(port = ?new.path, "port appeared, not on USB");
            return;
        }
        info!(
            port = ?new.path,
            usb = ?new.describe(),
            likely_box = new.is_likely_box(),
            ignored = self.config.ignores(new),
            "port appeared"
        );
    }

    fn start_tasks(&mut self) {
        for candidate in self.roster.permitted() {
            let port = &candidate.port;
            self.tasks
                .entry(port.clone())
                .or_insert_with(|| RunningTask {
                    candidate: candidate.clone(),
                    handle: tokio::spawn(run_discovered(port.clone(), self.context.clone())),
                });
        }
    }

    async fn report_untried(&mut self) {
        let untried = self.roster.untried();
        if untried == self.untried {
            return;
        }
        for new in untried.iter().filter(|port| !self.untried.contains(port)) {
            let UntriedPort {
                port, device_name, ..
            } = new;
            warn(format_args!(
                "{port:?} ({device_name}) is not opened, since that would restart it: \
                 if it is a box, plug it in again, or name it with --port"
            ));
        }
        self.untried.clone_from(&untried);
        self.report(Report::Untried(untried)).await;
    }

    /// Discovery's own reports concern no port, so they carry an empty name.
    async fn report(&self, report: Report) {
        self.context.channels.report(&Port::from(""), report).await;
    }
}

fn candidate_on(port: &PortInfo) -> Option<Candidate> {
    Some(Candidate {
        port: port.path.as_str().into(),
        fingerprint: port.fingerprint()?,
        device_name: port.usb.as_ref()?.name(),
    })
}
