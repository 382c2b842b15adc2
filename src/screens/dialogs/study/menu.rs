//! The study board's menu: all its tools, each with its key.

use crate::screens::Tool;
use crate::screens::dialogs::prelude::*;
use crate::screens::table::StudyCommand;

#[derive(Clone, Debug)]
pub struct StudyMenu;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Back,
    Use(&'static Entry),
    Leave,
}

#[derive(Debug, PartialEq)]
pub struct Entry {
    tool: Tool,
    label: &'static str,
    /// As `window::keys` has it.
    key: &'static str,
}

const fn entry(tool: Tool, label: &'static str, key: &'static str) -> Entry {
    Entry { tool, label, key }
}

static ENTRIES: [Entry; 21] = [
    entry(Tool::Comment, "tool-comment", "C"),
    entry(Tool::Mark, "tool-mark", "X"),
    entry(
        Tool::Board(StudyCommand::AddBestLine),
        "tool-best-line",
        "B",
    ),
    entry(Tool::Board(StudyCommand::Promote), "tool-promote", "M"),
    entry(Tool::Board(StudyCommand::Cut), "tool-cut", "Delete"),
    entry(Tool::Board(StudyCommand::Undo), "tool-undo", "Ctrl+Z"),
    entry(Tool::Board(StudyCommand::Review), "review", "R"),
    entry(Tool::PlayOn, "action-play-on", "G"),
    entry(Tool::Board(StudyCommand::ToggleScores), "tool-scores", "H"),
    entry(Tool::Board(StudyCommand::Turn), "tool-turn-board", "F"),
    entry(Tool::Board(StudyCommand::SetUp), "tool-set-up", "E"),
    entry(Tool::Details, "tool-details", "I"),
    entry(Tool::New, "tool-new", "Ctrl+N"),
    entry(Tool::Open, "tool-open-file", "Ctrl+O"),
    entry(Tool::MyStudies, "my-studies", "Ctrl+L"),
    entry(Tool::Games, "tool-games", "Ctrl+F"),
    entry(Tool::Paste, "tool-paste", "Ctrl+V"),
    entry(Tool::CopyGame, "tool-copy-game", "Ctrl+C"),
    entry(Tool::CopyPosition, "tool-copy-position", "Ctrl+Shift+C"),
    entry(Tool::SaveAs, "tool-save-as", "Ctrl+S"),
    entry(Tool::Print, "tool-print", "Ctrl+P"),
];

impl Screen for StudyMenu {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Grid, say!(context.words, "study"))
    }

    /// The walk wraps, so one step to the left is the way out.
    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        let tools = ENTRIES.iter().map(Action::Use);
        buttons(
            [Action::Back]
                .into_iter()
                .chain(tools)
                .chain([Action::Leave]),
        )
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Back => "action-back",
            Action::Use(entry) => entry.label,
            Action::Leave => "action-leave",
        };
        say!(context.words, id)
    }

    fn note(&self, action: Action, _: &Context) -> Option<String> {
        match action {
            Action::Back => Some("Esc".into()),
            Action::Use(entry) => Some(entry.key.into()),
            Action::Leave => None,
        }
    }

    fn is_ticked(&self, action: Action, context: &Context) -> bool {
        let board = context.table.activity.study();
        let is_scores =
            matches!(action, Action::Use(entry) if entry.tool == StudyCommand::ToggleScores.into());
        is_scores && board.is_some_and(|board| board.workspace.shows_scores)
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::Back => Effect::Close,
            Action::Use(entry) => Effect::Close.then(Effect::Tool(entry.tool)),
            Action::Leave => Effect::Leave,
        }
    }
}
