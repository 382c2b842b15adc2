//! All the tests, in one binary so that it is linked once. They need Linux, for simavr and Xvfb.
#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod boxes;
mod buttons;
mod chance;
mod clock;
mod coach;
mod commands;
mod computer;
mod dialogs;
mod firmware;
mod kiosk;
mod pictures;
mod protocol;
mod records;
mod release;
mod rules;
mod saves;
mod seats;
mod text;
mod window;
