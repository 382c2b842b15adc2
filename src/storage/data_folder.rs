//! Where the data folder is. The module of each kind of file adds the methods for that kind.

use std::path::PathBuf;

#[derive(Clone)]
pub struct DataFolder {
    /// It need not exist yet.
    pub path: PathBuf,
}

impl DataFolder {
    /// Where this operating system keeps a program's data.
    pub fn platform_default() -> Self {
        let path = match directories::ProjectDirs::from("", "", "togyz") {
            Some(folders) => folders.data_local_dir().into(),
            None => "togyz-data".into(),
        };
        Self { path }
    }

    /// A kiosk keeps its visitors' games apart.
    pub fn of_kiosk(&self) -> Self {
        let path = self.path.join("kiosk");
        Self { path }
    }
}
