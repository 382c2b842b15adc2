//! A match's score, its error bars, and the sequential test.

use std::fmt;

/// The error bars are of 95% confidence.
pub const ERRORS_IN_BAR: f64 = 1.96;
/// The sequential test is wrong so often, either way.
const RISK: f64 = 0.05;
/// With fewer, the variance is too uncertain.
const FEWEST_PAIRS_TO_DECIDE: usize = 20;
/// So that a match of nothing but even pairs, or of nothing but won ones, is decided too.
const LEAST_VARIANCE: f64 = 0.005;

/// What the sequential test has found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    /// The first program is the stronger.
    Accept,
    /// It is not stronger by as much as was hoped.
    Reject,
}

/// How a game went for the first program.
#[derive(Clone, Copy, PartialEq)]
pub enum GameFinish {
    Won,
    Drawn,
    Lost,
}

impl GameFinish {
    fn points(self) -> f64 {
        match self {
            Self::Won => 1.0,
            Self::Drawn => 0.5,
            Self::Lost => 0.0,
        }
    }
}

/// The two games of an opening are not independent, so each pair is one sample.
#[derive(Default)]
pub struct MatchScore {
    pub pairs: Vec<[GameFinish; 2]>,
}

impl MatchScore {
    fn samples(&self) -> impl Iterator<Item = f64> {
        self.pairs
            .iter()
            .map(|[one, other]| (one.points() + other.points()) / 2.0)
    }

    pub fn mean(&self) -> f64 {
        self.samples().sum::<f64>() / self.pairs.len() as f64
    }

    fn variance(&self) -> f64 {
        let mean = self.mean();
        let squares: f64 = self.samples().map(|sample| (sample - mean).powi(2)).sum();
        squares / (self.pairs.len() as f64 - 1.0).max(1.0)
    }

    fn standard_error(&self) -> f64 {
        (self.variance() / self.pairs.len() as f64).sqrt()
    }

    /// A sequential probability ratio test of "no stronger" against "so many Elo stronger".
    /// It may be asked after every pair.
    pub fn decision(&self, elo: f64) -> Option<Decision> {
        if self.pairs.len() < FEWEST_PAIRS_TO_DECIDE {
            return None;
        }
        let even = 0.5;
        let hoped = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let beyond_middle = self.mean() - (even + hoped) / 2.0;
        let evidence_a_pair = (hoped - even) * beyond_middle / self.variance().max(LEAST_VARIANCE);
        let log_likelihood_ratio = evidence_a_pair * self.pairs.len() as f64;
        let enough = ((1.0 - RISK) / RISK).ln();
        if log_likelihood_ratio >= enough {
            Some(Decision::Accept)
        } else if log_likelihood_ratio <= -enough {
            Some(Decision::Reject)
        } else {
            None
        }
    }

    fn count(&self, finish: GameFinish) -> usize {
        let games = self.pairs.as_flattened();
        games.iter().filter(|&&game| game == finish).count()
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = 100.0 * self.mean();
        let bar = 100.0 * ERRORS_IN_BAR * self.standard_error();
        let games = 2 * self.pairs.len();
        let won = self.count(GameFinish::Won);
        let drawn = self.count(GameFinish::Drawn);
        let lost = self.count(GameFinish::Lost);
        write!(
            f,
            "{percent:.1}% ± {bar:.1} in {games} games (+{won} ={drawn} -{lost})"
        )
    }
}
