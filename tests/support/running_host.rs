//! The real host in this process, with discovery handed a list of pseudo-terminals.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use togyz::internals::*;
use tokio::sync::oneshot;

use super::PATIENCE;
use super::sim_box::SimBox;
use super::simulation::without_chance;

pub struct SeenEvent {
    pub event: Event,
    /// On the turn clock.
    pub time_left: Option<Duration>,
}

/// A front end that passes the events on to the test.
struct Probe {
    events: Sender<SeenEvent>,
    test_ended: oneshot::Receiver<()>,
    epoch: Instant,
}

impl FrontEnd for Probe {
    fn show(&mut self, view: &View, events: &[Event]) {
        for event in events {
            let _ = self.events.send(SeenEvent {
                event: event.clone(),
                time_left: view.board.time_left(self.epoch.elapsed()),
            });
        }
    }

    async fn input(&mut self, _: &View, _: Discovery) -> Input {
        let _ = (&mut self.test_ended).await;
        Input::Quit
    }
}

/// It plays one game with no animation, and ends when this is dropped.
pub struct RunningHost {
    /// What discovery is told, less the links that do not exist at the time.
    pub ports: Arc<Mutex<Vec<PortInfo>>>,
    events: Receiver<SeenEvent>,
    _until_dropped: oneshot::Sender<()>,
}

impl RunningHost {
    /// All these ports have had boxes on them before.
    pub fn start(ports: Vec<PortInfo>, ignored: Vec<String>) -> Self {
        let known = KnownPorts::default();
        ports.iter().for_each(|port| known.add(port));
        let ports = Arc::new(Mutex::new(ports));
        let listed = Arc::clone(&ports);
        let lister = move || {
            let mut present = listed.lock().unwrap().clone();
            present.retain(|port| Path::new(&port.path).exists());
            Some(present)
        };
        let config = PortConfig {
            lister: Some(Arc::new(lister)),
            known,
            ignored,
            poll_interval: Duration::from_millis(20),
            ..PortConfig::default()
        };
        let presentation = Presentation {
            front_end: FrontEndKind::Terminal,
            ..Presentation::default()
        };
        let options = Options {
            setup: Setup {
                clock: Clock::seconds(86_400),
                ..without_chance()
            },
            settings: Settings::default(),
        };
        let epoch = Instant::now();
        let app = App::new(Blueprint {
            presentation,
            options,
            tables: 1,
            secret_seed: [0; 32],
        });
        let mut host = Host::new(app, epoch, config, Outputs::default()).unwrap();
        host.open(Opening::Game);

        let (event_sender, events) = mpsc::channel();
        let (until_dropped, test_ended) = oneshot::channel();
        let mut probe = Probe {
            events: event_sender,
            test_ended,
            epoch,
        };
        std::thread::spawn(move || host.run(&mut probe).unwrap());
        Self {
            ports,
            events,
            _until_dropped: until_dropped,
        }
    }

    /// For the first event of which `pick` makes something.
    pub fn wait_for<T>(&self, pick: impl Fn(SeenEvent) -> Option<T>) -> T {
        loop {
            let seen = self
                .events
                .recv_timeout(PATIENCE)
                .expect("the event never came");
            if let Some(picked) = pick(seen) {
                return picked;
            }
        }
    }

    pub fn wait(&self, is_wanted: impl Fn(&Event) -> bool) -> Event {
        self.wait_for(|seen| is_wanted(&seen.event).then_some(seen.event))
    }

    /// Gives the port and the seat.
    pub fn wait_for_seating(&self) -> (String, Player) {
        self.wait_for(|seen| match seen.event {
            Event::Box(BoxEvent::Seat { port, player }) => Some((port, player)),
            _ => None,
        })
    }

    /// Presses Enter on a box that has answered, and gives the seat that it takes.
    pub fn seat(&self, sim_box: &SimBox) -> Player {
        sim_box.press(Button::Enter);
        let (_port, seat) = self.wait_for_seating();
        seat
    }
}
