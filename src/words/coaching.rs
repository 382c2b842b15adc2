//! Words for hints, reviews, studies and problems.

use super::phrases::hole_name_in;
use super::{Words, printable, say, shown_name, signed};
use crate::computer::{Advice, Measure};
use crate::rules::{Player, Position};
use crate::study::{Problem, Slip, Study, Theme};

impl Words {
    pub fn hint(self, advice: &Advice, position: &Position) -> String {
        let (hole, pit) = (hole_name_in(position), advice.best.number());
        match self.why(advice, hole) {
            Some(why) => say!(self, "advice-why", hole = hole, pit = pit, why = why),
            None => say!(self, "advice-later", hole = hole, pit = pit),
        }
    }

    /// All that a review says of a move, a sentence each.
    pub fn slip(self, slip: &Slip) -> [String; 3] {
        let line = slip.position.line_text(slip.advice.short_line());
        [
            self.verdict(slip),
            self.better_move(slip),
            say!(self, "review-line", line = line),
        ]
    }

    pub fn verdict(self, slip: &Slip) -> String {
        let id = format!("review-{}", slip.weight.name());
        say!(self, id, count = slip.loss().round().max(1.0))
    }

    pub fn better_move(self, slip: &Slip) -> String {
        let (hole, pit) = (hole_name_in(&slip.position), slip.advice.best.number());
        match self.why(&slip.advice, hole) {
            Some(why) => say!(self, "review-better", hole = hole, pit = pit, why = why),
            None => say!(self, "review-better-by-line", hole = hole, pit = pit),
        }
    }

    /// None where only the line shows it.
    fn why(self, advice: &Advice, hole: &str) -> Option<String> {
        let Some(other) = advice.other else {
            return Some(say!(self, "why-only"));
        };
        let why = advice.why?;
        let figure = |number: i32| match why.measure {
            Measure::Tempo => signed(number),
            _ => number.to_string(),
        };
        Some(say!(
            self,
            format!("why-{}", why.measure.name()),
            hole = hole,
            other = other.number(),
            own = figure(why.with_better),
            others = figure(why.with_other),
        ))
    }

    /// Its players, or else its title.
    pub fn game_name(self, study: &Study) -> String {
        if !study.has_names() {
            return self.study_heading(study);
        }
        Player::BOTH
            .map(|player| self.player(&study.setup, player))
            .join(" – ")
    }

    /// Its title, or else its players.
    pub fn study_name(self, study: &Study) -> String {
        match study.shown_title() {
            "" => self.game_name(study),
            title => shown_name(title),
        }
    }

    /// For where its players are named anyway.
    pub fn study_heading(self, study: &Study) -> String {
        match study.shown_title() {
            "" => say!(self, study.setup.rules().variation().name),
            title => shown_name(title),
        }
    }

    pub fn theme(self, theme: Theme) -> String {
        say!(self, format!("theme-{}", theme.name()))
    }

    /// Its theme and its level.
    pub fn problem_kind(self, problem: &Problem) -> String {
        say!(
            self,
            "problem-kind",
            theme = self.theme(problem.theme),
            level = problem.level
        )
    }

    /// Its moves, and the game that it is from.
    pub fn answer(self, problem: &Problem) -> String {
        let moves = problem.position.line_text(&problem.solution);
        match problem.source.as_str() {
            "" => moves,
            source => format!("{moves}  ({})", printable(source)),
        }
    }

    /// With its solution as the main line.
    pub fn problem_as_study(self, problem: &Problem) -> Study {
        let mut study = Study::from_position(problem.position);
        study.title = self.problem_kind(problem);
        study.note_mut(&[]).comment.clone_from(&problem.source);
        study.extend_main_line(&problem.solution);
        study
    }
}
