//! A line of PlayStrategy's API, which is one game as a JSON object.

use serde::Deserialize;

use super::limits::{self, MAX_ENTRIES, MAX_TAG_BYTES};
use crate::record::fault::{Fault, excerpt};
use crate::record::notation::WrittenMove;
use crate::record::written::{RecordEntry, RecordItem, Tag, WrittenGame};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ApiGame {
    moves: String,
    variant: Option<String>,
    initial_fen: Option<String>,
    status: Option<String>,
    winner: Option<String>,
    #[serde(default)]
    players: ApiPlayers,
}

#[derive(Default, Deserialize)]
struct ApiPlayers {
    p1: Option<ApiPlayer>,
    p2: Option<ApiPlayer>,
}

/// A member's name is in `user`.
#[derive(Deserialize)]
struct ApiPlayer {
    name: Option<String>,
    user: Option<Box<ApiPlayer>>,
}

impl ApiPlayer {
    fn name(&self) -> Option<&str> {
        self.user.as_deref().unwrap_or(self).name.as_deref()
    }
}

/// Whether a line begins with a brace, a quoted name and a colon. Any other brace opens a comment.
pub fn is_json(line: &str) -> bool {
    let after_name = || {
        let quoted = line.strip_prefix('{')?.trim_start().strip_prefix('"')?;
        Some(quoted.split_once('"')?.1)
    };
    after_name().is_some_and(|rest| rest.trim_start().starts_with(':'))
}

pub fn read_game(json: &str, line: u64) -> WrittenGame {
    let game = match serde_json::from_str::<ApiGame>(json) {
        Ok(game) => game.to_written(line),
        Err(error) => Err(not_a_game(&error)),
    };
    game.unwrap_or_else(|what| WrittenGame::unreadable(Fault { line, what }))
}

/// serde's own words may quote the file at any length, and count lines in their own way.
fn not_a_game(error: &serde_json::Error) -> String {
    let cause = if error.is_eof() {
        "is cut short".into()
    } else if error.is_syntax() {
        format!("is damaged at column {}", error.column())
    } else {
        "has no \"moves\" as text, or is no game of PlayStrategy's".to_owned()
    };
    format!("the JSON on this line {cause}: export the game again, with its moves")
}

impl ApiGame {
    fn to_written(&self, line: u64) -> Result<WrittenGame, String> {
        let is_on_time = matches!(self.status.as_deref(), Some("outoftime" | "timeout"));
        let values = [
            ("Variant", self.variant.as_deref()),
            ("FEN", self.initial_fen.as_deref()),
            ("P1", self.players.p1.as_ref().and_then(ApiPlayer::name)),
            ("P2", self.players.p2.as_ref().and_then(ApiPlayer::name)),
            ("Result", self.result()?),
            ("Termination", is_on_time.then_some("timeout")),
        ];
        let mut game = WrittenGame::default();
        for (name, value) in values {
            let Some(value) = value else {
                continue;
            };
            if name.len() + value.len() > MAX_TAG_BYTES {
                return Err(limits::too_many_tags());
            }
            game.tags.push(Tag {
                name: name.into(),
                value: value.into(),
                line,
            });
        }
        for word in self.moves.split([' ', ',']).filter(|word| !word.is_empty()) {
            let item = item_of(word, game.entries.len());
            let is_last = matches!(item, RecordItem::Unreadable(_));
            game.entries.push(RecordEntry::new(item, line));
            if is_last {
                break;
            }
        }
        Ok(game)
    }

    fn result(&self) -> Result<Option<&'static str>, String> {
        match (self.winner.as_deref(), self.status.as_deref()) {
            (Some("p1"), _) => Ok(Some("1-0")),
            (Some("p2"), _) => Ok(Some("0-1")),
            (Some(other), _) => Err(format!(
                "the winner cannot be {:?}: write p1 or p2",
                excerpt(other)
            )),
            (None, Some("draw" | "stalemate")) => Ok(Some("1/2-1/2")),
            (None, Some("resign")) => {
                Err("the game was resigned, but has no winner: add p1 or p2".into())
            }
            (None, _) => Ok(None),
        }
    }
}

fn item_of(word: &str, index: usize) -> RecordItem {
    let what = match WrittenMove::read(word) {
        Some(written) if index < MAX_ENTRIES => return RecordItem::Move(written),
        Some(_) => limits::too_many_moves(),
        None => format!(
            "{:?} is not a move: write two squares, as in g1d2",
            excerpt(word)
        ),
    };
    RecordItem::Unreadable(what.into())
}
