//! The two channels between the port tasks and the rest of the program: reports go out on one,
//! and the desired state comes in on the other. Each task has a clone of [`PortChannels`].

use tokio::sync::{mpsc, watch};

use super::known_ports::KnownPorts;
use super::protocol::Indicators;
use super::report::Report;
use crate::controls::{BoxNews, Light, Port};

/// What the program wants of the boxes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DesiredState {
    /// Opening a port restarts many boards, so new ones are tried only while this holds.
    pub wants_more_boxes: bool,
    /// The numbers of the untried ports that somebody has agreed to. It only grows.
    pub agreed_ports: Vec<u64>,
    /// The light of any other box is off.
    pub lights: Vec<(Port, Light)>,
    /// Whether the buzzers may sound.
    pub sound: bool,
}

impl DesiredState {
    pub(super) fn indicators(&self, port: &Port) -> Indicators {
        let light = match self.lights.iter().find(|(other, _)| other == port) {
            Some(&(_, light)) => light,
            None => Light::Off,
        };
        Indicators {
            light,
            sound: self.sound,
        }
    }
}

#[derive(Clone)]
pub struct PortChannels {
    pub reports: mpsc::Sender<(Port, Report)>,
    pub desired: watch::Receiver<DesiredState>,
    pub known: KnownPorts,
}

impl PortChannels {
    pub async fn report(&self, port: &Port, report: Report) {
        if let Report::News(
            BoxNews::Connected {
                identity: Some(_), ..
            }
            | BoxNews::Identified(_),
        ) = report
        {
            self.known.remember(port).await;
        }
        // With nobody listening, the program is ending.
        let _ = self.reports.send((port.clone(), report)).await;
    }

    pub fn wants_more_boxes(&self) -> bool {
        self.desired.borrow().wants_more_boxes
    }
}
