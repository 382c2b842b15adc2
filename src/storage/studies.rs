//! The folder of studies. Each is one record, with its comments and variations.
//!
//! A study that is changed again goes into a new file, and only then is its old one removed. So the
//! last that was worked on is the newest, and two copies of the program never write over each other.

use std::io;
use std::path::PathBuf;

use super::data_folder::DataFolder;
use super::disk::{self, TEMPORARY_EXTENSION};
use super::game_name::{GameId, GameName};
use crate::record::{MAX_COLLECTION_BYTES, read_collection, write_study};
use crate::study::{Collection, ListedGame, Study, StudyFile};

const EXTENSION: &str = "pgn";
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Where one study goes, for as long as it is open.
pub struct StudyFiles {
    id: GameId,
    /// From the first try to save it.
    name: Option<GameName>,
    /// Until the new file is written.
    earlier: Option<StudyFile>,
}

impl StudyFiles {
    /// `earlier` is the file that it was opened from, if it is one of the user's studies.
    pub fn new(earlier: Option<StudyFile>) -> Self {
        Self {
            id: GameId::unique(),
            name: None,
            earlier,
        }
    }

    /// A study of no record is dated by the day on which it is first saved.
    pub fn record(&self, study: &Study) -> String {
        let mut study = study.clone();
        let is_new = study.date.is_empty() && study.other_tags.is_empty();
        if is_new && let Some(began) = self.id.began() {
            study.date = began.strftime("%Y.%m.%d").to_string();
        }
        write_study(&study)
    }
}

impl DataFolder {
    pub fn save_study(&self, files: &mut StudyFiles, study: &Study) -> io::Result<()> {
        let name = match files.name.clone() {
            Some(name) => name,
            None => GameName::after(&self.study_names()?, &files.id),
        };
        let file = self.study_path(&name.to_string());
        files.name = Some(name);
        let temporary = file.with_extension(TEMPORARY_EXTENSION);
        disk::replace(&file, &temporary, &files.record(study))?;
        // One that has changed since it was read has somebody's notes in it.
        if let Some(earlier) = &files.earlier
            && let Ok(bytes) = self.read_study_file(&earlier.name)
            && CHECKSUM.checksum(&bytes) == earlier.checksum
        {
            disk::remove(&self.study_path(&earlier.name))?;
        }
        files.earlier = None;
        Ok(())
    }

    /// The games of the newest so many files, the newest first.
    pub fn studies(&self, count: usize) -> Collection {
        let names = self.study_names().unwrap_or_default();
        let games = names
            .iter()
            .take(count)
            .flat_map(|name| self.read_studies(name));
        Collection {
            games: games.collect(),
            ..Collection::default()
        }
    }

    /// A file that somebody else made, or that is not read whole, is never replaced.
    fn read_studies(&self, name: &GameName) -> Vec<ListedGame> {
        let bytes = self.read_study_file(&name.to_string()).unwrap_or_default();
        let read = read_collection(String::new(), &bytes[..]);
        let mut games = read.unwrap_or_default().games;
        if let [only] = &mut games[..]
            && only.mistake.is_none()
            && name.id.is_ours()
        {
            only.file = Some(StudyFile {
                name: name.to_string().into(),
                checksum: CHECKSUM.checksum(&bytes),
            });
        }
        games
    }

    fn read_study_file(&self, name: &str) -> io::Result<Vec<u8>> {
        disk::read_bounded(&self.study_path(name), MAX_COLLECTION_BYTES + 1)
    }

    /// The newest first.
    fn study_names(&self) -> io::Result<Vec<GameName>> {
        GameName::all_in(&self.path.join("studies"), &[EXTENSION])
    }

    fn study_path(&self, name: &str) -> PathBuf {
        self.path
            .join("studies")
            .join(format!("{name}.{EXTENSION}"))
    }
}
