//! The settings and every other [`StoredFile`], on their way to the disk.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::io;

use crate::process::log::warn;
use crate::storage::{DataFolder, StoredFile};

/// One file of each type, with the changes that the disk has not taken yet.
#[derive(Default)]
pub struct StoredFiles(BTreeMap<TypeId, Box<dyn PendingWrites>>);

impl StoredFiles {
    /// `open` is called the first time that a file of this type is asked for.
    pub fn get_or_open<T: StoredFile>(
        &mut self,
        open: impl FnOnce() -> OpenFile<T>,
    ) -> &mut OpenFile<T> {
        let entry = self.0.entry(TypeId::of::<T>());
        let file: &mut dyn Any = entry.or_insert_with(|| Box::new(open())).as_mut();
        file.downcast_mut()
            .expect("each file is kept under its own type")
    }

    /// Each is tried, since one may fail where the others would not. After a failure, call it again.
    pub fn write(&mut self) -> io::Result<()> {
        let results: Vec<_> = self.0.values_mut().map(|file| file.write()).collect();
        results.into_iter().collect()
    }

    pub fn warn_of_unwritten(&self) {
        self.0.values().for_each(|file| file.warn_if_unwritten());
    }
}

/// An [`OpenFile`] of any type.
trait PendingWrites: Any + Send {
    fn write(&mut self) -> io::Result<()>;
    fn warn_if_unwritten(&self);
}

pub struct OpenFile<T: StoredFile> {
    /// None where the file must be left as it is. Its content then lasts only for this run.
    folder: Option<DataFolder>,
    /// As the disk last had it, with the unwritten changes.
    content: T,
    unwritten: Vec<T::Change>,
    last_try: Option<FailedWrite>,
}

/// A write that failed at its very end may have gone through, and a change must not count twice.
struct FailedWrite {
    text: String,
    /// How many of the unwritten changes it had.
    changes: usize,
}

impl<T: StoredFile> OpenFile<T> {
    pub fn new(folder: Option<DataFolder>, content: T) -> Self {
        Self {
            folder,
            content,
            unwritten: Vec::new(),
            last_try: None,
        }
    }

    pub fn load(folder: &DataFolder) -> Self {
        let mut warnings = Vec::new();
        let loaded = folder.load(&mut warnings);
        warnings.into_iter().for_each(warn);
        match loaded {
            Some(content) => Self::new(Some(folder.clone()), content),
            None => Self::new(None, T::default()),
        }
    }

    pub fn content(&self) -> &T {
        &self.content
    }

    pub fn change(&mut self, change: T::Change) {
        self.content.merge(&change);
        if self.folder.is_some() {
            self.unwritten.push(change);
        }
    }

    /// Takes in what other copies of the program have written.
    pub fn read_again(&mut self) {
        if let Some(folder) = &self.folder
            && self.unwritten.is_empty()
            && let Ok(stored) = folder.peek()
        {
            self.content = stored;
        }
    }
}

impl<T: StoredFile> PendingWrites for OpenFile<T> {
    fn write(&mut self) -> io::Result<()> {
        let Some(folder) = self.folder.as_ref().filter(|_| !self.unwritten.is_empty()) else {
            return Ok(());
        };
        folder.change(|stored: &mut T| {
            if let Some(tried) = self.last_try.take()
                && tried.text == stored.write()
            {
                self.unwritten.drain(..tried.changes);
            }
            for change in &self.unwritten {
                stored.merge(change);
            }
            self.content = stored.clone();
            self.last_try = Some(FailedWrite {
                text: stored.write(),
                changes: self.unwritten.len(),
            });
        })?;
        self.unwritten.clear();
        self.last_try = None;
        Ok(())
    }

    fn warn_if_unwritten(&self) {
        if !self.unwritten.is_empty() {
            warn(format_args!(
                "{} could not be saved: {}",
                T::DESCRIPTION,
                T::ADVICE
            ));
        }
    }
}
