//! Headless Chromium, through ChromeDriver.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Size;
use super::driver::{Command, Driver};
use super::processes::Processes;
use super::webdriver::Session;

const FLAGS: [&str; 10] = [
    "--headless",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub struct Chromium {
    session: Session,
    processes: Processes,
}

impl Chromium {
    pub fn start() -> Self {
        // The driver takes a free port for IPv6, and gives up if the same is in use for IPv4.
        let started = (0..50).find_map(|_| {
            let home = TempDir::new().unwrap();
            let mut processes = Processes::start("chromedriver", home, |command, _| {
                command.arg("--port=0");
            });
            Some((processes.await_port().ok()?, processes))
        });
        let (port, processes) = started.expect("chromedriver found no port");
        Self {
            session: Session::start(port, capabilities()),
            processes,
        }
    }
}

impl Driver for Chromium {
    fn send(&self, command: Command, parameters: Value) -> Value {
        self.session.send(command, parameters)
    }

    fn resize(&self, Size(width, height): Size) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        let call = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": metrics });
        self.session.post("/goog/cdp/execute", call);
    }

    fn processes(&self) -> &Processes {
        &self.processes
    }

    fn complaints(&self) -> Vec<Value> {
        let log = self.session.post("/se/log", json!({ "type": "browser" }));
        let mut entries = log.as_array().unwrap().clone();
        entries.retain(|entry| entry["source"] != "network");
        entries
    }
}

fn capabilities() -> Value {
    let mut flags = FLAGS.to_vec();
    // Chromium will not start as root otherwise.
    if rustix::process::geteuid().is_root() {
        flags.push("--no-sandbox");
    }
    json!({
        "goog:chromeOptions": { "args": flags },
        "goog:loggingPrefs": { "browser": "WARNING" },
    })
}
