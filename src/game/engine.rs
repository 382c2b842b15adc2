//! One game in time.

use std::collections::BTreeMap;
use std::time::Duration;

use super::choice::InterruptedChoice;
use super::game_clocks::GameClocks;
use super::pause::Pause;
use super::{
    Act, Aid, Choice, Clock, Command, Due, GameEvent, Happening, LAST_SECONDS, Ledger, OnTimeout,
    PauseReason, Proposal, Refusal, Saved, computer_player,
};
use crate::basics::time::{Moment, Stopwatch};
use crate::rules::{Both, Player, Position};

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Demonstration,
}

#[derive(Clone, Debug)]
pub enum Phase {
    Choosing(Choice),
    /// For [`Game::proceed`].
    Waiting,
    Over,
}

/// What a game has stopped for.
#[derive(Clone, Debug)]
pub enum Change {
    Act {
        turn: u32,
        happening: Happening,
    },
    /// Moves were taken back. The pebbles lay like this.
    TakenBack {
        from: Position,
    },
}

/// It waits for the opponent's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenProposal {
    pub asker: Player,
    pub proposal: Proposal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ChosenBy {
    Player,
    Clock,
}

/// The game engine: a [`Ledger`] with its clocks, its pause and the proposals between its players.
///
/// What goes in, always with the present moment, which must never go back:
/// - [`apply`](Self::apply): a player's command. One that is refused changes nothing.
/// - [`advance`](Self::advance): the passing of time. Call it at the [`deadline`](Self::deadline).
///   A command that arrives at the deadline goes first, so a move and a time-out give one move.
/// - [`pause_for`](Self::pause_for) and [`wait_for_seat`](Self::wait_for_seat): pauses that no
///   player asked for.
/// - [`stop_clock`](Self::stop_clock) and [`start_clock`](Self::start_clock): the computer has made
///   up its mind, or a person has yet to sit down.
/// - [`give_back_time_since`](Self::give_back_time_since): the chooser was cut off.
/// - [`leave_out`](Self::leave_out): time in which the machine slept.
/// - [`close`](Self::close): last of all.
///
/// After each of these, call [`take_events`](Self::take_events).
///
/// It is [`Phase::Waiting`] at its start and after every act, with no clock running. Show what
/// [`take_change`](Self::take_change) gives, if anything, and call [`proceed`](Self::proceed).
/// Do so until it waits no more, since a chance game that was played before repeats by itself.
///
/// It does not play for the computer, whose choices come in as commands like anybody's.
#[derive(Clone, Debug)]
pub struct Game {
    ledger: Ledger,
    /// They are made again when their turn comes round again after a take-back.
    chance_choices: BTreeMap<(u32, Due), Act>,
    game_clocks: GameClocks,
    /// Of a resumed game, until its first choice opens.
    interrupted: Option<InterruptedChoice>,
    purpose: Purpose,
    phase: Phase,
    phase_number: u64,
    pause: Pause,
    pending: Option<OpenProposal>,
    declined_by: Option<Player>,
    /// Stopped exactly while the game is paused.
    stopwatch: Stopwatch,
    change: Option<Change>,
    events: Vec<GameEvent>,
}

impl Game {
    /// Begins where the ledger stands, with full clocks.
    ///
    /// ```
    /// use std::time::Duration;
    /// use togyz::internals::{Game, Ledger, Moment, Player, Purpose, Rules, Setup};
    ///
    /// let ledger = Ledger::new(Setup::usual(Rules::default()));
    /// let mut game = Game::start(Purpose::Play, ledger, Moment::ZERO);
    /// game.proceed(Moment::ZERO);
    /// assert_eq!(game.choice().unwrap().player, Player::South);
    /// assert_eq!(game.time_left(Moment::from_secs(15)), Some(Duration::from_secs(45)));
    /// ```
    pub fn start(purpose: Purpose, ledger: Ledger, now: Moment) -> Self {
        let clocks = GameClocks::full(ledger.setup().clock);
        let fresh = Saved {
            ledger,
            chance_choices: BTreeMap::new(),
            game_clocks: clocks.left,
            time_left: None,
            highlight: None,
            page_seats: Both::default(),
        };
        Self::new(purpose, fresh, clocks, now)
    }

    pub fn from_saved(saved: Saved, now: Moment) -> Self {
        let clocks = GameClocks::resumed(saved.game_clocks, &saved.ledger);
        Self::new(Purpose::Play, saved, clocks, now)
    }

    fn new(purpose: Purpose, saved: Saved, game_clocks: GameClocks, now: Moment) -> Self {
        let start = GameEvent::start(&saved.ledger, purpose);
        Self {
            ledger: saved.ledger,
            chance_choices: saved.chance_choices,
            game_clocks,
            interrupted: Some(InterruptedChoice {
                time_left: saved.time_left,
                highlight: saved.highlight,
            }),
            purpose,
            phase: Phase::Waiting,
            phase_number: 0,
            pause: Pause::default(),
            pending: None,
            declined_by: None,
            stopwatch: Stopwatch::started(now),
            change: None,
            events: vec![start],
        }
    }

    pub fn saved(&self, now: Moment) -> Saved {
        // A resumed game may be saved again before its first choice has opened.
        let open_choice = self.interrupted.unwrap_or(InterruptedChoice {
            time_left: self.time_left(now),
            highlight: self.choice().map(|choice| choice.highlight),
        });
        Saved {
            ledger: self.ledger.clone(),
            chance_choices: self.chance_choices.clone(),
            game_clocks: self.game_clocks.left,
            time_left: open_choice.time_left,
            highlight: open_choice.highlight,
            page_seats: Both::default(),
        }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Rises whenever a phase begins.
    pub fn phase_number(&self) -> u64 {
        self.phase_number
    }

    pub fn choice(&self) -> Option<&Choice> {
        match &self.phase {
            Phase::Choosing(choice) => Some(choice),
            Phase::Waiting | Phase::Over => None,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_on()
    }

    /// Why the players have to resume, if they do.
    pub fn pause_reason(&self) -> Option<PauseReason> {
        self.pause.until_resumed
    }

    pub fn open_proposal(&self) -> Option<OpenProposal> {
        self.pending
    }

    /// Who has said No to the last proposal, until the game moves on, or a pause begins or ends.
    pub fn declined_by(&self) -> Option<Player> {
        self.declined_by
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    /// The time for a player's next move.
    pub fn move_time(&self, player: Player) -> Option<Duration> {
        match self.ledger.setup().clock {
            Clock::Game { .. } => Some(self.game_clocks.left[player]),
            Clock::Off | Clock::Turn(_) => self.ledger.turn_time(player),
        }
    }

    /// The time on the running clock.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        self.choice()?.time_left(self.stopwatch.read(now))
    }

    /// When the running clock next comes to its last seconds or to its end.
    pub fn deadline(&self, now: Moment) -> Option<Moment> {
        let expires = self.choice()?.expires()?;
        if self.time_left(now)? > LAST_SECONDS {
            self.stopwatch.moment_of(expires - LAST_SECONDS)
        } else {
            self.stopwatch.moment_of(expires)
        }
    }

    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    /// Carries out a player's command.
    ///
    /// ```
    /// use togyz::internals::{Act, Command, Game, Ledger, Moment, Pit, Player, Purpose, Refusal, Rules, Setup};
    ///
    /// let now = Moment::ZERO;
    /// let ledger = Ledger::new(Setup::usual(Rules::default()));
    /// let mut game = Game::start(Purpose::Play, ledger, now);
    /// game.proceed(now);
    ///
    /// let play = Command::Choose(Act::Move(Pit::FIRST));
    /// assert_eq!(game.apply(Player::North, play, now), Err(Refusal::NotYourTurn));
    /// assert_eq!(game.apply(Player::South, play, now), Ok(()));
    /// ```
    pub fn apply(&mut self, player: Player, command: Command, now: Moment) -> Result<(), Refusal> {
        match command {
            Command::Highlight(act) => self.highlight(player, act),
            Command::AimAt(aid) => self.aim_at(player, Some(aid)),
            Command::Choose(act) => self.choose(player, act, now),
            Command::Pause => self.pause_play(now),
            Command::Resume => self.resume_play(now),
            Command::Resign => self.end_with(Act::Resign(player), now),
            Command::Ask(proposal) => self.ask(player, proposal, now),
            Command::Accept => self.accept(player, now),
            Command::Decline => self.decline(player),
        }
    }

    /// Lets the clock run out, if it is time. Gives the player for whom it played a move.
    pub fn advance(&mut self, now: Moment) -> Option<Player> {
        self.announce_last_seconds(now);
        let choice = self.choice()?;
        if self.is_paused() || self.stopwatch.read(now) < choice.expires()? {
            return None;
        }
        let player = choice.player;
        let setup = self.ledger.setup();
        let loses =
            setup.on_timeout == OnTimeout::Lose || matches!(setup.clock, Clock::Game { .. });
        let act = if choice.due == Due::Move && loses {
            Act::Forfeit(player)
        } else {
            choice.highlight
        };
        self.enter(act, ChosenBy::Clock, now)
            .expect("only an option is ever highlighted");
        act.pit().map(|_| player)
    }

    /// Opens the next choice or ends the game, if it is waiting.
    pub fn proceed(&mut self, now: Moment) {
        if !matches!(self.phase, Phase::Waiting) {
            return;
        }
        let Some((due, player)) = self.ledger.due() else {
            return self.announce_end();
        };
        if let Some(&earlier_choice) = self.chance_choices.get(&(self.ledger.turn(), due)) {
            match self.enter(earlier_choice, ChosenBy::Player, now) {
                Ok(()) => return,
                Err(refusal) => tracing::error!("{earlier_choice:?} cannot be repeated: {refusal}"),
            }
        }
        self.open_choice(due, player, now);
    }

    /// Pauses until a player resumes. A pause that is already on keeps its reason.
    pub fn pause_for(&mut self, reason: PauseReason, now: Moment) {
        if !self.is_over() && self.pause.until_resumed.is_none() {
            self.pause.until_resumed = Some(reason);
            self.declined_by = None;
            self.follow_pause(now);
        }
    }

    /// Pauses for as long as a seat is named here.
    pub fn wait_for_seat(&mut self, seat: Option<Player>, now: Moment) {
        self.pause.missing_seat = seat;
        self.follow_pause(now);
    }

    /// Of the open choice. Unlike a pause, it lets the choice be made.
    pub fn stop_clock(&mut self, now: Moment) {
        if let Phase::Choosing(choice) = &mut self.phase {
            choice.stop_clock(self.stopwatch.read(now));
        }
    }

    pub fn start_clock(&mut self, now: Moment) {
        if let Phase::Choosing(choice) = &mut self.phase {
            choice.start_clock(self.stopwatch.read(now));
        }
    }

    /// What the open choice has been charged since this reading of the stopwatch.
    pub fn give_back_time_since(&mut self, reading: Duration, now: Moment) {
        if let Phase::Choosing(choice) = &mut self.phase {
            choice.give_back_time(reading, self.stopwatch.read(now));
        }
    }

    /// Time that has just passed, and must cost nobody anything.
    pub fn leave_out(&mut self, gap: Duration) {
        self.stopwatch.leave_out(gap);
    }

    /// Before the game is put away: ends any pause, and tells its end or that there is none.
    pub fn close(&mut self, now: Moment) {
        self.pause = Pause::default();
        self.follow_pause(now);
        if self.ledger.outcome().is_some() {
            self.proceed(now);
        } else {
            self.events.push(GameEvent::Abandon);
        }
    }

    fn announce_last_seconds(&mut self, now: Moment) {
        let time = self.stopwatch.read(now);
        if let Phase::Choosing(choice) = &mut self.phase
            && choice.take_hurry(time)
        {
            let player = choice.player;
            self.events.push(GameEvent::Hurry { player });
        }
    }

    fn choice_of(&self, player: Player) -> Result<&Choice, Refusal> {
        self.require_unfinished()?;
        let choice = self.choice().ok_or(Refusal::NotDue)?;
        if choice.player != player {
            return Err(Refusal::NotYourTurn);
        }
        Ok(choice)
    }

    fn require_unfinished(&self) -> Result<(), Refusal> {
        match self.ledger.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None => Ok(()),
        }
    }

    fn highlight(&mut self, player: Player, act: Act) -> Result<(), Refusal> {
        if !self.choice_of(player)?.options.contains(&act) {
            return Err(Refusal::NotDue);
        }
        if let Phase::Choosing(choice) = &mut self.phase
            && choice.highlight != act
        {
            choice.highlight = act;
            if let Some(pit) = act.pit() {
                self.events.push(GameEvent::Cursor { player, pit });
            }
        }
        self.aim_at(player, None)
    }

    fn aim_at(&mut self, player: Player, aid: Option<Aid>) -> Result<(), Refusal> {
        self.choice_of(player)?;
        if let Phase::Choosing(choice) = &mut self.phase {
            choice.aid = aid;
        }
        Ok(())
    }

    fn choose(&mut self, player: Player, act: Act, now: Moment) -> Result<(), Refusal> {
        let due = self.choice_of(player)?.due;
        if self.is_paused() {
            return Err(Refusal::Paused);
        }
        if act.answers() != Some(due) {
            return Err(Refusal::NotDue);
        }
        self.enter(act, ChosenBy::Player, now)
    }

    fn pause_play(&mut self, now: Moment) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if self.pause.until_resumed.is_some() {
            return Err(Refusal::Paused);
        }
        self.pause_for(PauseReason::Asked, now);
        Ok(())
    }

    fn resume_play(&mut self, now: Moment) -> Result<(), Refusal> {
        if self.pause.until_resumed.is_none() {
            return Err(Refusal::NotPaused);
        }
        self.end_players_pause(now);
        Ok(())
    }

    fn end_players_pause(&mut self, now: Moment) {
        self.pause.until_resumed = None;
        self.declined_by = None;
        self.follow_pause(now);
    }

    fn follow_pause(&mut self, now: Moment) {
        let paused = self.pause.is_on();
        if paused == self.stopwatch.is_stopped() {
            return;
        }
        if paused {
            self.stopwatch.stop(now);
        } else {
            self.stopwatch.start(now);
        }
        self.events.push(GameEvent::Pause { paused });
    }

    fn ask(&mut self, asker: Player, proposal: Proposal, now: Moment) -> Result<(), Refusal> {
        self.require_unfinished()?;
        if proposal == Proposal::TakeBack && !self.ledger.has_moved(asker) {
            return Err(Refusal::NothingToTakeBack);
        }
        if proposal == Proposal::Finish && self.ledger.sure_winner() != Some(asker) {
            return Err(Refusal::NotDecided);
        }
        if proposal == Proposal::Hint {
            self.require_hint_for(asker)?;
        }
        self.declined_by = None;
        let pending = OpenProposal { asker, proposal };
        if proposal.needs_answer(asker, self.ledger.setup()) {
            self.pending = Some(pending);
            return Ok(());
        }
        if !computer_player::agrees_to(proposal, asker, &self.ledger) {
            return Err(Refusal::Declined);
        }
        self.grant(pending, now)
    }

    fn require_hint_for(&self, player: Player) -> Result<(), Refusal> {
        if !self.ledger.setup().hints {
            return Err(Refusal::NoHints);
        }
        match self.choice_of(player)?.due {
            Due::Move => Ok(()),
            Due::Die | Due::Cards => Err(Refusal::NotDue),
        }
    }

    fn accept(&mut self, player: Player, now: Moment) -> Result<(), Refusal> {
        match self.pending {
            Some(pending) if pending.asker != player => self.grant(pending, now),
            Some(_) | None => Err(Refusal::NothingAsked),
        }
    }

    fn decline(&mut self, player: Player) -> Result<(), Refusal> {
        let pending = self.pending.take().ok_or(Refusal::NothingAsked)?;
        self.declined_by = (player != pending.asker).then_some(player);
        Ok(())
    }

    fn grant(&mut self, pending: OpenProposal, now: Moment) -> Result<(), Refusal> {
        match pending.proposal {
            Proposal::TakeBack => self.take_back(pending.asker, now),
            Proposal::Draw => self.end_with(Act::Draw, now),
            Proposal::Finish => self.end_with(Act::Resign(pending.asker.opponent()), now),
            Proposal::Hint => {
                self.pending = None;
                self.ledger.note_hint(pending.asker);
                Ok(())
            }
        }
    }

    fn take_back(&mut self, player: Player, now: Moment) -> Result<(), Refusal> {
        let earlier = self.ledger.before_last_turn(player);
        let earlier = earlier.ok_or(Refusal::NothingToTakeBack)?;
        self.end_players_pause(now);
        self.game_clocks = self.game_clocks_at(now);
        self.game_clocks.take_back(&self.ledger, &earlier);
        let from = *self.ledger.board();
        self.ledger = earlier;
        // A saved clock belongs to the choice that is now undone.
        self.interrupted = None;
        self.events.push(GameEvent::Undo {
            position: *self.ledger.position(),
            scores: self.ledger.scores(),
        });
        self.stop_for(Change::TakenBack { from });
        Ok(())
    }

    fn end_with(&mut self, act: Act, now: Moment) -> Result<(), Refusal> {
        self.require_unfinished()?;
        self.end_players_pause(now);
        self.enter(act, ChosenBy::Player, now)
    }

    fn enter(&mut self, act: Act, chosen_by: ChosenBy, now: Moment) -> Result<(), Refusal> {
        let turn = self.ledger.turn();
        let clocks = self.game_clocks_at(now);
        let happening = self.ledger.apply(act)?;
        self.game_clocks = clocks;
        if let Happening::Move(played) = &happening
            && !played.keeps_turn()
        {
            self.game_clocks.add_increment(played.from.row);
        }
        if let Some(chance_game @ (Due::Die | Due::Cards)) = act.answers() {
            self.chance_choices.insert((turn, chance_game), act);
        }
        let is_time_out = chosen_by == ChosenBy::Clock;
        self.events
            .extend(GameEvent::of_act(&happening, is_time_out, &self.ledger));
        self.stop_for(Change::Act { turn, happening });
        Ok(())
    }

    /// With what the mover has left, also in a resumed game whose first choice has yet to open.
    fn game_clocks_at(&self, now: Moment) -> GameClocks {
        let mut clocks = self.game_clocks;
        let saved = self.interrupted.and_then(|choice| choice.time_left);
        if let Clock::Game { .. } = self.ledger.setup().clock
            && let Some((Due::Move, mover)) = self.ledger.due()
            && let Some(left) = self.time_left(now).or(saved)
        {
            clocks.left[mover] = left;
        }
        clocks
    }

    fn stop_for(&mut self, change: Change) {
        // A proposal was for the game as it stood.
        self.pending = None;
        self.declined_by = None;
        if self.choice().is_some() {
            self.begin(Phase::Waiting);
        }
        self.change = Some(change);
    }

    fn open_choice(&mut self, due: Due, player: Player, now: Moment) {
        let time = self.stopwatch.read(now);
        let mut choice = Choice::new(&self.ledger, due, player, self.move_time(player), time);
        if let Some(interrupted) = self.interrupted.take() {
            choice.restore(interrupted, time);
        }
        choice.expect_hurry(time);
        self.events.push(match choice.pit() {
            Some(cursor) => GameEvent::Turn {
                player,
                turn: self.ledger.turn(),
                seconds: choice.time_left(time),
                cursor,
            },
            None => GameEvent::Offer { player, kind: due },
        });
        self.begin(Phase::Choosing(choice));
    }

    fn announce_end(&mut self) {
        if let Some(outcome) = self.ledger.outcome() {
            self.events.push(GameEvent::End {
                scores: outcome.scores,
                winner: outcome.winner,
                reason: outcome.reason.name(),
            });
        }
        self.begin(Phase::Over);
    }

    fn begin(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_number += 1;
    }
}
