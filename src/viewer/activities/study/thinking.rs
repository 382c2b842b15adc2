//! What the study board has worked out on another thread: of its position, and of its whole game.

use std::sync::Arc;

use super::StudyBoard;
use crate::computer::Ranking;
use crate::job::{Answer, ReviewState, Task, Work};
use crate::rules::{Both, Pit};
use crate::study::{Collection, MoveMark, PlayedFrom, Review, Study, append_text};
use crate::words::Words;

/// In pebbles. A turning point that gives away more is marked as a blunder.
const BLUNDER: f32 = 15.0;

/// Of the position on the board. Each comes in its own time.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub ranking: Option<Ranking>,
    pub tempo: Option<Both<u32>>,
    pub played_from: Option<Arc<PlayedFrom>>,
}

/// How things stood when a review was asked for.
#[derive(Clone, Debug, Default)]
pub struct ReviewRequest {
    visit: u64,
    main_line: Vec<Pit>,
}

impl StudyBoard {
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Of the main line.
    pub fn review(&self) -> &ReviewState {
        &self.review
    }

    pub fn set_collection(&mut self, collection: Arc<Collection>) {
        self.workspace.collection = Some(collection);
        self.forget_findings();
    }

    pub(super) fn forget_findings(&mut self) {
        self.visit += 1;
        self.findings = Findings::default();
    }

    pub(super) fn toggle_review(&mut self) {
        self.forget_findings();
        self.last_review = ReviewRequest {
            visit: self.visit,
            main_line: self.document.study().main_line().to_vec(),
        };
        self.review = if self.review.is_asked() || self.last_review.main_line.is_empty() {
            ReviewState::NotAsked
        } else {
            ReviewState::Running(0.0)
        };
    }

    pub(super) fn forget_review_of_other_game(&mut self) {
        if self.last_review.main_line != self.document.study().main_line() {
            self.review = ReviewState::NotAsked;
        }
    }

    pub(super) fn thinking(&self) -> Option<(Task, Work)> {
        if self.review.is_running() {
            let game = Box::new(self.document.study().game());
            return Some((Task::Review(self.last_review.visit), Work::Review(game)));
        }
        if self.editor().is_some() {
            return None;
        }
        let wants_scores = self.workspace.shows_scores && !self.playable().is_empty();
        let work = Work::Analysis {
            position: *self.ledger().position(),
            question: wants_scores.then(|| self.ledger().question()),
            collection: self.workspace.collection.clone(),
        };
        Some((Task::Analysis(self.visit), work))
    }

    /// The `words` are for what a review writes into the study.
    pub(super) fn answer(&mut self, answer: Answer, words: Words) {
        match answer {
            Answer::Ranking(ranking) => self.findings.ranking = Some(ranking),
            Answer::Tempo(tempo) => self.findings.tempo = Some(tempo),
            Answer::PlayedFrom(played) => self.findings.played_from = Some(played),
            Answer::ReviewProgress(share) => self.review = ReviewState::Running(share),
            Answer::Review(review) => {
                self.change(|study, _| write_review(study, &review, words));
                self.review = ReviewState::Done(review);
            }
            Answer::Move(_) | Answer::Advice(_) => {}
        }
    }
}

/// Gives each turning point a mark, a comment and the better line. What the coach wrote stays.
fn write_review(study: &mut Study, review: &Review, words: Words) {
    let main_line = study.main_line().to_vec();
    for slip in review.turning_points() {
        let has_better_move = study
            .moves_from(&main_line[..slip.index])
            .contains(&slip.advice.best);
        let note = study.note_mut(&main_line[..=slip.index]);
        // An earlier review has been here, and its words may have been changed since.
        if has_better_move && note.mark.is_some() {
            continue;
        }
        note.mark.get_or_insert(if slip.loss() >= BLUNDER {
            MoveMark::Blunder
        } else {
            MoveMark::Mistake
        });
        let text = format!("{} {}", words.verdict(slip), words.better_move(slip));
        if !note.comment.contains(&text) {
            append_text(&mut note.comment, &text);
        }
        study.add_line(&main_line[..slip.index], slip.advice.short_line());
    }
}
