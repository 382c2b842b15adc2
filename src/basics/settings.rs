//! How the program presents any game: what players set, and what the command line sets.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
pub enum Language {
    #[serde(rename = "kk")]
    #[strum(serialize = "kk")]
    Kazakh,
    #[serde(rename = "ru")]
    #[strum(serialize = "ru")]
    Russian,
    #[default]
    #[serde(rename = "en", other)]
    #[strum(serialize = "en")]
    English,
}

impl Language {
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// In its own tongue, so that anybody can find theirs.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::Kazakh => "Қазақша",
            Self::Russian => "Русский",
            Self::English => "English",
        }
    }

    /// The three languages, with this one in the middle.
    pub fn between_the_others(self) -> [Self; 3] {
        match self {
            Self::Kazakh => [Self::Russian, self, Self::English],
            Self::Russian => [Self::Kazakh, self, Self::English],
            Self::English => [Self::Kazakh, self, Self::Russian],
        }
    }

    /// From a code, or from a locale such as `kk_KZ.UTF-8`.
    pub fn of(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// Of animations.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 1.8,
        }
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

    /// From 0 to 1. It is squared, so that the steps sound even.
    pub fn loudness(&self) -> f32 {
        let share = f32::from(self.volume) / f32::from(Self::LOUDEST);
        share * share
    }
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEndKind {
    /// Animated, with as many games as the players like.
    #[default]
    Window,
    /// One game with no animation.
    Terminal,
}

/// What the command line sets for one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presentation {
    pub front_end: FrontEndKind,
    pub kiosk: bool,
    /// The screen lies flat, with North at its far side.
    pub facing: bool,
    pub mute: bool,
}
