//! All the tests, in one binary so that it is linked once. They need Linux, for simavr and Xvfb.
//! Their folders are those of `src/`.
#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod app;
mod architecture;
mod boxes;
mod cli;
mod computer;
mod controls;
mod desktop;
mod font;
mod game;
mod pads;
mod players;
mod print;
mod process;
mod record;
mod rules;
mod storage;
mod study;
mod table;
mod terminal;
mod tools;
mod viewer;
mod web;
mod window;
mod words;
