//! The data folder as the host has it: it is opened at the start, and then keeps what the app asks it to.

use anyhow::Result;

use super::disk::{Disk, FolderUse, Write};
use crate::app::{Input, Keep, Loaded};
use crate::basics::settings::{FrontEndKind, Presentation};
use crate::controls::TaughtPads;
use crate::process::log::warn;
use crate::storage::{DataFolder, SettingsFile, UnfinishedGame};

/// The data folder, and what was in it at the start. A file that is None must not be written.
pub struct Storage {
    pub folder: DataFolder,
    /// A kiosk has a folder of its own, but starts from the staff's settings and shares their pads.
    shared_folder: DataFolder,
    folder_use: FolderUse,
    pub unfinished: Option<UnfinishedGame>,
    pub settings: Option<SettingsFile>,
    pads: Option<TaughtPads>,
    /// All of that, and any trouble with it, for the app.
    pub inputs: Vec<Input>,
}

impl Storage {
    pub fn open(shared_folder: DataFolder, presentation: Presentation) -> Self {
        let (folder, folder_use) = match presentation.front_end {
            _ if presentation.kiosk => (shared_folder.of_kiosk(), FolderUse::Kiosk),
            FrontEndKind::Window => (shared_folder.clone(), FolderUse::Window),
            FrontEndKind::Terminal => (shared_folder.clone(), FolderUse::Terminal),
        };
        let mut warnings = Vec::new();
        let settings: Option<SettingsFile> = shared_folder.load(&mut warnings);
        let pads: Option<TaughtPads> = shared_folder.load(&mut warnings);
        let unfinished = folder.load_unfinished(&mut warnings);
        let has_studies = folder_use == FolderUse::Window;
        let last_study = has_studies.then(|| folder.studies(1).games.pop()).flatten();
        warnings.iter().for_each(warn);
        let loaded = [
            settings.clone().map(|file| Loaded::Settings(file.into())),
            pads.clone().map(Loaded::Pads),
            last_study.map(|study| Loaded::LastStudy(study.into())),
            unfinished
                .as_ref()
                .map(|game| Loaded::UnfinishedGame(game.saved.clone().into())),
        ];
        let notices = warnings
            .iter()
            .map(|warning| Input::Notice(warning.notice()));
        let inputs = loaded
            .into_iter()
            .flatten()
            .map(Input::Loaded)
            .chain(notices)
            .collect();
        Self {
            folder,
            shared_folder,
            folder_use,
            unfinished,
            settings,
            pads,
            inputs,
        }
    }

    pub(super) fn start_disk(self) -> Result<Disk> {
        let mut disk = Disk::start(self.folder.clone(), self.unfinished, self.folder_use)?;
        if let Some(settings) = self
            .settings
            .filter(|_| self.folder_use != FolderUse::Kiosk)
        {
            disk.loaded(self.folder.clone(), settings);
        }
        if let Some(pads) = self.pads {
            disk.loaded(self.shared_folder, pads);
        }
        Ok(disk)
    }
}

pub fn keep(what: Keep, disk: &mut Disk) {
    match what {
        Keep::Game(changed) => disk.write(Write::Game(changed)),
        Keep::Study(changed) => disk.write(Write::Study(changed)),
        Keep::StudyCopied(study) => disk.write(Write::StudyCopied(study)),
        Keep::Visit(news) => disk.write(Write::Visit(news)),
        Keep::Settings(file) => disk.keep(*file),
        Keep::Pads(taught) => disk.keep(taught),
        Keep::Player(change) => disk.write(Write::Player(change)),
    }
}
