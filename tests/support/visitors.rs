//! Visitors who press at random, on simulated time.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

use super::evening::Evening;

pub struct Visitors {
    pub evening: Evening,
    pub random: ChaCha8Rng,
    boxes: [Source; 2],
}

impl Visitors {
    pub fn at_kiosk(setup: Setup, language: Language, seed: u64) -> Self {
        let settings = Settings {
            language: Some(language),
            ..Settings::default()
        };
        let mut engine = Engine::new(Front::Window, Options { setup, settings }).at_venue(Venue {
            kiosk: true,
            ..Venue::default()
        });
        engine.demonstrate(Moment::ZERO);
        let mut evening = Evening::with(engine);
        let boxes = [evening.seat("one", 1), evening.seat("two", 2)];
        Self {
            evening,
            random: super::seeded(seed),
            boxes,
        }
    }

    /// One press or one wait. The computer answers at once, with any legal move.
    pub fn act(&mut self) {
        let (evening, random) = (&mut self.evening, &mut self.random);
        let source = &self.boxes[random.random_range(0..2)];
        match random.random_range(0..2000) {
            0 => evening.pass(200_000),
            1 => evening.unplug("two"),
            2..20 if evening.engine.seats().seat_of(&"two".into()).is_none() => {
                drop(evening.plug("two", 2))
            }
            20..24 => chord(evening, source),
            24..1200 => evening.tap(source, Button::Enter),
            1200..1600 => evening.tap(source, Button::Left),
            _ => evening.tap(source, Button::Right),
        }
        evening.pass(random.random_range(20..1200));
        let Some(id) = evening.engine.job_id() else {
            return;
        };
        let ledger = evening.ledger();
        match evening
            .engine
            .game()
            .choice()
            .filter(|choice| !evening.engine.game().is_human(choice.player))
        {
            Some(_) => {
                let legal: Vec<_> = ledger.position().legal().collect();
                evening.input(Input::Reply(id, legal[random.random_range(0..legal.len())]));
            }
            None => evening.input(Input::Advice(
                id,
                Advice {
                    best: Pit::at(0),
                    lead: random.random_range(-2000..2000),
                    why: Why::LongRun,
                },
            )),
        }
    }

    /// Whether a box's three buttons can get from this screen to another.
    pub fn can_leave(&self) -> bool {
        let before = &self.evening;
        let differs = |after: &Evening| {
            after.page() != before.page() || after.engine.phase_id() != before.engine.phase_id()
        };
        let attempts = self
            .boxes
            .iter()
            .flat_map(|source| (0..60).map(move |steps| (source, steps)));
        let tried = |(source, steps): (&Source, usize)| {
            let mut evening = Evening {
                now: before.now,
                ..Evening::with(before.engine.clone())
            };
            evening.pass(301);
            if steps == 0 {
                chord(&mut evening, source);
                return differs(&evening);
            }
            if evening.engine.menu().is_some_and(|menu| menu.editing) {
                evening.tap(source, Button::Enter);
                evening.pass(301);
            }
            (1..steps).for_each(|_| evening.tap(source, Button::Right));
            evening.tap(source, Button::Enter);
            differs(&evening)
        };
        attempts.into_iter().any(tried)
    }
}

pub fn chord(evening: &mut Evening, source: &Source) {
    for (button, stroke) in [
        (Button::Left, Stroke::Down),
        (Button::Right, Stroke::Down),
        (Button::Left, Stroke::Up),
        (Button::Right, Stroke::Up),
    ] {
        evening.input(Input::Button(source.clone(), button, stroke));
    }
}
