//! Press left, press right, press enter.

use std::time::Duration;

use super::pad::Pad;
use super::{Element, PadPress, PadRole, TaughtButtons};
use crate::basics::time::Moment;
use crate::controls::{Button, Port};

/// Waiting is the way out for somebody whose only buttons are the ones being taught.
pub const TEACHING_PATIENCE: Duration = Duration::from_secs(15);

/// What is asked for now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeachingStep {
    /// The pad's. None until the first press shows which pad is meant.
    pub name: Option<String>,
    pub asked: Button,
    pub mistake: Option<TeachingMistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeachingMistake {
    AlreadyUsed,
    /// Left or right was down at the end, as a trigger's axis is at rest. It would run on for ever.
    StaysDown,
}

#[derive(Clone, Copy, Debug)]
enum Learnt {
    Nothing,
    Left(PadPress),
    LeftAndRight(PadPress, PadPress),
}

#[derive(Clone, Debug)]
pub struct Teaching {
    pad: Option<Port>,
    learnt: Learnt,
    /// It counts when it is released, so that a stick that is pushed askew gives one answer.
    pressed: Option<PadPress>,
    mistake: Option<TeachingMistake>,
    ends_at: Moment,
}

impl Teaching {
    pub fn begin(pad: Option<Port>, now: Moment) -> Self {
        Self {
            pad,
            learnt: Learnt::Nothing,
            pressed: None,
            mistake: None,
            ends_at: now + TEACHING_PATIENCE,
        }
    }

    pub fn step(&self, pads: &[Pad]) -> TeachingStep {
        let pad = pads.iter().find(|pad| self.is_of(&pad.port));
        TeachingStep {
            name: pad.map(|pad| pad.id.model.name.clone()),
            asked: match self.learnt {
                Learnt::Nothing => Button::Left,
                Learnt::Left(_) => Button::Right,
                Learnt::LeftAndRight(..) => Button::Enter,
            },
            mistake: self.mistake,
        }
    }

    /// Unless it gets on before that.
    pub fn ends_at(&self) -> Moment {
        self.ends_at
    }

    pub fn is_of(&self, port: &Port) -> bool {
        self.pad.as_ref() == Some(port)
    }

    pub fn listens_to(&self, port: &Port) -> bool {
        self.pad.is_none() || self.is_of(port)
    }

    pub fn press(&mut self, port: &Port, press: PadPress) {
        self.pad = Some(port.clone());
        // An axis that has drifted and stays there must not block the buttons.
        let gives_way = |first: PadPress| press.is_switch && !first.is_switch;
        if self.pressed.is_none_or(gives_way) {
            self.pressed = Some(press);
        }
    }

    /// Gives the result, if this was the last answer.
    pub fn release(
        &mut self,
        element: Element,
        still_down: &[Element],
        now: Moment,
    ) -> Option<TaughtButtons> {
        let answer = self.pressed.take_if(|press| press.element == element)?;
        if self.has_used(element) {
            self.mistake = Some(TeachingMistake::AlreadyUsed);
            return None;
        }
        self.mistake = None;
        self.ends_at = now + TEACHING_PATIENCE;
        match self.learnt {
            Learnt::Nothing => self.learnt = Learnt::Left(answer),
            Learnt::Left(left) => self.learnt = Learnt::LeftAndRight(left, answer),
            Learnt::LeftAndRight(left, right) => {
                if !still_down.contains(&left.element) && !still_down.contains(&right.element) {
                    return Some(TaughtButtons {
                        left: left.element,
                        right: right.element,
                        enter: element,
                        can_chord: can_chord(left, right),
                    });
                }
                self.learnt = Learnt::Nothing;
                self.mistake = Some(TeachingMistake::StaysDown);
            }
        }
        None
    }

    fn has_used(&self, element: Element) -> bool {
        match self.learnt {
            Learnt::Nothing => false,
            Learnt::Left(left) => left.element == element,
            Learnt::LeftAndRight(left, right) => [left.element, right.element].contains(&element),
        }
    }
}

fn can_chord(left: PadPress, right: PadPress) -> bool {
    let is_one_axis = left.element.code() == right.element.code();
    // Some d-pads report four buttons, but still rock.
    let is_side = |press: PadPress| press.usual_role.is_some_and(PadRole::is_side);
    let is_dpad = is_side(left) && is_side(right);
    !is_one_axis && !is_dpad
}
