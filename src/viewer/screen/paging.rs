//! The rows of a long list that fit a search, a page at a time.

use std::sync::Arc;

use super::{Item, button};
use crate::controls::Direction;
use crate::viewer::ROWS_A_PAGE;
use crate::viewer::effect::Effect;
use crate::words::{Words, say};

#[derive(Clone, Debug, Default)]
pub struct Paging {
    /// Indices into the whole list.
    pub rows: Arc<[usize]>,
    /// From 0.
    page: usize,
}

impl Paging {
    pub fn of(rows: impl IntoIterator<Item = usize>) -> Self {
        Self {
            rows: rows.into_iter().collect(),
            page: 0,
        }
    }

    pub fn shown(&self) -> &[usize] {
        self.rows
            .chunks(ROWS_A_PAGE)
            .nth(self.page)
            .unwrap_or_default()
    }

    /// They [scroll](super::Screen::scroll) the dialog. It wraps, so there are both or none.
    pub fn buttons(&self) -> [Item; 2] {
        [
            ("list-earlier", Direction::Left),
            ("list-later", Direction::Right),
        ]
        .map(|(name, direction)| {
            let turn = Effect::InDialog(Box::new(move |screen| screen.scroll(direction)));
            button(name, turn).when(self.count() > 1)
        })
    }

    pub fn turn(&mut self, direction: Direction) {
        self.page = direction.beside(self.page, self.count());
    }

    /// After so many turns forwards, or backwards if they are negative.
    pub fn turned(mut self, turns: isize) -> Self {
        self.page = turns.rem_euclid(self.count().cast_signed()).cast_unsigned();
        self
    }

    /// Such as "10–18 of 2398".
    pub fn place(&self, words: Words) -> String {
        if self.rows.is_empty() {
            return say!(words, "list-empty");
        }
        let before = self.page * ROWS_A_PAGE;
        let last = before + self.shown().len();
        say!(
            words,
            "list-place",
            first = before + 1,
            last = last,
            count = self.rows.len()
        )
    }

    fn count(&self) -> usize {
        self.rows.len().div_ceil(ROWS_A_PAGE).max(1)
    }
}
