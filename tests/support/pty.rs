//! Pseudo-terminals that stand in for serial ports.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nix::fcntl::OFlag;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::pty::{grantpt, posix_openpt, ptsname_r, unlockpt};
use nix::sys::termios::{SetArg, cfmakeraw, tcgetattr, tcsetattr};
use togyz::internals::{PortInfo, Usb};

/// The program is given a link, which goes before the terminal does. So when it tries the port again,
/// it cannot reach someone else's terminal with the same number.
pub struct Pty {
    pub link: PathBuf,
    pub master: File,
    pub slave: File,
}

impl Pty {
    pub fn at(link: &Path) -> Self {
        let master =
            posix_openpt(OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC | OFlag::O_NONBLOCK)
                .unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname_r(&master).unwrap();
        let slave = File::options()
            .read(true)
            .write(true)
            .custom_flags(OFlag::O_NOCTTY.bits())
            .open(&name)
            .unwrap();
        let mut settings = tcgetattr(&slave).unwrap();
        cfmakeraw(&mut settings);
        tcsetattr(&slave, SetArg::TCSANOW, &settings).unwrap();
        std::os::unix::fs::symlink(name, link).unwrap();
        Self {
            link: link.into(),
            master: OwnedFd::from(master).into(),
            slave,
        }
    }

    pub fn path(&self) -> &str {
        self.link.to_str().unwrap()
    }

    pub fn send(&self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            assert!(
                ready(&self.master, PollFlags::POLLOUT, super::PATIENCE),
                "nothing reads the port"
            );
            bytes = &bytes[(&self.master).write(bytes).unwrap_or(0)..];
        }
    }

    /// What the program has written, waiting at most so long for it to begin.
    pub fn receive(&self, wait: Duration) -> Vec<u8> {
        let mut bytes = vec![0; 4096];
        let length = if ready(&self.master, PollFlags::POLLIN, wait) {
            (&self.master).read(&mut bytes).unwrap_or(0)
        } else {
            0
        };
        bytes.truncate(length);
        bytes
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.link);
    }
}

pub fn ready(file: &impl AsFd, flags: PollFlags, wait: Duration) -> bool {
    poll(
        &mut [PollFd::new(file.as_fd(), flags)],
        PollTimeout::try_from(wait).unwrap(),
    )
    .is_ok_and(|count| count > 0)
}

pub fn usb_port(path: &Path, vendor_id: u16, product_id: u16) -> PortInfo {
    PortInfo {
        path: path.to_str().unwrap().into(),
        usb: Some(Usb {
            vendor_id,
            product_id,
            ..Usb::default()
        }),
    }
}
