//! The study that is open: its changes, and the way back from them.

use std::collections::VecDeque;
use std::sync::Arc;

use super::StudyText;
use super::listing::{Listed, listing_of};
use crate::game::GameResult;
use crate::rules::Pit;
use crate::study::{ChangedStudy, Lineage, ListedGame, Mistake, Study, StudyFile};

const MOST_UNDO_STEPS: usize = 200;

#[derive(Clone, Debug)]
pub struct Document {
    /// Differs for each study that is opened.
    pub number: u64,
    /// Since the change that was [taken](Self::take_change) last.
    has_changed: bool,
    /// Where it was opened from, if it is one of the user's own.
    pub file: Option<StudyFile>,
    /// What its record goes wrong with at the end of the main line, until that is changed.
    pub mistake: Option<Mistake>,
    lineage: Lineage,
    study: Arc<Study>,
    listing: Arc<[Listed]>,
    result: GameResult,
    /// The latest last.
    earlier: VecDeque<Earlier>,
    /// The text that the last change was to. More typing there is part of the same step.
    being_typed: Option<(StudyText, Vec<Pit>)>,
}

#[derive(Clone, Debug)]
struct Earlier {
    study: Arc<Study>,
    /// That was on the board.
    route: Vec<Pit>,
}

impl Document {
    pub fn new(number: u64, game: ListedGame) -> Self {
        let study = Arc::new(game.study);
        Self {
            number,
            has_changed: false,
            file: game.file,
            mistake: game.mistake.map(|mistake| *mistake),
            lineage: Lineage {
                index: game.index,
                versions: vec![Arc::clone(&study)],
            },
            listing: listing_of(&study),
            result: game.result,
            study,
            earlier: VecDeque::new(),
            being_typed: None,
        }
    }

    pub fn study(&self) -> &Arc<Study> {
        &self.study
    }

    pub fn listing(&self) -> &Arc<[Listed]> {
        &self.listing
    }

    /// Empty for a game that is not finished.
    pub fn result(&self) -> &'static str {
        match self.result {
            GameResult::Unfinished => "",
            GameResult::Won(_) | GameResult::Drawn | GameResult::NotPlayed(_) => self.result.text(),
        }
    }

    /// `route` is on the board, and is where [`undo`](Self::undo) goes back to.
    pub fn change<T>(&mut self, route: &[Pit], change: impl FnOnce(&mut Study) -> T) -> T {
        let mut changed = Study::clone(&self.study);
        let result = change(&mut changed);
        if changed != *self.study {
            if self.earlier.len() == MOST_UNDO_STEPS {
                self.earlier.pop_front();
            }
            self.earlier.push_back(Earlier {
                study: Arc::clone(&self.study),
                route: route.to_vec(),
            });
            self.replace(Arc::new(changed));
        }
        result
    }

    pub fn text(&self, which: StudyText, route: &[Pit]) -> &str {
        match which {
            StudyText::Comment => &self.study.note(route).comment,
            StudyText::Title => self.study.shown_title(),
            StudyText::Name(player) => &self.study.setup.names[player],
            StudyText::Date => &self.study.date,
        }
    }

    pub fn set_text(&mut self, which: StudyText, route: &[Pit], text: String) {
        if self.text(which, route) == text {
            return;
        }
        let typed = Some((which, route.to_vec()));
        let goes_on = self.being_typed == typed;
        self.change(route, |study| match which {
            StudyText::Comment => study.note_mut(route).comment = text,
            StudyText::Title => study.title = text,
            StudyText::Name(player) => study.setup.names[player] = text,
            StudyText::Date => study.date = text,
        });
        if goes_on {
            self.earlier.pop_back();
        }
        self.being_typed = typed;
    }

    /// For saving it to a file. It is known there as it stands now too, the next time.
    pub fn lineage_for_saving(&mut self) -> Lineage {
        let lineage = self.lineage.clone();
        if !lineage.versions.contains(&self.study) {
            self.lineage.versions.push(Arc::clone(&self.study));
        }
        lineage
    }

    /// Has it saved although nothing has changed.
    pub fn keep(&mut self) {
        self.has_changed = true;
    }

    /// What is to be saved. A study that has only been looked at has nothing.
    pub fn take_change(&mut self) -> Option<ChangedStudy> {
        std::mem::take(&mut self.has_changed).then(|| ChangedStudy {
            number: self.number,
            opened_from: self.file.clone(),
            study: Arc::clone(&self.study),
        })
    }

    /// Gives the route that was on the board then.
    pub fn undo(&mut self) -> Option<Vec<Pit>> {
        let earlier = self.earlier.pop_back()?;
        self.replace(earlier.study);
        Some(earlier.route)
    }

    fn replace(&mut self, study: Arc<Study>) {
        if study.main_line() != self.study.main_line() {
            self.mistake = None;
        }
        self.listing = listing_of(&study);
        self.result = study.result();
        self.study = study;
        self.has_changed = true;
        self.being_typed = None;
    }
}
