//! A web address for people to scan or type.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use qrcode::{Color, EcLevel, QrCode};
use serde::{Serialize, Serializer};

/// It may hold a secret, so its `Debug` shows nothing.
#[derive(Clone)]
pub struct WebLink {
    text: Arc<str>,
    /// Made when it is first drawn, and shared by all clones.
    code: Arc<OnceLock<Code>>,
}

/// A QR code. Its measures are in modules, and include the light margin that a scanner needs.
#[derive(Debug, Default)]
pub struct Code {
    pub side: usize,
    pub bars: Vec<Bar>,
}

/// Dark modules side by side.
#[derive(Debug)]
pub struct Bar {
    pub row: usize,
    pub columns: Range<usize>,
}

impl WebLink {
    pub fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            code: Arc::default(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn code(&self) -> &Code {
        self.code.get_or_init(|| Code::of(&self.text))
    }
}

impl Code {
    const MARGIN: usize = 4;

    fn of(text: &str) -> Self {
        // A screen has no scratches to make up for, and larger modules are read from further away.
        let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else {
            return Self::default();
        };
        let mut bars = Vec::new();
        for (row, modules) in (Self::MARGIN..).zip(code.to_colors().chunks(code.width())) {
            let mut start = Self::MARGIN;
            for run in modules.chunk_by(PartialEq::eq) {
                let end = start + run.len();
                if run[0] == Color::Dark {
                    let columns = start..end;
                    bars.push(Bar { row, columns });
                }
                start = end;
            }
        }
        let side = code.width() + 2 * Self::MARGIN;
        Self { side, bars }
    }
}

impl PartialEq for WebLink {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl fmt::Debug for WebLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("WebLink")
    }
}

impl Serialize for WebLink {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}
