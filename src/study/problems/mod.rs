//! Problems: positions with one clearly best move at each step.

mod finder;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub use finder::ProblemFinder;
#[cfg(feature = "internals")]
pub use finder::{Scrutiny, problem_at, problems_in};

use crate::rules::{Pit, Position, Rules};

pub const HIGHEST_LEVEL: u8 = 5;
/// Two pages of them.
pub const ON_A_WORKSHEET: usize = 16;

/// In rising order. `cargo run --release --example problems` finds them again.
pub static BUILT_IN_PROBLEMS: LazyLock<Arc<[Problem]>> = LazyLock::new(|| {
    let read = |line| Problem::built_in(line).expect("the embedded problems are sound");
    include_str!("built_in.jsonl").lines().map(read).collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub position: Position,
    /// Both players' moves. The first and the last are the solver's.
    pub solution: Vec<Pit>,
    pub theme: Theme,
    /// From 1 to [`HIGHEST_LEVEL`].
    pub level: u8,
    /// The players and the date of its game, as far as they are known.
    pub source: String,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Capture,
    Tuzdyk,
    Defence,
    Tempo,
    Atsyrau,
}

impl Theme {
    /// As in JSON and in the language files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A line of `togyz problems --json`, and of the built-in file.
#[derive(Serialize, Deserialize)]
pub struct ProblemLine {
    rules: String,
    position: String,
    solution: Vec<Pit>,
    theme: Theme,
    level: u8,
}

impl Problem {
    fn built_in(line: &str) -> Option<Self> {
        let line: ProblemLine = serde_json::from_str(line).ok()?;
        Some(Self {
            position: Rules::default().read_position(&line.position).ok()?,
            solution: line.solution,
            theme: line.theme,
            level: line.level,
            source: String::new(),
        })
    }

    pub fn to_line(&self) -> ProblemLine {
        ProblemLine {
            rules: self.position.rules().variation().name.into(),
            position: self.position.to_string(),
            solution: self.solution.clone(),
            theme: self.theme,
            level: self.level,
        }
    }

    /// How many of the solution's first moves are the solver's.
    pub fn solvers_moves_among(&self, first: usize) -> usize {
        let moves = self.position.play_line(&self.solution);
        let movers = moves.iter().take(first).map(|played| played.from.row);
        movers
            .filter(|&mover| mover == self.position.mover())
            .count()
    }

    pub fn solvers_moves(&self) -> usize {
        self.solvers_moves_among(self.solution.len())
    }

    /// It stays the same when other problems come and go.
    pub fn key(&self) -> String {
        let rules = self.position.rules().variation().name;
        format!("{rules} {}", self.position)
    }
}

/// Which problems are wanted. None stands for any.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    pub theme: Option<Theme>,
    pub level: Option<u8>,
}

impl Selection {
    pub fn has(self, problem: &Problem) -> bool {
        self.theme.is_none_or(|theme| theme == problem.theme)
            && self.level.is_none_or(|level| level == problem.level)
    }
}

/// At most so many, taken evenly from all of them and in their order.
pub fn spread(problems: &[Problem], count: usize) -> Vec<Problem> {
    let count = count.min(problems.len());
    let pick = |index: usize| problems[index * problems.len() / count].clone();
    (0..count).map(pick).collect()
}
