//! How the program presents any game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "kk")]
    Kazakh,
    #[serde(rename = "ru")]
    Russian,
    #[default]
    #[serde(rename = "en", other)]
    English,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Kazakh, Self::Russian, Self::English];

    pub fn code(self) -> &'static str {
        ["kk", "ru", "en"][self as usize]
    }

    /// From a code, or from a locale such as `kk_KZ.UTF-8`.
    pub fn of(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn factor(self) -> f32 {
        [0.6, 1.0, 1.8][self as usize]
    }
}

/// What players set, and what is remembered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None until somebody chooses one.
    pub language: Option<Language>,
    /// Marks where the highlighted move ends.
    pub preview: bool,
    pub volume: u8,
    pub speed: Speed,
    pub reduced_motion: bool,
}

impl Settings {
    pub const LOUDEST: u8 = 5;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            preview: true,
            volume: 3,
            speed: Speed::Normal,
            reduced_motion: false,
        }
    }
}

/// What the command line sets for one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Venue {
    pub kiosk: bool,
    /// The screen lies flat, with North at its far side.
    pub facing: bool,
    pub mute: bool,
}
