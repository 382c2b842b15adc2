//! The folder of saves, and a game's way from there to a record.
//!
//! At the start, call [`DataFolder::load_unfinished`], and then [`DataFolder::save_game`] as a game
//! goes on. When it is over or given up, call [`DataFolder::save_record`], and then
//! [`DataFolder::remove_save`]; or [`DataFolder::close_save`], if the record cannot be written.
//! Every game has files of its own and a lock, so two copies of the program never meet.

use std::path::PathBuf;
use std::{fs, io};

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};
use tracing::info;

use super::data_folder::DataFolder;
use super::disk;
use super::game_files::{GameFiles, LockOwner};
use super::game_name::GameName;
use super::loading::FileReading;
use super::save::{read_save, write_save};
use super::warning::Warning;
use crate::game::Saved;

/// The files of a saved game by their extensions, in the order in which they are removed.
#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
enum SaveFile {
    /// The save before the latest.
    #[strum(serialize = "bak")]
    Backup,
    #[strum(serialize = "json")]
    Latest,
    /// The save of a game that is over or given up, and only waits to become a record.
    #[strum(serialize = "closed")]
    Closed,
    #[strum(serialize = "tmp")]
    Temporary,
    #[strum(serialize = "lock")]
    Lock,
}

impl SaveFile {
    /// Those that hold the game.
    const NEWEST_FIRST: [Self; 3] = [Self::Closed, Self::Latest, Self::Backup];

    fn extension(self) -> &'static str {
        self.into()
    }
}

/// A game that has a save and no record.
pub struct UnfinishedGame {
    pub files: GameFiles,
    pub saved: Saved,
}

/// Loading.
impl DataFolder {
    /// The newest unfinished game that no other copy is playing. It comes locked.
    /// Games that only wait for their records get them on the way.
    pub fn load_unfinished(&self, warnings: &mut Vec<Warning>) -> Option<UnfinishedGame> {
        // After a failure they stay closed, for whoever loads those next.
        let closed = self.load_closed(warnings);
        let _ = closed.iter().try_for_each(|game| self.file(game));

        let names = self.save_names().unwrap_or_else(|error| {
            let file = self.saves_folder();
            let cause = error.into();
            warnings.push(Warning::OutOfReach { file, cause });
            Vec::new()
        });
        for name in names.iter().filter(|name| !self.is_closed(name)) {
            let Some(mut game) = self.load_game(name, warnings) else {
                continue;
            };
            if game.saved.ledger.outcome().is_none() {
                return Some(game);
            }
            if self.file(&game).is_err() {
                let _ = self.close_save(&mut game.files, &game.saved);
            }
        }
        None
    }

    /// The games that only wait for their records, the oldest first.
    pub fn load_closed(&self, warnings: &mut Vec<Warning>) -> Vec<UnfinishedGame> {
        let names = self.save_names().unwrap_or_default();
        let mut games = Vec::new();
        for name in names.iter().rev().filter(|name| self.is_closed(name)) {
            if let Some(mut game) = self.load_game(name, warnings) {
                // There may be more of them than a program can have files open.
                game.files.unlock();
                games.push(game);
            }
        }
        games
    }

    fn file(&self, game: &UnfinishedGame) -> io::Result<()> {
        self.save_record(&game.files, &game.saved.ledger)?;
        self.remove_save(&game.files)
    }

    /// Locks and reads a game. If nothing is left of it to go on with, its files are removed.
    fn load_game(&self, name: &GameName, warnings: &mut Vec<Warning>) -> Option<UnfinishedGame> {
        let mut files = GameFiles::of_save(name);
        if files.lock(&self.save_path(name, SaveFile::Lock)) == LockOwner::AnotherCopy {
            info!(game = ?name.to_string(), "another copy has this game open");
            return None;
        }
        // The program may have stopped between writing the record and removing the save.
        let loaded = if self.has_record(&name.id) {
            FileReading::Absent
        } else {
            self.load_save(name, warnings)
        };
        match loaded {
            FileReading::Content(saved) => Some(UnfinishedGame { files, saved }),
            FileReading::LeftAlone => None,
            FileReading::Absent => {
                info!(game = ?name.to_string(), "removing what is left of a save");
                let _ = self.remove_save(&files);
                None
            }
        }
    }

    /// The latest save, or else the one before it.
    fn load_save(&self, name: &GameName, warnings: &mut Vec<Warning>) -> FileReading<Saved> {
        for file in SaveFile::NEWEST_FIRST {
            let path = self.save_path(name, file);
            match self.load_file(&path, read_save, warnings) {
                FileReading::Content(saved) => {
                    info!(file = ?path, acts = saved.ledger.acts().len(), "loaded a save");
                    return FileReading::Content(saved);
                }
                FileReading::Absent => {}
                // To go on from its backup would replace it.
                FileReading::LeftAlone => return FileReading::LeftAlone,
            }
        }
        FileReading::Absent
    }
}

/// Writing.
impl DataFolder {
    pub fn save_game(&self, files: &mut GameFiles, saved: &Saved) -> io::Result<()> {
        fs::create_dir_all(self.saves_folder())?;
        let name = self.name_save(files)?;
        // No other copy can have it: the game is new, or came locked.
        files.lock(&self.save_path(&name, SaveFile::Lock));
        disk::replace_with_backup(
            &self.save_path(&name, SaveFile::Latest),
            &self.save_path(&name, SaveFile::Temporary),
            &self.save_path(&name, SaveFile::Backup),
            &write_save(saved),
        )
    }

    /// Keeps a game for a later start to make a record of, instead of offering to go on with it.
    pub fn close_save(&self, files: &mut GameFiles, saved: &Saved) -> io::Result<()> {
        let name = self.name_save(files)?;
        self.close_earlier_save(&name);
        let written = disk::replace(
            &self.save_path(&name, SaveFile::Closed),
            &self.save_path(&name, SaveFile::Temporary),
            &write_save(saved),
        );
        // Other copies have to be kept only from a save that is out of date.
        if written.is_ok() || self.newest_save(&name).is_none() {
            files.unlock();
        }
        written
    }

    /// The lock is held until all is gone.
    pub fn remove_save(&self, files: &GameFiles) -> io::Result<()> {
        let Some(name) = &files.save_name else {
            return Ok(());
        };
        SaveFile::iter().try_for_each(|file| disk::remove(&self.save_path(name, file)))
    }

    /// Even a full disk allows this, and the room that the backup leaves may be all that it takes.
    fn close_earlier_save(&self, name: &GameName) {
        if let Some(newest) = self.newest_save(name)
            && fs::rename(newest, self.save_path(name, SaveFile::Closed)).is_ok()
        {
            let _ = disk::remove(&self.save_path(name, SaveFile::Backup));
        }
    }

    /// A game that has no name yet becomes the newest.
    fn name_save(&self, files: &mut GameFiles) -> io::Result<GameName> {
        if let Some(name) = &files.save_name {
            return Ok(name.clone());
        }
        let name = GameName::after(&self.save_names()?, &files.id);
        files.save_name = Some(name.clone());
        Ok(name)
    }
}

/// Where things lie.
impl DataFolder {
    fn saves_folder(&self) -> PathBuf {
        self.path.join("unfinished")
    }

    fn save_path(&self, name: &GameName, file: SaveFile) -> PathBuf {
        let file_name = format!("{name}.{}", file.extension());
        self.saves_folder().join(file_name)
    }

    /// The newest first. A power cut may have left only the lock of one, or half a file.
    fn save_names(&self) -> io::Result<Vec<GameName>> {
        let extensions: Vec<&str> = SaveFile::iter().map(SaveFile::extension).collect();
        let mut names = GameName::all_in(&self.saves_folder(), &extensions)?;
        names.retain(|name| name.id.is_ours() || self.newest_save(name).is_some());
        Ok(names)
    }

    fn newest_save(&self, name: &GameName) -> Option<PathBuf> {
        let paths = SaveFile::NEWEST_FIRST.map(|file| self.save_path(name, file));
        paths.into_iter().find(|path| path.exists())
    }

    fn is_closed(&self, name: &GameName) -> bool {
        self.save_path(name, SaveFile::Closed).exists()
    }
}
