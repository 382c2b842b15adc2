//! A stretch of network on loopback that can be cut as Wi-Fi is: nothing gets through, and nothing is closed.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::spawn;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Open,
    Cut,
    Gone,
}

#[derive(Clone)]
struct Gate(Arc<(Mutex<(Line, u32)>, Condvar)>);

pub struct Proxy {
    pub port: u16,
    gate: Gate,
}

impl Proxy {
    pub fn to(target: u16) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = listener.local_addr().unwrap().port();
        let gate = Gate(Arc::new((Mutex::new((Line::Open, 0)), Condvar::new())));
        let shared = gate.clone();
        spawn(move || {
            for near in listener.incoming().flatten() {
                let Some(cuts) = shared.await_opening() else {
                    return;
                };
                if let Ok(far) = TcpStream::connect((Ipv4Addr::LOCALHOST, target)) {
                    for (from, to) in [(&near, &far), (&far, &near)] {
                        let ends = [from, to].map(|end| end.try_clone().unwrap());
                        let gate = shared.clone();
                        spawn(move || carry(ends, &gate, cuts));
                    }
                }
            }
        });
        Self { port, gate }
    }

    /// The same link, by way of this proxy.
    pub fn link(&self, link: &str) -> String {
        let (_, rest) = link.trim_start_matches("http://").split_once('/').unwrap();
        format!("http://127.0.0.1:{}/{rest}", self.port)
    }

    /// Whatever is sent on the open connections from now on is lost.
    pub fn cut(&self) {
        self.gate.set(Line::Cut);
    }

    pub fn mend(&self) {
        self.gate.set(Line::Open);
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.gate.set(Line::Gone);
        // The listener's thread waits for a connection.
        let _ = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port));
    }
}

impl Gate {
    fn set(&self, line: Line) {
        let (state, changed) = &*self.0;
        let mut state = state.lock().unwrap();
        *state = (line, state.1 + u32::from(line == Line::Cut));
        changed.notify_all();
    }

    /// Gives the number of cuts so far.
    fn await_opening(&self) -> Option<u32> {
        let (state, changed) = &*self.0;
        let state = changed.wait_while(state.lock().unwrap(), |(line, _)| *line == Line::Cut);
        let (line, cuts) = *state.unwrap();
        (line == Line::Open).then_some(cuts)
    }
}

fn carry([mut from, mut to]: [TcpStream; 2], gate: &Gate, cuts: u32) {
    let _ = to.set_nodelay(true);
    let mut buffer = [0; 16 * 1024];
    loop {
        let length = from.read(&mut buffer).unwrap_or(0);
        let is_whole = gate.await_opening() == Some(cuts);
        if length == 0 || !is_whole || to.write_all(&buffer[..length]).is_err() {
            let _ = to.shutdown(Shutdown::Write);
            return;
        }
    }
}
