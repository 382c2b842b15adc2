//! What avrdude has printed so far, and what that says of its progress or its failure.

const MAX_BYTES: usize = 64 * 1024;

/// A line with one of these says why avrdude failed.
const FAILURE_WORDS: [&str; 4] = [
    "error",
    "not in sync",
    "not responding",
    "expected signature",
];

#[derive(Default)]
pub struct AvrdudeOutput {
    text: String,
}

impl AvrdudeOutput {
    pub fn push(&mut self, bytes: &[u8]) {
        self.text.push_str(&String::from_utf8_lossy(bytes));
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_full(&self) -> bool {
        self.text.len() >= MAX_BYTES
    }

    /// `None` until writing begins. avrdude draws fifty marks while it writes and fifty while it checks.
    pub fn percent_done(&self) -> Option<u64> {
        let (_, bars) = self.text.split_once("Writing |")?;
        let marks = bars.matches('#').count();
        Some(marks.min(100) as u64)
    }

    /// The last line that tells of a failure, made safe for a terminal.
    pub fn failure_reason(&self) -> String {
        match self.text.lines().rfind(|line| tells_of_failure(line)) {
            Some(line) => line.trim().escape_debug().to_string(),
            None => "no answer".into(),
        }
    }
}

fn tells_of_failure(line: &str) -> bool {
    let line = line.to_lowercase();
    FAILURE_WORDS.iter().any(|word| line.contains(word))
}
