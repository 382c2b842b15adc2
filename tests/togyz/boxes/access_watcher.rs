//! Notes each opening and closing of some ports.

use nix::poll::PollFlags;
use nix::sys::inotify::{AddWatchFlags, InitFlags, Inotify, InotifyEvent, WatchDescriptor};

use crate::support::PATIENCE;
use crate::support::pty::{Pty, ready};

pub struct AccessWatcher {
    inotify: Inotify,
    accesses: Vec<InotifyEvent>,
}

impl AccessWatcher {
    pub fn new() -> Self {
        Self {
            inotify: Inotify::init(InitFlags::IN_CLOEXEC | InitFlags::IN_NONBLOCK).unwrap(),
            accesses: Vec::new(),
        }
    }

    pub fn of(port: &Pty) -> Self {
        let watcher = Self::new();
        watcher.watch(port);
        watcher
    }

    pub fn watch(&self, port: &Pty) -> WatchDescriptor {
        let flags = AddWatchFlags::IN_OPEN | AddWatchFlags::IN_CLOSE_WRITE;
        self.inotify.add_watch(&port.link, flags).unwrap()
    }

    pub fn await_opening_and_closing(&mut self) {
        while self.accessed_ports().len() < 2 {
            let has_news = ready(&self.inotify, PollFlags::POLLIN, PATIENCE);
            assert!(has_news, "the port was never let go");
        }
    }

    /// One entry for each opening and each closing so far.
    pub fn accessed_ports(&mut self) -> Vec<WatchDescriptor> {
        let news = self.inotify.read_events().unwrap_or_default();
        self.accesses.extend(news);
        self.accesses.iter().map(|access| access.wd).collect()
    }
}
