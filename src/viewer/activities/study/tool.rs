//! The study board's tools, as its keys, its buttons and its menu offer them.

use std::sync::Arc;

use super::dialogs::{Details, GameList, Marks, NewStudy, Opponents, Writing};
use super::{EditorCommand, StudyBoard, StudyCommand, StudyText};
use crate::study::PlayedFrom;
use crate::viewer::effect::Effect;
use crate::viewer::files::{LAST_FOLDER, save_as};
use crate::viewer::{Content, Surroundings, Transfer};
use crate::words::Notice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    /// It needs no dialog.
    Board(StudyCommand),
    Comment,
    Mark,
    Details,
    PlayOn,
    New,
    Open,
    MyStudies,
    Games,
    /// Those that came to the position on the board.
    GamesFromHere,
    Paste,
    CopyGame,
    CopyPosition,
    SaveAs,
    Print,
}

impl From<StudyCommand> for Tool {
    fn from(command: StudyCommand) -> Self {
        Self::Board(command)
    }
}

impl From<EditorCommand> for Tool {
    fn from(command: EditorCommand) -> Self {
        Self::Board(StudyCommand::Edit(command))
    }
}

/// For a dialog's button.
pub fn using(tool: impl Into<Tool>) -> Effect {
    let tool = tool.into();
    Effect::in_activity(move |board: &mut StudyBoard, around| board.use_tool(tool, around))
}

impl StudyBoard {
    pub(super) fn use_tool(&mut self, tool: Tool, around: &Surroundings) -> Effect {
        let study = Arc::clone(self.document.study());
        let name = || around.words.study_name(&study);
        match tool {
            Tool::Board(command) => self.command(command, around.now),
            Tool::Comment => Effect::open(Writing::new(StudyText::Comment, self)),
            Tool::Mark if self.route().is_empty() => Effect::Nothing,
            Tool::Mark => Effect::open(Marks),
            Tool::Details => Effect::open(Details),
            Tool::PlayOn if self.playable().is_empty() => {
                Effect::Notice(Notice::plain("notice-game-is-over"))
            }
            Tool::PlayOn => Effect::open(Opponents),
            Tool::New => Effect::open(NewStudy),
            Tool::Open => Effect::Transfer(LAST_FOLDER),
            Tool::MyStudies => Effect::Transfer(Transfer::ListStudies),
            Tool::Games => self.list_games(None),
            Tool::GamesFromHere => self.list_games(self.findings.played_from.clone()),
            Tool::Paste => Effect::Transfer(Transfer::Paste(study.setup.rules())),
            Tool::CopyGame => Effect::Transfer(Transfer::CopyGame(study)),
            Tool::CopyPosition => {
                Effect::Transfer(Transfer::CopyPosition(*self.ledger().position()))
            }
            Tool::SaveAs => self.save_as(&name()),
            Tool::Print => save_as(
                Content::Sheet(Arc::clone(&study), around.words),
                &name(),
                LAST_FOLDER,
            ),
        }
    }

    /// A game is offered back to the file that it came from.
    fn save_as(&mut self, name: &str) -> Effect {
        let content = Content::Record(
            Arc::clone(self.document.study()),
            self.document.lineage_for_saving(),
        );
        if let Some(file) = self.open_file()
            && file
                .extension()
                .is_some_and(|own| own == content.extension())
            && let (Some(folder), Some(stem)) = (file.parent(), file.file_stem())
        {
            return save_as(
                content,
                &stem.to_string_lossy(),
                Transfer::Open(folder.into()),
            );
        }
        save_as(content, name, LAST_FOLDER)
    }

    /// With no file open, one is asked for.
    fn list_games(&self, only: Option<Arc<PlayedFrom>>) -> Effect {
        match self.workspace.collection.clone() {
            Some(collection) => Effect::open(GameList::of_file(collection, only)),
            None => Effect::Transfer(LAST_FOLDER),
        }
    }
}
