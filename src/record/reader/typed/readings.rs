//! Chooses among the readings of a whole game: under which rules, and whether bare digits number its moves.

use std::cmp::Reverse;

use super::game::{GameReading, GameWalk};
use super::heading::GameHeading;
use super::part::PartKind;
use super::source::PartSource;
use crate::basics::complaint::Complaint;
use crate::record::check::check;
use crate::record::names::oware;
use crate::record::notation::{Notation, moves_in_string};
use crate::record::setup::names_its_rules;
use crate::rules::Variation;

pub struct ChosenReading {
    pub reading: GameReading,
    /// Another is legal too.
    pub ambiguity: Option<Complaint>,
}

struct TriedReading {
    reading: GameReading,
    /// The index of the part where it fails. None for one that is legal.
    wrong_at: Option<usize>,
}

/// The one that is legal, or else the one that stays so for longest. `named` are the heading's games.
pub fn choose(
    parts: &mut PartSource,
    heading: &GameHeading,
    named: &[&'static Variation],
) -> ChosenReading {
    let notation = first_notation(parts, heading.length);
    let first = parts.get(heading.length).map(|first| first.kind);
    let numberings: &[bool] = match (first, notation) {
        (Some(PartKind::Bare(1, _)), Some(Notation::Pit)) => &[false, true],
        (Some(PartKind::Bare(1, _)), _) => &[true],
        _ => &[false],
    };
    let mut variations = match (named, notation) {
        _ if names_its_rules(&heading.game) => vec![None],
        ([], Some(Notation::Letter)) => vec![Some(oware())],
        ([], _) | (_, None) => vec![None],
        _ => named.iter().copied().map(Some).collect(),
    };
    // Landing pits prove which game it is, whatever a club or a bulletin is called.
    if notation.is_some_and(Notation::has_landing) && variations != [None] {
        variations.push(None);
    }
    let mut readings = Vec::new();
    for &has_bare_numbers in numberings {
        let with = |&variation: &_| GameReading {
            variation,
            has_bare_numbers,
        };
        readings.extend(variations.iter().map(with));
    }
    let (mut reading, mut ambiguity) = (readings[0], None);
    if readings.len() > 1 {
        let mut tries = Vec::from_iter(
            readings
                .iter()
                .map(|&each| try_reading(parts, heading, each)),
        );
        tries.sort_by_key(|tried| tried.wrong_at.map(Reverse));
        reading = tries[0].reading;
        ambiguity = ambiguity_of(reading, tries[1].reading).filter(|_| tries[1].wrong_at.is_none());
    }
    ChosenReading { reading, ambiguity }
}

/// By the second move, since the first may be a move number.
fn first_notation(parts: &mut PartSource, first: usize) -> Option<Notation> {
    let near = (first..first + 8).map_while(|index| parts.get(index));
    let moves = near.filter_map(|part| match part.kind {
        PartKind::PitString => moves_in_string(part.text).next(),
        _ => part.as_move(),
    });
    Some(moves.take(2).last()?.notation())
}

fn try_reading(
    parts: &mut PartSource,
    heading: &GameHeading,
    reading: GameReading,
) -> TriedReading {
    let mut walk = GameWalk::new(parts, heading, reading);
    let is_wrong = |walk: &GameWalk| {
        let number = walk.game.entries.last().and_then(|last| last.as_number());
        walk.is_wrong()
            || (reading.has_bare_numbers && number.is_some() && !walk.board.is_row_open())
    };
    while walk.step() && !is_wrong(&walk) {}
    let is_legal = !is_wrong(&walk) && walk.game.has_moves() && check(&walk.game).mistake.is_none();
    let wrong_at = (!is_legal).then_some(walk.index);
    TriedReading { reading, wrong_at }
}

/// A game that the heading names goes before the usual one.
fn ambiguity_of(one: GameReading, other: GameReading) -> Option<Complaint> {
    if one.has_bare_numbers != other.has_bare_numbers {
        return Some(Complaint::new("mistake-pits-or-numbers"));
    }
    let complaint = Complaint::new("mistake-which-game").with("one", one.variation?.name);
    Some(complaint.with("other", other.variation?.name))
}
