//! What other programs on a virtual screen do: copy, paste, and drop a file on the window.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use nix::poll::PollFlags;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, CURRENT_TIME};

use super::virtual_screen::VirtualScreen;
use super::{PATIENCE, pty};

const XDND_VERSION: u32 = 5;

impl VirtualScreen {
    pub fn copy(&self, text: &str) {
        let mut xclip = self.xclip().stdin(Stdio::piped()).spawn().unwrap();
        let mut input = xclip.stdin.take().unwrap();
        input.write_all(text.as_bytes()).unwrap();
        drop(input);
        assert!(xclip.wait().unwrap().success());
        super::program::await_that("the text is copied", || self.clipboard() == text);
    }

    pub fn clipboard(&self) -> String {
        let mut xclip = self.xclip();
        let output = xclip.arg("-out").stdout(Stdio::piped()).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn xclip(&self) -> Command {
        let mut command = Command::new("xclip");
        command
            .args(["-display", &self.display, "-selection", "clipboard"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    /// By the XDND protocol, as a file manager does.
    pub fn drop_file(&self, file: &Path) -> Result<()> {
        let (x11, _) = RustConnection::connect(Some(&self.display))?;
        let atom = |name: &str| anyhow::Ok(x11.intern_atom(false, name.as_bytes())?.reply()?.atom);
        let source = x11.generate_id()?;
        let root = x11.setup().roots[0].root;
        let class = WindowClass::INPUT_ONLY;
        let plain = Default::default();
        x11.create_window(
            COPY_DEPTH_FROM_PARENT,
            source,
            root,
            0,
            0,
            1,
            1,
            0,
            class,
            0,
            &plain,
        )?;
        x11.set_selection_owner(source, atom("XdndSelection")?, CURRENT_TIME)?;

        let window = self.window();
        let send = |kind: &str, data: [u32; 5]| {
            let message = ClientMessageEvent::new(32, window, atom(kind)?, data);
            anyhow::Ok(
                x11.send_event(false, window, EventMask::NO_EVENT, message)?
                    .check()?,
            )
        };
        let list_of_files = atom("text/uri-list")?;
        send(
            "XdndEnter",
            [source, XDND_VERSION << 24, list_of_files, 0, 0],
        )?;
        send(
            "XdndPosition",
            [source, 0, 0, CURRENT_TIME, atom("XdndActionCopy")?],
        )?;

        let request = loop {
            if let Event::SelectionRequest(request) = next_event(&x11)? {
                break request;
            }
        };
        let list = format!("file://{}\r\n", file.display());
        x11.change_property8(
            PropMode::REPLACE,
            window,
            request.property,
            list_of_files,
            list.as_bytes(),
        )?;
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor: window,
            selection: request.selection,
            target: request.target,
            property: request.property,
        };
        x11.send_event(false, window, EventMask::NO_EVENT, answer)?;
        send("XdndDrop", [source, 0, CURRENT_TIME, 0, 0])?;

        let finished = atom("XdndFinished")?;
        while !matches!(next_event(&x11)?, Event::ClientMessage(message) if message.type_ == finished)
        {
        }
        Ok(())
    }
}

fn next_event(x11: &RustConnection) -> Result<Event> {
    loop {
        if let Some(event) = x11.poll_for_event()? {
            return Ok(event);
        }
        let has_news = pty::ready(x11.stream(), PollFlags::POLLIN, PATIENCE);
        anyhow::ensure!(has_news, "the window does not answer the drop");
    }
}
