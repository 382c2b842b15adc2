//! Tells titles, dates and page headers from lines of moves.
//!
//! Titles have words, and do not begin as moves do. In doubt a line is taken for moves, because
//! moves are checked against the board and a title is passed over in silence.

use super::tokens::{Token, TokenKind};

/// Between games, a line with a word in it needs so many moves to be more than a title.
const MOVES_TO_BEGIN_A_GAME: usize = 4;

/// In English, Russian and Kazakh.
const WORDS_FOR_RESULT: [&str; 7] = [
    "result",
    "результат",
    "итог",
    "счёт",
    "счет",
    "нәтиже",
    "есеп",
];

/// Where in a file a line stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    /// It follows a game's moves, with no title or result in between.
    AmongMoves,
    BetweenGames,
}

pub fn is_title(tokens: &[Token], context: Context) -> bool {
    if tokens.is_empty() || tokens.iter().any(is_tag_or_chance) || begins_as_moves_do(tokens) {
        return false;
    }
    match context {
        Context::AmongMoves => is_title_among_moves(tokens),
        Context::BetweenGames => is_title_between_games(tokens),
    }
}

/// Whether a title is one such as `Result: 1-0`. In any other, a result is not the last game's.
pub fn announces_result(title: &[Token]) -> bool {
    title
        .first()
        .is_some_and(|first| WORDS_FOR_RESULT.contains(&first.text.to_lowercase().as_str()))
}

fn is_title_among_moves(tokens: &[Token]) -> bool {
    let Some(first) = tokens.first() else {
        return false;
    };
    if may_be_meant_as_move(first) {
        return false;
    }
    if tokens.iter().all(is_date_or_year) {
        // What looks like a year may be two moves that ran together.
        return first.kind == TokenKind::Date;
    }
    let words = count(tokens, is_long_word);
    words > 0 && words >= count(tokens, Token::looks_like_move)
}

fn is_title_between_games(tokens: &[Token]) -> bool {
    if tokens.iter().all(is_date_or_year) {
        return true;
    }
    let moves = count(tokens, Token::looks_like_move);
    if moves == 0 {
        return tokens.iter().any(is_text);
    }
    let words = count(tokens, is_long_word);
    words > 0 && (words >= moves || moves < MOVES_TO_BEGIN_A_GAME)
}

/// As `5. 25`, `5. 2S` and `5 25` do, and also two moves with no number.
fn begins_as_moves_do(tokens: &[Token]) -> bool {
    let [first, second, ..] = tokens else {
        return false;
    };
    if first.kind == TokenKind::MoveNumber {
        return may_be_meant_as_move(second);
    }
    matches!(first.kind, TokenKind::Digits | TokenKind::TuzdykMove) && second.looks_like_move()
}

fn count<'a>(tokens: &[Token<'a>], test: fn(&Token<'a>) -> bool) -> usize {
    tokens.iter().filter(|token| test(token)).count()
}

fn is_tag_or_chance(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Tag | TokenKind::Chance)
}

fn may_be_meant_as_move(token: &Token) -> bool {
    token.looks_like_move() || token.kind == TokenKind::Unknown
}

fn is_text(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Word | TokenKind::Unknown)
}

/// A single letter may be an initial, or a slip of the finger.
fn is_long_word(token: &Token) -> bool {
    token.kind == TokenKind::Word && token.text.chars().count() > 1
}

fn is_date_or_year(token: &Token) -> bool {
    let text = token.text;
    let is_year = text.len() == 4 && (text.starts_with("19") || text.starts_with("20"));
    token.kind == TokenKind::Date || is_year
}
