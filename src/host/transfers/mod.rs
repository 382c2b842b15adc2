//! Carries out each [`Transfer`] on a thread of its own, since a file or the clipboard can hang.

mod clipboard;
mod folders;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::sync::mpsc::UnboundedSender;

use crate::app::Input;
use crate::basics::complaint::Complaint;
use crate::process::{log, threads, time_limit};
use crate::record::{Unread, files, filing, write_study};
use crate::study::{Collection, ON_A_WORKSHEET, Placement, Problem, ProblemFinder};
use crate::viewer::{Arrival, Content, Location, Ticket, Transfer};
use crate::words::Notice;
use crate::{desktop, print};
use clipboard::Clipboard;
pub use clipboard::read_paste;

/// For a file that is being written when the program ends.
const EXIT_WAIT: Duration = Duration::from_secs(4);
/// That takes about half a minute.
const MOST_GAMES_SIFTED: usize = 60;

pub struct TransferRunner {
    courier: Arc<Courier>,
    sender: UnboundedSender<Input>,
    writers: Vec<JoinHandle<()>>,
}

/// What the threads share.
#[derive(Default)]
struct Courier {
    clipboard: Clipboard,
    last_folder: Mutex<Option<PathBuf>>,
}

impl TransferRunner {
    pub fn new(sender: UnboundedSender<Input>) -> Self {
        Self {
            courier: Arc::default(),
            sender,
            writers: Vec::new(),
        }
    }

    pub fn start(&mut self, ticket: Ticket, transfer: Transfer) {
        let is_write = matches!(transfer, Transfer::Write { .. });
        let title = title_of_failure(&transfer);
        let failed = move |error: anyhow::Error| Arrival::Failed {
            title,
            cause: match error.chain().next().and_then(|outer| outer.downcast_ref()) {
                Some(Unread(complaint)) => complaint.clone(),
                None => Complaint::verbatim(format!("{error:#}")),
            },
        };
        let courier = Arc::clone(&self.courier);
        let sender = self.sender.clone();
        let started = threads::spawn("transfer", move || {
            desktop::lower_thread_priority();
            let arrival = courier.carry_out(transfer).unwrap_or_else(failed);
            let _ = sender.send(Input::Arrival(ticket, arrival));
        });
        self.writers.retain(|writer| !writer.is_finished());
        match started {
            Ok(thread) if is_write => self.writers.push(thread),
            Ok(_) => {}
            Err(error) => drop(self.sender.send(Input::Arrival(ticket, failed(error)))),
        }
    }

    pub fn finish(self) {
        if self.writers.iter().all(JoinHandle::is_finished) {
            return;
        }
        log::warn("waiting for a file that is still being written");
        time_limit::run_within(EXIT_WAIT, move || {
            for writer in self.writers {
                let _ = writer.join();
            }
        });
    }
}

fn title_of_failure(transfer: &Transfer) -> &'static str {
    match transfer {
        Transfer::Open(_) | Transfer::OpenRecord(_) | Transfer::List(_) | Transfer::ListStudies => {
            "failed-open"
        }
        Transfer::Paste(_) | Transfer::PasteText => "failed-paste",
        Transfer::CopyGame(_) | Transfer::CopyPosition(_) => "failed-copy",
        Transfer::Write { .. } => "failed-write",
        Transfer::FindProblems(..) => "failed-problems",
    }
}

impl Courier {
    fn carry_out(&self, transfer: Transfer) -> Result<Arrival> {
        let copied = |id| Arrival::Copied(Notice::plain(id));
        Ok(match transfer {
            Transfer::Open(path) => self.open(&path)?,
            Transfer::List(Location::Last) => self.list(&self.last_folder())?,
            Transfer::List(Location::Home) => self.list(&folders::home())?,
            Transfer::List(Location::Drives) => Arrival::Folder(Arc::new(folders::drives())),
            // The disk's thread has what is in a data folder, so here there is none.
            Transfer::OpenRecord(name) => bail!("there is no data folder to find {name:?} in"),
            Transfer::ListStudies => Arrival::Studies(Arc::default()),
            Transfer::Paste(rules) => read_paste(&self.clipboard.text()?, rules)?,
            Transfer::PasteText => Arrival::Text(self.clipboard.text()?),
            Transfer::CopyGame(study) => {
                self.clipboard.set_text(write_study(&study))?;
                copied("notice-copied-game")
            }
            Transfer::CopyPosition(position) => {
                self.clipboard.set_text(position.to_string())?;
                copied("notice-copied-position")
            }
            Transfer::Write {
                content,
                path,
                agreed,
            } => {
                refuse_special_file(&path)?;
                // The file may have changed while the question was open.
                match placement_in(&path, &content)? {
                    Some(placement) if agreed != Some(placement) => Arrival::FileExists {
                        content,
                        path,
                        placement,
                    },
                    placement => self.write(&content, &path, placement)?,
                }
            }
            Transfer::FindProblems(collection, games) => {
                Arrival::Problems(find_problems(&collection, &games)?.into())
            }
        })
    }

    fn open(&self, path: &Path) -> Result<Arrival> {
        if path.is_dir() {
            return self.list(path);
        }
        refuse_special_file(path)?;
        let collection = files::open_collection(path)?;
        self.remember(path.parent());
        Ok(Arrival::Games(Arc::new(collection)))
    }

    fn list(&self, path: &Path) -> Result<Arrival> {
        let folder = folders::list(path)?;
        self.remember(folder.path.as_deref());
        Ok(Arrival::Folder(Arc::new(folder)))
    }

    fn write(
        &self,
        content: &Content,
        path: &Path,
        placement: Option<Placement>,
    ) -> Result<Arrival> {
        let write_record = |record: &str| match placement {
            None | Some(Placement::WholeFile) => {
                files::write_whole(path, record.as_bytes()).map(|()| None)
            }
            Some(Placement::Game(index)) => filing::put(path, record, Some(index)).map(Some),
            Some(Placement::AtEnd) => filing::put(path, record, None).map(Some),
        };
        let write_pdf = |bytes: Vec<u8>| files::write_whole(path, &bytes).map(|()| None);
        let games = match content {
            Content::Record(study, _) => write_record(&write_study(study)),
            Content::Unsaved(records) => write_record(records),
            Content::Sheet(study, words) => {
                write_pdf(print::game_sheets(std::slice::from_ref(study), *words)?)
            }
            Content::Worksheet(problems, words) => write_pdf(print::worksheet(problems, *words)?),
        }?;
        self.remember(path.parent());
        let notice = Notice::about_file("notice-written", path);
        Ok(match content {
            Content::Unsaved(records) => Arrival::Rescued(notice, Arc::clone(records)),
            Content::Record(study, _) => {
                Arrival::Saved(notice, Arc::clone(study), games.map(Arc::new))
            }
            Content::Sheet(..) | Content::Worksheet(..) => Arrival::Written(notice),
        })
    }

    fn last_folder(&self) -> PathBuf {
        let last = threads::lock(&self.last_folder).clone();
        last.filter(|folder| folder.is_dir())
            .unwrap_or_else(folders::first)
    }

    fn remember(&self, folder: Option<&Path>) {
        *threads::lock(&self.last_folder) = folder.map(Path::to_owned);
    }
}

/// Nothing, if no file has that name.
fn placement_in(path: &Path, content: &Content) -> Result<Option<Placement>> {
    if path.symlink_metadata().is_err() {
        return Ok(None);
    }
    Ok(Some(match content {
        Content::Record(_, lineage) => filing::placement(path, Some(lineage))?,
        Content::Unsaved(_) => filing::placement(path, None)?,
        Content::Sheet(..) | Content::Worksheet(..) => Placement::WholeFile,
    }))
}

/// A pipe would never answer, and a device may be a box's port.
fn refuse_special_file(path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        bail!(
            "{} is not an ordinary file: choose another",
            files::shown(path)
        );
    }
    Ok(())
}

/// Enough for a worksheet, in rising order.
fn find_problems(collection: &Collection, games: &[usize]) -> Result<Vec<Problem>> {
    let studies = games.iter().map(|&index| &collection.games[index].study);
    let mut finder = ProblemFinder::default();
    let mut problems = Vec::new();
    for study in studies
        .filter(|study| !study.main_line().is_empty())
        .take(MOST_GAMES_SIFTED)
    {
        problems.extend(finder.new_problems_in(study));
        if problems.len() >= ON_A_WORKSHEET {
            break;
        }
    }
    if problems.is_empty() {
        bail!(
            "no position in these games has one clearly best move: try more games, or longer ones"
        );
    }
    problems.sort_by_key(|problem| problem.level);
    Ok(problems)
}
