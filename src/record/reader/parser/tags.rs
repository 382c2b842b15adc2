//! Tells a game's tags from those that are quoted, and from remarks in square brackets.

use super::Parser;
use crate::record::reader::pending_text::QuotedTag;
use crate::record::reader::token::Token;
use crate::record::written::Tag;

impl Parser<'_> {
    /// One that shares its line with words is quoted, unless the moves follow it at once.
    pub(super) fn read_tag(&mut self, tag: Tag) {
        let after_tags = self.ahead.rest_of_line().find(|token| !token.is_tag());
        let is_before_word = after_tags
            .is_some_and(|token| token.meaning().is_some() && !token.site.in_line_comment);
        let is_before_moves = after_tags
            .and_then(Token::numeral)
            .is_some_and(|numeral| numeral.is_dotted());
        let spot = self.site.spot;
        if is_before_word || (self.is_in_prose() && !is_before_moves) {
            let leads_line = !self.is_in_prose();
            self.splitter
                .add_quoted_tag(QuotedTag { tag, leads_line }, spot);
        } else {
            self.line = Default::default();
            self.header = None;
            self.splitter.add_tag(tag, spot);
        }
    }

    /// After a game's moves, `[Black resigned]` is a remark, unless other tags come with it.
    pub(super) fn read_unquoted_tag(&mut self, tag: Tag) {
        let is_after_moves =
            self.splitter.last_spot().is_some() && !self.splitter.has_tags_waiting();
        let has_digits = tag.value.contains(char::is_numeric);
        if is_after_moves && !has_digits && !self.ahead.get(0).is_some_and(Token::is_tag) {
            self.begin_prose(tag.name);
        } else {
            self.read_tag(tag);
        }
    }
}
