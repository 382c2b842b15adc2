//! Where the page listens, and the address to tell people.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use if_addrs::Interface;

use crate::controls::{Reach, Site};

/// For the switch in the window.
pub const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 8080);

/// How the names begin of networks that exist only inside the machine. Windows gives the names
/// that it shows to people, such as "VMware Network Adapter VMnet8" and "vEthernet (WSL)".
const INNER_NETWORKS: [&str; 10] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "lxc",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
];

/// How the hardware addresses begin of VirtualBox's and VMware's own adapters, which Windows may
/// call just "Ethernet 2".
const INNER_HARDWARE: [&[u8]; 2] = [&[0x0a, 0x00, 0x27], &[0x00, 0x50, 0x56, 0xc0]];

/// Parts of the names of tunnels, which Windows seldom marks as such.
const TUNNELS: [&str; 7] = [
    "vpn",
    "wireguard",
    "wintun",
    "tailscale",
    "zerotier",
    "nordlynx",
    "warp",
];

/// It is set aside for examples, so only the default route leads there.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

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
    /// Their order matters only for a page that is `listening` on all of them.
    pub fn look_up(listening: SocketAddr) -> Self {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(Interface::is_oper_up);
        let adapters = interfaces.iter().map(Adapter::of).collect();
        let has_choice = listening.ip().is_unspecified();
        Self::ranked(adapters, || has_choice.then(address_on_default_route)?)
    }

    /// The route is asked for only where there is a choice.
    fn ranked(mut adapters: Vec<Adapter>, default_route: impl FnOnce() -> Option<IpAddr>) -> Self {
        let choices = adapters.iter().filter(|adapter| can_be_told(adapter.ip));
        let routed = (choices.count() > 1).then(default_route).flatten();
        adapters.sort_by_key(|adapter| {
            let ip = adapter.ip;
            (
                // A tunnel may well have the default route, but no phone in the room is on it.
                adapter.is_tunnel(),
                Some(ip) != routed,
                adapter.is_inner(),
                !is_private(ip),
                is_self_assigned(ip),
                !is_for_homes(ip),
            )
        });
        Self(adapters.iter().map(|adapter| adapter.ip).collect())
    }

    pub fn contains(&self, ip: IpAddr) -> bool {
        self.0.contains(&ip)
    }

    pub fn site(&self, listening: SocketAddr) -> Site {
        let (ip, reach) = match listening.ip() {
            ip if ip.is_loopback() => (ip, Reach::ThisMachine),
            ip if !ip.is_unspecified() => (ip, Reach::Network),
            _ => match self.0.iter().find(|&&ip| can_be_told(ip)) {
                Some(&ip) => (ip, Reach::Network),
                None => (Ipv4Addr::LOCALHOST.into(), Reach::NoNetwork),
            },
        };
        let url = format!("http://{}/", SocketAddr::new(ip, listening.port()));
        Site { url, reach }
    }
}

/// One address of the machine, with what is known of its network.
struct Adapter {
    /// In lower case.
    name: String,
    ip: IpAddr,
    hardware: [u8; 6],
    is_point_to_point: bool,
}

impl Adapter {
    fn of(interface: &Interface) -> Self {
        Self {
            name: interface.name.to_lowercase(),
            ip: interface.ip(),
            hardware: interface.mac_addr.map_or([0; 6], |mac| mac.octets()),
            is_point_to_point: interface.is_p2p(),
        }
    }

    fn is_tunnel(&self) -> bool {
        self.is_point_to_point || TUNNELS.iter().any(|part| self.name.contains(part))
    }

    fn is_inner(&self) -> bool {
        INNER_NETWORKS
            .iter()
            .any(|start| self.name.starts_with(start))
            || INNER_HARDWARE
                .iter()
                .any(|start| self.hardware.starts_with(start))
    }
}

/// None if there is no such route. Connecting by UDP only looks it up: nothing is sent.
fn address_on_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(FAR_AWAY).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Whether a link for phones may have it.
fn can_be_told(ip: IpAddr) -> bool {
    ip.is_ipv4() && !ip.is_loopback()
}

/// An adapter takes such an address when no network has given it one.
fn is_self_assigned(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V4(ip) if ip.is_link_local())
}

fn is_private(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V4(ip) if ip.is_private())
}

fn is_for_homes(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(name: &str, ip: &str) -> Adapter {
        Adapter {
            name: name.to_lowercase(),
            ip: ip.parse().unwrap(),
            hardware: [0; 6],
            is_point_to_point: false,
        }
    }

    /// The link for phones, on a machine that has these beside its Wi-Fi at 10.0.0.5.
    fn link(others: impl IntoIterator<Item = Adapter>, route: Option<&str>) -> String {
        let mut adapters = vec![adapter("Loopback Pseudo-Interface 1", "127.0.0.1")];
        adapters.extend(others);
        adapters.push(adapter("Беспроводная сеть", "10.0.0.5"));
        let addresses = OwnAddresses::ranked(adapters, || route.map(|ip| ip.parse().unwrap()));
        addresses.site(USUAL_ADDRESS).url
    }

    const WI_FI: &str = "http://10.0.0.5:8080/";

    #[test]
    fn the_default_route_tells_the_address_whatever_the_names() {
        let unknown = adapter("Ethernet 3", "192.168.56.1");
        assert_eq!(link([unknown], Some("10.0.0.5")), WI_FI);
        let bridged = adapter("vEthernet (External)", "172.16.0.9");
        let routed = link([bridged], Some("172.16.0.9"));
        assert_eq!(routed, "http://172.16.0.9:8080/");
    }

    #[test]
    fn with_no_default_route_the_networks_inside_the_machine_are_passed_over() {
        let others = [
            adapter("VMware Network Adapter VMnet8", "192.168.80.1"),
            adapter("vEthernet (WSL)", "192.168.144.1"),
            adapter("docker0", "172.17.0.1"),
            adapter("Ethernet", "169.254.3.4"),
            Adapter {
                hardware: [0x0a, 0x00, 0x27, 0, 0, 0x0c],
                ..adapter("Ethernet 2", "192.168.56.1")
            },
        ];
        assert_eq!(link(others, None), WI_FI);
    }

    #[test]
    fn a_tunnel_is_passed_over_though_it_has_the_default_route() {
        let marked = Adapter {
            is_point_to_point: true,
            ..adapter("tun0", "192.168.9.2")
        };
        for tunnel in [marked, adapter("OpenVPN TAP-Windows6", "192.168.9.2")] {
            assert_eq!(link([tunnel], Some("192.168.9.2")), WI_FI);
        }
    }
}
