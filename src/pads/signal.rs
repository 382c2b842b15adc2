//! gilrs's events as plain data. Its own types cannot be made without a device, and these can.

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "internals", derive(serde::Deserialize))]
pub struct PadSignal {
    /// gilrs's number. A pad that comes back gets its old one on some systems, and not on others.
    pub pad: usize,
    pub change: PadChange,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "internals", derive(serde::Deserialize))]
pub enum PadChange {
    Connected(PadDevice),
    Disconnected,
    Button {
        name: gilrs::Button,
        code: u32,
        /// From 0 to 1, since it may be a trigger.
        value: f32,
    },
    Axis {
        name: gilrs::Axis,
        code: u32,
        /// From −1 to 1.
        value: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "internals", derive(serde::Deserialize))]
pub struct PadDevice {
    pub name: String,
    pub uuid: String,
    pub has_start: bool,
    /// Many cheap d-pads are two axes. gilrs names each of those after one of its ends, and reports
    /// it as a button that is half down at rest.
    pub dpad_is_axes: bool,
}
