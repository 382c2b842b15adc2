//! What becomes of a press, a key or a click: it wakes, hurries, is held back, or goes to the screens.

use super::surprise::Intent;
use super::{App, SHORT_NOTICE_TIME, Shortcut};
use crate::controls::{Gesture, Press, Source, Stroke};
use crate::screens::Target;
use crate::words::Notice;

impl App {
    pub(super) fn press(&mut self, press: &Press) {
        if press.stroke == Stroke::Up {
            self.controls.press(press, self.now);
            return;
        }
        self.note_press();
        let gesture = self.controls.press(press, self.now);
        let source = &press.source;
        if self.wake_from_demonstration() || self.screens.touch(source, self.controls.seats()) {
            return self.controls.use_up(press);
        }
        let Some(gesture) = gesture else {
            return;
        };
        // A press during an animation hurries it and does nothing else, but a chord still pauses.
        if self.screens.hurries_at_a_press() && !matches!(gesture, Gesture::Chord { .. }) {
            self.screens.hurry(self.now);
            self.controls.require_long_rest();
            return self.controls.use_up(press);
        }
        let is_step = matches!(gesture, Gesture::Step(_));
        let is_out_of_turn = is_step && !self.screens.takes_steps_from(source, self.seats());
        let intent = if gesture == Gesture::Enter {
            Intent::Choose
        } else {
            Intent::Other
        };
        if is_out_of_turn || self.holds_back(intent, source) {
            return self.controls.use_up(press);
        }
        if is_step {
            self.controls.waive_rest(source);
        }
        let seats = self.controls.seats_mut();
        self.screens.gesture(gesture, source, seats, self.now);
    }

    pub(super) fn pause(&mut self, source: &Source) {
        self.note_press();
        if self.wake_from_demonstration() || self.holds_back(Intent::Other, source) {
            return;
        }
        let seats = self.controls.seats_mut();
        self.screens
            .gesture(Gesture::Pause, source, seats, self.now);
    }

    pub(super) fn point(&mut self, target: Target) {
        // A mouse that is nudged across the felt is not being used.
        if target != Target::Nothing {
            self.controls.seats_mut().note_mouse();
            self.controls.waive_rest(&Source::Shared);
        }
        self.screens.point(target, self.controls.seats(), self.now);
    }

    pub(super) fn shortcut(&mut self, shortcut: Shortcut) {
        self.note_press();
        if matches!(shortcut, Shortcut::Click(_) | Shortcut::Scroll(_)) {
            self.controls.seats_mut().note_mouse();
        } else {
            self.controls.seats_mut().note_keyboard();
        }
        if self.wake_from_demonstration() {
            return;
        }
        let hurries = self.is_hurried_by(&shortcut);
        let has_rested = !matches!(shortcut, Shortcut::Click(_)) || self.controls.click(self.now);
        if hurries {
            self.controls.require_long_rest();
        } else if !has_rested {
            return self.show_notice(Notice::plain("notice-drumming"), SHORT_NOTICE_TIME);
        } else if self.holds_back(shortcut.intent(), &Source::Shared) {
            return;
        }
        if matches!(shortcut, Shortcut::Walk(_)) && self.focus.dialog.is_some() {
            self.controls.waive_rest(&Source::Shared);
        }
        let seats = self.controls.seats_mut();
        match shortcut {
            Shortcut::Pit(pit) => self.screens.type_pit(pit, seats, self.now),
            Shortcut::Walk(direction) => self.screens.walk(direction, seats, self.now),
            Shortcut::Scroll(direction) => self.screens.scroll(direction, seats, self.now),
            Shortcut::Tool(tool) => self.screens.use_tool(tool, seats, self.now),
            Shortcut::Escape => self.screens.escape(seats, self.now),
            Shortcut::Text(edit) => self.screens.edit_text(edit, seats, self.now),
            Shortcut::Click(target) => self.screens.click(target, seats, self.now),
        }
    }

    /// In a replay, a click goes to another move.
    fn is_hurried_by(&self, shortcut: &Shortcut) -> bool {
        let is_replay = self.screens.table().activity.replay().is_some();
        shortcut.intent() == Intent::Choose && self.screens.hurries_at_a_press() && !is_replay
    }
}
