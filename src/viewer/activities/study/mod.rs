//! The study board: a study, the position of it that is on the board, and what is known of that.
//!
//! | Module | Job |
//! |---|---|
//! | `opening`, `activity` | The ways to it, and which command each input stands for |
//! | `command`, `tool` | What can be asked of it |
//! | `document` | The study, and undoing |
//! | `listing` | Its list of moves |
//! | `changes` | The commands that change the study |
//! | `editor` | Setting up a position |
//! | `thinking` | Scores, tempo, other games from here, and the review |
//! | `view`, `dialogs` | What is shown round it and over it |

mod activity;
mod changes;
mod command;
mod dialogs;
mod document;
mod editor;
mod listing;
mod opening;
mod thinking;
mod tool;
mod view;

use std::path::Path;
use std::sync::Arc;

pub use command::{EditorCommand, StudyCommand, StudyText};
pub use listing::{Listed, ListedKind};
pub use opening::*;
pub use tool::Tool;
pub use view::{
    AnalysisView, Below, Beside, EditorView, OtherGames, OtherMove, PitScore, Quality, StudyView,
    ToolButton, ToolFace,
};

use super::Entrance;
use super::highlight::{middle_pit, pit_beside};
use super::shown_game::ShownGame;
use crate::basics::time::Moment;
use crate::controls::Direction;
use crate::game::{Act, Ledger};
use crate::job::ReviewState;
use crate::rules::{Pit, Pits, Player};
use crate::study::Collection;
use crate::viewer::effect::Effect;
use document::Document;
use editor::Editor;
use thinking::{Findings, ReviewRequest};
use tool::using;

const MOVES_IN_A_LEAP: usize = 10;

/// What left, right and enter do.
#[derive(Clone, Debug)]
pub enum StudyMode {
    Stepping,
    /// They choose a move to try, with this pit highlighted.
    Trying(Pit),
    Editing(Editor),
}

/// How the coach likes the board. It stays from one study to the next.
#[derive(Clone, Debug)]
pub struct Workspace {
    /// Whose row is at the bottom.
    pub near: Player,
    pub shows_scores: bool,
    /// The file of games that is open.
    pub collection: Option<Arc<Collection>>,
}

#[derive(Clone, Debug)]
pub struct StudyBoard {
    pub document: Document,
    pub workspace: Workspace,
    /// The line that back and forward go along.
    line: Vec<Pit>,
    /// How many of its moves are on the board.
    length: usize,
    mode: StudyMode,
    shown: ShownGame,
    /// Rises whenever the findings have to be made again.
    visit: u64,
    findings: Findings,
    review: ReviewState,
    last_review: ReviewRequest,
    /// While the table's game is played on from here: those of its acts that the study has.
    played_on: Option<Vec<Act>>,
}

/// Looking at it.
impl StudyBoard {
    /// With so many moves of the main line on the board.
    fn open(document: Document, length: usize, workspace: Workspace, entrance: &Entrance) -> Self {
        let line = document.study().main_line().to_vec();
        let length = length.min(line.len());
        let ledger = document.study().ledger_at(&line[..length]);
        Self {
            document,
            workspace,
            line,
            length,
            mode: StudyMode::Stepping,
            shown: ShownGame::new(ledger, entrance),
            played_on: None,
            visit: 0,
            findings: Findings::default(),
            review: ReviewState::NotAsked,
            last_review: ReviewRequest::default(),
        }
    }

    /// To the position on the board.
    pub fn route(&self) -> &[Pit] {
        &self.line[..self.length]
    }

    pub fn ledger(&self) -> &Ledger {
        self.shown.ledger()
    }

    /// The one whose games it lists.
    fn open_file(&self) -> Option<&Path> {
        self.workspace.collection.as_ref()?.path.as_deref()
    }

    pub fn mode(&self) -> &StudyMode {
        &self.mode
    }

    pub fn editor(&self) -> Option<&Editor> {
        match &self.mode {
            StudyMode::Editing(editor) => Some(editor),
            StudyMode::Stepping | StudyMode::Trying(_) => None,
        }
    }

    /// The pits that can be played now.
    pub fn playable(&self) -> Pits {
        if self.editor().is_some() || self.ledger().outcome().is_some() {
            return Pits::NONE;
        }
        self.ledger().position().legal()
    }

    /// The one that is being chosen, or else the one that the line goes on with.
    pub fn highlight(&self) -> Option<Pit> {
        match self.mode {
            StudyMode::Trying(pit) => Some(pit),
            // With the scores hidden, a class is to find the move.
            StudyMode::Stepping if self.workspace.shows_scores => self.next_move(),
            StudyMode::Stepping | StudyMode::Editing(_) => None,
        }
    }

    fn next_move(&self) -> Option<Pit> {
        self.line.get(self.length).copied()
    }
}

/// Three buttons.
impl StudyBoard {
    pub(super) fn step(&mut self, direction: Direction, now: Moment) {
        let near = self.workspace.near;
        match &mut self.mode {
            StudyMode::Stepping => self.go_by(direction, 1, now),
            StudyMode::Trying(pit) => {
                let position = self.shown.ledger().position();
                let along_row = if position.mover() == near {
                    direction
                } else {
                    direction.opposite()
                };
                *pit = pit_beside(position, *pit, along_row);
            }
            StudyMode::Editing(editor) => {
                editor.apply(EditorCommand::SelectBeside(direction), near)
            }
        }
    }

    pub(super) fn enter(&mut self, now: Moment) -> Effect {
        match self.mode {
            StudyMode::Stepping if self.playable().is_empty() => Effect::OpenMenu,
            StudyMode::Stepping => {
                let middle = middle_pit(self.ledger().position());
                self.mode = StudyMode::Trying(self.highlight().unwrap_or(middle));
                Effect::Nothing
            }
            StudyMode::Trying(pit) => self.command(StudyCommand::Play(pit), now),
            StudyMode::Editing(_) => self.command(StudyCommand::Edit(EditorCommand::Done), now),
        }
    }

    /// Stops trying a move or setting up a position. Tells whether it was doing either.
    pub fn cancel(&mut self) -> bool {
        let mode = std::mem::replace(&mut self.mode, StudyMode::Stepping);
        !matches!(mode, StudyMode::Stepping)
    }
}

/// Keys, clicks and the menu.
impl StudyBoard {
    pub fn command(&mut self, command: StudyCommand, now: Moment) -> Effect {
        if self.editor().is_some() {
            return self.command_in_editor(command);
        }
        match command {
            StudyCommand::Step(direction) => self.go_by(direction, 1, now),
            StudyCommand::Leap(direction) => self.go_by(direction, MOVES_IN_A_LEAP, now),
            StudyCommand::ToEnd(direction) => self.go_by(direction, usize::MAX, now),
            StudyCommand::OtherVariation(direction) => self.go_to_other_variation(direction, now),
            StudyCommand::GoTo { line, length } => {
                // A click may come late, when the study has changed.
                if let Some(line) = self.document.study().lines().get(line) {
                    self.go_along(line.clone(), length, now);
                }
            }
            StudyCommand::Play(pit) => return self.play(pit, now),
            StudyCommand::AddBestLine => return self.add_best_line(now),
            StudyCommand::Erase => self.erase(now),
            StudyCommand::Cut => self.cut(now),
            StudyCommand::Promote => return self.promote(),
            StudyCommand::Mark(mark) => self.mark(mark),
            StudyCommand::NextResult => self.set_next_result(),
            StudyCommand::Undo => self.undo(now),
            StudyCommand::Turn => self.workspace.near = self.workspace.near.opponent(),
            StudyCommand::ToggleScores => {
                self.workspace.shows_scores = !self.workspace.shows_scores;
                self.forget_findings();
            }
            StudyCommand::Review => self.toggle_review(),
            StudyCommand::SetUp => {
                self.shown.animations.clear();
                let editor = Editor::new(*self.ledger().position(), self.workspace.near);
                self.mode = StudyMode::Editing(editor);
            }
            StudyCommand::Edit(_) => {}
        }
        Effect::Nothing
    }

    fn command_in_editor(&mut self, command: StudyCommand) -> Effect {
        let StudyMode::Editing(editor) = &mut self.mode else {
            return Effect::Nothing;
        };
        match command {
            StudyCommand::Edit(EditorCommand::Cancel) => self.mode = StudyMode::Stepping,
            StudyCommand::Edit(EditorCommand::Done) => {
                if let Ok(position) = editor.arrangement.finish() {
                    return of_position(position);
                }
            }
            StudyCommand::Edit(command) => editor.apply(command, self.workspace.near),
            _ => {}
        }
        Effect::Nothing
    }

    fn go_by(&mut self, direction: Direction, moves: usize, now: Moment) {
        let length = match direction {
            Direction::Left => self.length.saturating_sub(moves),
            Direction::Right => self.length.saturating_add(moves).min(self.line.len()),
        };
        if length == self.length {
            return self.shown.animations.hurry(now);
        }
        self.go_along(self.line.clone(), length, now);
    }

    /// To the one beside the move on the board. If that has none, into one of the next move's.
    fn go_to_other_variation(&mut self, direction: Direction, now: Moment) {
        let forks = [self.length.checked_sub(1), Some(self.length)];
        for fork in forks.into_iter().flatten() {
            let before = &self.line[..fork];
            let moves = self.document.study().moves_from(before);
            let index = moves
                .iter()
                .position(|pit| Some(pit) == self.line.get(fork));
            let other = match index {
                Some(index) if moves.len() > 1 => moves[direction.beside(index, moves.len())],
                None if !moves.is_empty() => moves[0],
                Some(_) | None => continue,
            };
            return self.go_to(&[before, &[other]].concat(), now);
        }
    }

    /// A route that the study lacks leads to its start.
    fn go_to(&mut self, route: &[Pit], now: Moment) {
        let study = self.document.study();
        match study.line_through(route) {
            Some(line) => self.go_along(line.to_vec(), route.len(), now),
            None => self.go_along(study.main_line().to_vec(), 0, now),
        }
    }

    fn go_along(&mut self, line: Vec<Pit>, length: usize, now: Moment) {
        self.length = length.min(line.len());
        self.line = line;
        self.mode = StudyMode::Stepping;
        let ledger = self.document.study().ledger_at(self.route());
        self.shown.show(ledger, now);
        self.forget_findings();
    }

    /// After something else has been on the board.
    fn come_back(mut self, entrance: &Entrance) -> Self {
        self.mode = StudyMode::Stepping;
        self.shown = ShownGame::new(self.ledger().clone(), entrance);
        self.forget_findings();
        self
    }
}
