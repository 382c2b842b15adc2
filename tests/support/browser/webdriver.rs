//! A session of WebDriver over HTTP, which the drivers of Chromium and WebKit speak.

use serde_json::{Value, json};

use super::driver::{Command, timeouts};
use crate::support::http::Client;

pub struct Session {
    port: u16,
    path: String,
}

impl Session {
    pub fn start(port: u16, mut capabilities: Value) -> Self {
        capabilities["timeouts"] = timeouts();
        let path = "/session".into();
        let mut session = Self { port, path };
        let wishes = json!({ "capabilities": { "alwaysMatch": capabilities } });
        let started = session.post("", wishes);
        session.path += &format!("/{}", started["sessionId"].as_str().unwrap());
        session
    }

    pub fn send(&self, command: Command, parameters: Value) -> Value {
        let of_element = |what| format!("/element/{}/{what}", parameters["id"].as_str().unwrap());
        match command {
            Command::Navigate => self.post("/url", parameters),
            Command::Refresh => self.post("/refresh", parameters),
            Command::ExecuteScript => self.post("/execute/sync", parameters),
            Command::ElementClick => self.post(&of_element("click"), json!({})),
            Command::GetComputedLabel => self.request("GET", &of_element("computedlabel"), ""),
            Command::PerformActions => self.post("/actions", parameters),
            Command::SetWindowRect => self.post("/window/rect", parameters),
        }
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        self.request("POST", path, &body.to_string())
    }

    fn request(&self, method: &str, path: &str, body: &str) -> Value {
        let line = format!("{method} {}{path}", self.path);
        let answer = Client::to(self.port).request(&line, &[], body);
        let value = answer.json()["value"].take();
        assert_eq!(answer.status, 200, "{value} from {path} {body:.600}");
        value
    }
}
