//! What a button, a digit or a click does to the game.

use std::time::Duration;

use super::Engine;
use crate::game::{Act, Button, Cause, Choice, Motion, Page, Phase, Source, Target};
use crate::rules::Pit;

/// A press this soon after its player's time ran out was meant for the turn that is gone.
const JUST_TOO_LATE: Duration = Duration::from_millis(250);

impl Engine {
    pub(super) fn button(&mut self, source: &Source, button: Button, motion: Motion, age: Duration) {
        if motion == Motion::Up {
            return self.pads.release(source, button, self.now);
        }
        self.timeouts = 0;
        if let Source::Box(port) = source
            && self.seats.seat_of(port).is_none()
        {
            let seat =
                self.seats.next_free().filter(|_| button == Button::Enter).and_then(|seat| self.seats.sit(port, seat));
            return self.announce_seats(seat);
        }
        let stale = self.now.saturating_sub(age) < self.screen.1;
        if button == Button::Enter {
            let rested = self.pads.enter(source, self.now);
            if !self.hurry() && rested && !stale {
                self.enter(source);
            }
        } else if !self.chord(source, button, motion) {
            let stepped = !self.hurry() && !stale && self.step(source, button);
            if motion == Motion::Down {
                self.pads.hold(source, button, stepped, self.now);
            }
        }
    }

    /// Left and right together undo what the first of them did, and pause.
    fn chord(&mut self, source: &Source, button: Button, motion: Motion) -> bool {
        // Fingers roll from one arrow key to the other, and Esc is near them.
        if motion != Motion::Down || *source == Source::Shared {
            return false;
        }
        let Some(hold) = self.pads.take_chord(source, button) else { return false };
        for _ in 0..hold.steps {
            self.step(source, button);
        }
        // Two players who both pause must not undo each other.
        if !self.menu().is_some_and(|menu| matches!(menu.page, Page::Pause(_))) {
            self.escape();
        }
        true
    }

    fn hurry(&mut self) -> bool {
        let showing = self.menus.is_empty() && self.game.show().is_some();
        if showing {
            self.game.hurry();
        }
        showing
    }

    /// The open choice, if this source may make it.
    fn choice_for(&self, source: &Source) -> Option<&Choice> {
        self.game.human_choice().filter(|choice| self.menus.is_empty() && self.seats.serves(source, choice.player))
    }

    /// Moves the highlight, and tells whether this source may.
    pub(super) fn step(&mut self, source: &Source, button: Button) -> bool {
        if !self.menus.is_empty() {
            return self.menu_step(source, button);
        }
        let Some(neighbour) = self.choice_for(source).map(|choice| choice.neighbour(button)) else { return false };
        self.game.highlight(neighbour);
        true
    }

    fn enter(&mut self, source: &Source) {
        if !self.menus.is_empty() {
            self.menu_enter(source);
        } else if matches!(self.game.phase(), Phase::Over) {
            self.open(Page::NewGame);
        } else if let Some(act) = self.choice_for(source).map(Choice::highlighted) {
            self.choose(source, act);
        }
    }

    fn choose(&mut self, source: &Source, act: Act) {
        let too_late = self.last_timeout.is_some_and(|(player, at)| {
            *source != Source::Script && self.seats.serves(source, player) && self.now < at + JUST_TOO_LATE
        });
        if self.choice_for(source).is_some_and(|choice| choice.options.contains(&act)) && !too_late {
            self.game.act(act);
        }
    }

    pub(super) fn typed(&mut self, source: &Source, pit: Pit) {
        self.timeouts = 0;
        if !self.hurry() {
            self.choose(source, Act::Move(pit));
        }
    }

    pub(super) fn escape(&mut self) {
        self.timeouts = 0;
        if self.menus.is_empty() { self.pause(Cause::Asked) } else { self.back() }
    }

    /// What a click on a target would choose in the game.
    fn act_at(&self, target: Target) -> Option<Act> {
        let choice = self.choice_for(&Source::Shared)?;
        let act = match target {
            Target::Hole(hole) if hole.row == choice.player => Act::Move(hole.pit),
            Target::Offered(index) if choice.pit().is_none() => *choice.options.get(index)?,
            _ => return None,
        };
        choice.options.contains(&act).then_some(act)
    }

    pub(super) fn point(&mut self, target: Target) {
        match self.act_at(target) {
            Some(act) => self.game.highlight(act),
            None => self.menu_point(target),
        }
    }

    pub(super) fn click(&mut self, target: Target) {
        self.timeouts = 0;
        if !self.menus.is_empty() {
            self.menu_click(target);
        } else if target == Target::Menu {
            self.pause(Cause::Asked);
        } else if let Some(act) = self.act_at(target) {
            self.choose(&Source::Shared, act);
        } else if matches!(self.game.phase(), Phase::Over) {
            self.open(Page::NewGame);
        } else {
            self.hurry();
        }
    }
}
