//! Makes a [`Review`]: searches a game's positions, and weighs its moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Review, Slip, Weight, advantage};
use crate::computer::{Advice, Aim, Analysis, Limits, PEBBLE, Question, analyse, compare};
use crate::game::{Act, Ledger, Reason};
use crate::process::threads::map_on_every_core;
use crate::rules::{Ending, Pit, Player, Position};

/// In pebbles. The search's estimates differ by less from one depth to the next.
const SMALLEST_SLIP: f32 = 2.0;
/// In pebbles. With less, the game counts as even.
const SMALLEST_LEAD: f32 = 1.0;
/// A slip is a turning point if it loses this much of the way from an even game to a won one.
const TURNING_SWING: f32 = 0.2;
/// Besides every change of lead.
const MOST_SWINGS: usize = 6;
/// A race that is won counts as a lead of one part in so many of all pebbles.
const PARTS_OF_A_WON_RACE: f32 = 4.0;

/// A position of the game: before a move, or the last.
struct ReviewedPosition {
    question: Question,
    played: Option<Pit>,
    /// South's dice less North's.
    dice: f32,
    other: Option<BestAlternative>,
    has_had_second_look: bool,
}

/// The best move that was not played.
struct BestAlternative {
    found: Analysis,
    /// South's.
    lead: f32,
}

impl ReviewedPosition {
    fn at(ledger: &Ledger, played: Option<Pit>) -> Self {
        let mut question = ledger.question();
        question.history.keep_only_quiet_run();
        Self {
            dice: question.dice.unwrap_or(0) as f32,
            question,
            played,
            other: None,
            has_had_second_look: false,
        }
    }

    fn position(&self) -> &Position {
        self.question.history.position()
    }

    /// Turns South's figure into the mover's, or back.
    fn for_mover(&self, figure: f32) -> f32 {
        match self.position().mover() {
            Player::South => figure,
            Player::North => -figure,
        }
    }
}

/// South's lead in a position.
#[derive(Clone, Copy)]
struct PositionValue {
    lead: f32,
    /// With the move that was played.
    lead_as_played: f32,
    /// The position whose search it comes from.
    source: usize,
}

/// Call [`look_at`](Self::look_at) for every position, and last [`conclude`](Self::conclude).
pub struct Reviewer<'a> {
    game: &'a Ledger,
    stop_flag: &'a AtomicBool,
    positions: Vec<ReviewedPosition>,
    pebbles: f32,
    /// The game is to a fixed score, so that the lead at the last pebble says nothing.
    is_race: bool,
}

impl<'a> Reviewer<'a> {
    pub fn new(game: &'a Ledger, stop_flag: &'a AtomicBool) -> Self {
        let mut ledger = game.rewound(0);
        let mut positions = Vec::new();
        for act in game.acts() {
            if let Act::Move(pit) = *act {
                positions.push(ReviewedPosition::at(&ledger, Some(pit)));
            }
            ledger.follow(game);
        }
        positions.push(ReviewedPosition::at(&ledger, None));
        let setup = game.setup();
        Self {
            game,
            stop_flag,
            positions,
            pebbles: setup.rules().pebbles().into(),
            is_race: setup.goal.is_some() || setup.rules().target(true).is_some(),
        }
    }

    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    pub fn look_at(&mut self, indices: &[usize], limits: &Limits, count_one: impl Fn() + Sync) {
        let found = map_on_every_core(indices, |&index| {
            count_one();
            self.best_other_move(&self.positions[index], limits)
        });
        for (&index, other) in indices.iter().zip(found) {
            self.positions[index].other = other;
        }
    }

    /// A deeper look may undo a turning point, and so bring out another.
    pub fn look_again_at_turning_points(
        &mut self,
        mut looks_left: usize,
        limits: &Limits,
        count_one: impl Fn() + Sync,
    ) {
        loop {
            let values = self.values();
            let mut doubtful = Vec::new();
            for (index, _) in self.turning_points(&values) {
                doubtful.extend([index, index + 1, values[index + 1].source]);
            }
            doubtful.sort_unstable();
            doubtful.dedup();
            doubtful.retain(|&index| !self.positions[index].has_had_second_look);
            doubtful.truncate(looks_left);
            if doubtful.is_empty() {
                return;
            }
            looks_left -= doubtful.len();
            self.look_at(&doubtful, limits, &count_one);
            for index in doubtful {
                self.positions[index].has_had_second_look = true;
            }
        }
    }

    fn best_other_move(
        &self,
        reviewed: &ReviewedPosition,
        limits: &Limits,
    ) -> Option<BestAlternative> {
        if self.stop_flag.load(Relaxed) {
            return None;
        }
        let has_other_move = match reviewed.played {
            Some(_) => reviewed.position().legal().len() > 1,
            None => self.could_go_on(),
        };
        if !has_other_move {
            return None;
        }
        let limits = Limits {
            aim: if self.is_race { Aim::Win } else { Aim::Lead },
            without: reviewed.played.into_iter().collect(),
            ..*limits
        };
        let found = analyse(&reviewed.question, &limits, self.stop_flag);
        let lead = reviewed.for_mover(found.best().score as f32 / PEBBLE as f32);
        let lead = self.within_bounds(lead, found.exact, reviewed);
        Some(BestAlternative { found, lead })
    }

    /// Whether the last position has to be searched for its lead, as it has after a majority.
    fn could_go_on(&self) -> bool {
        let has_moves = !self.game.position().legal().is_empty();
        match self.game.outcome().map(|outcome| outcome.reason) {
            Some(Reason::Board(Ending::Target)) => has_moves && !self.is_race,
            Some(reason) => !reason.is_played_out(),
            None => true,
        }
    }

    /// No estimate may promise more than the board holds, or more than a race that is won.
    fn within_bounds(&self, lead: f32, is_sure: bool, reviewed: &ReviewedPosition) -> f32 {
        let won_race = self.pebbles / PARTS_OF_A_WON_RACE;
        if self.is_race && is_sure && lead != 0.0 {
            return won_race.copysign(lead);
        }
        if self.is_race {
            return lead.clamp(-won_race, won_race);
        }
        let position = reviewed.position();
        let store = |player| f32::from(position.store(player));
        let so_far = store(Player::South) - store(Player::North) + reviewed.dice;
        let in_rows = self.pebbles - f32::from(position.stored());
        lead.clamp(so_far - in_rows, so_far + in_rows)
    }

    fn values(&self) -> Vec<PositionValue> {
        let last = self.positions.len() - 1;
        let mut value = PositionValue {
            lead: self.final_lead(),
            lead_as_played: self.final_lead(),
            source: last,
        };
        let mut values = vec![value];
        for (index, pair) in self.positions.windows(2).enumerate().rev() {
            let [reviewed, next] = [&pair[0], &pair[1]];
            // A die that follows the move is no merit or fault of the move's.
            value.lead -= next.dice - reviewed.dice;
            value.lead_as_played = value.lead;
            if let Some(other) = &reviewed.other
                && reviewed.for_mover(other.lead - value.lead) > 0.0
            {
                value.lead = other.lead;
                value.source = index;
            }
            values.push(value);
        }
        values.reverse();
        values
    }

    fn final_lead(&self) -> f32 {
        let last = &self.positions[self.positions.len() - 1];
        if let Some(searched) = &last.other {
            return searched.lead;
        }
        let on_board = self.game.position();
        let mut lead = (self.game.score(Player::South) - self.game.score(Player::North)) as f32;
        if !self.is_race && on_board.legal().is_empty() {
            let swept = |player| f32::from(on_board.swept_store(player));
            lead = swept(Player::South) - swept(Player::North) + last.dice;
        }
        self.within_bounds(lead, true, last)
    }

    /// What a move gave away, in pebbles. One that wins on the spot gives nothing away.
    fn loss(&self, index: usize, values: &[PositionValue]) -> f32 {
        let reviewed = &self.positions[index];
        let is_last_move = index + 2 == self.positions.len();
        let has_won = self.game.outcome().is_some_and(|outcome| {
            outcome.reason.is_played_out() && outcome.winner == Some(reviewed.position().mover())
        });
        if is_last_move && has_won {
            return 0.0;
        }
        reviewed.for_mover(values[index].lead - values[index].lead_as_played)
    }

    fn turning_points(&self, values: &[PositionValue]) -> Vec<(usize, Weight)> {
        let changes = self.changes_of_lead(values);
        let swing = |&index: &usize| {
            let before = advantage(values[index].lead, self.pebbles);
            (before - advantage(values[index].lead_as_played, self.pebbles)).abs()
        };
        let mut swings: Vec<usize> = (0..values.len() - 1)
            .filter(|index| self.loss(*index, values) >= SMALLEST_SLIP)
            .filter(|index| swing(index) >= TURNING_SWING && !changes.contains(index))
            .collect();
        swings.sort_by(|one, other| swing(other).total_cmp(&swing(one)));
        swings.truncate(MOST_SWINGS);

        let changes = changes
            .into_iter()
            .map(|index| (index, Weight::ChangeOfLead));
        let swings = swings
            .into_iter()
            .map(|index| (index, Weight::TurningPoint));
        changes.chain(swings).collect()
    }

    /// Each time that the lead passes to the other player, the worst move of the one who lost it.
    fn changes_of_lead(&self, values: &[PositionValue]) -> Vec<usize> {
        let mut changes = Vec::new();
        let mut last_led: Option<(Player, usize)> = None;
        for (index, value) in values.iter().enumerate() {
            let Some(leader) = leader(value.lead) else {
                continue;
            };
            if let Some((loser, since)) = last_led
                && loser != leader
            {
                let loss = |&index: &usize| self.loss(index, values);
                let worst = (since..index)
                    .filter(|&index| self.positions[index].position().mover() == loser)
                    .max_by(|one, other| loss(one).total_cmp(&loss(other)));
                // With none, it was the dice.
                changes.extend(worst.filter(|index| loss(index) > 0.0));
            }
            last_led = Some((leader, index));
        }
        changes
    }

    pub fn conclude(self) -> Review {
        let values = self.values();
        let turning_points = self.turning_points(&values);
        let mut slips = Vec::new();
        for (index, reviewed) in self.positions.iter().enumerate() {
            let (Some(played), Some(other)) = (reviewed.played, &reviewed.other) else {
                continue;
            };
            let better = other.found.best();
            let weight = match turning_points.iter().find(|(at, _)| *at == index) {
                Some(&(_, weight)) => weight,
                None if self.loss(index, &values) >= SMALLEST_SLIP => Weight::Slip,
                None => continue,
            };
            slips.push(Slip {
                index,
                position: *reviewed.position(),
                played,
                advice: Advice {
                    best: better.pit(),
                    other: Some(played),
                    why: compare(&reviewed.question, better.pit(), played),
                    line: better.moves.clone(),
                },
                lead_with_better: reviewed.for_mover(values[index].lead),
                lead_with_played: reviewed.for_mover(values[index].lead_as_played),
                weight,
            });
        }
        Review {
            leads: values.iter().map(|value| value.lead).collect(),
            move_numbers: self
                .positions
                .iter()
                .map(|reviewed| reviewed.position().move_number())
                .collect(),
            slips,
            pebbles: self.pebbles,
        }
    }
}

fn leader(souths_lead: f32) -> Option<Player> {
    if souths_lead >= SMALLEST_LEAD {
        Some(Player::South)
    } else if souths_lead <= -SMALLEST_LEAD {
        Some(Player::North)
    } else {
        None
    }
}
