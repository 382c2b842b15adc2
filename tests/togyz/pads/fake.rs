//! The signals that gilrs would give for a pad, with Linux's codes, and a simulation that takes them.

use std::ops::{Deref, DerefMut};

use serde_json::{Value, json};
use togyz::internals::*;

use crate::support::simulation::Simulation;

/// A button or an axis, by gilrs's name for it and its code.
#[derive(Clone, Copy)]
pub enum Part {
    Button(&'static str, u32),
    Axis(&'static str, u32),
}

pub const A: Part = Part::Button("South", 0x1_0130);
pub const B: Part = Part::Button("East", 0x1_0131);
pub const X: Part = Part::Button("West", 0x1_0134);
pub const START: Part = Part::Button("Start", 0x1_013B);
pub const DPAD_LEFT: Part = Part::Button("DPadLeft", 0x1_0222);
pub const DPAD_RIGHT: Part = Part::Button("DPadRight", 0x1_0223);
pub const STICK: Part = Part::Axis("LeftStickX", 0x3_0000);
pub const STICK_UP: Part = Part::Axis("LeftStickY", 0x3_0001);
pub const TRIGGER: Part = Part::Axis("LeftZ", 0x3_0002);
pub const HAT: Part = Part::Axis("DPadX", 0x3_0010);
/// An encoder's buttons, for which gilrs has no names.
pub const K1: Part = Part::Button("Unknown", 0x1_0120);
pub const K2: Part = Part::Button("Unknown", 0x1_0121);
pub const K3: Part = Part::Button("Unknown", 0x1_0122);

#[derive(Clone, Copy)]
pub struct FakePad {
    /// gilrs's number.
    pub id: usize,
    pub name: &'static str,
    pub uuid: &'static str,
    pub has_start: bool,
    pub dpad_is_axes: bool,
}

pub const PAD: FakePad = FakePad {
    id: 0,
    name: "Xbox Controller",
    uuid: "030000005e0400008e02000014010000",
    has_start: true,
    dpad_is_axes: false,
};
pub const TWIN: FakePad = FakePad { id: 1, ..PAD };
pub const ENCODER: FakePad = FakePad {
    id: 2,
    name: "DragonRise Inc.   Generic   USB  Joystick  ",
    uuid: "03000000790000000600000010010000",
    has_start: false,
    dpad_is_axes: false,
};

impl FakePad {
    pub fn connected(self) -> Value {
        let device = json!({
            "name": self.name,
            "uuid": self.uuid,
            "has_start": self.has_start,
            "dpad_is_axes": self.dpad_is_axes,
        });
        json!({"pad": self.id, "change": {"Connected": device}})
    }

    pub fn disconnected(self) -> Value {
        json!({"pad": self.id, "change": "Disconnected"})
    }

    pub fn moved(self, part: Part, value: f32) -> Value {
        let (kind, name, code) = match part {
            Part::Button(name, code) => ("Button", name, code),
            Part::Axis(name, code) => ("Axis", name, code),
        };
        json!({"pad": self.id, "change": {kind: {"name": name, "code": code, "value": value}}})
    }
}

/// Whatever the signals go to.
pub trait Socket {
    fn send(&mut self, signal: Value);

    fn plug_pad(&mut self, pad: FakePad) {
        self.send(pad.connected());
    }

    fn unplug_pad(&mut self, pad: FakePad) {
        self.send(pad.disconnected());
    }

    /// Through these values, one after another.
    fn push(&mut self, pad: FakePad, part: Part, values: &[f32]) {
        for &value in values {
            self.send(pad.moved(part, value));
        }
    }

    fn hit(&mut self, pad: FakePad, parts: &[Part]) {
        for &part in parts {
            self.push(pad, part, &[1.0, 0.0]);
        }
    }

    fn seat_pad(&mut self, pad: FakePad) {
        self.plug_pad(pad);
        self.hit(pad, &[A]);
    }
}

/// The app behind the driver's own decoder.
#[derive(Clone)]
pub struct WithPads {
    sim: Simulation,
    decoder: PadDecoder,
}

impl WithPads {
    pub fn new(sim: Simulation) -> Self {
        let decoder = PadDecoder::default();
        Self { sim, decoder }
    }

    pub fn hold_for(&mut self, pad: FakePad, part: Part, milliseconds: u64) {
        self.push(pad, part, &[1.0]);
        self.wait(milliseconds);
        self.push(pad, part, &[0.0]);
    }

    /// The name of the pad in each seat.
    pub fn seated(&self) -> [Option<String>; 2] {
        Player::BOTH.map(|seat| self.seats().port_of(seat).map(|port| port.to_string()))
    }
}

impl Socket for WithPads {
    fn send(&mut self, signal: Value) {
        for (port, news) in self.decoder.decode(serde_json::from_value(signal).unwrap()) {
            self.sim.input(Input::Pad(port, news));
        }
    }
}

impl Deref for WithPads {
    type Target = Simulation;

    fn deref(&self) -> &Simulation {
        &self.sim
    }
}

impl DerefMut for WithPads {
    fn deref_mut(&mut self) -> &mut Simulation {
        &mut self.sim
    }
}
