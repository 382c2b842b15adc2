//! Two simulated boxes that are unplugged, restarted and swapped in the middle of a game.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rand::RngExt;
use togyz::internals::*;

use super::pty::usb_port;
use super::running_host::RunningHost;
use super::sim_box::SimBox;
use super::{process_status, seeded};

#[derive(Debug, Default)]
pub struct Churn {
    /// From pulling the cable to the pause.
    pub detections: Vec<Duration>,
    /// After a quarter of the rounds.
    pub warm: Resources,
    pub at_end: Resources,
}

/// Of this whole process.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resources {
    pub kilobytes: u64,
    pub threads: u64,
    pub descriptors: usize,
}

impl Resources {
    fn now() -> Self {
        let pid = std::process::id();
        Self {
            kilobytes: process_status(pid, "VmRSS").unwrap(),
            threads: process_status(pid, "Threads").unwrap(),
            descriptors: std::fs::read_dir("/proc/self/fd").unwrap().count(),
        }
    }
}

struct Desk {
    host: RunningHost,
    boxes: Both<SimBox>,
    /// Where each player's box is plugged in.
    paths: Both<PathBuf>,
    mover: Player,
}

/// It panics if a seat is mixed up or a paused clock runs.
pub fn churn(rounds: usize, seed: u64) -> Churn {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new(folder.path());
    let mut random = seeded(seed);
    let mut churn = Churn::default();
    // The game goes on, but too slowly to end.
    let rounds_a_move = (rounds / 10).max(2);
    for round in 1..=rounds {
        let one = Player::BOTH[random.random_range(0..2)];
        match random.random_range(0..3) {
            0 => desk.boxes[one].restart(),
            1 => churn.detections.push(desk.replug(&[one])),
            _ => churn.detections.push(desk.replug(&[one, one.opponent()])),
        }
        if round.is_multiple_of(rounds_a_move) {
            desk.make_a_move();
        } else {
            desk.move_the_highlight();
        }
        if round == rounds / 4 {
            churn.warm = Resources::now();
        }
    }
    churn.at_end = Resources::now();
    churn
}

impl Desk {
    fn new(folder: &Path) -> Self {
        let paths = Both(["one", "two"].map(|name| folder.join(name)));
        let boxes = Both::from_fn(|player| SimBox::plugged_at(&paths[player]));
        let ports = paths.0.iter().map(|path| usb_port(path, 0x1a86, 0x7523));
        let host = RunningHost::start(ports.collect(), Vec::new());
        for _ in Player::BOTH {
            host.wait(|event| {
                matches!(
                    event,
                    Event::Box(BoxEvent::Box {
                        state: Plugging::Connected,
                        ..
                    })
                )
            });
        }
        for player in Player::BOTH {
            assert_eq!(host.seat(&boxes[player]), player);
        }
        Self {
            host,
            boxes,
            paths,
            mover: Player::South,
        }
    }

    /// Two cables go back into each other's ports. Gives the time until the game paused.
    fn replug(&mut self, players: &[Player]) -> Duration {
        let start = Instant::now();
        for &player in players {
            self.boxes[player].unplug();
        }
        let at_pause = self.time_left_at(GameEvent::Pause { paused: true });
        let detection = start.elapsed();

        if players.len() == 2 {
            self.paths.swap();
        }
        for &player in players {
            self.boxes[player].plug(&self.paths[player]);
        }
        for _ in players {
            let (port, seat) = self.host.wait_for_seating();
            assert_eq!(Path::new(&port), self.paths[seat], "the seats are mixed up");
        }
        let at_resume = self.time_left_at(GameEvent::Pause { paused: false });
        // Only the instant between resuming and that reading has passed, and some may have been given back.
        assert!(
            at_pause.saturating_sub(at_resume) < start.elapsed() / 2,
            "the clock ran in the pause"
        );
        // What comes back is the time since the box's last heartbeat.
        assert!(
            at_resume < at_pause + Duration::from_secs(1) + start.elapsed(),
            "the clock gained time in the pause"
        );
        detection
    }

    fn time_left_at(&self, event: GameEvent) -> Duration {
        let event = Event::Game(event);
        self.host
            .wait_for(|seen| (seen.event == event).then(|| seen.time_left.unwrap()))
    }

    /// The mover's own box must still play for them.
    fn press_on_movers_box(&self, button: Button) -> GameEvent {
        self.boxes[self.mover].press(button);
        self.host.wait_for(|seen| match seen.event {
            Event::Game(event @ (GameEvent::Cursor { .. } | GameEvent::Move { .. })) => Some(event),
            _ => None,
        })
    }

    fn move_the_highlight(&self) {
        let event = self.press_on_movers_box(Button::Right);
        assert!(
            matches!(event, GameEvent::Cursor { player, .. } if player == self.mover),
            "{event:?}"
        );
    }

    fn make_a_move(&mut self) {
        // The pause has only just ended, and its player looks at the board first.
        self.boxes[self.mover].run_for(Duration::from_secs(1));
        let event = self.press_on_movers_box(Button::Enter);
        assert!(
            matches!(event, GameEvent::Move { player, .. } if player == self.mover),
            "{event:?}"
        );
        self.mover = self.mover.opponent();
    }
}
