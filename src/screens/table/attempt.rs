//! Somebody's attempt at one of a run of problems.

use std::sync::Arc;

use super::animation_queue::Playback;
use super::highlight::{middle_pit, pit_beside};
use super::shown_game::ShownGame;
use super::{Animation, TableRequest, Timed};
use crate::basics::time::Moment;
use crate::controls::Direction;
use crate::game::{Act, Ledger, Setup};
use crate::rules::{Pit, Player, Position};
use crate::screens::target::Target;
use crate::study::Problem;

const MISSES_BEFORE_ANSWER: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptStage {
    /// With this pit highlighted.
    Choosing(Pit),
    /// A right move or the reply to it is being shown.
    Watching,
    Missed(Pit),
    Solved,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    problems: Arc<[Problem]>,
    index: usize,
    /// How many of the solution's moves have been made.
    made: usize,
    /// At the present step.
    misses: u32,
    was_helped: bool,
    stage: AttemptStage,
    pub(super) shown: ShownGame,
}

impl Attempt {
    pub(super) fn start(
        problems: Arc<[Problem]>,
        index: usize,
        from: &Position,
        playback: Playback,
        now: Moment,
    ) -> Self {
        let start = problems[index].position;
        Self {
            shown: ShownGame::new(ledger_after(start, &[]), from, playback, now),
            problems,
            index,
            made: 0,
            misses: 0,
            was_helped: false,
            stage: AttemptStage::Choosing(middle_pit(&start)),
        }
    }

    pub fn problems(&self) -> &Arc<[Problem]> {
        &self.problems
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn problem(&self) -> &Problem {
        &self.problems[self.index]
    }

    pub fn solver(&self) -> Player {
        self.problem().position.mover()
    }

    /// A verdict waits until the move has been shown.
    pub fn stage(&self) -> AttemptStage {
        match self.stage {
            AttemptStage::Missed(_) | AttemptStage::Solved if self.animation().is_some() => {
                AttemptStage::Watching
            }
            stage => stage,
        }
    }

    /// How many of the solver's moves have been found.
    pub fn found(&self) -> usize {
        self.problem().solvers_moves_among(self.made)
    }

    /// The next move, for a solver who has not found it in a few tries.
    pub fn given_answer(&self) -> Option<Pit> {
        let next = self.problem().solution.get(self.made).copied();
        next.filter(|_| self.misses >= MISSES_BEFORE_ANSWER)
    }

    /// One whose answer was given away does not count, and comes round again.
    pub fn counts_as_solved(&self) -> bool {
        self.stage == AttemptStage::Solved && !self.was_helped
    }

    pub fn give_answer(&mut self) {
        if self.stage != AttemptStage::Solved {
            self.misses = MISSES_BEFORE_ANSWER;
            self.was_helped = true;
        }
    }

    pub fn point(&mut self, pit: Pit) {
        if let AttemptStage::Choosing(highlight) = &mut self.stage
            && self.shown.ledger().position().legal().contains(pit)
        {
            *highlight = pit;
        }
    }

    pub(super) fn step(&mut self, direction: Direction) {
        if let AttemptStage::Choosing(pit) = self.stage {
            self.point(pit_beside(self.shown.ledger().position(), pit, direction));
        }
    }

    pub fn play(&mut self, pit: Pit, now: Moment) {
        let mut ledger = self.shown.ledger().clone();
        if !matches!(self.stage, AttemptStage::Choosing(_)) || ledger.apply(Act::Move(pit)).is_err()
        {
            return;
        }
        self.shown.show(ledger, now);
        if pit != self.problem().solution[self.made] {
            self.misses += 1;
            self.was_helped |= self.misses >= MISSES_BEFORE_ANSWER;
            self.stage = AttemptStage::Missed(pit);
            return;
        }
        self.made += 1;
        self.misses = 0;
        self.stage = if self.made == self.problem().solution.len() {
            AttemptStage::Solved
        } else {
            AttemptStage::Watching
        };
    }

    pub(super) fn enter(&mut self, now: Moment) -> TableRequest {
        match self.stage() {
            AttemptStage::Choosing(pit) => self.play(pit, now),
            AttemptStage::Watching => self.hurry(now),
            AttemptStage::Missed(pit) => {
                self.show_moves_made(now);
                self.stage = AttemptStage::Choosing(pit);
            }
            AttemptStage::Solved => return TableRequest::NextProblem,
        }
        TableRequest::Nothing
    }

    pub(super) fn click(&mut self, target: Target, now: Moment) -> TableRequest {
        match (self.stage, target) {
            (AttemptStage::Choosing(_), Target::Hole(hole)) => self.play(hole.pit, now),
            (AttemptStage::Choosing(_), _) => {}
            (AttemptStage::Watching | AttemptStage::Missed(_) | AttemptStage::Solved, _) => {
                return self.enter(now);
            }
        }
        TableRequest::Nothing
    }

    fn show_moves_made(&mut self, now: Moment) {
        let problem = self.problem();
        let ledger = ledger_after(problem.position, &problem.solution[..self.made]);
        self.shown.show(ledger, now);
    }
}

impl Timed for Attempt {
    fn animation(&self) -> Option<&Animation> {
        self.shown.animation()
    }

    fn phase_number(&self) -> u64 {
        self.shown.animations.changes()
    }

    fn deadline(&self, _: Moment) -> Option<Moment> {
        self.shown.animations.end()
    }

    fn advance(&mut self, now: Moment) {
        self.shown.animations.advance(now);
        while self.stage == AttemptStage::Watching && self.animation().is_none() {
            let position = self.shown.ledger().position();
            if position.mover() == self.solver() {
                self.stage = AttemptStage::Choosing(middle_pit(position));
            } else {
                self.made += 1;
                self.show_moves_made(now);
            }
        }
    }

    fn hurry(&mut self, now: Moment) {
        self.shown.animations.hurry(now);
    }
}

fn ledger_after(start: Position, moves: &[Pit]) -> Ledger {
    let acts: Vec<Act> = moves.iter().copied().map(Act::Move).collect();
    Ledger::from_acts(Setup::for_study(start), &acts).expect("a problem's solution is legal")
}
