//! The engine on simulated time.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use togyz::internals::*;

#[derive(Clone)]
pub struct Evening {
    pub engine: Engine,
    pub now: Duration,
    pub events: Vec<Event>,
}

pub fn usual() -> Setup {
    Setup {
        seed: 1,
        ..Setup::usual(Rules::default())
    }
}

pub fn named(rules: &str) -> Setup {
    Setup {
        seed: 1,
        ..Setup::usual(Rules::new(Variation::named(rules).unwrap()))
    }
}

pub fn at(position: &str, setup: Setup) -> Setup {
    Setup {
        start: setup.rules().read_position(position).unwrap(),
        ..setup
    }
}

pub fn pit(number: u8) -> Pit {
    Pit::numbered(number).unwrap()
}

impl Evening {
    /// On the New Game dialog.
    pub fn opened(front: Front, setup: Setup) -> Self {
        Self::with(Engine::new(
            front,
            Options {
                setup,
                settings: Settings::default(),
            },
        ))
    }

    pub fn with(engine: Engine) -> Self {
        Self {
            engine,
            now: Duration::ZERO,
            events: Vec::new(),
        }
    }

    pub fn started(front: Front, setup: Setup) -> Self {
        let mut evening = Self::opened(front, setup);
        evening.engine.start(Duration::ZERO);
        evening.collect();
        evening
    }

    fn collect(&mut self) {
        self.events.extend(self.engine.take_events());
    }

    pub fn input(&mut self, input: Input) {
        self.engine.handle(input, self.now);
        self.collect();
    }

    /// Wakes the engine at each of its deadlines, as the host does.
    pub fn pass(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.engine.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.engine.advance(self.now);
            self.collect();
            assert!(
                self.engine.deadline().is_none_or(|next| next > self.now),
                "the engine would spin"
            );
        }
        self.now = end;
    }

    /// Until the shows are over and Enter has rested.
    pub fn watch(&mut self) {
        while self.engine.game().show().is_some() && !self.engine.game().is_paused() {
            self.pass((self.engine.deadline().unwrap() - self.now).as_millis() as u64 + 1);
        }
    }

    pub fn tap(&mut self, source: &Source, button: Button) {
        self.input(Input::Button(source.clone(), button, Stroke::Down));
        self.input(Input::Button(source.clone(), button, Stroke::Up));
    }

    pub fn press(&mut self, button: Button) {
        self.tap(&Source::Shared, button);
    }

    /// Plays what is highlighted, so many times, watching each show.
    pub fn enter(&mut self, times: usize) {
        for _ in 0..times {
            self.pass(301);
            self.press(Button::Enter);
            self.watch();
        }
    }

    /// Walks to an item of the open dialog with the right button, and presses Enter.
    pub fn choose_from(&mut self, source: &Source, item: Item) {
        for _ in 0..60 {
            if self.engine.menu().expect("no dialog is open").selected == item {
                self.pass(301);
                return self.tap(source, Button::Enter);
            }
            self.tap(source, Button::Right);
        }
        panic!("{:?} has no {item:?}", self.page());
    }

    pub fn choose(&mut self, action: Action) {
        self.choose_from(&Source::Shared, Item::Do(action));
    }

    /// Does the host's work for the computer, if it is to move.
    pub fn think(&mut self) {
        if let Some(job) = self.engine.job() {
            let reply = job.run(&AtomicBool::new(false));
            self.input(reply);
        }
    }

    pub fn plug(&mut self, port: &str, identity: u32) -> Source {
        self.input(Input::Box(
            port.into(),
            BoxNews::Connected {
                identity: Some(identity),
                named: false,
            },
        ));
        Source::Box(port.into())
    }

    pub fn seat(&mut self, port: &str, identity: u32) -> Source {
        let source = self.plug(port, identity);
        self.tap(&source, Button::Enter);
        source
    }

    pub fn unplug(&mut self, port: &str) {
        self.input(Input::Box(port.into(), BoxNews::Lost));
    }

    pub fn page(&self) -> Option<Page> {
        self.engine.menu().map(|menu| menu.page)
    }

    pub fn ledger(&self) -> &Ledger {
        self.engine.game().ledger()
    }

    pub fn cursor(&self) -> u8 {
        self.engine
            .game()
            .choice()
            .and_then(Choice::pit)
            .expect("nobody is to move")
            .number()
    }

    pub fn seconds_left(&self) -> f64 {
        self.engine
            .game()
            .time_left(self.now)
            .expect("no clock runs")
            .as_secs_f64()
    }

    /// The events with this name so far, as JSON.
    pub fn told(&self, name: &str) -> Vec<serde_json::Value> {
        self.events
            .iter()
            .map(|event| serde_json::to_value(event).unwrap())
            .filter(|event| event["event"] == name)
            .collect()
    }
}
