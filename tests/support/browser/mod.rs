//! A real browser with one page, in any of three engines. It reaches nothing but loopback.

mod chromium;
mod driver;
mod firefox;
mod marionette;
mod processes;
mod webdriver;
mod webkit;

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use self::driver::{Command, Driver};
use super::program::await_that;
use super::project;

/// In the page's own pixels.
#[derive(Clone, Copy, Debug)]
pub struct Size(pub u32, pub u32);

pub const PHONE: Size = Size(360, 640);
pub const SMALL_PHONE: Size = Size(320, 568);
pub const PHONE_ON_ITS_SIDE: Size = Size(740, 340);
pub const PROJECTOR: Size = Size(1920, 1080);
pub const OLD_PROJECTOR: Size = Size(1024, 768);

/// As WebDriver names them.
pub const TAB: char = '\u{e004}';
pub const ENTER: char = '\u{e007}';
pub const ESCAPE: char = '\u{e00c}';
pub const LEFT: char = '\u{e012}';
pub const RIGHT: char = '\u{e014}';

/// Makes three tests of each `fn name(engine: Engine)`: `name::chromium`, `name::firefox` and `name::webkit`.
#[allow(unused_macros)] // The benchmarks have no tests.
macro_rules! in_every_engine {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use $crate::support::browser::Engine;

            #[test]
            fn chromium() {
                super::$test(Engine::Chromium);
            }

            #[test]
            fn firefox() {
                super::$test(Engine::Firefox);
            }

            #[test]
            fn webkit() {
                super::$test(Engine::WebKit);
            }
        }
    )+};
}
#[allow(unused_imports)] // As above.
pub(crate) use in_every_engine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

impl Engine {
    /// Starts a browser, and waits until it shows the board.
    pub fn open(self, url: &str, size: Size) -> Browser {
        let driver: Box<dyn Driver> = match self {
            Self::Chromium => Box::new(chromium::Chromium::start()),
            Self::Firefox => Box::new(firefox::Firefox::start()),
            Self::WebKit => Box::new(webkit::WebKit::start()),
        };
        let browser = Browser { driver };
        browser.resize(size);
        browser.go_to(url);
        browser
    }
}

pub struct Browser {
    driver: Box<dyn Driver>,
}

impl Browser {
    /// For a test that needs a page but is about something else, so that one engine will do.
    pub fn open(url: &str, size: Size) -> Self {
        Engine::Chromium.open(url, size)
    }

    pub fn go_to(&self, url: &str) {
        // Or a link that differs only in its secret would load nothing.
        for url in ["about:blank", url] {
            self.driver.send(Command::Navigate, json!({ "url": url }));
        }
        self.driver.listen_for_complaints();
        self.wait("document.querySelector('.pit')");
    }

    pub fn reload(&self) {
        self.driver.send(Command::Refresh, json!({}));
        self.driver.listen_for_complaints();
    }

    pub fn resize(&self, size @ Size(width, height): Size) {
        self.driver.resize(size);
        await_that(&format!("the page has {size:?}"), || {
            self.evaluate("[innerWidth, innerHeight]") == json!([width, height])
        });
    }

    /// As a phone does: it stands still, and closes nothing. It takes no command until it wakes.
    pub fn fall_asleep(&self) {
        self.driver.processes().signal(Signal::SIGSTOP);
    }

    pub fn wake_up(&self) {
        self.driver.processes().signal(Signal::SIGCONT);
    }

    /// The value of an expression, which may be a promise.
    pub fn evaluate(&self, expression: &str) -> Value {
        self.driver.execute(&format!("return ({expression})"))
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
        self.send_to(&element, Command::ElementClick);
    }

    pub fn press(&self, key: char) {
        self.wait("!('resting' in document.body.dataset)");
        let strokes = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": strokes });
        let actions = json!({ "actions": [keyboard] });
        self.driver.send(Command::PerformActions, actions);
    }

    /// What a screen reader would call the element in focus.
    pub fn focused(&self) -> String {
        let label = self.send_to("document.activeElement", Command::GetComputedLabel);
        label.as_str().unwrap().trim().into()
    }

    /// All that axe-core finds, however slight, once nothing is fading any more.
    pub fn accessibility_findings(&self) -> Value {
        if self.evaluate("'axe' in window") == false {
            let axe = std::fs::read_to_string(project("node_modules/axe-core/axe.min.js"));
            let axe = axe.expect("axe-core, which scripts/test installs");
            self.driver.execute(&axe);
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
        self.driver.complaints()
    }

    /// To the element that an expression gives.
    fn send_to(&self, expression: &str, command: Command) -> Value {
        let found = self.evaluate(expression);
        let id = found.as_object().and_then(|it| it.values().next());
        let id = id.unwrap_or_else(|| panic!("the page has no {expression}"));
        self.driver.send(command, json!({ "id": id }))
    }
}

fn matching(selector: &str, text: &str) -> String {
    format!(
        "[...document.querySelectorAll({selector:?})]
            .find((element) => (element.closest('select') ?? element).checkVisibility() && element.textContent.includes({text:?}))"
    )
}
