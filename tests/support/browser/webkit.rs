//! Safari's engine, as WebKitGTK's MiniBrowser. It has no headless mode, so it gets a virtual screen.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::driver::{Command, Driver};
use super::processes::Processes;
use super::webdriver::Session;
use super::{PROJECTOR, Size};
use crate::support::virtual_screen::VirtualScreen;

/// Or the window could not be as narrow as a small phone.
const GTK_STYLE: &str = "* { min-width: 0; margin: 0; padding: 0; border-width: 0; }";

pub struct WebKit {
    session: Session,
    processes: Processes,
    _screen: VirtualScreen,
}

impl WebKit {
    pub fn start() -> Self {
        let Size(width, height) = PROJECTOR;
        let screen = VirtualScreen::new(width as u16, height as u16);
        let home = TempDir::new().unwrap();
        let settings = home.path().join(".config/gtk-3.0");
        std::fs::create_dir_all(&settings).unwrap();
        std::fs::write(settings.join("gtk.css"), GTK_STYLE).unwrap();
        let mut processes = Processes::start("WebKitWebDriver", home, |command, _| {
            command
                .args(["--host=127.0.0.1", "--port=0"])
                .env("DISPLAY", &screen.display)
                // Mesa's software OpenGL crashes it now and then. Without it, the die is flat.
                .env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        });
        // With no window manager, the full screen only hides the toolbar, so the page fills the window.
        let options = json!({ "args": ["--automation", "--full-screen"] });
        let capabilities = json!({ "webkitgtk:browserOptions": options });
        Self {
            session: Session::start(processes.await_port().unwrap(), capabilities),
            processes,
            _screen: screen,
        }
    }
}

impl Driver for WebKit {
    fn send(&self, command: Command, parameters: Value) -> Value {
        self.session.send(command, parameters)
    }

    fn resize(&self, Size(width, height): Size) {
        let size = json!({ "width": width, "height": height });
        self.send(Command::SetWindowRect, size);
    }

    fn processes(&self) -> &Processes {
        &self.processes
    }

    /// It misses what went wrong while the page loaded, which the other engines see.
    fn listen_for_complaints(&self) {
        self.execute(
            "window.complaints = [];
            addEventListener('error', ({ message }) => {
                // This only says that a second change of size waits for the next frame.
                if (!message.startsWith('ResizeObserver loop')) complaints.push(message);
            });
            addEventListener('unhandledrejection', ({ reason }) => complaints.push(String(reason)));
            addEventListener('securitypolicyviolation', ({ violatedDirective }) => complaints.push(violatedDirective));",
        );
    }

    fn complaints(&self) -> Vec<Value> {
        serde_json::from_value(self.execute("return complaints")).unwrap()
    }
}
