//! Holds all that a record says of a game's end against the board, and against each other.
//!
//! A game gets a reason for its end only from the board, or from the `Termination` tag.

use super::names::oware;
use super::results::{GameResult, Stated};
use super::setup::read_tag;
use super::written::{WrittenGame, WrittenResult};
use crate::basics::complaint::Complaint;
use crate::game::{Act, Ledger, RecordedCause};
use crate::rules::{Both, Player, Position};
use crate::study::Mistake;

/// A win, a draw or a game that was not played, and the line that states it.
#[derive(Clone, Copy)]
pub struct StatedResult {
    pub result: GameResult,
    line: u32,
    /// It is written as `+:-`.
    is_forfeit: bool,
}

/// A game that did not end on the board ended as its record says. One that did must agree with it.
pub fn conclude(game: &WrittenGame, ledger: &mut Ledger) -> Result<(), Mistake> {
    let in_points = stated_result(game)?;
    let by_stores = result_of_stores(game, ledger)?;
    let Some(stated) = in_points.or(by_stores) else {
        return Ok(());
    };
    if ledger.outcome().is_none() {
        let closing = closing_act(game, stated, ledger);
        ledger
            .apply(closing)
            .expect("a game that goes on can be ended");
    }
    let given = GameResult::of(ledger.outcome());
    if given == stated.result {
        return Ok(());
    }
    let id = match in_points {
        Some(_) => "mistake-result",
        None => "mistake-stores-winner",
    };
    let complaint = Complaint::new(id)
        .with("written", stated.result.text())
        .with("given", given.text())
        .with("scores", pair_text(ledger.scores()));
    let line = stated.line;
    Err(Mistake { line, complaint })
}

fn written_results(game: &WrittenGame) -> Result<Vec<WrittenResult>, Mistake> {
    let in_tag = read_tag(game, "Result", "advice-result", Stated::in_tag)?.zip(game.tag("Result"));
    let in_tag = in_tag.map(|(stated, tag)| WrittenResult {
        stated,
        line: tag.line,
    });
    let mut results = Vec::from_iter(in_tag);
    results.extend(&game.results);
    if results.is_empty() {
        results.extend(game.closing_sign);
    }
    Ok(results)
}

/// The one that the record states, however often it does.
pub fn stated_result(game: &WrittenGame) -> Result<Option<StatedResult>, Mistake> {
    let mut first: Option<StatedResult> = None;
    for WrittenResult { stated, line } in written_results(game)? {
        let (result, is_forfeit) = match stated {
            Stated::Stores(_) | Stated::Result(GameResult::Unfinished) => continue,
            Stated::Result(GameResult::NotPlayed(Some(winner))) if game.has_moves() => {
                (GameResult::Won(winner), true)
            }
            Stated::Result(result) => (result, false),
        };
        let first = first.get_or_insert(StatedResult {
            result,
            line,
            is_forfeit,
        });
        first.is_forfeit |= is_forfeit;
        // A program that knows no `+/-` puts `1-0` beside it.
        match (first.result, result) {
            (GameResult::Won(one), GameResult::NotPlayed(Some(other))) if one == other => {
                first.result = result;
            }
            (GameResult::NotPlayed(Some(one)), GameResult::Won(other)) if one == other => {}
            (one, other) if one == other => {}
            (one, other) => {
                let complaint = Complaint::new("mistake-two-results")
                    .with("here", other.text())
                    .with("other", one.text())
                    .with("line", first.line);
                return Err(Mistake { line, complaint });
            }
        }
    }
    Ok(first)
}

/// All the stores that are written must be the board's. The higher one wins.
fn result_of_stores(game: &WrittenGame, ledger: &Ledger) -> Result<Option<StatedResult>, Mistake> {
    let mut last = None;
    for WrittenResult { stated, line } in written_results(game)? {
        if let Stated::Stores(stores) = stated {
            check_stores(stores, ledger).map_err(|complaint| Mistake { line, complaint })?;
            let result = GameResult::of_stores(stores);
            last = Some(StatedResult {
                result,
                line,
                is_forfeit: false,
            });
        }
    }
    Ok(last)
}

pub fn check_stores(stores: Both<u32>, ledger: &Ledger) -> Result<(), Complaint> {
    let by_the_rules = Both::from_fn(|player| ledger.score(player).try_into().ok());
    if are_stores_of(stores, ledger.position()) || by_the_rules == Both(stores.0.map(Some)) {
        return Ok(());
    }
    Err(Complaint::new("mistake-stores")
        .with("written", pair_text(stores))
        .with("scores", pair_text(ledger.scores())))
}

/// People count the stores as they stand, or with the pebbles that are left in the rows.
pub fn are_stores_of(stores: Both<u32>, board: &Position) -> bool {
    let counted =
        |count: fn(&Position, Player) -> u8| Both::from_fn(|player| count(board, player).into());
    stores == counted(Position::store) || stores == counted(Position::swept_store)
}

fn pair_text<T: ToString>(Both([south, north]): Both<T>) -> String {
    format!("{}-{}", south.to_string(), north.to_string())
}

fn closing_act(game: &WrittenGame, stated: StatedResult, ledger: &Ledger) -> Act {
    let termination = game
        .tag_value("Termination")
        .unwrap_or_default()
        .to_lowercase();
    let recorded = |winner, cause| Act::Recorded { winner, cause };
    let winner = match stated.result {
        GameResult::NotPlayed(winner) => return recorded(winner, RecordedCause::NotPlayed),
        GameResult::Won(winner) => Some(winner),
        GameResult::Drawn | GameResult::Unfinished => None,
    };
    match (winner, termination.trim()) {
        // Other programs write `time forfeit`.
        (Some(winner), reason) if reason.starts_with("time") => Act::Forfeit(winner.opponent()),
        (Some(winner), "resignation") => Act::Resign(winner.opponent()),
        (None, "agreement") => Act::Draw,
        (Some(_), reason) if stated.is_forfeit || reason == "forfeit" => {
            recorded(winner, RecordedCause::Forfeit)
        }
        _ if ends_by_repetition(ledger, winner) => {
            recorded(winner, RecordedCause::SecondOccurrence)
        }
        _ => recorded(winner, RecordedCause::Unknown),
    }
}

/// As Aualé, PlayStrategy and OpenSpiel end Oware.
fn ends_by_repetition(ledger: &Ledger, winner: Option<Player>) -> bool {
    let board = ledger.position();
    let swept = Both::from_fn(|player| i32::from(board.swept_store(player)) + ledger.dice(player));
    board.rules().variation() == oware() && ledger.is_repeated() && swept.higher() == winner
}
