//! What a button, a digit or a click does to the game.

use std::time::Duration;

use super::{Engine, Mode};
use crate::game::{Act, Button, Cause, Choice, Page, Source, Stroke, Target};
use crate::rules::{Pit, Player};

/// A press this soon after its player's time ran out was meant for the turn that is gone.
const JUST_TOO_LATE: Duration = Duration::from_millis(250);

impl Engine {
    pub(super) fn button(
        &mut self,
        source: &Source,
        button: Button,
        stroke: Stroke,
        age: Duration,
    ) {
        if stroke == Stroke::Up {
            return self.pads.release(source, button, self.now);
        }
        let used_up = self.greet();
        if let Source::Box(port) = source
            && self.seats.seat_of(port).is_none()
        {
            let seat = self
                .seats
                .next_free()
                .filter(|_| button == Button::Enter)
                .and_then(|seat| self.seats.sit(port, seat));
            return self.announce_seats(seat);
        }
        let stale = used_up || self.now.saturating_sub(age) < self.screen.1;
        if button == Button::Enter {
            let rested = self.pads.enter(source, self.now);
            if !self.hurry() && rested && !stale {
                self.enter(source);
            }
        } else if !self.chord(source, button, stroke) {
            let stepped = !self.hurry() && !stale && self.step(source, button);
            if stroke == Stroke::Down {
                self.pads.hold(source, button, stepped, self.now);
            }
        }
    }

    /// Left and right together undo what the first of them did, and pause.
    fn chord(&mut self, source: &Source, button: Button, stroke: Stroke) -> bool {
        // Fingers roll from one arrow key to the other, and Esc is near them.
        if stroke != Stroke::Down || *source == Source::Shared {
            return false;
        }
        let Some(hold) = self.pads.take_chord(source, button) else {
            return false;
        };
        for _ in 0..hold.steps {
            self.step(source, button);
        }
        // Two players who both pause must not undo each other.
        if !self
            .menu()
            .is_some_and(|menu| matches!(menu.page, Page::Pause(_)))
        {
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
        self.game
            .human_choice()
            .filter(|choice| self.menus.is_empty() && self.seats.serves(source, choice.player))
    }

    /// Across a flat screen, North's right is the screen's left. A chance game is turned round for them instead.
    fn is_mirrored(&self, source: &Source) -> bool {
        let is_north = match self.choice_for(source) {
            Some(choice) => choice.player == Player::North && choice.pit().is_some(),
            None => !self.seats.serves(source, Player::South),
        };
        self.venue.facing && is_north
    }

    /// Moves the highlight, and tells whether this source may.
    pub(super) fn step(&mut self, source: &Source, button: Button) -> bool {
        let button = if self.is_mirrored(source) {
            button.opposite()
        } else {
            button
        };
        if !self.menus.is_empty() {
            return self.menu_step(source, button);
        }
        if matches!(self.mode, Mode::Replay(_)) {
            self.step_replay(button);
            return true;
        }
        let Some(neighbour) = self
            .choice_for(source)
            .map(|choice| choice.neighbour(button))
        else {
            return false;
        };
        self.game.highlight(neighbour);
        true
    }

    fn enter(&mut self, source: &Source) {
        if !self.menus.is_empty() {
            self.menu_enter(source);
        } else if let Some(act) = self.choice_for(source).map(Choice::highlighted) {
            self.choose(source, act);
        } else {
            self.go_on();
        }
    }

    fn choose(&mut self, source: &Source, act: Act) {
        let too_late = self.last_timeout.is_some_and(|(player, at)| {
            *source != Source::Script
                && self.seats.serves(source, player)
                && self.now < at + JUST_TOO_LATE
        });
        if self
            .choice_for(source)
            .is_some_and(|choice| choice.options.contains(&act))
            && !too_late
        {
            self.game.act(act);
        }
    }

    pub(super) fn typed(&mut self, source: &Source, pit: Pit) {
        if !self.greet() && !self.hurry() {
            self.choose(source, Act::Move(pit));
        }
    }

    pub(super) fn escape(&mut self) {
        match self.greet() {
            true => {}
            false if self.menus.is_empty() => self.pause(Cause::Asked),
            false => self.back(),
        }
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
        if self.greet() {
            return;
        }
        match (target, self.act_at(target)) {
            (Target::Button(button), _) => {
                self.button(&Source::Shared, button, Stroke::Tap, Duration::ZERO)
            }
            _ if !self.menus.is_empty() => self.menu_click(target),
            (Target::Menu, _) => self.pause(Cause::Asked),
            (Target::Stop(stop), _) => self.seek(stop),
            (_, Some(act)) => self.choose(&Source::Shared, act),
            _ if self.hurry() => {}
            _ if matches!(self.mode, Mode::Replay(_)) => self.step_replay(Button::Right),
            _ => self.go_on(),
        }
    }
}
