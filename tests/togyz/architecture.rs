//! The source keeps to what docs/architecture.md says of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project;

/// From the first column of the document's table of `src/`.
fn folders_in_order() -> Vec<String> {
    let text = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let rows = text
        .lines()
        .skip_while(|line| !line.starts_with("| `src/` |"))
        .skip(2);
    let cells = rows.map_while(|row| row.split('|').nth(1));
    cells
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .map(String::from)
        .collect()
}

/// Each with its code, less the comments.
fn sources_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            sources.extend(sources_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            sources.push((path, Vec::from_iter(code).join("\n")));
        }
    }
    sources
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|each: char| !each.is_alphanumeric() && each != '_')
        .filter(|word| !word.is_empty())
}

/// The first name of each path that begins with `crate::`.
fn imports(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1);
    let names = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(group) => Vec::from_iter(words(group.split('}').next().unwrap())),
        None => Vec::from_iter(words(path).next()),
    });
    names.collect()
}

#[test]
fn the_table_names_every_folder_and_no_file_lies_loose() {
    let entries = fs::read_dir(project("src")).unwrap();
    let mut found =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    let mut named = folders_in_order();
    named.extend(["lib.rs".into(), "main.rs".into()]);
    found.sort();
    named.sort();
    assert_eq!(found, named);
}

#[test]
fn each_folder_imports_only_from_those_above_it() {
    let order = folders_in_order();
    let mut count = 0;
    for (index, folder) in order.iter().enumerate() {
        for (path, code) in sources_in(&project("src").join(folder)) {
            for import in imports(&code) {
                assert!(
                    order[..=index].iter().any(|above| above == import),
                    "{path:?} imports {import}"
                );
                count += 1;
            }
        }
    }
    assert!(count > 500, "the imports were not found");
}

#[test]
fn a_front_ends_library_stays_in_its_folder() {
    for (library, owners) in [
        // A board's name on the command line is derived, with its help.
        ("clap", &["cli", "boxes"][..]),
        ("ggez", &["window", "desktop"]),
        ("axum", &["web"]),
        ("crossterm", &["terminal", "cli"]),
    ] {
        for folder in folders_in_order()
            .iter()
            .filter(|folder| !owners.contains(&folder.as_str()))
        {
            for (path, code) in sources_in(&project("src").join(folder)) {
                assert!(
                    !code.contains(&format!("{library}::")),
                    "{path:?} uses {library}"
                );
            }
        }
    }
}

#[test]
fn each_types_name_has_one_meaning() {
    let mut places: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for (path, code) in sources_in(&project("src")) {
        for line in code.lines() {
            let mut from_keyword =
                words(line).skip_while(|word| ["pub", "crate", "super"].contains(word));
            if let (Some("struct" | "enum" | "trait"), Some(name)) =
                (from_keyword.next(), from_keyword.next())
            {
                places.entry(name.into()).or_default().push(path.clone());
            }
        }
    }
    // Each command has its own, and each system.
    for name in ["Args", "Signal"] {
        assert!(places.remove(name).unwrap().len() > 1);
    }
    places.retain(|_, paths| paths.len() > 1);
    assert_eq!(places, BTreeMap::new());
}
