//! A dialog, for a seat's page.

use serde::Serialize;
use ts_rs::TS;

use crate::viewer::{Dialog, DialogEntry, DialogId, DialogLayout, EntryKind};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PageMenu {
    id: DialogId,
    title: String,
    paragraphs: Vec<String>,
    entries: Vec<MenuEntry>,
    selected: usize,
    /// It leaves the last position in view.
    is_result: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum MenuEntry {
    Button {
        key: String,
        label: String,
        note: Option<String>,
    },
    Field {
        key: String,
        label: String,
        values: Vec<String>,
        current: usize,
    },
}

impl PageMenu {
    pub fn new(dialog: &Dialog) -> Self {
        Self {
            id: dialog.id,
            title: dialog.title.clone(),
            paragraphs: dialog.paragraphs.clone(),
            entries: dialog.entries.iter().map(MenuEntry::new).collect(),
            selected: dialog.selected,
            is_result: matches!(dialog.layout, DialogLayout::Result(_)),
        }
    }
}

impl MenuEntry {
    fn new(entry: &DialogEntry) -> Self {
        let (key, label) = (entry.key.to_string(), entry.label.clone());
        match &entry.kind {
            EntryKind::Button { note, .. } => Self::Button {
                key,
                label,
                note: note.clone(),
            },
            EntryKind::Field { values, current } => {
                let values = values.iter().map(|value| value.text.clone()).collect();
                Self::Field {
                    key,
                    label,
                    values,
                    current: *current,
                }
            }
        }
    }
}
