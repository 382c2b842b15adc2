//! What becomes of a press, a key or a click: it wakes, hurries, is held back, or goes to the window's viewer.

use super::{App, ViewerId};
use crate::controls::{
    BoxNews, Button, Controls, Direction, Gesture, PadInput, PadNews, PadRequest, Port, Press,
    Seats, Source, Stroke, UntriedPort,
};
use crate::viewer::{HurriedBy, Intent, Shortcut, Target, ViewerInput};
use crate::words::Notice;

impl App {
    pub(super) fn controls_and_seats(&mut self) -> (&mut Controls, &mut Seats) {
        let table = self.world.tables.get_mut(&self.local.table());
        (
            &mut self.world.controls,
            &mut table.expect("the window faces a table").seats,
        )
    }

    pub(super) fn box_news(&mut self, port: Port, news: BoxNews) {
        let (controls, seats) = self.controls_and_seats();
        match news {
            BoxNews::Connected { identity, named } => seats.connect(&port, identity, named),
            BoxNews::Identified(identity) => seats.identify(&port, identity),
            BoxNews::Lost => {
                seats.lose(&port);
                controls.forget(&Source::Box(port));
            }
            BoxNews::Button {
                button,
                stroke,
                age,
            } => self.press(&Press {
                source: Source::Box(port),
                button,
                stroke,
                age,
            }),
        }
    }

    pub(super) fn pad_news(&mut self, port: Port, news: PadNews) {
        let now = self.world.now;
        let (controls, seats) = self.controls_and_seats();
        match controls.pad_news(&port, news, seats, now) {
            PadInput::Nothing => {}
            PadInput::Touch => {
                self.greet();
            }
            PadInput::Press(press) => self.press(&press),
            PadInput::Pause => {
                let has_woken = self.greet();
                if !has_woken && !self.holds_back(Intent::Other, &Source::Pad(port)) {
                    self.tell_local(ViewerInput::Chord);
                }
            }
        }
    }

    pub(super) fn teach_pad(&mut self) {
        self.greet();
        let now = self.world.now;
        let (controls, seats) = self.controls_and_seats();
        controls.pad_request(PadRequest::Teach(None), seats, now);
    }

    /// The New Game dialog and a kiosk tell of them for as long as they are there.
    pub(super) fn list_untried(&mut self, ports: Vec<UntriedPort>) {
        let untried = &mut self.controls_and_seats().1.untried;
        let has_new = ports.iter().any(|port| !untried.listed().contains(port));
        untried.list(ports);
        let ports = self.local_table().seats.ports_to_offer();
        let is_told = self.kiosk.is_some() || self.local.offers_ports();
        if has_new && !is_told && !ports.is_empty() {
            let detail = self.world.words().devices(ports);
            self.local.show_notice(
                Notice {
                    id: "notice-untried",
                    detail,
                },
                self.world.now,
            );
        }
    }

    pub(super) fn press(&mut self, press: &Press) {
        let now = self.world.now;
        let (controls, seats) = self.controls_and_seats();
        let gesture = controls.press(press, seats, now);
        if press.stroke == Stroke::Up {
            return;
        }
        let source = &press.source;
        let has_woken = self.greet_from(press.button);
        let is_used_up = has_woken
            || self.with_viewer(ViewerId::Local, |viewer, around| {
                viewer.touch(source, around)
            });
        let has_counted =
            !is_used_up && gesture.is_none_or(|gesture| self.gesture(gesture, source));
        if !has_counted {
            self.world.controls.use_up(press);
        }
    }

    /// Gives whether it has done what it usually does.
    fn gesture(&mut self, gesture: Gesture, source: &Source) -> bool {
        // A press during an animation hurries it and does nothing else, but a chord still pauses.
        if self.local.hurried_by(self.local_table()) != HurriedBy::Nothing
            && !matches!(gesture, Gesture::Chord { .. })
        {
            self.hurry();
            return false;
        }
        let is_in_turn = self.local.takes_steps_from(source, self.local_table());
        let intent = if gesture == Gesture::Enter {
            Intent::Choose
        } else {
            Intent::Other
        };
        if self.holds_back(intent, source) {
            return false;
        }
        match gesture {
            Gesture::Step(_) if !is_in_turn => return false,
            Gesture::Step(direction) => {
                self.world.controls.waive_rest(source);
                self.tell_local(ViewerInput::Step(direction, source.clone()));
            }
            Gesture::Enter => self.tell_local(ViewerInput::Enter(source.clone())),
            Gesture::Chord { undo, steps } => {
                for _ in 0..steps {
                    self.tell_local(ViewerInput::Step(undo, source.clone()));
                }
                self.tell_local(ViewerInput::Chord);
            }
            Gesture::Drumming if is_in_turn => self.tell_of_drumming(),
            Gesture::Drumming | Gesture::Stray => {}
        }
        true
    }

    pub(super) fn repeat_held_buttons(&mut self) {
        while let Some((source, direction)) = self.world.controls.next_repeat(self.world.now) {
            self.cause = Some((ViewerId::Local, source.clone()));
            self.tell_local(ViewerInput::Step(direction, source));
            self.settle();
        }
    }

    pub(super) fn point(&mut self, target: Target) {
        // A mouse that is nudged across the felt is not being used.
        if target != Target::Nothing {
            let (controls, seats) = self.controls_and_seats();
            seats.note_mouse();
            controls.waive_rest(&Source::Shared);
        }
        self.tell_local(ViewerInput::Point(target));
    }

    pub(super) fn shortcut(&mut self, shortcut: Shortcut) {
        let is_click = matches!(shortcut, Shortcut::Click(_));
        let seats = self.controls_and_seats().1;
        if is_click || matches!(shortcut, Shortcut::Scroll(_)) {
            seats.note_mouse();
        } else {
            seats.note_keyboard();
        }
        let has_woken = self.greet_from(match shortcut {
            Shortcut::Click(Target::Step(Direction::Left)) => Button::Left,
            Shortcut::Click(Target::Step(Direction::Right)) => Button::Right,
            _ => Button::Enter,
        });
        if has_woken {
            return;
        }
        let is_drumming =
            is_click && self.world.controls.click(self.world.now) == Gesture::Drumming;
        let chooses = is_click || matches!(shortcut, Shortcut::Pit(_));
        let hurries = match self.local.hurried_by(self.local_table()) {
            HurriedBy::Nothing => false,
            HurriedBy::Presses => chooses && !is_click,
            HurriedBy::PressesAndClicks => chooses && shortcut != Shortcut::Click(Target::Menu),
        };
        if hurries {
            self.hurry();
        } else if is_drumming {
            self.tell_of_drumming();
        } else if !self.holds_back(
            if chooses {
                Intent::Choose
            } else {
                Intent::Other
            },
            &Source::Shared,
        ) {
            if matches!(shortcut, Shortcut::Walk(_)) && self.local.has_dialog() {
                self.world.controls.waive_rest(&Source::Shared);
            }
            self.tell_local(ViewerInput::Shortcut(shortcut));
        }
    }

    fn hurry(&mut self) {
        self.tell_local(ViewerInput::Hurry);
        self.world.controls.require_long_rest();
    }

    fn tell_of_drumming(&mut self) {
        self.local
            .show_short_notice(Notice::plain("notice-drumming"), self.world.now);
    }

    fn holds_back(&self, intent: Intent, source: &Source) -> bool {
        self.local
            .holds_back(intent, source, self.local_table(), self.world.now)
    }
}
