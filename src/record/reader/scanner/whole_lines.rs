//! The lines that are one token: a game in JSON, and a tag that is not well formed.

use logos::Logos;

use super::lexeme::Lexeme;
use crate::record::reader::limits::{self, MAX_TAG_BYTES};
use crate::record::reader::playstrategy;
use crate::record::reader::token::TokenKind;
use crate::record::written::Tag;
use crate::record::{tag_syntax, tags};

/// Besides the mere labels, the tags that are known without their quotes.
const KNOWN_TAGS: [&str; 4] = ["Result", "FEN", "Variant", "Rules"];

/// `follows_tag` tells whether the token before this line is one.
pub fn read(text: &str, line: u64, follows_tag: bool) -> Option<TokenKind> {
    if playstrategy::is_json(text) {
        return Some(TokenKind::Game(Box::new(playstrategy::read_game(
            text, line,
        ))));
    }
    // Well-formed tags may share a line, with each other and with moves.
    if !text.starts_with('[') || Lexeme::lexer(text).next() == Some(Ok(Lexeme::Tag)) {
        return None;
    }
    if let Some(tag) = tag_syntax::parse_loose(text, line) {
        return Some(within_limit(tag, TokenKind::Tag));
    }
    match tag_syntax::parse_unquoted(text, line) {
        Some(tag) if is_meant_as_tag(&tag, follows_tag) => {
            Some(within_limit(tag, TokenKind::UnquotedTag))
        }
        _ if tag_syntax::begins_as_tag(text) => Some(TokenKind::Fault(
            "the tag on this line is not closed: write it as [Name \"value\"]".into(),
        )),
        _ => None,
    }
}

pub fn within_limit(tag: Tag, kind: fn(Box<Tag>) -> TokenKind) -> TokenKind {
    if tag.name.len() + tag.value.len() > MAX_TAG_BYTES {
        return TokenKind::Fault(limits::too_many_tags());
    }
    kind(Box::new(tag))
}

/// A remark such as `[Black resigned, 1-0]` is not, and its numbers must be seen.
fn is_meant_as_tag(tag: &Tag, follows_tag: bool) -> bool {
    let is_known = tags::is_mere_label(tag) || KNOWN_TAGS.iter().any(|name| tag.is(name));
    let may_hide_moves = tag.value.contains(char::is_numeric) && tag.value.contains(' ');
    let is_free_text = ["Event", "Site", "FEN"].iter().any(|name| tag.is(name));
    (is_known || follows_tag) && (is_free_text || !may_hide_moves)
}
