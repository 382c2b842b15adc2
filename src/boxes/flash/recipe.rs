//! How the Arduino tools know each board that has no embedded image.

use std::path::Path;

use anyhow::{Result, bail};

use super::device::FlashTarget;
use crate::boxes::usb::{ARDUINO, ESPRESSIF, RASPBERRY_PI, UsbId};
use crate::words::printable;

/// A package of the Boards Manager.
#[derive(Clone, Copy)]
pub struct Core {
    pub id: &'static str,
    title: &'static str,
    /// The index that lists it, if that is not Arduino's own.
    pub index: Option<&'static str>,
}

const MEGA_AVR: Core = Core {
    id: "arduino:megaavr",
    title: "Arduino megaAVR Boards",
    index: None,
};

const RENESAS: Core = Core {
    id: "arduino:renesas_uno",
    title: "Arduino UNO R4 Boards",
    index: None,
};

const MBED_RP2040: Core = Core {
    id: "arduino:mbed_rp2040",
    title: "Arduino Mbed OS RP2040 Boards",
    index: None,
};

const ARDUINO_PICO: Core = Core {
    id: "rp2040:rp2040",
    title: "Raspberry Pi Pico/RP2040/RP2350",
    index: Some(
        "https://github.com/earlephilhower/arduino-pico/releases/download/global/package_rp2040_index.json",
    ),
};

const ARDUINO_ESP32: Core = Core {
    id: "arduino:esp32",
    title: "Arduino ESP32 Boards",
    index: None,
};

const ESPRESSIF_ESP32: Core = Core {
    id: "esp32:esp32",
    title: "esp32 by Espressif Systems",
    index: Some("https://espressif.github.io/arduino-esp32/package_esp32_index.json"),
};

/// The tool by which a core reaches a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Uploader {
    /// avrdude or bossac, which keep to the port that they are given.
    Serial,
    /// It keeps to its port too.
    Esptool,
    /// It takes any device of Arduino's with one of these product IDs.
    DfuUtil(&'static [u16]),
    /// It writes to every Pico that shows as a drive.
    Uf2conv,
    /// It takes any Pico that is in its bootloader.
    Rp2040load,
}

#[derive(Clone, Copy)]
pub struct Recipe {
    pub(super) core: Core,
    /// The board's key in the core's boards.txt.
    key: &'static str,
    /// The board's name in the IDE's menu.
    title: &'static str,
    pub(super) uploader: Uploader,
}

pub const NANO_EVERY: Recipe = Recipe {
    core: MEGA_AVR,
    key: "nona4809",
    title: "Arduino Nano Every",
    uploader: Uploader::Serial,
};

pub const UNO_R4_MINIMA: Recipe = Recipe {
    core: RENESAS,
    key: "minima",
    title: "Arduino UNO R4 Minima",
    uploader: Uploader::DfuUtil(&[0x0069, 0x0369]),
};

pub const UNO_R4_WIFI: Recipe = Recipe {
    core: RENESAS,
    key: "unor4wifi",
    title: "Arduino UNO R4 WiFi",
    uploader: Uploader::Serial,
};

pub const NANO_R4: Recipe = Recipe {
    core: RENESAS,
    key: "nanor4",
    title: "Arduino Nano R4",
    uploader: Uploader::DfuUtil(&[0x0074, 0x0374]),
};

pub const NANO_ESP32: Recipe = Recipe {
    core: ARDUINO_ESP32,
    key: "nano_nora",
    title: "Arduino Nano ESP32",
    uploader: Uploader::DfuUtil(&[0x0070]),
};

pub const ESPRESSIF_NANO_ESP32: Recipe = Recipe {
    core: ESPRESSIF_ESP32,
    ..NANO_ESP32
};

pub const PICO: Recipe = Recipe {
    core: ARDUINO_PICO,
    key: "rpipico",
    title: "Raspberry Pi Pico",
    uploader: Uploader::Uf2conv,
};

pub const MBED_PICO: Recipe = Recipe {
    core: MBED_RP2040,
    key: "pico",
    title: "Raspberry Pi Pico",
    uploader: Uploader::Rp2040load,
};

pub const PICO_W: Recipe = PICO.sibling("rpipicow", "Raspberry Pi Pico W");
pub const PICO_2: Recipe = PICO.sibling("rpipico2", "Raspberry Pi Pico 2");
pub const PICO_2_W: Recipe = PICO.sibling("rpipico2w", "Raspberry Pi Pico 2W");

pub const ESP32: Recipe = Recipe {
    core: ESPRESSIF_ESP32,
    key: "esp32",
    title: "ESP32 Dev Module",
    uploader: Uploader::Esptool,
};

pub const ESP32_S2: Recipe = ESP32.sibling("esp32s2", "ESP32S2 Dev Module");
pub const ESP32_S3: Recipe = ESP32.sibling("esp32s3", "ESP32S3 Dev Module");
pub const ESP32_C3: Recipe = ESP32.sibling("esp32c3", "ESP32C3 Dev Module");
pub const ESP32_C6: Recipe = ESP32.sibling("esp32c6", "ESP32C6 Dev Module");

impl Recipe {
    const fn sibling(self, key: &'static str, title: &'static str) -> Self {
        Self { key, title, ..self }
    }

    /// The original ESP32 has no USB, so one that is a USB device has some other chip.
    pub(super) fn for_device(self, device: &FlashTarget) -> Self {
        if self.is_plain_esp32_on_own_usb(device) {
            ESP32_S3
        } else {
            self
        }
    }

    fn is_plain_esp32_on_own_usb(self, device: &FlashTarget) -> bool {
        self.key == ESP32.key && self.needs_cdc_on_boot(device)
    }

    /// Without that option, an ESP32's `Serial` is on its pins and not on its own USB.
    fn needs_cdc_on_boot(self, device: &FlashTarget) -> bool {
        let is_own_usb = device.usb_id().is_some_and(|id| id.vendor == ESPRESSIF);
        self.uploader == Uploader::Esptool && is_own_usb
    }

    /// Fails if the upload might go to a board that was not asked for.
    pub fn ensure_no_rival(self, device: &FlashTarget) -> Result<()> {
        let mut others = FlashTarget::likely_boards();
        if let Some(index) = others.iter().position(|other| other == device) {
            others.remove(index);
        }
        if let Some(rival) = others.iter().find(|other| self.uploader.might_take(other)) {
            bail!(
                "the upload could go to {rival} instead, so nothing was written: unplug that one, and try again"
            );
        }
        Ok(())
    }

    /// The fully qualified board name, by which arduino-cli knows it.
    pub(super) fn fqbn(self, device: &FlashTarget) -> String {
        let name = format!("{}:{}", self.core.id, self.key);
        if self.needs_cdc_on_boot(device) {
            name + ":CDCOnBoot=cdc"
        } else {
            name
        }
    }
}

impl Uploader {
    /// Whether it might write to this device, whatever port it is given.
    fn might_take(self, device: &FlashTarget) -> bool {
        let is_among =
            |products: &[u16], id: UsbId| id.vendor == ARDUINO && products.contains(&id.product);
        match self {
            Self::Serial | Self::Esptool => false,
            Self::DfuUtil(products) => device.usb_id().is_some_and(|id| is_among(products, id)),
            Self::Uf2conv | Self::Rp2040load => {
                matches!(device, FlashTarget::InBootloader(id) if id.vendor == RASPBERRY_PI)
            }
        }
    }

    /// What to try after it has failed.
    pub(super) fn cure(self) -> &'static str {
        match self {
            Self::Serial => "plug the board in again, with no hub",
            Self::Esptool => "hold its BOOT button while you plug it in",
            Self::DfuUtil(_) => "press its reset button twice",
            Self::Uf2conv | Self::Rp2040load => "hold its BOOTSEL button while you plug it in",
        }
    }
}

/// The three steps in the Arduino IDE, a line each. A board with no recipe gets them in general words.
pub fn ide_steps(recipe: Option<Recipe>, device: &FlashTarget, sketch: &Path) -> String {
    let sketch = printable(&sketch.to_string_lossy());
    let core = match recipe {
        Some(recipe) => core_words(recipe.core),
        None => "the board's package".into(),
    };
    let board = match recipe {
        Some(recipe) => board_words(recipe, device),
        None => "the board".into(),
    };
    let port = match device.port() {
        Some(port) => format!("choose {} in Tools > Port, and ", printable(port)),
        None => String::new(),
    };
    format!(
        "  1. In Tools > Board > Boards Manager, install {core}.\n  \
         2. Open {sketch}\n  \
         3. In Tools > Board choose {board}. Then {port}press Upload."
    )
}

fn core_words(core: Core) -> String {
    let title = core.title;
    match core.index {
        Some(index) => format!(
            "\"{title}\" (if it is not there, add {index} to the boards manager URLs in Preferences)"
        ),
        None => format!("\"{title}\""),
    }
}

fn board_words(recipe: Recipe, device: &FlashTarget) -> String {
    let board = if recipe.is_plain_esp32_on_own_usb(device) {
        format!("the Dev Module of its chip, such as \"{}\"", ESP32_S3.title)
    } else {
        format!("\"{}\"", recipe.title)
    };
    if recipe.needs_cdc_on_boot(device) {
        board + ", and enable Tools > USB CDC On Boot"
    } else {
        board
    }
}
