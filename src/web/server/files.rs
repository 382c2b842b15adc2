//! The page's files, which are part of the program. Nothing is ever served from the disk.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

const HTML: &str = "text/html; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const PICTURE: &str = "image/svg+xml";

struct File {
    path: &'static str,
    kind: &'static str,
    text: &'static str,
}

macro_rules! page_file {
    ($name:literal, $kind:expr) => {
        File {
            path: concat!("/page/", $name),
            kind: $kind,
            text: include_str!(concat!("../page/", $name)),
        }
    };
}

const FILES: &[File] = &[
    File {
        path: "/",
        ..page_file!("index.html", HTML)
    },
    File {
        path: "/page/icon.svg",
        kind: PICTURE,
        text: include_str!("../../../packaging/togyz.svg"),
    },
    page_file!("horns.svg", PICTURE),
    page_file!("page.css", STYLE),
    page_file!("board.css", STYLE),
    page_file!("chance.css", STYLE),
    page_file!("menu.css", STYLE),
    page_file!("drawing.js", SCRIPT),
    page_file!("main.js", SCRIPT),
    page_file!("board.js", SCRIPT),
    page_file!("chance.js", SCRIPT),
    page_file!("connection.js", SCRIPT),
    page_file!("controls.js", SCRIPT),
    page_file!("dom.js", SCRIPT),
    page_file!("flights.js", SCRIPT),
    page_file!("menu.js", SCRIPT),
    page_file!("packing.js", SCRIPT),
    page_file!("panels.js", SCRIPT),
    page_file!("pebbles.js", SCRIPT),
    page_file!("restraint.js", SCRIPT),
    page_file!("secret.js", SCRIPT),
    page_file!("shows.js", SCRIPT),
    page_file!("sidebar.js", SCRIPT),
    page_file!("speech.js", SCRIPT),
];

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut router = Router::new();
    for file in FILES {
        let answer = ([(CONTENT_TYPE, file.kind)], file.text);
        router = router.route(file.path, get(answer));
    }
    router
}
