//! The real binary, serving its live page on a free port of loopback.

use serde_json::{Value, json};

use super::http::{Answer, Client};
use super::page_socket::PageSocket;
use super::program::Program;

pub struct Served {
    pub program: Program,
    /// The last `web` event.
    pub links: Value,
    pub port: u16,
}

impl Served {
    /// A game in the terminal with no box, and with its input open.
    pub fn start(options: &[&str]) -> Self {
        Self::with_ports(&[&["--keyboard"], options].concat())
    }

    pub fn with_ports(options: &[&str]) -> Self {
        let usual = ["--no-window", "--events", "-", "--web", "0"];
        Self::of(Program::start(&[&usual, options].concat()))
    }

    pub fn of(mut program: Program) -> Self {
        let links = program.wait("web");
        Self::with_links(program, links)
    }

    pub fn with_links(program: Program, links: Value) -> Self {
        Self {
            port: port_in(&links),
            program,
            links,
        }
    }

    pub fn await_new_links(&mut self) {
        self.links = self.program.wait("web");
        self.port = port_in(&self.links);
    }

    /// "url", "south" or "north".
    pub fn link(&self, name: &str) -> String {
        self.links[name].as_str().unwrap().into()
    }

    pub fn secret(&self, seat: &str) -> String {
        self.link(seat).split_once('#').unwrap().1.into()
    }

    pub fn bearer(&self, seat: &str) -> String {
        format!("Authorization: Bearer {}", self.secret(seat))
    }

    pub fn client(&self) -> Client {
        Client::to(self.port)
    }

    pub fn state(&self) -> Value {
        self.client().get("/state").json()
    }

    pub fn post(&self, seat: &str, path: &str, body: &str) -> Answer {
        let line = format!("POST {path}");
        self.client().request(&line, &[&self.bearer(seat)], body)
    }

    /// At the present step. Gives the status.
    pub fn act(&self, seat: &str, mut act: Value) -> u16 {
        act["step"] = self.state()["step"].clone();
        self.post(seat, "/act", &act.to_string()).status
    }

    /// For whoever is to act: a pit that varies, the die, or the first card.
    pub fn make_any_choice(&self) {
        let state = self.state();
        let act = match state["offer"].as_str() {
            Some("die") => json!({ "roll": true }),
            Some(_) => json!({ "card": 1 }),
            None => json!({ "pit": any_pit(&state) }),
        };
        assert_eq!(self.act(state["player"].as_str().unwrap(), act), 200);
    }

    /// A stream that has been let in.
    pub fn follow(&self, path: &str, headers: &[&str]) -> Client {
        let mut client = self.client();
        let answer = client.request(&format!("GET {path}"), headers, "");
        assert_eq!(answer.status, 200, "{answer:?}");
        client
    }

    /// A page's socket, with this secret or as a watcher.
    pub fn socket(&self, secret: Option<&str>) -> PageSocket {
        PageSocket::open(self.client(), "en", secret).unwrap()
    }

    /// The socket of a page that has taken its seat by the link in the events.
    pub fn sit(&self, seat: &str) -> PageSocket {
        let mut page = self.socket(Some(&self.secret(seat)));
        assert_eq!(page.message().unwrap()["seat"], seat);
        page
    }

    /// How many sockets the program has open.
    pub fn sockets(&self) -> usize {
        sockets_of(&self.program)
    }
}

/// A legal one, which is the same at every run.
pub fn any_pit(state: &Value) -> u64 {
    let legal = state["legal"].as_array().unwrap();
    let step = state["step"].as_u64().unwrap() as usize;
    legal[step * 7 % legal.len()].as_u64().unwrap()
}

/// Those of the internet's protocols. The runtime has a pair of its own, for signals.
pub fn sockets_of(program: &Program) -> usize {
    let process = format!("/proc/{}", program.child.id());
    let table_of =
        |kind| std::fs::read_to_string(format!("{process}/net/{kind}")).unwrap_or_default();
    let tables = ["tcp", "tcp6", "udp", "udp6"].map(table_of).concat();
    let is_in_tables = |inode: &str| {
        let mut inodes = tables
            .lines()
            .filter_map(|line| line.split_whitespace().nth(9));
        inodes.any(|listed| listed == inode)
    };
    let files = std::fs::read_dir(format!("{process}/fd")).unwrap();
    files
        .filter_map(|file| std::fs::read_link(file.ok()?.path()).ok())
        .filter(|target| {
            let inode = target
                .to_str()
                .and_then(|name| name.strip_prefix("socket:["));
            inode.is_some_and(|inode| is_in_tables(inode.trim_end_matches(']')))
        })
        .count()
}

fn port_in(links: &Value) -> u16 {
    let url = links["url"].as_str().unwrap();
    let port = url.strip_prefix("http://127.0.0.1:").unwrap();
    port.strip_suffix('/').unwrap().parse().unwrap()
}
