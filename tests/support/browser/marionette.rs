//! Firefox's own form of WebDriver: JSON over TCP, with its length and a colon before each message.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::http::Client;

pub struct Marionette(RefCell<BufReader<TcpStream>>);

impl Marionette {
    pub fn connect(port: u16) -> Self {
        let stream = Client::to(port).into_stream();
        let marionette = Self(RefCell::new(BufReader::new(stream)));
        assert_eq!(marionette.receive()["marionetteProtocol"], 3);
        marionette
    }

    pub fn call(&self, name: &str, parameters: Value) -> Value {
        const REQUEST: u8 = 0;
        // Each is answered before the next is sent, so they need no numbers of their own.
        const NUMBER: u8 = 1;
        let request = json!([REQUEST, NUMBER, name, parameters]).to_string();
        self.send(&request);
        let (_kind, _number, error, mut result): (u8, u8, Value, Value) =
            serde_json::from_value(self.receive()).unwrap();
        assert!(error.is_null(), "{request:.600}: {}", error["message"]);
        result["value"].take()
    }

    fn send(&self, message: &str) {
        let framed = format!("{}:{message}", message.len());
        let mut stream = self.0.borrow_mut();
        stream.get_mut().write_all(framed.as_bytes()).unwrap();
    }

    fn receive(&self) -> Value {
        let mut stream = self.0.borrow_mut();
        let mut prefix = Vec::new();
        stream.read_until(b':', &mut prefix).unwrap();
        let digits = prefix.strip_suffix(b":").expect("Firefox has ended");
        let mut message = vec![0; str::from_utf8(digits).unwrap().parse().unwrap()];
        stream.read_exact(&mut message).unwrap();
        serde_json::from_slice(&message).unwrap()
    }
}
