//! A study as its list of moves shows it.

use std::sync::Arc;

use crate::study::{OutlinePart, Study};
use crate::words::{printable, shortened};

/// In characters. More of it stands under the board, and all of it in the dialog that changes it.
const LONGEST_LISTED_COMMENT: usize = 300;

/// A piece of the list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// Such as `12.`, before a move that needs it.
    pub number: Option<String>,
    pub text: String,
    /// 0 for the main line.
    pub nesting: usize,
    pub kind: ListedKind,
}

impl Listed {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, ListedKind::Move { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListedKind {
    /// It is so many moves into that line.
    Move {
        line: usize,
        length: usize,
    },
    Comment,
    /// A variation begins or ends. It has no text.
    Break,
}

pub fn listing_of(study: &Study) -> Arc<[Listed]> {
    let mut listing = Listing::default();
    listing.add_comment(&study.note(&[]).comment);
    for part in study.outline() {
        match part {
            OutlinePart::Move(outlined) => {
                let line = outlined.line;
                let length = outlined.route.len();
                listing.add_comment(outlined.lead_in());
                listing
                    .add(outlined.marked(), ListedKind::Move { line, length })
                    .number = outlined.number();
                listing.add_comment(outlined.comment());
            }
            OutlinePart::Open => {
                listing.add(String::new(), ListedKind::Break);
                listing.nesting += 1;
            }
            OutlinePart::Close => {
                listing.add(String::new(), ListedKind::Break);
                listing.nesting -= 1;
            }
        }
    }
    listing.pieces.into()
}

#[derive(Default)]
struct Listing {
    pieces: Vec<Listed>,
    nesting: usize,
}

impl Listing {
    fn add(&mut self, text: String, kind: ListedKind) -> &mut Listed {
        let index = self.pieces.len();
        self.pieces.push(Listed {
            number: None,
            text,
            nesting: self.nesting,
            kind,
        });
        &mut self.pieces[index]
    }

    fn add_comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            let text = printable(&shortened(comment, LONGEST_LISTED_COMMENT));
            self.add(text, ListedKind::Comment);
        }
    }
}
