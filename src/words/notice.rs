//! A short message for the players, which is put into their language when it is shown.

use std::path::Path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Its key in the language files.
    pub id: &'static str,
    /// The port or the file that it is about.
    pub detail: String,
}

impl Notice {
    pub fn plain(id: &'static str) -> Self {
        let detail = String::new();
        Self { id, detail }
    }

    pub fn about_file(id: &'static str, file: &Path) -> Self {
        let name = file.file_name().unwrap_or_default();
        let detail = name.to_string_lossy().into();
        Self { id, detail }
    }
}
