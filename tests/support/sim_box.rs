//! A simulated Uno with bouncing buttons on a pseudo-terminal, held to real time.
//! It runs on a thread of its own, and a test works it through a [`SimBox`].

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use togyz::internals::Button;

use super::chip::Chip;
use super::fingers::Fingers;
use super::pty::Pty;
use super::{PATIENCE, seeded};

const USUAL_STEP: Duration = Duration::from_millis(2);
/// A button that is down at the start does not count, so the first step passes the start.
const BOOT_STEP: Duration = Duration::from_millis(10);
/// A whole press is one step, so that a busy machine cannot make it a long hold.
const PRESS_STEP: Duration = Duration::from_millis(60);
/// The most that a chip that has fallen behind makes up at once.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);

const PRESS_LENGTH: Duration = Duration::from_millis(25);
const GAP_IN_CHORD: Duration = Duration::from_millis(8);

type Job = Box<dyn FnOnce(&mut Hardware) + Send>;

pub struct SimBox {
    /// Dropping this ends the thread.
    jobs: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl SimBox {
    /// A box with the project's firmware.
    pub fn plugged_at(link: &Path) -> Self {
        Self::with_chip(Chip::with_firmware(), link)
    }

    pub fn with_chip(chip: Chip, link: &Path) -> Self {
        Self::start(chip, link, ChipState::Running)
    }

    /// An Uno with no sketch yet, whose bootloader waits for as long as it takes.
    pub fn in_bootloader(link: &Path) -> Self {
        Self::start(Chip::in_bootloader(), link, ChipState::AwaitingFirstByte)
    }

    fn start(chip: Chip, link: &Path, state: ChipState) -> Self {
        let (jobs, job_queue) = mpsc::channel();
        let hardware = Hardware {
            chip,
            state,
            fingers: Fingers::with_spikes(seeded(7)),
            pty: Some(Pty::at(link)),
            next_step: BOOT_STEP,
            light_is_on: false,
            host_has_answered: false,
            waiter: None,
        };
        Self {
            jobs: Some(jobs),
            thread: Some(std::thread::spawn(move || hardware.run(&job_queue))),
        }
    }

    pub fn press(&self, button: Button) {
        self.press_together(vec![button]);
    }

    pub fn press_together(&self, buttons: Vec<Button>) {
        self.call(move |hardware| {
            let mut start = hardware.chip.now + USUAL_STEP;
            for button in buttons {
                hardware.fingers.press(start, button, PRESS_LENGTH);
                start += GAP_IN_CHORD;
            }
            hardware.next_step = PRESS_STEP;
        });
    }

    /// Closes the contact and leaves it so.
    pub fn hold(&self, button: Button) {
        self.call(move |hardware| {
            let start = hardware.chip.now + USUAL_STEP;
            hardware.fingers.bounce(start, button);
        });
    }

    /// Opens a contact that is held.
    pub fn let_go(&self, button: Button) {
        // A bounce ends in the other state, whichever that is.
        self.hold(button);
    }

    pub fn unplug(&self) {
        self.call(|hardware| {
            hardware.pty = None;
            hardware.state = ChipState::Frozen;
        });
    }

    pub fn plug(&self, link: &Path) {
        let link = link.to_owned();
        self.call(move |hardware| hardware.pty = Some(Pty::at(&link)));
        self.restart();
    }

    pub fn restart(&self) {
        self.call(|hardware| {
            hardware.chip.reset();
            hardware.state = ChipState::Running;
            hardware.next_step = BOOT_STEP;
        });
    }

    /// Hangs the chip until its next restart. Its port stays.
    pub fn freeze(&self) {
        self.call(|hardware| hardware.state = ChipState::Frozen);
    }

    pub fn await_light_on(&self) {
        self.wait_until(|hardware| hardware.light_is_on);
    }

    pub fn await_light_off(&self) {
        self.wait_until(|hardware| !hardware.light_is_on);
    }

    /// Waits for the link, and half a second more. A simulated press runs ahead of real time, so
    /// an earlier one could seem older than the game, and not count.
    pub fn await_settled_link(&self) {
        self.await_link();
        self.run_for(Duration::from_millis(500));
    }

    /// Waits until the chip has run so much longer.
    pub fn run_for(&self, length: Duration) {
        let end = self.call(|hardware| hardware.chip.now) + length;
        self.wait_until(move |hardware| hardware.chip.now >= end);
    }

    /// Waits until the host knows the box.
    pub fn await_link(&self) {
        self.wait_until(|hardware| hardware.host_has_answered);
    }

    fn wait_until(&self, condition: impl Fn(&Hardware) -> bool + Send + 'static) {
        let (wake, woken) = mpsc::channel();
        let waiter = Waiter {
            condition: Box::new(condition),
            wake,
        };
        self.call(move |hardware| hardware.waiter = Some(waiter));
        let result = woken.recv_timeout(PATIENCE);
        result.expect("the box waited in vain");
    }

    /// Runs a function on the box's thread, between two steps, and waits for its result.
    fn call<T: Send + 'static>(
        &self,
        function: impl FnOnce(&mut Hardware) -> T + Send + 'static,
    ) -> T {
        let (sender, result) = mpsc::channel();
        let job: Job = Box::new(move |hardware| sender.send(function(hardware)).unwrap());
        self.jobs.as_ref().unwrap().send(job).unwrap();
        result.recv_timeout(PATIENCE).unwrap()
    }
}

impl Drop for SimBox {
    fn drop(&mut self) {
        self.jobs = None;
        let Some(thread) = self.thread.take() else {
            return;
        };
        // A second panic, in a test that has already failed, would abort all the tests.
        if let Err(panic) = thread.join()
            && !std::thread::panicking()
        {
            std::panic::resume_unwind(panic);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ChipState {
    Running,
    /// Hung, or without power.
    Frozen,
    /// Stands in for the reset that opening a real board's port causes.
    AwaitingFirstByte,
}

/// A test that waits for something to hold.
struct Waiter {
    condition: Box<dyn Fn(&Hardware) -> bool + Send>,
    wake: Sender<()>,
}

/// What the box's thread owns.
struct Hardware {
    chip: Chip,
    state: ChipState,
    fingers: Fingers,
    /// None while it is unplugged.
    pty: Option<Pty>,
    /// The least that the next step covers.
    next_step: Duration,
    light_is_on: bool,
    /// The host has told the box what to show, so it knows the box.
    host_has_answered: bool,
    waiter: Option<Waiter>,
}

impl Hardware {
    fn run(mut self, jobs: &Receiver<Job>) {
        let mut step_due = Instant::now();
        loop {
            let Some(pty) = &self.pty else {
                // Unplugged, it has nothing to do until the next job.
                let Ok(job) = jobs.recv() else { return };
                job(&mut self);
                continue;
            };
            let bytes = pty.receive(poll_timeout(step_due));
            self.receive(&bytes);
            let Some(lateness) = Instant::now().checked_duration_since(step_due) else {
                continue;
            };
            let length = self.next_step.max(lateness.min(MAX_CATCH_UP));
            self.next_step = USUAL_STEP;
            step_due = Instant::now() + length.saturating_sub(lateness);
            if self.state == ChipState::Running {
                self.step(length);
                self.wake_waiter();
            }
            match jobs.try_recv() {
                Ok(job) => job(&mut self),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => return,
            }
        }
    }

    fn receive(&mut self, bytes: &[u8]) {
        if self.state == ChipState::AwaitingFirstByte && !bytes.is_empty() {
            self.state = ChipState::Running;
        }
        if self.state != ChipState::Running {
            return;
        }
        self.chip.receive(bytes);
        if String::from_utf8_lossy(bytes).contains("<SHOW") {
            self.host_has_answered = true;
        }
    }

    fn step(&mut self, length: Duration) {
        let until = self.chip.now + length;
        self.fingers.play(&mut self.chip, until);
        let output = self.chip.run(length);
        if let Some(pty) = &self.pty {
            // Like a real one, it sends whether or not anybody reads.
            pty.try_send(&output.bytes());
        }
        if let Some(&is_on) = output.light.last() {
            self.light_is_on = is_on;
        }
    }

    fn wake_waiter(&mut self) {
        if let Some(waiter) = &self.waiter
            && (waiter.condition)(self)
        {
            let _ = waiter.wake.send(());
            self.waiter = None;
        }
    }
}

/// `poll` rounds down to milliseconds, so one is added, or the thread would spin through the last.
fn poll_timeout(deadline: Instant) -> Duration {
    match deadline.checked_duration_since(Instant::now()) {
        Some(remaining) => remaining + Duration::from_millis(1),
        None => Duration::ZERO,
    }
}
