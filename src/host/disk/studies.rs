//! Studies on their way to the disk.

use std::io;
use std::sync::Arc;

use super::receipt::UnsavedRecord;
use crate::record::write_study;
use crate::storage::{DataFolder, StudyFiles};
use crate::study::{ChangedStudy, Study};

struct OpenStudy {
    number: u64,
    files: StudyFiles,
    /// None while the disk has its latest state.
    unwritten: Option<Arc<Study>>,
    /// As the user last saved it in a file of their own.
    copy: Option<Arc<Study>>,
}

/// The study that was changed last, and any before it that the disk has not taken yet.
#[derive(Default)]
pub struct Studies(Vec<OpenStudy>);

impl Studies {
    pub fn update(&mut self, changed: ChangedStudy) {
        match self.0.last_mut() {
            Some(last) if last.number == changed.number => last.unwritten = Some(changed.study),
            Some(_) | None => {
                self.0.retain(|earlier| earlier.unwritten.is_some());
                self.0.push(OpenStudy {
                    number: changed.number,
                    files: StudyFiles::new(changed.opened_from),
                    unwritten: Some(changed.study),
                    copy: None,
                });
            }
        }
    }

    pub fn note_copy(&mut self, study: &Arc<Study>) {
        for open in &mut self.0 {
            if open.unwritten.as_ref() == Some(study) {
                open.copy = Some(Arc::clone(study));
            }
        }
    }

    /// After a failure, call it again.
    pub fn write(&mut self, folder: &DataFolder) -> io::Result<()> {
        for open in &mut self.0 {
            if let Some(study) = &open.unwritten {
                folder.save_study(&mut open.files, study)?;
            }
            open.unwritten = None;
        }
        Ok(())
    }

    /// Of those that are saved nowhere.
    pub fn unsaved_records(&self) -> impl Iterator<Item = UnsavedRecord> {
        let uncopied = self.0.iter().filter(|open| open.unwritten != open.copy);
        uncopied
            .filter_map(|open| open.unwritten.as_deref())
            .map(|study| UnsavedRecord::Study(write_study(study)))
    }
}
