//! Guesses a file's encoding from a sample of its first bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, IBM866, KOI8_U, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

/// In UTF-16, more than one in so many bytes is the zero half of an ASCII character.
const BYTES_PER_ZERO: usize = 8;
/// Fewer letters beyond ASCII than this are too little to go by.
const ENOUGH_LETTERS: usize = 4;
/// The Cyrillic `х` of Windows-1251, which as the mark of a tuzdyk tells nothing of the language.
const TUZDYK_MARK: u8 = 0xf5;

/// Of a whole file.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _length)| encoding);
    match marked.or_else(|| guess_utf16(bytes)) {
        Some(encoding) => encoding,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => guess_legacy(bytes),
    }
}

/// UTF-16 with no byte order mark gives itself away by the zeros beside its digits.
pub fn guess_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let has_zeros_from = |offset: usize| {
        let halves = sample.iter().skip(offset).step_by(2);
        let zeros = halves.filter(|&&byte| byte == 0).count();
        zeros * BYTES_PER_ZERO > sample.len()
    };
    if has_zeros_from(1) {
        Some(UTF_16LE)
    } else if has_zeros_from(0) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// The encoding of lines that are not UTF-8. In doubt, Windows's Cyrillic is much the likeliest.
pub fn guess_legacy(sample: &[u8]) -> &'static Encoding {
    let is_telling = |byte: u8| !byte.is_ascii() && byte != TUZDYK_MARK;
    let letters = sample.iter().filter(|&&byte| is_telling(byte)).count();
    if letters < ENOUGH_LETTERS || str::from_utf8(sample).is_ok() {
        return WINDOWS_1251;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole_file = false;
    detector.feed(sample, is_whole_file);
    let guess = detector.guess(None, Utf8Detection::Deny);
    if [KOI8_U, IBM866, WINDOWS_1252].contains(&guess) {
        guess
    } else {
        WINDOWS_1251
    }
}
