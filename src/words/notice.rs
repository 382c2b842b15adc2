//! A short message for the players, which is put into their language when it is shown.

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
}
