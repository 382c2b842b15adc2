//! Plays a written game on the board, and finds the first place where the two differ.

use logos::Logos;

use super::sheet::{Entry, GameResult, Sheet, Written};
use super::tokens::Kind;
use super::writer::chance_text;
use super::{Fault, reader};
use crate::game::{Act, Due, Ledger, Setup};
use crate::rules::{Pit, Player, Rules};

pub struct CheckedGame {
    /// As far as it is right.
    pub ledger: Ledger,
    pub moves: usize,
    /// As written, or else as the board gives it.
    pub result: &'static str,
    /// The Date and Time tags.
    pub date: String,
    pub fault: Option<Fault>,
}

pub fn check(sheet: &Sheet) -> CheckedGame {
    let setup = sheet.setup();
    let mut ledger = Ledger::new(
        setup
            .clone()
            .unwrap_or_else(|_| Setup::usual(Rules::default())),
    );
    let written = written_result(sheet);
    let fault = (|| {
        setup?;
        // An unreadable line may explain a move that seems wrong after it.
        let played = play(sheet, &mut ledger);
        [played.err(), sheet.fault.clone()]
            .into_iter()
            .flatten()
            .min_by_key(|fault| fault.line)
            .map_or(Ok(()), Err)?;
        written.clone()?.map_or(Ok(()), |(result, line)| {
            conclude(sheet, &mut ledger, result).map_err(|what| Fault { line, what })
        })
    })();
    let result = written
        .ok()
        .flatten()
        .map_or(GameResult::of(ledger.outcome()), |(result, _)| result)
        .text();
    let date = ["Date", "Time"]
        .map(|name| sheet.tag(name).map_or("", |(value, _)| value))
        .join(" ");
    let moves = ledger
        .acts()
        .iter()
        .filter(|act| matches!(act, Act::Move(_)))
        .count();
    CheckedGame {
        ledger,
        moves,
        result,
        date,
        fault: fault.err(),
    }
}

fn play(sheet: &Sheet, ledger: &mut Ledger) -> Result<(), Fault> {
    // A printed sheet has numbers on the rows that were never filled.
    let filled = sheet
        .groups
        .iter()
        .rposition(|group| !group.entries.is_empty())
        .map_or(0, |last| last + 1);
    let mut last_number = None;
    for (index, group) in sheet.groups.iter().enumerate() {
        let due = if index < filled {
            None
        } else {
            last_number.map(|last: u32| last.saturating_add(1))
        };
        let due = due.unwrap_or(ledger.position().move_number());
        if let Some(number) = group.number.filter(|&number| number != due) {
            let what = format!(
                "move number {number} is written where the board is at move {due}: look for a missing or extra move before it"
            );
            return Err(Fault {
                line: group.line,
                what,
            });
        }
        last_number = group.number;
        for (line, entry) in &group.entries {
            let (number, mover) = (ledger.position().move_number(), ledger.position().mover());
            let applied = match entry {
                Entry::Move(written) => play_move(ledger, written).map_err(|problem| {
                    format!("move {number}, {mover:?}: {written} is written, but {problem}")
                }),
                Entry::Chance(text) => play_chance(ledger, text).map_err(|problem| {
                    format!("move {number}: {text:?} is written, but {problem}")
                }),
            };
            applied.map_err(|what| Fault { line: *line, what })?;
        }
    }
    Ok(())
}

fn play_move(ledger: &mut Ledger, written: &Written) -> Result<(), String> {
    let position = ledger.position();
    match ledger.due() {
        None => return Err("the game is already over".into()),
        Some((Due::Die | Due::Cards, _)) => {
            return Err("a chance game comes first, and its comment is missing".into());
        }
        Some((Due::Move, _)) => {}
    }
    let legal = position.legal();
    let pit = Pit::numbered(written.pit).filter(|&pit| legal.contains(pit));
    let pit = pit.ok_or_else(|| {
        format!(
            "pit {} cannot be played; the board allows {legal}",
            written.pit
        )
    })?;
    let played = position.play(pit).map_err(|illegal| illegal.to_string())?;
    let (given, store) = (Written::of(&played), played.after.store(played.from.row));
    if (written.landing, written.tuzdyk) != (given.landing, given.tuzdyk)
        || written.score.is_some_and(|score| score != u32::from(store))
    {
        return Err(format!("the board gives {given}"));
    }
    ledger
        .apply(Act::Move(pit))
        .map_err(|refusal| refusal.to_string())?;
    Ok(())
}

fn play_chance(ledger: &mut Ledger, text: &str) -> Result<(), String> {
    let act = match text.split(' ').collect::<Vec<_>>()[..] {
        ["die", "skipped"] => Act::Skip,
        ["die", _] => Act::Roll,
        ["card", place, _] => Act::Card(
            place
                .parse()
                .map_or(u8::MAX, |place: u8| place.wrapping_sub(1)),
        ),
        _ => return Err("it tells no chance game".into()),
    };
    let given = ledger
        .apply(act)
        .ok()
        .as_ref()
        .and_then(chance_text)
        .ok_or("no such chance game is due")?;
    if given == text {
        Ok(())
    } else {
        Err(format!("the seed gives {given:?}"))
    }
}

/// From the tag or from after the moves. A `*` in either leaves it to the other.
fn written_result(sheet: &Sheet) -> Result<Option<(GameResult, u64)>, Fault> {
    let from_tag = |(text, line): (&str, u64)| {
        let result = Kind::lexer(text)
            .next()
            .and_then(|kind| reader::result(kind.ok()?));
        let what = || {
            format!(
                "the result {:?} is not understood: write 1-0, 0-1, 1/2-1/2 or *",
                reader::clip(text)
            )
        };
        result
            .map(|result| (result, line))
            .ok_or_else(|| Fault { line, what: what() })
    };
    let tagged = sheet
        .tag("Result")
        .filter(|(text, _)| !["", "?"].contains(&text.trim()))
        .map(from_tag)
        .transpose()?;
    match [tagged, sheet.result]
        .map(|result| result.filter(|&(result, _)| result != GameResult::Unfinished))
    {
        [Some((tagged, _)), Some((written, line))] if tagged != written => Err(Fault {
            line,
            what: format!(
                "the result {} is written, but the Result tag says {}: mend one",
                written.text(),
                tagged.text()
            ),
        }),
        [tagged, written] => Ok(written.or(tagged)),
    }
}

/// A game that did not end on the board ended as its result says.
fn conclude(sheet: &Sheet, ledger: &mut Ledger, result: GameResult) -> Result<(), String> {
    let on_time = sheet
        .tag("Termination")
        .is_some_and(|(text, _)| text.to_lowercase().starts_with("time"));
    // A game that ended on the board refuses this, and keeps its own result.
    let _ = ledger.apply(match result {
        GameResult::Won(winner) if on_time => Act::Forfeit(winner.opponent()),
        GameResult::Won(winner) => Act::Resign(winner.opponent()),
        GameResult::Drawn | GameResult::Unfinished => Act::Draw,
    });
    let given = GameResult::of(ledger.outcome());
    let [south, north] = Player::BOTH.map(|player| ledger.score(player));
    if given == result {
        Ok(())
    } else {
        Err(format!(
            "the result {} is written, but the board gives {}, by {south} to {north}",
            result.text(),
            given.text()
        ))
    }
}
