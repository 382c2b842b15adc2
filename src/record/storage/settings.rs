//! The settings file: how the program looks and sounds, and the last choices for a new game.
//!
//! [`SettingsFile::write`] gives its text, and [`SettingsFile::read`] takes it back.

use serde::{Deserialize, Serialize};

use super::stored_setup::{FIRST_VERSION, NEWEST_VERSION, StoredSetup};
use super::versioned::{self, Unreadable};
use crate::game::Setup;
use crate::settings::Settings;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsFile {
    pub settings: Settings,
    /// What was last confirmed in the new-game dialog.
    pub setup: Option<Setup>,
}

/// The fields here are the file format.
#[derive(Serialize, Deserialize)]
struct StoredSettings {
    version: u64,
    #[serde(flatten)]
    settings: Settings,
    new_game: Option<StoredSetup>,
}

impl SettingsFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let file = versioned::parse(bytes, NEWEST_VERSION)?;
        let stored: StoredSettings = versioned::decode(file)?;
        if stored.settings.volume > Settings::LOUDEST {
            return Err(Unreadable::damaged("the volume is too high"));
        }
        let setup = match stored.new_game {
            Some(new_game) => Some(new_game.to_setup()?),
            None => None,
        };
        Ok(Self {
            settings: stored.settings,
            setup,
        })
    }

    pub fn write(&self) -> String {
        let new_game = self.setup.as_ref().map(StoredSetup::new);
        let stored = StoredSettings {
            version: new_game
                .as_ref()
                .map_or(FIRST_VERSION, StoredSetup::version),
            settings: self.settings.clone(),
            new_game,
        };
        let text = serde_json::to_string_pretty(&stored);
        text.expect("every key of the settings is a string") + "\n"
    }
}
