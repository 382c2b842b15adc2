//! The shapes of a record's smallest parts.

use logos::Logos;

use crate::record::reader::token::NumeralSuffix;
use crate::record::results::GameResult;
use crate::rules::Player;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t]+")]
#[logos(subpattern letter = r"[A-Za-z\u{c0}-\u{d6}\u{d8}-\u{f6}\u{f8}-\u{52f}]")]
#[logos(subpattern joint = r" ?[-‐‑‒–—―−﹣:] ?")]
#[logos(subpattern half = r"(1/2|½|0[.,]5)")]
#[logos(subpattern day = r"([0-2]?[0-9]|3[01])")]
#[logos(subpattern month = r"(0[1-9]|1[0-2])")]
#[logos(subpattern time = r"[0-9]{1,2}:[0-5][0-9]:[0-5][0-9]")]
pub enum Lexeme {
    /// `[Name "value"]`, well formed.
    #[regex(r#"\[ *[A-Za-z][A-Za-z0-9_]*[ \t]*"([^\\"]|\\[^\n])*" *\]"#)]
    Tag,
    /// A spreadsheet may add `.0`.
    #[regex(r"[0-9]+(\.0)?", |_| NumeralSuffix::Bare, priority = 10)]
    #[regex(r"[0-9]+ ?[.)]", |_| NumeralSuffix::Dot)]
    #[regex(r"[0-9]+ ?(\.\.+|…)", |_| NumeralSuffix::Dots)]
    #[regex(r"[0-9]{1,3}(st|nd|rd|th|-?(й|ый|ой|м|го|ші|шы|інші|ыншы))", |_| NumeralSuffix::Ordinal, priority = 10)]
    #[regex(r"[0-9]{1,2}[xXхХ]", |_| NumeralSuffix::Tuzdyk, priority = 10)]
    Numeral(NumeralSuffix),
    /// A string of pits with a tuzdyk in it.
    #[regex(r"[0-9]{5,}[xXхХ]([0-9]+[xXхХ]?)*", priority = 9)]
    MarkedDigits,
    #[regex(r"[a-iA-I][12][a-iA-I][12]", priority = 10)]
    Squares,
    #[regex(r"[xXхХ×]", priority = 10)]
    TuzdykMark,
    #[regex(r"[(\[] *[0-9]{1,9} *[)\]]")]
    Score,
    /// With the letter O for a zero, too.
    #[regex(r"1[-–:][OoОо]", |_| GameResult::Won(Player::South))]
    #[regex(r"[OoОо][-–:]1", |_| GameResult::Won(Player::North))]
    #[regex(r"(?&half)(?&joint)(?&half)|½", |_| GameResult::Drawn, priority = 10)]
    #[token("*", |_| GameResult::Unfinished)]
    Result(GameResult),
    #[token("1/2")]
    Half,
    #[regex(r"[0-9]{1,2}[-./][0-9]{1,2}[-./](19|20)[0-9]{2}")]
    #[regex(r"(19|20)[0-9]{2}[-./][0-9]{1,2}[-./][0-9]{1,2}(T(?&time))?")]
    #[regex(
        r"(?&day)[./](?&month)[./][0-9]{2}|(?&month)/(?&day)/[0-9]{2}|(?&day)\.0[1-9]|(?&time)"
    )]
    Date,
    #[regex(r"(?&letter)+", priority = 5)]
    Word,
    /// A stage of a knockout, or a phone's number.
    #[regex(r"(1/(2|4|8|16|32)|3/4)[ -]?(?i:final|финал|place|место|орын)(?&letter)*")]
    #[regex(r"\+[0-9]{1,3} \(?[0-9]{3}\)? [0-9]{3}([ -]?[0-9]{2}){2}")]
    Phrase,
    /// As PlayStrategy and score sheets name the players.
    #[regex(r"[Pp]1|(Player|Игрок) 1", |_| Player::South, priority = 10)]
    #[regex(r"[Pp]2|(Player|Игрок) 2", |_| Player::North, priority = 10)]
    Side(Player),
    #[regex(r"([0-9]|(?&letter))+", priority = 2)]
    Jumble,
    /// `$` is for the numbered remarks of chess programs, such as `$4`.
    #[regex(r"[№$]")]
    NumberSign,
    #[regex(r"#|%|//")]
    LineComment,
    #[token("{")]
    OpenComment,
    #[token("(")]
    OpenVariation,
    #[token(")")]
    CloseVariation,
    /// A comment that tells a chance game or a hint: `{[%die +2]}`.
    #[regex(r"\{ *\[%((die|card) [^\]{}]*|hint (south|north))\] *\}")]
    Note,
    /// Any other character.
    #[regex(r"[^ \t]", priority = 0)]
    Sign,
}
