//! Tells a board by its USB identity. The numbers are those in each core's boards.txt.

use anyhow::{Result, bail};

use super::board::Board;
use super::device::FlashTarget;
use super::sketch_tool::SketchTool;
use crate::boxes::usb::{ADAFRUIT, ARDUINO, ARDUINO_ORG, ESPRESSIF, RASPBERRY_PI, SPARKFUN, UsbId};

/// What a port may hold if it says nothing of its board, the likeliest first.
/// A wrong guess at the chip writes nothing: the bootloader does not answer, or names another chip.
pub const CLONES: [Board; 3] = [Board::Uno, Board::NanoOld, Board::Mega];

const MICROPYTHON_PICO: UsbId = UsbId::new(RASPBERRY_PI, 0x0005);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identification {
    Known(Board),
    /// One of the [`CLONES`], or an ESP32.
    BehindBridge,
    /// One of the [`CLONES`], if anything.
    NotUsb,
    /// One of the [`CLONES`] behind a rare bridge, or no board at all.
    UnknownMaker,
    UnknownBoard,
}

/// The board that the user named counts, unless the device plainly is something else.
pub fn identify(device: &FlashTarget, named: Option<Board>) -> Result<Identification> {
    let Some(id) = device.usb_id() else {
        return Ok(named.map_or(Identification::NotUsb, Identification::Known));
    };
    refuse_8_mhz(id)?;
    match (board_of(id), named) {
        (Some(Board::Esp32), Some(Board::NanoEsp32)) => bail!(
            "{device} is another ESP32, or a Nano ESP32 in its chip's own bootloader: \
             take any wire off the Nano's B1, press its reset, and flash again"
        ),
        (Some(_), None) if id == MICROPYTHON_PICO => bail!(
            "{device} runs MicroPython, which does not tell which Pico it is: \
             name it with --board pico, pico-w, pico-2 or pico-2-w"
        ),
        (Some(found), Some(named)) if found.family() != named.family() => bail!(
            "{device} is the {found}, and not the {named}: leave out --board, or name another port"
        ),
        (_, Some(board)) | (Some(board), None) => Ok(Identification::Known(board)),
        (None, None) if id.is_from_bridge_vendor() => Ok(Identification::BehindBridge),
        (None, None) if id.is_likely_box() => Ok(Identification::UnknownBoard),
        (None, None) => Ok(Identification::UnknownMaker),
    }
}

pub(super) fn board_of(id: UsbId) -> Option<Board> {
    let board = match (id.vendor, id.product) {
        (ARDUINO, 0x0001 | 0x0043 | 0x0243 | 0x0062 | 0x006a) => Board::Uno,
        (ARDUINO_ORG, 0x0043 | 0x0057) => Board::Uno,
        (ARDUINO | ARDUINO_ORG, 0x0010 | 0x0042 | 0x0210 | 0x0242) => Board::Mega,
        (ARDUINO | ARDUINO_ORG, 0x003f | 0x0044) => Board::Mega, // the ADK
        (ARDUINO | ARDUINO_ORG, 0x0036 | 0x8036) => Board::Leonardo,
        (ARDUINO | ARDUINO_ORG, 0x0037 | 0x8037 | 0x0237 | 0x8237) => Board::Micro,
        (SPARKFUN, 0x9205 | 0x9206) => Board::ProMicro,
        (ARDUINO, 0x0058) => Board::NanoEvery,
        (ARDUINO, 0x0069 | 0x0369) => Board::UnoR4Minima,
        (ARDUINO, 0x1002 | 0x006d) => Board::UnoR4Wifi,
        (ARDUINO, 0x0074 | 0x0374) => Board::NanoR4,
        (ARDUINO, 0x0070) => Board::NanoEsp32,
        (RASPBERRY_PI, product) => pico_of(product)?,
        (ESPRESSIF, 0x0002) => Board::Esp32S2,
        (ESPRESSIF, _) => Board::Esp32,
        _ => return None,
    };
    Some(board)
}

/// A Pico's number depends on its program, whose keyboard, mouse or joystick changes the high byte.
fn pico_of(product: u16) -> Option<Board> {
    let board = match product.to_be_bytes() {
        [0xf0 | 0xf1, 0x0a] => Board::PicoW,
        [0xf0 | 0xf1, 0x0f] => Board::Pico2W,
        [0x00 | 0x01 | 0x40 | 0x41 | 0x80 | 0x81 | 0xc0 | 0xc1, 0x0a] => Board::Pico,
        [0x00 | 0x01 | 0x40 | 0x41 | 0x80 | 0x81 | 0xc0 | 0xc1, 0x0f] => Board::Pico2,
        // The bootloader, MicroPython and the Mbed core.
        [0x00, 0x03 | 0x05 | 0xc0] => Board::Pico,
        // A program made with the Pico SDK.
        [0x00, 0x09] => Board::Pico2,
        _ => return None,
    };
    Some(board)
}

/// Whether this is the bootloader of a Leonardo, a Micro or a Pro Micro.
pub(super) fn is_avr_bootloader(id: UsbId) -> bool {
    matches!(
        (id.vendor, id.product),
        (ARDUINO | ARDUINO_ORG, 0x0036 | 0x0037 | 0x0237) | (SPARKFUN, 0x9205)
    )
}

/// These have a Leonardo's chip, so avrdude would see nothing wrong.
pub(super) fn refuse_8_mhz(id: UsbId) -> Result<()> {
    let name = match (id.vendor, id.product) {
        (SPARKFUN, 0x9203 | 0x9204) => "3.3 V Pro Micro",
        (SPARKFUN, 0x9207 | 0x9208) => "LilyPad USB",
        (SPARKFUN, 0xf100 | 0xf101) => "Fio v3",
        (ADAFRUIT, 0x0004 | 0x8004) => "Flora",
        (ADAFRUIT, 0x000a | 0x800a) => "Bluefruit Micro",
        (ADAFRUIT, 0x000c | 0x800c) => "Feather 32u4",
        (ADAFRUIT, 0x000d | 0x800d) => "3 V ItsyBitsy 32u4",
        (ADAFRUIT, 0x0011 | 0x8011) => "Circuit Playground Classic",
        _ => return Ok(()),
    };
    bail!(
        "this {name} ({id}) runs at 8 MHz, and the 16 MHz firmware would take its USB away, so nothing was written: \
         write out the sketch with `togyz flash --sketch DIR`, and upload that with {} set to this very board",
        SketchTool::here()
    )
}
