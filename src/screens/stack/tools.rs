//! The study board's tools, and what becomes of the games that go in and out.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Screens;
use super::input::effect_of;
use crate::basics::time::Moment;
use crate::controls::Seats;
use crate::screens::dialogs::{
    Details, FileChooser, GameList, Marks, Message, NewStudy, Opponents, Overwrite, ProblemList,
    Writing,
};
use crate::screens::effect::Effect;
use crate::screens::table::{Activity, StudyBoard, StudyText};
use crate::screens::transfer::{Arrival, Content, Location, Ticket, Transfer};
use crate::screens::{Exit, TextEdit, Tool};
use crate::study::{Collection, Study};
use crate::words::{Notice, Words, say};

impl Screens {
    /// A key of the study board's. It does nothing anywhere else.
    pub fn use_tool(&mut self, tool: Tool, seats: &mut Seats, now: Moment) {
        if self.dialogs.top().is_none() {
            self.perform(Effect::Tool(tool), seats, now);
        }
    }

    /// A file was dropped on the window. A kiosk's visitors open none.
    pub fn open_file(&mut self, path: PathBuf) {
        if !self.presentation.kiosk {
            self.ask_for(Transfer::Open(path));
        }
    }

    pub fn take_transfers(&mut self) -> Vec<(Ticket, Transfer)> {
        std::mem::take(&mut self.transfers.waiting)
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    pub fn receive(&mut self, ticket: Ticket, arrival: Arrival, seats: &mut Seats, now: Moment) {
        if ticket.is_slow {
            self.transfers.slow_ones_out -= 1;
        }
        // What comes in must not push aside something that was begun meanwhile.
        let is_stale = ticket.activity != self.table.activity_number;
        let effect = match arrival {
            Arrival::Copied(notice) => Effect::Notice(notice),
            Arrival::Written(notice) => {
                self.dialogs.close_file_chooser();
                Effect::Notice(notice)
            }
            Arrival::Saved(notice, _, games) => {
                self.dialogs.close_file_chooser();
                if let Some(games) = games {
                    self.table.renew_collection(games);
                }
                Effect::Notice(notice)
            }
            Arrival::Rescued(_, records) if self.records_on_offer() == Some(&records) => {
                Effect::Quit(Exit::Rescued)
            }
            Arrival::Rescued(notice, _) => Effect::Notice(notice),
            Arrival::FileExists {
                content,
                path,
                placement,
            } => Effect::open(Overwrite {
                content,
                path,
                placement,
            }),
            Arrival::Failed { title, cause } => Effect::open(Message { title, cause }),
            _ if is_stale => Effect::Nothing,
            Arrival::Games(pasted) if pasted.name.is_empty() && pasted.games.len() == 1 => {
                Effect::OpenCollection(pasted).then(Effect::KeepStudy)
            }
            Arrival::Games(collection) => Effect::OpenCollection(collection),
            Arrival::Studies(studies) => Effect::open(GameList::of_studies(studies)),
            Arrival::Position(position) => Effect::study_position(position),
            Arrival::Text(text) => return self.edit_text(TextEdit::Insert(text), seats, now),
            Arrival::Folder(folder) => match self.dialogs.top_mut() {
                Some(top) if top.screen.chooses_files() => return top.screen.show_folder(folder),
                Some(_) | None => Effect::open(FileChooser::to_open(folder)),
            },
            Arrival::Problems(problems) => Effect::open(ProblemList::of(problems)),
        };
        self.perform(effect, seats, now);
    }

    pub(super) fn ask_for(&mut self, transfer: Transfer) {
        // It takes every core, and an impatient press would only slow it down.
        if matches!(transfer, Transfer::FindProblems(..)) && self.transfers.is_busy() {
            return;
        }
        let ticket = Ticket {
            activity: self.table.activity_number,
            is_slow: transfer.is_slow(),
        };
        if ticket.is_slow {
            self.transfers.slow_ones_out += 1;
        }
        self.transfers.waiting.push((ticket, transfer));
    }

    /// One game goes on the board. Several are listed, over an empty board that tells what they played.
    pub fn open_collection(&mut self, collection: Arc<Collection>, now: Moment) {
        let Some(first) = collection.games.first() else {
            return;
        };
        if collection.games.len() == 1 {
            return self.open_game_of(collection, 0, now);
        }
        let start = first.study.setup.rules().start();
        self.cleared_table()
            .open_study(Study::from_position(start).into(), 0, now);
        self.table.set_collection(Arc::clone(&collection));
        self.open(GameList::of_file(collection, None), None);
    }

    pub(super) fn save_as(&mut self, content: Content) {
        // A game is offered back to the file that it came from.
        if let Content::Record(..) = content
            && let Some(file) = self.table.open_file().map(Path::to_owned)
            && file
                .extension()
                .is_some_and(|own| own == content.extension())
            && let (Some(folder), Some(name)) = (file.parent(), file.file_stem())
        {
            self.open(
                FileChooser::to_write(content, &name.to_string_lossy()),
                None,
            );
            return self.ask_for(Transfer::Open(folder.into()));
        }
        let words = Words(self.options.language());
        let name = match &content {
            Content::Record(study, _) | Content::Sheet(study, _) => words.study_name(study),
            Content::Unsaved(_) => "togyz".into(),
            Content::Worksheet(..) => say!(words, "problems"),
        };
        self.open(FileChooser::to_write(content, &name), None);
        self.ask_for(Transfer::List(Location::Last));
    }

    /// After the last one that is not solved, the list comes up again.
    pub(super) fn next_problem(&self) -> Effect {
        let Activity::Problem(attempt) = &self.table.activity else {
            return Effect::Nothing;
        };
        let problems = Arc::clone(attempt.problems());
        let next = attempt.index() + 1;
        let is_going_over_them_again = self.table.next_unsolved(&problems, 0).is_none();
        match self.table.next_unsolved(&problems, next) {
            Some(index) => Effect::StartProblem(problems, index),
            None if is_going_over_them_again && next < problems.len() => {
                Effect::StartProblem(problems, next)
            }
            None => Effect::CloseAll.then(Effect::open(ProblemList::of(problems))),
        }
    }

    pub(super) fn effect_of_tool(&mut self, tool: Tool, now: Moment) -> Effect {
        let words = Words(self.options.language());
        let Some(board) = self.table.activity.study_mut() else {
            return Effect::Nothing;
        };
        let study = Arc::clone(board.document.study());
        match tool {
            Tool::Board(command) => effect_of(board.command(command, now)),
            Tool::Comment => Effect::open(Writing::new(StudyText::Comment, board)),
            Tool::Mark if board.route().is_empty() => Effect::Nothing,
            Tool::Mark => Effect::open(Marks),
            Tool::Details => Effect::open(Details),
            Tool::PlayOn if board.playable().is_empty() => {
                Effect::Notice(Notice::plain("notice-game-is-over"))
            }
            Tool::PlayOn => Effect::open(Opponents),
            Tool::New => Effect::open(NewStudy),
            Tool::Open => Effect::Transfer(Transfer::List(Location::Last)),
            Tool::MyStudies => Effect::Transfer(Transfer::ListStudies),
            Tool::Games => list_games(board, false),
            Tool::GamesFromHere => list_games(board, true),
            Tool::Paste => Effect::Transfer(Transfer::Paste(study.setup.rules())),
            Tool::CopyGame => Effect::Transfer(Transfer::CopyGame(study)),
            Tool::CopyPosition => {
                Effect::Transfer(Transfer::CopyPosition(*board.ledger().position()))
            }
            Tool::SaveAs => {
                Effect::SaveAs(Content::Record(study, board.document.lineage_for_saving()))
            }
            Tool::Print => Effect::SaveAs(Content::Sheet(study, words)),
        }
    }
}

/// With no file open, one is asked for.
fn list_games(board: &StudyBoard, only_from_here: bool) -> Effect {
    let Some(collection) = board.workspace.collection.clone() else {
        return Effect::Transfer(Transfer::List(Location::Last));
    };
    let played = board.findings().played_from.clone();
    Effect::open(GameList::of_file(
        collection,
        played.filter(|_| only_from_here),
    ))
}

/// Those that have been asked for.
#[derive(Clone, Debug, Default)]
pub struct Transfers {
    /// For the host to take.
    waiting: Vec<(Ticket, Transfer)>,
    slow_ones_out: usize,
}

impl Transfers {
    pub fn is_busy(&self) -> bool {
        self.slow_ones_out > 0
    }
}
