//! The boards that can be flashed: how to tell them by their USB identity, and what avrdude needs for each.

use crate::boxes::ports::PortInfo;

// Arduino's USB product IDs.
const UNO_PRODUCTS: [u16; 3] = [0x0001, 0x0043, 0x0243];
const MEGA_PRODUCTS: [u16; 4] = [0x0010, 0x0042, 0x0210, 0x0242];
const LEONARDO_SKETCH: u16 = 0x8036;
const LEONARDO_BOOTLOADER: u16 = 0x0036;
const MICRO_SKETCH: u16 = 0x8037;
const MICRO_BOOTLOADER: u16 = 0x0037;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
pub enum Board {
    Uno,
    Nano,
    /// A Nano with the old bootloader, as most clones have
    #[strum(to_string = "Nano with the old bootloader")]
    NanoOld,
    Mega,
    Leonardo,
    Micro,
}

/// What avrdude needs to know.
pub(super) struct UploadSettings {
    pub chip: &'static str,
    pub programmer: &'static str,
    pub baud: u32,
    /// The firmware, in Intel HEX.
    pub image: &'static str,
}

impl Board {
    /// The boards that a port may hold, the likeliest first. A clone's USB bridge says nothing of its board,
    /// but a wrong guess writes nothing: the bootloader does not answer, or names another chip.
    pub fn guesses(port: Option<&PortInfo>) -> &'static [Self] {
        match port.and_then(PortInfo::arduino_product) {
            Some(product) if UNO_PRODUCTS.contains(&product) => &[Self::Uno],
            Some(product) if MEGA_PRODUCTS.contains(&product) => &[Self::Mega],
            Some(LEONARDO_SKETCH | LEONARDO_BOOTLOADER) => &[Self::Leonardo],
            Some(MICRO_SKETCH | MICRO_BOOTLOADER) => &[Self::Micro],
            Some(_) | None => &[Self::Uno, Self::NanoOld, Self::Mega],
        }
    }

    /// Whether the chip itself is the USB device, with no bridge before it.
    pub(super) fn has_own_usb(self) -> bool {
        match self {
            Self::Leonardo | Self::Micro => true,
            Self::Uno | Self::Nano | Self::NanoOld | Self::Mega => false,
        }
    }

    pub(super) fn upload_settings(self) -> UploadSettings {
        match self {
            Self::Uno => UploadSettings {
                chip: "atmega328p",
                programmer: "arduino",
                baud: 115_200,
                image: include_str!("../../../arduino/images/uno.hex"),
            },
            Self::Nano => UploadSettings {
                chip: "atmega328p",
                programmer: "arduino",
                baud: 115_200,
                image: include_str!("../../../arduino/images/nano.hex"),
            },
            Self::NanoOld => UploadSettings {
                baud: 57_600,
                ..Self::Nano.upload_settings()
            },
            Self::Mega => UploadSettings {
                chip: "atmega2560",
                programmer: "wiring",
                baud: 115_200,
                image: include_str!("../../../arduino/images/mega.hex"),
            },
            Self::Leonardo => UploadSettings {
                chip: "atmega32u4",
                programmer: "avr109",
                baud: 57_600,
                image: include_str!("../../../arduino/images/leonardo.hex"),
            },
            Self::Micro => UploadSettings {
                chip: "atmega32u4",
                programmer: "avr109",
                baud: 57_600,
                image: include_str!("../../../arduino/images/micro.hex"),
            },
        }
    }
}

/// Whether this is the port of a Leonardo's or Micro's bootloader.
pub(super) fn is_bootloader(port: &PortInfo) -> bool {
    matches!(
        port.arduino_product(),
        Some(LEONARDO_BOOTLOADER | MICRO_BOOTLOADER)
    )
}
