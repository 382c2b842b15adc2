//! Visitors who press at random at a kiosk, on simulated time.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

use super::simulation::{ENTER_REST, LONG_ENTER_REST, Simulation, answer_to};

pub struct Visitors {
    pub sim: Simulation,
    random: ChaCha8Rng,
    boxes: [Source; 2],
}

impl Visitors {
    pub fn at_kiosk(setup: Setup, language: Language, seed: u64) -> Self {
        let mut sim = Simulation::kiosk_speaking(setup, language);
        let boxes = [sim.plug_and_seat("one", 1), sim.plug_and_seat("two", 2)];
        Self {
            sim,
            random: super::seeded(seed),
            boxes,
        }
    }

    /// One press or one long wait, and then a short wait.
    pub fn act(&mut self) {
        let sim = &mut self.sim;
        let source = self.boxes.choose(&mut self.random).unwrap();
        let is_unplugged = sim.seats().seat_of(&"two".into()).is_none();
        match self.random.random_range(0..2000) {
            0 => sim.wait(200_000),
            1 => sim.unplug("two"),
            2..20 if is_unplugged => drop(sim.plug("two", 2)),
            20..24 => sim.chord(source),
            24..1200 => sim.tap(source, Button::Enter),
            1200..1600 => sim.tap(source, Button::Left),
            _ => sim.tap(source, Button::Right),
        }
        sim.wait(self.random.random_range(20..1200));
        self.answer_without_thinking();
    }

    fn answer_without_thinking(&mut self) {
        let Some(job) = self.sim.job() else {
            return;
        };
        let mut any_move = |question: &Question| {
            let legal = question.history.position().legal();
            legal.choose(&mut self.random).unwrap()
        };
        let answer = match &job.work {
            Work::Move { question, .. } => Answer::Move(any_move(question)),
            Work::Hint(question) => {
                let best = any_move(question);
                Answer::Advice(Advice {
                    best,
                    other: Some(any_move(question)),
                    why: None,
                    line: vec![best],
                })
            }
            Work::Review(_) | Work::Analysis { .. } => return,
        };
        self.sim.input(answer_to(job.id, answer));
    }

    /// Whether a box's three buttons can get from this screen to another.
    pub fn can_leave(&self) -> bool {
        self.boxes.iter().any(|source| self.can_leave_with(source))
    }

    fn can_leave_with(&self, source: &Source) -> bool {
        let here = screen_of(&self.sim);
        let mut rested = self.sim.clone();
        rested.wait(LONG_ENTER_REST);
        let mut chorded = rested.clone();
        chorded.chord(source);
        if screen_of(&chorded) != here {
            return true;
        }

        let mut walker = rested;
        let dialog = walker.view().dialog;
        if dialog.as_ref().is_some_and(|dialog| dialog.is_editing) {
            walker.tap(source, Button::Enter);
            walker.wait(ENTER_REST);
        }
        for _ in 0..dialog.map_or(1, |dialog| dialog.entries.len()) {
            let mut entered = walker.clone();
            entered.tap(source, Button::Enter);
            if screen_of(&entered) != here {
                return true;
            }
            walker.tap(source, Button::Right);
        }
        false
    }
}

fn screen_of(sim: &Simulation) -> (PhaseId, Option<DialogId>) {
    let view = sim.view();
    (view.board.phase_id, view.dialog.map(|dialog| dialog.id))
}
