//! A review's chart of who was ahead.

use crate::game::Ledger;
use crate::job::ReviewState;
use crate::words::{Words, say};

/// The leads that get a line across the chart, as parts of all pebbles: 5 and 20 in Togyzkumalak.
const PARTS_OF_MARKED_LEADS: [f32; 2] = [32.0, 8.0];
/// So many numbers of moves stand under it at most.
const MOST_NUMBERS: u32 = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    /// Before each move and at the end: from -1, a sure win for North, to 1 for South.
    pub advantages: Vec<f32>,
    pub turning_points: Vec<usize>,
    /// Advantages that are worth a line, each with its lead in pebbles.
    pub levels: Vec<(f32, String)>,
    /// Places that are worth a move's number.
    pub numbers: Vec<(usize, String)>,
    /// In place of all that, until the review is done.
    pub progress: Option<String>,
}

impl Chart {
    /// None until a review is asked for.
    pub(in crate::viewer) fn new(state: &ReviewState, game: &Ledger, words: Words) -> Option<Self> {
        let review = match state {
            ReviewState::NotAsked => return None,
            ReviewState::Running(share) => {
                let percent = (100.0 * share).floor();
                return Some(Self {
                    progress: Some(say!(words, "review-progress", percent = percent)),
                    ..Self::default()
                });
            }
            ReviewState::Done(review) => review,
        };
        let pebbles = f32::from(game.setup().rules().pebbles());
        let mut levels = Vec::new();
        for parts in PARTS_OF_MARKED_LEADS {
            let lead = (pebbles / parts).round().max(1.0);
            levels
                .extend([lead, -lead].map(|signed| (review.advantage(signed), format!("+{lead}"))));
        }
        Some(Self {
            advantages: review
                .leads
                .iter()
                .map(|&lead| review.advantage(lead))
                .collect(),
            turning_points: review.turning_points().map(|slip| slip.index).collect(),
            levels,
            numbers: numbers(&review.move_numbers),
            progress: None,
        })
    }
}

/// Every fifth, or every tenth, and so on.
fn numbers(move_numbers: &[u32]) -> Vec<(usize, String)> {
    let (Some(first), Some(last)) = (move_numbers.first(), move_numbers.last()) else {
        return Vec::new();
    };
    let every = 5 * (last - first + 1).div_ceil(5 * MOST_NUMBERS);
    let mut numbers: Vec<(usize, u32)> = move_numbers.iter().copied().enumerate().collect();
    numbers.retain(|(_, number)| number.is_multiple_of(every));
    numbers.dedup_by_key(|(_, number)| *number);
    let with_text = |(index, number): (usize, u32)| (index, number.to_string());
    numbers.into_iter().map(with_text).collect()
}
