//! Headless Firefox, through Marionette. That is built in, whereas Debian 12 has no geckodriver.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Size;
use super::driver::{Command, Driver, timeouts};
use super::marionette::Marionette;
use super::processes::Processes;

const PREFERENCES: &str = include_str!("firefox_preferences.js");

pub struct Firefox {
    marionette: Marionette,
    processes: Processes,
}

impl Firefox {
    pub fn start() -> Self {
        // Ubuntu's Firefox is a snap, which cannot see the system's temporary folder.
        let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        std::fs::write(home.path().join("user.js"), PREFERENCES).unwrap();
        let mut processes = Processes::start("firefox", home, |command, home| {
            command
                .args(["--headless", "--no-remote", "--marionette"])
                // For `execute_in_window`.
                .arg("--remote-allow-system-access")
                .arg("--profile")
                .arg(home)
                .env("MOZ_CRASHREPORTER_DISABLE", "1")
                // It then ends rather than connect beyond this machine, and lets its remote
                // settings be switched off.
                .env("MOZ_DISABLE_NONLOCAL_CONNECTIONS", "1");
        });
        let marionette = Marionette::connect(processes.await_port().unwrap());
        marionette.call("WebDriver:NewSession", json!({ "timeouts": timeouts() }));
        Self {
            marionette,
            processes,
        }
    }

    /// In Firefox's own window, around the page.
    fn execute_in_window(&self, script: &str) -> Value {
        let enter = |context| {
            let parameters = json!({ "value": context });
            self.marionette.call("Marionette:SetContext", parameters);
        };
        enter("chrome");
        let value = self.execute(script);
        enter("content");
        value
    }
}

impl Driver for Firefox {
    fn send(&self, command: Command, parameters: Value) -> Value {
        let name = format!("WebDriver:{command:?}");
        self.marionette.call(&name, parameters)
    }

    /// No window can be as narrow as a phone, but the page's frame in it can have any size.
    fn resize(&self, Size(width, height): Size) {
        self.execute_in_window(&format!(
            "const {{ style }} = gBrowser.selectedBrowser;
            style.minWidth = style.maxWidth = '{width}px';
            style.minHeight = style.maxHeight = '{height}px';"
        ));
    }

    fn processes(&self) -> &Processes {
        &self.processes
    }

    /// The log also has what Firefox says of itself, and warnings of every foreign CSS prefix.
    fn complaints(&self) -> Vec<Value> {
        let errors = self.execute_in_window(
            "return Services.console.getMessageArray()
                .map(({ message }) => message)
                .filter((message) => message.startsWith('[JavaScript Error') && message.includes('http://127.'))",
        );
        serde_json::from_value(errors).unwrap()
    }
}
