//! A running engine that speaks UCI.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use togyz::internals::Pit;

/// It is killed when this is dropped.
pub struct Uci {
    pub child: Child,
    name: String,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Uci {
    pub fn start(program: &Path, arguments: &[&str]) -> Result<Self> {
        let name = program.display().to_string();
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {name}"))?;
        let mut uci = Self {
            input: child.stdin.take().expect("it is piped"),
            output: BufReader::new(child.stdout.take().expect("it is piped")).lines(),
            child,
            name,
        };
        uci.send("uci")?;
        uci.wait_for("uciok")?;
        Ok(uci)
    }

    pub fn send(&mut self, line: impl Display) -> Result<()> {
        let line = format!("{line}\n");
        self.input
            .write_all(line.as_bytes())
            .with_context(|| format!("{} has ended", self.name))
    }

    pub fn set(&mut self, option: &str, value: impl Display) -> Result<()> {
        self.send(format_args!("setoption name {option} value {value}"))
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.send("ucinewgame")?;
        self.send("isready")?;
        self.wait_for("readyok").map(drop)
    }

    pub fn go(&mut self, limit: &str) -> Result<Pit> {
        self.send(format_args!("go {limit}"))?;
        let line = self.wait_for("bestmove")?;
        let pit = line
            .split_whitespace()
            .nth(1)
            .and_then(|word| Pit::numbered(word.parse().ok()?));
        pit.with_context(|| format!("{} gave no pit: {line:?}", self.name))
    }

    /// The next line that begins so.
    fn wait_for(&mut self, start: &str) -> Result<String> {
        for line in &mut self.output {
            let line = line?;
            if line.starts_with(start) {
                return Ok(line);
            }
        }
        bail!("{} ended before it said {start}", self.name)
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
