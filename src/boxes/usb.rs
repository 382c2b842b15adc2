//! USB identities, and which of them belong to boards that a box may be built on.

use serde::Serialize;

const ARDUINO_VENDORS: [u16; 2] = [
    0x2341, // Arduino SA
    0x2a03, // arduino.org
];

const OTHER_BOARD_VENDORS: [u16; 3] = [
    0x1b4f, // SparkFun
    0x239a, // Adafruit
    0x2e8a, // Raspberry Pi
];

pub const CH340: UsbId = UsbId::new(0x1a86, 0x7523);
const CH9102: UsbId = UsbId::new(0x1a86, 0x55d4);
const CP210X: UsbId = UsbId::new(0x10c4, 0xea60);
const FT232: UsbId = UsbId::new(0x0403, 0x6001);

/// The USB-to-serial chips on clones. Other devices, such as 3D printers, have them too.
const BRIDGES: [UsbId; 4] = [CH340, CH9102, CP210X, FT232];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct UsbId {
    pub vendor: u16,
    pub product: u16,
}

impl UsbId {
    const fn new(vendor: u16, product: u16) -> Self {
        Self { vendor, product }
    }
}

/// What a USB device says of itself. `togyz ports --json` prints these fields by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Usb {
    pub vendor_id: u16,
    pub product_id: u16,
    pub manufacturer: Option<String>,
    pub product: Option<String>,
    pub serial_number: Option<String>,
}

impl Usb {
    pub fn is_arduino(&self) -> bool {
        ARDUINO_VENDORS.contains(&self.vendor_id)
    }

    pub fn is_likely_box(&self) -> bool {
        self.is_arduino()
            || OTHER_BOARD_VENDORS.contains(&self.vendor_id)
            || BRIDGES.contains(&UsbId::new(self.vendor_id, self.product_id))
    }

    /// The device's own strings are escaped, so this is safe in a terminal.
    pub fn describe(&self) -> String {
        let mut words = vec![format!("{:04x}:{:04x}", self.vendor_id, self.product_id)];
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
