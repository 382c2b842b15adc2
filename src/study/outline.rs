//! A study in the order in which it is written down: each variation right after the move that it
//! replaces. The record, the printed sheet and the list on screen all go by it.

use super::{Note, Study};
use crate::rules::{Move, Pit, Position};

pub enum OutlinePart<'a> {
    Move(OutlinedMove<'a>),
    /// A variation begins.
    Open,
    Close,
}

pub struct OutlinedMove<'a> {
    /// It ends in this move.
    pub route: &'a [Pit],
    /// The index of a line that it is in.
    pub line: usize,
    pub played: Move,
    /// Whether its number has to stand before it.
    pub needs_number: bool,
    /// None for a move that is only said again, to begin a variation that goes on from the game's end.
    pub note: Option<&'a Note>,
}

impl OutlinedMove<'_> {
    /// Such as `76(10)!`.
    pub fn marked(&self) -> String {
        let marks = self.note.map(Note::marks).unwrap_or_default();
        format!("{}{marks}", self.played)
    }

    /// Such as `12.`, if it needs one.
    pub fn number(&self) -> Option<String> {
        self.needs_number.then(|| self.played.before.numbering())
    }

    /// Both of those.
    pub fn text(&self) -> String {
        match self.number() {
            Some(number) => format!("{number} {}", self.marked()),
            None => self.marked(),
        }
    }

    pub fn lead_in(&self) -> &str {
        self.note.map_or("", |note| &note.lead_in)
    }

    pub fn comment(&self) -> &str {
        self.note.map_or("", |note| &note.comment)
    }
}

impl Study {
    pub fn outline(&self) -> Vec<OutlinePart<'_>> {
        let mut outliner = Outliner {
            study: self,
            parts: Vec::new(),
        };
        let all = (0..self.lines().len()).collect();
        outliner.add_lines(all, 0, self.setup.start);
        outliner.parts
    }
}

struct Outliner<'a> {
    study: &'a Study,
    parts: Vec<OutlinePart<'a>>,
}

impl<'a> Outliner<'a> {
    /// `group` are the indices of some lines that share their first `length` moves, which lead to `position`.
    fn add_lines(&mut self, mut group: Vec<usize>, mut length: usize, mut position: Position) {
        let lines = self.study.lines();
        let leader = group[0];
        let mut last_played = None;
        while let Some(&pit) = lines[leader].get(length) {
            let played = position.play(pit).expect("a study holds only legal moves");
            let route = &lines[leader][..=length];
            self.add_move(route, leader, played.clone(), Some(self.study.note(route)));

            let takes = |pit| move |&index: &usize| lines[index].get(length) == Some(&pit);
            let mut others: Vec<usize> = group.extract_if(.., |index| !takes(pit)(index)).collect();
            while let Some(&other_pit) = others.first().and_then(|&first| lines[first].get(length))
            {
                let variation = others
                    .extract_if(.., |index| takes(other_pit)(index))
                    .collect();
                self.parts.push(OutlinePart::Open);
                self.add_lines(variation, length, position);
                self.parts.push(OutlinePart::Close);
            }
            position = played.after;
            last_played = Some(played);
            length += 1;
        }
        if let (Some(played), &[_, sequel, ..]) = (last_played, &group[..]) {
            self.parts.push(OutlinePart::Open);
            self.add_move(&lines[sequel][..length], sequel, played, None);
            self.add_lines(group.split_off(1), length, position);
            self.parts.push(OutlinePart::Close);
        }
    }

    fn add_move(&mut self, route: &'a [Pit], line: usize, played: Move, note: Option<&'a Note>) {
        let runs_on = match self.parts.last() {
            Some(OutlinePart::Move(last)) => {
                let is_same_row = last.played.before.move_number() == played.before.move_number();
                is_same_row && last.comment().is_empty()
            }
            Some(OutlinePart::Open | OutlinePart::Close) | None => false,
        };
        let has_lead_in = note.is_some_and(|note| !note.lead_in.is_empty());
        self.parts.push(OutlinePart::Move(OutlinedMove {
            route,
            line,
            played,
            needs_number: !runs_on || has_lead_in,
            note,
        }));
    }
}
