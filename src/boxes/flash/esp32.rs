//! Tells which ESP32 a board has, since its USB identity does not.

use std::io::ErrorKind::TimedOut;
use std::thread::sleep;
use std::time::{Duration, Instant};

use tracing::info;

use super::board::Board;
use super::device::{FlashTarget, open};
use crate::boxes::error::PortError;

/// The speed at which the chip's ROM speaks.
const ROM_BAUD: u32 = 115_200;
const RESET_TIME: Duration = Duration::from_millis(100);
const LISTENING_TIME: Duration = Duration::from_millis(600);
const READ_TIMEOUT: Duration = Duration::from_millis(50);

/// An ESP32, as it names itself.
#[derive(Debug)]
pub enum Chip {
    Of(Board),
    Unknown(String),
}

/// Restarts the board and listens for the greeting of an ESP32's ROM. Nothing is written.
pub fn listen_for_esp32(device: &FlashTarget) -> Result<Option<Chip>, PortError> {
    let Some(port) = device.port() else {
        return Ok(None);
    };
    let mut port = open(port, ROM_BAUD)?;
    let _ = port.set_timeout(READ_TIMEOUT);
    // RTS without DTR holds the chip in reset. Windows's own driver passes RTS on only when DTR is written.
    let _ = port.write_request_to_send(true);
    let _ = port.write_data_terminal_ready(false);
    sleep(RESET_TIME);
    let _ = port.write_request_to_send(false);
    let _ = port.write_data_terminal_ready(false);

    let deadline = Instant::now() + LISTENING_TIME;
    let mut heard = Vec::new();
    let mut buffer = [0; 256];
    while Instant::now() < deadline {
        match port.read(&mut buffer) {
            Ok(length) => heard.extend(&buffer[..length]),
            Err(error) if error.kind() == TimedOut => {}
            Err(_) => break,
        }
    }
    let chip = chip_in_greeting(&String::from_utf8_lossy(&heard));
    info!(?chip, bytes = heard.len(), "listened for an ESP32");
    Ok(chip)
}

/// Newer chips begin with `ESP-ROM:esp32s3-20210327`. All go on with `rst:0x1 (POWERON),boot:0x8`.
fn chip_in_greeting(text: &str) -> Option<Chip> {
    if let Some((_, rest)) = text.split_once("ESP-ROM:") {
        return rest.split('-').next().map(chip_named);
    }
    (text.contains("rst:0x") && text.contains("boot:0x")).then_some(Chip::Of(Board::Esp32))
}

/// esptool writes nothing to the wrong chip, and says `This chip is ESP32-C3, not ESP32-S3`.
pub(super) fn chip_in_refusal(text: &str) -> Option<Chip> {
    let (_, rest) = text.split_once("This chip is ")?;
    rest.split([' ', ',']).next().map(chip_named)
}

fn chip_named(name: &str) -> Chip {
    match name.to_lowercase().replace('-', "").as_str() {
        "esp32" => Chip::Of(Board::Esp32),
        "esp32s2" => Chip::Of(Board::Esp32S2),
        "esp32s3" => Chip::Of(Board::Esp32S3),
        "esp32c3" => Chip::Of(Board::Esp32C3),
        "esp32c6" => Chip::Of(Board::Esp32C6),
        _ => Chip::Unknown(name.into()),
    }
}
