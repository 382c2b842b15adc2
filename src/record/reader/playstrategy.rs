//! A line of PlayStrategy's API, which is one game as a JSON object.

use serde::Deserialize;

use super::TextCursor;
use crate::basics::complaint::Complaint;
use crate::record::notation::WrittenMove;
use crate::record::tag_syntax::Tag;
use crate::record::written::{RecordItem, WrittenGame};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ApiGame {
    moves: String,
    id: Option<String>,
    /// In milliseconds since 1970.
    created_at: Option<i64>,
    variant: Option<String>,
    initial_fen: Option<String>,
    status: Option<String>,
    winner: Option<String>,
    #[serde(default)]
    players: ApiPlayers,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ApiPlayers {
    p1: ApiPlayer,
    p2: ApiPlayer,
}

/// A member's name is in `user`.
#[derive(Default, Deserialize)]
struct ApiPlayer {
    name: Option<String>,
    user: Option<Box<ApiPlayer>>,
    rating: Option<u32>,
    #[serde(rename = "aiLevel")]
    level: Option<u32>,
}

impl ApiPlayer {
    fn name(&self) -> Option<String> {
        self.user.as_deref().unwrap_or(self).name.clone()
    }
}

/// Whether a text begins with a brace, a quoted name and a colon. Any other brace opens a comment.
pub fn is_json(text: &str) -> bool {
    let after_name = || {
        let quoted = text.strip_prefix('{')?.trim_start().strip_prefix('"')?;
        quoted
            .trim_start_matches(char::is_alphanumeric)
            .strip_prefix('"')
    };
    after_name().is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// The game on the next line and the text after it, if that line is JSON.
pub fn read(mut text: TextCursor) -> Option<(WrittenGame, TextCursor)> {
    text.skip_space();
    if !is_json(text.rest) {
        return None;
    }
    let line = text.line;
    let mut game = WrittenGame::default();
    game.last_line = line;
    let json = text.advance(text.rest_of_line().len());
    let read = serde_json::from_str::<ApiGame>(json).map_err(|error| not_a_game(&error));
    if let Err(complaint) = read.and_then(|api_game| api_game.fill(&mut game, line)) {
        game.add_mistake(complaint, line);
    }
    Some((game, text))
}

/// serde's own words may quote the file at any length, and count lines in their own way.
fn not_a_game(error: &serde_json::Error) -> Complaint {
    if error.is_eof() {
        Complaint::new("mistake-json-short")
    } else if error.is_syntax() {
        Complaint::new("mistake-json-damaged").with("column", error.column())
    } else {
        Complaint::new("mistake-json-no-game")
    }
}

impl ApiGame {
    fn fill(self, game: &mut WrittenGame, line: u32) -> Result<(), Complaint> {
        let began = self
            .created_at
            .and_then(|time| jiff::Timestamp::from_millisecond(time).ok());
        let ApiPlayers { p1, p2 } = &self.players;
        let values = [
            ("Result", self.result()?.map(String::from)),
            ("Termination", self.termination().map(String::from)),
            (
                "Date",
                began.map(|time| time.strftime("%Y.%m.%d").to_string()),
            ),
            ("P1", p1.name()),
            ("P2", p2.name()),
            ("P1Elo", p1.rating.map(|rating| rating.to_string())),
            ("P2Elo", p2.rating.map(|rating| rating.to_string())),
            ("P1Level", p1.level.map(|level| level.to_string())),
            ("P2Level", p2.level.map(|level| level.to_string())),
            ("GameId", self.id),
            ("Variant", self.variant),
            ("FEN", self.initial_fen),
        ];
        for (name, value) in values {
            if let Some(value) = value {
                game.add_tag(Tag::new(name, &value, line));
            }
        }
        for word in self.moves.split([' ', ',']).filter(|word| !word.is_empty()) {
            let no_move = || Complaint::new("mistake-no-move").quoting(word);
            game.add(
                RecordItem::Move(WrittenMove::read(word).ok_or_else(no_move)?),
                line,
            );
        }
        Ok(())
    }

    fn result(&self) -> Result<Option<&'static str>, Complaint> {
        match (self.winner.as_deref(), self.status.as_deref()) {
            (Some("p1"), _) => Ok(Some("1-0")),
            (Some("p2"), _) => Ok(Some("0-1")),
            (None, Some("draw" | "stalemate" | "variantEnd" | "repetition")) => Ok(Some("1/2-1/2")),
            (Some(_), _) | (None, Some("resign")) => Err(Complaint::new("mistake-json-winner")),
            (None, _) => Ok(None),
        }
    }

    /// Some statuses say only what the result and the board say.
    fn termination(&self) -> Option<&str> {
        match self.status.as_deref()? {
            "created" | "started" | "draw" | "variantEnd" => None,
            "resign" => Some("resignation"),
            "outoftime" | "timeout" => Some("timeout"),
            other => Some(other),
        }
    }
}
