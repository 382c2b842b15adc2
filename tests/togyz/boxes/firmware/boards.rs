//! The boards that the sketch is tried on, each wired as the table in docs/build-a-box.md says.

use crate::support::chip::{Chip, StandIn};

pub struct Board {
    /// As the table has it.
    pub name: &'static str,
    pub build: Build,
    pub storage: Storage,
}

pub enum Build {
    /// For the simulated Uno, with these flags for the compiler.
    Uno(&'static str),
    Native(StandIn),
}

/// Where a board has its identity from, after a power cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Eeprom,
    Flash,
    SerialNumber,
    Nothing,
}

impl Board {
    const fn uno(name: &'static str, storage: Storage, flags: &'static str) -> Self {
        Self {
            name,
            build: Build::Uno(flags),
            storage,
        }
    }

    const fn native(
        name: &'static str,
        storage: Storage,
        core: &'static str,
        light: Option<u8>,
        defines: &'static str,
    ) -> Self {
        let stand_in = StandIn {
            core,
            defines,
            light,
        };
        Self {
            name,
            build: Build::Native(stand_in),
            storage,
        }
    }

    /// It also prints which board this is, for a test that then fails.
    pub fn start(&self) -> Chip {
        match &self.build {
            Build::Uno(flags) => {
                println!("{}, as an Uno {flags}", self.name);
                Chip::with_firmware_flags(flags)
            }
            Build::Native(stand_in) => {
                println!("{}, on {} {}", self.name, stand_in.core, stand_in.defines);
                let pins: Vec<u8> = self.pin_names().into_iter().map(pin_number).collect();
                Chip::with_stand_in(stand_in, &pins)
            }
        }
    }

    /// Those of left, right, enter, the lamp and the buzzer.
    pub fn pin_names(&self) -> Vec<&'static str> {
        let page = include_str!("../../../../docs/build-a-box.md");
        let table = page
            .lines()
            .skip_while(|line| !line.starts_with("| Board | Left |"));
        for row in table {
            let cells: Vec<&str> = row.split('|').map(str::trim).collect();
            if let [_, boards, pins @ .., _] = &cells[..]
                && boards.split(", ").any(|board| board == self.name)
            {
                return pins.to_vec();
            }
        }
        panic!("the table of pins has no {}", self.name);
    }

    pub fn has_light(&self) -> bool {
        match &self.build {
            Build::Uno(_) => true,
            Build::Native(stand_in) => stand_in.light.is_some(),
        }
    }

    pub fn is_native(&self) -> bool {
        matches!(self.build, Build::Native(_))
    }
}

fn pin_number(name: &str) -> u8 {
    name.trim_start_matches(char::is_alphabetic)
        .parse()
        .unwrap()
}

/// An Uno that hides what it is takes the general path.
#[rustfmt::skip]
pub const BOARDS: [Board; 21] = {
    use Storage::{Eeprom, Flash, Nothing, SerialNumber};
    [
        Board::uno("Uno", Eeprom, ""),
        Board::uno("Any other", Nothing, "-UARDUINO_ARCH_AVR"),
        Board::uno("Any other", Eeprom, "-UARDUINO_ARCH_AVR -DBOX_HAS_EEPROM -DSERIAL_TX_BUFFER_SIZE=16"),
        Board::native("Any other", Nothing, "unknown", None, ""),
        Board::native("Leonardo", Eeprom, "leonardo", Some(13), "BOX_HAS_EEPROM"),
        Board::native("Nano Every", Eeprom, "megaavr", Some(13), ""),
        Board::native("Uno R4 Minima", Flash, "renesas", Some(13), "ARDUINO_UNOR4_MINIMA"),
        Board::native("Uno R4 WiFi", Flash, "renesas", Some(13), "ARDUINO_UNOR4_WIFI"),
        Board::native("Nano R4", Flash, "renesas", Some(22), "ARDUINO_NANO_R4"),
        Board::native("Pico", Flash, "pico", Some(25), "ARDUINO_RASPBERRY_PI_PICO"),
        Board::native("Pico W", Flash, "pico", Some(64), "ARDUINO_RASPBERRY_PI_PICO_W"),
        Board::native("Pico", SerialNumber, "mbed", Some(25), "ARDUINO_RASPBERRY_PI_PICO"),
        Board::native("ESP32", Flash, "esp32", None, "CONFIG_IDF_TARGET_ESP32"),
        // Some makers put the light on the pin of the left button.
        Board::native("ESP32", Flash, "esp32", None, "CONFIG_IDF_TARGET_ESP32 LED_BUILTIN=25"),
        Board::native("ESP32-S2", Flash, "esp32", Some(15), "CONFIG_IDF_TARGET_ESP32S2 LED_BUILTIN=15 ARDUINO_USB_CDC_ON_BOOT"),
        Board::native("ESP32-S3", Flash, "esp32", Some(97), "CONFIG_IDF_TARGET_ESP32S3 LED_BUILTIN=97 ARDUINO_USB_MODE"),
        Board::native("ESP32-S3", Flash, "esp32", None, "CONFIG_IDF_TARGET_ESP32S3 ARDUINO_USB_MODE ARDUINO_USB_CDC_ON_BOOT"),
        Board::native("ESP32-C3", Flash, "esp32", None, "CONFIG_IDF_TARGET_ESP32C3 ARDUINO_USB_MODE ARDUINO_USB_CDC_ON_BOOT"),
        Board::native("ESP32-C6", Flash, "esp32", Some(39), "CONFIG_IDF_TARGET_ESP32C6 LED_BUILTIN=39 ARDUINO_USB_MODE"),
        Board::native("Nano ESP32", Flash, "esp32", Some(13), "CONFIG_IDF_TARGET_ESP32S3 ARDUINO_NANO_ESP32 ARDUINO_USB_CDC_ON_BOOT"),
        Board::native("Nano ESP32", Flash, "esp32", Some(13), "CONFIG_IDF_TARGET_ESP32S3 ARDUINO_NANO_ESP32 ARDUINO_USB_CDC_ON_BOOT BOARD_USES_HW_GPIO_NUMBERS"),
    ]
};
