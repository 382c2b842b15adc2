//! The study that is open: its changes, the way back from them, and its list of moves.

use std::collections::VecDeque;
use std::sync::Arc;

use super::StudyText;
use crate::game::GameResult;
use crate::rules::Pit;
use crate::study::{ListedGame, Mistake, OutlinePart, Study, StudyFile};
use crate::words::{printable, shortened};

const MOST_UNDO_STEPS: usize = 200;
/// In characters. The whole of it is shown once its move is on the board.
const LONGEST_LISTED_COMMENT: usize = 300;

#[derive(Clone, Debug)]
pub struct Document {
    /// Differs for each study that is opened.
    pub number: u64,
    /// Rises with every change. At 0 there is nothing to save.
    pub revision: u64,
    /// Where it was opened from, if it is one of the user's own.
    pub file: Option<StudyFile>,
    /// What its record goes wrong with, and the route to that place.
    pub mistake: Option<(Mistake, Vec<Pit>)>,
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

/// A piece of the list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// Such as `12.`, before a move that needs it.
    pub number: Option<String>,
    pub text: String,
    /// 0 for the main line.
    pub nesting: usize,
    pub kind: ListedKind,
}

impl Listed {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, ListedKind::Move { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListedKind {
    /// It is so many moves into that line.
    Move {
        line: usize,
        length: usize,
    },
    Comment,
    /// A variation begins or ends. It has no text.
    Break,
}

impl Document {
    pub fn new(number: u64, game: ListedGame) -> Self {
        let main_line = game.study.main_line().to_vec();
        Self {
            number,
            revision: 0,
            file: game.file,
            mistake: game.mistake.map(|mistake| (*mistake, main_line)),
            listing: listing_of(&game.study),
            result: game.result,
            study: Arc::new(game.study),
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
            GameResult::Won(_) | GameResult::Drawn => self.result.text(),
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
            StudyText::Title => self.study.title_in_words().unwrap_or_default(),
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

    /// Gives the route that was on the board then.
    pub fn undo(&mut self) -> Option<Vec<Pit>> {
        let earlier = self.earlier.pop_back()?;
        self.replace(earlier.study);
        Some(earlier.route)
    }

    fn replace(&mut self, study: Arc<Study>) {
        self.listing = listing_of(&study);
        self.result = study.result();
        self.study = study;
        self.revision += 1;
        self.being_typed = None;
    }
}

fn listing_of(study: &Study) -> Arc<[Listed]> {
    let mut listing = Listing::default();
    listing.add_comment(&study.note(&[]).comment);
    for part in study.outline() {
        match part {
            OutlinePart::Move(outlined) => {
                let line = outlined.line;
                let length = outlined.route.len();
                listing.add_comment(outlined.lead_in());
                listing
                    .add(outlined.marked(), ListedKind::Move { line, length })
                    .number = outlined.number();
                listing.add_comment(outlined.comment());
            }
            OutlinePart::Open => {
                listing.add(String::new(), ListedKind::Break);
                listing.nesting += 1;
            }
            OutlinePart::Close => {
                listing.add(String::new(), ListedKind::Break);
                listing.nesting -= 1;
            }
        }
    }
    listing.pieces.into()
}

#[derive(Default)]
struct Listing {
    pieces: Vec<Listed>,
    nesting: usize,
}

impl Listing {
    fn add(&mut self, text: String, kind: ListedKind) -> &mut Listed {
        let index = self.pieces.len();
        self.pieces.push(Listed {
            number: None,
            text,
            nesting: self.nesting,
            kind,
        });
        &mut self.pieces[index]
    }

    fn add_comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            let text = printable(&shortened(comment, LONGEST_LISTED_COMMENT));
            self.add(text, ListedKind::Comment);
        }
    }
}
