//! The page's types are made from the program's.

use std::fs;

use togyz::internals::page_types;

use crate::support::project;

#[test]
fn the_pages_types_are_those_of_the_scene() {
    let path = project("src/web/page/scene.d.ts");
    if !path.exists() {
        fs::write(&path, page_types()).unwrap();
        panic!("{path:?} was missing, and has been made again");
    }
    assert!(
        fs::read_to_string(&path).unwrap() == page_types(),
        "delete {path:?}, and run this test again"
    );
}
