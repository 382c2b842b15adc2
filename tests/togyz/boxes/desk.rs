//! A made-up machine for the real binary: its home folder, its programs and its USB devices.
//! The binary sees nothing of the real machine's.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Device;
use crate::support::program::{Finished, Program, command};
use crate::support::pty::Pty;
use crate::support::sim_box::SimBox;

/// Between the arguments that a stand-in notes.
const SEPARATOR: char = '|';

pub struct Desk {
    root: TempDir,
    ports: Vec<Value>,
    /// Where the next devices go. With none, each has a socket of its own, named after it.
    socket: Option<String>,
}

impl Desk {
    pub fn new() -> Self {
        Self {
            root: TempDir::new().unwrap(),
            ports: Vec::new(),
            socket: None,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn new_path(&self, name: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn write(&self, name: &str, content: &str) {
        fs::write(self.new_path(name), content).unwrap();
    }

    pub fn link(&self, name: &str, target: &Path) {
        symlink(target, self.new_path(name)).unwrap();
    }

    /// Puts a stand-in for a tool here. It notes its arguments, and runs the script. `bin` is on the path.
    pub fn install(&self, name: &str, script: &str) {
        let note = format!("(IFS='{SEPARATOR}'; printf '%s\\n' \"$*\") >> \"$DESK/calls\"");
        let text = format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{note}\n{script}\n");
        self.write(name, &text);
        fs::set_permissions(self.path(name), Permissions::from_mode(0o755)).unwrap();
    }

    /// The arguments of each run of a stand-in.
    pub fn calls(&self) -> Vec<Vec<String>> {
        let calls = fs::read_to_string(self.path("calls")).unwrap_or_default();
        let split = |line: &str| line.split(SEPARATOR).map(String::from).collect();
        calls.lines().map(split).collect()
    }

    pub fn use_socket_of(&mut self, name: &str) {
        self.socket = Some(name.into());
    }

    /// A device that says only what the test sends.
    pub fn plug(&mut self, device: Device, name: &str) -> Pty {
        let pty = Pty::at(&self.path(name));
        self.list(device, name);
        pty
    }

    /// A device that runs the firmware.
    pub fn plug_box(&mut self, device: Device, name: &str) -> SimBox {
        let sim_box = SimBox::plugged_at(&self.path(name));
        self.list(device, name);
        sim_box
    }

    pub fn plug_portless(&mut self, device: Device, name: &str) {
        let socket = self.socket.as_deref().unwrap_or(name);
        for (file, content) in [
            ("idVendor", format!("{:04x}\n", device.vendor)),
            ("idProduct", format!("{:04x}\n", device.product)),
            ("busnum", "1\n".into()),
            ("devpath", format!("{socket}\n")),
        ] {
            self.write(&format!("{}/{file}", usb_folder(name)), &content);
        }
    }

    /// Lets the binary see a port that is at `path(name)`.
    pub fn list(&mut self, device: Device, name: &str) {
        self.list_with_serial_number(device, name, None);
    }

    pub fn list_with_serial_number(&mut self, device: Device, name: &str, number: Option<&str>) {
        self.plug_portless(device, name);
        let link = format!("sys/class/tty/{name}/device");
        self.link(&link, &self.path(&usb_folder(name)));
        let mut port = device.at(self.path(name));
        port.usb.as_mut().unwrap().serial_number = number.map(String::from);
        self.ports.push(json!({"path": port.path, "usb": port.usb}));
        self.publish_ports();
    }

    pub fn unplug(&mut self, name: &str) {
        let path = json!(self.path(name));
        self.ports.retain(|port| port["path"] != path);
        self.publish_ports();
        fs::remove_dir_all(self.path(&usb_folder(name))).unwrap();
        // A device with no port has no such link.
        let _ = fs::remove_file(self.path(&format!("sys/class/tty/{name}/device")));
    }

    /// In one step, as the binary may be looking.
    fn publish_ports(&self) {
        self.write("ports.new", &json!(self.ports).to_string());
        fs::rename(self.path("ports.new"), self.path("ports.json")).unwrap();
    }

    pub fn confine(&self, command: &mut Command) {
        command
            .env("TOGYZ_TEST_SYSTEM", self.root.path())
            .env("DESK", self.root.path())
            .env("TOGYZ_DATA_DIR", self.path("data"))
            .env("HOME", self.path("home"))
            .env("PATH", self.path("bin"));
    }

    pub fn start(&self, arguments: &[&str]) -> Program {
        Program::start_with(arguments, |command| self.confine(command))
    }

    pub fn run(&self, arguments: &[&str], input: &str) -> Finished {
        let mut command = command(arguments, &self.path("data"));
        self.confine(&mut command);
        let mut child = command.spawn().unwrap();
        // The binary may end without reading it.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        Finished {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The messages of a run that must fail.
    pub fn fail(&self, arguments: &[&str]) -> String {
        let failed = self.run(arguments, "");
        assert_eq!(failed.code, Some(1), "{failed:?}");
        assert!(!failed.stderr.contains("internal error"), "{failed:?}");
        failed.stderr
    }
}

fn usb_folder(name: &str) -> String {
    format!("sys/bus/usb/devices/{name}")
}
