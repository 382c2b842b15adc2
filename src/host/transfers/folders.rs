//! Lists folders for the file chooser.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::desktop;
use crate::record::files::shown;
use crate::viewer::{Folder, FolderEntry};

/// Any other can still be reached by typing its path.
const MOST_ENTRIES: usize = 20_000;

pub fn home() -> PathBuf {
    std::env::home_dir().unwrap_or_else(|| ".".into())
}

/// The folder that the program was started in, unless an icon started it in the root.
pub fn first() -> PathBuf {
    let current = std::env::current_dir().ok();
    current
        .filter(|folder| folder.parent().is_some())
        .unwrap_or_else(home)
}

/// Without the hidden entries.
pub fn list(path: &Path) -> Result<Folder> {
    let cannot_list = || format!("cannot look into {}; choose another folder", shown(path));
    let path = std::path::absolute(path).with_context(cannot_list)?;
    let found = fs::read_dir(&path).with_context(cannot_list)?;
    let mut entries = Vec::new();
    for entry in found.flatten().take(MOST_ENTRIES) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            let path = entry.path();
            let is_folder = path.is_dir();
            entries.push(FolderEntry {
                name,
                path,
                is_folder,
            });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(Folder {
        path: Some(path),
        entries,
    })
}

pub fn drives() -> Folder {
    let drives = desktop::drives().into_iter().filter(|path| path.is_dir());
    let entry = |path: PathBuf| FolderEntry {
        name: path.to_string_lossy().into(),
        path,
        is_folder: true,
    };
    Folder {
        path: None,
        entries: drives.map(entry).collect(),
    }
}
