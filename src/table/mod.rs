//! A table: one game and its two seats. There may be any number, and none knows of another.
//!
//! It knows nothing of dialogs, of the window or of who is looking. Viewers read it, and change it
//! only by a [`TableCommand`], which the app passes on.

mod contacts;
mod live_game;
mod losing_run;
mod tally;
mod time_outs;
mod turnover;

use std::time::Duration;

pub use live_game::{Hint, LiveGame};
use losing_run::LosingRun;
pub use tally::{FinishedGame, Tally};

use crate::animation::Playback;
use crate::basics::time::Moment;
use crate::controls::{Heartbeat, PagePresence, Seats, Source};
use crate::game::{Command, Game, GameEvent, Ledger, PauseReason, Purpose, Refusal, Saved, Setup};
use crate::job::{Answer, Job, JobId};
use crate::rules::{Both, Player, Position};

/// From 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(pub u32);

impl TableId {
    pub const FIRST: Self = Self(1);
}

#[derive(Clone, Debug, PartialEq)]
pub enum TableCommand {
    Play(Player, Command),
    /// The running animation.
    Hurry,
    /// With the seat that has asked, if that is known.
    Pause(Option<Player>),
    Resume,
    /// Puts something else on the table. An unfinished game is set aside.
    Replace(NextOnTable),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NextOnTable {
    Nothing,
    /// It gets the next seed.
    Game(Box<Setup>),
    /// The players change sides, and their points go with them.
    Rematch,
    /// The game that was set aside.
    Continuation,
    /// A game that goes on from a study. The study keeps its moves, so it gets no record of its own.
    Variation(Box<Ledger>),
    Demonstration,
}

/// What goes in, with the present moment: [`obey`](Self::obey), [`hear`](Self::hear),
/// [`answer`](Self::answer) for its [`job`](Self::job), and [`advance`](Self::advance) at its
/// [`deadline`](Self::deadline). After any of them, or a change of the seats, call
/// [`follow_seats`](Self::follow_seats) and [`take_events`](Self::take_events).
#[derive(Clone, Debug)]
pub struct Table {
    pub seats: Seats,
    /// The game that would be started next. Its board is shown while there is no other.
    next_game: Ledger,
    live: Option<LiveGame>,
    playback: Playback,
    /// Rises whenever the table is cleared or gets a game.
    turnovers: u64,
    /// Counts the players' games. One from an earlier run is number 0.
    game_number: u64,
    is_variation: bool,
    /// Rises whenever a choice that was open is no longer so.
    step: u64,
    paused_by: Option<Player>,
    /// An unfinished game that made way for something else, or is from an earlier run.
    set_aside: Option<Saved>,
    /// Of the games before this one in a run of rematches.
    earlier_tally: Tally,
    /// The players' own that ended last, before the one on the table.
    earlier_game: Option<FinishedGame>,
    /// Of the games before the one on the table.
    earlier_losses: LosingRun,
    /// The last ones of a game that has left the table.
    parting_events: Vec<GameEvent>,
}

/// Looking at it.
impl Table {
    pub fn new(next_game: Setup, playback: Playback) -> Self {
        Self {
            seats: Seats::default(),
            next_game: Ledger::new(next_game),
            live: None,
            playback,
            turnovers: 0,
            game_number: 0,
            is_variation: false,
            step: 0,
            paused_by: None,
            set_aside: None,
            earlier_tally: Tally::default(),
            earlier_game: None,
            earlier_losses: LosingRun::default(),
            parting_events: Vec::new(),
        }
    }

    pub fn next_game(&self) -> &Setup {
        self.next_game.setup()
    }

    pub fn live(&self) -> Option<&LiveGame> {
        self.live.as_ref()
    }

    pub fn ledger(&self) -> &Ledger {
        self.live()
            .map_or(&self.next_game, |live| live.game().ledger())
    }

    /// The players' own, which is the only kind that waits for them.
    pub fn own_game(&self) -> Option<&Game> {
        let game = self.live()?.game();
        (game.purpose() == Purpose::Play).then_some(game)
    }

    pub fn is_demonstration(&self) -> bool {
        self.live.is_some() && self.own_game().is_none()
    }

    pub fn is_variation(&self) -> bool {
        self.is_variation
    }

    pub fn is_rematch(&self) -> bool {
        self.own_game().is_some() && self.earlier_tally.games() > 0
    }

    /// Whether the players' game is over, and all of it has been shown.
    pub fn has_ended(&self) -> bool {
        self.own_game().is_some_and(Game::is_over)
    }

    pub fn game_set_aside(&self) -> Option<&Ledger> {
        Some(&self.set_aside.as_ref()?.ledger)
    }

    pub fn has_game_set_aside(&self) -> bool {
        self.set_aside.is_some()
    }

    pub fn turnovers(&self) -> u64 {
        self.turnovers
    }

    pub fn game_number(&self) -> u64 {
        self.game_number
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn paused_by(&self) -> Option<Player> {
        self.paused_by
            .filter(|_| self.pause_reason() == Some(PauseReason::Asked))
    }

    /// Why the players have to resume, if they do.
    pub fn pause_reason(&self) -> Option<PauseReason> {
        self.live()?.game().pause_reason()
    }

    /// With the game on the table, if that has ended.
    pub fn tally(&self) -> Tally {
        match self.ledger().outcome() {
            Some(outcome) => self.earlier_tally.with_result(outcome.winner),
            None => self.earlier_tally,
        }
    }

    /// The players' own that ended last.
    pub fn last_game(&self) -> Option<FinishedGame> {
        match self.ledger().outcome().filter(|_| self.has_ended()) {
            Some(outcome) => Some(FinishedGame {
                setup: self.ledger().setup().clone(),
                outcome: outcome.clone(),
                tally: self.tally(),
            }),
            None => self.earlier_game.clone(),
        }
    }

    /// A seat has none while the computer plays its side against a person.
    pub fn has_say(&self, seat: Player) -> bool {
        let is_bystander = self.ledger().setup().only_human() == Some(seat.opponent());
        self.own_game().is_none() || self.has_ended() || !is_bystander
    }

    /// A seat whose box or page is missing and would have played for a person.
    pub fn missing_seat(&self) -> Option<Player> {
        let seats = &self.seats;
        let ledger = self.own_game()?.ledger();
        if ledger.outcome().is_some() {
            return None;
        }
        let is_needed = |seat| {
            if seats.pages.is_missing(seat) {
                return ledger.setup().is_human(seat);
            }
            let mut humans = ledger.setup().humans();
            let was_in_use = seats.only_human().is_some() && seats.was_lost_in_use(seat);
            was_in_use || humans.any(|player| seats.covers(seat, player))
        };
        Player::BOTH
            .into_iter()
            .find(|&seat| seats.is_stranded(seat) && is_needed(seat))
    }

    /// The players' own game, unless it belongs to a study.
    pub fn game_to_save(&self) -> Option<&Game> {
        self.own_game().filter(|_| !self.is_variation)
    }

    /// The seats that a resumed game would wait for pages in.
    pub fn page_seats(&self) -> Both<bool> {
        Both::from_fn(|seat| {
            self.ledger().setup().is_human(seat)
                && self.seats.pages.presence(seat) != PagePresence::Absent
        })
    }

    pub fn deadline(&self, now: Moment) -> Option<Moment> {
        self.live()?.deadline(now)
    }

    /// Of the thinking that should be going on now, if any.
    pub fn job_id(&self) -> Option<JobId> {
        let live = self.live()?;
        Some(JobId {
            subject: self.turnovers,
            phase: live.phase_number(),
            task: live.task()?,
        })
    }

    pub fn job(&self, now: Moment) -> Option<Job> {
        Some(Job {
            id: self.job_id()?,
            work: self.live()?.work(now)?,
        })
    }

    /// With no animation there is no window, and a script may be playing with nobody there.
    fn is_scripted(&self) -> bool {
        self.playback == Playback::Instant
    }
}

/// Changing it.
impl Table {
    /// The pebbles of a new game come from where they are `seen` to lie.
    pub fn obey(
        &mut self,
        command: TableCommand,
        seen: &Position,
        now: Moment,
    ) -> Result<(), Refusal> {
        match (command, &mut self.live) {
            (TableCommand::Replace(next), _) => self.replace(next, seen, now),
            (_, None) => return Err(Refusal::GameOver),
            (TableCommand::Play(player, command), Some(live)) => {
                return live.command(player, command, now);
            }
            (TableCommand::Hurry, Some(live)) => live.hurry(now),
            (TableCommand::Pause(by), Some(live)) => {
                if live.game().pause_reason().is_none() {
                    self.paused_by = by;
                    live.pause(PauseReason::Asked, now);
                }
            }
            (TableCommand::Resume, Some(live)) => {
                if live.game().open_proposal().is_none() {
                    live.resume(now);
                }
            }
        }
        Ok(())
    }

    pub fn set_next_game(&mut self, setup: Setup) {
        self.next_game = Ledger::new(setup);
    }

    /// It counts from the next animation on.
    pub fn set_playback(&mut self, playback: Playback) {
        self.playback = playback;
        if let Some(live) = &mut self.live {
            live.set_playback(playback);
        }
    }

    /// A page gives its seat up. An unfinished game waits until somebody takes it, or does without.
    pub fn vacate(&mut self, seat: Player, now: Moment) {
        let is_unfinished = self.own_game().is_some() && self.ledger().outcome().is_none();
        self.seats.pages.withdraw(seat);
        if let Some(live) = &mut self.live {
            live.attempt(seat, Command::Decline, now);
        }
        if is_unfinished && self.ledger().setup().is_human(seat) && !self.seats.has_box(seat) {
            self.seats.pages.wait_for(seat, PagePresence::Left);
        }
    }

    /// Somebody has pressed something.
    pub fn note_press(&mut self) {
        if let Some(live) = &mut self.live {
            live.note_press();
        }
    }

    /// Gives whether the game may have been waiting for it.
    pub fn hear(&mut self, source: &Source, heartbeat: Heartbeat, now: Moment) -> bool {
        let Some(live) = &mut self.live else {
            return false;
        };
        let was_awaited = heartbeat == Heartbeat::AfterSilence || live.awaits_heartbeat(now);
        live.hear(source, heartbeat, now);
        was_awaited
    }

    /// An answer to a job that is no longer wanted is dropped.
    pub fn answer(&mut self, job: JobId, answer: Answer, now: Moment) {
        if self.job_id() == Some(job)
            && let Some(live) = &mut self.live
        {
            live.answer(answer, now);
        }
    }

    pub fn advance(&mut self, now: Moment) {
        if let Some(live) = &mut self.live {
            live.advance(now);
        }
    }

    /// The machine has been asleep for so long.
    pub fn wake_from_sleep(&mut self, gap: Duration, now: Moment) {
        let needs_resuming =
            !self.is_scripted() && self.own_game().is_some_and(|game| !game.is_paused());
        if let Some(live) = &mut self.live {
            live.leave_out(gap);
            if needs_resuming {
                live.pause(PauseReason::Slept, now);
            }
        }
    }

    /// Pauses the game for as long as it has to wait for somebody.
    pub fn follow_seats(&mut self, now: Moment) {
        let missing = self.missing_seat();
        let is_scripted = self.is_scripted();
        let Some(live) = &mut self.live else {
            return;
        };
        live.follow_seats(
            &self.seats,
            is_scripted && self.seats.pages.is_served(),
            now,
        );
        live.wait_for_seat(missing, now);
        if !is_scripted && live.is_abandoned() {
            live.pause(PauseReason::Away, now);
        }
    }

    /// Before the program ends: a game that ended during its last animation still tells its end.
    pub fn finish_ended_game(&mut self, now: Moment) {
        if self.ledger().outcome().is_some()
            && let Some(live) = &mut self.live
        {
            live.close(now);
        }
    }

    pub fn take_events(&mut self) -> Vec<GameEvent> {
        let mut events = std::mem::take(&mut self.parting_events);
        events.extend(self.live.iter_mut().flat_map(LiveGame::take_events));
        self.step += events.iter().filter(|event| event.ends_a_choice()).count() as u64;
        events
    }
}
