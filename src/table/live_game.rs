//! A [`Game`] as people see and play it: animated, with hints, and with the computer's turns taken.

use std::time::Duration;

use super::contacts::Contacts;
use super::time_outs::TimeOuts;
use crate::animation::{Animation, AnimationQueue, Playback, Show};
use crate::basics::time::{Moment, earliest};
use crate::computer::Advice;
use crate::controls::{Heartbeat, Seats, Source};
use crate::game::{
    Act, Aid, Change, Choice, Command, Game, GameEvent, Ledger, PauseReason, Phase, Purpose,
    Refusal, Saved, Who, computer_player,
};
use crate::job::{Answer, Task, Work};
use crate::rules::{Player, Position};

/// How long the computer's highlight rests before it acts, so that people can follow.
const COMPUTER_PAUSE: Duration = Duration::from_millis(600);
/// Longer, so that passers-by can read what the last move did.
const DEMONSTRATION_PAUSE: Duration = Duration::from_millis(1800);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    None,
    Asked,
    Given(Advice),
}

/// How far the people have come in this sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sitting {
    NewGame,
    ResumedGame,
    /// One of them has made a choice, or the clock has made it for them.
    UnderWay,
}

#[derive(Clone, Debug)]
pub struct LiveGame {
    game: Game,
    animations: AnimationQueue,
    /// The game's phase that the next two fields belong to.
    known_phase: u64,
    hint: Hint,
    /// The stopwatch's reading at which the computer chooses what it has highlighted.
    computer_acts_at: Option<Duration>,
    time_outs: TimeOuts,
    contacts: Contacts,
    sitting: Sitting,
    may_have_taken_back: bool,
}

impl LiveGame {
    /// The pebbles come from where they lie, in `from`.
    pub fn start(
        purpose: Purpose,
        ledger: Ledger,
        from: &Position,
        playback: Playback,
        now: Moment,
    ) -> Self {
        let game = Game::start(purpose, ledger, now);
        Self::new(game, from, playback, now)
    }

    pub(super) fn from_saved(
        saved: Saved,
        from: &Position,
        playback: Playback,
        now: Moment,
    ) -> Self {
        let game = Game::from_saved(saved, now);
        Self {
            sitting: Sitting::ResumedGame,
            // A save does not tell.
            may_have_taken_back: true,
            ..Self::new(game, from, playback, now)
        }
    }

    fn new(game: Game, from: &Position, playback: Playback, now: Moment) -> Self {
        let mut animations = AnimationQueue::new(playback);
        animations.set_board(from, game.ledger(), game.stopwatch().read(now));
        let mut live = Self {
            game,
            animations,
            known_phase: 0,
            hint: Hint::None,
            computer_acts_at: None,
            time_outs: TimeOuts::default(),
            contacts: Contacts::default(),
            sitting: Sitting::NewGame,
            may_have_taken_back: false,
        };
        live.follow_game(now);
        live
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// For the open choice.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// Whether something moves or is being chosen, paused or not.
    pub fn is_running(&self) -> bool {
        self.animations.running().is_some() || self.game.choice().is_some()
    }

    /// The choice that waits for a person.
    pub fn human_choice(&self) -> Option<&Choice> {
        let choice = self.game.choice()?;
        let is_human = self.game.ledger().setup().is_human(choice.player);
        is_human.then_some(choice)
    }

    /// That choice, if these buttons may make it.
    pub fn choice_for(&self, source: &Source, seats: &Seats) -> Option<&Choice> {
        let choice = self.human_choice()?;
        seats.serves(source, choice.player).then_some(choice)
    }

    /// That choice, unless this press was meant for the turn that has just run out.
    pub fn timely_choice_for(
        &self,
        source: &Source,
        seats: &Seats,
        now: Moment,
    ) -> Option<&Choice> {
        let is_late = self.time_outs.is_just_too_late(source, seats, now);
        self.choice_for(source, seats).filter(|_| !is_late)
    }

    pub fn command(
        &mut self,
        player: Player,
        command: Command,
        now: Moment,
    ) -> Result<(), Refusal> {
        // A hint that is asked for twice is one hint.
        let command = match &self.hint {
            Hint::Asked if command == Aid::Hint.ask() => return Ok(()),
            Hint::Given(advice) if command == Aid::Hint.ask() => {
                Command::Highlight(Act::Move(advice.best))
            }
            Hint::None | Hint::Asked | Hint::Given(_) => command,
        };
        let hints_before = self.game.ledger().hints().len();
        let was_asked = self.is_chooser_asked();
        let result = self.game.apply(player, command, now);
        match (was_asked, self.is_chooser_asked()) {
            (false, true) => self.game.stop_clock(now),
            (true, false) => self.game.start_clock(now),
            (false, false) | (true, true) => {}
        }
        if self.game.ledger().hints().len() > hints_before {
            self.hint = Hint::Asked;
        }
        let is_persons_choice =
            matches!(command, Command::Choose(_)) && self.game.ledger().setup().is_human(player);
        if is_persons_choice && result.is_ok() {
            self.sitting = Sitting::UnderWay;
        }
        if let Err(refusal) = result {
            tracing::debug!("{player:?}'s {command:?} is refused: {refusal}");
        }
        self.follow_game(now);
        result
    }

    /// Their clock then stands. Their own question does not stop it, or that would be free thinking time.
    fn is_chooser_asked(&self) -> bool {
        let question = self.game.open_proposal().zip(self.game.choice());
        question.is_some_and(|(open, choice)| open.asker != choice.player)
    }

    /// For a press that may well be out of place. The game's refusal is then all that happens.
    pub fn attempt(&mut self, player: Player, command: Command, now: Moment) {
        let _ = self.command(player, command, now);
    }

    pub fn was_helped(&self) -> bool {
        self.may_have_taken_back || !self.game.ledger().hints().is_empty()
    }

    pub fn note_press(&mut self) {
        self.time_outs.note_press();
    }

    /// Whether an unfinished game is being played by its clock alone.
    pub fn is_abandoned(&self) -> bool {
        self.time_outs.are_players_away() && self.game.ledger().outcome().is_none()
    }

    /// Whether the move that is being shown was played by the clock.
    pub fn has_just_timed_out(&self) -> bool {
        self.time_outs.was_last_at(self.game.phase_number())
    }

    /// Keeps the clock from running against somebody who cannot play. With `invites_pages`, the game
    /// has begun before anybody could open its links.
    pub fn follow_seats(&mut self, seats: &Seats, invites_pages: bool, now: Moment) {
        self.contacts.follow(seats, &mut self.game, now);
        let may_be_coming = match self.sitting {
            Sitting::NewGame => invites_pages,
            Sitting::ResumedGame => invites_pages || seats.invitation().is_some(),
            Sitting::UnderWay => return,
        };
        if self.human_choice().is_none() || self.is_chooser_asked() {
            return;
        }
        let are_seated = self
            .game
            .ledger()
            .setup()
            .humans()
            .all(|player| seats.is_seated(player));
        if may_be_coming && !are_seated {
            self.game.give_back_time_since(Duration::ZERO, now);
            self.game.stop_clock(now);
        } else {
            self.game.start_clock(now);
        }
    }

    pub fn hear(&mut self, source: &Source, heartbeat: Heartbeat, now: Moment) {
        self.contacts.hear(source, heartbeat, &mut self.game, now);
    }

    /// The clock is at zero, but counts as run out only once the chooser's box or page has been heard.
    pub fn awaits_heartbeat(&self, now: Moment) -> bool {
        let is_in_doubt = |choice| self.contacts.leave_doubt_about(choice);
        self.game.time_left(now) == Some(Duration::ZERO)
            && self.human_choice().is_some_and(is_in_doubt)
    }

    pub(super) fn wait_for_seat(&mut self, seat: Option<Player>, now: Moment) {
        self.game.wait_for_seat(seat, now);
    }

    pub fn set_playback(&mut self, playback: Playback) {
        self.animations.playback = playback;
    }

    pub(super) fn close(&mut self, now: Moment) {
        self.animations.drop_awaited();
        self.game.close(now);
    }

    pub fn take_events(&mut self) -> Vec<GameEvent> {
        self.game.take_events()
    }

    fn time(&self, now: Moment) -> Duration {
        self.game.stopwatch().read(now)
    }

    /// Shows what the game has stopped for, and lets it proceed when all has been shown.
    fn follow_game(&mut self, now: Moment) {
        self.animate_change(now);
        while self.can_proceed() {
            self.game.proceed(now);
            self.animate_change(now);
        }
        if self.known_phase != self.game.phase_number() {
            self.known_phase = self.game.phase_number();
            self.hint = Hint::None;
            self.computer_acts_at = None;
            if let Some(act) = self.computers_chance_choice() {
                self.aim_computer_at(act, now);
            }
        }
    }

    fn animate_change(&mut self, now: Moment) {
        let time = self.time(now);
        match self.game.take_change() {
            Some(Change::Act { turn, happening }) => {
                self.animations
                    .show_act(&happening, turn, self.game.ledger(), time);
            }
            Some(Change::TakenBack { from }) => {
                self.may_have_taken_back = true;
                self.animations.set_board(&from, self.game.ledger(), time);
            }
            None => {}
        }
    }

    fn can_proceed(&self) -> bool {
        let is_waiting = matches!(self.game.phase(), Phase::Waiting);
        is_waiting && self.animations.running().is_none()
    }

    fn computers_chance_choice(&self) -> Option<Act> {
        let choice = self.game.choice()?;
        let ledger = self.game.ledger();
        if ledger.setup().is_human(choice.player) {
            return None;
        }
        computer_player::chance_choice(choice, ledger)
    }

    /// Highlights the computer's choice, which is made after a pause that is off its clock.
    fn aim_computer_at(&mut self, act: Act, now: Moment) {
        let Some(choice) = self.game.choice() else {
            return;
        };
        self.game
            .apply(choice.player, Command::Highlight(act), now)
            .expect("the computer chooses among the options");
        let usual = match self.game.purpose() {
            Purpose::Demonstration => DEMONSTRATION_PAUSE,
            Purpose::Play => COMPUTER_PAUSE,
        };
        let pause = self.animations.playback.scale(usual);
        self.game.stop_clock(now);
        self.computer_acts_at = Some(self.time(now) + pause);
    }
}

/// In time.
impl LiveGame {
    pub fn animation(&self) -> Option<&Animation> {
        self.animations.running()
    }

    pub fn unawaited_shows(&self) -> &[Show] {
        self.animations.unawaited()
    }

    /// Rises with every animation, choice and rest.
    pub fn phase_number(&self) -> u64 {
        self.game.phase_number() + self.animations.changes()
    }

    pub fn deadline(&self, now: Moment) -> Option<Moment> {
        let own = earliest([self.animations.end(), self.computer_acts_at]);
        let own = own.and_then(|time| self.game.stopwatch().moment_of(time));
        let of_clock = self
            .game
            .deadline(now)
            .filter(|_| !self.awaits_heartbeat(now));
        earliest([own, of_clock])
    }

    /// Does one thing that the passing of time has made due.
    pub fn advance(&mut self, now: Moment) {
        if self.game.is_paused() || self.awaits_heartbeat(now) {
            return;
        }
        let time = self.time(now);
        if let Some(choice) = self.game.choice()
            && self.computer_acts_at.is_some_and(|acts_at| acts_at <= time)
        {
            return self.attempt(choice.player, Command::Choose(choice.highlight), now);
        }
        self.animations.advance(time);
        let timed_out = self.game.advance(now);
        self.follow_game(now);
        if let Some(player) = timed_out {
            self.sitting = Sitting::UnderWay;
            self.time_outs.add(player, self.game.phase_number(), now);
        }
    }

    pub fn hurry(&mut self, now: Moment) {
        self.animations.hurry(self.time(now));
    }

    pub fn pause(&mut self, reason: PauseReason, now: Moment) {
        if !self.is_running() {
            return;
        }
        match reason {
            // Esc is nobody's own key, and either player may pause, so the mover stands for both.
            PauseReason::Asked => {
                self.attempt(self.game.ledger().position().mover(), Command::Pause, now)
            }
            PauseReason::Away | PauseReason::Slept => self.game.pause_for(reason, now),
        }
    }

    pub fn resume(&mut self, now: Moment) {
        if self.game.pause_reason().is_some() {
            self.attempt(self.game.ledger().position().mover(), Command::Resume, now);
        }
    }

    pub fn leave_out(&mut self, gap: Duration) {
        self.game.leave_out(gap);
    }

    /// The thinking that should be going on now, if any.
    pub fn task(&self) -> Option<Task> {
        if self.hint == Hint::Asked {
            return Some(Task::Hint);
        }
        if self.game.is_paused() || self.computer_acts_at.is_some() {
            return None;
        }
        match self.game.ledger().setup().players[self.game.choice()?.player] {
            Who::Computer(level) => Some(Task::Move(level)),
            Who::Human => None,
        }
    }

    pub fn work(&self, now: Moment) -> Option<Work> {
        let ledger = self.game.ledger();
        let Task::Move(level) = self.task()? else {
            return Some(Work::Hint(ledger.question()));
        };
        let clock = ledger.setup().clock;
        Some(Work::Move {
            question: ledger.question(),
            level,
            seed: computer_player::seed(ledger),
            allowance: self
                .game
                .time_left(now)
                .map(|left| computer_player::time_for_move(clock, left)),
        })
    }

    pub fn answer(&mut self, answer: Answer, now: Moment) {
        match answer {
            Answer::Move(pit) => self.aim_computer_at(Act::Move(pit), now),
            Answer::Advice(advice) => {
                let best = Act::Move(advice.best);
                self.hint = Hint::Given(advice);
                let mover = self.game.ledger().position().mover();
                self.attempt(mover, Command::Highlight(best), now);
            }
            Answer::ReviewProgress(_)
            | Answer::Review(_)
            | Answer::Ranking(_)
            | Answer::Tempo(_)
            | Answer::PlayedFrom(_) => {}
        }
    }
}
