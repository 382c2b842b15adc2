//! An open serial port, and the loop that joins it to a [`Link`].

use std::time::{Duration, Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::{mpsc, watch};
use tokio_serial::{ClearBuffer, SerialPort, SerialPortBuilderExt, SerialStream};

use super::link::{Link, Report};
use super::system::System;
use super::{DesiredState, PortError};
use crate::controls::Port;

pub const BAUD: u32 = 115_200;

/// A full read is followed by a rest. That allows four times a box's top speed,
/// and keeps a flood from crowding out the other box.
const CHUNK: usize = 256;
const FLOOD_REST: Duration = Duration::from_millis(5);

/// A port's way to the rest of the program.
#[derive(Clone)]
pub struct Wiring {
    pub epoch: Instant,
    pub reports: mpsc::Sender<(Port, Report)>,
    pub wishes: watch::Receiver<DesiredState>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Unplugged,
    Silent,
}

pub struct Serial {
    port: Port,
    stream: SerialStream,
}

impl Serial {
    pub async fn open(port: &Port, baud: u32) -> Result<Self, PortError> {
        let name = port.clone();
        let opening = tokio::task::spawn_blocking(move || {
            let builder = tokio_serial::new(&*name, baud);
            let mut stream = builder
                .open_native_async()
                .map_err(|error| PortError::of_opening(&name, &error, &System::real()))?;
            // A Leonardo is silent without DTR. A pseudo-terminal has none, and needs none.
            let _ = stream.write_data_terminal_ready(true);
            Ok(Self { port: name, stream })
        });
        opening
            .await
            .unwrap_or_else(|error| Err(PortError::Unusable(port.clone(), error.to_string())))
    }

    /// Carries bytes both ways until the device goes or has been silent for too long.
    pub async fn talk(mut self, link: &mut Link, wiring: &mut Wiring) -> Parting {
        link.opened(wiring.epoch.elapsed());
        let parting = self.exchange(link, wiring).await;
        link.lose();
        wiring.pass_on(&self.port, link).await;
        parting
    }

    async fn exchange(&mut self, link: &mut Link, wiring: &mut Wiring) -> Parting {
        let (mut reader, mut writer) = tokio::io::split(&mut self.stream);
        let (mut chunk, mut flooded) = ([0; CHUNK], false);
        loop {
            wiring.pass_on(&self.port, link).await;
            if std::mem::take(&mut flooded) {
                tokio::time::sleep(FLOOD_REST).await;
            }
            let (light, sound) = wiring.wishes.borrow_and_update().show(&self.port);
            link.show(light, sound);
            let deadline = link.deadline().map(|deadline| wiring.epoch + deadline);
            tokio::select! {
                // Reading before the timer keeps a box that spoke while this program stood still.
                biased;
                written = writer.write(&link.outbox), if !link.outbox.is_empty() => match written {
                    Ok(0) | Err(_) => return Parting::Unplugged,
                    Ok(length) => drop(link.outbox.drain(..length)),
                },
                read = reader.read(&mut chunk) => match read {
                    Ok(0) | Err(_) => return Parting::Unplugged,
                    Ok(length) => {
                        link.receive(&chunk[..length], wiring.epoch.elapsed());
                        flooded = length == CHUNK;
                    }
                },
                Ok(()) = wiring.wishes.changed() => {}
                () = crate::waiting::until(deadline) => {}
            }
            if !link.advance(wiring.epoch.elapsed()) {
                return Parting::Silent;
            }
        }
    }
}

impl Drop for Serial {
    /// Closing would wait half a minute for a device that does not take its bytes.
    fn drop(&mut self) {
        let _ = self.stream.clear(ClearBuffer::Output);
    }
}

impl Wiring {
    pub async fn report(&self, port: &Port, report: Report) {
        // With nobody listening, the program is ending.
        let _ = self.reports.send((port.clone(), report)).await;
    }

    async fn pass_on(&self, port: &Port, link: &mut Link) {
        for report in std::mem::take(&mut link.reports) {
            self.report(port, report).await;
        }
    }
}
