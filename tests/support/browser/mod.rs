//! Real Chromium with one page, driven through ChromeDriver. It can reach nothing but loopback.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::Receiver;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::http::Client;
use super::program::read_lines;
use super::{PATIENCE, project};

/// In the page's own pixels.
#[derive(Clone, Copy, Debug)]
pub struct Size(pub u32, pub u32);

pub const PHONE: Size = Size(360, 640);
pub const SMALL_PHONE: Size = Size(320, 560);
pub const PHONE_ON_ITS_SIDE: Size = Size(740, 340);
pub const PROJECTOR: Size = Size(1920, 1080);
pub const OLD_PROJECTOR: Size = Size(1024, 768);

/// As WebDriver names them.
pub const TAB: char = '\u{e004}';
pub const ENTER: char = '\u{e007}';
pub const ESCAPE: char = '\u{e00c}';
pub const LEFT: char = '\u{e012}';
pub const RIGHT: char = '\u{e014}';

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

pub struct Browser {
    driver: Driver,
    session: String,
    _home: TempDir,
}

impl Browser {
    pub fn open(url: &str, size: Size) -> Self {
        let home = TempDir::new().unwrap();
        // It takes a free port for IPv6, and gives up if the same is in use for IPv4.
        let started = (0..50).find_map(|_| Driver::start(home.path()));
        let mut browser = Self {
            driver: started.expect("chromedriver found no port"),
            session: String::new(),
            _home: home,
        };
        let session = browser.command("", capabilities());
        browser.session = format!("/{}", session["sessionId"].as_str().unwrap());
        browser.resize(size);
        browser.go_to(url);
        browser
    }

    pub fn go_to(&self, url: &str) {
        // Or a link that differs only in its secret would load nothing.
        self.command("/url", json!({ "url": "about:blank" }));
        self.command("/url", json!({ "url": url }));
        self.wait("document.querySelector('.pit')");
    }

    pub fn reload(&self) {
        self.command("/refresh", json!({}));
    }

    pub fn resize(&self, Size(width, height): Size) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// As a phone does: its scripts stand still, and it closes nothing.
    pub fn fall_asleep(&self) {
        self.devtools("Page.setWebLifecycleState", json!({ "state": "frozen" }));
    }

    pub fn wake_up(&self) {
        self.devtools("Page.setWebLifecycleState", json!({ "state": "active" }));
    }

    /// The value of an expression, which may be a promise.
    pub fn evaluate(&self, expression: &str) -> Value {
        let script = format!("return ({expression})");
        self.command("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// Tries the condition at each change of the page.
    pub fn wait(&self, condition: &str) {
        self.evaluate(&format!(
            "new Promise((resolve) => {{
                const check = () => {{ if ({condition}) {{ observer.disconnect(); resolve(); }} }};
                const observer = new MutationObserver(check);
                observer.observe(document, {{ subtree: true, childList: true, attributes: true }});
                check();
            }})"
        ));
    }

    /// Until a visible element that matches has this in its text.
    pub fn await_text(&self, selector: &str, text: &str) {
        self.wait(&matching(selector, text));
    }

    pub fn text(&self, selector: &str) -> String {
        let text = self.evaluate(&format!("document.querySelector({selector:?}).textContent"));
        text.as_str().unwrap().into()
    }

    /// With the mouse, once there is such an element with this text, and the page takes a tap.
    pub fn tap(&self, selector: &str, text: &str) {
        let element = matching(&format!("{selector}:not([aria-disabled=true])"), text);
        self.wait(&format!(
            "{element} && !('resting' in document.body.dataset)"
        ));
        self.command(&(self.path_of(&element) + "/click"), json!({}));
    }

    pub fn press(&self, key: char) {
        self.wait("!('resting' in document.body.dataset)");
        let strokes = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": strokes });
        self.command("/actions", json!({ "actions": [keyboard] }));
    }

    /// What a screen reader would call the element in focus.
    pub fn focused(&self) -> String {
        let element = self.path_of("document.activeElement");
        let line = format!("GET /session{}{element}/computedlabel", self.session);
        let answer = Client::to(self.driver.port).request(&line, &[], "").json();
        answer["value"].as_str().unwrap().trim().into()
    }

    /// All that axe-core finds, however slight, once nothing is fading any more.
    pub fn accessibility_findings(&self) -> Value {
        if self.evaluate("'axe' in window") == false {
            let axe = std::fs::read_to_string(project("node_modules/axe-core/axe.min.js"));
            let axe = axe.expect("axe-core, which scripts/test installs");
            self.devtools("Runtime.evaluate", json!({ "expression": axe }));
        }
        self.evaluate(
            "Promise.allSettled(document.getAnimations()
                .filter((animation) => animation.effect.getTiming().iterations === 1)
                .map((animation) => animation.finished))
             .then(() => axe.run({ preload: false }))
             .then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]))",
        )
    }

    /// Errors of its scripts, and whatever the content security policy has blocked.
    pub fn complaints(&self) -> Vec<Value> {
        let log = self.command("/se/log", json!({ "type": "browser" }));
        let mut entries = log.as_array().unwrap().clone();
        entries.retain(|entry| entry["source"] != "network");
        entries
    }

    /// Of the element that an expression gives.
    fn path_of(&self, expression: &str) -> String {
        let found = self.evaluate(expression);
        let id = found.as_object().unwrap().values().next().unwrap();
        format!("/element/{}", id.as_str().unwrap())
    }

    fn devtools(&self, method: &str, parameters: Value) {
        self.command(
            "/goog/cdp/execute",
            json!({ "cmd": method, "params": parameters }),
        );
    }

    fn command(&self, path: &str, body: Value) -> Value {
        let line = format!("POST /session{}{path}", self.session);
        let answer = Client::to(self.driver.port).request(&line, &[], &body.to_string());
        let value = answer.json()["value"].take();
        let command = body.to_string();
        assert_eq!(answer.status, 200, "{command:.600}: {}", value["message"]);
        value
    }
}

/// It is killed with its Chromium when this is dropped.
struct Driver {
    process: Child,
    port: u16,
    output: Receiver<String>,
}

impl Driver {
    fn start(home: &Path) -> Option<Self> {
        let mut process = Command::new("chromedriver")
            .arg("--port=0")
            .env("TMPDIR", home)
            .env("XDG_CONFIG_HOME", home)
            .env("LANGUAGE", "en")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .expect("chromedriver, which scripts/test installs");
        let mut driver = Self {
            output: read_lines(process.stdout.take()),
            process,
            port: 0,
        };
        loop {
            let line = driver.output.recv_timeout(PATIENCE).ok()?;
            if let Some((_, port)) = line.split_once("successfully on port ") {
                driver.port = port.trim_end_matches('.').parse().unwrap();
                return Some(driver);
            }
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = killpg(Pid::from_raw(self.process.id() as i32), Signal::SIGKILL);
        let _ = self.process.wait();
    }
}

fn matching(selector: &str, text: &str) -> String {
    format!(
        "[...document.querySelectorAll({selector:?})]
            .find((element) => (element.closest('select') ?? element).checkVisibility() && element.textContent.includes({text:?}))"
    )
}

fn capabilities() -> Value {
    let mut flags = FLAGS.to_vec();
    // Chromium will not start as root otherwise.
    if rustix::process::geteuid().is_root() {
        flags.push("--no-sandbox");
    }
    json!({ "capabilities": { "alwaysMatch": {
        "goog:chromeOptions": { "args": flags },
        "goog:loggingPrefs": { "browser": "WARNING" },
        "timeouts": { "script": PATIENCE.as_millis() as u64 * 3 / 4 },
    } } })
}
