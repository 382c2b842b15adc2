//! A file as lines of text, whatever its encoding and its line ends.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, KOI8_U, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Room for the longest game on one line.
pub const MAX_LINE: u64 = 1 << 20;
const SAMPLE: u64 = 64 << 10;

pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    /// For lines that are not UTF-8.
    legacy: &'static Encoding,
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut sample = Vec::new();
        source.by_ref().take(SAMPLE).read_to_end(&mut sample)?;
        let (wide, legacy) = (utf16(&sample), legacy(&sample));
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder
            .encoding(wide)
            .bom_override(true)
            .strip_bom(true)
            .utf8_passthru(true);
        Ok(Self {
            source: Box::new(BufReader::new(
                decoder.build(Cursor::new(sample).chain(source)),
            )),
            legacy,
            after_return: false,
        })
    }

    pub fn next(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() && line.is_empty() {
                return Ok(None);
            }
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if line.len() as u64 > MAX_LINE {
                return Err(io::Error::other(
                    "a line is longer than 1 MiB, so this is no record",
                ));
            }
            if end.is_some() || length == 0 {
                let decode = |error: std::string::FromUtf8Error| {
                    self.legacy
                        .decode_without_bom_handling(error.as_bytes())
                        .0
                        .into_owned()
                };
                return Ok(Some(String::from_utf8(line).unwrap_or_else(decode)));
            }
        }
    }
}

/// UTF-16 with no byte order mark gives itself away by the zeros beside its digits.
fn utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let has_zeros = |first: usize| {
        8 * sample
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
            > sample.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(first, _)| has_zeros(first))
        .map(|(_, encoding)| encoding)
}

/// A few letters are too little to go by, and then Windows's Cyrillic is much the likeliest.
fn legacy(sample: &[u8]) -> &'static Encoding {
    if sample
        .iter()
        .filter(|&&byte| byte > 127 && byte != 0xf5)
        .count()
        < 4
        || str::from_utf8(sample).is_ok()
    {
        return WINDOWS_1251;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    if [KOI8_U, IBM866, WINDOWS_1252].contains(&guess) {
        guess
    } else {
        WINDOWS_1251
    }
}
