//! The file of an unfinished game: [`write_save`] gives its text, and [`read_save`] takes it back.
//!
//! It holds the setup and the acts, and is read by playing them. So no file can make a game that
//! could not have been played.

use std::collections::BTreeMap;

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::stored_setup::{Milliseconds, StoredSetup};
use super::versioned::{self, Unreadable};
use crate::game::{Act, CARDS_DEALT, Due, HintTaken, Ledger, Saved, Setup};
use crate::rules::{Both, Player};

/// Version 2 added `hints`, `goal` and `no_hints`, and version 3 added `page_seats`.
const VERSION: u64 = 3;

/// The turn, the kind of chance game, and what was chosen. In the file it is an array.
type StoredChoice = (u32, Due, Act);

/// How many acts come before a hint, and who took it. In the file it is an array.
type StoredHint = (usize, Player);

/// The fields here are the file format.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    setup: StoredSetup,
    start: String,
    seed: u64,
    acts: Vec<Act>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<StoredHint>,
    /// Of every chance game, those taken back too.
    #[serde(rename = "standing")]
    chance_choices: Vec<StoredChoice>,
    game_clocks_ms: Both<Milliseconds>,
    time_left_ms: Option<Milliseconds>,
    highlight: Option<Act>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    page_seats: Vec<Player>,
}

pub fn write_save(saved: &Saved) -> String {
    let game = json!(StoredGame::new(saved));
    let crc32 = checksum(&game);
    // Put together here, so that the version comes first.
    format!(r#"{{"version":{VERSION},"crc32":{crc32},"game":{game}}}"#) + "\n"
}

pub fn read_save(bytes: &[u8]) -> Result<Saved, Unreadable> {
    let mut file = versioned::parse(bytes, VERSION)?;
    let game = file["game"].take();
    if file["crc32"] != checksum(&game) {
        return Err(Unreadable::damaged("its checksum is wrong"));
    }
    // A newer version's game may have acts that would pass for damage here.
    versioned::decode::<StoredSetup>(game["setup"].clone())?.to_setup()?;
    versioned::decode::<StoredGame>(game)?.to_saved()
}

/// Of the game's compact JSON with sorted keys, so that a changed digit cannot pass as another game.
fn checksum(game: &Value) -> u32 {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(game.to_string().as_bytes())
}

impl StoredGame {
    fn new(saved: &Saved) -> Self {
        let setup = saved.ledger.setup();
        let chance_choices = saved
            .chance_choices
            .iter()
            .map(|(&(turn, due), &act)| (turn, due, act))
            .collect();
        let hints = saved.ledger.hints().iter();
        Self {
            setup: StoredSetup::new(setup),
            start: setup.start.to_string(),
            seed: setup.seed,
            acts: saved.ledger.acts().into(),
            hints: hints.map(|hint| (hint.after_acts, hint.player)).collect(),
            chance_choices,
            game_clocks_ms: Both::from_fn(|player| saved.game_clocks[player].into()),
            time_left_ms: saved.time_left.map(Into::into),
            highlight: saved.highlight,
            page_seats: Player::BOTH
                .into_iter()
                .filter(|&seat| saved.page_seats[seat])
                .collect(),
        }
    }

    fn to_saved(&self) -> Result<Saved, Unreadable> {
        let ledger = Ledger::from_acts(self.setup()?, &self.acts).map_err(|_| illegal_act())?;
        let mut chance_choices = BTreeMap::new();
        for &(turn, due, act) in &self.chance_choices {
            if !is_choice_in(due, act) {
                return Err(illegal_act());
            }
            chance_choices.insert((turn, due), act);
        }
        let to_hint = |&(after_acts, player): &StoredHint| HintTaken { player, after_acts };
        let hints: Vec<HintTaken> = self.hints.iter().map(to_hint).collect();
        Ok(Saved {
            ledger: ledger.with_hints(&hints),
            chance_choices,
            game_clocks: Both::from_fn(|player| self.game_clocks_ms[player].into()),
            time_left: self.time_left_ms.map(Into::into),
            highlight: self.highlight,
            page_seats: Both::from_fn(|seat| self.page_seats.contains(&seat)),
        })
    }

    fn setup(&self) -> Result<Setup, Unreadable> {
        let setup = self.setup.to_setup()?;
        let start = setup.rules().read_position(&self.start);
        Ok(Setup {
            start: start.map_err(Unreadable::damaged)?,
            seed: self.seed,
            ..setup
        })
    }
}

fn is_choice_in(chance_game: Due, act: Act) -> bool {
    match chance_game {
        Due::Die => matches!(act, Act::Roll | Act::Skip),
        Due::Cards => matches!(act, Act::Card(place) if place < CARDS_DEALT),
        Due::Move => false,
    }
}

fn illegal_act() -> Unreadable {
    Unreadable::damaged("a move in it is not legal")
}
