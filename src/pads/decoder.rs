//! From gilrs's numbers and values to named pads, and to elements that are either down or up.

use std::collections::BTreeMap;

use gilrs::{Axis, Button};

use super::signal::{PadChange, PadDevice, PadSignal};
use crate::controls::{Element, PadId, PadModel, PadNews, PadPress, PadRole, Port};

/// The gap between these two keeps a stick that trembles from pressing again and again.
const DOWN_FROM: f32 = 0.6;
const UP_FROM: f32 = 0.4;

/// It does no I/O. Most signals of a stick give no news, and so wake nobody.
#[derive(Clone, Debug, Default)]
pub struct PadDecoder {
    /// By gilrs's numbers.
    pads: BTreeMap<usize, DecodedPad>,
}

#[derive(Clone, Debug)]
struct DecodedPad {
    /// For people: from 1, and used again once it is free.
    number: u32,
    id: PadId,
    dpad_is_axes: bool,
    down: Vec<Element>,
}

impl PadDecoder {
    pub fn decode(&mut self, signal: PadSignal) -> Vec<(Port, PadNews)> {
        // Windows announces the pads of the start a second time.
        let Some(pad) = self.pads.get_mut(&signal.pad) else {
            return match signal.change {
                PadChange::Connected(device) => vec![self.connect(signal.pad, device)],
                PadChange::Disconnected | PadChange::Button { .. } | PadChange::Axis { .. } => {
                    Vec::new()
                }
            };
        };
        let port = pad.port();
        let news = match signal.change {
            PadChange::Connected(_) => Vec::new(),
            PadChange::Disconnected => {
                self.pads.remove(&signal.pad);
                vec![PadNews::Lost]
            }
            PadChange::Button { name, code, value } => pad.move_button(name, code, value),
            PadChange::Axis { name, code, value } => pad.move_axis(name, code, value),
        };
        news.into_iter().map(|news| (port.clone(), news)).collect()
    }

    fn connect(&mut self, key: usize, device: PadDevice) -> (Port, PadNews) {
        let model = PadModel::new(&device.name, &device.uuid);
        let twins = self.pads.values().filter(|pad| pad.id.model == model);
        let twin = lowest_free(twins.map(|pad| pad.id.twin));
        let pad = DecodedPad {
            number: lowest_free(self.pads.values().map(|pad| pad.number)),
            id: PadId { model, twin },
            dpad_is_axes: device.dpad_is_axes,
            down: Vec::new(),
        };
        let news = PadNews::Connected {
            id: pad.id.clone(),
            has_start: device.has_start,
        };
        let port = pad.port();
        self.pads.insert(key, pad);
        (port, news)
    }
}

impl DecodedPad {
    fn port(&self) -> Port {
        format!("pad {}: {}", self.number, self.id.model.name).into()
    }

    fn move_button(&mut self, name: Button, code: u32, value: f32) -> Vec<PadNews> {
        if self.dpad_is_axes && name.is_dpad() {
            let axis = match name {
                Button::DPadLeft | Button::DPadRight => Axis::DPadX,
                _ => Axis::DPadY,
            };
            return self.move_axis(axis, code, 2.0 * value - 1.0);
        }
        let press = PadPress {
            element: Element::Button(code),
            usual_role: usual_role(name),
            // A trigger or a throttle is caught on its way.
            is_switch: value >= 1.0,
        };
        Vec::from_iter(self.move_element(press, value))
    }

    fn move_axis(&mut self, name: Axis, code: u32, value: f32) -> Vec<PadNews> {
        let is_sideways = matches!(name, Axis::LeftStickX | Axis::DPadX);
        let end = |element, role| PadPress {
            element,
            usual_role: is_sideways.then_some(role),
            is_switch: matches!(name, Axis::DPadX | Axis::DPadY),
        };
        let low = end(Element::AxisLow(code), PadRole::Left);
        let high = end(Element::AxisHigh(code), PadRole::Right);
        // The end that it has left comes first, so that both are never down together.
        let (far, near) = if value < 0.0 {
            (high, low)
        } else {
            (low, high)
        };
        let mut news = Vec::new();
        news.extend(self.move_element(far, 0.0));
        news.extend(self.move_element(near, value.abs()));
        news
    }

    /// `depth` goes from 0 to 1.
    fn move_element(&mut self, press: PadPress, depth: f32) -> Option<PadNews> {
        let was_down = self.down.contains(&press.element);
        if !was_down && depth >= DOWN_FROM {
            self.down.push(press.element);
            Some(PadNews::Down(press))
        } else if was_down && depth <= UP_FROM {
            self.down.retain(|&element| element != press.element);
            Some(PadNews::Up(press.element))
        } else {
            None
        }
    }
}

/// Makers do not agree on which face button says yes, so all of them do.
fn usual_role(button: Button) -> Option<PadRole> {
    match button {
        Button::DPadLeft => Some(PadRole::Left),
        Button::DPadRight => Some(PadRole::Right),
        Button::Start => Some(PadRole::Pause),
        other if other.is_action() => Some(PadRole::Enter),
        _ => None,
    }
}

fn lowest_free(taken: impl Iterator<Item = u32>) -> u32 {
    let taken: Vec<u32> = taken.collect();
    let mut number = 1;
    while taken.contains(&number) {
        number += 1;
    }
    number
}
