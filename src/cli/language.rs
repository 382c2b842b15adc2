//! `--lang`, for the commands that speak to players.

use crate::basics::settings::Language;
use crate::process::log::warn;
use crate::storage::{DataFolder, SettingsFile};
use crate::words::Words;

#[derive(clap::Args)]
pub struct LanguageOption {
    /// kk, ru or en [default: as last chosen, or the system's]
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
}

impl LanguageOption {
    pub fn resolve(&self, last_chosen: Option<Language>) -> Language {
        let Some(code) = &self.lang else {
            return last_chosen.or_else(system_language).unwrap_or_default();
        };
        if let Some(language) = Language::of(code) {
            return language;
        }
        warn(format_args!(
            "the language {code:?} is unknown, so English is used: --lang takes kk, ru or en"
        ));
        Language::English
    }

    /// For a command that changes nothing in the data folder.
    pub fn words(&self, data_folder: &DataFolder) -> Words {
        let stored: SettingsFile = data_folder.peek().unwrap_or_default();
        Words(self.resolve(stored.settings.language))
    }
}

fn system_language() -> Option<Language> {
    Language::of(&sys_locale::get_locale()?)
}
