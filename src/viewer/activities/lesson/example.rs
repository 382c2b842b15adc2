//! The nearly empty boards of examples.toml, each with the move that it is there to show.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::{Arrangement, Both, Hole, Move, Pit, Place, Player, Position, Rules, Step};

static EXAMPLES: LazyLock<HashMap<String, Example>> = LazyLock::new(|| {
    toml::from_str(include_str!("examples.toml")).expect("the embedded examples are sound")
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    north: Vec<u8>,
    south: Vec<u8>,
    play: Option<usize>,
    #[serde(default)]
    stores: [u8; 2],
    lacks: Option<u8>,
    #[serde(default)]
    tuzdyks: Pegs,
}

/// By the row that each lies in.
#[derive(Debug, Default, Deserialize)]
struct Pegs {
    south: Option<Pit>,
    north: Option<Pit>,
}

impl Example {
    pub fn named(name: &str) -> &'static Self {
        &EXAMPLES[name]
    }

    /// Most of the game's pebbles are left off the board.
    pub fn position(&self, rules: Rules) -> Position {
        let mut board = empty_board(rules);
        let row = |row| rules.start().holes(row).map(Place::Hole);
        let south = row(Player::South).rev().zip(self.south.iter().rev());
        let north = row(Player::North).zip(self.north.iter().rev());
        let stores = Player::BOTH.map(Place::Store).into_iter().zip(&self.stores);
        for (place, &count) in south.chain(north).chain(stores) {
            board.set_count(place, count);
        }
        if let Some((lacks, target)) = self.lacks.zip(rules.target(false)) {
            board.set_count(Place::Store(Player::South), target - lacks);
            board.fill_up(Place::Store(Player::North));
        }
        let pegs = Both([self.tuzdyks.south, self.tuzdyks.north]);
        for row in Player::BOTH {
            if let Some(pit) = pegs[row] {
                let placed = board.toggle_tuzdyk(Hole { row, pit });
                placed.expect("the embedded examples are sound");
            }
        }
        *board.board()
    }

    pub fn played(&self, rules: Rules) -> Option<Move> {
        let position = self.position(rules);
        let pit = Pit::at(position.width() - self.south.len() + self.play? - 1);
        Some(position.play(pit).expect("the embedded examples are sound"))
    }
}

pub fn empty_board(rules: Rules) -> Arrangement {
    let mut board = Arrangement::of(rules.start());
    board.clear();
    board
}

/// The places that South sows into, once round the board and back to the first.
pub fn way_round(rules: Rules) -> Vec<Place> {
    let start = rules.start();
    let last_pit = Pit::at(start.width() - 1);
    let sown = start.play(last_pit).expect("every pit is filled");
    let home = Place::Store(Player::South);
    let sows_home = sown.steps.contains(&Step::Drop { to: home });
    let row = |player| start.holes(player).map(Place::Hole);
    row(Player::South)
        .chain(sows_home.then_some(home))
        .chain(row(Player::North))
        .chain(row(Player::South).take(1))
        .collect()
}
