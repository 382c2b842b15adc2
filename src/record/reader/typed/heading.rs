//! All that stands before a game's first move: its tags, its title, and the players' names.

use super::part::{PartKind, TypedPart};
use super::source::PartSource;
use super::trial::Trial;
use super::vocabulary::{WordMeaning, meanings_in};
use crate::basics::complaint::Complaint;
use crate::game::Setup;
use crate::record::names::variations_in;
use crate::record::results::DASHES;
use crate::record::setup::{name_tag, tags_of};
use crate::record::tag_syntax::{self, Tag};
use crate::record::written::WrittenGame;
use crate::rules::{Both, Player, Rules};

const LONGEST_TITLE: usize = 200;
const MOST_WORDS_IN_NAME: usize = 3;

#[derive(Default)]
pub struct GameHeading {
    /// With the tags alone.
    pub game: WrittenGame,
    /// Of its own, before any were made of words.
    pub has_tags: bool,
    /// In parts.
    pub length: usize,
    /// The parts whose words have become tags.
    pub used: Vec<usize>,
    /// With the `Event` tag.
    pub words: String,
}

pub fn read(parts: &mut PartSource) -> GameHeading {
    let mut heading = GameHeading::default();
    let mut has_result_under_tags = false;
    while let Some(part) = parts.get(heading.length) {
        match part.kind {
            PartKind::Tag if has_result_under_tags || !add_tag(&mut heading.game, &part) => break,
            PartKind::Json => break,
            PartKind::Result(_) if are_first_moves(parts, heading.length) => break,
            PartKind::Result(_) => {
                has_result_under_tags |= !heading.game.tags.is_empty() && part.is_sure_result()
            }
            PartKind::Words | PartKind::GameTitle | PartKind::Comment | PartKind::Remark => {
                heading.words.extend([part.text, "\n"])
            }
            PartKind::Bare(..)
                if parts.stands_alone(heading.length)
                    && parts.next_played(heading.length + 1).is_some() => {}
            _ if part.is_surely_played() => break,
            _ => {}
        }
        heading.length += 1;
    }
    heading.words += heading.game.tag_value("Event").unwrap_or_default();
    heading.has_tags = !heading.game.tags.is_empty();
    heading.take_names(parts);
    heading
}

/// Tells whether the tag is this game's.
pub fn add_tag(game: &mut WrittenGame, part: &TypedPart) -> bool {
    match tag_syntax::parse(part.text, part.line) {
        Some((tag, _)) if game.is_ended_by(&tag) => return false,
        Some((tag, _)) => game.add_tag(tag),
        None => game.add_mistake(Complaint::new("mistake-open-tag"), part.line),
    }
    true
}

/// As `32-98` is, unless it stands over a game that has its own beginning.
fn are_first_moves(parts: &mut PartSource, index: usize) -> bool {
    let Some(pair) = parts.get(index).and_then(|part| part.as_result()) else {
        return false;
    };
    let next = parts.next_played(index + 1).map(|next| next.kind);
    let has_own_beginning = matches!(next, Some(PartKind::Number(1) | PartKind::String));
    let start = Trial::at_start(&Setup::usual(Rules::default()));
    pair.moves().len() == 2 && start.allows(pair.moves()) && !has_own_beginning
}

impl GameHeading {
    /// Only where it is certain: `White: Aida`, or `Aida - Bolat` as the last words, perhaps under one title.
    fn take_names(&mut self, parts: &PartSource) {
        let lines = Vec::from_iter(
            parts
                .range(0..self.length)
                .enumerate()
                .filter(|(_, part)| part.is_words()),
        );
        for &(index, part) in &lines {
            if let Some(names) = labelled_names(part.text) {
                self.add_names(names, index, part.line);
            }
        }
        let [ref above @ .., (index, last)] = lines[..] else {
            return;
        };
        let is_only_pair = above
            .iter()
            .all(|(_, part)| paired_names(part.text).is_none());
        if let Some(Both([south, north])) = paired_names(last.text).filter(|_| is_only_pair) {
            self.add_names(
                vec![(Player::South, south), (Player::North, north)],
                index,
                last.line,
            );
        }
        if let [(index, title), ref names @ ..] = lines[..]
            && !names.is_empty()
            && self.used.iter().eq(names.iter().map(|(index, _)| index))
            && is_title(title.text)
            && self.game.tag("Event").is_none()
        {
            self.game.add_tag(Tag::new("Event", title.text, title.line));
            self.used.push(index);
        }
    }

    fn add_names(&mut self, names: Vec<(Player, &str)>, index: usize, line: u32) {
        if names
            .iter()
            .any(|&(player, _)| name_tag(&self.game, player).is_some())
        {
            return;
        }
        for (player, name) in names {
            self.game
                .add_tag(Tag::new(tags_of(player).names[0], name, line));
        }
        self.used.push(index);
    }
}

fn is_title(text: &str) -> bool {
    text.len() <= LONGEST_TITLE
        && text.starts_with(char::is_uppercase)
        && !text.ends_with(['.', '!', '?'])
        && !text.contains(':')
}

/// `White: Aida, Black: Bolat`
fn labelled_names(text: &str) -> Option<Vec<(Player, &str)>> {
    let names = text
        .split([',', ';', '\t'])
        .map(|piece| match piece.split_once(':') {
            Some((label, name)) if is_title(name.trim()) => match WordMeaning::of(label.trim()) {
                WordMeaning::Side(player) => Some((player, name.trim())),
                _ => None,
            },
            Some(_) | None => None,
        });
    let names = names.collect::<Option<Vec<_>>>()?;
    matches!(
        names[..],
        [_] | [(Player::South, _), (Player::North, _)] | [(Player::North, _), (Player::South, _)]
    )
    .then_some(names)
}

/// `Aida Bekova - Bolat Aman`. `Spring Cup - Final` is a title, and `Black - White` names no first player.
fn paired_names(text: &str) -> Option<Both<&str>> {
    let (south, north) = DASHES
        .iter()
        .find_map(|dash| text.split_once(&format!(" {dash} ")))?;
    let words_in_name = |name: &str, player: Player| {
        let is_own = |word| word == WordMeaning::Other || word == WordMeaning::Side(player);
        let is_word = |word: &str| {
            word.starts_with(char::is_uppercase)
                && word
                    .chars()
                    .all(|each| each.is_alphabetic() || ".-'’".contains(each))
        };
        let count = name.split_whitespace().count();
        let is_name = name.split_whitespace().all(is_word)
            && meanings_in(name).all(is_own)
            && variations_in(name).is_empty();
        (is_name && count <= MOST_WORDS_IN_NAME && name.len() <= LONGEST_TITLE).then_some(count)
    };
    (words_in_name(south, Player::South)? == words_in_name(north, Player::North)?)
        .then_some(Both([south.trim(), north.trim()]))
}
