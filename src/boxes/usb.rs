//! USB identities, and which of them belong to boards that a box may be built on.

use std::fmt;

use serde::Serialize;

pub const ARDUINO: u16 = 0x2341;
pub const ARDUINO_ORG: u16 = 0x2a03;
pub const SPARKFUN: u16 = 0x1b4f;
pub const ADAFRUIT: u16 = 0x239a;
pub const RASPBERRY_PI: u16 = 0x2e8a;
pub const ESPRESSIF: u16 = 0x303a;

const BOARD_VENDORS: [u16; 6] = [
    ARDUINO,
    ARDUINO_ORG,
    SPARKFUN,
    ADAFRUIT,
    RASPBERRY_PI,
    ESPRESSIF,
];

const WCH: u16 = 0x1a86;
const SILICON_LABS: u16 = 0x10c4;
const FTDI: u16 = 0x0403;
const PROLIFIC: u16 = 0x067b;

const BRIDGE_VENDORS: [u16; 4] = [WCH, SILICON_LABS, FTDI, PROLIFIC];

pub const CH340: UsbId = UsbId::new(WCH, 0x7523);

/// The bridges that are common on boards. Other devices, such as 3D printers, have them too.
const BRIDGES: [Bridge; 6] = [
    Bridge::new(CH340, "CH340", "wch-ic.com"),
    Bridge::new(UsbId::new(WCH, 0x55d3), "CH343", "wch-ic.com"),
    Bridge::new(UsbId::new(WCH, 0x55d4), "CH9102", "wch-ic.com"),
    Bridge::new(UsbId::new(SILICON_LABS, 0xea60), "CP210x", "silabs.com"),
    Bridge::new(UsbId::new(FTDI, 0x6001), "FT232", "ftdichip.com"),
    Bridge::new(UsbId::new(FTDI, 0x6015), "FT231X", "ftdichip.com"),
];

/// Bootloaders that are a drive or a DFU device, and have no serial port.
const PORTLESS_BOOTLOADERS: [UsbId; 4] = [
    UsbId::new(ARDUINO, 0x0369),      // Uno R4 Minima
    UsbId::new(ARDUINO, 0x0374),      // Nano R4
    UsbId::new(RASPBERRY_PI, 0x0003), // Pico
    UsbId::new(RASPBERRY_PI, 0x000f), // Pico 2, whose sketches use the same number
];

/// Anything shorter is what its maker gives every chip, as the CP2102's 0001 is.
const SHORTEST_OWN_SERIAL_NUMBER: usize = 6;
/// Every copy of the FT232 has it.
const COPIED_SERIAL_NUMBER: &str = "A50285BI";

/// A USB-to-serial chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bridge {
    id: UsbId,
    pub name: &'static str,
    pub driver_site: &'static str,
}

impl Bridge {
    const fn new(id: UsbId, name: &'static str, driver_site: &'static str) -> Self {
        Self {
            id,
            name,
            driver_site,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsbId {
    pub vendor: u16,
    pub product: u16,
}

impl UsbId {
    pub const fn new(vendor: u16, product: u16) -> Self {
        Self { vendor, product }
    }

    pub fn bridge(self) -> Option<Bridge> {
        BRIDGES.into_iter().find(|bridge| bridge.id == self)
    }

    /// This holds for rare bridges too, which discovery leaves alone.
    pub fn is_from_bridge_vendor(self) -> bool {
        BRIDGE_VENDORS.contains(&self.vendor)
    }

    pub fn is_portless_bootloader(self) -> bool {
        PORTLESS_BOOTLOADERS.contains(&self)
    }

    pub fn is_likely_box(self) -> bool {
        BOARD_VENDORS.contains(&self.vendor) || self.bridge().is_some()
    }
}

impl fmt::Display for UsbId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:04x}:{:04x}", self.vendor, self.product)
    }
}

/// What a USB device says of itself. `togyz ports --json` prints these fields by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internals", derive(serde::Deserialize))]
pub struct Usb {
    pub vendor_id: u16,
    pub product_id: u16,
    pub manufacturer: Option<String>,
    pub product: Option<String>,
    pub serial_number: Option<String>,
}

impl Usb {
    pub fn id(&self) -> UsbId {
        UsbId::new(self.vendor_id, self.product_id)
    }

    /// Unless other devices have the same.
    pub fn own_serial_number(&self) -> Option<&str> {
        self.serial_number.as_deref().filter(|&number| {
            number.trim_start_matches('0').len() >= SHORTEST_OWN_SERIAL_NUMBER
                && number != COPIED_SERIAL_NUMBER
        })
    }

    /// What people may know it by. It is safe in a terminal.
    pub fn name(&self) -> String {
        let bridge = self.id().bridge().map(|bridge| bridge.name);
        match self
            .product
            .as_deref()
            .or(self.manufacturer.as_deref())
            .or(bridge)
        {
            Some(name) => name.escape_debug().to_string(),
            None => format!("USB {}", self.id()),
        }
    }

    /// The device's own strings are escaped, so this is safe in a terminal.
    pub fn describe(&self) -> String {
        let mut words = vec![self.id().to_string()];
        for name in [&self.manufacturer, &self.product].into_iter().flatten() {
            words.push(name.escape_debug().to_string());
        }
        words.join(" ")
    }
}

impl From<serialport::UsbPortInfo> for Usb {
    fn from(info: serialport::UsbPortInfo) -> Self {
        Self {
            vendor_id: info.vid,
            product_id: info.pid,
            manufacturer: info.manufacturer,
            product: info.product,
            serial_number: info.serial_number,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_udev_line(numbers: &[u16]) -> bool {
        let rule = include_str!("../../packaging/70-togyz.rules");
        let has_all = |line: &str| {
            let mut numbers = numbers.iter();
            numbers.all(|number| line.contains(&format!("{number:04x}")))
        };
        rule.lines().any(has_all)
    }

    #[test]
    fn the_udev_rule_covers_every_identity_that_is_looked_for() {
        for vendor in BOARD_VENDORS {
            assert!(has_udev_line(&[vendor]), "{vendor:04x}");
        }
        let bridges = BRIDGES.map(|bridge| bridge.id);
        for id in bridges.into_iter().chain(PORTLESS_BOOTLOADERS) {
            assert!(has_udev_line(&[id.vendor, id.product]), "{id}");
        }
    }
}
