//! How the lower levels choose a move: as a child does who is learning the game.
//!
//! A learner counts each sowing out and takes the most that they see. They go wrong because they lose
//! count of a long sowing, or of the opponent's reply, and then believe that it wins nothing.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use super::nodes::{General, Node, PEBBLE, mix};
use super::stakes::Stakes;
use super::verdict::{INFINITE, SearchWindow};
use super::{Aim, Limits, Question, analyse};
use crate::rules::{MAX_PITS, Move, Pit, Position, Step};

// The skills at which a learner changes.
const HABIT_IS_GONE: u8 = 40;
const REPLIES_BEGIN: u8 = 20;
const FEEL_BEGINS: u8 = 40;

/// In percent. What is left to counting keeps a learner from passing over a win that they see.
const MOST_FEEL: i32 = 90;
/// Under a pebble, so that a liking only decides between moves that seem as good.
const GREATEST_LIKING: i32 = PEBBLE - 1;

#[derive(Clone, Copy, Debug)]
pub struct Learner {
    /// From 0, which counts nothing, to 100.
    pub skill: u8,
    pub habit: Habit,
    /// In a game to a goal.
    pub quick_habit: Habit,
}

/// The pit that a learner reaches for when no move seems better than another.
#[derive(Clone, Copy, Debug)]
pub enum Habit {
    BiggestHeap,
    SmallestHeap,
    FirstPit,
    LastPit,
}

impl Habit {
    fn favourite(self, position: &Position) -> Option<Pit> {
        let heap = |pit: &Pit| position.row(position.mover())[pit.index()];
        match self {
            Self::BiggestHeap => position.legal().min_by_key(|pit| Reverse(heap(pit))),
            Self::SmallestHeap => position.legal().min_by_key(heap),
            Self::FirstPit => position.legal().next(),
            Self::LastPit => position.legal().last(),
        }
    }
}

impl Learner {
    pub fn choose(self, question: &Question, seed: u64) -> Pit {
        let position = question.history.position();
        let turn = LearnersTurn {
            learner: self,
            habit: match question.goal {
                Some(_) => self.quick_habit,
                None => self.habit,
            },
            position,
            stakes: Stakes::new(question, Aim::Win),
            seed,
        };
        let feel = self.feel();
        let felt = if feel > 0 {
            first_impressions(question)
        } else {
            [0; MAX_PITS]
        };
        let appeal = |played: &Move| {
            let pit = played.from.pit;
            let worth = (100 - feel) * turn.counted(played) + feel * felt[pit.index()];
            worth / 100 + turn.liking(pit)
        };
        let best = moves(position).max_by_key(appeal);
        best.expect("an unfinished game has a move").from.pit
    }

    /// The longest sowing of their own that they may count to its end, in hundredths of a pebble.
    fn reach(self) -> i32 {
        PEBBLE + i32::from(self.skill).pow(2)
    }

    /// The same for the move after it.
    fn reach_in_reply(self) -> i32 {
        i32::from(self.skill.saturating_sub(REPLIES_BEGIN)).pow(2)
    }

    /// How far they go by the look of the board, and not by counting, in percent.
    fn feel(self) -> i32 {
        let gained = i32::from(self.skill.saturating_sub(FEEL_BEGINS));
        MOST_FEEL * gained.pow(2) / i32::from(100 - FEEL_BEGINS).pow(2)
    }
}

struct LearnersTurn<'a> {
    learner: Learner,
    habit: Habit,
    position: &'a Position,
    stakes: Stakes,
    seed: u64,
}

/// What varies from turn to turn.
#[derive(Clone, Copy)]
enum Mood {
    Patience,
    Whim,
    Habit,
}

impl LearnersTurn<'_> {
    /// The lead that the learner expects after this move and the next.
    fn counted(&self, played: &Move) -> i32 {
        if !self.follows(played, self.learner.reach()) {
            return self.lead(self.position);
        }
        let after = &played.after;
        if self.stakes.is_over(&General::new(after)) {
            return self.lead(after);
        }
        let leads = moves(after).map(|next| {
            let is_seen = self.follows(&next, self.learner.reach_in_reply());
            self.lead(if is_seen { &next.after } else { after })
        });
        let expected = if played.keeps_turn() {
            leads.max()
        } else {
            leads.min()
        };
        expected.expect("an unfinished game has a move")
    }

    /// A sowing of less than half the reach is always counted to its end, and a longer one ever more seldom.
    fn follows(&self, played: &Move, reach: i32) -> bool {
        let is_drop = |step: &&Step| matches!(step, Step::Drop { .. });
        let length = PEBBLE * played.steps.iter().filter(is_drop).count() as i32;
        let tiredness = self.draw(Mood::Patience, &played.before, played.from.pit, reach / 2);
        length < reach - tiredness
    }

    /// The learner's, in the stores. A finished game has its full worth.
    fn lead(&self, position: &Position) -> i32 {
        let node = General::new(position);
        let movers_lead = self
            .stakes
            .settled_value(&node, SearchWindow::above(-INFINITE))
            .unwrap_or(PEBBLE * (node.stores().lead() + self.stakes.dice_lead(node.mover())));
        if position.mover() == self.position.mover() {
            movers_lead
        } else {
            -movers_lead
        }
    }

    fn liking(&self, pit: Pit) -> i32 {
        let draw = |mood, most| self.draw(mood, self.position, pit, most);
        let is_favourite = self.habit.favourite(self.position) == Some(pit);
        let habit_holds = i32::from(self.learner.skill) <= draw(Mood::Habit, HABIT_IS_GONE.into());
        if is_favourite && habit_holds {
            GREATEST_LIKING
        } else {
            draw(Mood::Whim, GREATEST_LIKING - 1)
        }
    }

    /// From 0 to `most`, and the same on every machine.
    fn draw(&self, mood: Mood, position: &Position, pit: Pit, most: i32) -> i32 {
        let words = [
            General::new(position).key(),
            pit.number().into(),
            mood as u64,
        ];
        (words.into_iter().fold(self.seed, mix) % (most as u64 + 1)) as i32
    }
}

fn moves(position: &Position) -> impl Iterator<Item = Move> {
    position.legal().filter_map(|pit| position.play(pit).ok())
}

/// What the game's judge makes of the board after each pit.
fn first_impressions(question: &Question) -> [i32; MAX_PITS] {
    let limits = Limits {
        lines: MAX_PITS,
        ..Limits::of_depth(1)
    };
    let mut scores = [0; MAX_PITS];
    for line in analyse(question, &limits, &AtomicBool::new(false)).lines {
        scores[line.pit().index()] = line.score;
    }
    scores
}
