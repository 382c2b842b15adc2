//! The study board's commands that change the study.

use super::{StudyBoard, StudyText};
use crate::basics::time::Moment;
use crate::controls::Direction;
use crate::game::{Act, GameResult, Ledger, RecordedCause};
use crate::rules::{Pit, Player};
use crate::study::{AtEnd, MoveMark, Study, StudyRefusal, append_text};
use crate::viewer::effect::Effect;
use crate::words::Notice;

/// Of the search's line. Its later moves are little more than guesses.
const MOST_MOVES_ADDED: usize = 8;

impl StudyBoard {
    pub fn set_text(&mut self, which: StudyText, text: String) {
        let route = self.route().to_vec();
        self.document.set_text(which, &route, text);
    }

    pub(super) fn play(&mut self, pit: Pit, now: Moment) -> Effect {
        match self.change(|study, route| study.play(route, pit, AtEnd::ExtendMainLine)) {
            Ok(()) => {
                self.go_to(&[self.route(), &[pit]].concat(), now);
                Effect::Nothing
            }
            Err(refusal) => self.tell_of(refusal, pit.to_string()),
        }
    }

    pub(super) fn add_best_line(&mut self, now: Moment) -> Effect {
        let Some(ranking) = &self.findings.ranking else {
            return Effect::Nothing;
        };
        let moves: Vec<Pit> = ranking
            .line
            .iter()
            .copied()
            .take(MOST_MOVES_ADDED)
            .collect();
        let reached = self.change(|study, route| study.add_line(route, &moves));
        if reached.len() == self.length {
            return self.tell_of(StudyRefusal::Full, String::new());
        }
        self.follow_line_through(&reached);
        self.go_along(self.line.clone(), self.length + 1, now);
        Effect::Nothing
    }

    /// Its comment is not lost: after a record's mistake, that holds the rest of the game.
    pub(super) fn erase(&mut self, now: Moment) {
        let Some((_, before)) = self.route().split_last() else {
            return;
        };
        let before = before.to_vec();
        if self.document.study().moves_from(self.route()).is_empty() {
            self.change(|study, route| {
                let comment = study.note(route).comment.clone();
                study.cut(route);
                append_text(&mut study.note_mut(&before).comment, &comment);
            });
            self.go_to(&before, now);
        } else {
            self.go_by(Direction::Left, 1, now);
        }
    }

    pub(super) fn cut(&mut self, now: Moment) {
        if let Some((_, before)) = self.route().split_last() {
            let before = before.to_vec();
            self.change(Study::cut);
            self.go_to(&before, now);
        }
    }

    pub(super) fn promote(&mut self) -> Effect {
        let line = self.line.clone();
        match self.change(|study, _| study.promote(&line)) {
            Ok(()) => Effect::Nothing,
            Err(refusal) => self.tell_of(refusal, String::new()),
        }
    }

    pub(super) fn mark(&mut self, mark: Option<MoveMark>) {
        if self.length > 0 {
            self.change(|study, route| study.note_mut(route).mark = mark);
        }
    }

    /// From none to a win for South, a win for North, a draw, and none again.
    pub(super) fn set_next_result(&mut self) {
        self.change(|study, _| {
            let winner = match study.result() {
                GameResult::Unfinished => Some(Player::South),
                GameResult::Won(Player::South) => Some(Player::North),
                GameResult::Won(Player::North) => None,
                GameResult::Drawn | GameResult::NotPlayed(_) => return study.closing = None,
            };
            let cause = RecordedCause::Unknown;
            study.closing = Some(Act::Recorded { winner, cause });
        });
    }

    pub(super) fn undo(&mut self, now: Moment) {
        if let Some(route) = self.document.undo() {
            self.forget_review_of_other_game();
            self.go_to(&route, now);
        }
    }

    /// Takes in a game that is being played on from here, of which so many acts are known already.
    /// The board stays where that began.
    pub(super) fn follow_game(&mut self, game: &Ledger, known: usize) {
        let (old, new) = game.acts().split_at(known);
        let mut reached: Vec<Pit> = old.iter().filter_map(|act| act.pit()).collect();
        self.change(|study, _| {
            // Moves under somebody's name would pass for theirs.
            let at_end = if study.has_names() {
                AtEnd::BeginVariation
            } else {
                AtEnd::ExtendMainLine
            };
            for &act in new {
                if study.line_through(&reached).is_none() {
                    return;
                }
                match act.pit() {
                    Some(pit) => {
                        // A study that is full takes no more.
                        let _ = study.play(&reached, pit, at_end);
                        reached.push(pit);
                    }
                    None => study.choose(&reached, act),
                }
            }
        });
        self.follow_line_through(&reached);
    }

    /// Forward goes that way from now on, if the board is on the way there.
    fn follow_line_through(&mut self, route: &[Pit]) {
        if route.starts_with(self.route())
            && let Some(line) = self.document.study().line_through(route)
        {
            self.line = line.to_vec();
        }
    }

    /// `change` is given the route on the board.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Study, &[Pit]) -> T) -> T {
        let route = self.route().to_vec();
        let result = self.document.change(&route, |study| change(study, &route));
        self.forget_review_of_other_game();
        result
    }

    fn tell_of(&self, refusal: StudyRefusal, detail: String) -> Effect {
        let id = match refusal {
            StudyRefusal::IllegalMove if self.playable().is_empty() => "notice-game-is-over",
            StudyRefusal::IllegalMove => "notice-illegal-pit",
            StudyRefusal::Full => "notice-study-full",
        };
        Effect::Notice(Notice { id, detail })
    }
}
