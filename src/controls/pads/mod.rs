//! From a pad's many buttons and axes to the three of a box, and the teaching of odd ones.

mod news;
mod pad;
mod status;
mod taught;
mod teaching;

use std::time::Duration;

pub use news::{Element, PadId, PadModel, PadNews, PadPress, PadRole};
pub use status::{PadHint, PadRequest, PadStatus};
pub use taught::{TaughtButtons, TaughtPad, TaughtPads};
pub use teaching::{TEACHING_PATIENCE, TeachingMistake, TeachingStep};

use super::{Port, Presence, Press, Seats, Source, Stroke};
use crate::basics::time::{Moment, earliest};
use pad::{Pad, Sides};
use teaching::Teaching;

/// A pad may be plugged in all day for some other use, so no hint about it stays.
const HINT_TIME: Duration = Duration::from_secs(12);

/// What a pad's news means for the rest of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadInput {
    Nothing,
    /// Somebody is there, and no more.
    Touch,
    Press(Press),
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Seat,
    Teaching,
    Learnt,
}

#[derive(Clone, Debug)]
struct ShownHint {
    pad: Port,
    topic: Topic,
    until: Moment,
}

/// What it does to keep a button down for long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holding {
    #[default]
    Teaches,
    DoesNothing,
}

/// The pads that are plugged in. The seats are lent to each call that may read or change them.
#[derive(Clone, Debug, Default)]
pub struct ConnectedPads {
    pub holding: Holding,
    pads: Vec<Pad>,
    taught: TaughtPads,
    teaching: Option<Teaching>,
    hint: Option<ShownHint>,
}

impl ConnectedPads {
    pub fn taught(&self) -> &TaughtPads {
        &self.taught
    }

    pub fn set_taught(&mut self, taught: TaughtPads, seats: &mut Seats) {
        self.taught = taught;
        self.update_controllers(seats);
    }

    pub fn handle(
        &mut self,
        port: &Port,
        news: PadNews,
        seats: &mut Seats,
        now: Moment,
    ) -> PadInput {
        let input = match news {
            PadNews::Connected { id, has_start } => {
                self.connect(Pad::new(port.clone(), id, has_start), seats, now);
                None
            }
            PadNews::Down(press) => self.press(port, press, seats, now),
            PadNews::Up(element) => self.release(port, element, seats, now),
            PadNews::Lost => {
                self.pads.retain(|pad| pad.port != *port);
                self.teaching.take_if(|teaching| teaching.is_of(port));
                self.hide_hint(port);
                seats.lose_pad(port);
                None
            }
        };
        input.unwrap_or(PadInput::Nothing)
    }

    pub fn request(&mut self, request: PadRequest, seats: &mut Seats, now: Moment) {
        match request {
            PadRequest::Teach(pad) => self.begin_teaching(pad, now),
            PadRequest::StopTeaching => self.teaching = None,
            PadRequest::ForgetTaught => self.forget_taught(seats, now),
        }
    }

    pub fn deadline(&self) -> Option<Moment> {
        earliest([
            earliest(self.pads.iter().map(Pad::teaches_at)),
            self.teaching.as_ref().map(Teaching::ends_at),
            self.hint.as_ref().map(|hint| hint.until),
        ])
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Moment) {
        self.hint.take_if(|hint| hint.until <= now);
        self.teaching.take_if(|teaching| teaching.ends_at() <= now);
        let is_due = |pad: &&Pad| pad.teaches_at().is_some_and(|due| due <= now);
        if let Some(pad) = self.pads.iter().find(is_due) {
            self.begin_teaching(Some(pad.port.clone()), now);
        }
    }

    pub fn status(&self, seats: &Seats) -> PadStatus {
        PadStatus {
            is_any_connected: !self.pads.is_empty(),
            is_any_taught: !self.taught.0.is_empty(),
            teaching: self
                .teaching
                .as_ref()
                .map(|teaching| teaching.step(&self.pads)),
            hint: self.hint(seats),
        }
    }

    fn connect(&mut self, pad: Pad, seats: &mut Seats, now: Moment) {
        seats.connect_pad(&pad.port, &pad.id.model, pad.controller(&self.taught));
        self.show_hint(&pad.port, Topic::Seat, now);
        self.pads.push(pad);
    }

    fn press(
        &mut self,
        port: &Port,
        press: PadPress,
        seats: &mut Seats,
        now: Moment,
    ) -> Option<PadInput> {
        let pad = self.pads.iter_mut().find(|pad| pad.port == *port)?;
        if let Some(teaching) = &mut self.teaching
            && teaching.listens_to(port)
        {
            pad.press_without_effect(press.element);
            teaching.press(port, press);
            return Some(PadInput::Touch);
        }

        let role = self.taught.role_of(&pad.id, press);
        let is_taught = self.taught.buttons_of(&pad.id).is_some();
        let is_seated = seats.seat_of(port).is_some();
        let is_in_use = is_seated || is_taught;
        let may_be_drift = !press.is_switch && (role.is_none() || !is_in_use);
        let is_left_over = !is_seated && seats.next_free().is_none();
        if may_be_drift || is_left_over {
            return None;
        }

        let pressed = pad.press(press, role, now);
        let mut topic = topic_after_press(role, pad.sides, is_taught);
        if self.holding == Holding::DoesNothing {
            pad.use_up_holds();
            topic.take_if(|topic| *topic == Topic::Teaching);
        }
        match topic {
            Some(topic) => self.show_hint(port, topic, now),
            None => self.hide_hint(port),
        }
        Some(match pressed {
            Some(PadRole::Pause) if is_seated => PadInput::Pause,
            // Start is what anybody would try first.
            Some(PadRole::Pause) => {
                seats.take_free_seat(port);
                PadInput::Touch
            }
            Some(role) => stroke_of(port, role, Stroke::Down)?,
            None => PadInput::Touch,
        })
    }

    fn release(
        &mut self,
        port: &Port,
        element: Element,
        seats: &mut Seats,
        now: Moment,
    ) -> Option<PadInput> {
        let pad = self.pads.iter_mut().find(|pad| pad.port == *port)?;
        let released = pad.release(element);
        if let Some(teaching) = &mut self.teaching
            && teaching.is_of(port)
            && let Some(buttons) = teaching.release(element, &pad.elements_down(), now)
        {
            pad.sides = Sides::Untried;
            let id = pad.id.clone();
            self.finish_teaching(port, TaughtPad { id, buttons }, seats, now);
        }
        stroke_of(port, released?, Stroke::Up)
    }

    /// That may leave the only controller useless, so the way back is shown at once.
    fn forget_taught(&mut self, seats: &mut Seats, now: Moment) {
        self.set_taught(TaughtPads::default(), seats);
        for pad in &mut self.pads {
            pad.sides = Sides::Untried;
        }
        if let Some(port) = self.pads.first().map(|pad| pad.port.clone()) {
            self.show_hint(&port, Topic::Teaching, now);
        }
    }

    /// One pad at a time.
    fn begin_teaching(&mut self, pad: Option<Port>, now: Moment) {
        self.teaching.get_or_insert(Teaching::begin(pad, now));
        self.hint = None;
        for pad in &mut self.pads {
            pad.use_up_holds();
        }
    }

    /// Its last press was an Enter, so it takes a seat too.
    fn finish_teaching(&mut self, port: &Port, taught: TaughtPad, seats: &mut Seats, now: Moment) {
        self.teaching = None;
        self.taught.insert(taught);
        self.update_controllers(seats);
        seats.take_free_seat(port);
        self.show_hint(port, Topic::Learnt, now);
    }

    fn update_controllers(&self, seats: &mut Seats) {
        for pad in &self.pads {
            seats.set_controller(&pad.port, pad.controller(&self.taught));
        }
    }

    fn show_hint(&mut self, port: &Port, topic: Topic, now: Moment) {
        self.hint = Some(ShownHint {
            pad: port.clone(),
            topic,
            until: now + HINT_TIME,
        });
    }

    fn hide_hint(&mut self, port: &Port) {
        self.hint.take_if(|hint| hint.pad == *port);
    }

    fn hint(&self, seats: &Seats) -> Option<PadHint> {
        if self.teaching.is_some() {
            return None;
        }
        self.shown_hint(seats).or(self.offer_of_spare_pad(seats))
    }

    fn shown_hint(&self, seats: &Seats) -> Option<PadHint> {
        let shown = self.hint.as_ref()?;
        match shown.topic {
            Topic::Seat => {
                let pad = self.pads.iter().find(|pad| pad.port == shown.pad)?;
                self.invitation(pad, seats)
            }
            Topic::Teaching => Some(PadHint::HoldToTeach),
            Topic::Learnt => Some(PadHint::Learnt),
        }
    }

    /// For as long as a seat waits for its own controller.
    fn offer_of_spare_pad(&self, seats: &Seats) -> Option<PadHint> {
        seats.with_presence(Presence::Missing).next()?;
        self.pads.iter().find_map(|pad| self.invitation(pad, seats))
    }

    fn invitation(&self, pad: &Pad, seats: &Seats) -> Option<PadHint> {
        if seats.seat_of(&pad.port).is_some() {
            return None;
        }
        Some(PadHint::TakeSeat {
            seat: seats.next_free()?,
            pad: pad.controller(&self.taught),
        })
    }
}

/// What whoever made the press may need to be told.
fn topic_after_press(role: Option<PadRole>, sides: Sides, is_taught: bool) -> Option<Topic> {
    match role {
        Some(PadRole::Left | PadRole::Right) => Some(Topic::Seat),
        // On an encoder, all three buttons may well be taken for Enter.
        Some(PadRole::Enter | PadRole::Pause) if sides == Sides::Untried && !is_taught => {
            Some(Topic::Teaching)
        }
        None if sides != Sides::BothWork => Some(Topic::Teaching),
        Some(PadRole::Enter | PadRole::Pause) | None => None,
    }
}

fn stroke_of(port: &Port, role: PadRole, stroke: Stroke) -> Option<PadInput> {
    let source = Source::Pad(port.clone());
    let press = Press::fresh(source, role.button()?, stroke);
    Some(PadInput::Press(press))
}
