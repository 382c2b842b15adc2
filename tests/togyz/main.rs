//! All the tests, in one binary so that it is linked once. They need Linux, for simavr and Xvfb.
#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod arena;
mod boxes;
mod buttons;
mod chance;
mod clock;
mod club;
mod coach;
mod commands;
mod computer;
mod consent;
mod controls;
mod crashes;
mod desktop;
mod dialogs;
mod display_faults;
mod engine;
mod events;
mod facing;
mod firmware;
mod game;
mod keys;
mod kiosk;
mod ledger;
mod lessons;
mod live_page;
mod lost_time;
mod monitor;
mod pads;
mod painting;
mod pictures;
mod plain_boxes;
mod pointing;
mod print;
mod protocol;
mod quick_game;
mod records;
mod release;
mod replays;
mod rules;
mod saves;
mod seats;
mod setup;
mod signals;
mod sounds;
mod study;
mod terminal;
mod text;
mod true_words;
mod unmeant;
mod visits;
mod window;
mod words;
