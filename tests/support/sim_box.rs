//! A simulated Uno with bouncing buttons on a pseudo-terminal, held to real time.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use togyz::internals::Button;

use super::chip::Chip;
use super::fingers::Fingers;
use super::pty::Pty;
use super::{PATIENCE, seeded};

const STEP: Duration = Duration::from_millis(2);
/// A button that is down at the start does not count, so the first step passes the start.
const BOOT: Duration = Duration::from_millis(10);

type Order = Box<dyn FnOnce(&mut Bench) + Send>;

type Condition = Box<dyn Fn(&Bench) -> bool + Send>;

pub struct Bench {
    chip: Chip,
    fingers: Fingers,
    pty: Option<Pty>,
    /// The chip stands still: hung, or held in its bootloader until the host's first byte.
    frozen: bool,
    wakes_on_byte: bool,
    /// How far the next step goes. A whole press is one step, so that a busy machine cannot make it a long hold.
    stride: Duration,
    lit: bool,
    /// The host has told the box what to show, so it knows the box.
    linked: bool,
    watch: Option<(Condition, Sender<()>)>,
}

pub struct SimBox {
    orders: Option<Sender<Order>>,
    thread: Option<JoinHandle<()>>,
}

impl SimBox {
    pub fn plugged_at(link: &Path) -> Self {
        Self::with_chip(Chip::with_firmware(), link)
    }

    pub fn with_chip(chip: Chip, link: &Path) -> Self {
        Self::start(chip, link, false)
    }

    pub fn in_bootloader(link: &Path) -> Self {
        Self::start(Chip::in_bootloader(), link, true)
    }

    fn start(chip: Chip, link: &Path, held: bool) -> Self {
        let (orders, queue) = mpsc::channel();
        let (fingers, pty) = (Fingers::new(seeded(7), true), Some(Pty::at(link)));
        let bench = Bench {
            chip,
            fingers,
            pty,
            frozen: held,
            wakes_on_byte: held,
            stride: BOOT,
            lit: false,
            linked: false,
            watch: None,
        };
        Self {
            orders: Some(orders),
            thread: Some(std::thread::spawn(move || bench.run(&queue))),
        }
    }

    /// Returns when the order is carried out.
    fn order(&self, order: impl FnOnce(&mut Bench) + Send + 'static) {
        let (done, wait) = mpsc::channel::<()>();
        let order = Box::new(move |bench: &mut Bench| {
            order(bench);
            done.send(()).unwrap();
        });
        self.orders.as_ref().unwrap().send(order).unwrap();
        wait.recv_timeout(PATIENCE).unwrap();
    }

    pub fn press(&self, button: Button) {
        self.press_together(vec![button]);
    }

    pub fn press_together(&self, buttons: Vec<Button>) {
        self.order(move |bench| {
            let start = bench.chip.now + STEP;
            for (button, index) in buttons.into_iter().zip(0..) {
                bench
                    .fingers
                    .press(start + 4 * STEP * index, button, Duration::from_millis(25));
            }
            bench.stride = Duration::from_millis(60);
        });
    }

    /// Closes the contact and leaves it so.
    pub fn hold(&self, button: Button) {
        self.order(move |bench| _ = bench.fingers.bounce(bench.chip.now + STEP, button));
    }

    pub fn unplug(&self) {
        self.order(|bench| (bench.pty, bench.frozen) = (None, true));
    }

    pub fn plug(&self, link: &Path) {
        let link = PathBuf::from(link);
        self.order(move |bench| bench.pty = Some(Pty::at(&link)));
        self.restart();
    }

    pub fn restart(&self) {
        self.order(|bench| {
            bench.chip.reset();
            (bench.frozen, bench.stride) = (false, BOOT);
        });
    }

    pub fn freeze(&self, frozen: bool) {
        self.order(move |bench| bench.frozen = frozen);
    }

    fn wait(&self, condition: Condition) {
        let (seen, wait) = mpsc::channel();
        self.order(move |bench| bench.watch = Some((condition, seen)));
        wait.recv_timeout(PATIENCE).expect("the box waited in vain");
    }

    pub fn await_light(&self, lit: bool) {
        self.wait(Box::new(move |bench| bench.lit == lit));
    }

    pub fn await_chip_time(&self, time: Duration) {
        let (sender, receiver) = mpsc::channel();
        self.order(move |bench| sender.send(bench.chip.now).unwrap());
        let end = receiver.recv().unwrap() + time;
        self.wait(Box::new(move |bench| bench.chip.now >= end));
    }

    pub fn await_link(&self) {
        self.wait(Box::new(|bench| bench.linked));
    }
}

impl Drop for SimBox {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Bench {
    fn run(mut self, orders: &Receiver<Order>) {
        let mut due = Instant::now();
        loop {
            let Some(pty) = &self.pty else {
                let Ok(order) = orders.recv() else { return };
                order(&mut self);
                continue;
            };
            let wait = due.saturating_duration_since(Instant::now());
            let bytes = pty.receive(if wait.is_zero() {
                wait
            } else {
                wait + Duration::from_millis(1)
            });
            self.frozen &= bytes.is_empty() || !std::mem::take(&mut self.wakes_on_byte);
            if !self.frozen {
                self.chip.receive(&bytes);
                self.linked |= bytes.windows(5).any(|word| word == b"<SHOW");
            }
            let Some(late) = Instant::now().checked_duration_since(due) else {
                continue;
            };
            let length = std::mem::replace(&mut self.stride, STEP).max(late.min(50 * STEP));
            due = Instant::now() + length.saturating_sub(late);
            self.step(length);
            match orders.try_recv() {
                Ok(order) => order(&mut self),
                Err(TryRecvError::Disconnected) => return,
                Err(TryRecvError::Empty) => {}
            }
        }
    }

    fn step(&mut self, length: Duration) {
        let (false, Some(pty)) = (self.frozen, &self.pty) else {
            return;
        };
        let until = self.chip.now + length;
        self.fingers.play(&mut self.chip, until);
        let output = self.chip.run(length);
        // Like a real one, it sends whether or not anybody reads.
        let _ = (&pty.master).write(
            &output
                .bytes
                .iter()
                .map(|&(_, byte)| byte)
                .collect::<Vec<_>>(),
        );
        self.lit = output.light.last().copied().unwrap_or(self.lit);
        if let Some((_, seen)) = self.watch.as_ref().filter(|(condition, _)| condition(self)) {
            let _ = seen.send(());
            self.watch = None;
        }
    }
}
