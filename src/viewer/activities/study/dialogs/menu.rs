//! The study board's menu: all its tools, each with its key.

use crate::viewer::activities::study::{StudyBoard, StudyCommand, Tool, using};
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct StudyMenu;

impl Screen for StudyMenu {
    fn describe(&self, context: &Context) -> Form {
        // The keys are as `window::study_keys` has them.
        let tool = |name, key: &str, tool: Tool| {
            button(name, Effect::Close.then(using(tool))).note(key.to_owned())
        };
        let board = context.activity.downcast::<StudyBoard>();
        let shows_scores = board.is_some_and(|board| board.workspace.shows_scores);
        Form::new(DialogLayout::Grid, say!(context.words, "study")).items([
            back().note("Esc".to_owned()),
            tool("tool-comment", "C", Tool::Comment),
            tool("tool-mark", "X", Tool::Mark),
            tool("tool-best-line", "B", StudyCommand::AddBestLine.into()),
            tool("tool-promote", "M", StudyCommand::Promote.into()),
            tool("tool-cut", "Delete", StudyCommand::Cut.into()),
            tool("tool-undo", "Ctrl+Z", StudyCommand::Undo.into()),
            tool("review", "R", StudyCommand::Review.into()),
            tool("action-play-on", "G", Tool::PlayOn),
            tool("tool-scores", "H", StudyCommand::ToggleScores.into()).ticked(shows_scores),
            tool("tool-turn-board", "F", StudyCommand::Turn.into()),
            tool("tool-set-up", "E", StudyCommand::SetUp.into()),
            tool("tool-details", "I", Tool::Details),
            tool("tool-new", "Ctrl+N", Tool::New),
            tool("tool-open-file", "Ctrl+O", Tool::Open),
            tool("my-studies", "Ctrl+L", Tool::MyStudies),
            tool("tool-games", "Ctrl+F", Tool::Games),
            tool("tool-paste", "Ctrl+V", Tool::Paste),
            tool("tool-copy-game", "Ctrl+C", Tool::CopyGame),
            tool("tool-copy-position", "Ctrl+Shift+C", Tool::CopyPosition),
            tool("tool-save-as", "Ctrl+S", Tool::SaveAs),
            tool("tool-print", "Ctrl+P", Tool::Print),
            // The walk wraps, so one step to the left is the way out.
            button("action-leave", Effect::Leave),
        ])
    }
}
