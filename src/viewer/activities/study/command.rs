//! What can be asked of the study board, by a key, a click or its menu.

use crate::controls::Direction;
use crate::rules::{Pit, Place, Player};
use crate::study::MoveMark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StudyCommand {
    /// Right is forward.
    Step(Direction),
    Leap(Direction),
    ToEnd(Direction),
    OtherVariation(Direction),
    /// To so many moves into one of the study's lines.
    GoTo {
        line: usize,
        length: usize,
    },
    Play(Pit),
    /// Adds the line that the search expects.
    AddBestLine,
    /// Takes out the last move of a line, or else only steps back.
    Erase,
    /// Takes out the move on the board, with all that follows it.
    Cut,
    Promote,
    Mark(Option<MoveMark>),
    NextResult,
    Undo,
    Turn,
    ToggleScores,
    Review,
    SetUp,
    Edit(EditorCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditorCommand {
    Select(Place),
    SelectBeside(Direction),
    Digit(u8),
    EraseDigit,
    OneMore,
    OneFewer,
    /// Puts all the missing pebbles into the selected place.
    FillUp,
    Tuzdyk,
    OtherMover,
    Clear,
    Restart,
    Cancel,
    Done,
}

/// The texts of a study that can be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyText {
    /// On the move on the board.
    Comment,
    Title,
    Name(Player),
    Date,
}

impl StudyText {
    /// Its key in the language files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Comment => "tool-comment",
            Self::Title => "study-title",
            Self::Name(player) => player.name(),
            Self::Date => "study-date",
        }
    }
}
