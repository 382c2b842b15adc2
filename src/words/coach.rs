//! Hints, reviews and lessons in words.

use super::{Words, say};
use crate::computer::{Advice, Why};
use crate::game::{LESSONS, Phase, Replay};

impl Words<'_> {
    fn advice(self, id: &str, advice: Advice) -> String {
        let (why, number) = match advice.why {
            Why::OnlyMove => ("why-only", 0),
            Why::Wins => ("why-wins", 0),
            Why::MakesTuzdyk(pit) => ("why-tuzdyk", pit.number()),
            Why::MovesAgain => ("why-again", 0),
            Why::Captures(count) => ("why-captures", count),
            Why::StopsTuzdyk(pit) => ("why-stops-tuzdyk", pit.number()),
            Why::Saves(count) => ("why-saves", count),
            Why::Threatens(count) => ("why-threatens", count),
            Why::KeepsTempo => ("why-tempo", 0),
            Why::LongRun => ("why-long-run", 0),
        };
        say!(
            self,
            id,
            pit = advice.best.number(),
            why = say!(self, why, number = number)
        )
    }

    pub(super) fn hint(self) -> Option<String> {
        Some(self.engine.hint()?.map_or_else(
            || say!(self, "thinking"),
            |advice| self.advice("advice", advice),
        ))
    }

    /// What happens at a replay's stop, and what the review makes of it.
    pub fn commentary(self, replay: &Replay, stop: usize) -> Vec<String> {
        let here = replay.stops[stop];
        let mut lines = match (here.played, replay.whole.outcome()) {
            (Some(pit), _) => vec![say!(
                self,
                "replay-next",
                player = self.player(here.mover),
                pit = pit.number()
            )],
            (None, Some(outcome)) => vec![self.winner(outcome), self.reason(outcome)],
            (None, None) => vec![say!(self, "unfinished")],
        };
        if let Some((advice, loss)) = replay.better(stop, &replay.leads()) {
            let id = if replay.turning_points().contains(&stop) {
                "review-turning-point"
            } else {
                "review-slip"
            };
            lines.extend([
                say!(self, id, count = loss.round()),
                self.advice("review-better", advice),
            ]);
        }
        lines
    }

    /// A lesson's title, and its task or what came of it.
    pub fn lesson(self, index: usize) -> (String, String) {
        let (lesson, game) = (&LESSONS[index], self.engine.game());
        let text = match lesson.pit {
            _ if !matches!(game.phase(), Phase::Still) => {
                say!(self, format!("lesson-{}-task", lesson.id))
            }
            Some(pit) if !lesson.is_passed(game.ledger()) => {
                say!(self, "lesson-missed", pit = pit.number())
            }
            _ => say!(self, format!("lesson-{}-done", lesson.id)),
        };
        (say!(self, format!("lesson-{}", lesson.id)), text)
    }
}
