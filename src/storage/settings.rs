//! The settings file: how the program looks and sounds, and the last choices for a new game.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::IntoEnumIterator;

use super::stored_file::{FileChange, StoredFile};
use super::stored_setup::StoredSetup;
use super::versioned::{self, Unreadable};
use crate::basics::settings::{Language, Settings};
use crate::game::Setup;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsFile {
    pub settings: Settings,
    /// What was last confirmed in the new-game dialog.
    pub setup: Option<Setup>,
}

/// The fields here are the file format.
#[derive(Serialize, Deserialize)]
struct StoredSettings {
    #[serde(flatten)]
    settings: Settings,
    new_game: Option<StoredSetup>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl StoredFile for SettingsFile {
    const NAME: &str = "settings";
    /// It added `goal` and `no_hints`.
    const VERSION: u64 = 2;
    const DESCRIPTION: &str = "the settings";
    const ADVICE: &str = "free some space, and choose them again";

    type Change = FileChange<Self>;

    fn decode(fields: Value) -> Result<Self, Unreadable> {
        // Any code is read as a language, and would then be written back as English.
        if let Some(code) = fields["language"].as_str()
            && !Language::iter().any(|language| language.code() == code)
        {
            return Err(Unreadable::unknown("language", code));
        }
        let stored: StoredSettings = versioned::decode(fields)?;
        if let Some(name) = stored.unknown.keys().next() {
            return Err(Unreadable::unknown("setting", name));
        }
        if stored.settings.volume > Settings::LOUDEST {
            return Err(Unreadable::unknown("volume", stored.settings.volume));
        }
        let setup = stored.new_game.map(|new_game| new_game.to_setup());
        Ok(Self {
            settings: stored.settings,
            setup: setup.transpose()?,
        })
    }

    fn encode(&self) -> impl Serialize {
        StoredSettings {
            settings: self.settings.clone(),
            new_game: self.setup.as_ref().map(StoredSetup::new),
            unknown: Map::new(),
        }
    }

    fn merge(&mut self, FileChange { from, to }: &FileChange<Self>) {
        fn adopt<T: Clone + PartialEq>(own: &mut T, from: &T, to: &T) {
            if from != to {
                own.clone_from(to);
            }
        }
        let (old, new) = (&from.settings, &to.settings);
        let Settings {
            language,
            preview,
            volume,
            speed,
            reduced_motion,
        } = &mut self.settings;
        adopt(language, &old.language, &new.language);
        adopt(preview, &old.preview, &new.preview);
        adopt(volume, &old.volume, &new.volume);
        adopt(speed, &old.speed, &new.speed);
        adopt(reduced_motion, &old.reduced_motion, &new.reduced_motion);
        adopt(&mut self.setup, &from.setup, &to.setup);
    }
}
