//! Cuts a line of typed text into its words, numbers and signs.

use logos::Logos;

use super::vocabulary::WordMeaning;
use crate::record::notation::narrow;
use crate::record::reader::pgn_tokens::{BadVariation, assessment_length, variation_length};
use crate::record::reader::{TextCursor, playstrategy};
use crate::record::{comment, tag_syntax};

/// So many digits in a row are a whole game, and fewer are more likely a typo or a year.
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
    /// One of Aualé's moves, a Cyrillic letter that looks like one, or a short word.
    #[regex(r"[A-Fa-fАВСЕасе]", priority = 10)]
    Letter,
    /// `EeDd`
    #[regex(r"([A-F][a-f]){2,}[A-F]?|([a-f][A-F]){2,}[a-f]?", priority = 10)]
    Letters,
    #[regex(r"[xXхХ×]", priority = 10)]
    TuzdykMark,
    #[regex(r"[(（\[](?&digit){1,3}[)）\]]|\+[0-9]{1,3}")]
    Score,
    /// One that is not two plain numbers.
    #[regex(
        r"(?&half) ?((?&dash)|:) ?(?&half)|½|1/2|1[-–:][OoОо]|[OoОо][-–:]1",
        priority = 10
    )]
    #[regex(r"\+ ?: ?(?&dash)|(?&dash) ?: ?(\+|(?&dash))|-/-")]
    Result,
    #[regex(r"--|Z0", priority = 10)]
    NullMove,
    #[regex(r"[!?]+|\$[0-9]+")]
    Mark,
    #[regex(r"(?&letter)+|[Pp][12]", |lexer| WordMeaning::of(lexer.slice()), priority = 5)]
    #[regex(r"№|N°", |_| WordMeaning::Label)]
    // A phone's number, a date, or a stage of a knockout.
    #[regex(r"\+[0-9]{1,3}[ -]?\(?[0-9]{2,4}\)?([ -]?[0-9]{2,4}){2,4}", |_| WordMeaning::Other)]
    #[regex(r"[0-9]{1,2}[-./][0-9]{1,2}[-./](19|20)[0-9]{2}|[0-9]{1,2}/[0-9]{1,2}/[0-9]{2}", |_| WordMeaning::Other)]
    #[regex(r"(19|20)[0-9]{2}[-./][0-9]{1,2}[-./][0-9]{1,2}|[0-9]{1,2}\.0[1-9]", |_| WordMeaning::Other)]
    #[regex(r"(1/(2|4|8|16|32)|3/4)[ -]?(?i:final|финал|place|место|орын)(?&letter)*", |_| WordMeaning::Other)]
    Word(WordMeaning),
    /// Letters and digits together.
    #[regex(r"((?&digit)|(?&letter))+", priority = 2)]
    Alphanumeric,
    #[regex(r"#|%|//")]
    LineComment,
    #[token(")")]
    CloseBracket,
    /// Any other character, or a run of those that draw lines. It becomes the next token's spacing.
    #[regex(r"[^\n]", priority = 0)]
    #[regex(r"\*\*+|---+|==+")]
    Sign,

    // These are found by the PGN standard's rules.
    Assessment,
    Comment,
    Variation,
    Tag,
    Json,
    /// The id of its complaint.
    Broken(&'static str),
    /// Every line's last token, which has no text.
    End,
}

#[derive(Clone, Copy)]
pub struct TypedToken<'a> {
    pub lexeme: Lexeme,
    pub line: u32,
    /// The file from the end of the token before it on.
    source: &'a str,
    start: u32,
    end: u32,
    /// How many digits a number has, and 0 for any other token.
    pub width: usize,
}

impl<'a> TypedToken<'a> {
    pub fn text(&self) -> &'a str {
        &self.source[self.start as usize..self.end as usize]
    }

    /// The spaces and signs before it.
    pub fn spacing(&self) -> &'a str {
        &self.source[..self.start as usize]
    }

    /// Its text, and all the file after it.
    pub fn onwards(&self) -> &'a str {
        &self.source[self.start as usize..]
    }

    /// All from its spacing to that of a later token, with both.
    pub fn text_before(&self, later: &Self) -> &'a str {
        &self.source[..self.source.len() - later.onwards().len()]
    }

    pub fn follows_colon(&self) -> bool {
        self.spacing().contains([':', '：'])
    }

    /// In ASCII, without any dots.
    pub fn plain_text(&self) -> String {
        let text = self.text().chars().map(narrow);
        text.take_while(|&each| !" .)…".contains(each)).collect()
    }

    /// The first number in it, or else one that is too large for anything.
    pub fn value(&self) -> u32 {
        let text = self
            .text()
            .chars()
            .map(narrow)
            .skip_while(|&each| "([+".contains(each));
        let digits = text.map_while(|each| each.to_digit(10));
        let value = digits.reduce(|high, low| high.saturating_mul(10).saturating_add(low));
        value.unwrap_or(u32::MAX)
    }

    pub fn has_dot(&self) -> bool {
        matches!(self.lexeme, Lexeme::Dotted | Lexeme::NorthsNumber)
    }

    pub fn means(&self, meaning: WordMeaning) -> bool {
        self.lexeme == Lexeme::Word(meaning)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.lexeme, Lexeme::Word(_))
    }

    pub fn is_label(&self) -> bool {
        matches!(self.lexeme, Lexeme::Word(meaning) if meaning.is_label())
    }
}

/// Chats, web pages and old editors add marks that cannot be seen.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\0' | '\u{1a}' | '\u{ad}' | '\u{fe0f}' | '\u{feff}'
        )
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Takes the tokens up to the end of the line, or up to a tag that is not quoted in a sentence.
/// A comment or a variation may run over several lines.
pub fn read_line<'a>(text: &mut TextCursor<'a>) -> Vec<TypedToken<'a>> {
    let mut tokens: Vec<TypedToken> = Vec::new();
    let (mut is_commented, mut has_number) = (false, false);
    let mut source = text.rest;
    loop {
        let is_space = |each| each != '\n' && is_blank(each);
        let rest = text.rest.trim_start_matches(is_space);
        text.advance(text.rest.len() - rest.len());
        let spacing = &source[..source.len() - rest.len()];
        let last = tokens.last().map(|last| last.lexeme);
        let is_smiley = spacing.ends_with(':') && rest.starts_with(['(', ')']);
        let (lexeme, length) = match rest.chars().next() {
            None | Some('\n') => (Lexeme::End, 0),
            _ if is_smiley => (Lexeme::Sign, 1),
            _ if is_commented => plain(rest),
            // As in PGN.
            Some(';') if spacing.ends_with(' ') && (has_number || !rest.starts_with("; ")) => {
                (Lexeme::LineComment, 1)
            }
            Some(';') if begins_comment(rest, last.is_none()) => (Lexeme::LineComment, 1),
            _ => bracketed(rest, last.is_none()).unwrap_or_else(|| plain(rest)),
        };
        let after = &rest[length..];
        let (lexeme, length) = match (lexeme, rest.as_bytes()) {
            (Lexeme::Tag, _)
                if matches!(last, Some(Lexeme::Word(_))) && sentence_goes_on(after) =>
            {
                (Lexeme::Word(WordMeaning::Other), length)
            }
            (Lexeme::Tag, _) if last.is_some() => (Lexeme::End, 0),
            (Lexeme::LineComment, [b'#', b'0'..=b'9', ..]) => (Lexeme::Word(WordMeaning::Label), 1),
            (Lexeme::Score, [b'+', ..]) if last != Some(Lexeme::Letter) => (Lexeme::Sign, 1),
            (Lexeme::Sign, [b'*', ..])
                if length == 1 && is_line_end(after) && (last.is_none() || !spacing.is_empty()) =>
            {
                (Lexeme::Result, 1)
            }
            _ => (lexeme, length),
        };
        let (line, start) = (text.line, spacing.len() as u32);
        text.advance(length);
        if lexeme == Lexeme::Sign {
            continue;
        }
        let end = start + length as u32;
        let width = match lexeme {
            Lexeme::Digits => rest[..length]
                .trim_end_matches(".0")
                .matches(char::is_numeric)
                .count(),
            _ => 0,
        };
        tokens.push(TypedToken {
            lexeme,
            line,
            source,
            start,
            end,
            width,
        });
        if lexeme == Lexeme::End {
            text.advance(usize::from(rest.starts_with('\n')));
            return tokens;
        }
        is_commented |= lexeme == Lexeme::LineComment;
        has_number |= matches!(lexeme, Lexeme::Dotted | Lexeme::NorthsNumber);
        source = text.rest;
    }
}

fn sentence_goes_on(text: &str) -> bool {
    text.trim_start_matches(' ')
        .starts_with(|each: char| each.is_alphabetic() || ".,)".contains(each))
}

fn is_line_end(text: &str) -> bool {
    matches!(
        text.trim_start_matches([' ', '\t']).as_bytes(),
        [] | [b'\n' | b'{', ..]
    )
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
    // The rest of its paragraph would be misread.
    let broken = |id| {
        let goes_on = |line: &&str| !line.trim().is_empty() && !tag_syntax::begins_as_tag(line);
        let length = text
            .split_inclusive('\n')
            .take_while(goes_on)
            .map(str::len)
            .sum();
        (Lexeme::Broken(id), text[..length].trim_end().len())
    };
    let hides_moves = |comment: &str| comment.contains('{') && comment.contains('.');
    Some(match text.as_bytes()[0] {
        b'[' => match tag_syntax::parse(text, 0) {
            Some((_, length)) => (Lexeme::Tag, length),
            None => tag_syntax::begins_as_tag(text).then(|| (Lexeme::Tag, line_length()))?,
        },
        b'{' if begins_line && playstrategy::is_json(text) => (Lexeme::Json, line_length()),
        b'{' => match comment::length(text) {
            Some(length) if !hides_moves(&text[1..length]) => (Lexeme::Comment, length),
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

/// A semicolon begins a comment before words. Before moves, or in a row of a list, it parts two columns.
fn begins_comment(text: &str, begins_line: bool) -> bool {
    /// No row of a list has more before its string of pits.
    const CHARACTERS_SEEN: usize = 200;

    let line = text[1..].chars().take_while(|&each| each != '\n');
    let line = String::from_iter(line.take(CHARACTERS_SEEN));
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
