//! The study board's tools, as its keys, its buttons and its menu offer them.

use super::table::{EditorCommand, StudyCommand};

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
