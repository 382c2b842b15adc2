//! Games on their way in and out. The screens ask for a [`Transfer`], the host carries it out on
//! another thread, and what comes of it is an [`Arrival`].

use std::path::PathBuf;
use std::sync::Arc;

use crate::basics::complaint::Complaint;
use crate::game::PastGame;
use crate::rules::{Position, Rules};
use crate::study::{Collection, Lineage, Placement, Problem, Study};
use crate::words::{Notice, Words};

#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    /// A file of games, or a folder to list.
    Open(PathBuf),
    /// One of the data folder, by its name, for a replay.
    OpenRecord(String),
    List(Location),
    ListStudies,
    /// A game, or a position that is read by these rules if it can be.
    Paste(Rules),
    PasteText,
    CopyGame(Arc<Study>),
    CopyPosition(Position),
    Write {
        content: Content,
        path: PathBuf,
        /// Where it may go, if a file has the name already.
        agreed: Option<Placement>,
    },
    /// In those of a file's games that have these indices.
    FindProblems(Arc<Collection>, Arc<[usize]>),
}

impl Transfer {
    /// Whether it may take long enough to be worth a word.
    pub fn is_slow(&self) -> bool {
        matches!(
            self,
            Self::Open(_) | Self::Write { .. } | Self::FindProblems(..)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Where the last file was.
    Last,
    Home,
    /// The drives and sticks that are plugged in.
    Drives,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Record(Arc<Study>, Lineage),
    /// The records that the data folder has not taken. The program ends once they are written.
    Unsaved(Arc<str>),
    Sheet(Arc<Study>, Words),
    Worksheet(Arc<[Problem]>, Words),
}

impl Content {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Record(..) | Self::Unsaved(_) => "pgn",
            Self::Sheet(..) | Self::Worksheet(..) => "pdf",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// It has at least one game.
    Games(Arc<Collection>),
    Studies(Arc<Collection>),
    PastGame(Box<PastGame>),
    Position(Position),
    Text(String),
    Folder(Arc<Folder>),
    Problems(Arc<[Problem]>),
    Copied(Notice),
    Written(Notice),
    /// If the study went among other games, these are the file's games now.
    Saved(Notice, Arc<Study>, Option<Arc<Collection>>),
    /// These records, which were unsaved, have been written.
    Rescued(Notice, Arc<str>),
    /// Nothing has been written.
    FileExists {
        content: Content,
        path: PathBuf,
        placement: Placement,
    },
    /// The key of a title in the language files, and the cause with the next step.
    Failed {
        title: &'static str,
        cause: Complaint,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    /// None for the list of drives.
    pub path: Option<PathBuf>,
    /// The folders first, and each kind by name.
    pub entries: Vec<FolderEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Ties an arrival to what was on the board when it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub(in crate::viewer) activity: u64,
    pub(in crate::viewer) is_slow: bool,
}
