//! The boards that can be flashed, and how to tell them by their USB identity.

use crate::boxes::PortInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Board {
    Uno,
    Nano,
    /// A Nano with the old bootloader, as most clones have
    NanoOld,
    Mega,
    Leonardo,
    Micro,
}

/// What avrdude needs to know.
pub(super) struct Recipe {
    pub chip: &'static str,
    pub programmer: &'static str,
    pub baud: &'static str,
    pub image: &'static str,
}

impl Board {
    pub fn name(self) -> &'static str {
        [
            "Uno",
            "Nano",
            "Nano with the old bootloader",
            "Mega",
            "Leonardo",
            "Micro",
        ][self as usize]
    }

    /// The boards that a port may hold, the likeliest first. A clone's USB bridge says nothing of its board,
    /// but a wrong guess writes nothing: the bootloader does not answer, or names another chip.
    pub fn guesses(port: Option<&PortInfo>) -> &'static [Self] {
        match port.and_then(PortInfo::arduino_product) {
            Some(0x0001 | 0x0043 | 0x0243) => &[Self::Uno],
            Some(0x0010 | 0x0042 | 0x0210 | 0x0242) => &[Self::Mega],
            Some(0x8036 | 0x0036) => &[Self::Leonardo],
            Some(0x8037 | 0x0037) => &[Self::Micro],
            _ => &[Self::Uno, Self::NanoOld, Self::Mega],
        }
    }

    pub(super) fn is_bootloader(port: &PortInfo) -> bool {
        matches!(port.arduino_product(), Some(0x0036 | 0x0037))
    }

    pub(super) fn has_own_usb(self) -> bool {
        matches!(self, Self::Leonardo | Self::Micro)
    }

    pub(super) fn recipe(self) -> Recipe {
        macro_rules! image {
            ($name:literal) => {
                include_str!(concat!("../../../arduino/images/", $name, ".hex"))
            };
        }
        let (chip, programmer, baud, image) = match self {
            Self::Uno => ("atmega328p", "arduino", "115200", image!("uno")),
            Self::Nano => ("atmega328p", "arduino", "115200", image!("nano")),
            Self::NanoOld => ("atmega328p", "arduino", "57600", image!("nano")),
            Self::Mega => ("atmega2560", "wiring", "115200", image!("mega")),
            Self::Leonardo => ("atmega32u4", "avr109", "57600", image!("leonardo")),
            Self::Micro => ("atmega32u4", "avr109", "57600", image!("micro")),
        };
        Recipe {
            chip,
            programmer,
            baud,
            image,
        }
    }
}
