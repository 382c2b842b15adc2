//! The real host in this process, with discovery handed a list of pseudo-terminals.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rand::RngExt;
use togyz::internals::*;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::pty::usb_port;
use super::sim_box::SimBox;
use super::{PATIENCE, seeded, status};

struct Probe(
    UnboundedReceiver<Input>,
    mpsc::Sender<(Event, Option<Duration>)>,
    Instant,
);

impl Frontend for Probe {
    async fn input(&mut self, _: &Engine, _: bool) -> Input {
        self.0.recv().await.unwrap_or(Input::Quit)
    }

    fn show(&mut self, engine: &Engine, events: &[Event]) {
        events.iter().for_each(|event| {
            _ = self
                .1
                .send((event.clone(), engine.game().time_left(self.2.elapsed())))
        });
    }
}

pub struct Table {
    /// What discovery is told, less the links that do not exist at the time.
    pub ports: Arc<Mutex<Vec<PortInfo>>>,
    pub inputs: UnboundedSender<Input>,
    /// Each with the time on the clock.
    events: Receiver<(Event, Option<Duration>)>,
}

impl Table {
    pub fn start(ports: Vec<PortInfo>, ignored: Vec<String>) -> Self {
        let ports = Arc::new(Mutex::new(ports));
        let listed = ports.clone();
        let lister = move || {
            listed
                .lock()
                .unwrap()
                .iter()
                .filter(|port| PathBuf::from(&port.path).exists())
                .cloned()
                .collect()
        };
        let plan = PortConfig {
            lister: Some(Arc::new(lister)),
            ignored,
            poll_interval: Duration::from_millis(20),
            ..PortConfig::default()
        };
        let setup = Setup {
            clock: Clock::seconds(86_400),
            chance: false,
            ..Setup::usual(Rules::default())
        };
        let mut engine = Engine::new(
            Front::Terminal,
            Options {
                setup,
                settings: Settings::default(),
            },
        );
        engine.start(Duration::ZERO);
        let ((inputs, input_queue), (sender, events), epoch) =
            (unbounded_channel(), mpsc::channel(), Instant::now());
        let host = Host::new(engine, epoch, plan, Default::default()).unwrap();
        std::thread::spawn(move || host.run(&mut Probe(input_queue, sender, epoch)));
        Self {
            ports,
            inputs,
            events,
        }
    }

    pub fn wait_timed(&self, wanted: impl Fn(&Event) -> bool) -> (Event, Option<Duration>) {
        std::iter::from_fn(|| self.events.recv_timeout(PATIENCE).ok())
            .find(|(event, _)| wanted(event))
            .expect("the event never came")
    }

    pub fn wait(&self, wanted: impl Fn(&Event) -> bool) -> Event {
        self.wait_timed(wanted).0
    }

    /// Presses Enter on a box that has answered, and gives the seat that it takes.
    pub fn seat(&self, simulated: &SimBox) -> Player {
        simulated.press(Button::Enter);
        let Event::Seat { player, .. } = self.wait(|event| matches!(event, Event::Seat { .. }))
        else {
            unreachable!()
        };
        player
    }
}

#[derive(Debug, Default)]
pub struct Churn {
    /// From pulling the cable to the pause.
    pub detections: Vec<Duration>,
    /// Kilobytes, threads and file descriptors: after warming up, and at the end.
    pub resources: Vec<[u64; 3]>,
}

/// Unplugs, restarts and swaps two boxes in mid-game. It panics if a seat is mixed up or a paused clock runs.
pub fn churn(rounds: usize, seed: u64) -> Churn {
    let folder = tempfile::tempdir().unwrap();
    let mut paths = ["one", "two"].map(|name| folder.path().join(name));
    let boxes = paths.each_ref().map(|path| SimBox::plugged_at(path));
    let table = Table::start(
        paths
            .iter()
            .map(|path| usb_port(path, 0x1a86, 0x7523))
            .collect(),
        Vec::new(),
    );
    for _ in &boxes {
        table.wait(|event| {
            matches!(
                event,
                Event::Box {
                    state: Contact::Connected,
                    ..
                }
            )
        });
    }
    assert_eq!(
        boxes.each_ref().map(|simulated| table.seat(simulated)),
        Player::BOTH
    );
    let (mut random, mut churn, mut mover) = (seeded(seed), Churn::default(), Player::South);
    for round in 1..=rounds {
        let one = random.random_range(0..2);
        let pulled = [vec![], vec![one], vec![one, 1 - one]][random.random_range(0..3)].clone();
        if pulled.is_empty() {
            boxes[one].restart();
        } else {
            let start = Instant::now();
            pulled.iter().for_each(|&index| boxes[index].unplug());
            let (_, at_pause) = table.wait_timed(|event| *event == Event::Pause { paused: true });
            churn.detections.push(start.elapsed());
            if pulled.len() == 2 {
                paths.swap(0, 1);
            }
            pulled
                .iter()
                .for_each(|&index| boxes[index].plug(&paths[index]));
            for _ in &pulled {
                let Event::Seat { port, player } =
                    table.wait(|event| matches!(event, Event::Seat { .. }))
                else {
                    unreachable!()
                };
                assert_eq!(
                    PathBuf::from(port),
                    paths[player as usize],
                    "round {round}: the seats are mixed up"
                );
            }
            let (_, at_resume) = table.wait_timed(|event| *event == Event::Pause { paused: false });
            // Only the instant between resuming and this reading has passed.
            assert!(
                at_pause.unwrap() - at_resume.unwrap() < start.elapsed() / 2,
                "round {round}: the clock ran in the pause"
            );
        }
        // The mover's own box must still play for them. The game goes on, too slowly to end.
        let plays = round % (rounds / 10).max(2) == 0;
        boxes[mover as usize].press(if plays { Button::Enter } else { Button::Right });
        match table.wait(|event| matches!(event, Event::Cursor { .. } | Event::Move { .. })) {
            Event::Move { player, .. } if plays && player == mover => mover = mover.opponent(),
            Event::Cursor { player, .. } if !plays && player == mover => {}
            other => panic!("round {round}: {other:?}"),
        }
        if round == rounds / 4 || round == rounds {
            let own = |field| status(std::process::id(), field).unwrap();
            churn.resources.push([
                own("VmRSS"),
                own("Threads"),
                std::fs::read_dir("/proc/self/fd").unwrap().count() as u64,
            ]);
        }
    }
    churn
}
