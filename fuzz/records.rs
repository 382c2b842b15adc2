//! Reads any bytes as a file of records. docs/contributing.md says how to run it.

#![no_main]

#[path = "../tests/support/any_file.rs"]
mod any_file;

libfuzzer_sys::fuzz_target!(|file: &[u8]| any_file::assert_is_told_truly(file));
