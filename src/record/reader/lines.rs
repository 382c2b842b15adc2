//! A file as lines of text, whatever its encoding and its line ends.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::{guess_legacy, guess_utf16};
use super::foreign;
use super::limits::MAX_LINE_BYTES;

/// How much of a file is looked at to guess its encoding.
const SAMPLE_BYTES: u64 = 64 * 1024;

pub struct Lines<'a> {
    /// UTF-16 comes out of it as UTF-8, and all else as it is in the file.
    source: Box<dyn BufRead + 'a>,
    /// For lines that are not UTF-8. A file that was pasted together may have both kinds.
    legacy_encoding: &'static Encoding,
    /// The last line ended in `\r`, so a `\n` that comes next is part of the same line end.
    after_carriage_return: bool,
    lines_read: u64,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut sample = Vec::new();
        source
            .by_ref()
            .take(SAMPLE_BYTES)
            .read_to_end(&mut sample)?;
        let utf16 = guess_utf16(&sample);
        let (text, _encoding, _had_errors) = utf16.unwrap_or(UTF_8).decode(&sample);
        if let Some(what) = foreign::refusal(&sample, &text) {
            return Err(no_record(1, &what));
        }
        let legacy_encoding = guess_legacy(&sample);
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(utf16)
            .bom_override(true)
            .strip_bom(true)
            .utf8_passthru(true)
            .build(Cursor::new(sample).chain(source));
        Ok(Self {
            source: Box::new(BufReader::new(decoder)),
            legacy_encoding,
            after_carriage_return: false,
            lines_read: 0,
        })
    }

    /// The next line without its end, or `None` at the end of the file.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        self.finish_line_end()?;
        self.lines_read += 1;
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() {
                break;
            }
            let Some(end) = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n')) else {
                let length = buffer.len();
                append(&mut line, buffer, self.lines_read)?;
                self.source.consume(length);
                continue;
            };
            append(&mut line, &buffer[..end], self.lines_read)?;
            self.after_carriage_return = buffer[end] == b'\r';
            self.source.consume(end + 1);
            return Ok(Some(self.decode(line)));
        }
        // The last line need not have an end.
        if line.is_empty() {
            Ok(None)
        } else {
            Ok(Some(self.decode(line)))
        }
    }

    /// Passes over the second half of a `\r\n`.
    fn finish_line_end(&mut self) -> io::Result<()> {
        if self.after_carriage_return && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        self.after_carriage_return = false;
        Ok(())
    }

    fn decode(&self, line: Vec<u8>) -> String {
        String::from_utf8(line).unwrap_or_else(|not_utf8| {
            let (text, _had_errors) = self
                .legacy_encoding
                .decode_without_bom_handling(not_utf8.as_bytes());
            text.into_owned()
        })
    }
}

fn append(line: &mut Vec<u8>, more: &[u8], number: u64) -> io::Result<()> {
    if line.len() + more.len() > MAX_LINE_BYTES {
        let what = "the line is longer than 1 MiB: if this is a record, begin a line for each game";
        return Err(no_record(number, what));
    }
    line.extend_from_slice(more);
    Ok(())
}

fn no_record(line: u64, what: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("line {line}: {what}"))
}
