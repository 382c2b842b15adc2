//! Holds all that a record says of a game's end against the board, and against each other.

use super::fault::{Fault, excerpt};
use super::results::{GameResult, Stated};
use super::tags;
use super::written::{OtherReading, WrittenGame, WrittenResult};
use crate::game::{Act, Ledger};
use crate::rules::{Both, Player};

/// A win or a draw, and the line that states it.
#[derive(Clone, Copy)]
pub struct StatedResult {
    pub result: GameResult,
    line: u64,
}

/// A game that did not end on the board ended as its record says. One that did must agree with it.
pub fn conclude(game: &WrittenGame, ledger: &mut Ledger) -> Result<(), Fault> {
    let in_points = stated_verdict(game)?;
    let by_stores = check_stores(game, ledger)?;
    let Some(stated) = in_points.or(by_stores) else {
        return Ok(());
    };
    let fault = |what| Fault {
        line: stated.line,
        what,
    };
    if ledger.outcome().is_none()
        && let Some(act) = closing_act(game, stated.result)
    {
        ledger
            .apply(act)
            .map_err(|refusal| fault(refusal.to_string()))?;
    }
    let given = GameResult::of(ledger.outcome());
    if given != stated.result {
        return Err(fault(format!(
            "the result {} is written, but the board gives {}, by {} to {}",
            stated.result.text(),
            given.text(),
            ledger.score(Player::South),
            ledger.score(Player::North)
        )));
    }
    Ok(())
}

/// The win or draw that the record states, however often it does.
pub fn stated_verdict(game: &WrittenGame) -> Result<Option<StatedResult>, Fault> {
    let mut first: Option<StatedResult> = None;
    for written in result_in_tag(game)?.iter().chain(&game.results) {
        let Stated::Result(result) = written.stated else {
            continue;
        };
        let line = written.line;
        let first = first.get_or_insert(StatedResult { result, line });
        if first.result != result {
            let what = format!(
                "two results are given, {} here and {} on line {}: \
                 mend one, or put it in {{braces}} if it is not this game's",
                result.text(),
                first.result.text(),
                first.line
            );
            return Err(Fault { line, what });
        }
    }
    Ok(first)
}

fn result_in_tag(game: &WrittenGame) -> Result<Option<WrittenResult>, Fault> {
    let Some(tag) = game.tag("Result") else {
        return Ok(None);
    };
    if matches!(tag.value.trim(), "" | "?") || tag.value.trim().starts_with('*') {
        return Ok(None);
    }
    match Stated::in_tag(&tag.value) {
        Some(stated) => Ok(Some(WrittenResult {
            stated,
            other_reading: OtherReading::Nothing,
            line: tag.line,
        })),
        None => Err(Fault {
            line: tag.line,
            what: format!(
                "the result {:?} is not understood: write 1-0, 0-1, 1/2-1/2 or *",
                excerpt(&tag.value)
            ),
        }),
    }
}

/// Gives the verdict of the stores that are written, if the board has given none.
fn check_stores(game: &WrittenGame, ledger: &Ledger) -> Result<Option<StatedResult>, Fault> {
    let mut verdict = None;
    for written in result_in_tag(game)?.iter().chain(&game.results) {
        let Stated::Stores(stores) = written.stated else {
            continue;
        };
        let line = written.line;
        if agree_with_board(stores, ledger) {
            let result = GameResult::of_stores(stores);
            verdict = Some(StatedResult { result, line });
        } else if let Some(what) = objection(stores, &written.other_reading, ledger) {
            return Err(Fault { line, what });
        }
    }
    Ok(verdict.filter(|_| ledger.outcome().is_none()))
}

/// For stores that are written in the midst of a game.
pub fn check_scores(scores: Both<u32>, ledger: &Ledger) -> Result<(), String> {
    match objection(scores, &OtherReading::Nothing, ledger) {
        Some(what) if !agree_with_board(scores, ledger) => Err(what),
        Some(_) | None => Ok(()),
    }
}

/// People count as the rules do, or the stores as they stand, or those with each player's own row.
fn agree_with_board(stores: Both<u32>, ledger: &Ledger) -> bool {
    let board = ledger.position();
    let as_they_stand = Both::from_fn(|player| i64::from(board.store(player)));
    let with_rows =
        Both::from_fn(|player| as_they_stand[player] + i64::from(board.row_total(player)));
    let by_the_rules = Both::from_fn(|player| i64::from(ledger.score(player)));
    let written = Both::from_fn(|player| i64::from(stores[player]));
    [by_the_rules, as_they_stand, with_rows].contains(&written)
}

/// To two numbers that are not the final stores. None, if they are something else.
fn objection(stores: Both<u32>, other_reading: &OtherReading, ledger: &Ledger) -> Option<String> {
    let Both([south, north]) = stores;
    let Both([souths_score, norths_score]) = ledger.scores();
    let given = format!("{souths_score}-{norths_score}");
    let half_of_all = u32::from(ledger.setup().rules().pebbles()) / 2;
    match other_reading {
        OtherReading::Time => None,
        OtherReading::Range if south + north <= half_of_all => None,
        OtherReading::Moves(_) if ledger.outcome().is_none() => Some(format!(
            "{south} and {north} are neither two moves that the board allows \
             nor the stores, which are {given}: mend them"
        )),
        OtherReading::Nothing | OtherReading::Range | OtherReading::Moves(_) => Some(format!(
            "the stores {south}-{north} are written, but the board gives {given}, with South's first"
        )),
    }
}

fn closing_act(game: &WrittenGame, result: GameResult) -> Option<Act> {
    match result {
        GameResult::Won(winner) if tags::ended_on_time(game) => {
            Some(Act::Forfeit(winner.opponent()))
        }
        GameResult::Won(winner) => Some(Act::Resign(winner.opponent())),
        GameResult::Drawn => Some(Act::Draw),
        GameResult::Unfinished => None,
    }
}
