//! The program as a process: its threads, its log, its pipes, its writes and its ways out.

pub mod crash;
pub mod decoding;
pub mod exit;
pub mod input_line;
pub mod log;
pub mod outlet;
pub mod signals;
pub mod staged_file;
pub mod threads;
pub mod time_limit;
pub mod waiting;
