//! What stands round the study board.

mod analysis;
mod editor;

pub use analysis::{AnalysisView, OtherGames, OtherMove, PitScore, Quality};
pub use editor::EditorView;

use super::{StudyBoard, StudyCommand, StudyMode};
use crate::controls::{Direction, Instrument};
use crate::viewer::context::Context;
use crate::viewer::{ButtonLegend, Chart, Ring, Tool, View};
use crate::words::{Words, printable, say, shortened};

/// In characters. No more would fit.
const LONGEST_NOTE: usize = 900;

#[derive(Clone, Debug, PartialEq)]
pub struct StudyView {
    pub title: String,
    pub below: Below,
    pub beside: Beside,
    /// Row by row.
    pub tools: Vec<Vec<ToolButton>>,
}

/// What stands under the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Below {
    Comment(String),
    /// How to use the board.
    Help(String),
    Trouble(String),
    /// With the number of moves that the board has in common with the main line.
    Chart(Chart, usize),
}

/// What stands beside the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Beside {
    Analysis(Box<AnalysisView>),
    Editor(EditorView),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ToolButton {
    pub face: ToolFace,
    pub tool: Tool,
    /// What it stands for is in force, or is the thing to do next.
    pub is_lit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ToolFace {
    Label(String),
    Step(Direction),
    ToEnd(Direction),
}

pub fn describe(board: &StudyBoard, view: &mut View, context: &Context) {
    view.study = Some(StudyView::new(board, context));
    view.board.offer(
        board.ledger().position().mover(),
        board.playable(),
        board.highlight(),
    );
    match *board.mode() {
        StudyMode::Stepping => {}
        StudyMode::Trying(pit) => view.board.ring = Ring::of_move(pit, context),
        StudyMode::Editing(_) => view.board.last_move = None,
    }
    describe_buttons(board, &mut view.legend, context.words);
}

fn describe_buttons(board: &StudyBoard, legend: &mut ButtonLegend, words: Words) {
    if legend.instrument == Instrument::Mouse {
        let id = if board.editor().is_some() {
            "hint-choose"
        } else {
            "hint-try-move"
        };
        legend.enter = Some(say!(words, id));
        return;
    }
    let messages = match board.mode() {
        StudyMode::Stepping if board.playable().is_empty() => {
            ["hint-step", "action-menu", "action-menu"]
        }
        StudyMode::Stepping => ["hint-step", "hint-try-move", "action-menu"],
        StudyMode::Trying(_) => ["hint-choose", "hint-play", "action-cancel"],
        StudyMode::Editing(_) => ["hint-choose", "hint-done", "action-cancel"],
    };
    [legend.sides, legend.enter, legend.pause] = messages.map(|id| Some(say!(words, id)));
}

impl StudyView {
    fn new(board: &StudyBoard, context: &Context) -> Self {
        let words = context.words;
        match board.editor() {
            Some(editor) => Self {
                title: say!(words, "tool-set-up"),
                below: editor::status(editor, words),
                beside: Beside::Editor(EditorView::new(editor, words)),
                tools: editor::tools(editor, words),
            },
            None => Self {
                title: words.study_heading(board.document.study()),
                below: below(board, words),
                beside: Beside::Analysis(Box::new(AnalysisView::new(board, context))),
                tools: study_tools(board, words),
            },
        }
    }

    pub fn analysis(&self) -> Option<&AnalysisView> {
        match &self.beside {
            Beside::Analysis(analysis) => Some(analysis),
            Beside::Editor(_) => None,
        }
    }
}

fn below(board: &StudyBoard, words: Words) -> Below {
    let study = board.document.study();
    let route = board.route();
    if let Some(mistake) = &board.document.mistake
        && route == study.main_line()
    {
        let lead = say!(words, "study-mistake", line = mistake.line);
        return Below::Trouble(format!("{lead} {}", words.complaint(&mistake.complaint)));
    }
    if let Some(chart) = Chart::new(board.review(), board.ledger(), words) {
        let shared = study
            .main_line()
            .iter()
            .zip(route)
            .take_while(|(one, other)| one == other);
        return Below::Chart(chart, shared.count());
    }
    match study.note(route).comment.as_str() {
        "" if study.main_line().is_empty() => Below::Help(say!(words, "study-help-empty")),
        "" => Below::Help(say!(words, "study-help")),
        comment => Below::Comment(printable(&shortened(comment, LONGEST_NOTE))),
    }
}

fn study_tools(board: &StudyBoard, words: Words) -> Vec<Vec<ToolButton>> {
    let labelled = |id, tool| ToolButton::labelled(say!(words, id), tool);
    let step = |direction| {
        ToolButton::new(
            ToolFace::Step(direction),
            StudyCommand::Step(direction).into(),
        )
    };
    let to_end = |direction| {
        ToolButton::new(
            ToolFace::ToEnd(direction),
            StudyCommand::ToEnd(direction).into(),
        )
    };
    vec![
        vec![
            to_end(Direction::Left),
            step(Direction::Left),
            step(Direction::Right),
            to_end(Direction::Right),
            labelled("tool-turn", StudyCommand::Turn.into()),
            labelled("tool-scores", StudyCommand::ToggleScores.into())
                .lit_if(board.workspace.shows_scores),
        ],
        vec![
            labelled("tool-comment", Tool::Comment),
            labelled("review", StudyCommand::Review.into()).lit_if(board.review().is_asked()),
            labelled("tool-position", StudyCommand::SetUp.into()),
            labelled("tool-play", Tool::PlayOn),
            labelled("tool-open", Tool::Open),
        ],
    ]
}

impl ToolButton {
    fn new(face: ToolFace, tool: Tool) -> Self {
        let is_lit = false;
        Self { face, tool, is_lit }
    }

    fn labelled(label: String, tool: Tool) -> Self {
        Self::new(ToolFace::Label(label), tool)
    }

    fn lit_if(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }
}
