//! Plays a written game on the board, and finds the first place where the two differ.
//!
//! [`check`] takes any game that the reader gives. It looks at the tags, then at the moves, and then
//! at the result, and stops at the first fault.

use super::fault::{Fault, excerpt};
use super::notation::{GameResult, WrittenMove, chance_text};
use super::reader::leading_result;
use super::tags;
use super::written::{Entry, MoveGroup, WrittenAct, WrittenGame, WrittenResult};
use crate::game::{Act, Due, Ledger, Setup};
use crate::rules::{Pit, Player, Rules};

const NO_SUCH_CHANCE: &str = "no such chance game is due";

pub struct CheckedGame {
    /// The game as far as it is right.
    pub ledger: Ledger,
    /// How many of the ledger's acts are moves.
    pub moves: usize,
    /// As written, or else as the board gives it.
    pub result: &'static str,
    /// The `Date` and `Time` tags.
    pub date: String,
    pub fault: Option<Fault>,
}

pub fn check(game: &WrittenGame) -> CheckedGame {
    let mut ledger;
    let fault;
    match tags::read_setup(game) {
        Ok(setup) => {
            ledger = Ledger::new(setup);
            fault = play_to_the_end(game, &mut ledger).err();
        }
        Err(bad_tag) => {
            ledger = Ledger::new(Setup::usual(Rules::default()));
            fault = Some(bad_tag);
        }
    }
    let result = match stated_result(game) {
        Ok(Some(stated)) => stated.result,
        Ok(None) | Err(_) => GameResult::of(ledger.outcome()),
    };
    CheckedGame {
        moves: count_moves(&ledger),
        ledger,
        result: result.text(),
        date: tags::date_and_time(game),
        fault,
    }
}

fn count_moves(ledger: &Ledger) -> usize {
    let acts = ledger.acts().iter();
    acts.filter(|act| matches!(act, Act::Move(_))).count()
}

fn play_to_the_end(game: &WrittenGame, ledger: &mut Ledger) -> Result<(), Fault> {
    // The reader keeps no move after its own fault, so a wrong move comes before that.
    play_groups(&game.groups, ledger)?;
    if let Some(unreadable) = &game.fault {
        return Err(unreadable.clone());
    }
    match stated_result(game)? {
        Some(stated) => conclude(game, stated, ledger),
        None => Ok(()),
    }
}

fn play_groups(groups: &[MoveGroup], ledger: &mut Ledger) -> Result<(), Fault> {
    // A printed sheet has numbers on the rows that were never filled.
    let last_filled = groups.iter().rposition(|group| !group.entries.is_empty());
    let mut previous_number: Option<u32> = None;
    for (index, group) in groups.iter().enumerate() {
        let is_spare_row = last_filled.is_none_or(|last| index > last);
        let due = match previous_number {
            Some(previous) if is_spare_row => previous.saturating_add(1),
            Some(_) | None => ledger.position().move_number(),
        };
        check_number(group, due)?;
        previous_number = group.number;
        for entry in &group.entries {
            play_entry(entry, ledger)?;
        }
    }
    Ok(())
}

fn check_number(group: &MoveGroup, due: u32) -> Result<(), Fault> {
    match group.number {
        Some(number) if number != due => Err(Fault {
            line: group.line,
            what: format!(
                "move number {number} is written where the board is at move {due}: \
                 look for a missing or extra move before it"
            ),
        }),
        Some(_) | None => Ok(()),
    }
}

fn play_entry(entry: &Entry, ledger: &mut Ledger) -> Result<(), Fault> {
    let number = ledger.position().move_number();
    let mover = ledger.position().mover();
    let played = match &entry.act {
        WrittenAct::Move(written) => play_move(written, ledger).map_err(|objection| {
            format!("move {number}, {mover:?}: {written} is written, but {objection}")
        }),
        WrittenAct::Chance(text) => play_chance(text, ledger)
            .map_err(|objection| format!("move {number}: {text:?} is written, but {objection}")),
    };
    played.map_err(|what| Fault {
        line: entry.line,
        what,
    })
}

/// The error ends the sentence "… is written, but".
fn play_move(written: &WrittenMove, ledger: &mut Ledger) -> Result<(), String> {
    match ledger.due() {
        None => return Err("the game is already over".into()),
        Some((Due::Die | Due::Cards, _)) => {
            return Err("a chance game comes first, and its comment is missing".into());
        }
        Some((Due::Move, _)) => {}
    }
    let position = ledger.position();
    let unplayable = || {
        let legal = position.legal();
        format!(
            "pit {} cannot be played; the board allows {legal}",
            written.pit
        )
    };
    let pit = Pit::numbered(written.pit).ok_or_else(unplayable)?;
    // Tried beside the ledger first, so that a wrong move stays out of it.
    let played = position.play(pit).map_err(|_| unplayable())?;
    if !written.describes(&played) {
        return Err(format!("the board gives {}", WrittenMove::of(&played)));
    }
    match ledger.apply(Act::Move(pit)) {
        Ok(_) => Ok(()),
        Err(refusal) => Err(refusal.to_string()),
    }
}

/// The error ends the sentence "… is written, but".
fn play_chance(text: &str, ledger: &mut Ledger) -> Result<(), String> {
    let act = chance_act(text)?;
    let happening = ledger.apply(act).map_err(|_| NO_SUCH_CHANCE)?;
    let given = chance_text(&happening).ok_or(NO_SUCH_CHANCE)?;
    if given != text {
        return Err(format!("the seed gives {given:?}"));
    }
    Ok(())
}

/// What the player chose. What came of it is the seed's to say.
fn chance_act(text: &str) -> Result<Act, &'static str> {
    let words: Vec<&str> = text.split(' ').collect();
    match words[..] {
        ["die", "skipped"] => Ok(Act::Skip),
        ["die", _value] => Ok(Act::Roll),
        ["card", place, _card] => {
            let from_one: u8 = place.parse().map_err(|_| NO_SUCH_CHANCE)?;
            let from_zero = from_one.checked_sub(1).ok_or(NO_SUCH_CHANCE)?;
            Ok(Act::Card(from_zero))
        }
        _ => Err("it tells no chance game"),
    }
}

/// The win or draw that the tag or the end of the moves states. A `*` in one leaves it to the other.
fn stated_result(game: &WrittenGame) -> Result<Option<WrittenResult>, Fault> {
    let is_decided = |stated: &WrittenResult| stated.result != GameResult::Unfinished;
    let in_tag = result_in_tag(game)?.filter(is_decided);
    let after_moves = game.result.filter(is_decided);
    if let Some(in_tag) = in_tag
        && let Some(after_moves) = after_moves
        && in_tag.result != after_moves.result
    {
        return Err(Fault {
            line: after_moves.line,
            what: format!(
                "the result {} is written, but the Result tag says {}: mend one",
                after_moves.result.text(),
                in_tag.result.text()
            ),
        });
    }
    Ok(after_moves.or(in_tag))
}

fn result_in_tag(game: &WrittenGame) -> Result<Option<WrittenResult>, Fault> {
    let Some(tag) = game.tag("Result") else {
        return Ok(None);
    };
    if matches!(tag.value.trim(), "" | "?") {
        return Ok(None);
    }
    let line = tag.line;
    match leading_result(&tag.value) {
        Some(result) => Ok(Some(WrittenResult { result, line })),
        None => Err(Fault {
            line,
            what: format!(
                "the result {:?} is not understood: write 1-0, 0-1, 1/2-1/2 or *",
                excerpt(&tag.value)
            ),
        }),
    }
}

/// A game that did not end on the board ended as its result says. One that did must agree with it.
fn conclude(game: &WrittenGame, stated: WrittenResult, ledger: &mut Ledger) -> Result<(), Fault> {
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
