//! The likely ports that are plugged in, and which of them may be opened. It does no I/O.
//!
//! Opening a port restarts many boards, a 3D printer's among them. So a port is opened only if it is a
//! known box's, was plugged in while a box was waited for, or has been agreed to.

use std::time::Duration;

use crate::basics::time::Moment;
use crate::controls::{Port, UntriedPort};
use crate::storage::Fingerprint;

/// After the machine has slept, its USB devices may take so long to come back.
const TIME_TO_COME_BACK: Duration = Duration::from_secs(30);

/// A port that may have a box on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub port: Port,
    pub fingerprint: Fingerprint,
    /// For people.
    pub device_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Permission {
    Lacking,
    /// It is known, or has been plugged in for us.
    Implied,
    Agreed,
    /// It was tried, and is no box.
    Spent,
}

struct RosterEntry {
    /// Differs for each time that a device is plugged in.
    number: u64,
    candidate: Candidate,
    permission: Permission,
}

#[derive(Default)]
pub struct Roster {
    entries: Vec<RosterEntry>,
    next_number: u64,
    /// False at the start and after a sleep: whatever is new then was not plugged in for us.
    is_watching: bool,
    /// Those that were there before the last sleep, and may yet go and come back by themselves.
    sleepers: Vec<Fingerprint>,
    woke_at: Moment,
}

impl Roster {
    pub fn note_sleep(&mut self, now: Moment) {
        let present = self.entries.iter();
        self.sleepers
            .extend(present.map(|entry| entry.candidate.fingerprint.clone()));
        self.woke_at = now;
        self.is_watching = false;
    }

    /// Takes the result of one look at the machine.
    pub fn update(
        &mut self,
        present: Vec<Candidate>,
        is_known: impl Fn(&Fingerprint) -> bool,
        waits_for_box: bool,
        now: Moment,
    ) {
        if now > self.woke_at + TIME_TO_COME_BACK {
            self.sleepers.clear();
        }
        let is_present = |entry: &RosterEntry| present.iter().any(|one| one.is(&entry.candidate));
        self.entries.retain(is_present);
        for candidate in present {
            if self.entries.iter().any(|old| old.candidate.is(&candidate)) {
                continue;
            }
            let comes_back = self.take_sleeper(&candidate.fingerprint);
            let is_for_us = self.is_watching && waits_for_box && !comes_back;
            let permission = if is_for_us || is_known(&candidate.fingerprint) {
                Permission::Implied
            } else {
                Permission::Lacking
            };
            self.next_number += 1;
            self.entries.push(RosterEntry {
                number: self.next_number,
                candidate,
                permission,
            });
        }
        self.is_watching = true;
    }

    /// These are the numbers of [`untried`](Self::untried) ports.
    pub fn agree_to(&mut self, numbers: &[u64]) {
        for entry in &mut self.entries {
            if entry.permission == Permission::Lacking && numbers.contains(&entry.number) {
                entry.permission = Permission::Agreed;
            }
        }
    }

    /// It is left alone until it is plugged in again. Tells whether somebody had asked to try it.
    pub fn note_no_box(&mut self, tried: &Candidate) -> bool {
        let mut entries = self.entries.iter_mut();
        entries
            .find(|entry| entry.candidate.is(tried))
            .is_some_and(|entry| {
                std::mem::replace(&mut entry.permission, Permission::Spent) == Permission::Agreed
            })
    }

    pub fn permitted(&self) -> impl Iterator<Item = &Candidate> {
        self.entries
            .iter()
            .filter(|entry| matches!(entry.permission, Permission::Implied | Permission::Agreed))
            .map(|entry| &entry.candidate)
    }

    pub fn untried(&self) -> Vec<UntriedPort> {
        let untried = |entry: &RosterEntry| UntriedPort {
            number: entry.number,
            port: entry.candidate.port.clone(),
            device_name: entry.candidate.device_name.clone(),
        };
        self.entries
            .iter()
            .filter(|entry| entry.permission == Permission::Lacking)
            .map(untried)
            .collect()
    }

    fn take_sleeper(&mut self, device: &Fingerprint) -> bool {
        let count = self.sleepers.len();
        self.sleepers.retain(|sleeper| sleeper != device);
        self.sleepers.len() < count
    }
}

impl Candidate {
    /// A system may tell a device's name only a moment after its port.
    fn is(&self, other: &Self) -> bool {
        self.port == other.port && self.fingerprint == other.fingerprint
    }
}
