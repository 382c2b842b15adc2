//! All that is known of one player, for a front end to lay out. Their games are the dialog's entries.

use std::ops::RangeInclusive;

use crate::art::{self, Drawing};
use crate::computer::Level;
use crate::players::{Achievement, Person, Progress, Standing, rating_of_level};
use crate::rules::{VARIATIONS, Variation};
use crate::study::BUILT_IN_PROBLEMS;
use crate::viewer::activities::lesson::LESSONS;
use crate::words::{Words, say};

const GAMES_IN_THE_CHART: usize = 60;
/// Above and below the ratings. It is most of the way from one level to the next.
const CHART_MARGIN: u16 = 110;
const MOST_LEVELS_IN_THE_CHART: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerPage {
    pub chart: RatingChart,
    /// Of the lessons, and of the problems.
    pub meters: [ProgressMeter; 2],
    pub ladders_title: String,
    /// One for each game.
    pub ladders: Vec<ClimbedLadder>,
}

/// Its heights go from 0 at the foot to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingChart {
    pub title: String,
    /// Before each of the last rated games, and now.
    pub heights: Vec<f32>,
    /// The faces of the computer's levels that are about as strong.
    pub levels: Vec<(f32, Drawing)>,
    /// In place of all that, until a game has been rated.
    pub invitation: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProgressMeter {
    pub text: String,
    /// From 0 to 1.
    pub share: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClimbedLadder {
    pub game: String,
    /// For each level, the weakest first.
    pub beaten: Vec<bool>,
    /// The number and the face of the highest of those.
    pub highest: Option<(u8, Drawing)>,
}

impl PlayerPage {
    pub(in crate::viewer) fn new(person: &Person, words: Words) -> Self {
        let progress = &person.progress;
        let lessons = LESSONS
            .iter()
            .filter(|lesson| progress.has(&Achievement::Lesson(lesson.id.clone())));
        let meter = |id, done: usize, count: usize| ProgressMeter {
            text: say!(words, id, done = done, count = count),
            share: (done as f32 / count as f32).min(1.0),
        };
        let problems = progress.problems_solved();
        Self {
            chart: RatingChart::new(&person.standing, words),
            meters: [
                meter("player-lessons", lessons.count(), LESSONS.len()),
                meter("player-problems", problems, BUILT_IN_PROBLEMS.len()),
            ],
            ladders_title: say!(words, "player-levels"),
            ladders: VARIATIONS
                .iter()
                .map(|game| ClimbedLadder::new(game, progress, words))
                .collect(),
        }
    }
}

impl RatingChart {
    fn new(standing: &Standing, words: Words) -> Self {
        let ratings = standing.ratings(GAMES_IN_THE_CHART);
        let range = range_around(&ratings);
        let height = |rating: u16| {
            f32::from(rating - range.start()) / f32::from(range.end() - range.start())
        };
        let is_in_range = |level: &Level| range.contains(&rating_of_level(*level));
        let levels = Vec::from_iter(Level::ladder().filter(is_in_range));
        let every = levels.len().div_ceil(MOST_LEVELS_IN_THE_CHART).max(1);
        let marked = levels.into_iter().rev().step_by(every);
        Self {
            title: say!(words, "player-rating", rating = standing.rating()),
            invitation: (ratings.len() == 1).then(|| say!(words, "player-not-rated")),
            levels: marked
                .map(|level| (height(rating_of_level(level)), art::face(level)))
                .collect(),
            heights: ratings.into_iter().map(height).collect(),
        }
    }
}

fn range_around(ratings: &[u16]) -> RangeInclusive<u16> {
    let lowest = ratings.iter().copied().min().unwrap_or_default();
    let highest = ratings.iter().copied().max().unwrap_or_default();
    lowest.saturating_sub(CHART_MARGIN)..=highest.saturating_add(CHART_MARGIN)
}

impl ClimbedLadder {
    fn new(game: &Variation, progress: &Progress, words: Words) -> Self {
        let is_beaten = |level| progress.has(&Achievement::of_level(level, game));
        let highest = progress.levels_beaten(game).last();
        Self {
            game: say!(words, game.name),
            beaten: Level::ladder().map(is_beaten).collect(),
            highest: highest.map(|level| (level.number(), art::face(level))),
        }
    }
}
