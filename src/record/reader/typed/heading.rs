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
use crate::rules::{Player, Rules, Variation};

const LONGEST_TITLE: usize = 200;
const MOST_WORDS_IN_NAME: usize = 3;

#[derive(Default)]
pub struct GameHeading {
    /// It has the tags, and nothing else yet.
    pub game: WrittenGame,
    /// The text has tags, besides any that are made of its words.
    pub has_tags: bool,
    /// It says that its game was not played, so the moves below are another's.
    pub is_unplayed_game: bool,
    /// How many parts it takes.
    pub length: usize,
    /// The indices of the parts whose words have become tags.
    pub used: Vec<usize>,
    /// The games that its words name.
    pub named_games: Vec<&'static Variation>,
}

pub fn read(parts: &mut PartSource) -> GameHeading {
    let mut heading = GameHeading::default();
    let mut words = String::new();
    let mut has_result_under_tags = false;
    while let Some(part) = parts.get(heading.length) {
        let index = heading.length;
        let is_page_number = matches!(part.kind, PartKind::Bare(..))
            && parts.stands_alone(index)
            && parts.next_played(index + 1).is_some();
        let is_past_end = match part.kind {
            // The words after the last game are still its own.
            _ if heading.is_unplayed_game => {
                parts
                    .find_near(index, |part| {
                        part.is_surely_played() || part.says_not_played()
                    })
                    .is_some()
                    || part.ends_moves()
            }
            PartKind::Tag => has_result_under_tags || !add_tag(&mut heading.game, &part),
            PartKind::Result(_) => are_first_moves(parts, index),
            _ => part.ends_moves() || (part.is_surely_played() && !is_page_number),
        };
        if is_past_end {
            break;
        }
        has_result_under_tags |= !heading.game.tags.is_empty() && part.is_sure_result();
        heading.is_unplayed_game |= index > 0
            && part.says_not_played()
            && parts
                .get(index + 1)
                .is_none_or(|next| !next.is_surely_played());
        // A question or a message in a chat may name any game.
        let has_words = part.is_words() || part.kind == PartKind::SideNote;
        if has_words && !part.text.ends_with('?') && part.text.matches(':').count() < 2 {
            words.extend([part.text, "\n"]);
        }
        heading.length += 1;
    }
    heading.named_games = variations_in(&words);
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
    let has_own_beginning = matches!(next, Some(PartKind::Number(1) | PartKind::PitString));
    let start = Trial::at_start(&Setup::usual(Rules::default()));
    pair.moves().len() == 2 && start.allows(pair.moves()) && !has_own_beginning
}

impl GameHeading {
    /// Only where it is certain: `White: Aida`, or `Aida - Bolat` as the last words, perhaps under one title.
    fn take_names(&mut self, parts: &PartSource) {
        let all = parts
            .range(0..self.length)
            .take_while(|part| !part.says_not_played())
            .enumerate();
        let lines = Vec::from_iter(all.filter(|(_, part)| part.is_words()));
        let pairs = lines
            .iter()
            .filter_map(|(_, part)| paired_names(part.text))
            .count();
        for (count, &(index, part)) in (1..).zip(&lines) {
            let pair = paired_names(part.text).filter(|_| pairs == 1 && count == lines.len());
            let is_new = |names: &Vec<(Player, &str)>| {
                names
                    .iter()
                    .all(|&(player, _)| name_tag(&self.game, player).is_none())
            };
            if let Some(names) = labelled_names(part.text).or(pair).filter(is_new) {
                for (player, name) in names {
                    let tag = Tag::new(tags_of(player).names[0], name, part.line);
                    self.game.add_tag(tag);
                }
                self.used.push(index);
            }
        }
        if let [(index, title), ..] = lines[..]
            && !self.has_tags
            && self.game.tags.len() == Player::BOTH.len()
            && self.used.len() + 1 == lines.len()
            && !self.used.contains(&index)
            && is_name(title.text)
            && !title.text.ends_with('.')
        {
            self.game.add_tag(Tag::new("Event", title.text, title.line));
            self.used.push(index);
        }
    }
}

fn is_name(text: &str) -> bool {
    text.len() <= LONGEST_TITLE
        && text.starts_with(char::is_uppercase)
        && !text.contains([':', '!', '?'])
}

/// `White: Aida, Black: Bolat`
fn labelled_names(text: &str) -> Option<Vec<(Player, &str)>> {
    let mut names: Vec<(Player, &str)> = Vec::new();
    for piece in text.split([',', ';', '\t']) {
        let (label, name) = piece.split_once(':')?;
        let WordMeaning::Side(player) = WordMeaning::of(label.trim()) else {
            return None;
        };
        let is_new = names.iter().all(|&(other, _)| other != player);
        names.push((is_new && is_name(name.trim())).then_some((player, name.trim()))?);
    }
    Some(names)
}

/// `Aida Bekova - Bolat`. `Spring Cup - Final` is a title, and `Black - White` names no first player.
fn paired_names(text: &str) -> Option<Vec<(Player, &str)>> {
    let (south, north) = DASHES
        .iter()
        .find_map(|dash| text.split_once(&format!(" {dash} ")))?;
    let names = vec![(Player::South, south.trim()), (Player::North, north.trim())];
    let is_players = |&(player, name): &(Player, &str)| {
        name.chars()
            .all(|each| each.is_alphabetic() || " .-'’".contains(each))
            && name.split_whitespace().all(is_name)
            && name.split_whitespace().count() <= MOST_WORDS_IN_NAME
            && meanings_in(name)
                .all(|word| [WordMeaning::Other, WordMeaning::Side(player)].contains(&word))
            && variations_in(name).is_empty()
    };
    names.iter().all(is_players).then_some(names)
}
