//! The settings file: how the program looks and sounds, and the dialog's last choices.

use serde::{Deserialize, Serialize};

use super::stored::{self, StoredSetup, Unreadable, damaged};
use crate::game::Setup;
use crate::settings::Settings;

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsFile {
    pub settings: Settings,
    pub setup: Option<Setup>,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    #[serde(flatten)]
    settings: Settings,
    new_game: Option<StoredSetup>,
}

impl SettingsFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let File {
            settings, new_game, ..
        } = stored::decode(stored::parse(bytes, VERSION)?)?;
        if settings.volume > Settings::LOUDEST {
            return Err(damaged("the volume is too high"));
        }
        Ok(Self {
            settings,
            setup: new_game.as_ref().map(StoredSetup::setup).transpose()?,
        })
    }

    pub fn write(&self) -> String {
        let file = File {
            version: VERSION,
            settings: self.settings.clone(),
            new_game: self.setup.as_ref().map(StoredSetup::new),
        };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }
}
