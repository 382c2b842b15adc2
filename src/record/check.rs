//! Plays a written game on the board, and finds the first place where the two differ.
//!
//! [`check`] takes any game that the reader gives. It looks at the tags, then at the moves, and then
//! at the result, and stops at the first fault.

use super::conclusion::{check_scores, conclude, stated_verdict};
use super::fault::Fault;
use super::notation::{Notation, WrittenMove, chance_text, hint_text};
use super::results::GameResult;
use super::tags;
use super::trial::Trial;
use super::written::{RecordEntry, RecordItem, WrittenGame};
use crate::game::{Act, Due, Happening, Ledger, Setup};
use crate::rules::{Player, Rules, VARIATIONS};

/// So many moves that fit another game are no chance.
const MOVES_TO_KNOW_A_GAME: usize = 4;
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
    let result = match stated_verdict(game) {
        Ok(Some(stated)) => stated.result,
        Ok(None) | Err(_) => GameResult::of(ledger.outcome()),
    };
    CheckedGame {
        moves: ledger.moves(),
        ledger,
        result: result.text(),
        date: tags::date_and_time(game),
        fault,
    }
}

fn play_to_the_end(game: &WrittenGame, ledger: &mut Ledger) -> Result<(), Fault> {
    let entries = &game.entries;
    // A printed sheet has numbers on the rows that were never filled.
    let last_filled = entries.iter().rposition(|entry| entry.as_move().is_some());
    let mut last_number: Option<u32> = None;
    for (index, entry) in entries.iter().enumerate() {
        let trial = || Trial::new(ledger.setup(), *ledger.position(), last_number);
        let entered = match &entry.item {
            RecordItem::Number(number) if last_filled.is_none_or(|last| index > last) => {
                check_spare_number(*number, last_number, trial())
            }
            RecordItem::Number(number) => check_number(*number, ledger.position().move_number()),
            RecordItem::Move(written) => enter_move(written, last_number, ledger)
                .map_err(|what| what + &other_rules_advice(game, ledger)),
            RecordItem::Scores(scores) => check_scores(*scores, ledger),
            RecordItem::Note(text) => enter_note(text, ledger),
            RecordItem::StrayNumber(stray) if trial().allows_stray(&entries[index..]) => {
                Err(stray.doubt())
            }
            RecordItem::StrayNumber(_) => Ok(()),
            RecordItem::Unreadable(what) => Err(what.to_string()),
        };
        let line = entry.line;
        entered.map_err(|what| Fault { line, what })?;
        last_number = entry.as_number().or(last_number);
    }
    conclude(game, ledger)
}

fn check_number(number: u32, due: u32) -> Result<(), String> {
    if number == due {
        return Ok(());
    }
    Err(format!(
        "move number {number} is written where the board is at move {due}: \
         mend it, or look for a missing or extra move before it"
    ))
}

fn check_spare_number(number: u32, last_number: Option<u32>, trial: Trial) -> Result<(), String> {
    let Some(last_number) = last_number else {
        return Ok(());
    };
    if WrittenMove::read(&number.to_string())
        .is_some_and(|written| written.notation() == Notation::Digits && trial.allows([written]))
    {
        return Err(format!(
            "it is unclear whether {number} is the last move or the number of an empty row: \
             write the move with no dot, or take the row out"
        ));
    }
    check_number(number, last_number.saturating_add(1))
}

fn enter_move(
    written: &WrittenMove,
    last_number: Option<u32>,
    ledger: &mut Ledger,
) -> Result<(), String> {
    let number = ledger.position().move_number();
    let mover = ledger.position().mover();
    // With no landing pit to go by, only the numbers show a move too many.
    let lacks_number =
        written.notation() == Notation::Pit && last_number.is_some_and(|last| last != number);
    let played = if lacks_number && ledger.outcome().is_none() {
        Err(format!(
            "the number {number}. is missing before it: number all the moves, or none"
        ))
    } else {
        play_move(written, ledger)
    };
    played.map_err(|objection| {
        format!("move {number}, {mover:?}: {written} is written, but {objection}")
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
    let act = Act::Move(written.pit_in(ledger.position())?);
    let happening = ledger.apply(act).map_err(|refusal| refusal.to_string())?;
    let Happening::Move(played) = happening else {
        return Ok(());
    };
    // Taking a wrong move back costs less than trying every right one first.
    written.compare(&played).inspect_err(|_| {
        *ledger = ledger
            .rewound(ledger.acts().len() - 1)
            .with_hints(ledger.hints());
    })
}

/// To add to a wrong move's fault, if all the moves are those of a game that the record does not name.
fn other_rules_advice(game: &WrittenGame, ledger: &Ledger) -> String {
    let moves = || {
        game.entries
            .iter()
            .filter_map(RecordEntry::as_move)
            .copied()
    };
    let is_named = game.tag("Variant").or(game.tag("Rules")).is_some();
    if is_named || moves().count() < MOVES_TO_KNOW_A_GAME {
        return String::new();
    }
    let own = ledger.setup().rules().variation();
    let mut others = VARIATIONS.iter().filter(|&&variation| variation != own);
    let fitting = others.find(|&&other| Trial::at_start(Rules::new(other)).allows(moves()));
    match fitting {
        Some(other) => {
            let name = other.name;
            format!("; the moves fit {name}, which takes the tag [Variant \"{name}\"]")
        }
        None => String::new(),
    }
}

fn enter_note(text: &str, ledger: &mut Ledger) -> Result<(), String> {
    let mut players = Player::BOTH.into_iter();
    if let Some(player) = players.find(|&player| text == hint_text(player)) {
        ledger.note_hint(player);
        return Ok(());
    }
    let number = ledger.position().move_number();
    play_chance(text, ledger)
        .map_err(|objection| format!("move {number}: {text:?} is written, but {objection}"))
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
pub fn chance_act(text: &str) -> Result<Act, &'static str> {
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
