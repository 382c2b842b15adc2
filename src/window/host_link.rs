//! The window's way to the host: inputs go there, and views come back.
//!
//! The window needs the main thread, so the host gets another. A slow frame then delays no press.

use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Instant;

use anyhow::Result;
use ggez::winit::event_loop::EventLoopProxy;
use tokio::sync::{mpsc, watch};

use crate::app::{Event, Input};
use crate::host::{Discovery, FrontEnd, Host};
use crate::process::{crash, threads};
use crate::viewer::{Opening, View};

pub struct HostLink {
    /// It is closed when the host has ended.
    pub view: watch::Receiver<Arc<View>>,
    /// What the view's moments count from.
    pub epoch: Instant,
    pub thread: HostThread,
}

/// Any thread may stop it, by a clone.
#[derive(Clone)]
pub struct HostThread {
    inputs: mpsc::UnboundedSender<Input>,
    /// Until it has ended.
    handle: Arc<Mutex<Option<JoinHandle<()>>>>,
    /// Why not all was saved.
    failure: Arc<Mutex<Option<anyhow::Error>>>,
}

impl HostLink {
    /// `waker` wakes the window's loop for each new view.
    pub fn start(mut host: Host, opening: Opening, waker: EventLoopProxy<()>) -> Result<Self> {
        let (view_sender, view) = watch::channel(Arc::new(host.view().clone()));
        let (inputs, input_receiver) = mpsc::unbounded_channel();
        let mut channels = Channels {
            inputs: input_receiver,
            view: view_sender,
            waker,
        };
        let epoch = host.epoch();
        host.open(opening);
        let failure = Arc::new(Mutex::new(None));
        let failure_to_set = Arc::clone(&failure);
        let handle = threads::spawn("host", move || {
            let saved = crash::contain(|| host.run(&mut channels));
            *threads::lock(&failure_to_set) = saved.and_then(Result::err);
            channels.close();
        })?;
        let handle = Arc::new(Mutex::new(Some(handle)));
        Ok(Self {
            view,
            epoch,
            thread: HostThread {
                inputs,
                handle,
                failure,
            },
        })
    }

    pub fn send(&self, input: Input) {
        self.thread.send(input);
    }
}

impl HostThread {
    pub fn send(&self, input: Input) {
        let _ = self.inputs.send(input);
    }

    /// Waits until the host has saved the game and ended.
    pub fn stop(&self) {
        self.send(Input::Quit);
        // Locked throughout, so that a second caller waits too.
        let mut handle = threads::lock(&self.handle);
        if let Some(thread) = handle.take() {
            let _ = thread.join();
        }
    }

    /// Once it has been stopped. It fails if a game or a study could not be saved.
    pub fn outcome(&self) -> Result<()> {
        threads::lock(&self.failure).take().map_or(Ok(()), Err)
    }
}

/// The host's end.
struct Channels {
    inputs: mpsc::UnboundedReceiver<Input>,
    view: watch::Sender<Arc<View>>,
    waker: EventLoopProxy<()>,
}

impl FrontEnd for Channels {
    fn show(&mut self, view: &View, _: &[Event]) {
        let has_changed = **self.view.borrow() != *view;
        if has_changed {
            self.view.send_replace(Arc::new(view.clone()));
            let _ = self.waker.send_event(());
        }
    }

    async fn input(&mut self, _: &View, _: Discovery) -> Input {
        self.inputs.recv().await.unwrap_or(Input::Quit)
    }
}

impl Channels {
    /// Ends the window's loop, however the host has ended.
    fn close(self) {
        drop(self.view);
        let _ = self.waker.send_event(());
    }
}
