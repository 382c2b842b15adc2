//! What has happened in a game and what is due next. Time plays no part here,
//! so a setup and a list of acts always give the same game back.

use std::time::Duration;

use super::{
    Act, Card, CardInForce, Clock, Due, Goal, Happening, Outcome, Reason, RecordedCause, Refusal,
    Setup, Who, luck,
};
use crate::computer::Question;
use crate::rules::{Both, Ending, History, Move, Pit, Player, Position};

const DIE_EVERY: u32 = 3;
const CARDS_EVERY: u32 = 7;
const BONUS_TIME: Duration = Duration::from_secs(60);
/// Dice are not likely to turn a game by more. The `decided` figure measures how often they do.
const LIKELY_SWING_OF_DICE: i32 = 10;

/// A hint is no act: it changes nothing, and no take-back undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintTaken {
    pub player: Player,
    /// How many acts come before it.
    pub after_acts: usize,
}

/// A game as its setup and its acts.
///
/// ```
/// use togyz::internals::{Act, Ledger, Pit, Player, Rules, Setup};
///
/// let mut ledger = Ledger::new(Setup::usual(Rules::default()));
/// ledger.apply(Act::Move(Pit::numbered(7).unwrap())).unwrap();
/// assert_eq!(ledger.score(Player::South), 10);
///
/// let again = Ledger::from_acts(ledger.setup().clone(), ledger.acts());
/// assert_eq!(again.unwrap(), ledger);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    setup: Setup,
    acts: Vec<Act>,
    hints: Vec<HintTaken>,
    history: History,
    due: Due,
    /// The sum of each player's rolls.
    dice: Both<i32>,
    cards: Both<Option<CardInForce>>,
    last_pits: Both<Option<Pit>>,
    outcome: Option<Outcome>,
}

impl Ledger {
    pub fn new(setup: Setup) -> Self {
        let mut ledger = Self {
            history: History::new(setup.start),
            setup,
            acts: Vec::new(),
            hints: Vec::new(),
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

    /// The earliest first.
    pub fn hints(&self) -> &[HintTaken] {
        &self.hints
    }

    pub fn note_hint(&mut self, player: Player) {
        let after_acts = self.acts.len();
        self.hints.push(HintTaken { player, after_acts });
    }

    /// With hints that were taken earlier. One from past the last act comes right after that.
    pub fn with_hints(mut self, hints: &[HintTaken]) -> Self {
        self.hints = hints.to_vec();
        for hint in &mut self.hints {
            hint.after_acts = hint.after_acts.min(self.acts.len());
        }
        self.hints.sort_by_key(|hint| hint.after_acts);
        self
    }

    /// The position before any final sweep.
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The pebbles as they lie, after any final sweep.
    pub fn board(&self) -> &Position {
        match &self.outcome {
            Some(outcome) => &outcome.board,
            None => self.position(),
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn dice(&self, player: Player) -> i32 {
        self.dice[player]
    }

    pub fn score(&self, player: Player) -> i32 {
        self.scores()[player]
    }

    pub fn scores(&self) -> Both<i32> {
        self.scores_on(self.board())
    }

    /// The stores of some board, with this game's dice.
    pub fn scores_on(&self, board: &Position) -> Both<i32> {
        Both::from_fn(|player| i32::from(board.store(player)) + self.dice[player])
    }

    /// In a full game, the player who would stay ahead even if all the
    /// pebbles in the rows and all likely luck went to the other.
    pub fn sure_winner(&self) -> Option<Player> {
        self.sure_winner_with(self.board())
    }

    pub fn sure_winner_before_last_move(&self) -> Option<Player> {
        self.sure_winner_with(self.history.previous()?)
    }

    fn sure_winner_with(&self, board: &Position) -> Option<Player> {
        if self.setup.goal.is_some() {
            return None;
        }
        let scores = self.scores_on(board);
        let luck = if self.setup.chance {
            LIKELY_SWING_OF_DICE
        } else {
            0
        };
        Player::BOTH.into_iter().find(|&player| {
            let lead = scores[player] - scores[player.opponent()];
            lead > i32::from(board.in_rows()) + luck
        })
    }

    pub fn is_ahead(&self, player: Player) -> bool {
        self.score(player) > self.score(player.opponent())
    }

    pub fn card(&self, player: Player) -> Option<CardInForce> {
        self.cards[player]
    }

    pub fn last_pit(&self, player: Player) -> Option<Pit> {
        self.last_pits[player]
    }

    pub fn has_moved(&self, player: Player) -> bool {
        self.last_pits[player].is_some()
    }

    pub fn last_mover(&self) -> Option<Player> {
        self.history.previous().map(Position::mover)
    }

    pub fn last_move(&self) -> Option<Move> {
        let before = self.history.previous()?;
        before.play(self.last_pits[before.mover()]?).ok()
    }

    /// Whether the position has been on the board before.
    pub fn is_repeated(&self) -> bool {
        self.history.occurrences() > 1
    }

    /// Both players'.
    pub fn moves(&self) -> usize {
        self.history.movers().count()
    }

    pub fn moves_made_by(&self, player: Player) -> u32 {
        self.history
            .movers()
            .filter(|&mover| mover == player)
            .count() as u32
    }

    pub fn turns_finished_by(&self, player: Player) -> u32 {
        let turns = self.position().turn() - self.setup.start.turn();
        if player == self.setup.start.mover() {
            turns.div_ceil(2)
        } else {
            turns / 2
        }
    }

    /// What is to be chosen next and by whom, unless the game is over.
    ///
    /// ```
    /// use togyz::internals::{Act, Due, Ledger, Pit, Player, Rules, Setup};
    ///
    /// let mut ledger = Ledger::new(Setup::usual(Rules::default()));
    /// assert_eq!(ledger.due(), Some((Due::Move, Player::South)));
    ///
    /// // Whoever has made the third move may roll the die.
    /// for number in [1, 1, 2] {
    ///     ledger.apply(Act::Move(Pit::numbered(number).unwrap())).unwrap();
    /// }
    /// assert_eq!(ledger.due(), Some((Due::Die, Player::South)));
    /// ```
    pub fn due(&self) -> Option<(Due, Player)> {
        if self.outcome.is_some() {
            return None;
        }
        let mover = self.position().mover();
        let chooser = match self.due {
            Due::Move => mover,
            Due::Die | Due::Cards => mover.opponent(),
        };
        Some((self.due, chooser))
    }

    /// The turn that the next choice belongs to. A chance game belongs to the turn just played.
    pub fn turn(&self) -> u32 {
        match self.due {
            Due::Move => self.position().turn(),
            Due::Die | Due::Cards => self.position().turn() - 1,
        }
    }

    /// The chance games that follow a turn, in order.
    pub fn chances_after(&self, turn: u32) -> impl Iterator<Item = Due> {
        [Due::Die, Due::Cards]
            .into_iter()
            .filter(move |&due| self.turn_has(turn, due))
    }

    fn turn_has(&self, turn: u32, due: Due) -> bool {
        match due {
            Due::Move => true,
            Due::Die => self.setup.chance && turn.is_multiple_of(DIE_EVERY),
            Due::Cards => self.setup.deals_cards() && turn.is_multiple_of(CARDS_EVERY),
        }
    }

    /// The turn clock's time for a player's next move, with their card.
    pub fn turn_time(&self, player: Player) -> Option<Duration> {
        let Clock::Turn(time) = self.setup.clock else {
            return None;
        };
        Some(match self.cards[player].map(|in_force| in_force.card) {
            Some(Card::Challenge) => time / 2,
            Some(Card::Bonus) => time + BONUS_TIME,
            Some(Card::Empty) | None => time,
        })
    }

    /// The game as the computer's search wants it.
    pub fn question(&self) -> Question {
        let souths_lead = self.dice[Player::South] - self.dice[Player::North];
        let stores_that_reach =
            |goal: Goal| Both::from_fn(|player| goal.score() - self.dice[player]);
        Question {
            history: self.history.clone(),
            dice: self.setup.chance.then_some(souths_lead),
            goal: self.setup.goal.map(stores_that_reach),
        }
    }

    /// Enters an act. One that is refused changes nothing.
    ///
    /// ```
    /// use togyz::internals::{Act, Ledger, Player, Refusal, Rules, Setup};
    ///
    /// let mut ledger = Ledger::new(Setup::usual(Rules::default()));
    /// assert_eq!(ledger.apply(Act::Roll), Err(Refusal::NotDue));
    ///
    /// ledger.apply(Act::Resign(Player::South)).unwrap();
    /// assert_eq!(ledger.outcome().unwrap().winner, Some(Player::North));
    /// ```
    pub fn apply(&mut self, act: Act) -> Result<Happening, Refusal> {
        let (due, player) = self.due().ok_or(Refusal::GameOver)?;
        if act.answers().is_some_and(|answered| answered != due) {
            return Err(Refusal::NotDue);
        }
        let happening = match act {
            Act::Move(pit) => self.play(pit)?,
            Act::Roll => self.finish_die(player, Some(luck::die(self.setup.seed, self.turn()))),
            Act::Skip => self.finish_die(player, None),
            Act::Card(place) => self.pick_card(player, place.into())?,
            Act::Resign(loser) => self.end_now(Some(loser.opponent()), Reason::Resignation),
            Act::Forfeit(loser) => self.end_now(Some(loser.opponent()), Reason::Timeout),
            Act::Draw => self.end_now(None, Reason::Agreement),
            Act::Recorded { winner, cause } => self.end_as_recorded(winner, cause),
        };
        self.acts.push(act);
        Ok(happening)
    }

    fn play(&mut self, pit: Pit) -> Result<Happening, Refusal> {
        let played = self.position().play(pit)?;
        let player = played.from.row;
        self.last_pits[player] = Some(pit);
        self.history.push(played.after);
        self.end_if_over();
        if !played.keeps_turn() && self.outcome.is_none() {
            self.cards[player] = self.cards[player].and_then(CardInForce::after_turn);
            self.go_to_next_choice(played.before.turn());
        }
        Ok(Happening::Move(played))
    }

    fn finish_die(&mut self, player: Player, value: Option<i8>) -> Happening {
        self.dice[player] += i32::from(value.unwrap_or(0));
        self.end_if_over();
        if self.outcome.is_none() {
            self.go_to_next_choice(self.turn());
        }
        Happening::Die { player, value }
    }

    fn pick_card(&mut self, player: Player, picked: usize) -> Result<Happening, Refusal> {
        let cards = luck::cards(self.setup.seed, self.turn());
        let card = *cards.get(picked).ok_or(Refusal::NotDue)?;
        self.cards[player] = CardInForce::drawn(card);
        self.go_to_next_choice(self.turn());
        Ok(Happening::Cards {
            player,
            cards,
            picked,
        })
    }

    /// To a chance game that the turn still has, or else to the next turn's move.
    fn go_to_next_choice(&mut self, turn: u32) {
        let next_chance = self.chances_after(turn).find(|&chance| chance > self.due);
        self.due = next_chance.unwrap_or(Due::Move);
    }

    /// The goal goes before any other ending, and leaves the rows as they are.
    fn end_if_over(&mut self) {
        if self.is_goal_reached() {
            self.end_now(self.scores().higher(), Reason::Goal);
        } else if let Some(ending) = self.history.ending(self.setup.chance) {
            self.end_on_board(ending, Reason::Board(ending));
        }
    }

    fn is_goal_reached(&self) -> bool {
        let highest = self.score(Player::South).max(self.score(Player::North));
        self.setup.goal.is_some_and(|goal| highest >= goal.score())
    }

    fn end_as_recorded(&mut self, winner: Option<Player>, cause: RecordedCause) -> Happening {
        let reason = Reason::Recorded(cause);
        if cause != RecordedCause::SecondOccurrence {
            return self.end_now(winner, reason);
        }
        self.end_on_board(Ending::Repetition, reason);
        Happening::End
    }

    fn end_on_board(&mut self, ending: Ending, reason: Reason) {
        let (board, sweep) = self.position().sweep(ending);
        let scores = self.scores_on(&board);
        self.outcome = Some(Outcome {
            scores,
            winner: scores.higher(),
            reason,
            board,
            sweep,
        });
    }

    /// With the scores as they stand.
    fn end_now(&mut self, winner: Option<Player>, reason: Reason) -> Happening {
        self.outcome = Some(Outcome {
            scores: self.scores(),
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

    /// The game after its first `acts` acts, without its hints.
    pub fn rewound(&self, acts: usize) -> Self {
        let mut earlier = Self::new(self.setup.clone());
        for _ in 0..acts {
            earlier.follow(self);
        }
        earlier
    }

    /// Enters the next act of `whole`, of which this game is a beginning. Gives nothing at its end.
    pub fn follow(&mut self, whole: &Self) -> Option<Happening> {
        let &act = whole.acts.get(self.acts.len())?;
        Some(
            self.apply(act)
                .expect("an act that was legal is legal again"),
        )
    }

    /// The game at the start of the last turn in which a player moved.
    pub fn before_last_turn(&self, player: Player) -> Option<Self> {
        let mut earlier = self.rewound(0);
        let mut last_turn = None;
        let mut acts_before_it = None;
        while let Some(happening) = earlier.follow(self) {
            if let Happening::Move(played) = happening
                && played.from.row == player
                && last_turn != Some(played.before.turn())
            {
                last_turn = Some(played.before.turn());
                acts_before_it = Some(earlier.acts.len() - 1);
            }
        }
        Some(self.rewound(acts_before_it?).with_hints(&self.hints))
    }

    /// The same game so far, for other players to go on with. They have no names.
    pub fn for_other_players(mut self, players: Both<Who>) -> Self {
        self.setup.names = Both::default();
        self.setup.players = players;
        self
    }
}
