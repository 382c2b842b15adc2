//! A dialog, for a seat's page.

use serde_json::{Value, json};

use crate::screens::{Dialog, Entry, EntryKind};

pub fn json(dialog: &Dialog) -> Value {
    json!({
        "id": dialog.id,
        "title": dialog.title,
        "paragraphs": dialog.paragraphs,
        "entries": dialog.entries.iter().map(entry).collect::<Value>(),
        "selected": dialog.selected,
    })
}

fn entry(entry: &Entry) -> Value {
    let mut json = match &entry.kind {
        EntryKind::Button { note, is_ticked } => {
            json!({ "kind": "button", "note": note, "isTicked": is_ticked })
        }
        EntryKind::Field { values, current } => {
            let values: Vec<&str> = values.iter().map(|value| &*value.text).collect();
            json!({ "kind": "field", "values": values, "current": current })
        }
    };
    json["key"] = entry.key.0.to_string().into();
    json["label"] = entry.label.clone().into();
    json
}
