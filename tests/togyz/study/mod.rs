//! The study board, games in and out, reviews and problems.

mod board;
mod counting;
mod editor;
mod files;
mod filing;
mod long_searches;
mod notes;
mod problems;
mod review;
mod sheets;
mod window;

use std::sync::Arc;

use togyz::internals::*;

use crate::support::simulation::*;

/// A comment, a mark, and a variation with one of its own.
pub const LESSON: &str = r#"[Event "Cup"]
[Date "2026.03.08"]
[White "Aida"]
[Black "Bolat"]
[Result "1-0"]

{Before the game} 1. 76(10) {A fine start} 98?! (1... 55(10) {Better}
2. 44 (2. 33)) 2. 89(12) 1-0
"#;

pub fn games_of(text: &str) -> Arc<Collection> {
    Arc::new(read_collection("games.pgn".into(), text.as_bytes()).unwrap())
}

pub fn study_of(text: &str) -> Study {
    let games = games_of(text);
    let [game] = &games.games[..] else {
        panic!("{} games in {text}", games.games.len());
    };
    assert_eq!(game.mistake, None, "{text}");
    game.study.clone()
}

/// On the study board, with a record's only game or the list of its games.
pub fn studying(text: &str) -> Simulation {
    let mut sim = Simulation::at_dialog(usual());
    sim.open(Opening::Games(games_of(text)));
    sim.watch();
    sim
}

/// On an empty study board, reached from the first dialog.
pub fn empty_board(setup: Setup) -> Simulation {
    let mut sim = Simulation::at_dialog(setup);
    sim.choose("More");
    sim.choose("Study board");
    sim.watch();
    sim
}

/// A record's moves and notes, on one line.
pub fn moves_text(study: &Study) -> String {
    let record = write_study(study);
    let (_tags, moves) = record.split_once("\n\n").unwrap();
    moves.trim().replace('\n', " ")
}

impl Simulation {
    pub fn study(&self) -> &Study {
        self.app.local().study_board().unwrap().document.study()
    }

    /// The pits that lead to the position on the study board, such as `79`.
    pub fn route(&self) -> String {
        let route = self.app.local().study_board().unwrap().route();
        route.iter().map(Pit::to_string).collect()
    }

    pub fn type_pits(&mut self, pits: &str) {
        for digit in pits.bytes() {
            self.type_pit(digit - b'0');
        }
        self.watch();
    }

    pub fn analysis(&self) -> AnalysisView {
        self.view().study.unwrap().analysis().unwrap().clone()
    }

    pub fn below_board(&self) -> Below {
        self.view().study.unwrap().below
    }
}
