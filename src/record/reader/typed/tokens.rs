//! Cuts a line of typed text into its words, numbers and signs.

use logos::Logos;

use super::vocabulary::WordMeaning;
use crate::record::notation::narrow;
use crate::record::reader::pgn_tokens::{BadVariation, assessment_length, variation_length};
use crate::record::reader::{TextCursor, playstrategy};
use crate::record::{comment, tag_syntax};

/// So many digits in a row are a whole game, and fewer are more likely a slip or a year.
pub const SHORTEST_STRING: usize = 5;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(subpattern digit = r"[0-9０-９]")]
#[logos(subpattern letter = r"[A-Za-z\u{c0}-\u{d6}\u{d8}-\u{f6}\u{f8}-\u{52f}]")]
#[logos(subpattern dash = r"[-‐‑‒–—―−﹣－]")]
#[logos(subpattern half = r"(1/2|½|Ѕ|0[.,]5)")]
pub enum Lexeme {
    /// With any marks of a tuzdyk. A spreadsheet may add `.0`.
    #[regex(r"(?&digit)+([xXхХ×](?&digit)*)*(\.0)?", priority = 10)]
    Digits,
    /// `1.` or `1)`
    #[regex(r"(?&digit){1,9} ?[.)．]")]
    Dotted,
    /// `1...`
    #[regex(r"(?&digit){1,9} ?(\. ?)?(\.\.+|…)")]
    NorthsNumber,
    #[regex(
        r"[0-9]{1,3}(st|nd|rd|th|-?(й|я|ый|ой|ая|м|го|ші|шы|інші|ыншы))",
        priority = 10
    )]
    Ordinal,
    /// `1.32.98`, which may be a row of moves, a date or a time.
    #[regex(r"[0-9]{1,3}(\.[0-9]{1,2}[xXхХ]?\.|:[0-9]{1,2}[xXхХ]?:)[0-9]{1,2}[xXхХ]?")]
    Triple,
    /// `g1d2`
    #[regex(r"[a-iA-I][12][a-iA-I][12]", priority = 10)]
    Squares,
    /// One of Aualé's moves, or a short word.
    #[regex(r"[A-Fa-f]", priority = 10)]
    Letter,
    /// `EeDd`
    #[regex(r"([A-F][a-f]){2,}[A-F]?|([a-f][A-F]){2,}[a-f]?", priority = 10)]
    Letters,
    #[regex(r"[xXхХ×]", priority = 10)]
    TuzdykMark,
    #[regex(r"[(（\[] *(?&digit){1,3} *[)）\]]|\+[0-9]{1,3}")]
    Score,
    /// One that is not two plain numbers.
    #[regex(
        r"(?&half) ?((?&dash)|:) ?(?&half)|½|1/2|1[-–:][OoОо]|[OoОо][-–:]1",
        priority = 10
    )]
    #[regex(r"\+ ?: ?(?&dash)|(?&dash) ?: ?(\+|(?&dash))|-/-")]
    Result,
    #[token("*")]
    Star,
    #[regex(r"--|Z0", priority = 10)]
    NullMove,
    #[regex(r"[!?]+|\$[0-9]+")]
    Mark,
    #[regex(r"(?&letter)+|[Pp][12]", |lexer| WordMeaning::of(lexer.slice()), priority = 5)]
    #[regex(r"№|N°", |_| WordMeaning::Label)]
    // A date, or a stage of a knockout.
    #[regex(r"[0-9]{1,2}[-./][0-9]{1,2}[-./](19|20)[0-9]{2}|[0-9]{1,2}/[0-9]{1,2}/[0-9]{2}", |_| WordMeaning::Other)]
    #[regex(r"(19|20)[0-9]{2}[-./][0-9]{1,2}[-./][0-9]{1,2}|[0-9]{1,2}\.0[1-9]", |_| WordMeaning::Other)]
    #[regex(r"(1/(2|4|8|16|32)|3/4)[ -]?(?i:final|финал|place|место|орын)(?&letter)*", |_| WordMeaning::Other)]
    Word(WordMeaning),
    /// Letters and digits together.
    #[regex(r"((?&digit)|(?&letter))+", priority = 2)]
    Jumble,
    #[regex(r"(?&dash)|→")]
    Dash,
    #[regex(r"[:：]")]
    Colon,
    #[regex(r"#|%|//")]
    LineComment,
    #[token(")")]
    CloseBracket,
    /// Any other character, or a run of those that draw lines.
    #[regex(r"[^\n]", priority = 0)]
    #[regex(r"\*\*+|---+|==+")]
    Sign,

    // These are found by the PGN standard's rules.
    Assessment,
    Comment,
    Variation,
    /// Its token's text goes on to the end of the file, for whichever reader takes over there.
    Tag,
    Json,
    /// The id of its complaint.
    Broken(&'static str),
}

#[derive(Clone, Copy)]
pub struct TypedToken<'a> {
    pub lexeme: Lexeme,
    /// The file from its first character on.
    pub place: TextCursor<'a>,
    length: u32,
    /// No space stands before it.
    pub is_joined: bool,
}

impl<'a> TypedToken<'a> {
    pub fn text(&self) -> &'a str {
        &self.place.rest[..self.length as usize]
    }

    /// All from its start to the end of a later token.
    pub fn text_up_to(&self, last: &Self) -> &'a str {
        let distance = self.place.rest.len() - last.place.rest.len();
        &self.place.rest[..distance + last.length as usize]
    }

    /// Without dots, and in ASCII.
    pub fn digits(&self) -> String {
        let text = self.text().trim_end_matches(".0").chars().map(narrow);
        text.take_while(|each| each.is_alphanumeric() || *each == '×')
            .collect()
    }

    /// The first number in it.
    pub fn value(&self) -> Option<u32> {
        let text = self
            .text()
            .chars()
            .map(narrow)
            .skip_while(|each| !each.is_ascii_digit());
        String::from_iter(text.take_while(char::is_ascii_digit))
            .parse()
            .ok()
    }

    /// How many digits a number has.
    pub fn width(&self) -> usize {
        self.text()
            .trim_end_matches(".0")
            .chars()
            .filter(|each| each.is_numeric())
            .count()
    }

    pub fn meaning(&self) -> Option<WordMeaning> {
        if let Lexeme::Word(meaning) = self.lexeme {
            Some(meaning)
        } else {
            None
        }
    }

    pub fn is_sign(&self) -> bool {
        matches!(
            self.lexeme,
            Lexeme::Sign | Lexeme::Dash | Lexeme::Colon | Lexeme::Star
        )
    }
}

/// Chats and web pages add marks that cannot be seen.
fn is_blank(character: char) -> bool {
    let is_invisible = matches!(
        character,
        '\0' | '\u{1a}' | '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}'
    );
    is_invisible || (character.is_whitespace() && character != '\n')
}

/// Takes the tokens up to the end of the line, or up to a tag that is not quoted in a sentence.
/// A comment or a variation may run over several lines.
pub fn read_line<'a>(text: &mut TextCursor<'a>) -> Vec<TypedToken<'a>> {
    let mut tokens: Vec<TypedToken> = Vec::new();
    let mut is_commented = false;
    let mut follows_word = false;
    let mut has_number = false;
    loop {
        let space = text.advance(text.rest.len() - text.rest.trim_start_matches(is_blank).len());
        if text.rest.is_empty() || text.rest.starts_with('\n') {
            text.advance(text.rest.len().min(1));
            return tokens;
        }
        let is_sad_face = text.rest.starts_with('(')
            && space.is_empty()
            && tokens
                .last()
                .is_some_and(|last| last.lexeme == Lexeme::Colon);
        let bracketed =
            (!is_commented && !is_sad_face).then(|| bracketed(text.rest, tokens.is_empty()));
        let (mut lexeme, mut length) = bracketed.flatten().unwrap_or_else(|| plain(text.rest));
        match lexeme {
            Lexeme::Tag if follows_word => lexeme = Lexeme::Word(WordMeaning::Other),
            Lexeme::Tag if !tokens.is_empty() => return tokens,
            Lexeme::Score
                if text.rest.starts_with('+')
                    && tokens
                        .last()
                        .is_none_or(|last| last.lexeme != Lexeme::Letter) =>
            {
                (lexeme, length) = (Lexeme::Sign, 1);
            }
            // As in PGN.
            Lexeme::Sign if text.rest.starts_with(';') && has_number && !space.is_empty() => {
                lexeme = Lexeme::LineComment
            }
            Lexeme::Sign if begins_comment(text.rest, tokens.is_empty()) => {
                lexeme = Lexeme::LineComment
            }
            Lexeme::LineComment if is_number_sign(text.rest) => {
                lexeme = Lexeme::Word(WordMeaning::Label)
            }
            _ => {}
        }
        let token = TypedToken {
            lexeme,
            place: *text,
            length: length as u32,
            is_joined: space.is_empty() && !tokens.is_empty(),
        };
        is_commented |= lexeme == Lexeme::LineComment;
        follows_word = token.meaning().is_some() || (follows_word && token.is_sign());
        has_number |= matches!(lexeme, Lexeme::Dotted | Lexeme::NorthsNumber);
        tokens.push(token);
        text.advance(length);
    }
}

fn plain(text: &str) -> (Lexeme, usize) {
    let mut lexer = Lexeme::lexer(text);
    let lexeme = lexer.next().and_then(Result::ok).unwrap_or(Lexeme::Sign);
    match assessment_length(text) {
        Some(length) if length >= lexer.span().end => (Lexeme::Assessment, length),
        Some(_) | None => (lexeme, lexer.span().end),
    }
}

/// A tag, a comment or a variation, with its length.
fn bracketed(text: &str, begins_line: bool) -> Option<(Lexeme, usize)> {
    let line_length = || text.find('\n').unwrap_or(text.len());
    // All that follows would be misread, up to the next game that has tags.
    let broken = |id| {
        (
            Lexeme::Broken(id),
            text[..text.find("\n[Event").unwrap_or(text.len())]
                .trim_end()
                .len(),
        )
    };
    Some(match text.as_bytes()[0] {
        b'[' => match tag_syntax::parse(text, 0) {
            Some((_, length)) => (Lexeme::Tag, length),
            None => tag_syntax::begins_as_tag(text).then(|| (Lexeme::Tag, line_length()))?,
        },
        b'{' if begins_line && playstrategy::is_json(text) => (Lexeme::Json, line_length()),
        b'{' => match comment::length(text) {
            Some(length) if !text[1..length].contains('{') => (Lexeme::Comment, length),
            Some(length) => (Lexeme::Broken("mistake-open-brace"), length),
            None => broken("mistake-open-brace"),
        },
        b'(' if plain(text).0 != Lexeme::Score => match variation_length(text) {
            Ok(length) => (Lexeme::Variation, length),
            Err(BadVariation::TooDeep) => broken("mistake-too-deep"),
            Err(BadVariation::NeverClosed) => broken("mistake-open-bracket"),
        },
        _ => return None,
    })
}

/// As in `Game #7`.
fn is_number_sign(text: &str) -> bool {
    text.strip_prefix('#')
        .is_some_and(|rest| rest.starts_with(|each: char| each.is_ascii_digit()))
}

/// A semicolon does before words. Before moves, or in a row of a list, it parts two columns.
fn begins_comment(text: &str, begins_line: bool) -> bool {
    /// No row of a list has more before its string of pits.
    const CHARACTERS_SEEN: usize = 200;

    let Some(rest) = text.strip_prefix(';') else {
        return false;
    };
    let line = String::from_iter(
        rest.chars()
            .take(CHARACTERS_SEEN)
            .take_while(|&each| each != '\n'),
    );
    let (cell, later_cells) = line.split_once(';').unwrap_or((&line, ""));
    let mut numbers = line.split(|each: char| !each.is_ascii_digit());
    let has_string = numbers.any(|digits| digits.len() >= SHORTEST_STRING);
    let is_word = |word: &str| {
        word.chars().count() > 1 && !matches!(WordMeaning::of(word), WordMeaning::Side(_))
    };
    let has_words = cell.split(|each: char| !each.is_alphabetic()).any(is_word);
    if begins_line {
        has_words || later_cells.is_empty()
    } else {
        has_words && !has_string
    }
}
