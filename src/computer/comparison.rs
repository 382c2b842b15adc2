//! What tells a better move from another, in terms that a player can check on the board.
//!
//! Each [`Measure`] is taken of both moves, and is a reason only if it favours the better one.

use super::Question;
use super::stakes::dice_lead_of;
use crate::rules::{Ending, Move, Pit, Player, Position};

/// A difference of fewer pebbles, or fewer moves of tempo, explains nothing.
const WORTH_SAYING: i32 = 2;
/// A threat can be parried, so it has to be greater.
const THREAT_WORTH_SAYING: i32 = 4;
/// So many pebbles say more than a tuzdyk does.
const MORE_THAN_A_TUZDYK: i32 = 10;

/// Something about a move that can be counted. A yes is 1, and a no 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    /// Whether it ends the game with a win.
    Win,
    /// Whether it ends the game with a loss, or lets a reply do so.
    Loss,
    /// Whether it makes a tuzdyk.
    Tuzdyk,
    /// Whether a reply can make one.
    ReplyTuzdyk,
    /// Whether it earns another move.
    ExtraMove,
    /// What it adds to the mover's store.
    Gain,
    /// What it adds to the opponent's, through their tuzdyk.
    Gift,
    /// The most that any one reply adds to the opponent's store.
    Reply,
    /// The mover's [tempo](Position::tempo) after it, less the opponent's.
    Tempo,
    /// The most that the mover could add to their store next, if there were no reply.
    Threat,
}

impl Measure {
    /// As in `togyz review` and in the language files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn is_good(self) -> bool {
        match self {
            Self::Win
            | Self::Tuzdyk
            | Self::ExtraMove
            | Self::Gain
            | Self::Tempo
            | Self::Threat => true,
            Self::Loss | Self::ReplyTuzdyk | Self::Gift | Self::Reply => false,
        }
    }
}

/// One measure of two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Why {
    pub measure: Measure,
    pub with_better: i32,
    pub with_other: i32,
}

impl Why {
    /// By how much it favours the better move.
    fn margin(self) -> i32 {
        if self.measure.is_good() {
            self.with_better - self.with_other
        } else {
            self.with_other - self.with_better
        }
    }
}

/// The plainest reason for one legal move over another. None, if nothing simple tells them apart.
pub fn compare(question: &Question, better: Pit, other: Pit) -> Option<Why> {
    let position = question.history.position();
    let better = position.play(better).ok()?;
    let other = position.play(other).ok()?;
    let take = |measure| {
        Some(Why {
            measure,
            with_better: measure_of(&better, measure, question)?,
            with_other: measure_of(&other, measure, question)?,
        })
    };
    let favouring = |measure, margin| take(measure).filter(|why| why.margin() >= margin);

    if let Some(decisive) = favouring(Measure::Win, 1).or_else(|| favouring(Measure::Loss, 1)) {
        return Some(decisive);
    }
    // To capture 2 more is no reason if the reply then captures 10 more.
    let in_pebbles = [Measure::Reply, Measure::Gift, Measure::Gain].map(take);
    let balance: i32 = in_pebbles.into_iter().flatten().map(Why::margin).sum();
    let greatest = in_pebbles
        .into_iter()
        .flatten()
        .max_by_key(|why| why.margin());
    let by_pebbles = greatest.filter(|why| why.margin().min(balance) >= WORTH_SAYING);
    if balance >= MORE_THAN_A_TUZDYK {
        return by_pebbles;
    }
    let plain = favouring(Measure::Tuzdyk, 1)
        .or_else(|| favouring(Measure::ReplyTuzdyk, 1))
        .or_else(|| favouring(Measure::ExtraMove, 1))
        .or(by_pebbles);
    if plain.is_some() || balance < 0 {
        return plain;
    }
    let is_ending = position.stored() >= position.rules().pebbles() / 2;
    if is_ending && let Some(by_tempo) = favouring(Measure::Tempo, WORTH_SAYING) {
        return Some(by_tempo);
    }
    favouring(Measure::Threat, THREAT_WORTH_SAYING)
}

/// None for a measure of the replies, if the move has none.
fn measure_of(played: &Move, measure: Measure, question: &Question) -> Option<i32> {
    let Move { before, after, .. } = played;
    let mover = before.mover();
    let opponent = mover.opponent();
    let lead_if_over = |position: &Position| final_lead(position, mover, question);
    let is_over = lead_if_over(after).is_some();
    let has_replies = !is_over && !played.keeps_turn();
    let is_lost = |position: &Position| lead_if_over(position).is_some_and(|lead| lead < 0);
    Some(match measure {
        Measure::Win => lead_if_over(after).is_some_and(|lead| lead > 0).into(),
        Measure::Loss if has_replies => moves_in(after).any(|reply| is_lost(&reply.after)).into(),
        Measure::Loss => is_lost(after).into(),
        Measure::Tuzdyk => played.makes_tuzdyk().into(),
        Measure::ExtraMove => (played.keeps_turn() && !is_over).into(),
        Measure::Gain => played.gain().into(),
        Measure::Gift => (after.store(opponent) - before.store(opponent)).into(),
        Measure::ReplyTuzdyk | Measure::Reply | Measure::Tempo | Measure::Threat
            if !has_replies =>
        {
            return None;
        }
        Measure::ReplyTuzdyk => moves_in(after).any(|reply| reply.makes_tuzdyk()).into(),
        Measure::Reply => greatest_gain(after),
        Measure::Tempo => after.tempo(mover) as i32 - after.tempo(opponent) as i32,
        Measure::Threat => greatest_gain(&after.passed()),
    })
}

/// A player's lead with the dice, if the position ends the game.
fn final_lead(position: &Position, player: Player, question: &Question) -> Option<i32> {
    let reaches_goal = question.goal.is_some_and(|stores| {
        let has_reached = |player| i32::from(position.store(player)) >= stores[player];
        Player::BOTH.into_iter().any(has_reached)
    });
    let ending = if reaches_goal {
        Ending::Target
    } else {
        position.ending(question.dice.is_some())?
    };
    let (board, _) = position.sweep(ending);
    let lead = i32::from(board.store(player)) - i32::from(board.store(player.opponent()));
    Some(lead + dice_lead_of(player, question.dice.unwrap_or(0)))
}

fn greatest_gain(position: &Position) -> i32 {
    let gains = moves_in(position).map(|played| played.gain());
    gains.max().unwrap_or(0).into()
}

fn moves_in(position: &Position) -> impl Iterator<Item = Move> {
    position.legal().filter_map(|pit| position.play(pit).ok())
}
