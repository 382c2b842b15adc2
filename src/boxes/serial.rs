//! An open serial port, and the loop that joins it to a [`Link`]. A port's task calls
//! [`SerialConnection::open`] and then [`SerialConnection::serve`].

use std::io;
use std::time::{Duration, Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::task::spawn_blocking;
use tokio_serial::{ClearBuffer, SerialPort, SerialPortBuilderExt, SerialStream};

use super::channels::PortChannels;
use super::error::PortError;
use super::join::join;
use super::link::{Link, NextStep, READ_SIZE};
use super::report::Report;
use super::system::System;
use crate::basics::time::Moment;
use crate::controls::Port;
use crate::process::waiting::until;

/// A full read is followed by a rest. That allows four times a box's top speed,
/// and keeps a flood from crowding out the other box.
const FLOOD_REST: Duration = Duration::from_millis(5);
/// A deadline that is missed by so much shows that this program stood still.
const STANDSTILL: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CloseReason {
    /// Reading or writing failed, as when the cable is pulled. With the system's words for it.
    Disconnected(String),
    /// No valid message came in time.
    Silent,
}

pub struct SerialConnection {
    port: Port,
    stream: SerialStream,
}

impl SerialConnection {
    pub async fn open(port: &Port, baud: u32) -> Result<Self, PortError> {
        let port = port.clone();
        join(spawn_blocking(move || Self::open_blocking(port, baud))).await
    }

    fn open_blocking(port: Port, baud: u32) -> Result<Self, PortError> {
        let mut stream = tokio_serial::new(&*port, baud)
            .open_native_async()
            .map_err(|error| PortError::from_open_error(&port, &error, &System::real()))?;
        // Boards with their own USB are silent without DTR, and DTR without RTS holds an ESP32's
        // boot pin. Windows opens a port with neither, so RTS goes first. A pseudo-terminal has none.
        let _ = stream.write_request_to_send(true);
        let _ = stream.write_data_terminal_ready(true);
        Ok(Self { port, stream })
    }

    pub fn port(&self) -> &Port {
        &self.port
    }

    /// Carries bytes both ways until the device goes or has been silent for too long.
    /// The link's moments count from `epoch`.
    pub async fn serve(
        mut self,
        link: &mut Link,
        channels: &mut PortChannels,
        epoch: Instant,
    ) -> CloseReason {
        link.handle_opened(epoch.elapsed());
        let reason = match self.exchange_until_silent(link, channels, epoch).await {
            Ok(()) => CloseReason::Silent,
            Err(error) => CloseReason::Disconnected(error.to_string()),
        };
        link.handle_closed();
        forward_reports(&self.port, link, channels).await;
        reason
    }

    async fn exchange_until_silent(
        &mut self,
        link: &mut Link,
        channels: &mut PortChannels,
        epoch: Instant,
    ) -> io::Result<()> {
        let mut buffer = [0; READ_SIZE];
        let mut needs_rest = false;
        loop {
            forward_reports(&self.port, link, channels).await;
            if needs_rest {
                tokio::time::sleep(FLOOD_REST).await;
                needs_rest = false;
            }
            link.set_indicators(channels.desired.borrow_and_update().indicators(&self.port));
            let deadline = link.deadline().map(|deadline| epoch + deadline);
            let (mut reader, mut writer) = tokio::io::split(&mut self.stream);
            tokio::select! {
                biased;
                written = writer.write(link.output()), if !link.output().is_empty() => {
                    link.consume_output(at_least_one_byte(written)?);
                }
                read = reader.read(&mut buffer) => {
                    let length = at_least_one_byte(read)?;
                    crate::process::crash::test_point("box");
                    link.handle_bytes(&buffer[..length], epoch.elapsed());
                    needs_rest = length == READ_SIZE;
                }
                Ok(()) = channels.desired.changed() => {}
                () = until(deadline) => {}
            }
            if self.advance(link, epoch.elapsed())? == NextStep::Close {
                return Ok(());
            }
        }
    }

    /// Lets time pass, but lets no box be judged on bytes that have come and were not read.
    fn advance(&mut self, link: &mut Link, now: Moment) -> io::Result<NextStep> {
        let Some(overdue) = link.deadline().and_then(|due| now.checked_sub(due)) else {
            return Ok(NextStep::KeepOpen);
        };
        if overdue > STANDSTILL {
            link.handle_standstill(now);
        }
        // After a stop, tokio's timers go off before it has looked at the ports.
        let mut buffer = [0; READ_SIZE];
        match self.stream.try_read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            read => link.handle_bytes(&buffer[..at_least_one_byte(read)?], now),
        }
        Ok(link.advance(now))
    }
}

impl Drop for SerialConnection {
    /// Closing would wait half a minute for a device that does not take its bytes.
    fn drop(&mut self) {
        let _ = self.stream.clear(ClearBuffer::Output);
    }
}

/// A read or write of no bytes means that the device is gone.
fn at_least_one_byte(transferred: io::Result<usize>) -> io::Result<usize> {
    match transferred? {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        length => Ok(length),
    }
}

async fn forward_reports(port: &Port, link: &mut Link, channels: &PortChannels) {
    // First, so that a press finds the clock as it should stand.
    if let Some(heard) = link.take_heard() {
        channels.report(port, Report::Heard(heard)).await;
    }
    for report in link.take_reports() {
        channels.report(port, report).await;
    }
}
