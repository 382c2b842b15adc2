//! Bytes to text, for every file and pipe that users give. The libraries do all of it.

use std::io::{self, BufRead, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

/// A few Cyrillic letters are too little for the detector, unless it knows where they come from.
const COUNTRY: &[u8] = b"kz";

/// A whole file as text, and the encoding that it was in.
pub fn decode_text(bytes: Vec<u8>) -> (String, &'static Encoding) {
    // The detector takes any valid UTF-8 for UTF-8 too, but is slow, and the text would be copied.
    match String::from_utf8(bytes) {
        Ok(mut text) => {
            if text.starts_with('\u{feff}') {
                text.remove(0);
            }
            (text, UTF_8)
        }
        Err(other) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(other.as_bytes(), true);
            let guess = detector.guess(Some(COUNTRY), Utf8Detection::Allow);
            // A byte order mark overrules the guess.
            let (text, encoding, _had_errors) = guess.decode(other.as_bytes());
            (text.into_owned(), encoding)
        }
    }
}

/// A pipe that has to be answered before it ends, as UTF-8. It is in UTF-8, or begins with a byte order mark.
pub struct DecodedPipe<R> {
    source: R,
    decoder: Decoder,
    decoded: Cursor<String>,
}

impl<R: BufRead> DecodedPipe<R> {
    pub fn new(source: R) -> io::BufReader<Self> {
        io::BufReader::new(Self {
            source,
            decoder: UTF_8.new_decoder(),
            decoded: Cursor::default(),
        })
    }
}

impl<R: BufRead> Read for DecodedPipe<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.fill_buf()?.is_empty() {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                break;
            }
            let room = self.decoder.max_utf8_buffer_length(bytes.len());
            let mut text = String::with_capacity(room.ok_or(io::ErrorKind::OutOfMemory)?);
            let (_, taken, _had_errors) = self.decoder.decode_to_string(bytes, &mut text, false);
            self.source.consume(taken);
            self.decoded = Cursor::new(text);
        }
        self.decoded.read(buffer)
    }
}
