//! Somebody's attempt at one of a run of problems.

mod list;
mod menu;
mod view;

use std::sync::Arc;

use super::highlight::{middle_pit, pit_beside};
use super::prelude::*;
use super::shown_game::ShownGame;
use crate::basics::time::Moment;
use crate::controls::Direction;
use crate::game::{Act, Ledger, Setup};
use crate::rules::{Pit, Player, Position};
use crate::study::{Problem, Selection};
use crate::viewer::{Order, Target};
use list::ProblemList;
use menu::ProblemMenu;

const MISSES_BEFORE_ANSWER: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AttemptStage {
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
    shown: ShownGame,
}

/// They are in rising order.
pub fn list(all: Arc<[Problem]>) -> Effect {
    Effect::open(ProblemList {
        all,
        selection: Selection::default(),
    })
}

/// From the first that is not solved. There is at least one.
pub fn start_unsolved(problems: Arc<[Problem]>, around: &Surroundings) -> Effect {
    let first = next_unsolved(&problems, 0, around).unwrap_or(0);
    start(problems, first)
}

/// Of those from `first` on.
fn next_unsolved(problems: &[Problem], first: usize, around: &Surroundings) -> Option<usize> {
    (first..problems.len()).find(|&index| !around.has_solved(&problems[index]))
}

fn start(problems: Arc<[Problem]>, index: usize) -> Effect {
    let start = problems[index].position;
    Effect::begin(move |entrance| Attempt {
        shown: ShownGame::new(ledger_after(start, &[]), entrance),
        problems,
        index,
        made: 0,
        misses: 0,
        was_helped: false,
        stage: AttemptStage::Choosing(middle_pit(&start)),
    })
}

impl Activity for Attempt {
    fn showing<'a>(&'a self, _: &'a Table) -> Showing<'a> {
        Showing {
            only_human: Some(self.solver()),
            ..self.shown.showing()
        }
    }

    fn handle(&mut self, input: ActivityInput, around: &Surroundings) -> Effect {
        let now = around.now;
        let is_choosing = matches!(self.stage, AttemptStage::Choosing(_));
        match input {
            ActivityInput::Step(direction, _) => self.step(direction),
            ActivityInput::Enter(_) => return self.enter(around),
            ActivityInput::Click(_) if !is_choosing => return self.enter(around),
            ActivityInput::Click(Target::Hole(hole)) => self.play(hole.pit, now),
            ActivityInput::Pit(pit) => self.play(pit, now),
            ActivityInput::Point(Target::Hole(hole)) => self.point(hole.pit),
            ActivityInput::Back => return Effect::OpenMenu,
            ActivityInput::Hurry => self.shown.animations.hurry(now),
            ActivityInput::Tick => self.advance(now),
            ActivityInput::Changed
                if self.counts_as_solved() && !around.has_solved(self.problem()) =>
            {
                return Order::KeepSolved(Box::new(self.problem().clone())).into();
            }
            _ => {}
        }
        Effect::Nothing
    }

    fn describe(&self, view: &mut View, context: &Context) {
        view::describe(self, view, context);
    }

    fn menu(&self, _: &Context) -> Effect {
        Effect::open(ProblemMenu)
    }
}

impl Attempt {
    /// After the last one that is not solved, the list comes up again.
    fn next(&self, around: &Surroundings) -> Effect {
        let problems = Arc::clone(&self.problems);
        let next = self.index + 1;
        let is_going_over_them_again = next_unsolved(&problems, 0, around).is_none();
        match next_unsolved(&problems, next, around) {
            Some(index) => start(problems, index),
            None if is_going_over_them_again && next < problems.len() => start(problems, next),
            None => Effect::CloseAll.then(list(problems)),
        }
    }

    pub fn problem(&self) -> &Problem {
        &self.problems[self.index]
    }

    fn solver(&self) -> Player {
        self.problem().position.mover()
    }

    /// A verdict waits until the move has been shown.
    fn stage(&self) -> AttemptStage {
        match self.stage {
            AttemptStage::Missed(_) | AttemptStage::Solved if !self.shown.is_resting() => {
                AttemptStage::Watching
            }
            stage => stage,
        }
    }

    /// How many of the solver's moves have been found.
    fn found(&self) -> usize {
        self.problem().solvers_moves_among(self.made)
    }

    /// The next move, for a solver who has not found it in a few tries.
    fn given_answer(&self) -> Option<Pit> {
        let next = self.problem().solution.get(self.made).copied();
        next.filter(|_| self.misses >= MISSES_BEFORE_ANSWER)
    }

    /// One whose answer was given away does not count, and comes round again.
    fn counts_as_solved(&self) -> bool {
        self.stage == AttemptStage::Solved && !self.was_helped
    }

    fn give_answer(&mut self) {
        if self.stage != AttemptStage::Solved {
            self.misses = MISSES_BEFORE_ANSWER;
            self.was_helped = true;
        }
    }

    fn point(&mut self, pit: Pit) {
        if let AttemptStage::Choosing(highlight) = &mut self.stage
            && self.shown.ledger().position().legal().contains(pit)
        {
            *highlight = pit;
        }
    }

    fn step(&mut self, direction: Direction) {
        if let AttemptStage::Choosing(pit) = self.stage {
            self.point(pit_beside(self.shown.ledger().position(), pit, direction));
        }
    }

    fn play(&mut self, pit: Pit, now: Moment) {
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

    fn enter(&mut self, around: &Surroundings) -> Effect {
        let now = around.now;
        match self.stage() {
            AttemptStage::Choosing(pit) => self.play(pit, now),
            AttemptStage::Watching => self.shown.animations.hurry(now),
            AttemptStage::Missed(pit) => {
                self.show_moves_made(now);
                self.stage = AttemptStage::Choosing(pit);
            }
            AttemptStage::Solved => return self.next(around),
        }
        Effect::Nothing
    }

    fn show_moves_made(&mut self, now: Moment) {
        let problem = self.problem();
        let ledger = ledger_after(problem.position, &problem.solution[..self.made]);
        self.shown.show(ledger, now);
    }

    fn advance(&mut self, now: Moment) {
        self.shown.animations.advance(now);
        while self.stage == AttemptStage::Watching && self.shown.is_resting() {
            let position = self.shown.ledger().position();
            if position.mover() == self.solver() {
                self.stage = AttemptStage::Choosing(middle_pit(position));
            } else {
                self.made += 1;
                self.show_moves_made(now);
            }
        }
    }
}

fn ledger_after(start: Position, moves: &[Pit]) -> Ledger {
    let acts: Vec<Act> = moves.iter().copied().map(Act::Move).collect();
    Ledger::from_acts(Setup::for_study(start), &acts).expect("a problem's solution is legal")
}
