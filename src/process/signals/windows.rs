//! What Windows has for signals: Ctrl+C, Ctrl+Break, the console's closing, logging off and shutting down.

use std::fmt;

use anyhow::Result;
use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use crate::process::exit;

#[derive(Clone, Copy, Debug)]
pub struct Signal(u32);

impl Signal {
    /// With the status that Windows itself would give.
    pub fn end_program(self) -> ! {
        exit::at_once(STATUS_CONTROL_C_EXIT)
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "console event {}", self.0)
    }
}

/// From now on, an event that would kill the program asks it to end.
pub fn catch() -> Result<()> {
    // SAFETY: the handler lasts as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) };
    Ok(())
}

/// Windows calls it on a new thread, and would end the process as soon as it returned.
extern "system" fn handle(event: u32) -> BOOL {
    super::obey(Signal(event))
}

pub fn survive_file_size_limit() {}

pub fn on_suspension(_: impl Fn() + Send + 'static, _: impl Fn() + Send + 'static) -> Result<()> {
    Ok(())
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn await_foreground() {}
