//! The live page's WebSocket, with a test in the browser's place.

use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};

use super::http::Client;

pub struct PageSocket(pub WebSocket<TcpStream>);

impl PageSocket {
    /// A refusal gives its status.
    pub fn open(client: Client, language: &str, secret: Option<&str>) -> Result<Self, u16> {
        let stream = client.into_stream();
        let address = format!(
            "ws://{}/page/socket/{language}",
            stream.peer_addr().unwrap()
        );
        let mut request = ClientRequestBuilder::new(address.parse().unwrap());
        for protocol in ["togyz"].into_iter().chain(secret) {
            request = request.with_sub_protocol(protocol);
        }
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                Err(answer.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// The next one, or nothing once the socket has closed. It sends no heartbeat.
    pub fn message_text(&mut self) -> Option<String> {
        match self.0.read() {
            Ok(Message::Text(text)) => Some(text.as_str().into()),
            Err(tungstenite::Error::Io(error))
                if error.kind() == std::io::ErrorKind::WouldBlock =>
            {
                panic!("the socket neither speaks nor closes")
            }
            Ok(_) | Err(_) => None,
        }
    }

    pub fn message(&mut self) -> Option<Value> {
        Some(serde_json::from_str(&self.message_text()?).unwrap())
    }

    pub fn skip_what_has_come(&mut self) {
        self.0.get_ref().set_nonblocking(true).unwrap();
        while self.0.read().is_ok() {}
        self.0.get_ref().set_nonblocking(false).unwrap();
    }

    pub fn send(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// Tells whether it was done.
    pub fn request(&mut self, id: u64, request: Value) -> bool {
        self.send(&json!({ "id": id, "request": request }).to_string());
        let mut messages = std::iter::from_fn(|| self.message());
        let answer = messages.find(|message| message["answers"] == id);
        answer.unwrap()["isDone"] == true
    }
}
