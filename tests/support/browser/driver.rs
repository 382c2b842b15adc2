//! What each engine has to offer, for a [`Browser`](super::Browser) to be built on it.

use serde_json::{Value, json};

use super::Size;
use super::processes::Processes;
use crate::support::PATIENCE;

/// Those of the WebDriver standard that the tests need, by Marionette's names for them.
/// One that is about an element has it as `id` among its parameters.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Navigate,
    Refresh,
    ExecuteScript,
    ElementClick,
    GetComputedLabel,
    PerformActions,
    SetWindowRect,
}

pub trait Driver {
    /// Gives the command's value, and fails the test if there is an error.
    fn send(&self, command: Command, parameters: Value) -> Value;

    /// The page may get its new size a moment later.
    fn resize(&self, size: Size);

    fn processes(&self) -> &Processes;

    /// Is called when a page has loaded, for an engine that keeps no log of its own.
    fn listen_for_complaints(&self) {}

    fn complaints(&self) -> Vec<Value>;

    fn execute(&self, script: &str) -> Value {
        let parameters = json!({ "script": script, "args": [] });
        self.send(Command::ExecuteScript, parameters)
    }
}

/// A script gives up before its connection does, so that the failure names the script.
pub fn timeouts() -> Value {
    json!({ "script": PATIENCE.as_millis() as u64 * 3 / 4 })
}
