//! The file of an unfinished game. It holds the setup and the acts, and is read by playing them.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::stored::{self, StoredSetup, Unreadable, damaged, duration, milliseconds};
use crate::game::{Act, Due, Ledger, Saved, Setup};
use crate::rules::Both;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredGame {
    setup: StoredSetup,
    start: String,
    seed: u64,
    acts: Vec<Act>,
    /// Turn, kind and choice of each chance game, those taken back too.
    standing: Vec<(u32, Due, Act)>,
    game_clocks_ms: Both<u32>,
    time_left_ms: Option<u32>,
    highlight: Option<Act>,
}

/// Of the game's compact JSON with sorted keys, so that a changed digit cannot pass as another game.
fn checksum(game: &Value) -> u32 {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(game.to_string().as_bytes())
}

pub fn write_save(saved: &Saved) -> String {
    let setup = saved.ledger.setup();
    let game = json!(StoredGame {
        setup: StoredSetup::new(setup),
        start: setup.start.to_string(),
        seed: setup.seed,
        acts: saved.ledger.acts().into(),
        standing: saved
            .chance_choices
            .iter()
            .map(|(&(turn, due), &act)| (turn, due, act))
            .collect(),
        game_clocks_ms: Both(saved.game_clocks.0.map(milliseconds)),
        time_left_ms: saved.time_left.map(milliseconds),
        highlight: saved.highlight,
    });
    format!(
        "{{\"version\":{VERSION},\"crc32\":{},\"game\":{game}}}\n",
        checksum(&game)
    )
}

pub fn read_save(bytes: &[u8]) -> Result<Saved, Unreadable> {
    let mut file = stored::parse(bytes, VERSION)?;
    if file["crc32"] != checksum(&file["game"]) {
        return Err(damaged("its checksum is wrong"));
    }
    let game: StoredGame = stored::decode(file["game"].take())?;
    let setup = game.setup.setup()?;
    let start = setup.rules().read_position(&game.start).map_err(damaged)?;
    let mut ledger = Ledger::new(Setup {
        start,
        seed: game.seed,
        ..setup
    });
    let fits = |&(_, due, act): &(u32, Due, Act)| {
        matches!(
            (due, act),
            (Due::Die, Act::Roll | Act::Skip) | (Due::Cards, Act::Card(0..3))
        )
    };
    if !game.acts.iter().all(|&act| ledger.apply(act).is_ok()) || !game.standing.iter().all(fits) {
        return Err(damaged("a move in it is not legal"));
    }
    Ok(Saved {
        ledger,
        chance_choices: game
            .standing
            .into_iter()
            .map(|(turn, due, act)| ((turn, due), act))
            .collect(),
        game_clocks: Both(game.game_clocks_ms.0.map(duration)),
        time_left: game.time_left_ms.map(duration),
        highlight: game.highlight,
    })
}
