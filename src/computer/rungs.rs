//! How strong each level is in each game.
//!
//! The games differ too much for one scale, so each has a row of its own. The rows were fitted by
//! matches, so that the steps are even between the five named levels. `cargo bench -- ladder` measures them.

use super::Level;
use super::learner::{Habit, Learner};
use crate::rules::Variation;

#[derive(Clone, Copy, Debug)]
pub enum Strength {
    Learner(Learner),
    /// A search of so many, with the judge and the prover that master has.
    Nodes(u64),
    Master,
}

/// One game's levels from the first up: the learners, then the searches, and then master.
struct Rungs {
    game: &'static str,
    /// One that does more harm than good in this game.
    habit: Habit,
    /// The same in a quick game, where grabbing early may pay.
    quick_habit: Habit,
    skills: &'static [u8],
    nodes: &'static [u64],
}

static GAMES: [Rungs; 10] = [
    Rungs {
        game: "togyzkumalak",
        habit: Habit::SmallestHeap,
        quick_habit: Habit::SmallestHeap,
        skills: &[20, 27, 32, 35, 40, 47, 55, 62, 71, 86],
        nodes: &[23, 60, 130, 290, 700, 2200, 9000, 55_000, 500_000],
    },
    Rungs {
        game: "bestemshe",
        habit: Habit::LastPit,
        quick_habit: Habit::SmallestHeap,
        skills: &[3, 18, 26, 31, 34, 40, 47, 52, 59, 68, 73, 78, 100],
        nodes: &[30, 100, 350, 1400, 6000, 40_000],
    },
    Rungs {
        game: "mmp",
        habit: Habit::BiggestHeap,
        quick_habit: Habit::SmallestHeap,
        skills: &[1, 3, 5, 7, 9, 12, 38, 46, 57, 68, 74, 80, 85, 90, 96],
        nodes: &[30, 300, 2000, 20_000],
    },
    Rungs {
        game: "traditional",
        habit: Habit::BiggestHeap,
        quick_habit: Habit::FirstPit,
        skills: &[1, 3, 5, 6, 7, 8, 9, 11, 15, 30, 41, 52, 64, 74, 84, 100],
        nodes: &[100, 700, 10_000],
    },
    Rungs {
        game: "capture-opposite",
        habit: Habit::FirstPit,
        quick_habit: Habit::FirstPit,
        skills: &[4, 9, 11, 13, 15, 18, 22, 31, 48, 58, 68, 84],
        nodes: &[18, 80, 350, 1400, 5000, 22_000, 200_000],
    },
    Rungs {
        game: "capture-to-home",
        habit: Habit::SmallestHeap,
        quick_habit: Habit::SmallestHeap,
        skills: &[4, 9, 14, 20, 24, 27, 30, 35, 49, 73, 92],
        nodes: &[30, 80, 170, 420, 1100, 3000, 15_000, 150_000],
    },
    Rungs {
        game: "kalah",
        habit: Habit::SmallestHeap,
        quick_habit: Habit::SmallestHeap,
        skills: &[3, 7, 11, 16, 22, 27, 33, 38, 53, 68, 79, 96],
        nodes: &[20, 60, 140, 350, 1000, 5000, 50_000],
    },
    Rungs {
        game: "oware",
        habit: Habit::BiggestHeap,
        quick_habit: Habit::BiggestHeap,
        skills: &[2, 10, 17, 27, 36, 43, 50, 55, 61, 71, 93],
        nodes: &[23, 70, 210, 520, 1500, 5500, 25_000, 250_000],
    },
    Rungs {
        game: "mangala",
        habit: Habit::SmallestHeap,
        quick_habit: Habit::SmallestHeap,
        skills: &[6, 12, 23, 30, 34, 40, 47, 52, 63, 74, 85, 96],
        nodes: &[15, 40, 110, 280, 800, 4000, 40_000],
    },
    Rungs {
        game: "trysse",
        habit: Habit::LastPit,
        quick_habit: Habit::LastPit,
        skills: &[5, 6, 7, 8, 10, 14, 24, 32, 50, 68, 85],
        nodes: &[13, 35, 90, 200, 500, 1400, 7000, 60_000],
    },
];

impl Strength {
    /// A game that has no row of its own takes the first.
    pub fn of(level: Level, variation: &Variation) -> Self {
        let own = GAMES.iter().find(|rungs| rungs.game == variation.name);
        let rungs = own.unwrap_or(&GAMES[0]);
        let learners = rungs.skills.iter().map(|&skill| Learner {
            skill,
            habit: rungs.habit,
            quick_habit: rungs.quick_habit,
        });
        learners
            .map(Self::Learner)
            .chain(rungs.nodes.iter().copied().map(Self::Nodes))
            .nth(usize::from(level.number() - 1))
            .unwrap_or(Self::Master)
    }
}
