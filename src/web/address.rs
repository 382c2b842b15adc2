//! Where the page listens, and the address to tell people.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::Interface;

use crate::controls::{Reach, Site};

/// For the switch in the window.
pub const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 8080);

/// How the names begin of networks that exist only inside the machine.
const INNER_NETWORKS: [&str; 8] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "lxc",
    "vmnet",
    "vbox",
    "virtualbox",
];

/// What `--web` takes. A bare port is for this machine alone.
pub fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.to_lowercase();
    let port = text.strip_prefix("localhost:").unwrap_or(&text);
    if let Ok(port) = port.parse() {
        return Ok(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port));
    }
    text.parse().map_err(|_| {
        "give a port up to 65535 for this machine alone, as in 8080, \
         or 0.0.0.0:8080 for the local network"
    })
}

/// The cause and the next step.
pub fn explain(error: &io::Error, address: SocketAddr) -> String {
    let port = address.port();
    let cause = match error.kind() {
        ErrorKind::AddrInUse => format!(
            "port {port} is in use: close the program that has it, \
             or give --web another port, or port 0 for any that is free"
        ),
        ErrorKind::AddrNotAvailable => format!(
            "{} is no address of this machine: give --web 0.0.0.0:{port} for all that it has",
            address.ip()
        ),
        ErrorKind::PermissionDenied => {
            format!("the system forbids port {port}: give --web one above 1023, such as 8080")
        }
        _ => format!("{error}: give --web another address, such as 8080"),
    };
    format!("cannot serve the live page at {address}: {cause}")
}

/// The machine's own addresses, the likeliest for a phone to reach first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnAddresses(Vec<IpAddr>);

impl OwnAddresses {
    pub fn look_up() -> Self {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(Interface::is_oper_up);
        interfaces.sort_by_key(|interface| {
            let ip = interface.ip();
            (is_inner(interface), !is_private(ip), !is_for_homes(ip))
        });
        Self(interfaces.iter().map(Interface::ip).collect())
    }

    pub fn contains(&self, ip: IpAddr) -> bool {
        self.0.contains(&ip)
    }

    pub fn site(&self, listening: SocketAddr) -> Site {
        let (ip, reach) = match listening.ip() {
            ip if ip.is_loopback() => (ip, Reach::ThisMachine),
            ip if !ip.is_unspecified() => (ip, Reach::Network),
            _ => match self.0.iter().find(|ip| ip.is_ipv4() && !ip.is_loopback()) {
                Some(&ip) => (ip, Reach::Network),
                None => (Ipv4Addr::LOCALHOST.into(), Reach::NoNetwork),
            },
        };
        let url = format!("http://{}/", SocketAddr::new(ip, listening.port()));
        Site { url, reach }
    }
}

/// A tunnel counts too.
fn is_inner(interface: &Interface) -> bool {
    let name = interface.name.to_lowercase();
    interface.is_p2p() || INNER_NETWORKS.iter().any(|inner| name.starts_with(inner))
}

fn is_private(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V4(ip) if ip.is_private())
}

fn is_for_homes(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]))
}
