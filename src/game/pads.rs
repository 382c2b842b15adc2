//! What each set of three buttons is doing: held, pressed together, or drummed on.

use std::time::Duration;

use super::{Button, Moment, Source};

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEATS: Duration = Duration::from_millis(150);
const ENTER_REST: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub struct Hold {
    pub button: Button,
    /// Steps that the highlight has made for it.
    pub steps: u32,
    /// None once the screen has changed under it.
    repeat_at: Option<Moment>,
}

#[derive(Clone, Debug)]
struct Pad {
    source: Source,
    hold: Option<Hold>,
    enter_moved: Option<Moment>,
    /// Enter must rest before it counts again.
    wary: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Pads(Vec<Pad>);

impl Pads {
    fn pad(&mut self, source: &Source) -> &mut Pad {
        let index = self
            .0
            .iter()
            .position(|pad| pad.source == *source)
            .unwrap_or_else(|| {
                self.0.push(Pad {
                    source: source.clone(),
                    hold: None,
                    enter_moved: None,
                    wary: false,
                });
                self.0.len() - 1
            });
        &mut self.0[index]
    }

    pub fn forget(&mut self, gone: impl Fn(&Source) -> bool) {
        self.0.retain(|pad| !gone(&pad.source));
    }

    pub fn hold(&mut self, source: &Source, button: Button, stepped: bool, now: Moment) {
        self.pad(source).hold = Some(Hold {
            button,
            steps: stepped.into(),
            repeat_at: stepped.then(|| now + FIRST_REPEAT),
        });
    }

    /// The hold that `button` joins to make left and right together.
    pub fn take_chord(&mut self, source: &Source, button: Button) -> Option<Hold> {
        self.pad(source).hold.take_if(|hold| hold.button != button)
    }

    pub fn release(&mut self, source: &Source, button: Button, now: Moment) {
        let pad = self.pad(source);
        pad.hold.take_if(|hold| hold.button == button);
        if button == Button::Enter {
            pad.enter_moved = Some(now);
        }
    }

    /// Notes a press of Enter and tells whether it counts.
    pub fn enter(&mut self, source: &Source, now: Moment) -> bool {
        let pad = self.pad(source);
        let rested = pad
            .enter_moved
            .replace(now)
            .is_none_or(|moved| now >= moved + ENTER_REST);
        pad.wary &= !rested;
        !pad.wary
    }

    /// During a show: whoever drums on Enter must not choose what comes next.
    pub fn beware(&mut self) {
        self.0.iter_mut().for_each(|pad| pad.wary = true);
    }

    /// A button held from before does nothing on a new screen or in a new turn.
    pub fn stop_repeats(&mut self) {
        for hold in self.0.iter_mut().filter_map(|pad| pad.hold.as_mut()) {
            (hold.steps, hold.repeat_at) = (0, None);
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.0
            .iter()
            .filter_map(|pad| pad.hold.as_ref()?.repeat_at)
            .min()
    }

    pub fn next_repeat(&mut self, now: Moment) -> Option<(Source, Button)> {
        self.0.iter_mut().find_map(|pad| {
            let hold = pad
                .hold
                .as_mut()
                .filter(|hold| hold.repeat_at.is_some_and(|at| at <= now))?;
            (hold.steps, hold.repeat_at) = (hold.steps + 1, Some(now + NEXT_REPEATS));
            Some((pad.source.clone(), hold.button))
        })
    }
}
