//! From buttons to gestures, and from boxes and pads to seats. It does not know which screen is up.
//!
//! A new kind of controller is a new [`Source`] here, and a driver that reports its [`Press`]es.

mod controller;
mod gesture;
mod hand;
mod pads;
mod pages;
mod press;
mod rest;
mod rocking;
mod seats;
mod secret;
mod service;
mod untried;
mod usage;
mod web_link;

pub use controller::{Controller, PauseMethod};
pub use gesture::{Direction, Gesture};
pub use pads::{
    Element, PadHint, PadId, PadInput, PadModel, PadNews, PadPress, PadRequest, PadRole, PadStatus,
    TEACHING_PATIENCE, TaughtButtons, TaughtPad, TaughtPads, TeachingMistake, TeachingStep,
};
pub use pages::{Codes, Links, PagePresence, Pages};
pub use press::{BoxNews, Button, Heartbeat, Identity, Light, Port, Press, Source, Stroke};
pub use seats::{BoxEvent, Plugging, Presence, Seats};
pub use secret::{SeatSecrets, Secret, SecretMaker};
pub use service::{Reach, Service, Site};
pub use untried::{UntriedPort, UntriedPorts};
pub use usage::{Edge, Instrument};
pub use web_link::WebLink;

use crate::basics::time::{Moment, earliest};
use hand::Hand;
use pads::{ConnectedPads, Holding};
use rest::{LONG_REST, Rest, SHORT_REST};

/// Knows what each set of three buttons is doing. It is lent the seats of the table that they are at.
///
/// What goes in: [`press`](Self::press), which gives a gesture;
/// [`pad_news`](Self::pad_news), which may give a press; and
/// [`screen_changed`](Self::screen_changed) whenever the buttons begin to act on something else.
///
/// What must follow: at the [`deadline`](Self::deadline),
/// [`advance`](Self::advance) and then [`next_repeat`](Self::next_repeat) until it gives nothing.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    pads: ConnectedPads,
    hands: Vec<Hand>,
    click_rest: Rest,
    /// Not only Enter.
    any_button_seats: bool,
    screen_changed_at: Moment,
}

impl Controls {
    /// A release is no gesture. Nor is any press on a box without a seat: its Enter only seats it.
    ///
    /// ```
    /// use togyz::internals::{Button, Controls, Direction, Gesture, Moment, Press, Seats, Source, Stroke};
    ///
    /// let (mut controls, mut seats) = (Controls::default(), Seats::default());
    /// let mut right = |stroke| {
    ///     let press = Press::fresh(Source::Shared, Button::Right, stroke);
    ///     controls.press(&press, &mut seats, Moment::ZERO)
    /// };
    /// assert_eq!(right(Stroke::Down), Some(Gesture::Step(Direction::Right)));
    /// assert_eq!(right(Stroke::Up), None);
    /// ```
    pub fn press(&mut self, press: &Press, seats: &mut Seats, now: Moment) -> Option<Gesture> {
        if press.stroke == Stroke::Up {
            self.hand(&press.source).release(press.button, now);
            return None;
        }
        if let Some(port) = press.source.port()
            && seats.seat_of(port).is_none()
        {
            if press.button == Button::Enter || self.any_button_seats {
                seats.take_free_seat(port);
                seats.note_press(&press.source);
            }
            return None;
        }
        seats.note_press(&press.source);
        Some(match Direction::of(press.button) {
            Some(direction) => self.press_side(press, direction, pause_method(press, seats), now),
            None => self.press_enter(press, now),
        })
    }

    fn press_enter(&mut self, press: &Press, now: Moment) -> Gesture {
        let gesture = self.hand(&press.source).press_enter(now);
        if self.is_stale(press, now) {
            Gesture::Stray
        } else {
            gesture
        }
    }

    /// The mouse's button went down, or a finger. It counts as Enter once it has rested.
    pub fn click(&mut self, now: Moment) -> Gesture {
        if self.click_rest.press(now) {
            Gesture::Enter
        } else {
            Gesture::Drumming
        }
    }

    fn press_side(
        &mut self,
        press: &Press,
        direction: Direction,
        pause_method: Option<PauseMethod>,
        now: Moment,
    ) -> Gesture {
        let is_stale = self.is_stale(press, now);
        let hand = self.hand(&press.source);
        let pause = match pause_method {
            Some(PauseMethod::Together) => hand.complete_chord(direction),
            Some(PauseMethod::Rocking) => hand.rock(direction, now),
            Some(PauseMethod::Start) | None => None,
        };
        if let Some(gesture) = pause {
            return gesture;
        }
        if press.stroke == Stroke::Down {
            hand.hold(direction, now);
            if is_stale {
                hand.stop_repeating();
            }
        }
        if is_stale {
            Gesture::Stray
        } else {
            Gesture::Step(direction)
        }
    }

    /// It was made before the present screen came up, and was slow to arrive.
    fn is_stale(&self, press: &Press, now: Moment) -> bool {
        now.saturating_sub(press.age) < self.screen_changed_at
    }

    /// The press was used up on something else, so holding its button must not step either.
    pub fn use_up(&mut self, press: &Press) {
        let hand = self.hand(&press.source);
        hand.forget_rocked_steps();
        if press.stroke == Stroke::Down && press.button != Button::Enter {
            hand.stop_repeating();
        }
    }

    /// A box or a pad has gone, with whatever was held on it.
    pub fn forget(&mut self, gone: &Source) {
        self.hands.retain(|hand| hand.source != *gone);
    }

    pub fn pad_news(
        &mut self,
        port: &Port,
        news: PadNews,
        seats: &mut Seats,
        now: Moment,
    ) -> PadInput {
        if news == PadNews::Lost {
            self.forget(&Source::Pad(port.clone()));
        }
        self.pads.handle(port, news, seats, now)
    }

    pub fn pad_request(&mut self, request: PadRequest, seats: &mut Seats, now: Moment) {
        self.pads.request(request, seats, now);
    }

    /// A kiosk's visitor may begin with any button, and must teach a pad nothing that outlasts them.
    pub fn serve_visitors(&mut self) {
        self.any_button_seats = true;
        self.pads.holding = Holding::DoesNothing;
    }

    pub fn pad_status(&self, seats: &Seats) -> PadStatus {
        self.pads.status(seats)
    }

    pub fn taught_pads(&self) -> &TaughtPads {
        self.pads.taught()
    }

    pub fn set_taught_pads(&mut self, taught: TaughtPads, seats: &mut Seats) {
        self.pads.set_taught(taught, seats);
    }

    /// The window has lost the keyboard, so no release will come.
    pub fn release_keys(&mut self) {
        self.hands.retain(|hand| !hand.source.is_keyboard());
    }

    /// The program has stood still. A release may be waiting unread, and its button must not run on first.
    pub fn release_all(&mut self, now: Moment) {
        self.release_keys();
        for hand in &mut self.hands {
            hand.release(Button::Left, now);
            hand.release(Button::Right, now);
        }
    }

    /// A button held from before does nothing on a new screen or in a new turn.
    pub fn screen_changed(&mut self, now: Moment) {
        self.screen_changed_at = now;
        for hand in &mut self.hands {
            hand.stop_repeating();
            hand.forget_rocked_steps();
        }
    }

    /// An animation is running.
    pub fn require_rest(&mut self) {
        for hand in &mut self.hands {
            hand.enter_rest.require(SHORT_REST);
        }
    }

    /// A press has hurried one. Piped words are never held back.
    pub fn require_long_rest(&mut self) {
        self.click_rest.require(LONG_REST);
        for hand in self
            .hands
            .iter_mut()
            .filter(|hand| hand.source != Source::Script)
        {
            hand.enter_rest.require(LONG_REST);
        }
    }

    /// These buttons have moved the highlight.
    pub fn waive_rest(&mut self, source: &Source) {
        self.hand(source).enter_rest.waive();
        if *source == Source::Shared {
            self.click_rest.waive();
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        let next_repeat = earliest(self.hands.iter().map(Hand::next_repeat));
        earliest([next_repeat, self.pads.deadline()])
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Moment) {
        self.pads.advance(now);
    }

    /// The next step of a held button, if one is due.
    pub fn next_repeat(&mut self, now: Moment) -> Option<(Source, Direction)> {
        for hand in &mut self.hands {
            if let Some(direction) = hand.repeat(now) {
                return Some((hand.source.clone(), direction));
            }
        }
        None
    }

    fn hand(&mut self, source: &Source) -> &mut Hand {
        let known = self.hands.iter().position(|hand| hand.source == *source);
        let index = known.unwrap_or(self.hands.len());
        if known.is_none() {
            self.hands.push(Hand::on(source.clone()));
        }
        &mut self.hands[index]
    }
}

/// The way of pausing that this press could be a part of.
fn pause_method(press: &Press, seats: &Seats) -> Option<PauseMethod> {
    match (&press.source, press.stroke) {
        (Source::Box(_) | Source::Keys(_), Stroke::Down) => Some(PauseMethod::Together),
        (Source::Box(_), Stroke::Tap) => Some(PauseMethod::Rocking),
        (Source::Box(_), Stroke::Up) | (Source::Keys(_), Stroke::Up | Stroke::Tap) => None,
        // A d-pad that rolls over may report both sides for an instant, so only some pads chord.
        (Source::Pad(port), _) => Some(seats.controller(seats.seat_of(port)?).pause_method()),
        // Fingers roll from one arrow key to the other, and Esc is near them.
        (Source::Shared | Source::Script | Source::Page(_), _) => None,
    }
}
