//! HTTP on loopback, with nothing in between, so that a test can send what no client would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};

use serde_json::Value;
use socket2::{Domain, Socket, Type};

use super::PATIENCE;

/// All of 127.0.0.0/8 is loopback, so each number stands for another device on the network.
pub fn device(number: u8) -> Ipv4Addr {
    Ipv4Addr::new(127, 0, 1, number)
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: String,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut fields = self.head.lines().filter_map(|line| line.split_once(':'));
        Some(fields.find(|field| field.0 == name)?.1.trim())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}

pub struct Client {
    reader: BufReader<TcpStream>,
    host: String,
    /// Of an event stream.
    unread: Vec<u8>,
}

impl Client {
    pub fn to(port: u16) -> Self {
        Self::from_device(Ipv4Addr::LOCALHOST, port)
    }

    pub fn from_device(device: Ipv4Addr, port: u16) -> Self {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from((device, 0)).into()).unwrap();
        let server = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        socket.connect(&server.into()).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.set_tcp_nodelay(true).unwrap();
        Self {
            reader: BufReader::new(socket.into()),
            host: server.to_string(),
            unread: Vec::new(),
        }
    }

    pub fn into_stream(self) -> TcpStream {
        self.reader.into_inner()
    }

    pub fn send(&mut self, text: &str) {
        self.reader.get_mut().write_all(text.as_bytes()).unwrap();
    }

    /// `line` is as "GET /state", and each header as "Origin: …".
    pub fn request(&mut self, line: &str, headers: &[&str], body: &str) -> Answer {
        let mut text = format!("{line} HTTP/1.1\r\nContent-Length: {}\r\n", body.len());
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            text += &format!("Host: {}\r\n", self.host);
        }
        for header in headers {
            text += &format!("{header}\r\n");
        }
        self.send(&format!("{text}\r\n{body}"));
        self.answer()
    }

    pub fn get(&mut self, path: &str) -> Answer {
        self.request(&format!("GET {path}"), &[], "")
    }

    /// A stream's body is left for [`message`](Self::message).
    pub fn answer(&mut self) -> Answer {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            let length = self.reader.read_line(&mut head).unwrap();
            assert!(length > 0, "closed after {head:?}");
        }
        let mut answer = Answer {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            head: head.to_lowercase(),
            body: String::new(),
        };
        let length = answer.header("content-length").unwrap_or("0");
        let mut body = (&mut self.reader).take(length.parse().unwrap());
        body.read_to_string(&mut answer.body).unwrap();
        answer
    }

    /// The data of a stream's next event, or nothing at its end.
    pub fn message(&mut self) -> Option<Value> {
        Some(serde_json::from_str(&self.message_text()?).unwrap())
    }

    pub fn message_text(&mut self) -> Option<String> {
        loop {
            let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') else {
                self.read_chunk()?;
                continue;
            };
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            if let Some(json) = line.strip_prefix(b"data:") {
                return Some(String::from_utf8(json.into()).unwrap());
            }
        }
    }

    fn read_chunk(&mut self) -> Option<()> {
        let mut size = String::new();
        self.reader.read_line(&mut size).unwrap();
        let size = usize::from_str_radix(size.trim(), 16).ok()?;
        let mut chunk = vec![0; size + "\r\n".len()];
        self.reader.read_exact(&mut chunk).unwrap();
        self.unread.extend(&chunk[..size]);
        (size > 0).then_some(())
    }

    /// Fails the test unless the other end closes.
    pub fn await_closing(&mut self) {
        if let Err(error) = self.reader.read_to_end(&mut Vec::new()) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
    }
}
