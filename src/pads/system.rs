//! The machine's own pads, through gilrs.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::mem::ManuallyDrop;

use gilrs::{Button, EventType, Gamepad, Gilrs, GilrsBuilder};

use super::PadTrouble;
use super::signal::{PadChange, PadDevice, PadSignal};

/// gilrs returns at once, again and again, if it has missed an unplugging on Linux or lost its
/// thread on macOS. An unplugging that it is about to hear of takes far fewer.
const MOST_EMPTY_WAKES: u32 = 1_000_000;

/// The signals as they come, which blocks. They end if gilrs stops working.
pub struct SystemPads {
    /// On Windows, a gilrs whose thread has died leaves handlers behind that panic once it is gone.
    gilrs: ManuallyDrop<Gilrs>,
    /// Linux sends no event for these.
    there_at_start: std::vec::IntoIter<PadSignal>,
}

impl SystemPads {
    pub fn open() -> Result<Self, PadTrouble> {
        let gilrs = GilrsBuilder::new()
            // Its thread would wake twenty times a second.
            .with_force_feedback(false)
            // They turn only some d-pads into buttons, and give a stick no hysteresis.
            .with_default_filters(false)
            .build()
            .map_err(|error| PadTrouble::Unavailable(error.to_string()))?;
        let mut there_at_start = Vec::new();
        for (id, gamepad) in gilrs.gamepads() {
            there_at_start.push(PadSignal {
                pad: id.into(),
                change: PadChange::Connected(describe(&gamepad)),
            });
        }
        Ok(Self {
            gilrs: ManuallyDrop::new(gilrs),
            there_at_start: there_at_start.into_iter(),
        })
    }

    fn signal_of(&self, event: gilrs::Event) -> Option<PadSignal> {
        let change = match event.event {
            EventType::Connected => {
                PadChange::Connected(describe(&self.gilrs.connected_gamepad(event.id)?))
            }
            EventType::Disconnected => PadChange::Disconnected,
            // One of these follows every press and release.
            EventType::ButtonChanged(name, value, code) => PadChange::Button {
                name,
                code: code.into_u32(),
                value,
            },
            EventType::AxisChanged(name, value, code) => PadChange::Axis {
                name,
                code: code.into_u32(),
                value,
            },
            _ => return None,
        };
        Some(PadSignal {
            pad: event.id.into(),
            change,
        })
    }
}

impl Iterator for SystemPads {
    type Item = PadSignal;

    fn next(&mut self) -> Option<PadSignal> {
        if let Some(signal) = self.there_at_start.next() {
            return Some(signal);
        }
        for _ in 0..MOST_EMPTY_WAKES {
            if let Some(event) = self.gilrs.next_event_blocking(None)
                && let Some(signal) = self.signal_of(event)
            {
                return Some(signal);
            }
        }
        None
    }
}

fn describe(gamepad: &Gamepad) -> PadDevice {
    let has = |button| gamepad.button_code(button).is_some();
    PadDevice {
        // The name in gilrs's table is that of any one product with the same chip.
        name: gamepad.os_name().into(),
        uuid: format!("{:032x}", u128::from_be_bytes(gamepad.uuid())),
        has_start: has(Button::Start),
        dpad_is_axes: has(Button::DPadLeft) != has(Button::DPadRight),
    }
}

/// gilrs passes over a pad that it may not open, and says nothing. Only Linux has this folder.
pub fn forbidden_pads() -> Vec<PadTrouble> {
    let Ok(entries) = fs::read_dir("/dev/input/by-id") else {
        return Vec::new();
    };
    let mut troubles = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        if path.to_string_lossy().ends_with("-event-joystick")
            && let Err(error) = File::options().read(true).write(true).open(&path)
            && error.kind() == ErrorKind::PermissionDenied
        {
            troubles.push(PadTrouble::Forbidden(path));
        }
    }
    troubles
}
