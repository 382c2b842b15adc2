//! What has happened in a game and what is due next. Time plays no part here,
//! so a setup and a list of acts always give the same game back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Card, Clock, Setup, luck};
use crate::computer::Question;
use crate::rules::{Both, Ending, History, IllegalMove, Move, Pit, Player, Position, Step};

const DIE_EVERY: u32 = 3;
const CARDS_EVERY: u32 = 7;
const CARD_TURNS: u8 = 2;
const BONUS_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Move(Pit),
    Roll,
    Skip,
    /// The card at this place, from 0 on the left.
    Card(u8),
    Resign(Player),
    /// The player's time ran out.
    Forfeit(Player),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Due {
    Move,
    Die,
    Cards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Board(Ending),
    Resignation,
    Timeout,
    Agreement,
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::Board(Ending::Target) => "target",
            Self::Board(Ending::NoMove) => "no-move",
            Self::Board(Ending::Repetition) => "repetition",
            Self::Board(Ending::NoProgress) => "no-progress",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Agreement => "agreement",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub scores: Both<i32>,
    pub winner: Option<Player>,
    pub reason: Reason,
    /// The board after the final sweep, and the steps that lead to it.
    pub board: Position,
    pub sweep: Vec<Step>,
}

/// Why an act cannot happen now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is already over")]
    GameOver,
    #[error("something else is to be chosen now")]
    NotDue,
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
}

/// What an act did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Move(Move),
    Die {
        player: Player,
        value: Option<i8>,
    },
    Cards {
        player: Player,
        cards: [Card; 3],
        picked: usize,
    },
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    setup: Setup,
    acts: Vec<Act>,
    history: History,
    due: Due,
    dice: Both<i32>,
    /// Each player's card in force, with its turns left.
    cards: Both<Option<(Card, u8)>>,
    last_pits: Both<Option<Pit>>,
    outcome: Option<Outcome>,
}

impl Ledger {
    pub fn new(setup: Setup) -> Self {
        let mut ledger = Self {
            history: History::new(setup.start),
            setup,
            acts: Vec::new(),
            due: Due::Move,
            dice: Both::default(),
            cards: Both::default(),
            last_pits: Both::default(),
            outcome: None,
        };
        ledger.end_if_over();
        ledger
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// The position before any final sweep.
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The pebbles as they lie, after any final sweep.
    pub fn board(&self) -> &Position {
        self.outcome
            .as_ref()
            .map_or(self.position(), |outcome| &outcome.board)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn dice(&self, player: Player) -> i32 {
        self.dice[player]
    }

    pub fn score(&self, player: Player) -> i32 {
        i32::from(self.board().store(player)) + self.dice[player]
    }

    pub fn card(&self, player: Player) -> Option<(Card, u8)> {
        self.cards[player]
    }

    pub fn last_pit(&self, player: Player) -> Option<Pit> {
        self.last_pits[player]
    }

    /// What is to be chosen next and by whom, unless the game is over.
    pub fn due(&self) -> Option<(Due, Player)> {
        let mover = self.position().mover();
        self.outcome.is_none().then(|| {
            (
                self.due,
                if self.due == Due::Move {
                    mover
                } else {
                    mover.opponent()
                },
            )
        })
    }

    /// The turn that the next choice belongs to. A chance game belongs to the turn just played.
    pub fn turn(&self) -> u32 {
        self.position().turn() - u32::from(self.due != Due::Move)
    }

    /// The chance games that follow a turn, in order.
    pub fn chances_after(&self, turn: u32) -> impl Iterator<Item = Due> + use<> {
        let die = self.setup.chance && turn.is_multiple_of(DIE_EVERY);
        let cards = self.setup.deals_cards() && turn.is_multiple_of(CARDS_EVERY);
        die.then_some(Due::Die)
            .into_iter()
            .chain(cards.then_some(Due::Cards))
    }

    /// The turn clock's time for a player's next move, with their card.
    pub fn allowance(&self, player: Player) -> Option<Duration> {
        let Clock::Turn(time) = self.setup.clock else {
            return None;
        };
        Some(match self.cards[player] {
            Some((Card::Challenge, _)) => time / 2,
            Some((Card::Bonus, _)) => time + BONUS_TIME,
            _ => time,
        })
    }

    pub fn question(&self) -> Question {
        let dice = self
            .setup
            .chance
            .then(|| self.dice[Player::South] - self.dice[Player::North]);
        Question {
            history: self.history.clone(),
            dice,
        }
    }

    /// Enters an act, or changes nothing and tells why it cannot happen now.
    pub fn apply(&mut self, act: Act) -> Result<Happening, Refusal> {
        let (due, player) = self.due().ok_or(Refusal::GameOver)?;
        let (seed, turn) = (self.setup.seed, self.turn());
        let happening = match (due, act) {
            (Due::Move, Act::Move(pit)) => self.play(pit)?,
            (Due::Die, Act::Roll | Act::Skip) => {
                let value = (act == Act::Roll).then(|| luck::die(seed, turn));
                self.dice[player] += i32::from(value.unwrap_or(0));
                self.move_on(turn);
                Happening::Die { player, value }
            }
            (Due::Cards, Act::Card(picked @ 0..3)) => {
                let (cards, picked) = (luck::cards(seed, turn), usize::from(picked));
                self.cards[player] =
                    (cards[picked] != Card::Empty).then_some((cards[picked], CARD_TURNS));
                self.move_on(turn);
                Happening::Cards {
                    player,
                    cards,
                    picked,
                }
            }
            (_, Act::Resign(loser)) => self.concede(Some(loser.opponent()), Reason::Resignation),
            (_, Act::Forfeit(loser)) => self.concede(Some(loser.opponent()), Reason::Timeout),
            (_, Act::Draw) => self.concede(None, Reason::Agreement),
            _ => return Err(Refusal::NotDue),
        };
        self.acts.push(act);
        Ok(happening)
    }

    fn play(&mut self, pit: Pit) -> Result<Happening, IllegalMove> {
        let played = self.position().play(pit)?;
        let player = played.from.row;
        self.last_pits[player] = Some(pit);
        self.history.push(played.after);
        self.end_if_over();
        if !played.keeps_turn() && self.outcome.is_none() {
            self.cards[player] =
                self.cards[player].and_then(|(card, left)| (left > 1).then(|| (card, left - 1)));
            self.move_on(played.before.turn());
        }
        Ok(Happening::Move(played))
    }

    fn move_on(&mut self, turn: u32) {
        self.due = self
            .chances_after(turn)
            .find(|&chance| chance > self.due)
            .unwrap_or(Due::Move);
    }

    fn end_if_over(&mut self) {
        let Some(ending) = self.history.ending(self.setup.chance) else {
            return;
        };
        let (board, sweep) = self.position().sweep(ending);
        let scores = Both::from_fn(|player| i32::from(board.store(player)) + self.dice[player]);
        let winner = Player::BOTH
            .into_iter()
            .find(|&player| scores[player] > scores[player.opponent()]);
        self.outcome = Some(Outcome {
            scores,
            winner,
            reason: Reason::Board(ending),
            board,
            sweep,
        });
    }

    fn concede(&mut self, winner: Option<Player>, reason: Reason) -> Happening {
        let scores = Both::from_fn(|player| self.score(player));
        self.outcome = Some(Outcome {
            scores,
            winner,
            reason,
            board: *self.position(),
            sweep: Vec::new(),
        });
        Happening::End
    }

    /// The game after these acts, if each of them can happen.
    pub fn from_acts(setup: Setup, acts: &[Act]) -> Result<Self, Refusal> {
        let mut ledger = Self::new(setup);
        for &act in acts {
            ledger.apply(act)?;
        }
        Ok(ledger)
    }

    /// The game after its first `acts` acts.
    pub fn rewound(&self, acts: usize) -> Self {
        Self::from_acts(self.setup.clone(), &self.acts[..acts])
            .expect("the same setup takes the same acts")
    }

    pub fn has_moved(&self, player: Player) -> bool {
        self.last_pits[player].is_some()
    }

    pub fn last_mover(&self) -> Option<Player> {
        self.history.previous().map(Position::mover)
    }

    /// The game at the start of the last turn in which a player moved.
    pub fn before_last_turn(&self, player: Player) -> Option<Self> {
        let mut earlier = Self::new(self.setup.clone());
        let mut last_turn = None;
        for (index, &act) in self.acts.iter().enumerate() {
            let turn = earlier.turn();
            let moves = matches!(earlier.apply(act), Ok(Happening::Move(played)) if played.from.row == player);
            if moves && last_turn.is_none_or(|(known, _)| known != turn) {
                last_turn = Some((turn, index));
            }
        }
        last_turn.map(|(_, acts)| self.rewound(acts))
    }
}
