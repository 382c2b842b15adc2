//! A player's results, and their rating by Glicko's system. The computer's levels anchor the scale.

use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use super::GameEnd;
use crate::computer::Level;
use crate::rules::Player;

const FIRST_LEVEL: u16 = 300;
/// A level scores about 70% against the one below it.
const POINTS_A_LEVEL: u16 = 140;
const NEWCOMER: GlickoRating = GlickoRating {
    rating: 500.0,
    deviation: 250.0,
};
const LOWEST: f64 = 100.0;
/// Children get better quickly, so even after many games one between equals moves a rating by about 25.
const DRIFT_A_GAME: GlickoConfig = GlickoConfig { c: 25.0 };

pub fn rating_of_level(level: Level) -> u16 {
    FIRST_LEVEL + POINTS_A_LEVEL * u16::from(level.number() - 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameVerdict {
    Won,
    Drawn,
    Lost,
}

impl GameVerdict {
    pub fn of(end: GameEnd, side: Player) -> Self {
        match end.winner {
            Some(winner) if winner == side => Self::Won,
            Some(_) => Self::Lost,
            None => Self::Drawn,
        }
    }
}

/// How strong an opponent is taken to be, and how sure that is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RatedStrength(GlickoRating);

impl Default for RatedStrength {
    fn default() -> Self {
        Self(NEWCOMER)
    }
}

impl RatedStrength {
    pub fn of_level(level: Level) -> Self {
        Self(GlickoRating {
            rating: rating_of_level(level).into(),
            deviation: 0.0,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub wins: usize,
    pub draws: usize,
    /// Indices into all finished games, the oldest first.
    pub(super) games: Vec<usize>,
    pub(super) strength: RatedStrength,
    /// Before each rated game.
    earlier_ratings: Vec<u16>,
}

impl Standing {
    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn rating(&self) -> u16 {
        self.strength.0.rating.round() as u16
    }

    /// From a newcomer's to the present one, of the last `games` rated games.
    pub fn ratings(&self, games: usize) -> Vec<u16> {
        let first = self.earlier_ratings.len().saturating_sub(games);
        [&self.earlier_ratings[first..], &[self.rating()]].concat()
    }

    /// With no `opponent`, the game is not rated.
    pub(super) fn count(
        &mut self,
        game: usize,
        verdict: GameVerdict,
        opponent: Option<RatedStrength>,
    ) {
        self.games.push(game);
        self.wins += usize::from(verdict == GameVerdict::Won);
        self.draws += usize::from(verdict == GameVerdict::Drawn);
        let Some(opponent) = opponent else {
            return;
        };
        let outcome = match verdict {
            GameVerdict::Won => Outcomes::WIN,
            GameVerdict::Drawn => Outcomes::DRAW,
            GameVerdict::Lost => Outcomes::LOSS,
        };
        self.earlier_ratings.push(self.rating());
        let (mut own, _) = glicko(&self.strength.0, &opponent.0, &outcome, &DRIFT_A_GAME);
        own.rating = own.rating.max(LOWEST);
        self.strength = RatedStrength(own);
    }
}
