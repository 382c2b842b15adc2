//! The coach's side of the table: the ways to the study board and the problems, and back from them.

use std::path::Path;
use std::sync::Arc;

use super::study::{Document, Workspace};
use super::{Activity, Attempt, LiveGame, StudyBoard, Table};
use crate::basics::time::Moment;
use crate::game::{Act, Ledger, Who};
use crate::rules::{Both, Player};
use crate::study::{Collection, ListedGame, Problem, SolvedProblems, Study};
use crate::words::Words;

/// What outlasts the activities.
#[derive(Clone, Debug)]
pub struct Desk {
    /// The study board, while something else is on the table.
    pub(super) parked: Option<Box<StudyBoard>>,
    /// While the game on the table is played on from the parked study: its acts that the study has.
    pub(super) played_on: Option<Vec<Act>>,
    studies_opened: u64,
    words: Words,
    pub solved: SolvedProblems,
}

impl Desk {
    pub(super) fn new(words: Words) -> Self {
        Self {
            parked: None,
            played_on: None,
            studies_opened: 0,
            words,
            solved: SolvedProblems::default(),
        }
    }
}

/// Studies.
impl Table {
    /// On the table or not.
    pub fn study_board(&self) -> Option<&StudyBoard> {
        self.activity.study().or(self.desk.parked.as_deref())
    }

    /// Whether the game on the table belongs to a study, and so gets no record of its own.
    pub fn is_playing_on(&self) -> bool {
        self.desk.played_on.is_some()
    }

    /// With so many of its moves on the board.
    pub(in crate::screens) fn open_study(&mut self, game: ListedGame, length: usize, now: Moment) {
        let board = self.board_for(game, length, now);
        self.replace(Activity::Study(board), now);
        self.desk.parked = None;
    }

    /// Keeps a study for the next visit to the study board.
    pub(in crate::screens) fn park_study(&mut self, game: ListedGame, now: Moment) {
        self.desk.parked = Some(self.board_for(game, 0, now));
    }

    /// To the study that was there last, or else to an empty one.
    pub(in crate::screens) fn return_to_study(&mut self, empty: Study, now: Moment) {
        match self.desk.parked.take() {
            Some(mut board) => {
                board.come_back(self.ledger().board(), self.playback, now);
                self.replace(Activity::Study(board), now);
            }
            None => self.open_study(empty.into(), 0, now),
        }
    }

    /// Takes the replay or the problem that is on the table to the study board.
    pub(in crate::screens) fn study_what_is_shown(&mut self, now: Moment) {
        let length = self.ledger().moves();
        let (study, length) = match &self.activity {
            Activity::Replay(replay) => (replay.study().clone(), length),
            Activity::Problem(attempt) => (self.desk.words.problem_as_study(attempt.problem()), 0),
            _ => (Study::of(self.ledger()), length),
        };
        self.open_study(study.into(), length, now);
    }

    pub(in crate::screens) fn set_collection(&mut self, collection: Arc<Collection>) {
        if let Some(board) = self.activity.study_mut() {
            board.set_collection(collection);
        }
    }

    /// The one whose games the study board lists.
    pub(in crate::screens) fn open_file(&self) -> Option<&Path> {
        let collection = self.activity.study()?.workspace.collection.as_ref()?;
        collection.path.as_deref()
    }

    /// If these are the games of the file that is open.
    pub(in crate::screens) fn renew_collection(&mut self, games: Arc<Collection>) {
        if self.open_file() == games.path.as_deref() {
            self.set_collection(games);
        }
    }

    /// A game from the position of a study or a replay. Its moves become a variation of the study.
    pub(in crate::screens) fn play_on(&mut self, players: Both<Who>, now: Moment) {
        if self.activity.study().is_none() {
            self.study_what_is_shown(now);
        }
        let ledger: Ledger = self.ledger().clone().for_other_players(players);
        let acts = ledger.acts().to_vec();
        let live = LiveGame::start(ledger, self.ledger().board(), self.playback, now);
        self.replace(Activity::Game(Box::new(live)), now);
        self.desk.played_on = Some(acts);
    }

    /// Brings the study and the solved problems up to date with what is on the table.
    pub(in crate::screens) fn follow_activity(&mut self) {
        if let Activity::Problem(attempt) = &self.activity
            && attempt.counts_as_solved()
        {
            self.desk.solved.add(attempt.problem());
        }
        let game = self.activity.ledger();
        if let Some(known) = &mut self.desk.played_on
            && let Some(board) = &mut self.desk.parked
            && known != game.acts()
        {
            let shared = known
                .iter()
                .zip(game.acts())
                .take_while(|(old, new)| old == new);
            board.follow_game(game, shared.count());
            *known = game.acts().to_vec();
        }
    }

    pub(super) fn set_words(&mut self, words: Words) {
        self.desk.words = words;
        if let Some(board) = self
            .activity
            .study_mut()
            .or(self.desk.parked.as_deref_mut())
        {
            board.workspace.words = words;
        }
    }

    fn board_for(&mut self, game: ListedGame, length: usize, now: Moment) -> Box<StudyBoard> {
        let workspace = match self.study_board() {
            Some(board) => board.workspace.clone(),
            None => Workspace {
                near: Player::South,
                shows_scores: true,
                collection: None,
                words: self.desk.words,
            },
        };
        self.desk.studies_opened += 1;
        let document = Document::new(self.desk.studies_opened, game);
        let from = self.activity.pebbles();
        Box::new(StudyBoard::open(
            document,
            length,
            workspace,
            from,
            self.playback,
            now,
        ))
    }
}

/// Problems.
impl Table {
    /// Of those from `first` on.
    pub fn next_unsolved(&self, problems: &[Problem], first: usize) -> Option<usize> {
        (first..problems.len()).find(|&index| !self.desk.solved.has(&problems[index]))
    }

    pub(in crate::screens) fn start_problem(
        &mut self,
        problems: Arc<[Problem]>,
        index: usize,
        now: Moment,
    ) {
        let attempt = Attempt::start(problems, index, self.ledger().board(), self.playback, now);
        self.replace(Activity::Problem(Box::new(attempt)), now);
    }
}
