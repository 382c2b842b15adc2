//! How many presses of one box the usual tasks take from the first screen.

use togyz::internals::*;

use super::simulation::{ENTER_REST, Simulation, usual};

/// Somebody with one seated box, who always goes the shorter way round.
#[derive(Clone)]
pub struct Walker {
    pub sim: Simulation,
    pub presses: usize,
    source: Source,
}

impl Walker {
    pub fn at_first_screen() -> Self {
        Self::of(Simulation::at_dialog(usual()))
    }

    pub fn of(mut sim: Simulation) -> Self {
        let source = sim.plug_and_seat("box", 1);
        Self {
            sim,
            presses: 0,
            source,
        }
    }

    pub fn press(&mut self, button: Button) {
        self.sim.take_notice(&self.source);
        self.sim.wait(ENTER_REST);
        self.sim.tap(&self.source, button);
        self.presses += 1;
    }

    /// Walks to each of these in turn, and presses Enter.
    pub fn choose(mut self, labels: &[&str]) -> Self {
        for label in labels {
            for button in self.way_to(label) {
                self.press(button);
            }
        }
        self
    }

    /// With its Enter.
    fn way_to(&self, label: &str) -> Vec<Button> {
        let dialog = self.sim.dialog();
        if dialog.layout == DialogLayout::Keyboard {
            return self.sim.presses_for_key(label);
        }
        let count = dialog.entries.len();
        let to_the_right = (self.sim.entry(label).index + count - dialog.selected) % count;
        let mut way = if 2 * to_the_right <= count {
            vec![Button::Right; to_the_right]
        } else {
            vec![Button::Left; count - to_the_right]
        };
        way.push(Button::Enter);
        way
    }

    /// From the gallery, whichever game has been chosen before.
    pub fn choose_game(self, game: &Variation) -> Self {
        let words = Words(Language::English);
        let name = |game: &Variation| words.format(game.name, &Default::default());
        let present = name(self.sim.options().setup.rules().variation());
        self.choose(&[&present, &name(game)])
    }

    pub fn highlighted(&self) -> String {
        let mut dialog = self.sim.dialog();
        dialog.entries.swap_remove(dialog.selected).label
    }
}
